"""Choose the hints for a wrong answer: from a known mistake, the public check or a rule."""

import ast
import hashlib
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress

from autograder.checks.code_rules import diagnose_code
from autograder.checks.codec import decode_value
from autograder.checks.comparison import round_for_grouping
from autograder.checks.error_rules import find_removed_api, summarize_error
from autograder.checks.hint_text import WRONG_FORM, split_hints
from autograder.checks.probe import Probe
from autograder.checks.value_rules import Mismatch, diagnose_values
from autograder.grading.scoring import compare_results, find_failures
from autograder.models.manifest import Attempt
from autograder.models.results import QuestionResult
from autograder.sandbox.probing import ProbeResult

MAX_DIAGNOSED_BYTES = 100_000
ERROR_LOCATION = re.compile(r" in (`\w+`, )?line \d+ of cell \d+.*")  # a known mistake has none


def is_same_result(probe: Probe, got: ProbeResult, mistake: ProbeResult) -> bool:
    # One type of exception has many causes. The text is only compared here, and never shown.
    if len({summarize_error(ERROR_LOCATION.sub("", x.detail)) for x in (got, mistake)}) > 1:
        return False
    try:
        return compare_results(probe, got, mistake) is None
    except Exception:  # the view rejects the mistake's value, so compare the raw values
        return is_same_result(probe._replace(view=None), got, mistake) if probe.view else False


def select_hints(
    probes: Sequence[Probe],
    got: Sequence[ProbeResult],
    expected: Sequence[ProbeResult],
    mistakes: Mapping[Attempt, Sequence[ProbeResult]],
    functions: Collection[str],
) -> list[str]:
    """Return the hints of the `mistakes` that match `got`. `functions` names function answers."""
    exact, partial = [], []
    for mistake, results in mistakes.items():
        matches = (is_same_result(*case) for case in zip(probes, got, results, strict=True))
        if mistake.answer in functions:
            exact += [mistake.hint] if all(matches) else []
            continue
        # One selection can hold several misconceptions, each in the cases that it fails.
        cases = list(zip(matches, find_failures(probes, results, expected), strict=True))
        failed_matches = [is_match for is_match, failure in cases if failure]
        if all(is_match for is_match, _ in cases):
            exact.append(mistake.hint)
        elif failed_matches and all(failed_matches):
            partial.append(mistake.hint)
    return [hint for hint in exact or partial if hint]


def _apply_general_rules(
    question: QuestionResult,
    probes: Sequence[Probe],
    got: Sequence[ProbeResult],
    expected: Sequence[ProbeResult],
) -> Iterator[str | None]:
    """Yield the hints that need no `@public` example. None uses text from a hidden case."""
    yield find_removed_api(question.public_message)
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):  # the code is cut or odd
        for node in ast.parse(question.code).body:
            yield diagnose_code(node, {}) if isinstance(node, ast.FunctionDef) else None
    with suppress(Exception):  # a value that the rules cannot take gets no hint
        yield diagnose_values(
            [
                Mismatch(decode_value(own.data), decode_value(right.data), probe.rtol, probe.atol)
                for probe, own, right in zip(probes, got, expected, strict=True)
                if own.kind == "value" and not probe.view and own.size < MAX_DIAGNOSED_BYTES
            ],
            is_first_shown=False,
        )


def complete_hints(
    question: QuestionResult,
    probes: Sequence[Probe],
    got: Sequence[ProbeResult],
    expected: Sequence[ProbeResult],
    is_function: bool,
) -> list[str]:
    """Return the hints of a failed `question`, whose `hints` holds those of known mistakes."""
    if not is_function:
        # A malformed value shows no misconception, and a rule would reveal the right one.
        return [] if WRONG_FORM in question.public_message else question.hints
    # The examples can refute a known mistake that the hidden cases match, so the check comes first.
    if hints := split_hints(question.public_message)[0][:1] or question.hints:
        return hints
    hint = next(filter(None, _apply_general_rules(question, probes, got, expected)), None)
    return [hint] if hint else []


def compute_signature(results: Sequence[ProbeResult]) -> str:
    """Return a digest that is equal for wrong answers with the same results in every case."""
    try:
        parts = [
            round_for_grouping(decode_value(x.data)) if x.kind == "value" else x.data
            for x in results
        ]
    except ValueError:
        return ""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
