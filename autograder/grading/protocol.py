"""The interface that both kinds of assignment implement."""

from typing import Protocol

from autograder.models.assignment import Assignment
from autograder.models.results import Result, Student
from autograder.models.submission import ParsedSubmission


class Grader(Protocol):
    """Grades submissions to one assignment. After `prepare_grading`, threads may share it."""

    assignment: Assignment
    answers: list[str]  # the names that a submission must define; empty if they are unknown

    def prepare_grading(self, submission_count: int) -> None:
        """Do the work that all submissions share. Raise `GraderError` if the course is broken."""

    def grade_work(self, student: Student, work: ParsedSubmission) -> Result: ...

    def explain_failures(self, work: ParsedSubmission) -> list[str]:
        """Describe each failed case in full. This shows expected values, so it is for staff."""
