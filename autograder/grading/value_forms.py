"""Decide whether a value has the form that a question asks for, whatever its content."""

import numbers
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from autograder.checks.codec import Opaque
from autograder.checks.comparison import unwrap_scalar

MAPPING = dict | pd.Series
COLLECTION = list | set | np.ndarray | pd.Series
KINDS: list[Any] = [numbers.Real | np.bool_, str, dict, pd.DataFrame, COLLECTION, Opaque]


def _get_kind(value: Any) -> Any:
    return next((kind for kind in KINDS if isinstance(value, kind)), None)


def _list_items(value: Any) -> list[Any]:
    return list(value.values() if isinstance(value, dict) else value)


def is_accepted_by(form: Callable[[Any], Any], value: Any) -> bool:
    """Return whether a `Number`, `Choice` or `Selection` accepts `value`."""
    try:
        form(value)
    except (ValueError, TypeError):
        return False
    return True


def has_structure_of(expected: Any, has_public_keys: bool, value: Any) -> bool:
    """Return whether `value` has the kind of `expected`, and items of the same kind.

    Lengths are ignored, and so are keys unless `has_public_keys`: they may be the answer.
    """
    expected, value = unwrap_scalar(expected), unwrap_scalar(value)
    if isinstance(expected, MAPPING):
        if not isinstance(value, MAPPING) or (
            has_public_keys and {*value.keys()} != {*expected.keys()}
        ):
            return False
    elif not isinstance(expected, COLLECTION):
        is_wrapped = isinstance(value, COLLECTION) and len(value) == 1
        return _get_kind(_list_items(value)[0] if is_wrapped else value) == _get_kind(expected)
    elif not isinstance(value, COLLECTION):
        return False
    kinds, expected_kinds = ({*map(_get_kind, _list_items(x))} for x in (value, expected))
    return not (kinds and expected_kinds) or not kinds.isdisjoint(expected_kinds)
