"""Compute each student's final grade: score + written + adjustments - late penalty."""

from collections import defaultdict
from dataclasses import dataclass, replace

from autograder.gradebook import review
from autograder.gradebook.lateness import compute_late_days, load_lateness
from autograder.gradebook.ledger import (
    Adjustment,
    Ledger,
    Mark,
    load_ledger,
    merge_entries,
    migrate_store,
    take_snapshot,
)
from autograder.gradebook.marks import read_entries
from autograder.gradebook.reconciliation import apply_saved_marks
from autograder.gradebook.saved_marks import QuestionMarks, SavedMark
from autograder.gradebook.store import ResultStore
from autograder.models.assignment import Assignment
from autograder.models.points import round_points
from autograder.models.results import Result


@dataclass(frozen=True, slots=True)
class FinalGrade:
    written: float | None  # None while it waits for a marker
    adjustments: list[Adjustment]
    adjustment: float | None  # their sum; None if nobody has entered one, not even a 0
    comment: str
    late_days: int | None  # None if unknown
    penalty: float
    review: list[str]  # the reasons for which the grade is held
    shown_reasons: list[str]  # those that an adjustment decides, whether or not one has
    final: float | None
    points_by_written: dict[str, float | None]  # the terms of `written`
    marks: dict[str, QuestionMarks]  # as the marking page shows them, by question


def compute_total(assignment: Assignment, auto_only: bool = False) -> float:
    written = 0 if auto_only else sum(x.points for x in assignment.written_questions)
    return round_points(assignment.out_of + written)


def _list_written_points(
    result: Result, mark: Mark, assignment: Assignment
) -> dict[str, float | None]:
    """An answer that waits for a marker has None. An adjustment may confirm a stale mark."""
    numbers = {
        column: points
        for column, points in mark.stale_numbers.items()
        if mark.has_decided(review.describe_stale_mark(points))
    } | mark.numbers
    points = {}
    for question in assignment.written_questions:
        has_answer = question.max_points and result.written_answers.get(question.name, "").strip()
        is_expected = has_answer or question.name in mark.stale_numbers
        points[question.name] = numbers.get(question.name, None if is_expected else 0)
    return points


def compute_final_grade(
    result: Result,
    mark: Mark,
    assignment: Assignment,
    late_days: int | None,
    shown_reasons: list[str],
    marks: dict[str, QuestionMarks],
    auto_only: bool = False,
) -> FinalGrade:
    """Work that could not be graded has a grade only once someone enters an adjustment."""
    reasons = [reason for reason in shown_reasons if not mark.has_decided(reason)]
    points_by_written = _list_written_points(result, mark, assignment)
    terms = [] if auto_only else list(points_by_written.values())
    written = None if None in terms else round_points(sum(filter(None, terms)))
    ignored = points_by_written if auto_only else ()
    if any(marks[name].has_conflict for name in marks if name not in ignored):
        reasons.append(review.MARKERS_DISAGREE)
    adjustment = round_points(sum(item.points for item in mark.adjustments))
    subtotal = round_points((result.score or 0) + (written or 0) + adjustment)
    rate = assignment.late_penalty / 100 * compute_total(assignment, auto_only)
    penalty = round_points(min(rate * (late_days or 0), max(subtotal, 0)))
    if late_days is None and assignment.late_penalty:
        reasons.append(review.UNKNOWN_LATE_DAYS)
    if subtotal < 0 and written is not None:
        reasons.append(review.BELOW_ZERO)
    is_complete = written is not None and (result.score is not None or mark.adjustments)
    # A row with a written mark and an adjustment has one comment, which is shown once.
    adjustments = [
        Adjustment(item.points) if item.comment in mark.comments else item
        for item in mark.adjustments
    ]
    return FinalGrade(
        written,
        adjustments,
        adjustment if adjustments else None,
        "\n".join(mark.comments),
        late_days,
        penalty,
        reasons,
        shown_reasons,
        final=round_points(subtotal - penalty) if is_complete and not reasons else None,
        points_by_written=points_by_written,
        marks=marks,
    )


def compute_grades(
    store: ResultStore, auto_only: bool = False
) -> tuple[dict[str, FinalGrade], Ledger]:
    """Return the grades by key, and the ledger to save once they have been published."""
    assignment = store.load_assignment()
    migrate_store(store)
    entries, saved = defaultdict(list), defaultdict(list)
    for entry in read_entries(store, assignment):
        if isinstance(entry, SavedMark):
            saved[entry.key].append(entry)
        else:
            entries[entry.key].append(entry)
    ledger, lateness = load_ledger(store), load_lateness(store)
    class_reasons = review.find_class_reasons(store, assignment)
    grades, snapshots = {}, {}
    for result in store:
        key = result.student.key
        snapshot = take_snapshot(result)
        mark = merge_entries(key, entries[key], snapshot, ledger)
        marks = apply_saved_marks(key, mark, saved[key], snapshot)
        if auto_only:
            mark.stale_numbers.clear()  # a written mark that is not sent holds no grade
        reasons = review.list_reasons(result, mark, class_reasons.get(key, []))
        snapshots[key] = replace(snapshot, reasons=reasons)
        late_days = compute_late_days(result, mark, assignment, lateness)
        grades[key] = compute_final_grade(
            result, mark, assignment, late_days, reasons, marks, auto_only
        )
    return grades, Ledger(snapshots, ledger.bindings)
