"""Seeded properties of the value codec, comparison, and parsing of replies."""

import json

import numpy as np
import pandas as pd
import pytest
import scipy.sparse
from fuzz import CASE_PREFIX, collect_run
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from autograder.checks.codec import decode_value, encode_value
from autograder.checks.comparison import describe_difference

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
numbers = st.floats(-1e6, 1e6) | st.integers(-(10**6), 10**6)
matrices = arrays.arrays(float, arrays.array_shapes(min_dims=2, max_dims=2), elements=numbers)
labels = st.text(max_size=3) | st.integers(-9, 9)
tables = st.dictionaries(labels, numbers | st.text(max_size=2), min_size=1).map(pd.Series)
values = st.recursive(
    st.none()
    | st.booleans()
    | st.floats()
    | st.text()
    | matrices
    | matrices.map(pd.DataFrame)
    | tables
    | st.sets(labels),
    lambda inner: st.lists(inner) | st.dictionaries(labels, inner),
    max_leaves=8,
)
words = ["list", "set", "dict", "table", "opaque", "objects", "<f8", "<i8", "|b1", "AAAAAAAAAAA="]
words += ["step", "case q1 0", "value", "raised", "check", "q1", "f", "missing", "answer", "fault"]
forgeries = st.recursive(
    st.none() | st.floats() | st.integers() | st.integers(0, 2) | st.sampled_from(words),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=1), inner),
)


def round_trip(value):
    return decode_value(json.loads(json.dumps(encode_value(value))))


def is_equal(actual, expected):
    return (
        describe_difference(round_trip(actual), round_trip(expected), rtol=1e-6, atol=1e-8) is None
    )


@seeded
@given(values)
def test_a_value_survives_a_round_trip(value):
    assert describe_difference(round_trip(value), value, 0, 0) is None
    assert describe_difference(value, round_trip(value), 0, 0) is None


@seeded
@given(values, values)
def test_any_two_values_can_be_compared(actual, expected):
    assert isinstance(
        describe_difference(round_trip(actual), round_trip(expected), 1e-6, 1e-8), str | None
    )


@seeded
@given(matrices)
def test_the_container_does_not_matter(matrix):
    for form in (np.ndarray.tolist, pd.DataFrame, scipy.sparse.csr_array, list, np.asfortranarray):
        assert is_equal(form(matrix), matrix)
        assert is_equal(form(matrix), tuple(matrix))
    assert is_equal(pd.Series(matrix[0]), matrix[0].tolist())


@seeded
@given(matrices, st.integers(0))
def test_one_wrong_number_is_noticed_and_float_noise_is_not(matrix, position):
    assert is_equal(matrix * (1 + 1e-9), matrix)
    for error in (3.0, np.nan, np.inf):
        wrong = matrix.copy()
        wrong.flat[position % matrix.size] += error
        assert not is_equal(wrong, matrix)


@seeded
@given(values)
def test_an_object_equal_to_everything_equals_nothing(value):
    anything = type("Anything", (), {"__eq__": lambda self, other: True})()
    assert not is_equal(anything, value)
    assert not is_equal([anything], [value])


@pytest.mark.parametrize(
    ("actual", "expected", "reason"),
    [
        (np.True_, True, None),
        (2, 2.0, None),
        (np.array([2.0]), 2, None),
        (pd.Series([1, None], dtype="Int64"), pd.Series([1.0, np.nan]), None),
        (pd.Series([1], pd.CategoricalIndex(["a"])), pd.Series([1.0], ["a"]), None),
        (pd.Series(pd.to_datetime(["2020-01-01"]).as_unit("s")), [pd.Timestamp("2020")], None),
        (["b", "a"], {"a", "b"}, None),
        (None, 1, "is None"),
        ("2", 2, "is text where a number"),
        ([1, 2], pd.Series([1, 2]), "where a Series is needed"),
        (pd.Series([1, 2], [1, 0]), pd.Series([1, 2]), "another order"),
        (pd.Series([1], ["0"]), pd.Series([1]), "other row labels"),
        (np.ones((2, 1)), np.ones(2), "has shape (2, 1)"),
        ([np.nan], [1], "missing values"),
        ({"a": 1, "b": 3}, {"a": 1, "b": 2}, "(checked: the entry `b`)"),
        ({"a": 1, "b": 2.0}, pd.Series({"a": 1, "b": 2}), None),
        ({"a": 1, "b": 3}, pd.Series({"a": 1, "b": 2}), "wrong in 1 of its 2 values"),
        ({"a": 1, "c": 2}, pd.Series({"a": 1, "b": 2}), "other row labels"),
        ({"b": 2, "a": 1}, pd.Series({"a": 1, "b": 2}), "another order"),
        ({"a": [1], "b": [2, 3]}, pd.Series({"a": 1, "b": 2}), "where a number is needed"),
    ],
)
def test_the_first_difference_is_named(actual, expected, reason):
    found = describe_difference(round_trip(actual), round_trip(expected), 1e-6, 1e-8)
    assert found is None if reason is None else reason in found


@seeded
@given(st.lists(forgeries))
def test_no_reply_crashes_the_grader(messages):
    lines = [*messages, *CASE_PREFIX, ["ProbeReturned", [messages]]]
    for start in (0, len(messages)):
        run = collect_run(b"".join(json.dumps(line).encode() + b"\n" for line in lines[start:]))
    assert ("q1", 0) in run.results


def test_values_over_the_limits_are_refused():
    nested = []
    nested.append(nested)
    for value in (nested, range(10**12), np.zeros(10**6)):
        with pytest.raises(ValueError, match="200,000"):
            encode_value(value)
    with pytest.raises(ValueError, match="shape"):
        decode_value(["<f8", [0, 10**15], ""])
