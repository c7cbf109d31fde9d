"""Describe how a submission's value differs from the reference's, without revealing the latter.

The order is fixed: defined, type, labels, shape, missing values, then every value.
"""

import numbers
from collections import Counter
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from .codec import make_hashable
from .probe import Probe

NUMBER = numbers.Real | np.bool_
SEQUENCE = list | tuple | np.ndarray | pd.Series | pd.DataFrame | pd.Index
TYPE_NAMES: list[tuple[Any, str]] = [
    (type(None), "None"),
    (NUMBER, "a number"),
    (str, "text"),
    (pd.DataFrame, "a DataFrame"),
    (pd.Series, "a Series"),
    (dict, "a dict"),
    (set | frozenset, "a set"),
    (SEQUENCE, "a list or array"),
]
# A submission chooses the names of its classes, so a description never includes one.
OTHER_TYPE = "an object that is not plain data"
ARGUMENT_SUFFIXES = (" after the call", " after the calls")
PART_PREFIX = " (checked: "
DIFFERS = "is not the expected one"


def describe_mismatch(probe: Probe, actual: Any, expected: Any) -> str | None:
    """Return why `actual` fails the case, or None. Raises if the view fails on `expected`."""
    if probe.view:
        expected = probe.view(expected)
        try:
            actual = probe.view(actual)
        except Exception:
            return f"your result is {describe_type(actual)}, which is not the form asked for."
    reason = describe_difference(actual, expected, probe.rtol, probe.atol)
    if reason and probe.view:  # the type and shape of a view would mean nothing to the student
        reason = DIFFERS + "".join(reason.partition(PART_PREFIX)[1:])
    return reason and make_sentence(reason)


def make_sentence(reason: str) -> str:
    return f"{reason}." if reason.startswith("the call ") else f"your result {reason}."


def is_argument_key(key: Any) -> bool:
    """Return whether a probe's dict holds an argument under `key`, as in "x after the call"."""
    return isinstance(key, str) and key.endswith(ARGUMENT_SUFFIXES)


def describe_type(value: Any) -> str:
    return next((name for types, name in TYPE_NAMES if isinstance(value, types)), OTHER_TYPE)


def describe_difference(actual: Any, expected: Any, rtol: float, atol: float) -> str | None:
    """Return the end of a sentence about `actual`, or None when it is the same as `expected`."""
    actual, expected = unwrap_scalar(actual), unwrap_scalar(expected)
    if expected is None:
        return None if actual is None else DIFFERS
    if actual is None:
        return "is None, as when a function ends without a `return`"
    if isinstance(expected, NUMBER) and isinstance(actual, SEQUENCE):
        array = convert_to_array(actual)
        actual = array.item() if array.size == 1 else actual
    elif isinstance(expected, set | frozenset) and isinstance(actual, list | tuple | np.ndarray):
        with suppress(TypeError):  # an unhashable member
            actual = set(map(make_hashable, actual))
    elif isinstance(expected, pd.Series) and isinstance(actual, dict):
        values = np.fromiter(actual.values(), dtype=object)
        actual = pd.Series(values, pd.Index(list(actual), dtype=object, tupleize_cols=False))
    elif describe_type(expected) == "a list or array" and isinstance(
        actual, pd.Series | pd.DataFrame
    ):
        actual = actual.to_numpy()
    if describe_type(actual) != describe_type(expected):
        return f"is {describe_type(actual)} where {describe_type(expected)} is needed"
    if isinstance(expected, dict):
        return _compare_dicts(actual, expected, rtol, atol)
    if isinstance(expected, pd.Series | pd.DataFrame):
        for axis in reversed(range(expected.ndim)):
            noun = "column" if axis else "row"
            if reason := _compare_labels(list(actual.axes[axis]), list(expected.axes[axis]), noun):
                return reason
    if isinstance(expected, NUMBER | SEQUENCE):
        return _compare_arrays(convert_to_array(actual), convert_to_array(expected), rtol, atol)
    return None if actual == expected else DIFFERS


