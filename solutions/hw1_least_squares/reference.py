"""Reference answers for homework 1: least squares with several features."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from sklearn.linear_model import LinearRegression


def design_matrix(frame: pd.DataFrame, columns: list[str]) -> np.ndarray:
    """Return a float array: a column of ones, then `columns` in the order given."""
    return np.column_stack([np.ones(len(frame)), frame[columns].to_numpy(dtype=float)])


def solve_normal_equations(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the least-squares weights, one per column of `X`, which has full column rank."""
    return np.linalg.solve(X.T @ X, X.T @ y)


def predict_one(w: np.ndarray, x: np.ndarray) -> float:
    """Return the prediction for features `x`, which have no leading 1; `w[0]` is the intercept."""
    return float(w[0] + w[1:] @ x)


def mean_squared_loss(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> float:
    """Return the mean squared error of the weights `w` on the design `X` and targets `y`."""
    return float(np.mean((y - X @ w) ** 2))


def project(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the projection of `y` onto the columns of `X`, and `y` minus that projection."""
    fitted = X @ np.linalg.lstsq(X, y)[0]
    return fitted, y - fitted


def sklearn_weights(frame: pd.DataFrame, columns: list[str], target: str) -> np.ndarray:
    """Return the least-squares intercept, then one coefficient for each of `columns`."""
    model = LinearRegression().fit(frame[columns], frame[target])
    return np.concatenate([[model.intercept_], model.coef_])


def compare_models(
    frame: pd.DataFrame, feature_sets: dict[str, list[str]], target: str
) -> pd.Series:
    """Return the training MSE of each feature set, by name; `[]` is the constant model."""
    y = frame[target].to_numpy(dtype=float)
    errors = {}
    for name, columns in feature_sets.items():
        X = np.column_stack([np.ones(len(frame)), frame[columns].to_numpy(dtype=float)])
        errors[name] = np.mean((y - X @ np.linalg.lstsq(X, y)[0]) ** 2)
    return pd.Series(errors)


def plot_residuals(fitted: np.ndarray, y: np.ndarray) -> Axes:
    """Return new, labelled Axes showing residuals against fitted values, with a line at zero."""
    _, axes = plt.subplots()
    axes.scatter(fitted, y - fitted)
    axes.axhline(0, color="black", linestyle="--")
    axes.set(xlabel="Fitted value", ylabel="Residual (observed minus fitted)")
    return axes


# a. True. The larger model can give the new feature a weight of zero and match the smaller one.
# b. False. Training error falls even for random columns, which are useless on new rows.
# c. False. A weight depends on its feature's units: change them, and the ranking can change.
# d. True. The feature is 60 times as large, so a weight 60 times as small gives the same fit.
# e. True. The residuals are orthogonal to every column, and with the ones that is their sum.
# f. False. The weight describes an association; weather or demand could lie behind both.
# g. True. The weight of `flights` is negative alone, and positive beside the departure hour.
# h. False. The normal equations force that orthogonality, however bad the model is.
least_squares_facts = {"a", "d", "e", "g"}
