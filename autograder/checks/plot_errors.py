"""The error for a result that is not a plot. The grader reads it without importing matplotlib."""

from enum import StrEnum


class NotAPlotError(TypeError):
    """The value is not the required matplotlib object. The message never quotes the value."""


class ResultKind(StrEnum):
    NONE = "None, as when a function has no `return` or returns `plt.show()`"
    FIGURE = "the whole Figure"
    AXES = "an Axes, whose Figure is its attribute `figure`"
    ARTIST = "one element of the plot"
    SEQUENCE = "a list, tuple or array"
    PLOTLY = "a plotly figure"
    SEABORN = "a seaborn grid"
    OTHER = "of another type"


def describe_wrong_kind(expected_type: str, actual: ResultKind) -> str:
    return f"The result must be a matplotlib {expected_type}, but it is {actual}."
