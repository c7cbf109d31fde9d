"""Seeded inputs and views shared by the hidden tests.

Probes run beside the student's code, so this file reaches the sandbox: it holds no answer.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import pandas as pd


def shuffled_index(n: int, seed: int = 0) -> pd.Index:
    """Return `n` row labels, out of order and with gaps, as filtering and sampling leave them."""
    return pd.Index(np.random.default_rng(seed).permutation(3 * n)[:n] + 2)


def shuffled_series(values: Iterable[Any], seed: int = 0, name: str | None = None) -> pd.Series:
    """Return `values`, in their order, under a shuffled index."""
    values = list(values)
    return pd.Series(values, index=shuffled_index(len(values), seed), name=name)


def shuffled_frame(columns: dict[str, Any], seed: int = 0) -> pd.DataFrame:
    """Return `columns` as a table under a shuffled index."""
    frame = pd.DataFrame(columns)
    return frame.set_axis(shuffled_index(len(frame), seed))


def statements(*letters: str) -> Callable[[Any], list[bool]]:
    """Return a view of a selection that says which of `letters` it holds, in either case."""

    def view(selection: Any) -> list[bool]:
        chosen = {part.strip().lower() for item in selection for part in item.split(",")}
        return [letter in chosen for letter in letters]

    return view
