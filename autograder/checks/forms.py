"""The forms that a typed answer can take: a number, a choice and a selection.

A form is called on an answer and returns it normalised, so it serves as a `view`. It raises
`ValueError` with a sentence for the student if the answer has another form.
"""

import math
import numbers
import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any


def _unwrap_single_item(value: Any) -> Any:
    """Return the only item of a container of one, as `series[mask].values` gives."""
    while isinstance(value, Iterable) and not isinstance(value, str | bytes | dict):
        items = _list_items(value)
        if len(items) != 1 or items[0] is value:
            break
        value = items[0]
    return value


def _list_items(value: Any) -> list[Any]:
    return list(
        value.to_numpy().flat if hasattr(value, "to_numpy") else getattr(value, "flat", value)
    )


def _normalize_option(option: Any) -> str:
    if isinstance(option, numbers.Real) and math.isfinite(option) and option == math.floor(option):
        option = math.floor(option)
    return re.sub(r"[\s_]+|(?<=\w)-", " ", str(option)).strip().casefold()


@dataclass(frozen=True)
class Number:
    """A finite number, also when it is typed in quotes."""

    def __call__(self, value: Any) -> float:
        value = _unwrap_single_item(value)
        try:
            is_number = isinstance(value, numbers.Real | Decimal | str) and type(value) is not bool
            number = float(value) if is_number else math.nan
        except (ValueError, OverflowError):
            number = math.nan
        if not math.isfinite(number):
            raise ValueError("Give one number, such as 12 or -0.35, without a unit.")
        return number


@dataclass(frozen=True, init=False, repr=False)
class _Options:
    options: tuple[Any, ...]

    def __init__(self, *options: Any) -> None:
        object.__setattr__(self, "options", options)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.options))})"

    def _find_option(self, value: Any, instruction: str) -> Any:
        for option in self.options:
            if _normalize_option(option) == _normalize_option(value):
                return option
        raise ValueError(f"{instruction}: {', '.join(map(repr, self.options))}.")


class Choice(_Options):
    """One of `options`, in any letter case."""

    def __call__(self, value: Any) -> Any:
        return self._find_option(_unwrap_single_item(value), "Give one of")


class Selection(_Options):
    """Any number of `options`, in a set, list or tuple, or in one text with commas."""

    def __call__(self, value: Any) -> frozenset[Any]:
        is_container = isinstance(value, Iterable) and not isinstance(value, str)
        items = _list_items(value) if is_container else [value]
        parts = [part for item in items for part in self._split_item(item)]
        return frozenset(self._find_option(part, "Give a set of any of") for part in parts)

    def _split_item(self, item: Any) -> list[Any]:
        is_list = isinstance(item, str) and not any("," in str(option) for option in self.options)
        return [part for part in item.split(",") if part.strip()] if is_list else [item]


Form = Number | Choice | Selection
