"""Plot inspection reports the visible content of real matplotlib, pandas and seaborn plots."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import plotly.graph_objects as go
import pytest
import seaborn as sns
from matplotlib.figure import Figure

from autograder.checks.plots import NotAPlotError, call_plot_function, inspect_axes, inspect_figure

X, Y = np.array([1.0, 3.0, 5.0]), np.array([1.0, -2.0, 4.0])
POINTS = [(1, 1), (3, -2), (5, 4)]
TABLE = pd.DataFrame({"x": X, "y": Y})
VALUES, EDGES = np.array([1.5, 2.5, 2.5, 4.5]), [1, 2, 3, 4, 5]
BARS = np.array([[1, 2, 1], [2, 3, 2], [3, 4, 0], [4, 5, 1]])


def parametrize_drawings(**drawings):
    return pytest.mark.parametrize("draw", drawings.values(), ids=drawings)


@pytest.fixture
def axes():
    return Figure().add_subplot()


@parametrize_drawings(
    scatter=lambda axes: axes.scatter(X, Y),
    colormap=lambda axes: axes.scatter(X, Y, c=Y, edgecolors="none"),
    hollow=lambda axes: axes.scatter(X, Y, facecolors="none", edgecolors="k"),
    crosses=lambda axes: axes.scatter(X, Y, marker="x"),
    plot=lambda axes: axes.plot(X, Y, "o"),
    stem=lambda axes: axes.stem(X, Y),
    errorbar=lambda axes: axes.errorbar(X, Y, fmt="o"),
    one_by_one=lambda axes: [axes.scatter(x, y) for x, y in reversed(POINTS)],
    twice=lambda axes: (axes.scatter(X, Y), axes.plot(X, Y, ".")),
    pandas=lambda axes: TABLE.plot.scatter("x", "y", ax=axes),
    seaborn=lambda axes: sns.scatterplot(TABLE, x="x", y="y", hue=Y > 0, ax=axes),
    on_the_limits=lambda axes: (axes.scatter(X, Y), axes.set(xlim=(1, 5), ylim=(4, -2))),
)
def test_markers_are_found(axes, draw):
    draw(axes)
    assert inspect_axes(axes).get_marker_points() == POINTS


@parametrize_drawings(
    hidden=lambda axes: axes.scatter(X, Y, visible=False),
    transparent=lambda axes: axes.scatter(X, Y, alpha=0),
    no_color=lambda axes: axes.scatter(X, Y, color="none"),
    size_zero=lambda axes: axes.scatter(X, Y, s=0),
    no_shape=lambda axes: axes.scatter(X, Y, marker=""),
    line_only=lambda axes: axes.plot(X, Y),
    plot_size_zero=lambda axes: axes.plot(X, Y, "o", markersize=0),
    plot_transparent=lambda axes: axes.plot(X, Y, "o", alpha=0),
    outside_limits=lambda axes: (axes.scatter(X, Y), axes.set_xlim(6, 9)),
    hidden_axes=lambda axes: (axes.scatter(X, Y), axes.set_visible(False)),
)
def test_invisible_markers_are_ignored(axes, draw):
    draw(axes)
    assert inspect_axes(axes).markers == []


@parametrize_drawings(
    limits=lambda axes: (axes.scatter(X, Y), axes.set_ylim(0, 5)),
    log_scale=lambda axes: (axes.scatter(X, Y), axes.set_yscale("log")),
    sizes=lambda axes: axes.scatter(X, Y, s=[9, 0, 9]),
    alphas=lambda axes: axes.scatter(X, Y, alpha=[1, 0, 1]),
    missing=lambda axes: axes.scatter(X, [1, np.nan, 4]),
)
def test_visibility_is_decided_for_each_marker(axes, draw):
    draw(axes)
    assert inspect_axes(axes).get_marker_points() == [(1, 1), (5, 4)]


@parametrize_drawings(
    axhline=lambda axes: axes.axhline(0),
    axline=lambda axes: axes.axline((0, 0), slope=0),
    hlines=lambda axes: axes.hlines(0, 1, 5),
    plot=lambda axes: axes.plot(X, 0 * X, "--"),
    ends_outside_limits=lambda axes: (axes.plot([-99, 99], [0, 0]), axes.set_xlim(0, 6)),
    log_x=lambda axes: (axes.axhline(0), axes.set_xscale("log")),
)
def test_horizontal_line_is_found(axes, draw):
    axes.scatter(X, Y)
    draw(axes)
    assert inspect_axes(axes).has_horizontal_line(0, (1, 5))


@parametrize_drawings(
    no_length=lambda axes: axes.hlines(0, 3, 3),
    axhline_no_length=lambda axes: axes.axhline(0, 0.5, 0.5),
    too_short=lambda axes: axes.plot([0, 2], [0, 0]),
    other_height=lambda axes: axes.axhline(0.01),
    vertical=lambda axes: axes.axvline(0),
    no_width=lambda axes: axes.axhline(0, linewidth=0),
    hlines_no_width=lambda axes: axes.hlines(0, 1, 5, linewidth=0),
    no_style=lambda axes: axes.axhline(0, linestyle=""),
    transparent=lambda axes: axes.axhline(0, alpha=0),
    outside_limits=lambda axes: (axes.axhline(0), axes.set_ylim(1, 5)),
)
def test_horizontal_line_is_not_found(axes, draw):
    axes.scatter(X, Y)
    draw(axes)
    assert not inspect_axes(axes).has_horizontal_line(0, (1, 5))


def test_line_is_clipped_to_the_limits_and_broken_at_missing_values(axes):
    axes.plot([0, 2, 3, 4, 8], [0, 2, np.nan, 4, 8])
    axes.set(xlim=(1, 9), ylim=(0, 6))
    (line,) = inspect_axes(axes).lines
    assert line.points.tolist() == [[2, 2], [4, 4]]
    assert line.segments == pytest.approx(np.array([[[1, 1], [2, 2]], [[4, 4], [6, 6]]]))


def test_random_segments_are_clipped_like_their_sampled_points(axes):
    axes.set(xlim=(0, 1), ylim=(0, 1))
    (artist,) = axes.plot([], [])
    for ends in np.random.default_rng(0).uniform(-1, 2, (60, 2, 2)):
        artist.set_data(*ends.T)
        samples = np.linspace(*ends, 2001)
        expected = ((samples >= 0) & (samples <= 1)).all(axis=1).mean() * np.hypot(*np.ptp(ends, 0))
        lengths = [np.hypot(*np.ptp(line.segments[0], 0)) for line in inspect_axes(axes).lines]
        assert sum(lengths) == pytest.approx(expected, abs=0.01)


@parametrize_drawings(
    hist=lambda axes: axes.hist(VALUES, EDGES),
    step=lambda axes: axes.hist(VALUES, EDGES, histtype="step"),
    stepfilled=lambda axes: axes.hist(VALUES, EDGES, histtype="stepfilled"),
    log_scale=lambda axes: axes.hist(VALUES, EDGES, log=True),
    stairs=lambda axes: axes.stairs([1, 2, 0, 1], EDGES),
    filled_stairs=lambda axes: axes.stairs([1, 2, 0, 1], EDGES, fill=True),
    bar=lambda axes: axes.bar(EDGES[:-1], [1, 2, 0, 1], width=1, align="edge"),
    with_span=lambda axes: (axes.hist(VALUES, EDGES), axes.axvspan(1, 2)),
    with_filled_curve=lambda axes: (axes.hist(VALUES, EDGES), axes.fill_between(X, Y)),
    pandas=lambda axes: pd.Series(VALUES).plot.hist(bins=EDGES, ax=axes),
    seaborn=lambda axes: sns.histplot(VALUES, bins=EDGES, ax=axes),
    seaborn_step=lambda axes: sns.histplot(VALUES, bins=EDGES, element="step", ax=axes),
    seaborn_line=lambda axes: sns.histplot(VALUES, bins=EDGES, element="step", fill=False, ax=axes),
)
def test_histogram_bars_are_found(axes, draw):
    draw(axes)
    assert inspect_axes(axes).bars == pytest.approx(BARS)


def test_bar_is_reported_whole_if_part_of_its_top_is_visible(axes):
    axes.hist(VALUES, EDGES)
    axes.hist(VALUES, EDGES, alpha=0)
    axes.set(xlim=(1.5, 4), ylim=(0, 1.5))
    assert inspect_axes(axes).bars.tolist() == [[1, 2, 1], [3, 4, 0]]


@parametrize_drawings(
    own=lambda axes: axes.set(xlabel="time", ylabel=" size "),
    figure=lambda axes: (axes.figure.supxlabel("time"), axes.figure.supylabel("size")),
    shared=lambda axes: axes.figure.add_subplot(sharex=axes, sharey=axes).set(
        xlabel="time", ylabel="size"
    ),
)
def test_axis_labels_are_found(axes, draw):
    draw(axes)
    plot = inspect_axes(axes)
    assert (plot.x_label, plot.y_label) == ("time", "size")


@parametrize_drawings(
    blank=lambda axes: axes.set_xlabel(" "),
    hidden=lambda axes: axes.set_xlabel("time", visible=False),
    transparent=lambda axes: axes.figure.supxlabel("time", alpha=0),
    axis_off=lambda axes: (axes.set_xlabel("time"), axes.axis("off")),
    title=lambda axes: axes.figure.suptitle("time"),
    other_axes=lambda axes: axes.figure.add_subplot().set_xlabel("time"),
)
def test_invisible_axis_label_is_empty(axes, draw):
    draw(axes)
    assert inspect_axes(axes).x_label == ""


@parametrize_drawings(
    labels=lambda axes: (axes.plot(X, label="x"), axes.plot(Y, label="y"), axes.legend()),
    label_list=lambda axes: (axes.plot(X), axes.plot(Y), axes.legend(["x", "y"])),
    one_color=lambda axes: (axes.plot(X, "k-"), axes.plot(Y, "k:"), axes.legend(["x", "y"])),
    figure=lambda axes: (axes.plot(X), axes.plot(Y), axes.figure.legend(["x", "y"])),
    pandas=lambda axes: TABLE.plot(ax=axes),
    seaborn=lambda axes: sns.lineplot(TABLE, ax=axes),
)
def test_lines_are_matched_to_legend_entries(axes, draw):
    draw(axes)
    plot = inspect_axes(axes)
    assert plot.legend_labels == ["x", "y"]
    assert {line.label: line.points[:, 1].tolist() for line in plot.lines} == TABLE.to_dict("list")


def test_label_without_a_legend_is_not_visible(axes):
    axes.plot(X, label="x")
    assert [line.label for line in inspect_axes(axes).lines] == [""]


def test_figure_gives_its_visible_axes_in_order():
    figure = Figure()
    first, second, third = figure.subplots(1, 3)
    first.set_xscale("log")
    second.set_visible(False)
    third.set_yscale("log")
    scales = [(plot.x_scale, plot.y_scale) for plot in inspect_figure(figure)]
    assert scales == [("log", "linear"), ("linear", "log")]


@pytest.mark.parametrize(
    ("inspect", "make_value", "message"),
    [
        (inspect_axes, lambda axes: None, "Axes, but it is None"),
        (inspect_axes, lambda axes: axes.figure, "Axes, but it is the whole Figure"),
        (inspect_axes, lambda axes: (axes.figure, axes), "a list, tuple or array"),
        (inspect_axes, lambda axes: axes.scatter(X, Y), "one element of the plot"),
        (inspect_axes, lambda axes: go.Figure(), "a plotly figure"),
        (inspect_figure, lambda axes: axes, "Figure, but it is an Axes"),
        (inspect_figure, lambda axes: plt, "of another type"),
    ],
)
def test_other_values_are_rejected(axes, inspect, make_value, message):
    with pytest.raises(NotAPlotError, match=message):
        inspect(make_value(axes))


@pytest.mark.parametrize(
    ("get_axes", "expected"),
    [(lambda: plt.subplots()[1], True), (lambda: Figure().add_subplot(), True), (plt.gca, False)],
)
def test_drawing_on_the_current_figure_is_detected(get_axes, expected):
    previous_numbers = plt.get_fignums()
    axes, is_new_figure = call_plot_function(lambda x, y: get_axes().scatter(x, y).axes, X, Y)
    assert is_new_figure == expected
    assert inspect_axes(axes).get_marker_points() == POINTS
    assert plt.get_fignums() == previous_numbers
