"""Work out by how many days a submission is late, from a source that really knows."""

import math
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from autograder.gradebook.ledger import Mark
from autograder.gradebook.store import ResultStore, read_record
from autograder.models.assignment import Assignment
from autograder.models.due import parse_due
from autograder.models.results import Result
from autograder.models.storage import serialize_record, write_atomically

TIMED_SYSTEMS = ("blackboard", "brightspace", "gradescope")  # whose downloads state the time


@dataclass(frozen=True)
class ReportedLateness:
    """What Moodle's worksheet, which only `export` sees, said of one attempt."""

    work_digest: str
    days: float | None  # None if it says that the work is late, but not legibly by how much


@dataclass
class LatenessRecord:
    students: dict[str, ReportedLateness] = field(default_factory=dict)  # by key


def load_lateness(store: ResultStore) -> LatenessRecord:
    path, advice = store.path / "lateness.json", "Delete it and run `export` again."
    return read_record(LatenessRecord, path, advice) if path.exists() else LatenessRecord()


def save_lateness(store: ResultStore, record: LatenessRecord) -> None:
    write_atomically(store.path / "lateness.json", serialize_record(record))


def _find_delay(result: Result, assignment: Assignment, record: LatenessRecord) -> float | None:
    reported = record.students.get(result.student.key)
    if reported and reported.work_digest == result.attempt.work_digest:
        return reported.days
    if not result.attempt.submitted_at:
        lacks_time = assignment.late_penalty and result.student.lms in TIMED_SYSTEMS
        return None if result.student.late or lacks_time else 0
    if not assignment.due:
        return None if assignment.late_penalty else 0
    due = parse_due(assignment.due)
    submitted_at = datetime.fromisoformat(result.attempt.submitted_at)
    # In the zone of `due`, a day ends at the same time on the clock even when summer time starts.
    submitted_at = submitted_at.replace(tzinfo=submitted_at.tzinfo or due.tzinfo)
    return (submitted_at.astimezone(due.tzinfo) - due) / timedelta(days=1)


def compute_late_days(
    result: Result, mark: Mark, assignment: Assignment, record: LatenessRecord
) -> int | None:
    """Return the days begun after the extension, or None if a person has to supply them."""
    delay = mark.numbers.get("late_days", _find_delay(result, assignment, record))
    if delay is None:
        return None
    return max(0, math.ceil(delay - mark.numbers.get("extension_days", 0)))
