"""Rules that recognise a wrong value as a simple transformation of the expected one.

A hint states the relation, and never an expected value, so the rules also serve hidden cases.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from .comparison import NUMBER, SEQUENCE, describe_difference, describe_type, is_argument_key

MAX_SIZE = 10_000


@dataclass(frozen=True)
class Mismatch:
    actual: Any
    expected: Any
    rtol: float
    atol: float
    key: Any = None  # in the dict that a probe returns
    lengths: tuple[int, ...] = ()  # of the call's arguments

    def is_equal(self, actual: Any, expected: Any) -> bool:
        return describe_difference(actual, expected, self.rtol, self.atol) is None


def list_mismatches(whole: Mismatch) -> list[Mismatch]:
    """Split a mismatch of two dicts into its parts."""
    actual, expected = whole.actual, whole.expected
    if whole.is_equal(actual, expected) or is_argument_key(whole.key):
        return []
    if isinstance(actual, dict) and isinstance(expected, dict) and actual.keys() == expected.keys():
        return [
            mismatch
            for key in expected
            for mismatch in list_mismatches(
                Mismatch(actual[key], expected[key], whole.rtol, whole.atol, key, whole.lengths)
            )
        ]
    return [whole]


def _convert_to_numbers(value: Any) -> np.ndarray | None:
    if not isinstance(value, NUMBER | SEQUENCE) or isinstance(value, bool):
        return None
    try:
        array = np.array(value, dtype=float)
    except (TypeError, ValueError):
        return None
    return array if 0 < array.size <= MAX_SIZE else None


def _has_labels(value: Any) -> bool:
    return isinstance(value, pd.Series | pd.DataFrame)


# Rules for labels, containers and shapes


def _describe_label_order(actual: list[Any], expected: list[Any], noun: str) -> str:
    order = "are in another order"
    if actual == expected[::-1] and len(actual) > 2:
        order = "are in reverse order"
    elif actual == sorted(actual, key=str) and all(isinstance(key, NUMBER) for key in actual):
        is_text_order = actual != sorted(actual)
        order = "are sorted as text, where 10 comes before 2" if is_text_order else order
    return f"Your {noun}s are right, but they {order}. Which order does the question ask for?"


def find_wrong_labels(mismatch: Mismatch) -> str | None:
    actual, expected = mismatch.actual, mismatch.expected
    if not _has_labels(actual) or type(actual) is not type(expected):
        return None
    for axis in reversed(range(expected.ndim)):
        noun = "column" if axis else "row"
        labels, expected_labels = list(actual.axes[axis]), list(expected.axes[axis])
        if labels == expected_labels:
            continue
        if actual.axes[axis].is_unique and expected.axes[axis].is_unique:
            common = [label for label in expected_labels if label in actual.axes[axis]]
            parts = (table.loc(axis=axis)[common] for table in (actual, expected))
            if common and mismatch.is_equal(*parts):
                if len(common) == len(labels) == len(expected_labels):
                    return _describe_label_order(labels, expected_labels, noun)
                if len(common) == len(labels):
                    return f"Your {noun}s are right, but {_describe_gap(labels, expected_labels)}."
                if len(common) == len(expected_labels):
                    return (
                        f"You have every {noun} that is needed, and others that are not asked for."
                    )
        if not mismatch.is_equal(actual.to_numpy(), expected.to_numpy()):
            return None
        if labels == list(range(len(labels))):
            return f"Your values are right, but the {noun} labels are lost: yours count from 0."
        if list(map(str, labels)) == list(map(str, expected_labels)):
            return f'Your values are right, but your {noun} labels have another type: "2" is not 2.'
        if set(labels) == set(expected_labels):
            return f"Your values are in the right order, but your {noun} labels are not in theirs."
        return f"Your values are right, but your {noun}s are named otherwise than asked."
    return None


def _describe_gap(labels: list[Any], expected_labels: list[Any]) -> str:
    gaps = {"the first is": expected_labels[1:], "the last is": expected_labels[:-1]}
    subject = next((text for text, rest in gaps.items() if rest == labels), "at least one is")
    return f"{subject} missing"


def find_wrong_container(mismatch: Mismatch) -> str | None:
    actual, expected = mismatch.actual, mismatch.expected
    if describe_type(actual) != describe_type(expected):
        contents = (list(x.values()) if isinstance(x, dict) else x for x in (actual, expected))
        numbers, expected_numbers = map(_convert_to_numbers, contents)
        if numbers is not None and expected_numbers is not None:
            is_right = mismatch.is_equal(numbers.squeeze(), expected_numbers.squeeze())
            if is_right and (_has_labels(expected) or not _has_labels(actual)):
                types = f"{describe_type(expected)}, and you return {describe_type(actual)}"
                return f"Your values are right, but the question asks for {types}."
    if isinstance(actual, list) and len(actual) > 1 and expected is not None:
        has_arrays = any(isinstance(item, SEQUENCE) for item in actual)
        is_flat = getattr(_convert_to_numbers(expected), "ndim", 0) == 1 and not isinstance(
            actual[0], list
        )
        is_ragged = has_arrays and is_flat and _convert_to_numbers(actual) is None
        if is_ragged and any(mismatch.is_equal(item, expected) for item in actual):
            return "The right result is one item of the tuple that you return. Return only that."
    return None


def _list_reductions(array: np.ndarray, axis: int) -> Iterator[tuple[str, np.ndarray]]:
    """Yield `array` without each of its first and last slices on `axis`, and that slice's name."""
    noun = "value" if array.ndim == 1 else ("row", "column")[axis]
    for index, position in ((0, "first"), (-1, "last")):
        is_ones = noun == "column" and len(array) > 1 and (array.take(index, axis) == 1).all()
        name = "a column of ones" if is_ones else f"the {position} {noun}"
        yield name, np.delete(array, index, axis)


