"""Report what a two-dimensional matplotlib plot shows, whichever library drew it.

Only visible content is reported: nothing hidden, transparent, of size zero or outside the axis
limits. Coordinates are data coordinates. No figure is rendered, so an artist that is covered by
another, or has the colour of the background, counts as visible.

Students get a copy of this module. It imports matplotlib only inside functions, so that loading a
test file stays fast.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from .plot_errors import NotAPlotError, ResultKind, describe_wrong_kind

# As a fraction of the axis length. A point on a limit stays visible despite rounding errors.
POSITION_TOLERANCE = 1e-9


@dataclass(frozen=True)
class Trace:
    """One line, or one group of markers."""

    label: str  # the text of its legend entry, or "" if it has none
    points: np.ndarray  # shape (n, 2): the vertices or markers inside the limits, in drawing order
    segments: np.ndarray  # shape (m, 2, 2): end points, clipped to the limits; m = 0 for markers


@dataclass(frozen=True)
class AxesContent:
    """The visible content of one Axes. A missing label is ""."""

    x_label: str
    y_label: str
    x_scale: str
    y_scale: str
    legend_labels: list[str]
    markers: list[Trace]
    lines: list[Trace]
    bars: np.ndarray  # shape (n, 3): left, right and height of each vertical bar, left to right

    def get_marker_points(self) -> list[tuple[float, float]]:
        """Return the distinct positions of all markers, sorted, and rounded to 9 decimals."""
        return sorted({(x, y) for trace in self.markers for x, y in trace.points.round(9).tolist()})

    def has_horizontal_line(self, y: float, x_range: tuple[float, float]) -> bool:
        """Return whether a line at height `y` covers at least half of the interval `x_range`."""
        low, high = sorted(x_range)
        for line in self.lines:
            x_values, y_values = line.segments.T
            if np.allclose(y_values, y, atol=1e-6):
                covered_length = min(x_values.max(), high) - max(x_values.min(), low)
                if covered_length >= (high - low) / 2:
                    return True
        return False


def inspect_axes(value: Any) -> AxesContent:
    """Return what the Axes `value` shows. Raise `NotAPlotError` for any other type."""
    from matplotlib.axes import Axes

    _require_type(value, Axes)
    value.get_xlim()  # applies pending autoscaling, on which the transforms depend
    is_visible = value.get_visible() and value.figure.get_visible()
    artists = [*value.lines, *value.collections, *value.patches] if is_visible else []
    artists = [artist for artist in artists if artist.get_visible()]
    entries = list(_find_legend_entries(value)) if is_visible else []
    markers, lines, bars = [], [], []
    with np.errstate(all="ignore"):
        for artist in artists:
            label = _find_legend_label(artist, entries)
            points = _select_visible_points(value, _get_marker_positions(value, artist))
            if len(points):
                markers.append(Trace(label, points, np.empty((0, 2, 2))))
            for vertices, path in _get_polylines(value, artist):
                if len(segments := _clip_segments(value, path[:-1], path[1:])[0]):
                    lines.append(Trace(label, _select_visible_points(value, vertices), segments))
            bars += [bar for outline in _get_outlines(value, artist) for bar in _find_bars(outline)]
        bar_array = np.reshape(sorted(bars), (-1, 3))
        _, is_top_visible = _clip_segments(value, bar_array[:, [0, 2]], bar_array[:, [1, 2]])
    return AxesContent(
        x_label=_find_axis_label(value, "x") if is_visible else "",
        y_label=_find_axis_label(value, "y") if is_visible else "",
        x_scale=value.get_xscale(),
        y_scale=value.get_yscale(),
        legend_labels=[label for label, _ in entries],
        markers=markers,
        lines=lines,
        bars=bar_array[is_top_visible | (bar_array[:, 2] == 0)],
    )


def inspect_figure(value: Any) -> list[AxesContent]:
    """Return what each visible Axes of the Figure `value` shows, in order of creation.

    Raise `NotAPlotError` for any other type.
    """
    from matplotlib.figure import Figure

    _require_type(value, Figure)
    return [inspect_axes(axes) for axes in value.axes if axes.get_visible()]


def call_plot_function(function: Callable[..., Any], *arguments: Any) -> tuple[Any, bool]:
    """Call `function` while another figure is open, and close the figures that it creates.

    Return its result, and whether it left the open figure empty. That is False for a function
    that draws on pyplot's current figure instead of a new one.
    """
    import matplotlib.pyplot as plt

    previous_numbers = set(plt.get_fignums())
    open_figure = plt.figure()
    try:
        return function(*arguments), not open_figure.axes
    finally:
        for number in set(plt.get_fignums()) - previous_numbers:
            plt.close(number)


def _require_type(value: Any, expected_type: type) -> None:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    if isinstance(value, expected_type):
        return
    kinds: list[tuple[Any, ResultKind]] = [
        (type(None), ResultKind.NONE),
        (Figure, ResultKind.FIGURE),
        (Axes, ResultKind.AXES),
        (Artist, ResultKind.ARTIST),
        (list | tuple | np.ndarray, ResultKind.SEQUENCE),
    ]
    by_library = {"plotly": ResultKind.PLOTLY, "seaborn": ResultKind.SEABORN}
    default = by_library.get(type(value).__module__.partition(".")[0], ResultKind.OTHER)
    actual = next((kind for types, kind in kinds if isinstance(value, types)), default)
    raise NotAPlotError(describe_wrong_kind(expected_type.__name__, actual))


def _to_data_coordinates(axes: Any, transform: Any, points: Any) -> np.ndarray:
    coordinates = np.ma.filled(np.ma.asarray(points, dtype=float), np.nan).reshape(-1, 2)
    return np.asarray((transform - axes.transData).transform(coordinates))


def _select_visible_points(axes: Any, points: np.ndarray) -> np.ndarray:
    fractions = (axes.transScale + axes.transLimits).transform(points)
    return np.asarray(points[(np.abs(fractions - 0.5) <= 0.5 + POSITION_TOLERANCE).all(axis=1)])


def _clip_segments(
    axes: Any, starts: np.ndarray, ends: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Clip segments to the limits (Liang-Barsky). Return those with length left, and their mask."""
    to_fractions = axes.transScale + axes.transLimits
    origins = to_fractions.transform(starts)
    steps = to_fractions.transform(ends) - origins
    limits = (-POSITION_TOLERANCE, 1 + POSITION_TOLERANCE)
    # A step of zero gives infinite crossings, whose signs say whether the segment is in range.
    crossings = np.array([(limit - origins) / steps for limit in limits])
    first = crossings.min(axis=0).max(axis=1).clip(min=0)
    last = crossings.max(axis=0).min(axis=1).clip(max=1)
    mask = (last - first) * np.hypot(*steps.T) > 10 * POSITION_TOLERANCE
    clipped = [origins[mask] + share[mask, np.newaxis] * steps[mask] for share in (first, last)]
    return np.stack([to_fractions.inverted().transform(x) for x in clipped], axis=1), mask


