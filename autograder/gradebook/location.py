"""Choose the results directory when `--out` is not given."""

import hashlib
import os
from dataclasses import replace
from itertools import count
from pathlib import Path

from autograder.course.bundle import Bundle
from autograder.gradebook.store import ResultStore
from autograder.models.assignment import Assignment
from autograder.submissions.keys import sanitize_filename


def get_default_directory(name: str) -> Path:
    return Path("graded", sanitize_filename(name))


def add_zip_identity(
    assignment: Assignment, bundle: Bundle, zip_path: Path, directory: Path
) -> Assignment:
    """Record in `assignment` which otter zip the results in `directory` are for."""
    return replace(
        assignment,
        zip_path=os.path.relpath(zip_path.resolve(), directory.resolve()),
        tests_digest=hashlib.sha256(repr(bundle.get_tests()).encode()).hexdigest()[:24],
    )


def find_zip_directory(bundle: Bundle, zip_path: Path) -> Path:
    """Return the first of `graded/NAME`, `graded/NAME-2`, ... that is new or is this zip's.

    Another course's otter zip is named after its file, and most are called `autograder.zip`. A zip
    is the same assignment if it has the same tests, or the same path and a question in common.
    """
    first = get_default_directory(bundle.name)
    for number in count(1):
        directory = first.with_name(f"{first.name}-{number}") if number > 1 else first
        store = ResultStore(directory)
        if not store.assignment_path.exists():
            break
        stored = store.load_assignment()
        current = add_zip_identity(stored, bundle, zip_path, directory)
        names, test_names = {question.name for question in stored.questions}, {*bundle.get_tests()}
        if not stored.zip_path:  # format 1, or a run whose tests did not load
            is_same = names in (test_names, set())
        else:
            is_same_path = current.zip_path == stored.zip_path and bool(names & test_names)
            is_same = is_same_path or current.tests_digest == stored.tests_digest
        if is_same and stored.name == bundle.name:
            break
    return directory
