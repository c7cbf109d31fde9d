"""Seeded inputs for homework 6. This file reaches the sandbox, so it holds no answer."""

import numpy as np
import pandas as pd

from solutions.inputs import shuffled_frame


def generate_homes(
    row_count: int, seed: int, product_weights: dict[tuple[str, str], float]
) -> pd.DataFrame:
    """Return homes sorted by rent, which is linear in three columns and the weighted products.

    `street` is text, and `rent last year` has missing values. Neither is used as an input.
    """
    rng = np.random.default_rng(seed)
    columns: dict[str, np.ndarray] = {
        "size": rng.uniform(2, 8, row_count),
        "floor": rng.integers(1, 7, row_count),
        "age": rng.uniform(1, 7, row_count),
        "garden size": rng.uniform(0, 5, row_count),
    }
    noise = rng.normal(size=row_count)
    rent = 10 + 2 * columns["size"] + columns["floor"] - 3 * columns["age"] + noise
    for (a, b), weight in product_weights.items():
        rent += weight * columns[a] * columns[b]
    unused_columns = {
        "street": rng.choice(["Elm", "Oak"], row_count),
        "rent last year": np.where(np.arange(row_count) % 4, 0.9 * rent, np.nan),
    }
    return shuffled_frame({**unused_columns, "rent": rent, **columns}, seed).sort_values("rent")


def generate_mystery_inputs(row_count: int = 1000, seed: int = 35) -> pd.DataFrame:
    """Return input rows like those of mystery.csv; by default, the ones used in grading."""
    rng = np.random.default_rng(seed)
    numbers = {f"x{i}": rng.uniform(0, 10, row_count).round(2) for i in range(1, 6)}
    return shuffled_frame({**numbers, "group": rng.integers(0, 2, row_count)}, seed)