def _has_opacity(artist: Any, colors: Any, count: int = 1) -> np.ndarray:
    """Return which of `count` items are not fully transparent. `colors` repeats, as when drawn."""
    from matplotlib.colors import to_rgba_array

    opacities = to_rgba_array(colors)[:, 3]
    alpha = 1.0 if artist.get_alpha() is None else artist.get_alpha()
    return np.asarray(np.resize(opacities, count) * np.resize(alpha, count) > 0)


def _has_fill_or_edge(artist: Any, count: int = 1) -> np.ndarray:
    """Return which of the `count` items of a patch or collection are painted."""
    if hasattr(artist, "update_scalarmappable"):
        artist.update_scalarmappable()  # colours from `c=` are otherwise assigned when rendered
    has_width = np.resize(artist.get_linewidth(), count) > 0
    has_edge = _has_opacity(artist, artist.get_edgecolor(), count) & has_width
    return np.asarray(_has_opacity(artist, artist.get_facecolor(), count) | has_edge)


def _has_stroke(line: Any) -> bool:
    has_width = line.get_linestyle() != "None" and line.get_linewidth() > 0
    return bool(has_width and _has_opacity(line, line.get_color())[0])


def _get_marker_positions(axes: Any, artist: Any) -> np.ndarray:
    from matplotlib.collections import PathCollection
    from matplotlib.lines import Line2D

    if isinstance(artist, PathCollection) and any(map(len, artist.get_paths())):
        points = _to_data_coordinates(axes, artist.get_offset_transform(), artist.get_offsets())
        has_size = np.resize(np.ma.filled(artist.get_sizes(), 0), len(points)) > 0
        return np.asarray(points[has_size & _has_fill_or_edge(artist, len(points))])
    if isinstance(artist, Line2D) and str(artist.get_marker()).strip().lower() not in ("none", ""):
        colors = [artist.get_markerfacecolor(), artist.get_markeredgecolor()]
        if artist.get_markersize() > 0 and _has_opacity(artist, colors, 2).any():
            return _to_data_coordinates(axes, artist.get_transform(), artist.get_xydata())
    return np.empty((0, 2))


