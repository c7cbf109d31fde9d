"""Make the keys that name students in results: unique on any disk, and safe as file names."""

import hashlib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

MAX_KEY_BYTES = 120


class KeyRequest(NamedTuple):
    name: str
    rank: tuple[int, bool]  # in a collision the lowest rank keeps the name, unless it is tied
    container: str
    file: str


def assign_unique_keys(requests: Sequence[KeyRequest], reserved: Collection[str] = ()) -> list[str]:
    """Return a key for each request, which is none of `reserved`.

    A collision is resolved by each request's own path and not by a counter, so that a student
    added later does not shift the others' keys, and with them their marks.
    """
    keys = [sanitize_filename(request.name) for request in requests]
    collisions = defaultdict(list)
    for index, key in enumerate(keys):
        collisions[_fold_case(key)].append(index)
    reserved = set(map(_fold_case, reserved))
    taken = set(collisions) | reserved
    for folded_key, group in collisions.items():
        ranks = Counter(requests[index].rank for index in group)
        containers = Counter(_fold_case(requests[index].container) for index in group)
        best = min(ranks)
        for index in group:
            name, rank, container, file = requests[index]
            if rank == best and ranks[rank] == 1 and folded_key not in reserved:
                continue
            if containers[_fold_case(container)] == 1:
                keys[index] = sanitize_filename(f"{name} ({container})")
            while _fold_case(keys[index]) in taken:
                keys[index] = sanitize_filename(f"{name}~{_compute_digest(keys[index] + file)}")
            taken.add(_fold_case(keys[index]))
    return keys


def sanitize_filename(name: str) -> str:
    """Return `name` in a form that every system accepts as a file name."""
    key = re.sub(r'[\x00-\x1f\x7f<>:"/\\|?*]', "_", unicodedata.normalize("NFC", name))
    key = re.sub(r"^[.\s]+", "", key[: 2 * MAX_KEY_BYTES]).rstrip().rstrip(". ")
    if not key or re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", key.partition(".")[0], re.I):
        key = f"_{key}"
    if len(key.encode()) > MAX_KEY_BYTES:
        key = f"{key.encode()[: MAX_KEY_BYTES - 7].decode(errors='ignore')}~{_compute_digest(name)}"
    return key


def _fold_case(key: str) -> str:
    return unicodedata.normalize("NFC", key.casefold())


def _compute_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:6]
