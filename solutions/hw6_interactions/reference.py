"""Reference answers for homework 6: interactions and cross-validation."""

from itertools import combinations

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, clone
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import BaseCrossValidator, cross_val_score
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import PolynomialFeatures


def add_interaction(frame: pd.DataFrame, a: str, b: str) -> pd.DataFrame:
    """Return a copy of `frame` with the product of columns `a` and `b` last, named "<a> x <b>"."""
    return frame.assign(**{f"{a} x {b}": frame[a] * frame[b]})


def group_slopes(x: np.ndarray, indicator: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """Return the slope of `y` on `x` where `indicator` is 0, and where it is 1."""
    features = np.column_stack([x, indicator, x * indicator])
    slope, _, extra_slope = LinearRegression().fit(features, y).coef_
    return slope, slope + extra_slope


def pairwise_products(frame: pd.DataFrame) -> np.ndarray:
    """Return a float array: the columns of `frame`, then the product of each pair of them."""
    columns = list(frame.to_numpy(dtype=float).T)
    products = [left * right for left, right in combinations(columns, 2)]
    return np.column_stack(columns + products)


def fold_rmse(
    model: BaseEstimator,
    X: np.ndarray | pd.DataFrame,
    y: np.ndarray | pd.Series,
    folds: list[tuple[np.ndarray, np.ndarray]],
) -> np.ndarray:
    """Return the held-out RMSE for each (train, test) pair of positions; `model` stays unfitted."""
    inputs, targets = np.asarray(X), np.asarray(y)
    errors = []
    for train, test in folds:
        fitted = clone(model).fit(inputs[train], targets[train])
        residuals = targets[test] - fitted.predict(inputs[test])
        errors.append(np.sqrt(np.mean(residuals**2)))
    return np.array(errors)


def compare_feature_sets(
    frame: pd.DataFrame, feature_sets: dict[str, list[str]], target: str, cv: BaseCrossValidator
) -> pd.Series:
    """Return the mean fold RMSE of least squares on each feature set, by name."""
    errors = {}
    for label, columns in feature_sets.items():
        X, y = frame[columns].to_numpy(), frame[target].to_numpy()
        scoring = "neg_root_mean_squared_error"
        errors[label] = -cross_val_score(LinearRegression(), X, y, cv=cv, scoring=scoring).mean()
    return pd.Series(errors)


def paired_difference(a: np.ndarray, b: np.ndarray) -> tuple[float, float]:
    """Return the mean of `a - b` and the standard error of that mean."""
    differences = a - b
    return differences.mean(), differences.std(ddof=1) / np.sqrt(len(differences))


def selection_pipeline(k: int) -> Pipeline:
    """Return an unfitted Pipeline: columns and pairwise products, the `k` best, least squares."""
    return make_pipeline(
        PolynomialFeatures(degree=2, interaction_only=True, include_bias=False),
        SelectKBest(f_regression, k=k),
        LinearRegression(),
    )


def best_interaction(
    frame: pd.DataFrame, columns: list[str], target: str, cv: BaseCrossValidator
) -> tuple[str, str] | None:
    """Return the pair of `columns` whose product lowers mean fold RMSE most, or None."""
    X, y = frame[columns].to_numpy(), frame[target].to_numpy()
    # The model with no product competes too, and wins a tie because it comes first.
    designs: dict[tuple[str, str] | None, np.ndarray] = {None: X}
    for a, b in combinations(columns, 2):
        designs[a, b] = np.column_stack([X, frame[a] * frame[b]])

    def compute_mean_rmse(pair: tuple[str, str] | None) -> float:
        scoring = "neg_root_mean_squared_error"
        return -cross_val_score(LinearRegression(), designs[pair], y, cv=cv, scoring=scoring).mean()

    return min(designs, key=compute_mean_rmse)


def mystery_features(frame: pd.DataFrame) -> np.ndarray:
    """Return a feature matrix: any of the six inputs, and at most 8 new columns made from them."""
    wave = np.sin(2 * np.pi * frame["x1"] / 4)
    kink = np.maximum(0.0, frame["x2"] - 6)
    products = [frame["x4"] * frame["group"], frame["x2"] * frame["x5"]]
    # x3 has no effect on y, and x1 has none beyond the wave.
    return np.column_stack([frame[["x2", "x4", "x5", "group"]], wave, kink, *products])


# a. True. The extra weight can always be 0, so the best training fit can only stay or improve.
# b. False. A gap of 0.005 with a standard error of 0.008 shows no gain from the product. It does
#    not show that the slopes are equal: 534 workers may be too few to reveal a small difference.
# c. True. The gap between the lines is w2 + w3 * education, which is w2 only at education 0.
# d. False. The score sees one candidate at a time. A feature can be useless alone and valuable
#    beside another, and two high scorers can be near copies of each other.
# e. False. The product gains c times the indicator, which is already a column. The span is the
#    same, so the predictions are too; only the weights move.
# f. True. With the indicator gone, both lines have the intercept w0.
# g. True. Any two of the five training sets share three quarters of their rows, so the five
#    differences are not independent, as the formula assumes.
# h. False. The held-out rows helped to choose the features, so they are no longer new to the
#    model, however the weights are fitted afterwards.
interaction_facts = {"a", "c", "f", "g"}
