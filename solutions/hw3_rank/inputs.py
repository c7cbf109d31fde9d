"""Seeded designs for the hidden tests of homework 3.

Their dependencies are exact up to rounding, and what remains is well conditioned.
"""

import numpy as np

# Factors for whole matrices, at which a threshold that ignores the scale gives the wrong rank.
SMALL_SCALE = 1e-12
LARGE_SCALE = 1e8


def make_uniform_columns(row_count: int, column_count: int, seed: int) -> np.ndarray:
    """Return uncentred columns of floats with no dependency beyond what the shape forces."""
    return np.random.default_rng(seed).uniform(-3, 9, (row_count, column_count))


def make_full_block(row_count: int, category_count: int, seed: int) -> np.ndarray:
    """Return integer indicators of categories that occur about equally often, in random order."""
    codes = np.random.default_rng(seed).permutation(row_count) % category_count
    return np.eye(category_count, dtype=int)[codes]
