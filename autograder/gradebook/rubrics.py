"""Bring a store's written questions up to date with `written.md`, without running a notebook."""

import os
from pathlib import Path

from autograder.course.bundle import read_bundle
from autograder.course.loading import load_homework
from autograder.course.written import read_written_questions
from autograder.gradebook.store import ResultStore
from autograder.models.assignment import Assignment, WrittenQuestion
from autograder.models.errors import UserError
from autograder.models.points import Points, round_points


def list_source_paths(source: Path, results_directory: Path) -> list[str]:
    """One of the two still holds if the results move, with the course or without it."""
    return [os.path.relpath(source.resolve(), results_directory.resolve()), str(source.resolve())]


def _read_source(path: Path, name: str) -> tuple[list[WrittenQuestion], Points | None] | None:
    """Return the written questions and the autograded total, or None if `path` lacks `name`."""
    if (path / "assignments" / name / "lesson.md").is_file():
        homework = load_homework(path, name)
        return read_written_questions(homework), round_points(sum(x.points for x in homework.tests))
    if path.is_file() and (manifest := read_bundle(path).manifest) and manifest.name == name:
        return manifest.written_questions, None
    return None


def reload_rubrics(store: ResultStore, assignment: Assignment) -> Assignment | None:
    """Return `assignment` with today's rubrics, or None if its course or zip cannot be found."""
    for source_path in assignment.source_paths:
        if not (source := _read_source(store.path / source_path, assignment.name)):
            continue
        questions, out_of = source
        has_same_count = len(questions) == len(assignment.written_questions)
        if not has_same_count or out_of not in (None, assignment.out_of):
            raise UserError(
                f"The questions or points of {assignment.name} have changed since it was graded. "
                "Run `grade` with the homework and its submissions. Nothing was written."
            )
        return assignment.with_written_questions(questions)
    return None
