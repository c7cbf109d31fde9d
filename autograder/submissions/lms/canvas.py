"""Canvas: `okaforada_LATE_48213_9917345_hw1.ipynb`, with a user id and a file id."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from autograder.submissions.lms import upload

# No leading zeros and three digits or more, so that a date in a plain file name is not an id.
_ENTRY = re.compile(
    r"(?:(?P<first>LATE_)?anon(?P<early>_LATE)?_(?P<alias>[A-Za-z0-9]{5})"
    r"|(?P<name>(?:(?!_\d+_).)+?))"
    r"(?P<late>_LATE|_late)?(?(alias)|_(?P<id>[1-9]\d*))(?:_(?P<upload>[1-9]\d{2,17}))?_"
    r"(?P<file>(?(upload).+|(?:text|link)\.html))"
)
# Canvas renames a second `helpers.py` to `helpers-1.py`, which no notebook could import.
_COPY_SUFFIX = re.compile(r"(?:-\d+| \(\d+\))+(?=\.\w+$)")
_YEAR_OR_DATE = re.compile(r"20\d\d([01]\d[0-3]\d)?")
_MAX_ATTEMPTS = 2  # under one id, with nobody else's files beside them


def _drop_shared_file_ids(matches: list[re.Match[str]]) -> list[re.Match[str]]:
    """Each file has its own id, so `stat_101_2027_ada` and `stat_101_2027_bo` are not Canvas's."""
    files = defaultdict(set)
    for match in matches:
        owner = match["id"] or match["alias"]
        files[owner, match["upload"]].add(_COPY_SUFFIX.sub("", match["file"]))
    owners = {owner for (owner, file_id), names in files.items() if file_id and len(names) > 1}
    return [match for match in matches if (match["id"] or match["alias"]) not in owners]


def _is_ambiguous(matches: list[re.Match[str]]) -> bool:
    """Return whether the numbers could as well be a course's, a year or students' own."""
    if any(match["alias"] or match["late"] for match in matches):
        return False
    work_count = sum(match["file"].endswith((".ipynb", ".zip")) for match in matches)
    if work_count > _MAX_ATTEMPTS and len({match["id"] for match in matches}) == 1:
        return True
    return all(
        any(_YEAR_OR_DATE.fullmatch(n or "") for n in m.group("id", "upload")) for m in matches
    )


def find_uploads(entries: upload.Entries) -> Iterator[upload.Upload]:
    matches = _drop_shared_file_ids(upload.match_entries(_ENTRY, entries))
    is_ambiguous = _is_ambiguous(matches)
    for match in matches:
        name, id, file = match["name"] or "anon", match["id"] or match["alias"], match["file"]
        is_text = file in ("text.html", "link.html")
        # Canvas hands feedback back under the submitted file's name, whatever ours is.
        student = upload.make_student("canvas", name, id, handback=match.string)
        student = replace(student, late=any(match.group("first", "early", "late")))
        file = _COPY_SUFFIX.sub("", file) if file.endswith(".py") else file
        attempt = int(match["upload"] or 0)
        files = upload.restore_names(entries[match.string], file, attempt, is_text)
        yield upload.Upload(match.string, student, files, is_ambiguous=is_ambiguous)
