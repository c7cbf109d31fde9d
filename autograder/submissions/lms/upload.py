"""One entry of an LMS download, and the helpers that all layouts share."""

import re
from dataclasses import dataclass, replace

from autograder.models.results import Student
from autograder.submissions.files import File, strip_top_directory

Entries = dict[str, list[File]]

TEXT_ONLY = "is a text entry or a link: no file was handed in"


@dataclass(frozen=True)
class Upload:
    entry: str  # the top-level name in the download
    student: Student | None  # None for the LMS's own index
    files: list[File]  # under the names that the student gave them
    submitted_at: str = ""  # ISO 8601, where the download has it
    is_ambiguous: bool = False  # the name could as well be a student's own choice


def make_student(lms: str, name: str, id: str, handback: str = "") -> Student:
    return Student("_".join(filter(None, (name, id))), name, id, lms=lms, handback=handback)


def match_entries(pattern: re.Pattern[str], entries: Entries) -> list[re.Match[str]]:
    # Only a zip can hold a longer name, and the patterns are slow on one.
    return [match for name in entries if len(name) < 500 and (match := pattern.fullmatch(name))]


def restore_names(
    entry: list[File], name: str | None, attempt: float = 0, is_text: bool = False
) -> list[File]:
    """Return the files of a directory entry, or a file entry renamed to `name`."""
    files = strip_top_directory(entry) or [replace(f, parts=(name or f.name,)) for f in entry]
    problem = TEXT_ONLY if is_text else ""
    return [replace(file, attempt=attempt, problem=file.problem or problem) for file in files]


def get_feedback_path(match: re.Match[str], separator: str = "") -> str:
    return match["prefix"] + (separator if match["file"] else "/") + "feedback.html"