def _get_polylines(axes: Any, artist: Any) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield each line's vertices and its drawn path. They differ for a line drawn in steps."""
    from matplotlib.collections import LineCollection
    from matplotlib.lines import Line2D

    if isinstance(artist, Line2D) and _has_stroke(artist):
        transform = artist.get_transform()
        vertices = _to_data_coordinates(axes, transform, artist.get_xydata())
        yield vertices, _to_data_coordinates(axes, transform, artist.get_path().vertices)
    elif isinstance(artist, LineCollection):
        paths = artist.get_paths()
        for path, is_painted in zip(paths, _has_fill_or_edge(artist, len(paths)), strict=True):
            if is_painted:
                vertices = _to_data_coordinates(axes, artist.get_transform(), path.vertices)
                yield vertices, vertices


def _get_outlines(axes: Any, artist: Any) -> list[np.ndarray]:
    """Return the vertices of the shapes that may be bars. A span such as `axvspan` is none."""
    from matplotlib.collections import PolyCollection
    from matplotlib.lines import Line2D
    from matplotlib.patches import Patch

    if not artist.get_transform().contains_branch(axes.transData):
        return []
    paths = []
    if isinstance(artist, Patch) and _has_fill_or_edge(artist)[0]:
        paths = [artist.get_path()]
    elif isinstance(artist, PolyCollection) and _has_fill_or_edge(artist)[0]:
        paths = list(artist.get_paths())
    elif isinstance(artist, Line2D) and artist.get_drawstyle() != "default" and _has_stroke(artist):
        paths = [artist.get_path()]
    return [_to_data_coordinates(axes, artist.get_transform(), path.vertices) for path in paths]


def _find_bars(outline: np.ndarray) -> list[tuple[float, float, float]]:
    """Split a rectangle or a stepped outline into bars, measured from y = 0."""
    x, y = outline.T
    is_horizontal, is_vertical = y[:-1] == y[1:], x[:-1] == x[1:]
    if not (is_horizontal | is_vertical).all():
        return []
    edges = np.unique(x)
    heights = np.zeros(max(len(edges) - 1, 0))
    positions = np.searchsorted(edges, x)
    # Where several horizontal edges cover a bar, its top is the one farthest from zero.
    for index in sorted(np.flatnonzero(is_horizontal), key=lambda index: abs(y[index])):
        heights[slice(*sorted(positions[index : index + 2]))] = y[index]
    return list(zip(edges[:-1], edges[1:], heights, strict=True))


def _get_visible_text(text: Any) -> str:
    is_visible = text.get_visible() and _has_opacity(text, text.get_color())[0]
    return str(text.get_text()).strip() if is_visible else ""


def _find_axis_label(axes: Any, axis_name: str) -> str:
    """Return the label of the axis, else of an axis shared with it, else of the whole figure."""
    siblings = getattr(axes, f"get_shared_{axis_name}_axes")().get_siblings(axes)
    axis_list = [getattr(x, f"{axis_name}axis") for x in [axes, *siblings] if x.axison]
    texts = [axis.label for axis in axis_list if axis.get_visible()]
    for figure in (axes.figure, axes.figure.figure):  # a subfigure, then the root figure
        figure_label = getattr(figure, f"get_sup{axis_name}label")()
        texts += [text for text in figure.texts if text.get_text() == figure_label]
    return next(filter(None, map(_get_visible_text, texts)), "")


def _find_legend_entries(axes: Any) -> Iterator[tuple[str, Any]]:
    """Yield the label and the handle of each entry in the legends of `axes` and its figure."""
    for legend in (axes.get_legend(), *axes.figure.legends):
        if legend is not None and legend.get_visible():
            for text, handle in zip(legend.get_texts(), legend.legend_handles, strict=False):
                if label := _get_visible_text(text):
                    yield label, handle


def _get_style(artist: Any) -> tuple[Any, ...]:
    """Return the colour of a line or collection, then for a line its dashes and its marker."""
    from matplotlib.collections import Collection
    from matplotlib.colors import to_hex
    from matplotlib.lines import Line2D

    if isinstance(artist, Line2D):
        return to_hex(artist.get_color()), artist.get_linestyle(), str(artist.get_marker())
    if isinstance(artist, Collection):
        return tuple(map(to_hex, [*artist.get_facecolor(), *artist.get_edgecolor()][:1]))
    return ()


def _find_legend_label(artist: Any, entries: list[tuple[str, Any]]) -> str:
    """Match `artist` to a legend entry by appearance, as a reader does, and else by its label.

    Neither seaborn nor `legend(["a", "b"])` stores the label on the artist.
    """
    if not entries or not (style := _get_style(artist)):
        return ""
    for length in (len(style), 1):
        labels = {x for x, handle in entries if _get_style(handle)[:length] == style[:length]}
        if len(labels) == 1:
            return labels.pop()
    return next((label for label, _ in entries if label == artist.get_label()), "")
