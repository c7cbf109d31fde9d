"""Reference answers for homework 4."""

from collections.abc import Callable, Sequence

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler


def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
    """Return the powers 1 to `degree` of `x` as the columns of a float array."""
    # Floats come first: converting afterwards would keep an integer overflow.
    column = np.asarray(x, dtype=float).reshape(-1, 1)
    return column ** np.arange(1, degree + 1)


def polynomial_model(degree: int) -> Pipeline:
    """Return an unfitted least-squares polynomial model for one input column."""
    powers = PolynomialFeatures(degree, include_bias=False)
    return make_pipeline(StandardScaler(), powers, LinearRegression())


def training_errors(x: np.ndarray, y: np.ndarray, degrees: Sequence[int]) -> pd.Series:
    """Return the training MSE of each least-squares polynomial, indexed by degree."""
    # Like the recipe, Polynomial.fit centres and rescales x before it takes powers.
    fits = {degree: np.polynomial.Polynomial.fit(x, y, degree) for degree in degrees}
    return pd.Series({degree: np.mean((y - fit(x)) ** 2) for degree, fit in fits.items()})


def validation_errors(
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_val: np.ndarray,
    y_val: np.ndarray,
    degrees: Sequence[int],
) -> pd.Series:
    """Return the validation MSE of each polynomial fitted to the training data, by degree."""
    # Each fit remembers how it rescaled x_train, and treats x_val the same way.
    fits = {degree: np.polynomial.Polynomial.fit(x_train, y_train, degree) for degree in degrees}
    return pd.Series({degree: np.mean((y_val - fit(x_val)) ** 2) for degree, fit in fits.items()})


def choose_degree(errors: pd.Series, slack: float) -> int:
    """Return the smallest degree whose error is at most `1 + slack` times the lowest."""
    good_enough = errors[errors <= (1 + slack) * errors.min()]
    return int(good_enough.index.min())


def plot_error_curves(training: pd.Series, validation: pd.Series) -> Axes:
    """Draw both errors against degree, with a legend and axis labels, and return the Axes."""
    _, ax = plt.subplots(figsize=(7, 4))
    ax.plot(training.index, training, "o-", label="training")
    ax.plot(validation.index, validation, "s--", label="validation")
    ax.set(xlabel="Degree of the polynomial", ylabel="Mean squared error", xticks=training.index)
    ax.legend()
    return ax


def fit_basis(x: np.ndarray, y: np.ndarray, functions: Sequence[Callable]) -> np.ndarray:
    """Return one least-squares weight for each of `functions`, with no intercept added."""
    design = np.column_stack([function(x) for function in functions])
    return np.linalg.lstsq(design, y)[0]


# a. Not linear: the frequency w2 is inside the sine, so that column depends on a parameter.
# b. Linear: the features are 1, sqrt(x) and 1 / x.
# c. Linear: a square and a product of inputs can be worked out before fitting.
# d. Not linear: w1 is an exponent. A fixed exponent with a weight in front would be linear.
# e. Linear: the 2 in cos(2x) is a known number, and a model needs no intercept to be linear.
# f. Not linear: w2 is in the denominator.
# g. Not linear: log h is linear in the weights, but h is not, and least squares on log y is a
#    different fit.
# h. Linear: both features are made from the inputs alone. The exponent x2 is data.
linear_hypotheses = {"b", "c", "e", "h"}

# a. False: a higher degree can lower the training error by following noise.
# b. False: validation rows speak only for the range that they cover.
# c. True: picking the lowest of many noisy errors also picks for good luck.
# d. False: rows that choose a degree have become validation rows, and statement c applies.
# e. True: every polynomial of degree 5 is one of degree 6 whose last weight is zero.
# f. True: 8 weights can match any 8 values, so that zero says nothing about new rows.
overfitting_facts = {"c", "e", "f"}
