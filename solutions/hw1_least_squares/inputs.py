"""Small made-up inputs for the hidden tests of homework 1."""

import numpy as np
import pandas as pd

from solutions.inputs import shuffled_frame


def make_regression_data(features: int, ones: bool, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return a design of 12 rows, uncentred and led by `ones` if asked, and noisy targets."""
    rng = np.random.default_rng(seed)
    X = rng.normal(3, 2, (12, features))
    y = 8 + X @ rng.uniform(-3, 3, features) + rng.normal(0, 2, 12)
    return (np.insert(X, 0, 1, axis=1) if ones else X), y


def make_bike_table(seed: int) -> pd.DataFrame:
    """Return 15 days of bike hire, with text, integer and float columns and a shuffled index.

    The name `rain` is part of `rain_yesterday`, and `repairs`, which no case selects, has gaps.
    """
    rng = np.random.default_rng(seed)
    warmth, rain, events = rng.normal(15, 4, 15), rng.uniform(0, 8, 15), rng.integers(0, 6, 15)
    rides = 40 + 2 * warmth - 3 * rain + 4 * events + rng.normal(0, 3, 15)
    columns = {
        "town": ["north", "south", "west"] * 5,
        "warmth": warmth,
        "rides": rides.round().astype(int),
        "rain": rain,
        "events": events,
        "rain_yesterday": rng.uniform(0, 8, 15),
        "repairs": [2.0, np.nan, 1.0] * 5,
    }
    return shuffled_frame(columns, seed)
