"""Plots as data, for a variant's `explain_variant`. Feedback draws them as SVG."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Layer:
    label: str  # empty for no legend entry
    x: Iterable[float]
    y: Iterable[float]


class Points(Layer):
    """A marker at each (x, y)."""


class Line(Layer):
    """A line through each (x, y), in the order given."""


@dataclass(frozen=True)
class Plot:
    title: str
    x_label: str
    y_label: str
    layers: Sequence[Layer]
