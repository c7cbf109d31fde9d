"""One student's files. Nothing is held in memory until they are read."""

import hashlib
import posixpath
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from autograder.models.errors import UnreadableSubmissionError
from autograder.models.results import Student
from autograder.models.submission import ParsedSubmission
from autograder.submissions.files import MB, File
from autograder.submissions.keys import KeyRequest
from autograder.submissions.selection import select_work

MAX_HASHED_BYTES = 50 * MB  # the files of a larger submission are known by size and time


@dataclass(frozen=True)
class Submission:
    student: Student
    files: list[File]
    container: str = ""  # the name of the directory or zip that it was found in
    path: Path | None = None  # without an LMS: the entry that gave the name, maybe inside a zip
    rank: int = -1  # the index of the argument that it came from; -1 for an LMS's student
    submitted_at: str = ""
    uploads: list["Submission"] = field(default_factory=list)  # the entries that were merged
    work: ParsedSubmission | None = None  # in place of `files`, once they have been read

    @property
    def file(self) -> str:
        """The student's file, or the directory of their files, to show when none can be read."""
        latest = max((file.attempt for file in self.files), default=None)
        paths = sorted(file.display_path for file in self.files if file.attempt == latest)
        if not paths:
            return self.container
        return paths[-1] if self.student.lms else posixpath.commonpath(paths) or self.container

    @property
    def key_request(self) -> KeyRequest:
        name = self.student.key if self.student.lms else self.student.name
        rank = (self.rank, not self.file.endswith(".ipynb"))
        return KeyRequest(name, rank, self.container, self.file)

    @cached_property
    def files_digest(self) -> str:
        is_small = sum(file.size for file in self.files) <= MAX_HASHED_BYTES
        digests = sorted(
            (file.parts, _hash_content(file) if is_small else f"{file.size} {file.modified}")
            for file in self.files
        )
        return hashlib.sha256(ascii(digests).encode()).hexdigest()[:24]

    def read_work(self, answers: Collection[str]) -> ParsedSubmission:
        """Return the work for the homework with these answer names. Raise if there is none."""
        return self.work or select_work(self.files, answers)

    def find_upload(self, display_path: str) -> "Submission":
        """Return the upload that holds the file at `display_path`."""
        for upload in self.uploads:
            if any(f"{display_path}/".startswith(f"{f.display_path}/") for f in upload.files):
                return upload
        return self


def _hash_content(file: File) -> str:
    try:
        return hashlib.sha256(file.read_content()).hexdigest()
    except UnreadableSubmissionError as error:
        return str(error)


def get_lms_identity(student: Student) -> tuple[str, str]:
    """Return what stays the same when the student is renamed, or blind marking is lifted."""
    # Moodle's default group has no id, and Blackboard's is a guess unless a receipt gave the name.
    id = student.id if student.name else ""
    return student.lms, student.email.casefold() or id or student.key
