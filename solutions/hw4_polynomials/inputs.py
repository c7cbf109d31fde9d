"""Seeded inputs for the hidden tests of homework 4."""

import numpy as np


def generate_wave(n: int, low: float, high: float, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Return `n` shuffled points of a noisy wave, with x spread nearly evenly over the range.

    An even spread keeps standardised powers well conditioned, so right methods agree. The wave
    has enough turns that every power up to the tenth changes the fit.
    """
    rng = np.random.default_rng(seed)
    position = (rng.permutation(n) + rng.uniform(0.3, 0.7, n)) / n
    y = 60 + 10 * position + 8 * np.sin(17 * position) + rng.normal(size=n)
    return low + (high - low) * position, y


def generate_yearly_wave(seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Return a wave over 40 integer years, whose raw powers defeat any solver."""
    x, y = generate_wave(40, 1985, 2025, seed)
    return x.astype(np.int64), y
