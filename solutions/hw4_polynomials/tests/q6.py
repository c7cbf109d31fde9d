import re

import numpy as np
import pandas as pd

from autograder import hidden, public
from autograder.checks.plots import call_plot_function, inspect_axes

OK_FORMAT = False
name = "q6"

DEGREES = [2, 3, 5, 6, 12]
TRAINING = [310.0, 220.0, 155.0, 140.0, 90.0]
VALIDATION = [350.0, 275.0, 190.0, 240.0, 480.0]


def get_traces(plot):
    return [(trace.label, trace.points) for trace in plot.lines + plot.markers]


def count_line_styles(axes):
    """Return the number of distinct styles among lines, plus one for each collection."""
    styles = {
        (str(x.get_color()), x.get_linestyle(), str(x.get_marker()), x.get_lw(), x.get_alpha())
        for x in axes.lines
    }
    return len(styles) + len(axes.collections)


def select_full_curves(traces, point_count):
    """Keep each curve once, and leave out extras such as a marker at the best degree."""
    curves = {tuple(map(tuple, np.round(points, 6))) for _, points in traces}
    sloping = [curve for curve in curves if len({height for _, height in curve}) > 1]
    return sorted(curve for curve in sloping if len(curve) == point_count)


def is_mislabelled(label, points, training, validation):
    """Return whether `label` plainly names the other curve. Any other wording is accepted."""
    says_training = bool(re.search(r"train", label, re.IGNORECASE))
    says_validation = bool(re.search(r"\bval|test|held", label, re.IGNORECASE))
    if says_training == says_validation:
        return False
    heights = [round(height, 6) for _, height in points]
    return heights == (validation if says_training else training)


def summarize_annotations(result, training, validation):
    is_swapped = any(is_mislabelled(*trace, training, validation) for trace in result["traces"])
    return {
        "whether the x axis has a label": bool(result["x label"]),
        "whether the y axis has a label": bool(result["y label"]),
        "whether a legend names both curves": len(set(result["legend"])) >= 2,
        "whether the curves look different": result["style count"] >= 2,
        "whether the names are swapped": is_swapped,
        "whether the plot is on a new figure": result["is new figure"],
    }


def inspect_plot(plot_error_curves, training, validation):
    """Return what the answer's plot of these two Series shows."""
    axes, is_new_figure = call_plot_function(plot_error_curves, training, validation)
    plot = inspect_axes(axes)
    return {
        "x label": plot.x_label,
        "y label": plot.y_label,
        "legend": plot.legend_labels,
        "traces": get_traces(plot),
        "style count": count_line_styles(axes),
        "is new figure": is_new_figure,
    }


def inspect_hidden_plot(plot_error_curves):
    training, validation = pd.Series(TRAINING, DEGREES), pd.Series(VALIDATION, DEGREES)
    return inspect_plot(plot_error_curves, training, validation)


def check_plot(plot_error_curves, training, validation):
    """Return whether the answer's plot of these two Series meets each requirement."""
    result = inspect_plot(plot_error_curves, training.copy(), validation.copy())
    curves = select_full_curves(result["traces"], len(training))
    return {
        "whether a curve shows each training error at its degree": (*training.items(),) in curves,
        "whether a curve shows each validation error at its degree": (*validation.items(),)
        in curves,
        **summarize_annotations(result, list(training), list(validation)),
    }


@public
def example_statement(plot_error_curves):
    """The example in the question"""
    training = pd.Series({1: 9.0, 2: 5.0, 4: 4.0})
    validation = pd.Series({1: 11.0, 2: 7.0, 4: 8.0})
    return check_plot(plot_error_curves, training, validation)


@public
def example_wide_ranges(plot_error_curves):
    """Higher degrees, and errors from 0.5 to 900"""
    training = pd.Series({3: 700.0, 4: 80.0, 8: 20.0, 15: 0.5})
    validation = pd.Series({3: 750.0, 4: 120.0, 8: 300.0, 15: 900.0})
    return check_plot(plot_error_curves, training, validation)


@hidden(points=1, view=lambda traces: select_full_curves(traces, len(DEGREES)))
def probe_curves(plot_error_curves):
    """Both curves, fully visible, against degrees with gaps"""
    return inspect_hidden_plot(plot_error_curves)["traces"]


@hidden(points=1, view=lambda result: summarize_annotations(result, TRAINING, VALIDATION))
def probe_annotations(plot_error_curves):
    """A new figure with a legend and axis labels"""
    return inspect_hidden_plot(plot_error_curves)
