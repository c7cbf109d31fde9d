"""Reference answers for homework 7: transforming the target."""

from collections.abc import Callable

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from scipy.stats import norm
from sklearn.base import BaseEstimator
from sklearn.compose import TransformedTargetRegressor
from sklearn.linear_model import GammaRegressor, LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def plot_marginals(y: np.ndarray) -> Figure:
    """Return a figure with density histograms of y and of log y, each with its fitted normal."""
    figure, panels = plt.subplots(1, 2, figsize=(9, 3.5), layout="constrained")
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        panel.hist(values, bins=14, density=True, histtype="stepfilled", label="data")
        points = np.linspace(values.min(), values.max(), 200)
        panel.plot(points, norm.pdf(points, values.mean(), values.std()), label="fitted normal")
        panel.set(xlabel=label, ylabel="density")
    panels[0].legend()
    return figure


def zero_crossing(x: np.ndarray, y: np.ndarray) -> float:
    """Return the x at which the least-squares line through the points predicts 0."""
    slope, intercept = np.polyfit(x, y, deg=1)
    return float(-intercept / slope)


def log_model() -> BaseEstimator:
    """Return an unfitted estimator that fits log y by least squares and predicts exp of that."""
    return TransformedTargetRegressor(LinearRegression(), func=np.log, inverse_func=np.exp)


def gamma_model() -> BaseEstimator:
    """Return an unfitted, unpenalised Gamma regression that converges on inputs near 1,000."""
    return make_pipeline(StandardScaler(), GammaRegressor(alpha=0))


def mean_predictions(X: np.ndarray, y: np.ndarray) -> pd.Series:
    """Return the mean prediction on X of the `linear`, `log` and `gamma` fits, then of `data`."""
    models = {
        "linear": LinearRegression(),
        "log": TransformedTargetRegressor(LinearRegression(), func=np.log, inverse_func=np.exp),
        "gamma": make_pipeline(StandardScaler(), GammaRegressor(alpha=0)),
    }
    means = {name: model.fit(X, y).predict(X).mean() for name, model in models.items()}
    return pd.Series(means | {"data": y.mean()})


def smearing_factor(X: np.ndarray, y: np.ndarray) -> float:
    """Return the mean of exp of the residuals of the least-squares fit to log y."""
    log_y = np.log(y)
    residuals = log_y - LinearRegression().fit(X, log_y).predict(X)
    return float(np.exp(residuals).mean())


def gamma_deviance(y: np.ndarray, mu: np.ndarray) -> float:
    """Return the mean Gamma deviance of the predictions `mu` for the observations `y`."""
    return float(np.mean(2 * (np.log(mu / y) + y / mu - 1)))


def marginal_density(
    grid: np.ndarray,
    x_values: np.ndarray,
    x_probabilities: np.ndarray,
    mean: Callable,
    sigma: float,
) -> np.ndarray:
    """Return p(y) at each point of `grid`, for discrete x and normal noise around `mean(x)`."""
    conditionals = norm.pdf(grid[:, np.newaxis], loc=mean(x_values), scale=sigma)
    return conditionals @ x_probabilities


# A is process 4: its log is a sum of two normals, so the lower panel is a symmetric bell.
# B is process 1: a sum of two normals, centred on 0.1.
# C is process 5: x adds little, so y keeps the sharp peak of the Laplace noise, at 2.
# D is process 3: moving a quarter of the x by 3 moves a quarter of the y by 6.
# E is process 2: x squared piles up near 0, so y piles up near 3, and its log is still skewed.
marginals = {"A": 4, "B": 1, "C": 5, "D": 3, "E": 2}

# a. False. Process 2 has normal noise and a skewed y: the skew comes from x squared.
# b. True. The prediction is exp of a real number. Positive need not mean accurate.
# c. False. The Gamma model estimates the mean of y, and the log model its geometric mean.
# d. True. Least squares estimates the mean of log y, and exp of that is the geometric mean.
# e. True. Laplace noise leads to absolute errors, under which only a residual's sign counts.
# f. False. For x = 0, 1, 2, 3 and y = 1, 1, 1, 21, the line is 6x - 3, which is -3 at x = 0.
# g. True. Shuffling y keeps its histogram and destroys its relation to x.
# h. False. A constant prediction, the mean of y, also passes; so did the stalled fit.
target_facts = {"b", "d", "e", "g"}
