"""Sound and mistaken analyses of the cold store's table. They see only what a student sees."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.optimize import curve_fit

from autograder import method, mistake

Tables = dict[str, pd.DataFrame]


class HingeFit(NamedTuple):
    knot: float
    cold_slope: float
    hinge_weight: float
    residuals: np.ndarray


def get_arrays(tables: Tables) -> list[np.ndarray]:
    """Return the elapsed hours, the outdoor temperature and the power."""
    names = ["elapsed_hours", "outdoor_c", "power_kw"]
    return [tables["cold_store"][name].to_numpy() for name in names]


def minimize_on_grid(compute_loss: Callable[[float], float], grid: np.ndarray) -> float:
    """Return the point of lowest loss on the evenly spaced `grid`, refined to 1/6 of its step."""
    best = min(grid, key=compute_loss)
    return float(min(best + (grid[1] - grid[0]) * np.arange(-4, 5) / 6, key=compute_loss))


def fit_best_hinge(tables: Tables) -> HingeFit:
    """Return the least-squares line with one hinge, for the knot with the lowest error."""
    _, temperature, power = get_arrays(tables)

    def fit_hinge(knot: float) -> HingeFit:
        design = np.column_stack([np.ones(len(power)), temperature, (temperature - knot).clip(0)])
        weights = np.linalg.lstsq(design, power)[0]
        return HingeFit(knot, weights[1], weights[2], power - design @ weights)

    knots = np.arange(*np.quantile(temperature, [0.15, 0.85]))
    return fit_hinge(minimize_on_grid(lambda knot: fit_hinge(knot).residuals.var(), knots))


def find_strongest_sinusoid(hours: np.ndarray, values: np.ndarray) -> tuple[float, float]:
    """Return the period with the highest periodogram, and the time to its next peak."""
    angles, centred = 2j * np.pi * (hours - hours.max()), values - values.mean()

    def compute_amplitude(frequency: float) -> complex:
        return complex(np.exp(frequency * angles) @ centred)

    frequencies = np.linspace(1 / 30, 1 / 6, 150)
    frequency = minimize_on_grid(lambda x: -abs(compute_amplitude(x)), frequencies)
    phase = float(np.angle(compute_amplitude(frequency)) / (2 * np.pi) % 1)
    return 1 / frequency, phase / frequency


def find_defrost_cycle(tables: Tables) -> tuple[float, float]:
    return find_strongest_sinusoid(get_arrays(tables)[0], fit_best_hinge(tables).residuals)


@method
def analyze_by_grid_search(tables: Tables) -> dict[str, Any]:
    """Search a grid for the knot, then take the periodogram of the residuals."""
    fit = fit_best_hinge(tables)
    period, delay = find_strongest_sinusoid(get_arrays(tables)[0], fit.residuals)
    return {
        "compressor_knot": fit.knot,
        "warm_slope": fit.cold_slope + fit.hinge_weight,
        "defrost_period": period,
        "defrost_delay": delay,
    }


@method
def analyze_by_counting_peaks(tables: Tables) -> dict[str, Any]:
    """Fit two joined lines iteratively, then regress the residual peaks' times on their number."""
    hours, temperature, power = get_arrays(tables)

    def predict(x: np.ndarray, knot: float, height: float, cold: float, warm: float) -> np.ndarray:
        return np.asarray(height + np.where(x < knot, cold, warm) * (x - knot))

    # The loss has local minima, so the search starts on each side of the median temperature.
    slope = power.std() / temperature.std()
    parameters = min(
        (
            curve_fit(predict, temperature, power, [knot, power.mean(), slope / 2, slope * 2])[0]
            for knot in np.quantile(temperature, [0.3, 0.7])
        ),
        key=lambda fit: np.var(power - predict(temperature, *fit)),
    )
    residuals = pd.Series(power - predict(temperature, *parameters), index=hours)
    # Outages become NaN, so no window that touches one yields a peak.
    smoothed = residuals.reindex(range(hours.max() + 1)).rolling(3, center=True).mean()
    is_peak = (smoothed == smoothed.rolling(9, center=True).max()) & (smoothed > residuals.std())
    peak_hours = smoothed.index[is_peak].to_numpy()
    intervals = np.diff(peak_hours)
    is_single_cycle = intervals < 1.4 * np.quantile(intervals, 0.3)
    cycle_numbers = np.r_[0, np.round(intervals / intervals[is_single_cycle].mean()).cumsum()]
    period, first_peak = np.polyfit(cycle_numbers, peak_hours, 1)
    return {
        "compressor_knot": parameters[0],
        "warm_slope": parameters[3],
        "defrost_period": period,
        "defrost_delay": (first_peak - hours.max()) % period,
    }


@mistake(
    "compressor_knot",
    "Your knot is at the median temperature. Does a quantile depend on where the power bends?",
)
def places_knot_at_median(tables: Tables) -> float:
    return float(np.median(get_arrays(tables)[1]))


@mistake("warm_slope", "This is the hinge's weight. Is that a slope, or a change of slope?")
def reports_hinge_weight(tables: Tables) -> float:
    return fit_best_hinge(tables).hinge_weight


@mistake("warm_slope", "This is the slope below the knot. Which features are non-zero above it?")
def reports_cold_slope(tables: Tables) -> float:
    return fit_best_hinge(tables).cold_slope


@mistake("warm_slope", "This is the slope of one line through all rows. Does it fit the warm ones?")
def fits_single_line(tables: Tables) -> float:
    _, temperature, power = get_arrays(tables)
    return float(np.polyfit(temperature, power, 1)[0])


@mistake(
    "defrost_period",
    "The power does follow a daily cycle, but so does another column. "
    "What repeats once you have subtracted that column's effect?",
)
def searches_raw_power(tables: Tables) -> float:
    hours, _, power = get_arrays(tables)
    return find_strongest_sinusoid(hours, power)[0]


@mistake(
    "defrost_period",
    "The pattern does repeat after that time, but how many peaks does one such interval contain?",
)
def doubles_period(tables: Tables) -> float:
    return 2 * find_defrost_cycle(tables)[0]


@mistake(
    "defrost_delay",
    "At that time the cycle is at its lowest. Are your residuals observed minus predicted power?",
)
def locates_trough(tables: Tables) -> float:
    period, delay = find_defrost_cycle(tables)
    return (delay + period / 2) % period


@mistake("defrost_delay", "That is a later peak. Is there one a whole period earlier?")
def skips_next_peak(tables: Tables) -> float:
    return sum(find_defrost_cycle(tables))
