"""The reasons for which a person must decide a grade. Each is a sentence that a student may see."""

from collections import defaultdict

from autograder.gradebook.ledger import Mark
from autograder.gradebook.store import ResultStore
from autograder.gradebook.student_ids import IdRegistry, load_identifiers
from autograder.models.assignment import Assignment
from autograder.models.results import Result

HOW_TO_DECIDE = (
    "Decide each in `written.html`, or by an `adjustment` (0 will do) in a new row of a marks "
    "sheet, unless its reason asks for something else."
)
UNKNOWN_LATE_DAYS = "The days late are not known. A marker must enter `late_days`, 0 included."
BELOW_ZERO = "The adjustments take the grade below 0. A marker must change them."
MARKERS_DISAGREE = "Two markers gave different marks. A marker must choose one."
REASONS_FOR_OTHER_MARKS = (UNKNOWN_LATE_DAYS, MARKERS_DISAGREE)  # no adjustment decides these


def find_class_reasons(store: ResultStore, assignment: Assignment) -> dict[str, list[str]]:
    """Return, by key, the reasons that show only beside the rest of the class or its gradebook."""
    reasons, registry, identifiers = defaultdict(list), IdRegistry(), load_identifiers(store)
    for result in store:
        registry.add_result(result, identifiers.get(result.student.key, []))
        if result.score is not None and result.out_of != assignment.out_of:
            reasons[result.student.key].append(
                f"This was graded out of {result.out_of}, and the class out of {assignment.out_of}."
            )
    for key, reason in registry.list_reasons():
        reasons[key].append(reason)
    return reasons


def describe_stale_mark(points: float) -> str:
    return (
        f"The written answer changed after it was marked {points}. "
        "A new mark replaces that, and an adjustment keeps it."
    )


def list_reasons(result: Result, mark: Mark, class_reasons: list[str]) -> list[str]:
    """Return the reasons that an adjustment decides, whether or not one has."""
    reasons = [*result.review, result.kept_because, *class_reasons]
    reasons += [
        describe_stale_mark(points)
        for column, points in mark.stale_numbers.items()
        if column in result.written_answers and column not in mark.numbers
    ]
    reasons += [
        f"The work changed, or its score did, after it was adjusted by {adjustment.points:+}. "
        "That no longer counts."
        for adjustment in mark.stale_adjustments
    ]
    return list(dict.fromkeys(filter(None, reasons)))
