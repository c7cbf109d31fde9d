"""Class statistics, accumulated one result at a time.

Only numbers and keys are kept for each student, so that a large class needs little memory.
"""

import math
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from autograder.gradebook.finals import FinalGrade
from autograder.gradebook.ledger import Adjustment
from autograder.models.assignment import Assignment, Question
from autograder.models.points import round_points
from autograder.models.results import QuestionResult, Result, Student

# A correlation among fewer students than this is mostly chance.
MIN_CORRELATION_COUNT = 5


@dataclass(frozen=True, slots=True)
class Grade:
    """One student's row in `grades.csv` and in the report."""

    student: Student
    file: str
    status: str
    note: str
    scores: list[float | None]  # in the order of the assignment's questions
    score: float | None
    written: float | None
    adjustment: float | None
    final: float | None
    adjustments: list[Adjustment]
    comment: str
    late_days: int | None
    penalty: float
    review: list[str]

    @property
    def is_late(self) -> bool:
        return self.late_days != 0


class Bin(NamedTuple):
    label: str
    low: float
    student_count: int


class QuestionStatistics(NamedTuple):
    """One question's statistics over the graded submissions."""

    question: Question
    outcomes: Counter[str]
    share: float | None  # of its points, earned on average
    discrimination: float | None  # correlation with the sum of the other questions
    waived: bool


def classify_outcome(question: QuestionResult) -> str:
    """Return the outcome, or `partial` for an answer that passed some of its cases."""
    any_passed = any(case.outcome == "passed" for case in question.cases)
    return "partial" if any_passed and question.outcome != "passed" else question.outcome


def _has_timeout(question: QuestionResult) -> bool:
    return "timeout" in [question.outcome, *(case.outcome for case in question.cases)]


class Summary:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.grades: list[Grade] = []
        self.statuses: Counter[str] = Counter()
        self.mistakes: Counter[tuple[str, str]] = Counter()  # by question and hint
        self.unmarked = 0  # written answers that wait for a marker
        self.conflicts: list[str] = []  # a line for each mark on which markers disagree
        self.not_handed_back: list[str] = []  # the keys that `feedback.zip` lacks
        self.timeouts: list[tuple[Grade, list[str]]] = []
        self.same_as_reference: list[Grade] = []
        self._outcomes: dict[str, Counter[str]] = defaultdict(Counter)
        self._waived: set[str] = set()
        self._by_signature: dict[tuple[str, str], list[Grade]] = defaultdict(list)
        self._by_code: dict[str, list[Grade]] = defaultdict(list)

    def add_result(self, result: Result, final: FinalGrade) -> Grade:
        scores = {question.name: question.score for question in result.questions}
        written = final.written
        # Work that could not be read has not earned a 0 for its written answer either.
        shown = self.assignment.written and (result.score is not None or written)
        grade = Grade(
            result.student,
            result.file,
            result.status,
            result.note,
            [scores.get(question.name) for question in self.assignment.questions],
            result.score,
            written=written if shown else None,
            adjustment=final.adjustment,
            final=final.final,
            adjustments=final.adjustments,
            comment=final.comment,
            late_days=final.late_days,
            penalty=final.penalty,
            review=final.review,
        )
        self.grades.append(grade)
        self.statuses[result.status] += 1
        self.unmarked += written is None
        self.conflicts += [
            f"{result.student.key}, `{name}`: {marks.describe_conflict()}"
            for name, marks in final.marks.items()
            if marks.has_conflict
        ]
        if names := [question.name for question in result.questions if _has_timeout(question)]:
            self.timeouts.append((grade, names))
        if result.status == "graded":
            self._add_answers(result, grade)
        return grade

    def _add_answers(self, result: Result, grade: Grade) -> None:
        for question in result.questions:
            self._outcomes[question.name][classify_outcome(question)] += 1
            self.mistakes.update((question.name, hint) for hint in question.hints)
            if question.waived:
                self._waived.add(question.name)
            if question.signature and not question.hints:
                self._by_signature[question.name, question.signature].append(grade)
        if result.same_as_reference:
            self.same_as_reference.append(grade)
        elif result.code_digest:
            self._by_code[result.code_digest].append(grade)

    def get_scores(self) -> list[float]:
        return [grade.score for grade in self.grades if grade.score is not None]

    def compute_histogram(self, max_bin_count: int) -> list[Bin]:
        """Count the scores in bins of a whole number of points, each from `low` up to the next."""
        out_of = round_points(self.assignment.out_of)
        width = max(1, math.ceil(out_of / (max_bin_count - 1)))
        counts = Counter(int(min(score, out_of) // width) for score in self.get_scores())
        bins = []
        for index in range(int(out_of // width) + 1):
            low, high = index * width, (index + 1) * width
            top = f"<{high}" if high <= out_of else out_of
            bins.append(Bin(f"{low} to {top}" if low < out_of else str(low), low, counts[index]))
        return bins

    def compute_question_statistics(self) -> list[QuestionStatistics]:
        items = []
        graded = [grade for grade in self.grades if grade.status == "graded"]
        for index, question in enumerate(self.assignment.questions):
            own = [grade.scores[index] or 0 for grade in graded]
            rest = [round_points((row.score or 0) - (row.scores[index] or 0)) for row in graded]
            share = statistics.fmean(own) / question.points if own and question.points else None
            varies = len(own) >= MIN_CORRELATION_COUNT and len(set(own)) > 1 and len(set(rest)) > 1
            correlation = statistics.correlation(own, rest) if varies else None
            outcomes, waived = self._outcomes[question.name], question.name in self._waived
            items.append(QuestionStatistics(question, outcomes, share, correlation, waived))
        return items

    def group_unhinted_answers(self) -> list[tuple[str, list[Grade]]]:
        """Return the groups with the same wrong answer and no hint, by question, largest first."""
        groups = [(name, group) for (name, _), group in self._by_signature.items() if group[1:]]
        return sorted(groups, key=lambda pair: -len(pair[1]))

    def group_identical_code(self) -> list[list[Grade]]:
        """Return the groups with the same code. Partners who share one file are not a group."""
        return [group for group in self._by_code.values() if len({row.file for row in group}) > 1]

    def list_held(self) -> list[Grade]:
        return [grade for grade in self.grades if grade.review]

    def list_ungraded(self) -> list[Grade]:
        return [grade for grade in self.grades if grade.score is None]

    def count_flagged(self) -> int:
        flagged = [
            *self.list_held(),
            *self.list_ungraded(),
            *self.same_as_reference,
            *(row for row, _ in self.timeouts),
        ]
        return len({grade.student.key for grade in chain(flagged, *self.group_identical_code())})
