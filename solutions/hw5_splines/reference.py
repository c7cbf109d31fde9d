"""Reference answers for homework 5: splines."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import BaseCrossValidator, cross_val_score
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, SplineTransformer


def hinge(x: np.ndarray, knot: float, degree: int) -> np.ndarray:
    """Return a feature that is zero up to `knot` and grows as a power after it."""
    return np.maximum(0.0, x - knot) ** degree


def spline_features(x: np.ndarray, degree: int, knots: list[float]) -> np.ndarray:
    """Return the powers 1 to `degree` of `x` as columns, then one hinge for each knot."""
    column = np.asarray(x, dtype=float)[:, None]
    powers = column ** np.arange(1, degree + 1)
    hinges = np.maximum(0.0, column - np.asarray(knots)) ** degree
    return np.hstack([powers, hinges])


def fit_spline(
    x: np.ndarray, y: np.ndarray, degree: int, knots: list[float]
) -> Callable[[np.ndarray], np.ndarray]:
    """Return a function that evaluates the least-squares spline, with intercept, at new x."""

    def design(points: np.ndarray) -> np.ndarray:
        column = np.asarray(points, dtype=float)[:, None]
        powers = column ** np.arange(degree + 1)  # The power 0 is the column of ones.
        hinges = np.maximum(0.0, column - np.asarray(knots)) ** degree
        return np.hstack([powers, hinges])

    weights = np.linalg.lstsq(design(x), y)[0]
    return lambda new_x: design(new_x) @ weights


def basis_size(n_knots: int, degree: int, periodic: bool) -> int:
    """Return how many columns `SplineTransformer` makes from one input, with its bias."""
    pieces = n_knots - 1
    joins = pieces if periodic else pieces - 1
    return pieces * (degree + 1) - joins * degree


def b_spline_model(knots: list[float], degree: int) -> Pipeline:
    """Return an unfitted least-squares spline on `knots`, which include both boundaries."""
    knot_column = np.reshape(knots, (-1, 1))
    basis = SplineTransformer(knots=knot_column, degree=degree, include_bias=False)
    return make_pipeline(basis, LinearRegression())


def quantile_spline_model(n_knots: int, degree: int) -> Pipeline:
    """Return an unfitted least-squares spline with knots at quantiles of its training data."""
    basis = SplineTransformer(n_knots=n_knots, degree=degree, knots="quantile", include_bias=False)
    return make_pipeline(basis, LinearRegression())


def hours_ahead(weather: pd.DataFrame, hours: int) -> pd.DataFrame:
    """Return each reading's `hour` and the `future_peak` measured exactly `hours` later."""
    peaks = weather.set_index("time")["wind_peak"].sort_index()
    future = peaks.reindex(peaks.index + pd.Timedelta(hours=hours))
    pairs = pd.DataFrame({"hour": peaks.index.hour, "future_peak": future.to_numpy()})
    return pairs.dropna().reset_index(drop=True)


def periodic_model(period: float, n_knots: int) -> Pipeline:
    """Return an unfitted least-squares cubic spline that repeats every `period`."""
    knots = np.linspace(0, period, n_knots)[:, None]
    basis = SplineTransformer(knots=knots, degree=3, extrapolation="periodic", include_bias=False)
    return make_pipeline(basis, LinearRegression())


def compare_hour_models(hour: pd.Series, y: pd.Series, cv: BaseCrossValidator) -> pd.Series:
    """Return the mean fold RMSE of the models `number`, `one-hot` and `periodic`."""
    knots = np.linspace(0, 24, 7)[:, None]
    encoders = {
        "number": "passthrough",
        "one-hot": OneHotEncoder(drop="first", sparse_output=False),
        "periodic": SplineTransformer(knots=knots, extrapolation="periodic", include_bias=False),
    }
    column = np.asarray(hour)[:, None]
    errors = {}
    for name, encoder in encoders.items():
        model = make_pipeline(encoder, LinearRegression())
        scores = cross_val_score(model, column, y, cv=cv, scoring="neg_root_mean_squared_error")
        errors[name] = -scores.mean()
    return pd.Series(errors)


# a. True. A cubic hinge and its first two derivatives are all zero at the knot, from both sides.
# b. False. A hinge of degree 1 is zero at its knot, so the lines meet. Only the slope changes.
# c. False. By default the knots are evenly spaced, however the data are spread.
# d. True. That hinge is zero on every training row, and a column of zeros adds nothing to the span.
# e. False. The two bases span the same curves. Conditioning affects only the rounding errors.
# f. True. The old fit is still available: give the new hinge a weight of zero.
# g. True. Each column is multiplied by a constant, which keeps the span but not the conditioning.
# h. False. The inner knots all move, so the old fit need not be among the new curves.
spline_facts = {"a", "d", "f", "g"}
