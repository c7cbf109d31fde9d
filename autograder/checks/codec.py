"""Convert the value of a probe to and from JSON, to pass it out of the sandbox.

`decode_value` takes untrusted input: it builds only numbers, text, containers and tables, within
fixed limits, and raises `ValueError` on anything else.
"""

import datetime
import math
import numbers
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, KeysView, Mapping, ValuesView
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np
import pandas as pd

MAX_VALUES = 200_000
MAX_DEPTH = 20
LIMIT_MESSAGE = f"the result exceeds {MAX_VALUES:,} values or {MAX_DEPTH} levels"
TABLE_COST = 100  # building a table takes about as long as this many values
DTYPES = {"b": "|b1", "i": "<i8", "u": "<f8", "f": "<f8"}


@dataclass(frozen=True, eq=False)
class Opaque:
    """An object that is not plain data. It equals nothing."""

    type_name: str


class _Converter:
    remaining_count = MAX_VALUES
    convert_value: Callable[[Any, int], Any]

    def count_values(self, count: int, depth: int = 0) -> None:
        self.remaining_count -= count
        if self.remaining_count < 0 or depth > MAX_DEPTH:
            raise ValueError(LIMIT_MESSAGE)

    def convert_items(self, items: Iterable[Any], depth: int) -> list[Any]:
        return [self.convert_value(item, depth + 1) for item in items]


class _Encoder(_Converter):
    def convert_value(self, value: Any, depth: int) -> Any:
        self.count_values(1, depth)
        if value is None or type(value) in (bool, float, str, np.bool_):
            return bool(value) if isinstance(value, np.bool_) else value
        if isinstance(value, pd.DataFrame | pd.Series):
            self.count_values(TABLE_COST)
            return ["table", *(self.convert_array(part, depth) for part in (value, *value.axes))]
        if isinstance(value, np.ndarray | pd.Index | pd.api.extensions.ExtensionArray):
            return self.convert_array(value, depth)
        if value is pd.NA or value is pd.NaT:
            return math.nan
        if isinstance(value, np.datetime64 | datetime.datetime):
            return str(pd.Timestamp(value))
        if isinstance(value, np.timedelta64 | datetime.timedelta):
            return str(pd.Timedelta(value))
        if isinstance(value, str | datetime.date | pd.Interval | pd.Period):
            return str(value)
        if isinstance(value, int | np.integer) and abs(int(value)) < 2**63:
            return int(value)
        if isinstance(value, numbers.Complex | Decimal) and not value.imag:
            return float(value.real)
        if type(value).__module__.startswith("scipy.sparse"):
            return self.convert_array(value.toarray(), depth)
        if isinstance(value, Mapping):
            return ["dict", *(self.convert_items(part, depth) for part in (value, value.values()))]
        if isinstance(value, list | tuple | range | KeysView | ValuesView):
            return ["list", self.convert_items(value, depth)]
        if isinstance(value, set | frozenset):
            return ["set", sorted(self.convert_items(value, depth), key=repr)]
        return ["opaque", type(value).__name__]

    def convert_array(self, value: Any, depth: int) -> list[Any]:
        array = value.to_numpy() if hasattr(value, "to_numpy") else np.asarray(value)
        if array.dtype.kind == "c" and not array.imag.any():
            array = array.real
        dtype = DTYPES.get(array.dtype.kind)
        if dtype is None:
            return ["objects", list(array.shape), self.convert_items(array.flat, depth)]
        self.count_values(array.size)
        return [dtype, list(array.shape), b64encode(array.astype(dtype).tobytes()).decode()]


class _Decoder(_Converter):
    def convert_value(self, data: Any, depth: int) -> Any:
        self.count_values(1, depth)
        match data:
            case None | bool() | float() | str():
                return data
            case int() if abs(data) < 2**63:
                return data
            case ["list", list(items)]:
                return self.convert_items(items, depth)
            case ["set", list(items)]:
                return set(map(make_hashable, self.convert_items(items, depth)))
            case ["dict", list(keys), list(items)]:
                labels = map(make_hashable, self.convert_items(keys, depth))
                return dict(zip(labels, self.convert_items(items, depth), strict=True))
            case ["table", values, *axes] if len(axes) in (1, 2):
                self.count_values(TABLE_COST)
                labels_by_axis = [self.convert_labels(axis, depth) for axis in axes]
                table = pd.Series if len(axes) == 1 else pd.DataFrame
                return table(self.convert_array(values, depth), *labels_by_axis).infer_objects()
            case ["opaque", str(kind)]:
                return Opaque(kind[:40] if kind.isidentifier() else "object")
        return self.convert_array(data, depth)

    def convert_labels(self, data: Any, depth: int) -> pd.Index:
        array = self.convert_array(data, depth)
        if array.ndim != 1:
            raise ValueError("labels must be a one-dimensional array")
        labels = [make_hashable(label) for label in array] if array.dtype == object else array
        return pd.Index(labels, tupleize_cols=False)

    def convert_array(self, data: Any, depth: int) -> np.ndarray:
        match data:
            case ["objects", list(shape), list(items)]:
                array = np.fromiter(self.convert_items(items, depth), dtype=object)
            case [str(dtype), list(shape), str(text)] if dtype in DTYPES.values():
                array = np.frombuffer(b64decode(text), dtype).copy()
                self.count_values(array.size)
            case _:
                raise ValueError("invalid encoded value")
        # An empty array could otherwise claim a huge shape at no cost.
        if len(shape) > 8 or min(shape, default=0) < 0 or math.prod(n or 1 for n in shape) > 1e6:
            raise ValueError("invalid array shape")
        return array.reshape(shape)


def make_hashable(value: Any) -> Any:
    if isinstance(value, set):
        return frozenset(value)
    if isinstance(value, dict | np.ndarray | pd.Series | pd.DataFrame):
        return Opaque(type(value).__name__)
    return tuple(map(make_hashable, value)) if isinstance(value, list) else value


def encode_value(value: Any) -> Any:
    return _Encoder().convert_value(value, 0)


def decode_value(data: Any) -> Any:
    try:
        return _Decoder().convert_value(data, 0)
    except (TypeError, OverflowError) as error:
        raise ValueError("invalid encoded value") from error
