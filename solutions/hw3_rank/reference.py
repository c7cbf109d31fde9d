"""Reference answers for homework 3: rank and redundant features."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

# a. The five weekdays add up to the ones, so one of the 8 columns is redundant.
# b. With no column of ones, the block has nothing to duplicate: all 6 columns count.
# c. 60h and h - 12 are weighted sums of the ones and h. The square is not.
# d. Each of the three blocks adds up to the ones: 1 + 5 + 2 + 1.
# e. Five rows allow rank 5 at most, and the five indicators alone reach it.
ranks = {"a": 7, "b": 6, "c": 3, "d": 9, "e": 5}


def design_rank(levels: list[int], n_numeric: int, intercept: bool, drop_first: bool) -> int:
    """Return the rank of a design whose categorical variables have `levels` categories each."""
    has_full_block = bool(levels) and not drop_first
    spans_ones = intercept or has_full_block
    return int(spans_ones) + n_numeric + sum(count - 1 for count in levels)


def null_vector(X: np.ndarray) -> np.ndarray | None:
    """Return a non-zero vector v with Xv = 0, or None if `X` has full column rank."""
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    return np.linalg.svd(X).Vh[-1]


def shift_weights(w: np.ndarray, block: list[int], c: float) -> np.ndarray:
    """Return new weights with the intercept raised by `c` and the same predictions as `w`."""
    shifted = w.astype(float)
    shifted[0] += c
    shifted[block] -= c
    return shifted


def drop_baseline(w: np.ndarray, block: list[int], baseline: int) -> np.ndarray:
    """Return weights that predict as `w` does, for the design without column `baseline`."""
    shifted = w.copy()
    shifted[0] += w[baseline]
    shifted[block] -= w[baseline]
    return np.delete(shifted, baseline)


def independent_columns(X: np.ndarray) -> list[int]:
    """Return the positions of the columns that raise the rank, going from left to right."""
    kept: list[int] = []
    for column in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, [*kept, column]]) > len(kept):
            kept.append(column)
    return kept


def group_intercepts(
    frame: pd.DataFrame, numeric: list[str], category: str, target: str
) -> pd.Series:
    """Return the intercepts of the least-squares parallel planes, by sorted category."""
    indicators = pd.get_dummies(frame[category], dtype=float)
    design = np.column_stack([frame[numeric], indicators])
    model = LinearRegression(fit_intercept=False).fit(design, frame[target])
    return pd.Series(model.coef_[len(numeric) :], index=indicators.columns)


def rows_holding_rank(X: np.ndarray) -> list[int]:
    """Return the positions of the rows whose removal, one at a time, lowers the rank of `X`."""
    rank = np.linalg.matrix_rank(X)
    return [row for row in range(len(X)) if np.linalg.matrix_rank(np.delete(X, row, axis=0)) < rank]


# a. True. Both give the projection of the target onto the span, and there is only one.
# b. True. A shift moves both weights by the same amount, which cancels in their difference.
# c. False. It silently picks one of the many solutions, as it did for the flights.
# d. True. The penalty curves upwards along the null vector, where the error is flat.
# e. False. The column must take part in the dependency: without `flights` the span shrinks.
# f. False. Monday's column is the ones minus the other four days, so the span is the same.
# g. False. Each new row also falls on exactly one weekday, so it obeys the same dependency.
# h. True. That weight moves one prediction and no other, so least squares zeroes its residual.
rank_facts = {"a", "b", "d", "h"}
