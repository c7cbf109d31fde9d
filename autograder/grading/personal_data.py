"""Grade a submission's investigation against the variant that its `STUDENT_ID` selects."""

from contextlib import suppress
from typing import NamedTuple

from autograder.course.variants.cells import (
    find_student_id,
    has_conflicting_ids,
    is_from_other_build,
)
from autograder.grading.investigation import InvestigationScorer
from autograder.models.errors import CourseError
from autograder.models.points import round_points
from autograder.models.results import PersonalData, QuestionResult
from autograder.models.submission import ParsedSubmission
from autograder.sandbox.runner import Run

OTHER_BUILD = (
    "This notebook is from another build or an earlier release of the homework, "
    "so the questions on personal data were left out."
)
NO_ID = 'STUDENT_ID is not set to text such as "name@example.edu", so the data are unknown.'
CONFLICTING_IDS = "STUDENT_ID is set more than once, to different values. The last one was used."


class InvestigationResult(NamedTuple):
    questions: list[QuestionResult]
    review: list[str]
    personal: PersonalData | None = None


def _make_unscored_result(
    scorer: InvestigationScorer, question: str, run: Run, is_identified: bool
) -> QuestionResult | None:
    """Return the result of a question that has no answer or no variant, and otherwise None."""
    points, names = round_points(scorer.tests[question].possible), scorer.answers[question]
    if all(name in run.missing for name in names):
        missing = run.missing[names[0]]
        return QuestionResult(question, points, 0, missing.outcome, missing.message)
    return None if is_identified else QuestionResult(question, points, 0, "error", NO_ID)


def grade_investigation(
    scorer: InvestigationScorer, work: ParsedSubmission, run: Run
) -> InvestigationResult:
    if is_from_other_build(work.cells, scorer.pool.build):
        return InvestigationResult([], [OTHER_BUILD])
    student_id = find_student_id(work.cells)
    index = scorer.pool.select_variant(student_id)
    values, problems = scorer.normalize_values(run.values)
    problems |= {name: missing.message for name, missing in run.missing.items()}
    questions = [
        _make_unscored_result(scorer, question, run, bool(student_id))
        or scorer.score_question(question, values, index, problems)
        for question in scorer.tests
    ]
    if not student_id:
        # An answer that is computed from a table has no value without an id, but is not blank.
        is_attempted = any(question.outcome != "blank" for question in questions)
        return InvestigationResult(questions, [NO_ID] if is_attempted else [])
    is_wrong = any(question.outcome != "passed" for question in questions)
    fits_other = is_wrong and scorer.is_copied_from_variant(values)
    debriefs = []
    with suppress(CourseError):  # a faulty `explain_variant` costs the debrief, and `verify` fails
        debriefs = scorer.get_debriefs(index)
    personal = PersonalData(student_id, not is_wrong, fits_other, debriefs)
    # Gradescope shows this reason at once, so it must not depend on whether the answers are right.
    review = [CONFLICTING_IDS] if has_conflicting_ids(work.cells) else []
    return InvestigationResult(questions, review, personal)


def explain_investigation(scorer: InvestigationScorer, work: ParsedSubmission) -> list[str]:
    """Return the true answers for this notebook's variant. They are for staff."""
    student_id = find_student_id(work.cells)
    if not student_id or is_from_other_build(work.cells, scorer.pool.build):
        return []
    values = scorer.get_true_values(scorer.pool.select_variant(student_id))
    return [f"The true answers for {student_id}:", *(f"  {k} = {v!r}" for k, v in values.items())]
