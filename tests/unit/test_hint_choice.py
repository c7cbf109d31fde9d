"""Which hint the grader gives, where a known mistake, the public check and the rules disagree."""

import pytest

from autograder.checks.codec import encode_value
from autograder.checks.hint_text import WRONG_FORM
from autograder.checks.probe import Probe
from autograder.grading.hints import complete_hints, is_same_result
from autograder.models.results import QuestionResult
from autograder.sandbox.probing import ProbeResult

PROBE = Probe(print, None, 1e-6, 1e-8)
NEGATED, EXPECTED = ([ProbeResult("value", encode_value(value))] for value in (-1.2345, 1.2345))
OLD_API = "TypeError: got an unexpected keyword argument 'squared'"


@pytest.mark.parametrize(
    ("fields", "is_function", "hint"),
    [
        ({"hints": ["known"], "public_message": "Hint: check\nWrong."}, True, "check"),
        ({"hints": ["known"], "public_message": OLD_API}, True, "known"),
        ({"public_message": "Hint: check\nWrong.\nHint: printed"}, True, "check"),
        ({"public_message": OLD_API}, True, "root_mean_squared_error"),
        ({"code": "def f(x, k):\n    return -x"}, True, "given for `k`"),
        ({"code": "def f(x):\n    return -(x"}, True, "opposite sign"),
        ({"hints": ["known"]}, False, "known"),
        ({"hints": ["known"], "public_message": f"`a` {WRONG_FORM}."}, False, None),
        ({}, False, None),  # "the opposite sign" would give a typed number away
    ],
)
def test_the_first_source_with_a_hint_is_used(fields, is_function, hint):
    question = QuestionResult("q1", 1, 0, "wrong", **fields)
    hints = complete_hints(question, [PROBE], NEGATED, EXPECTED, is_function)
    assert [hint in text for text in hints] == [True] if hint else hints == []


def test_exceptions_of_one_type_match_only_if_their_first_words_do():
    mistake, same, other = (
        ProbeResult("error", "ValueError", "ValueError.", detail=f"ValueError: {text}")
        for text in ("Found unknown categories [5]", "Found unknown categories [7]", "bad shape")
    )
    assert is_same_result(PROBE, same, mistake)
    assert not is_same_result(PROBE, other, mistake)


def test_the_location_of_an_exception_does_not_count():
    mistake = ProbeResult("error", "KeyError", "KeyError.", detail="KeyError: 'a'.")
    own = mistake._replace(detail="KeyError: 'a' in `f`, line 2 of cell 9.")
    assert is_same_result(PROBE, own, mistake)
