"""The secret process behind data/mystery.csv, and the measure that grades `mystery_features`.

`python -m solutions.hw6_interactions.mystery`, run in the course directory, rewrites the file.
Only views may import this module, inside the function, so that it stays out of the sandbox.
"""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from solutions.hw6_interactions.inputs import generate_mystery_inputs

SECRET_FEATURES = ["wave", "kink", "x4 x group", "x2 x x5"]
# A full answer needs at most 5. There are 15 pairwise products, so listing them all exceeds this.
MAX_NEW_COLUMNS = 8
# The fraction of a secret feature's variance, beyond the raw inputs, that the answer must explain.
FOUND_FRACTION = 0.95
# An approximation earns no point, but is told apart from an omission so that its hint can differ.
APPROXIMATED_FRACTION = 0.5
# Relative to a standardised column: above float32 rounding, and far below any real feature.
RANK_TOLERANCE = 1e-5


def compute_terms(inputs: pd.DataFrame) -> pd.DataFrame:
    """Return the true features, each times its weight."""
    # Beyond what a plane can fit, each of the last four has a variance near 4. So each one
    # found lowers the MSE equally, whatever the order of finding.
    return pd.DataFrame(
        {
            "x2": -2.4 * inputs["x2"],
            "x4": -0.4 * inputs["x4"],
            "x5": -1.0 * inputs["x5"],
            "group": -6.0 * inputs["group"],
            "wave": 2.8 * np.sin(2 * np.pi * inputs["x1"] / 4),
            "kink": 3.0 * np.maximum(0.0, inputs["x2"] - 6),
            "x4 x group": 1.4 * inputs["x4"] * inputs["group"],
            "x2 x x5": 0.24 * inputs["x2"] * inputs["x5"],
        }
    )


def generate_table() -> pd.DataFrame:
    """Return the rows of mystery.csv."""
    inputs = generate_mystery_inputs(600, seed=13)
    noise = np.random.default_rng(4817).normal(size=len(inputs))
    return inputs.assign(y=(30 + compute_terms(inputs).sum(axis=1) + noise).round(2))


@cache
def _prepare_grading_rows() -> tuple[np.ndarray, pd.DataFrame]:
    """Return an orthonormal basis of the constant and the raw inputs, and the true terms."""
    inputs = generate_mystery_inputs()
    return np.linalg.qr(np.column_stack([np.ones(len(inputs)), inputs]))[0], compute_terms(inputs)


def _compute_new_basis(features: ArrayLike) -> np.ndarray:
    """Return an orthonormal basis of what `features` adds to the constant and the raw inputs."""
    raw_basis, _ = _prepare_grading_rows()
    matrix = np.asarray(features, dtype=float)
    if matrix.ndim != 2 or len(matrix) != len(raw_basis) or not np.isfinite(matrix).all():
        raise ValueError(f"features must be a finite matrix with {len(raw_basis)} rows")
    # Standardised, so that a column's units cannot decide whether it counts.
    centred = matrix[:, np.ptp(matrix, axis=0) > 0]
    centred = centred - centred.mean(axis=0)
    scaled = centred / np.linalg.norm(centred, axis=0)
    residuals = scaled - raw_basis @ (raw_basis.T @ scaled)
    basis, singular_values, _ = np.linalg.svd(residuals, full_matrices=False)
    return basis[:, singular_values > RANK_TOLERANCE]


def assess_features(features: ArrayLike, secret_feature: str) -> dict[str, str | bool]:
    """Return how well `features` reproduces `secret_feature`, and whether it is within the limit.

    `features` has one row for each row of `generate_mystery_inputs()`. Columns that are linear
    combinations of the raw inputs and the other columns do not count towards the limit.
    """
    raw_basis, terms = _prepare_grading_rows()
    new_basis, term = _compute_new_basis(features), terms[secret_feature].to_numpy()
    residual = term - raw_basis @ (raw_basis.T @ term)
    fraction = np.sum((new_basis.T @ residual) ** 2) / np.sum(residual**2)
    match = "approximated" if fraction >= APPROXIMATED_FRACTION else "missing"
    return {
        "the number of new columns": new_basis.shape[1] <= MAX_NEW_COLUMNS,
        "the feature": "found" if fraction >= FOUND_FRACTION else match,
    }


if __name__ == "__main__":
    generate_table().to_csv(Path(__file__).parents[2] / "data" / "mystery.csv", index=False)
