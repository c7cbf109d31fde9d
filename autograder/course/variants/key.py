"""The key that seeds a course's variants: the secret `featurelab.key`, or the practice key."""

import os
import secrets
from pathlib import Path

from autograder.course.loading import get_packaged_course
from autograder.course.solutions import read_text
from autograder.models.errors import CourseError

KEY_FILE = "featurelab.key"
PRACTICE_KEY = "practice"


def get_key_path(course: Path) -> Path:
    """The built-in course may be read-only and shared, so its key is in the working directory."""
    is_built_in = course.resolve() == get_packaged_course().resolve()
    return Path(KEY_FILE) if is_built_in else course / KEY_FILE


def read_key(course: Path) -> str:
    """Return the course's key, or the practice key while it has none."""
    path = get_key_path(course)
    if not path.exists():
        return PRACTICE_KEY
    if not (key := read_text(path).strip()):
        raise CourseError(f"{path}:1: the key is empty. Restore the file, or delete it.")
    return key


def generate_key() -> str:
    return secrets.token_hex(32)


def save_key(path: Path, key: str) -> None:
    """Create the key file, readable by its owner alone and ignored by git."""
    ignore_path = path.with_name(".gitignore")
    ignored = ignore_path.read_bytes() if ignore_path.exists() else b""
    if KEY_FILE.encode() not in ignored.splitlines():
        with ignore_path.open("a", encoding="utf-8") as file:
            file.write(f"\n{KEY_FILE}\n" if ignored else f"{KEY_FILE}\n")
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
        file.write(f"{key}\n")
        file.flush()
        os.fsync(file.fileno())
