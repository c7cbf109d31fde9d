"""Seeded inputs and shared probe steps for the hidden tests of homework 5."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from solutions.inputs import shuffled_frame


def generate_wave(x: np.ndarray, seed: int) -> np.ndarray:
    """Return a noisy target that bends several times over the range of `x`, far from zero."""
    position = (x - x.min()) / np.ptp(x)
    return 10 + 4 * np.sin(8 * position) + np.random.default_rng(seed).normal(size=len(x))


def generate_even_sample(low: float, high: float, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return 40 evenly spread x from `low` to `high`, in random order, and a target."""
    x = np.random.default_rng(seed).permutation(np.linspace(low, high, 40))
    return x, generate_wave(x, seed)


def generate_skewed_sample(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return distinct x from 2 to 12 that crowd at the low end, and a target."""
    # With 61 rows the quantiles for up to 7 knots are data points, however they are interpolated.
    x = 2 + 10 * np.random.default_rng(seed).permutation(np.linspace(0, 1, 61)) ** 2
    return x, generate_wave(x, seed)


def generate_readings(hours: Sequence[float], seed: int) -> pd.DataFrame:
    """Return a weather table with a row at each of `hours` after a midnight, oddly indexed."""
    rng = np.random.default_rng(seed)
    columns = {
        "time": pd.Timestamp("2021-03-30") + pd.to_timedelta(hours, unit="h"),
        "pressure": rng.uniform(990, 1030, len(hours)).round(1),
        "wind_peak": rng.uniform(5, 60, len(hours)).round(1),
    }
    return shuffled_frame(columns, seed)


def generate_three_days(seed: int) -> tuple[pd.Series, pd.Series]:
    """Return the hours of three whole days, and a daily cycle that is noisier each day."""
    hour = np.tile(np.arange(24), 3)
    # Folds of unequal error tell the mean of the RMSEs from the root of the mean MSE.
    noise = np.random.default_rng(seed).normal(size=72) * np.repeat([0.3, 1.0, 5.0], 24)
    table = shuffled_frame({"hour": hour, "y": 20 + 9 * np.sin(hour * np.pi / 12) + noise}, seed)
    return table["hour"], table["y"]


def probe_two_models(first: Any, second: Any, x: np.ndarray, y: np.ndarray) -> dict[str, Any]:
    """Fit both estimators before either predicts, which detects steps that they share."""
    column = x[:, None]
    try:
        first.predict(column)
        is_fitted = True
    except Exception:  # The exception type depends on the estimator.
        is_fitted = False
    first.fit(column, y)
    second.fit(column, y)
    return {
        "the first model's prediction": first.predict(column),
        "the second model's prediction": second.predict(column),
        "whether a new model is already fitted": is_fitted,
    }
