import numpy as np

from autograder import hidden, public
from autograder.checks.plots import call_plot_function, inspect_figure

OK_FORMAT = False
name = "q1"


def get_panel_values(y):
    return {"first panel": y, "second panel": np.log(y)}


def make_target():
    """Return values with ties and mostly negative logs. For 300, `bins="auto"` is at least 10."""
    return np.random.default_rng(1).lognormal(-0.3, 0.45, 300).round(2)


def is_histogram_of(bars, values):
    """Return whether the bars' shares of the area are those of `values`, whatever the bins are."""
    left, right, height = bars.T
    areas = (right - left) * height
    shares = np.cumsum(areas) / areas.sum()
    # Where bars have gaps, a bin ends anywhere between its bar and the next one.
    lowest = np.mean(values[:, np.newaxis] < right - 1e-9, axis=0)
    highest = np.mean(values[:, np.newaxis] < np.append(left[1:], np.inf) + 1e-9, axis=0)
    return bool(np.all((lowest - 1e-3 < shares) & (shares < highest + 1e-3)))


def summarize_histograms(result, y):
    summary = {}
    for panel, (panel_name, values) in zip(result, get_panel_values(y).items(), strict=True):
        bars = np.reshape(panel["bars"], (-1, 3))
        area = (bars[:, 1] - bars[:, 0]) @ bars[:, 2]
        summary |= {
            f"whether the {panel_name} has 10 bins or more": len(bars) >= 10,
            # Bars that are drawn with gaps between them cover a little less than 1.
            f"whether the bars of the {panel_name} have area 1": bool(0.7 < area < 1.05),
            f"whether the {panel_name} shows its values": bool(area)
            and is_histogram_of(bars, values),
            f"whether the {panel_name} has both labels": all(panel["labels"]),
        }
    return summary | {"whether the logs are on a linear axis": result[1]["x scale"] == "linear"}


def fit_normal_curve(points):
    """Return the misfit, centre, width and height of a normal curve, whose log is a parabola."""
    x, height = points[points[:, 1] > 1e-12].T
    if len(np.unique(x)) < 4:
        return np.inf, 0, 0, 0
    (a, b, c), (misfit,), *_ = np.polyfit(x, np.log(height), 2, full=True)
    if a > -1e-9:
        return np.inf, 0, 0, 0
    return misfit, -b / (2 * a), (-2 * a) ** -0.5, np.exp(c - b**2 / (4 * a))


def summarize_curves(result, y):
    summary = {
        "whether the figure is new": result["is new figure"],
        "whether y is unchanged": np.array_equal(result["y"], y),
    }
    for lines, (panel_name, values) in zip(
        result["lines"], get_panel_values(y).items(), strict=True
    ):
        # Other lines, such as a kernel density estimate or a mark at the mean, are allowed.
        curves = [np.reshape(points, (-1, 2)) for points in lines]
        curve = min(curves, key=fit_normal_curve, default=np.empty((0, 2)))
        _, centre, width, height = fit_normal_curve(curve)
        x, steps = curve[:, 0], np.diff(curve[:, 0])
        low, high = values.mean() - values.std(), values.mean() + values.std()
        summary |= {
            f"the centre of the curve in the {panel_name}": centre,
            f"the width of the curve in the {panel_name}": width,
            f"the height of the curve in the {panel_name}": height,
            f"whether the curve spans the {panel_name}": any(x < low) and any(x > high),
            f"whether the curve in the {panel_name} is in order": all(steps >= 0)
            or all(steps <= 0),
        }
    return summary


def read_histograms(figure):
    plots = inspect_figure(figure)
    return [
        {
            "bars": plot.bars,
            # Both panels show a density, so the label on the left serves both.
            "labels": [plot.x_label, plot.y_label or plots[0].y_label],
            "x scale": plot.x_scale,
        }
        for plot in plots
    ]


def read_lines(figure):
    return [[line.points for line in plot.lines] for plot in inspect_figure(figure)]


def summarize_figure(result):
    y = np.asarray(result["y"])
    summary = summarize_histograms(result["histograms"], y) | summarize_curves(result, y)
    # An example compares the arguments before and after the call by itself.
    del summary["whether y is unchanged"]
    return summary


@public(view=summarize_figure, rtol=0.02)
def example_small_values(plot_marginals):
    """Values with ties, many of them below 1"""
    y = np.random.default_rng(0).lognormal(-0.2, 0.5, 300).round(2)
    figure, is_new_figure = call_plot_function(plot_marginals, y)
    return {
        "histograms": read_histograms(figure),
        "lines": read_lines(figure),
        "is new figure": is_new_figure,
        "y": y,
    }


@public(view=summarize_figure, rtol=0.02)
def example_large_values(plot_marginals):
    """Values near 5"""
    y = np.random.default_rng(2).lognormal(1.6, 0.4, 300)
    figure, is_new_figure = call_plot_function(plot_marginals, y)
    return {
        "histograms": read_histograms(figure),
        "lines": read_lines(figure),
        "is new figure": is_new_figure,
        "y": y,
    }


@hidden(points=1, view=lambda result: summarize_histograms(result, make_target()))
def density_histograms(plot_marginals):
    """Two labelled density histograms of all the values, of y and of log y"""
    return read_histograms(call_plot_function(plot_marginals, make_target())[0])


# Dividing by n or by n - 1 changes the width by 0.2%.
@hidden(points=1, view=lambda result: summarize_curves(result, make_target()), rtol=0.02)
def fitted_normals(plot_marginals):
    """A fitted normal across each histogram, on a new figure"""
    y = make_target()
    figure, is_new_figure = call_plot_function(plot_marginals, y)
    return {"lines": read_lines(figure), "is new figure": is_new_figure, "y": y}