def find_wrong_shape(mismatch: Mismatch) -> str | None:
    actual, expected = map(_convert_to_numbers, (mismatch.actual, mismatch.expected))
    if actual is None or expected is None or actual.shape == expected.shape:
        return None
    if actual.ndim != expected.ndim:
        if not mismatch.is_equal(actual.ravel(), expected.ravel()):
            return None
        axes = "more axes" if actual.ndim > expected.ndim else "fewer axes"
        return (
            f"Your values are right, but your array has {axes} than is asked for. See its `shape`."
        )
    if mismatch.is_equal(actual.T, expected):
        return "Your result is transposed: its rows should be its columns."
    for axis in range(actual.ndim if actual.ndim <= 2 else 0):
        for name, rest in _list_reductions(expected, axis):
            if mismatch.is_equal(actual, rest):
                return f"Your result lacks {name}, and is otherwise right."
        for name, rest in _list_reductions(actual, axis):
            if mismatch.is_equal(rest, expected):
                return f"Your result would be right without {name}."
    return None


def find_wrong_order(mismatch: Mismatch) -> str | None:
    actual, expected = map(_convert_to_numbers, (mismatch.actual, mismatch.expected))
    if actual is None or expected is None or actual.shape != expected.shape or actual.ndim > 2:
        return None
    if mismatch.is_equal(actual, expected) or len(np.unique(expected)) < min(expected.size, 3):
        return None  # a few repeated values, as in indicators, match in another order by chance
    if mismatch.is_equal(actual.T, expected):
        return "Your result is transposed: its rows should be its columns."
    is_pair = isinstance(mismatch.expected, list) and len(expected) == 2
    for axis in range(actual.ndim):
        noun = "value" if actual.ndim == 1 or is_pair else ("row", "column")[axis]
        slices, expected_slices = (list(np.moveaxis(x, axis, 0)) for x in (actual, expected))
        if mismatch.is_equal(slices[::-1], expected_slices):
            return f"Your {noun}s are right, but in reverse order."
        ordered = (sorted(x, key=lambda s: s.round(5).tolist()) for x in (slices, expected_slices))
        if mismatch.is_equal(*ordered):
            return (
                f"Your {noun}s are right, but in another order. Does a step sort or regroup them?"
            )
        shifts = [(slices[1:], expected_slices[:-1]), (slices[:-1], expected_slices[1:])]
        for part, expected_part in shifts:
            if (
                len(part) > 1
                and len(np.unique(part)) > 2
                and mismatch.is_equal(part, expected_part)
            ):
                return f"Your {noun}s are shifted by one. Check where a range starts and ends."
    return None


def find_missing_values(mismatch: Mismatch) -> str | None:
    actual, expected = map(_convert_to_numbers, (mismatch.actual, mismatch.expected))
    if actual is None or expected is None or actual.shape != expected.shape:
        return None
    is_missing = np.isnan(actual) & ~np.isnan(expected)
    if 0 < is_missing.mean() < 1 and mismatch.is_equal(np.where(is_missing, 0, actual), expected):
        return "Your result has NaN where it should have 0, and is otherwise right."
    return None


STRUCTURE_RULES: list[Callable[[Mismatch], str | None]] = [
    find_wrong_labels,
    find_wrong_container,
    find_wrong_shape,
    find_wrong_order,
    find_missing_values,
]


def diagnose_structure(mismatch: Mismatch) -> str | None:
    return next(filter(None, (rule(mismatch) for rule in STRUCTURE_RULES)), None)


# Rules for numbers


