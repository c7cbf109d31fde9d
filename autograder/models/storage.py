"""Write files atomically, and convert records to and from versioned JSON."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from pydantic import TypeAdapter

from autograder.models.errors import UserError

FORMAT_VERSION = 2  # only adds fields with defaults to format 1, so both parse alike
TEMPORARY_SUFFIX = ".partial"

Record = TypeVar("Record")


@contextmanager
def open_atomically(path: Path) -> Iterator[BinaryIO]:
    """Replace `path` on success, so that no reader sees a partial file, even after a crash."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # A file in a temporary directory gets the umask's mode, where `mkstemp` would give it 600.
    with tempfile.TemporaryDirectory(TEMPORARY_SUFFIX, ".", path.parent) as directory:
        temporary_path = Path(directory, path.name)
        with temporary_path.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary_path.replace(path)


def write_atomically(path: Path, content: bytes) -> None:
    with open_atomically(path) as file:
        file.write(content)


@cache
def _get_adapter(record_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(record_type)


def serialize_record(record: object) -> bytes:
    """Return a dataclass or pydantic model as JSON, with the format version."""
    fields = _get_adapter(type(record)).dump_python(record, mode="json")  # type: ignore[arg-type]
    text = json.dumps({"format": FORMAT_VERSION, **fields}, ensure_ascii=False)
    return text.encode(errors="replace")


def parse_record(record_type: type[Record], content: bytes, source: object) -> Record:
    """Validate JSON `content`. Raises `ValueError` if it is damaged; `source` names its file."""
    match json.loads(content):
        case {"format": int(version), **fields} if 1 <= version <= FORMAT_VERSION:
            return _get_adapter(record_type).validate_python(fields)  # type: ignore[arg-type]
        case {"format": int(version)}:
            raise UserError(f"{source} has format {version}. Upgrade featurelab to open it.")
    raise ValueError("the record has no format version")
