import numpy as np

from autograder import hidden, public
from autograder.checks.plots import call_plot_function, inspect_axes

OK_FORMAT = False
name = "q8"


def make_arguments():
    """Return fitted values, two of them equal, and observed values with another mean."""
    fitted = np.array([114.0, 109.5, 121.0, 117.5, 111.0, 125.0, 114.0])
    return fitted, np.array([116, 108, 155.5, 114, 111.75, 101, 107])


@public
def example_statement(plot_residuals):
    """The question's example"""
    fitted, y = np.array([1, 3, 5]), np.array([2, 1, 6])
    axes, is_new_figure = call_plot_function(plot_residuals, fitted, y)
    plot = inspect_axes(axes)
    return {
        "the list of visible markers": plot.get_marker_points(),
        "whether there is a line at zero": plot.has_horizontal_line(0, (min(fitted), max(fitted))),
        "whether the x axis has a label": bool(plot.x_label),
        "whether the y axis has a label": bool(plot.y_label),
        "whether the figure is new": is_new_figure,
    }


@public
def example_large_values(plot_residuals):
    """Large values, equal fitted values, and residuals whose mean is not zero"""
    fitted, y = np.array([230.0, 210, 250, 230]), np.array([272.5, 204, 219, 241])
    axes, is_new_figure = call_plot_function(plot_residuals, fitted, y)
    plot = inspect_axes(axes)
    return {
        "the list of visible markers": plot.get_marker_points(),
        "whether there is a line at zero": plot.has_horizontal_line(0, (min(fitted), max(fitted))),
        "whether the x axis has a label": bool(plot.x_label),
        "whether the y axis has a label": bool(plot.y_label),
        "whether the figure is new": is_new_figure,
    }


@hidden(points=1)
def positions(plot_residuals):
    """One visible marker for each row, on a new figure"""
    fitted, y = make_arguments()
    axes, is_new_figure = call_plot_function(plot_residuals, fitted, y)
    return {
        "the list of visible markers": inspect_axes(axes).get_marker_points(),
        "whether the figure is new": is_new_figure,
        "fitted after the call": fitted,
        "y after the call": y,
    }


@hidden(points=0.5)
def zero_line(plot_residuals):
    """A horizontal line at zero, across the markers"""
    plot = inspect_axes(call_plot_function(plot_residuals, *make_arguments())[0])
    x_values = [x for x, _ in plot.get_marker_points()]
    x_range = min(x_values, default=0), max(x_values, default=0)
    return {
        "the number of visible markers": len(x_values),
        "whether there is a line at zero": plot.has_horizontal_line(0, x_range),
    }


@hidden(points=0.5)
def labels(plot_residuals):
    """A label on each axis"""
    plot = inspect_axes(call_plot_function(plot_residuals, *make_arguments())[0])
    return {
        "the number of visible markers": len(plot.get_marker_points()),
        "whether the x axis has a label": bool(plot.x_label),
        "whether the y axis has a label": bool(plot.y_label),
    }
