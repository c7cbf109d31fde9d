"""Format a value on one short line, for a student to read."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from .codec import Opaque
from .comparison import NUMBER

MAX_ITEMS = 10
MAX_LENGTH = 400


def format_value(value: Any, digits: int = 6) -> str:
    """Format `value`, with `digits` significant digits. Text is quoted, to tell "2" from 2."""
    text = _format_untruncated(value, digits)
    return text if len(text) <= MAX_LENGTH else text[:MAX_LENGTH] + " ..."


def _join_items(items: Iterable[Any], digits: int) -> str:
    items = list(items)
    ending = [f"... {len(items)} in all"] if len(items) > MAX_ITEMS else []
    return ", ".join([*(format_value(item, digits) for item in items[:MAX_ITEMS]), *ending])


def _format_untruncated(value: Any, digits: int) -> str:
    match value:
        case bool() | np.bool_() | None | int() | np.integer():
            return str(value)
        case str():
            return '"' + repr(str(value))[1:-1] + '"'
        case pd.Series() | pd.DataFrame():
            parts = [format_value(value.to_numpy(), digits)]
            if value.ndim == 2:
                parts.append(f"columns {_join_items(value.columns, digits)}")
            if list(value.index) != list(range(len(value))):
                parts.append(f"index {_join_items(value.index, digits)}")
            return f"{type(value).__name__}({'; '.join(parts)})"
        case np.ndarray() if value.ndim == 0:
            return format_value(value[()], digits)
        case np.ndarray() | list() | pd.Index():
            return f"[{_join_items(value, digits)}]"
        case tuple():
            return f"({_join_items(value, digits)})"
        case set() | frozenset():
            return f"{{{_join_items(sorted(value, key=repr), digits)}}}"
        case dict():
            pairs = (f"{format_value(key)}: {format_value(value[key], digits)}" for key in value)
            return f"{{{', '.join(pairs)}}}"
        case Opaque():
            return f"<{value.type_name}>"
    if isinstance(value, NUMBER):
        return f"{float(value) + 0.0:.{digits}g}".replace("nan", "NaN")
    if callable(value) and hasattr(value, "__name__"):
        return value.__name__
    return " ".join(re.sub(r" at 0x\w+|^numpy\.\w+", "", str(value)).split())
