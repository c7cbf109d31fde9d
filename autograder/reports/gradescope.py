"""Render a result as Gradescope's `results.json`.

What a student sees on submitting comes only from before the first hidden probe was sent.
"""

from typing import Any

from autograder.models.assignment import Assignment
from autograder.models.results import Result
from autograder.reports.text import (
    NOT_A_ZERO,
    get_written_title,
    render_debrief_text,
    render_question_text,
    render_review,
)

VISIBLE_TEXT = {"output_format": "text", "visibility": "visible"}
MAY_BE_REVIEWED = "A person may have to review this submission."
NOT_COVERED = "The public checks try only the small examples. Your marks come from hidden cases"


def _make_test(name: str, output: str, **fields: Any) -> dict[str, Any]:
    return {"name": name, "output": output, **VISIBLE_TEXT, **fields}


def _make_results(status: str, score: float, output: str, tests: list[Any]) -> dict[str, Any]:
    fields = {"stdout_visibility": "hidden", "extra_data": {"status": status}, "tests": tests}
    return {"score": score, "output": output, **VISIBLE_TEXT, **fields}


def render_failure(cause: str) -> dict[str, Any]:
    staff = _make_test("Cause (shown to staff only)", cause, visibility="hidden", status="failed")
    return _make_results("grader-error", 0, f"Not graded: the grader failed. {NOT_A_ZERO}", [staff])


def render_results(result: Result, assignment: Assignment, practice: bool) -> dict[str, Any]:
    if result.status == "grader-error":
        return render_failure(result.note)
    if result.score is None:
        advice = "Submit your .ipynb notebook again."
        return _make_results(result.status, 0, f"Not graded: {result.note}\n{advice}", [])
    tests = [
        _make_test(
            f"Public check {question.name}",
            question.public_message or "Passed.",
            status="passed" if question.public_passed else "failed",
        )
        for question in result.questions
        if question.public_passed is not None
    ]
    visibility = "visible" if practice else "after_published"
    titles = {question.name: question.title for question in assignment.questions}
    tests += [
        _make_test(
            f"{question.name}: {titles[question.name]}".removesuffix(": "),
            render_question_text(question),
            number=question.name.removeprefix("q"),
            score=question.score,
            max_score=question.points,
            status="passed" if question.score == question.points else "failed",
            visibility=visibility,
        )
        for question in result.questions
    ]
    if result.review:
        tests.insert(0, _make_test("Review", render_review(result), visibility=visibility))
    # In practice a student can submit again, so the debrief waits until it gives nothing away.
    if result.personal and result.personal.debriefs and (result.personal.is_solved or not practice):
        debrief = render_debrief_text(result.personal)
        tests.append(_make_test("What was in your data", debrief, visibility=visibility))
    for written in assignment.written_questions:
        answer = result.written_answers.get(written.name) or "No written answer was found."
        label = get_written_title(assignment, written)
        tests.append(_make_test(f"{label} (marked by a person)", answer))
    lines = [
        f"Your file {result.file} was understood. {result.note}".strip(),
        " ".join([MAY_BE_REVIEWED, *result.public_review]) if result.public_review else "",
        "It is still the untouched starter: did you save it?" if result.status == "blank" else "",
        f"First error: {result.first_error}" if result.first_error else "",
        NOT_COVERED + ("." if practice else ", shown when grades are published."),
    ]
    return _make_results(result.status, result.score, "\n".join(filter(None, lines)), tests)