def unwrap_scalar(value: Any) -> Any:
    return value.item() if isinstance(value, np.ndarray) and value.ndim == 0 else value


def convert_to_array(value: Any) -> np.ndarray:
    """Return floats where all values are numbers, and otherwise an array of objects."""
    if isinstance(value, list | tuple) and not all(isinstance(item, NUMBER) for item in value):
        return np.fromiter(value, dtype=object)
    array = np.asarray(value)
    if array.dtype.kind in "biuf" or all(isinstance(item, NUMBER) for item in array.flat):
        return array.astype(float)
    return array.astype(object)


def _compare_labels(actual: list[Any], expected: list[Any], noun: str) -> str | None:
    if len(actual) != len(expected):
        return f"has {len(actual)} {noun}{'s' * (len(actual) != 1)} where it needs {len(expected)}"
    # NaN is a label like any other, though it is not equal to itself.
    actual, expected = (
        [key if key == key else None for key in keys] for keys in (actual, expected)
    )
    if actual == expected:
        return None
    if Counter(actual) == Counter(expected):
        return f"has the right {noun} labels in another order"
    return f"has other {noun} labels than the question asks for"


def _compare_dicts(
    actual: dict[Any, Any], expected: dict[Any, Any], rtol: float, atol: float
) -> str | None:
    if actual.keys() != expected.keys():
        return "has other keys than the question asks for"
    reasons = {key: describe_difference(actual[key], expected[key], rtol, atol) for key in expected}
    argument_keys = list(filter(is_argument_key, expected))
    for key, reason in reasons.items():
        if reason and key in argument_keys:
            name = key.rpartition(" after")[0]
            return f"the call modified {f'`{name}`' if name.isidentifier() else name}"
        if reason:
            if key != "the result" and PART_PREFIX not in reason:
                reason += f"{PART_PREFIX}{key if ' ' in str(key) else f'the entry `{key}`'})"
            if argument_keys and not any(reasons[key] for key in argument_keys):
                reason += ", though the arguments were left unchanged"
            return reason
    return None


def _compare_arrays(
    actual: np.ndarray, expected: np.ndarray, rtol: float, atol: float
) -> str | None:
    if object in (actual.dtype, expected.dtype) and actual.ndim and expected.ndim:
        if len(actual) != len(expected):
            return _compare_labels(list(actual), list(expected), "item")
        reasons = map(partial(describe_difference, rtol=rtol, atol=atol), actual, expected)
        reason = next(filter(None, reasons), None)
        is_nested = not reason or reason.startswith(("holds ", "the call "))
        return reason if is_nested else f"holds an item that {reason}"
    if actual.shape != expected.shape:
        return f"has shape {actual.shape} where it needs {expected.shape}"
    if (np.isnan(actual) & ~np.isnan(expected)).any():
        return "has missing values (NaN)"
    with np.errstate(all="ignore"):
        wrong_count = (~np.isclose(actual, expected, rtol, atol, equal_nan=True)).sum()
    if wrong_count and expected.size > 1:
        return f"has the right shape, and is wrong in {wrong_count} of its {expected.size} values"
    return DIFFERS if wrong_count else None


def round_for_grouping(value: Any) -> Any:
    """Return `value` as nested lists without float noise, to group equal wrong answers."""
    value = unwrap_scalar(value)
    if isinstance(value, NUMBER):
        return f"{round(float(value), 8) + 0.0:.5g}"
    if isinstance(value, pd.Series | pd.DataFrame):
        return round_for_grouping([*value.axes, value.to_numpy()])
    if isinstance(value, dict):
        return round_for_grouping(list(value.items()))
    if isinstance(value, set):
        return sorted(map(repr, value))
    return list(map(round_for_grouping, value)) if isinstance(value, SEQUENCE) else repr(value)
