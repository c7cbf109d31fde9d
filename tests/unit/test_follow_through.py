"""What a follow-through may be given, and which values have an answer's form."""

import numpy as np
import pandas as pd
import pytest

from autograder.checks.codec import decode_value, encode_value
from autograder.grading.follow_through import ReferenceModule, select_substitutes
from autograder.grading.value_forms import has_structure_of
from autograder.models.results import QuestionResult
from autograder.runtime.modules import load_code

REFERENCE = ReferenceModule("""
import math
SCALE = 2
def first(x): return math.sqrt(x) * SCALE
def second(x): return third(x)
def third(x): return first(x) + 1
fourth = third(4)
""")
ANSWERS = {"q1": ["first"], "q2": ["second"], "q3": ["third"], "q4": ["fourth"]}


def test_only_the_named_answers_and_their_helpers_are_extracted():
    namespace = {}
    exec(load_code(REFERENCE.extract_answers(["first"]).code), namespace)
    assert namespace["first"](9) == 6
    assert namespace.keys() == {"__builtins__", "math", "SCALE", "first"}


@pytest.mark.parametrize(
    ("question", "outcomes", "expected"),
    [
        ("q1", [], {}),
        ("q3", ["passed", "passed"], {}),
        ("q3", ["blank", "wrong"], {"first": "q1"}),  # `second` would bring q3's own reference
        ("q4", ["passed", "wrong", "error"], {"second": "q2", "third": "q3"}),
    ],
)
def test_only_failed_earlier_answers_are_substituted(question, outcomes, expected):
    earlier = [QuestionResult(f"q{i}", 1, 0, x) for i, x in enumerate(outcomes, 1)]
    reads = ["first", "second", "third", "fourth"]
    assert select_substitutes(question, reads, earlier, ANSWERS, REFERENCE) == expected


@pytest.mark.parametrize(
    ("expected", "value", "has_form"),
    [
        ({"a": 1, "b": 2}, {"a": 9, "b": 9}, True),
        ({"a": 1, "b": 2}, pd.Series({"b": 9, "a": 9}), True),
        ({"a": 1, "b": 2}, [1, 2], False),
        ({"a": 1, "b": 2}, {"x": 1}, False),
        ({"a": 1}, {"a": print}, False),
        ({"a", "b"}, ["z"], True),
        ({"a", "b"}, set(), True),
        ({"a", "b"}, [1, 2], False),
        (1.5, np.array([7]), True),
        (1.5, np.array(7), True),
        (1.5, [1, 2], False),
        ("a", print, False),
    ],
)
def test_form_does_not_depend_on_being_right(expected, value, has_form):
    expected, value = (decode_value(encode_value(x)) for x in (expected, value))
    assert has_structure_of(expected, True, value) == has_form