def _list_relations(
    actual: np.ndarray, expected: np.ndarray, lengths: Sequence[int]
) -> Iterator[tuple[np.ndarray, int, str]]:
    """Yield what `actual` would be under each relation, the evidence needed, and its hint."""
    yield -expected, 1, "has the opposite sign. Check each subtraction, minus sign and `abs`"
    if actual.any():
        truncated = "has lost its fractional part. Is it rounded, or held in an array of integers?"
        yield np.trunc(expected), 2, truncated
        yield np.round(expected), 2, truncated
        for decimals in range(1, 7):
            yield np.round(expected, decimals), 2, "is rounded. Return it with all its digits"
    yield expected**2, 2, "is the square of the right one. Is a square root missing?"
    yield np.sqrt(expected), 2, "is the square root of the right one. Is there a root too many?"
    yield -(expected**2), 2, "is minus the square of the right one. Check its sign and its root"
    yield 1 / expected, 2, "is the reciprocal of the right one. Which way up is the fraction?"
    yield np.log(expected), 2, "is the logarithm of the right one. Is an `exp` missing?"
    yield np.exp(expected), 2, "is the exponential of the right one. Is a `log` missing?"
    for count in (count for count in lengths if count > 2):
        length = "the length of an argument"
        yield expected * count, 2, f"is too large by a factor of {length}. A sum, or a mean?"
        yield expected / count, 2, f"is too small by a factor of {length}. A sum, or a mean?"
        for power in (1, -1, 0.5, -0.5):
            hint = "is off by the factor that dividing by n or by n - 1 makes. Look at `ddof`"
            yield expected * (count / (count - 1)) ** power, 2, hint
    factor, offset = np.median(actual / expected), np.median(actual - expected)
    if factor and abs(abs(factor) - 1) > 0.01:
        yield (
            expected * factor,
            3,
            f"is {factor:.3g} times the right one. Look for a constant factor",
        )
    direction = "high" if offset > 0 else "low"
    yield expected + offset, 3, f"is too {direction} by {abs(offset):.3g}. Look for a constant term"


def _match_relations(mismatch: Mismatch) -> tuple[dict[str, int], set[float]]:
    """Return the hints that hold for every differing number, and the expected numbers there."""
    actual, expected = map(_convert_to_numbers, (mismatch.actual, mismatch.expected))
    if actual is None or expected is None or actual.shape != expected.shape:
        return {}, set()
    differs = ~np.isclose(actual, expected, mismatch.rtol, mismatch.atol, equal_nan=True)
    is_partial = bool((~differs & (expected != 0)).any())
    actual, expected = actual[differs], expected[differs]
    if not actual.size or not np.isfinite([actual, expected]).all():
        return {}, set()
    # Under a loose tolerance, a relation must still explain nearly all of the difference.
    tolerance = mismatch.atol + mismatch.rtol * abs(actual)
    tolerance = np.minimum(
        np.minimum(tolerance, 1e-3 * abs(actual) + 1e-8), abs(actual - expected) / 4
    )
    hints = {
        hint: evidence
        for candidate, evidence, hint in _list_relations(actual, expected, mismatch.lengths)
        # A constant that fits only some entries is an effect of the fault, not its cause.
        if (abs(candidate - actual) <= tolerance).all() and not (is_partial and evidence == 3)
    }
    return hints, set(expected.tolist())


def diagnose_numbers(mismatches: Sequence[Mismatch]) -> str | None:
    """Return a relation that holds in all `mismatches`, on enough numbers to exclude chance.

    A distinct expected number counts 1 as evidence, or 2 if it has too many digits to match by
    chance. A relation with a free constant needs 3, so that one number cannot suffice.
    """
    matches = [_match_relations(mismatch) for mismatch in mismatches]
    numbers = set().union(*(numbers for _, numbers in matches))
    evidence = sum(1 if float(f"{number:.2g}") == number else 2 for number in numbers)
    for hint, needed in matches[0][0].items():
        if evidence >= needed and all(hint in hints for hints, _ in matches):
            return f"Each number of yours that is wrong {hint}" + "." * (hint[-1] != "?")
    return None


def find_unmet_requirement(mismatch: Mismatch) -> str | None:
    """Turn a key such as "whether both axes have a label" into a sentence."""
    key = mismatch.key
    if isinstance(mismatch.expected, bool) and isinstance(key, str) and key.startswith("whether "):
        verdict = (
            "should be true, and is not" if mismatch.expected else "is true, and should not be"
        )
        return f"This {verdict}: {key.removeprefix('whether ')}."
    return None


def diagnose_values(failed: Sequence[Mismatch], is_first_shown: bool = True) -> str | None:
    """Return a hint that is true of the first `failed` case if that is shown, else of them all."""
    mismatches = [part for whole in failed for part in list_mismatches(whole)]
    if not mismatches:
        return None
    with np.errstate(all="ignore"):
        hints = [diagnose_structure(x) for x in (mismatches[:1] if is_first_shown else mismatches)]
        return (hints[0] if len(set(hints)) == 1 else None) or diagnose_numbers(mismatches)
