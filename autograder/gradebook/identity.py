"""Give each submission the key that its student already has in a store, or an unused one.

A student is the LMS's id where there is one, and else the path that first gave the name. A stored
key never moves to another person, because marks sheets refer to it.
"""

import os
import posixpath
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from pathlib import Path

from autograder.gradebook.store import ResultStore
from autograder.models.results import Student
from autograder.submissions.keys import assign_unique_keys
from autograder.submissions.submission import Submission, get_lms_identity


@dataclass(frozen=True)
class _StoredStudent:
    student: Student
    files_digest: str = ""


def _load_students(store: ResultStore) -> dict[str, _StoredStudent]:
    students = {}
    for key in store.list_keys():
        if record := store.find_result(key) or store.find_work(key):
            students[key] = _StoredStudent(record.student, record.attempt.files_digest)
        else:
            students[key] = _StoredStudent(Student(key))
    return students


def _set_origin(submission: Submission, directory: Path) -> Submission:
    """Store the path relative to `directory`, so that both can move or be mounted together."""
    if not submission.path:
        return submission
    origin = Path(os.path.relpath(submission.path, directory)).as_posix()
    return replace(submission, student=replace(submission.student, origin=origin))


def _get_parent(student: Student) -> str:
    return posixpath.dirname(student.origin)


def _find_copies(submissions: list[Submission], stored: list[_StoredStudent]) -> dict[str, str]:
    """Map each new directory or zip to the stored one of which it is a moved or later copy.

    It is one if more than half of the names that they share have the same bytes in both.
    """
    parents = {_get_parent(submission.student) for submission in submissions if submission.path}
    new_parents = parents - {_get_parent(old.student) for old in stored if old.student.origin}
    by_name = defaultdict(list)
    for old in stored:
        if old.student.origin and _get_parent(old.student) not in parents:
            by_name[old.student.name].append(old)
    balance: Counter[tuple[str, str]] = Counter()
    for submission in submissions:
        if submission.path and (parent := _get_parent(submission.student)) in new_parents:
            for old in by_name[submission.student.name]:
                is_equal = old.files_digest == submission.files_digest
                balance[parent, _get_parent(old.student)] += 1 if is_equal else -1
    return {new: old for (new, old), count in reversed(balance.most_common()) if count > 0}


def identify_students(submissions: list[Submission], store: ResultStore) -> list[Submission]:
    """Return `submissions` with the keys and origins to store."""
    directory, stored = store.path.resolve(), _load_students(store)
    submissions = [_set_origin(submission, directory) for submission in submissions]
    copies = _find_copies(submissions, list(stored.values()))
    matched: dict[int, Student] = {}

    def match_by(get_identity: Callable[[Student], Hashable], candidates: list[Student]) -> None:
        taken = {student.key for student in matched.values()}
        free = {get_identity(old): old for old in candidates if old.key not in taken}
        for index, submission in enumerate(submissions):
            if index not in matched and (old := free.pop(get_identity(submission.student), None)):
                matched[index] = old

    def get_location(student: Student) -> Hashable:
        parent = _get_parent(student)
        return student.lms, copies.get(parent, parent), student.name

    students = [old.student for old in stored.values()]
    from_lms = [student for student in students if student.lms]
    from_path = [student for student in students if student.origin]
    # Format 1 could give one id two rows, so the row with the same name comes first.
    match_by(lambda student: (get_lms_identity(student), student.key), from_lms)
    match_by(get_lms_identity, from_lms)
    match_by(lambda student: student.origin, from_path)
    match_by(get_location, from_path)  # `kim.pdf` was replaced by `kim.ipynb`, or the class moved
    # Format 1, or a damaged record, has nothing but its key.
    match_by(lambda student: student.key, [s for s in students if not (s.lms or s.origin)])

    unmatched = [item for index, item in enumerate(submissions) if index not in matched]
    new_keys = iter(assign_unique_keys([item.key_request for item in unmatched], reserved=stored))
    identified = []
    for index, submission in enumerate(submissions):
        old = matched.get(index)
        student = replace(submission.student, key=old.key if old else next(new_keys))
        if old and old.origin and (directory / old.origin).exists():
            student = replace(student, origin=old.origin)
        identified.append(replace(submission, student=student))
    return identified
