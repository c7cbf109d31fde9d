"""Compare a submission's probe results with the reference's, and turn the verdicts into points."""

import threading
import warnings
from collections.abc import Sequence

from autograder.checks.codec import decode_value
from autograder.checks.comparison import describe_mismatch
from autograder.checks.decorators import Probe
from autograder.models.points import round_points
from autograder.models.results import CaseResult, Outcome, QuestionResult
from autograder.runtime import otter_api
from autograder.sandbox.probing import ProbeResult

UNREADABLE_VALUE = "your result is too large to compare, or is not plain data."
_WARNINGS_LOCK = threading.RLock()  # `catch_warnings` is not thread-safe


def compare_results(probe: Probe, got: ProbeResult, expected: ProbeResult) -> str | None:
    """Return why two results of `probe` differ, or None if they are equal."""
    if got.kind != "value" or expected.kind != "value":
        return None if got[:2] == expected[:2] else got.message or "the outcome differs."
    if got.data == expected.data:
        return None
    # A view's cost may be quadratic in the size of its input.
    if got.size > 100 * expected.size + 100_000:
        return UNREADABLE_VALUE
    try:
        value = decode_value(got.data)
    except ValueError:
        return UNREADABLE_VALUE
    with _WARNINGS_LOCK, warnings.catch_warnings(action="ignore"):  # a view may warn on any input
        return describe_mismatch(probe, value, decode_value(expected.data))


def find_failures(
    probes: Sequence[Probe], got: Sequence[ProbeResult], expected: Sequence[ProbeResult]
) -> list[str | None]:
    """Return why each case fails, or None where it passes."""
    return [compare_results(*case) for case in zip(probes, got, expected, strict=True)]


def validate_reference_result(probe: Probe, result: ProbeResult) -> str | None:
    """Return why the reference's `result` cannot serve as an expected value, or None."""
    if result.kind != "value":
        return result.detail or result.message
    try:
        return describe_mismatch(probe, decode_value(result.data), decode_value(result.data))
    except Exception as error:
        return f"its view raised {error!r}"


def score_question(
    test: otter_api.TestFile, results: Sequence[ProbeResult], failures: Sequence[str | None]
) -> QuestionResult:
    """Return a question's score, outcome and cases, given each case's result and failure."""
    score = round_points(otter_api.apply_verdicts(test, [not x for x in failures]).score)
    question = QuestionResult(test.name, round_points(test.possible), score, "passed")
    for case, result, failure in zip(test.test_cases, results, failures, strict=True):
        outcome: Outcome = "wrong" if result.kind == "value" else result.kind
        question.cases.append(
            CaseResult(case.name, case.points, outcome if failure else "passed", failure or "")
        )
    if outcomes := [case.outcome for case in question.cases if case.outcome != "passed"]:
        question.outcome = "timeout" if "timeout" in outcomes else outcomes[0]
        if question.outcome != "wrong" and len(set(failures)) == 1:
            question.message, question.cases = question.cases[0].message, []
    return question
