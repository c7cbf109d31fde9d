"""Seeded data sets with a positive target, and a check of estimators, for homework 7's tests."""

from typing import Any

import numpy as np


def make_wind_data(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return one input near 1,000 and a skewed target that falls as it rises."""
    rng = np.random.default_rng(seed)
    pressure = rng.uniform(990, 1040, 40)
    wind = 22 * np.exp(-0.02 * (pressure - 1015)) * rng.gamma(4, 1 / 4, 40)
    return pressure[:, np.newaxis], wind


def make_dose_data(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return three uncentred inputs and a target that is mostly below 1."""
    rng = np.random.default_rng(seed)
    X = rng.uniform(1, 5, (40, 3))
    return X, np.exp(X @ [0.6, -0.4, 0.2] - 2) * rng.gamma(3, 1 / 3, 40)


def make_visit_data(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return an integer input near 1,000 and an integer target that holds steady, then drops.

    No exponential follows that bend, so a Gamma fit's mean prediction is far from the data's mean.
    """
    rng = np.random.default_rng(seed)
    day = np.arange(1000, 1040)
    level = 2 + 60 / (1 + np.exp((day - 1025) / 3))
    return day[:, np.newaxis], np.ceil(level * rng.gamma(6, 1 / 6, 40)).astype(int)


def is_fitted(model: Any) -> bool:
    """Return whether `model` already predicts from its input, for up to three input columns.

    Unlike `check_is_fitted`, this does not depend on how a student's class names its attributes.
    """
    for column_count in (1, 2, 3):
        try:
            low, high = model.predict(np.repeat([[1.0], [2.0]], column_count, axis=1))
        except Exception:
            continue
        return bool(low != high)
    return False
