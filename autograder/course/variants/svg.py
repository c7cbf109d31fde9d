"""Draw a `Plot` as SVG. With matplotlib, one picture would take as long as grading a submission."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

import numpy as np

from autograder.checks.figures import Line, Plot

WIDTH = 440
LEFT, RIGHT, TOP, BOTTOM = 58, 428, 30, 250
LEGEND_TOP, LINE_HEIGHT, CHARACTER_WIDTH = 308, 17, 6.6
# Okabe and Ito's palette, which is distinct with any colour vision.
COLORS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"]
MAX_TICK_COUNT = 6
MAX_HIGHLIGHT_COUNT = 12  # a layer of so few points singles them out, and gets larger markers


@dataclass(frozen=True)
class _Axis:
    low: float
    high: float
    start: float  # pixels
    end: float

    @classmethod
    def fit_values(cls, values: np.ndarray, start: float, end: float) -> "_Axis":
        margin = 0.05 * (np.ptp(values) or abs(values[0]) or 1)
        return cls(values.min() - margin, values.max() + margin, start, end)

    def to_pixels(self, values: np.ndarray) -> np.ndarray:
        return self.start + (values - self.low) / (self.high - self.low) * (self.end - self.start)

    def list_ticks(self) -> Iterator[tuple[str, float]]:
        """Yield the label and pixel position of each multiple of a round step."""
        least_step = (self.high - self.low) / MAX_TICK_COUNT
        power = 10.0 ** math.floor(math.log10(least_step))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least_step)
        ticks = step * np.arange(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        return zip((f"{tick:g}" for tick in ticks), self.to_pixels(ticks).round(1), strict=True)


def _draw_text(text: str, x: float, y: float, anchor: str = "middle", extra: str = "") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" {extra}>{escape(text)}</text>'


def _draw_layer(pixels: np.ndarray, is_line: bool, color: str, is_highlight: bool) -> str:
    positions = [f"{x:.0f} {y:.0f}" for x, y in pixels.tolist()]
    if is_line:
        path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in pixels.tolist())
        return f'<path d="{path}" stroke="{color}" stroke-width="2"/>'
    # A segment of length 0 with round caps is a dot, in a fifth of the bytes of a circle.
    path = "".join(f"M{position}h0" for position in positions)
    width, opacity = (9, 0.9) if is_highlight else (4.5, 0.6)
    return f'<path d="{path}" stroke="{color}" stroke-width="{width}" opacity="{opacity}"/>'


def render_svg(plot: Plot) -> str:
    """Return a standalone SVG document. Points that are not finite are left out."""
    points = [np.array([list(layer.x), list(layer.y)], dtype=float).T for layer in plot.layers]
    points = [layer_points[np.isfinite(layer_points).all(axis=1)] for layer_points in points]
    all_x, all_y = np.concatenate(points).T
    x_axis, y_axis = _Axis.fit_values(all_x, LEFT, RIGHT), _Axis.fit_values(all_y, BOTTOM, TOP)
    parts = [
        _draw_text(plot.title, WIDTH / 2, 16, extra='font-weight="bold"'),
        _draw_text(plot.x_label, (LEFT + RIGHT) / 2, BOTTOM + 36),
        _draw_text(plot.y_label, -(TOP + BOTTOM) / 2, 13, extra='transform="rotate(-90)"'),
    ]
    grid = ""
    for label, x in x_axis.list_ticks():
        grid += f"M{x} {TOP}V{BOTTOM}"
        parts.append(_draw_text(label, x, BOTTOM + 16))
    for label, y in y_axis.list_ticks():
        grid += f"M{LEFT} {y}H{RIGHT}"
        parts.append(_draw_text(label, LEFT - 5, y + 4, "end"))
    paths = [f'<path d="{grid}" stroke="#e3e7ec"/>']
    legend_x, legend_y = float(LEFT), LEGEND_TOP
    for index, (layer, layer_points) in enumerate(zip(plot.layers, points, strict=True)):
        color = COLORS[index % len(COLORS)]
        style = (isinstance(layer, Line), color, len(layer_points) <= MAX_HIGHLIGHT_COUNT)
        x, y = layer_points.T
        paths.append(_draw_layer(np.c_[x_axis.to_pixels(x), y_axis.to_pixels(y)], *style))
        if layer.label:
            entry_width = 34 + CHARACTER_WIDTH * len(layer.label)
            if legend_x > LEFT and legend_x + entry_width > WIDTH:
                legend_x, legend_y = LEFT, legend_y + LINE_HEIGHT
            offsets = [0, 14] if isinstance(layer, Line) else [7]
            sample = np.array([[legend_x + offset, legend_y - 4] for offset in offsets])
            paths.append(_draw_layer(sample, *style))
            parts.append(_draw_text(layer.label, round(legend_x) + 19, legend_y, "start"))
            legend_x += entry_width
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {legend_y + 8}" '
        'font-family="system-ui, sans-serif" font-size="12" fill="#1b2430">'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(paths)}</g>'
        f"{''.join(parts)}</svg>"
    )
