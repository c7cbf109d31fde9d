"""Small simulated tables for the hidden tests of the pipelines."""

import numpy as np
import pandas as pd

from solutions.inputs import shuffled_frame

# Looser than float precision because sparse input makes scikit-learn use an iterative solver.
FIT_TOLERANCE = 1e-2


def make_flats(seed: int) -> tuple[pd.DataFrame, pd.Series]:
    """Return 24 flats and their rents. `zone` is a category coded as integers, `rooms` a count."""
    rng = np.random.default_rng(seed)
    frame = shuffled_frame(
        {
            "rooms": rng.integers(1, 6, 24),
            "heating": ["wood", "gas", "oil"] * 8,
            "distance": rng.uniform(0.1, 0.9, 24),
            "zone": [10, 2, 7, 7] * 6,
        },
        seed,
    )
    rent = (
        3 * frame["rooms"]
        - 12 * frame["distance"]
        + frame["heating"].map({"gas": 30, "oil": 18, "wood": 23})
        + frame["zone"].map({2: 9, 7: 0, 10: 6})
    )
    return frame, rent + rng.normal(0, 0.5, 24)


def make_new_flats(heating: list[str], zone: list[int]) -> pd.DataFrame:
    """Return flats with categories `heating` and `zone` and the columns of `make_flats`."""
    steps = np.arange(len(zone))
    return shuffled_frame(
        {"rooms": 1 + 2 * steps, "heating": heating, "distance": 0.9 - steps / 4, "zone": zone}
    )


def make_parcels(seed: int) -> tuple[pd.DataFrame, pd.Series]:
    """Return 40 parcels and their prices.

    `express` has two categories, and `route` has 13, of which 11 and 12 occur in one row each.
    `volume` has a small variance, so that even a weak penalty changes its weight.
    """
    rng = np.random.default_rng(seed)
    frame = shuffled_frame(
        {
            "express": rng.permutation(["yes", "no"] * 20),
            "volume": rng.uniform(0.01, 0.09, 40),
            "route": np.append(np.arange(38) % 11, [11, 12]),
        },
        seed,
    )
    price = 4 + 9 * (frame["express"] == "yes") + 200 * frame["volume"] + frame["route"] * 5 % 14
    return frame, price + rng.normal(0, 0.3, 40)


def make_new_parcels(express: list[str], route: list[int]) -> pd.DataFrame:
    """Return parcels with categories `express` and `route` and the columns of `make_parcels`."""
    volume = np.linspace(0.02, 0.2, len(route))
    return shuffled_frame({"express": express, "volume": volume, "route": route})
