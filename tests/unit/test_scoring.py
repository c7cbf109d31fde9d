"""Scores and known-mistake hints, from probe results."""

import warnings

import numpy as np
import pytest

from autograder.checks.codec import encode_value
from autograder.checks.decorators import Probe
from autograder.grading.hints import compute_signature, select_hints
from autograder.grading.scoring import (
    UNREADABLE_VALUE,
    compare_results,
    find_failures,
    score_question,
)
from autograder.models.manifest import Attempt
from autograder.runtime import otter_api, replies
from autograder.sandbox.probing import ProbeResult

PROBE = Probe(print, None, 1e-6, 1e-8)
RAISED = ProbeResult("error", "KeyError", "KeyError: 'a'.")
TIMED_OUT = ProbeResult("timeout", "time", "your code was stopped.")


def make_results(*values):
    return [
        x if isinstance(x, ProbeResult) else ProbeResult("value", encode_value(x)) for x in values
    ]


def score_values(*values):
    cases = [replies.CaseDescription(f"case {x}", True, x, None) for x in (0.1, 0.2)]
    test = otter_api.rebuild_test(replies.TestDescription("q1", False, cases))
    got = make_results(*values)
    return score_question(test, got, find_failures([PROBE] * 2, got, make_results(1, 2)))


@pytest.mark.parametrize(
    ("values", "score", "outcome"),
    [
        ((1, 2 + 1e-9), 0.3, "passed"),
        ((1, 3), 0.1, "wrong"),
        ((RAISED, 2), 0.2, "error"),
        ((0, TIMED_OUT), 0, "timeout"),
    ],
)
def test_each_passed_case_earns_its_points(values, score, outcome):
    result = score_values(*values)
    assert (result.points, result.score, result.outcome) == (0.3, score, outcome)


def test_one_error_in_every_case_is_reported_once():
    result = score_values(RAISED, RAISED)
    assert (result.message, result.cases) == (RAISED.message, [])


@pytest.mark.parametrize(
    "got", [ProbeResult("value", ["no such tag"]), ProbeResult("value", 2, size=10**6)]
)
def test_a_forged_or_huge_value_fails(got):
    assert compare_results(PROBE, got, *make_results(1)) == UNREADABLE_VALUE


def test_a_warning_in_a_view_is_not_shown():
    probe = PROBE._replace(view=np.log)
    with warnings.catch_warnings(record=True, action="always") as shown:
        assert compare_results(probe, *make_results(-1, 1))
    assert shown == []


@pytest.mark.parametrize(
    ("got", "functions", "hints"),
    [
        ((0, 2), ["f"], ["first"]),
        ((0, 0), ["f"], []),  # a function must match in every case
        ((0, 0), [], ["first", "second"]),  # a value can hold two misconceptions
        ((5, 5), [], []),
    ],
)
def test_a_hint_needs_matching_results(got, functions, hints):
    mistakes = {
        Attempt("a", "f", "", "first"): make_results(0, 2),
        Attempt("b", "f", "", "second"): make_results(1, 0),
    }
    expected = make_results(1, 2)
    assert select_hints([PROBE] * 2, make_results(*got), expected, mistakes, functions) == hints


def test_the_signature_ignores_float_noise():
    signatures = [compute_signature(make_results(x)) for x in (0.3, 0.1 + 0.2, 0.4)]
    assert signatures[0] == signatures[1] != signatures[2]
