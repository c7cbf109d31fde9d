"""The results directory: each student's result and work, and a description of the assignment.

Grades, feedback and the report are derived from these records and the marks sheets.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import ConfigDict, with_config

from autograder.gradebook.format1 import upgrade_result
from autograder.models.assignment import Assignment
from autograder.models.errors import UserError
from autograder.models.results import Result, Status, Student, SubmissionAttempt
from autograder.models.storage import (
    TEMPORARY_SUFFIX,
    Record,
    parse_record,
    serialize_record,
    write_atomically,
)
from autograder.models.submission import ParsedSubmission
from autograder.runtime.scratch import remove_tree


@dataclass(frozen=True)
class Failure:
    """Why an attempt holds nothing to grade."""

    status: Status
    file: str
    note: str
    order: float


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass(frozen=True)
class WorkRecord:
    """All that is needed to grade a student again without their files."""

    student: Student
    attempt: SubmissionAttempt
    work: ParsedSubmission | None = None  # None if unreadable, or graded in format 1
    failure: Failure | None = None  # of this attempt, or of a later one that did not replace it
    superseded: tuple[str, ...] = ()  # the `files_digest` of earlier attempts
    parsed_from: str = ""  # a digest of all that `work` was parsed from


@dataclass(frozen=True)
class RunRecord:
    pending: list[str]  # the keys of the students whose run has not finished


def read_record(record_type: type[Record], path: Path, advice: str) -> Record:
    try:
        return parse_record(record_type, path.read_bytes(), path)
    except ValueError as error:
        raise UserError(f"{path} is damaged. {advice}") from error


def find_record(record_type: type[Record], path: Path) -> Record | None:
    """Return None if `path` is missing or damaged. A record of a later format still raises."""
    try:
        return parse_record(record_type, path.read_bytes(), path)
    except (FileNotFoundError, ValueError):
        return None


@dataclass(frozen=True)
class ResultStore:
    path: Path

    @property
    def assignment_path(self) -> Path:
        return self.path / "assignment.json"

    def get_result_path(self, key: str) -> Path:
        return self.path / "results" / f"{key}.json"

    def get_work_path(self, key: str) -> Path:
        return self.path / "work" / f"{key}.json"

    def list_keys(self) -> list[str]:
        return sorted(path.stem for path in (self.path / "results").glob("*.json"))

    def save_result(self, result: Result) -> None:
        write_atomically(self.get_result_path(result.student.key), serialize_record(result))

    def load_result(self, key: str) -> Result:
        advice = "Run `grade` again with this student's submission, or delete it to drop them."
        return upgrade_result(read_record(Result, self.get_result_path(key), advice))

    def find_result(self, key: str) -> Result | None:
        result = find_record(Result, self.get_result_path(key))
        return upgrade_result(result) if result else None

    def __iter__(self) -> Iterator[Result]:
        """Yield the results one at a time, so that a large class is never all in memory."""
        return map(self.load_result, self.list_keys())

    def save_work(self, record: WorkRecord) -> None:
        write_atomically(self.get_work_path(record.student.key), serialize_record(record))

    def find_work(self, key: str) -> WorkRecord | None:
        return find_record(WorkRecord, self.get_work_path(key))

    def remove_dropped_work(self) -> None:
        """Delete the work of the students who have no result file."""
        for path in (self.path / "work").glob("*.json"):
            if not self.get_result_path(path.stem).exists():
                path.unlink()

    def save_assignment(self, assignment: Assignment) -> None:
        write_atomically(self.assignment_path, serialize_record(assignment))

    def load_assignment(self) -> Assignment:
        if not self.assignment_path.is_file():
            raise UserError(f"{self.path} is not a directory that `featurelab grade` wrote.")
        return read_record(Assignment, self.assignment_path, "Delete it and run `grade` again.")

    def load_pending_keys(self) -> set[str]:
        path = self.path / "run.json"
        advice = "Delete it and run `grade` again."
        return set(read_record(RunRecord, path, advice).pending) if path.exists() else set()

    def save_pending_keys(self, keys: Collection[str]) -> None:
        write_atomically(self.path / "run.json", serialize_record(RunRecord(sorted(keys))))

    def require_finished(self) -> None:
        if keys := sorted(self.load_pending_keys()):
            raise UserError(
                f"A run of `grade` in {self.path} is unfinished for {len(keys)} students, such as "
                f"{keys[0]}. Run it again with the same submissions. If that run was a mistake, "
                f"delete {self.path / 'run.json'}. Nothing was written."
            )


def open_store(path: Path, assignment_name: str) -> ResultStore:
    """Return the store at `path`, unless it holds another assignment's results."""
    store = ResultStore(path)
    if store.assignment_path.exists() and (name := store.load_assignment().name) != assignment_name:
        raise UserError(f"{path} holds the results of {name}. Choose another --out.")
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    for leftover in list(path.glob(f"**/.*{TEMPORARY_SUFFIX}")):
        remove_tree(str(leftover))
    return store
