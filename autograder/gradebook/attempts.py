"""Decide which of a student's attempts is stored.

Work is replaced only by an attempt that is readable and not known to be older.
"""

import hashlib
from collections.abc import Collection
from dataclasses import replace

from autograder.gradebook.store import Failure, WorkRecord
from autograder.models.errors import UnreadableSubmissionError
from autograder.models.results import Status, SubmissionAttempt
from autograder.models.submission import ParsedSubmission
from autograder.submissions.submission import Submission


def _compute_work_digest(work: ParsedSubmission) -> str:
    """Leave out the outputs and the file's name: to run or rename a notebook changes no work."""
    files = sorted((path, hashlib.sha256(data).hexdigest()) for path, data in work.modules.items())
    content = [(cell.source, cell.is_code) for cell in work.cells], files
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:24]


def _compute_input_digest(submission: Submission, setup_digest: str) -> str:
    has_choice = len(submission.files) > 1  # modification times only choose between files
    files = [(x.display_path, x.attempt, has_choice and x.modified) for x in submission.files]
    inputs = setup_digest, submission.files_digest, files
    return hashlib.sha256(ascii(inputs).encode()).hexdigest()[:24]


def read_attempt(
    submission: Submission,
    answers: Collection[str],
    setup_digest: str = "",
    stored: WorkRecord | None = None,
) -> WorkRecord:
    """Return the record of `submission`, which has a `failure` if it cannot be read.

    The `stored` work is reused if it was parsed from the same files with the same `setup_digest`,
    which identifies the engine and the homework.
    """
    parsed_from = _compute_input_digest(submission, setup_digest)
    work = stored.work if stored and stored.parsed_from == parsed_from else None
    note = ""
    status: Status = "unreadable"
    try:
        work = work or submission.read_work(answers)
    except UnreadableSubmissionError as error:
        note = str(error)
    except Exception as error:
        status, note = "grader-error", f"Not graded, because featurelab failed: {error!r}"
    upload = submission.find_upload(work.file if work else submission.file)
    attempt = SubmissionAttempt(
        order=max((file.attempt for file in upload.files), default=0),
        submitted_at=upload.submitted_at,
        modified=max((file.modified for file in submission.files), default=0),
        files_digest=submission.files_digest,
        work_digest=_compute_work_digest(work) if work else submission.files_digest,
    )
    handback = upload.student.handback if upload.student.lms else ""
    student = replace(submission.student, late=upload.student.late, handback=handback)
    failure = None if work else Failure(status, submission.file, note, attempt.order)
    return WorkRecord(student, attempt, work, failure, parsed_from=parsed_from)


def is_older(incoming: WorkRecord, stored: WorkRecord) -> bool:
    """Go by the LMS's order. Without one, recognise files that were replaced before."""
    new, old = incoming.attempt, stored.attempt
    if new.order and old.order:
        return new.order < old.order
    # A student who hands in an earlier version again gives it a later modification time.
    return new.files_digest in stored.superseded and new.modified <= old.modified


def choose_attempt(stored: WorkRecord | None, incoming: WorkRecord, has_score: bool) -> WorkRecord:
    """Return the record to store. `has_score` is whether `stored` has been given a score."""
    if stored is None:
        return incoming
    if is_older(incoming, stored):
        return stored
    new, old = incoming.attempt, stored.attempt
    has_same_files = new.files_digest == old.files_digest
    if incoming.failure and has_score:
        return replace(stored, failure=None if has_same_files else incoming.failure)
    has_same_cells = stored.work and _compute_work_digest(stored.work) == new.work_digest
    if has_same_files or has_same_cells:  # also after a migration, or a change to the parser
        new = replace(new, work_digest=old.work_digest)
    superseded = {*stored.superseded, old.files_digest} - {new.files_digest, ""}
    has_later_failure = stored.failure and 0 < new.order < stored.failure.order
    failure = stored.failure if has_later_failure else incoming.failure
    return replace(incoming, attempt=new, failure=failure, superseded=tuple(sorted(superseded)))
