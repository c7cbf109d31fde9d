"""Grade a class into a `ResultStore`, saving each result as it arrives.

A run covers everyone in the store: students who are not among the given submissions are graded
from their stored work. A score is never erased by an unreadable file or a broken course.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from typing import NamedTuple

from joblib import cpu_count

from autograder.course.variants.cells import is_from_other_build
from autograder.gradebook.attempts import choose_attempt, is_older, read_attempt
from autograder.gradebook.format1 import is_format1, is_same_work
from autograder.gradebook.identity import identify_students
from autograder.gradebook.ledger import migrate_store
from autograder.gradebook.store import Failure, ResultStore, WorkRecord
from autograder.grading.batch import BatchGrader
from autograder.models.assignment import Assignment
from autograder.models.errors import UserError
from autograder.models.results import Result
from autograder.submissions.submission import Submission

SAMPLE_SIZE = 25  # submissions that are read to recognise another homework's download
OTHER_HOMEWORK = "looks like another homework"
OTHER_BUILD = (
    "Nothing was graded, because these notebooks are from another build or an earlier release of "
    "the homework. Give the autograder.zip that was built with them in place of the homework's "
    "name, or restore that build's featurelab.key."
)
REGRADE_FAILED = "The grader failed on the latest run, so this is an earlier result."


class _Update(NamedTuple):
    previous: Result | None
    result: Result | None  # None if the result file is damaged and there is no work to grade
    record: WorkRecord | None  # None if the stored one stands


class GradingRun:
    def __init__(
        self, grader: BatchGrader, submissions: list[Submission], store: ResultStore
    ) -> None:
        self.grader, self.store = grader, store
        self.submissions = {s.student.key: s for s in identify_students(submissions, store)}
        self._stored_keys = set(store.list_keys())
        self.keys = sorted(self._stored_keys | self.submissions.keys())
        self.errors: set[str] = set()  # the notes of grader errors
        self.outdated_keys: list[str] = []  # given an attempt that is older than the stored one
        self.keys_without_work: list[str] = []  # not given, and stored in format 1

    def grade_all(
        self, assignment: Assignment, job_count: int | None
    ) -> Iterator[tuple[Result | None, Result]]:
        """Yield each student's previous and current result, once the current one is saved."""
        store = self.store
        self._refuse_other_homework(assignment)
        self._refuse_other_build(assignment.build)
        migrate_store(store)
        other_pending = store.load_pending_keys() - self.submissions.keys()
        store.save_pending_keys(other_pending | self.submissions.keys())
        store.save_assignment(assignment)
        pool = ThreadPoolExecutor(job_count or cpu_count())
        try:
            # Only this thread saves, so a child that an interruption ends never becomes a result.
            for future in as_completed(
                [pool.submit(self._grade_student, key) for key in self.keys]
            ):
                previous, result, record = future.result()
                if record:  # first, so that no result is ever newer than its work
                    store.save_work(record)
                if result:
                    if result != previous:
                        store.save_result(result)
                    yield previous, result
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        store.remove_dropped_work()
        store.save_pending_keys(other_pending)

    def _refuse_other_homework(self, assignment: Assignment) -> None:
        if not self._stored_keys:
            return
        submissions = list(self.submissions.values())
        sample = submissions[:: len(submissions) // SAMPLE_SIZE + 1]
        failures = (read_attempt(item, self.grader.answers).failure for item in sample)
        notes = [failure.note for failure in failures if failure and OTHER_HOMEWORK in failure.note]
        if 2 * len(notes) > len(sample):
            raise UserError(
                f"These submissions are not for {assignment.name}: {notes[0]} "
                f"The results in {self.store.path} were kept."
            )

    def _refuse_other_build(self, build: str) -> None:
        """Stop if every readable notebook is from another build, unless the store has this one."""
        if not build or (self._stored_keys and self.store.load_assignment().build == build):
            return
        has_other_build = False
        for submission in self.submissions.values():
            if work := read_attempt(submission, self.grader.answers).work:
                if not is_from_other_build(work.cells, build):
                    return
                has_other_build = True
        if has_other_build:
            raise UserError(OTHER_BUILD)

    def _grade_student(self, key: str) -> _Update:
        previous = self.store.find_result(key)
        saved = self.store.find_work(key) if key in self._stored_keys else None
        stored = saved or (WorkRecord(previous.student, previous.attempt) if previous else None)
        has_score = previous.score is not None if previous else bool(saved and saved.work)
        if key in self.submissions:
            answers, setup_digest = self.grader.answers, self.grader.setup_digest
            incoming = read_attempt(self.submissions[key], answers, setup_digest, saved)
            if stored and is_older(incoming, stored):
                self.outdated_keys.append(key)
            record = choose_attempt(stored, incoming, has_score)
            result = self._grade_record(record, previous)
            # The grader may refuse work that parses, such as another otter assignment's.
            if has_score and result and result.status == "unreadable":
                failure = Failure("unreadable", result.file, result.note, incoming.attempt.order)
                record = choose_attempt(stored, replace(incoming, failure=failure), has_score)
                result = self._grade_record(record, previous)
        elif stored:
            record, result = stored, self._grade_record(stored, previous)
            if not (stored.work or stored.failure):
                self.keys_without_work.append(key)
        else:
            return _Update(None, None, None)
        if result and result.status == "grader-error":
            self.errors.add(result.note)
        if previous and result and has_score and result.score is None:
            result = replace(previous, kept_because=REGRADE_FAILED)
        elif previous and result and is_format1(previous) and is_same_work(previous, result):
            record = replace(record, attempt=replace(record.attempt, work_digest=""))
            result = replace(result, attempt=record.attempt)
        is_unchanged = record == saved or not (record.work or record.failure)
        return _Update(previous, result, None if is_unchanged else record)

    def _grade_record(self, record: WorkRecord, previous: Result | None) -> Result | None:
        student, failure = record.student, record.failure
        if record.work:
            submission = Submission(student, [], work=record.work)
            result = self.grader.grade_submission(submission, previous)
        elif failure and (record.attempt.files_digest or not previous or previous.score is None):
            result = Result(student, failure.status, failure.file, failure.note)
            return replace(result, out_of=self.grader.assignment.out_of, attempt=record.attempt)
        elif previous:
            result = previous
        else:
            return None
        kept_because = ""
        if failure and failure.status == "grader-error":
            self.errors.add(failure.note)
            kept_because = REGRADE_FAILED
        elif failure:
            kept_because = (
                f"A later file was not graded, so this is for earlier work: {failure.note}"
            )
        return replace(result, attempt=record.attempt, kept_because=kept_because)


def record_failure(
    assignment_name: str, cause: str, submissions: list[Submission], store: ResultStore
) -> None:
    """Give everyone a `grader-error` row in an empty store, when the assignment does not load."""
    store.save_assignment(Assignment(assignment_name, assignment_name, [], 0))
    for submission in identify_students(submissions, store):
        note = f"Not graded, because {cause}"
        store.save_result(Result(submission.student, "grader-error", submission.file, note))
