"""Simulate the power meter of a cold store, for the investigation.

Power is a linear spline of the outdoor temperature, plus a defrost cycle and noise. The knot, the
slopes, the period and the phase differ between variants. The daily temperature cycle is larger
than the defrost cycle, so the period shows clearly only in the residuals of the spline.
"""

from typing import Any

import numpy as np
import pandas as pd

from autograder import Line, Number, Plot, Points

ANSWERS = {
    "compressor_knot": Number(),
    "warm_slope": Number(),
    "defrost_period": Number(),
    "defrost_delay": Number(),
}

LAST_HOUR = 336


def generate_hours(rng: np.random.Generator) -> np.ndarray:
    """Return the hours 0 to `LAST_HOUR`, less two outages of the meter."""
    hours = np.arange(LAST_HOUR + 1)
    starts, lengths = rng.integers([50, 170], [130, 240]), rng.integers(8, 20, 2)
    in_outage = (hours[:, None] >= starts) & (hours[:, None] < starts + lengths)
    return hours[~in_outage.any(axis=1)]


def generate_weather(rng: np.random.Generator, hours: np.ndarray) -> np.ndarray:
    """Return temperatures around zero: a slow change, a daily cycle that peaks at 15:00, noise."""
    slow_angle = 2 * np.pi * (hours / rng.uniform(170, 330) + rng.uniform())
    daily_angle = 2 * np.pi * (hours - 15) / 24
    return np.asarray(rng.normal(6.5 * np.sin(slow_angle) + 5 * np.cos(daily_angle), 0.8))


def compute_spline(temperature: np.ndarray, truth: dict[str, Any]) -> np.ndarray:
    """Return the mean power at each temperature, without the defrost cycle."""
    excess = temperature - truth["compressor_knot"]
    slope = np.where(excess > 0, truth["warm_slope"], truth["cold_slope"])
    return np.asarray(truth["power_at_knot"] + slope * excess)


def compute_cycle(hours: np.ndarray, truth: dict[str, Any]) -> np.ndarray:
    """Return the defrost cycle's deviation from its mean power: one symmetric peak per period."""
    angle = 2 * np.pi * (hours - LAST_HOUR - truth["defrost_delay"]) / truth["defrost_period"]
    shape = (np.exp(1.5 * np.cos(angle)) - np.i0(1.5)) / (2 * np.sinh(1.5))
    return np.asarray(truth["cycle_height"] * shape)


def has_clear_answers(table: pd.DataFrame, truth: dict[str, Any]) -> bool:
    """Return whether a fit that ignores the cycle finds the spline, and the mistakes miss it."""
    hours, temperature, power = table.to_numpy().T
    knots = truth["compressor_knot"] + np.linspace(-4, 4, 33)
    line = np.column_stack([np.ones(len(table)), temperature])
    # With the line regressed out of the power and the hinges, each knot is a one-feature fit.
    columns = np.column_stack([power, np.maximum(0, temperature[:, None] - knots)])
    line_weights = np.linalg.lstsq(line, columns)[0]
    residuals = columns - line @ line_weights
    products, norms = residuals[:, 0] @ residuals[:, 1:], (residuals[:, 1:] ** 2).sum(axis=0)
    best = np.argmax(products**2 / np.maximum(norms, 1e-9))
    hinge_weight, line_slope = products[best] / norms[best], line_weights[1, 0]
    cold_slope = line_slope - hinge_weight * line_weights[1, 1 + best]
    wrong_slopes = np.sort([cold_slope, hinge_weight, line_slope]) / truth["warm_slope"]
    frequencies = 1 / np.array([[24], [truth["defrost_period"]]])
    daily, defrost = np.abs(np.exp(2j * np.pi * frequencies * hours) @ (power - power.mean()))
    return bool(
        abs(knots[best] - truth["compressor_knot"]) <= 0.5
        and abs((cold_slope + hinge_weight) / truth["warm_slope"] - 1) < 0.04
        and abs(np.median(temperature) - truth["compressor_knot"]) > 1.8
        and wrong_slopes[-1] < 0.82
        and (wrong_slopes[1:] > 1.1 * wrong_slopes[:-1]).all()
        and daily > 1.3 * defrost
    )


def generate_variant(rng: np.random.Generator) -> tuple[dict[str, pd.DataFrame], dict[str, Any]]:
    """Return the meter's table and the true answers."""
    # The answers are drawn outside the rejection loop, which would make some more common.
    # Periods near 12 are left out: they coincide with a harmonic of the daily cycle.
    period = int(rng.choice(np.r_[850:1090, 1320:2100])) / 100
    warm_slope = round(float(np.exp(rng.uniform(np.log(0.8), np.log(16)))), 2)
    truth = {
        "compressor_knot": round(float(rng.uniform(4, 26)), 1),
        "warm_slope": warm_slope,
        "defrost_period": period,
        "defrost_delay": round(float(rng.uniform(1.5, period - 1.5)), 1),
        "power_at_knot": float(warm_slope * rng.uniform(14, 22)),
        "cycle_height": 2.8 * warm_slope,
    }
    while True:
        truth["cold_slope"] = float(warm_slope * rng.uniform(0.22, 0.32))
        hours = generate_hours(rng)
        mean_temperature = truth["compressor_knot"] + rng.choice([-1, 1]) * rng.uniform(1.5, 3)
        temperature = (mean_temperature + generate_weather(rng, hours)).round(1)
        mean_power = compute_spline(temperature, truth) + compute_cycle(hours, truth)
        power = rng.normal(mean_power, 0.4 * warm_slope).round(2)
        table = pd.DataFrame({"elapsed_hours": hours, "outdoor_c": temperature, "power_kw": power})
        if has_clear_answers(table, truth):
            return {"cold_store": table}, truth


def explain_variant(
    tables: dict[str, pd.DataFrame], truth: dict[str, Any]
) -> tuple[str, list[Plot]]:
    """Describe the simulated cold store, and plot its spline and its cycle."""
    hours, temperature, power = tables["cold_store"].to_numpy().T
    knot, period = truth["compressor_knot"], truth["defrost_period"]
    text = (
        f"Your second compressor starts at {knot:g} °C, where the slope changes from "
        f"{truth['cold_slope']:.2f} to {truth['warm_slope']:.2f} kW per °C. The strongest cycle "
        "in the raw power has a period of 24 hours, but it comes from the outdoor temperature. "
        f"The residuals of the spline show the defrost cycle, with a period of {period:g} hours. "
        f"Its next peak is {truth['defrost_delay']:g} hours after the last reading."
    )
    corners = np.array([temperature.min(), knot, temperature.max()])
    spline_plot = Plot(
        f"The slope changes at {knot:g} °C",
        "Outdoor temperature (°C)",
        "Power (kW)",
        [
            Points("readings", temperature, power),
            Line("true spline", corners, compute_spline(corners, truth)),
        ],
    )
    phase_grid = np.linspace(0, period, 100)
    residuals = power - compute_spline(temperature, truth)
    cycle_plot = Plot(
        f"The residuals repeat every {period:g} hours",
        f"Hours since the last reading, modulo {period:g}",
        "Power minus the spline (kW)",
        [
            Points("readings", (hours - LAST_HOUR) % period, residuals),
            Line("true cycle", phase_grid, compute_cycle(LAST_HOUR + phase_grid, truth)),
        ],
    )
    return text, [spline_plot, cycle_plot]
