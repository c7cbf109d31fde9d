import numpy as np

from autograder import hidden, public
from solutions.hw7_targets.inputs import is_fitted, make_dose_data, make_wind_data

OK_FORMAT = False
name = "q3"


@public(rtol=1e-5)
def example_statement(log_model):
    """The question's example"""
    X, y = np.array([[1000]] * 3 + [[1010]] * 3), np.array([3, 3, 24, 6, 6, 48])
    return log_model().fit(X, y).predict(np.array([[1000], [1010], [1020]]))


@public(rtol=1e-5, atol=0)
def example_small_targets(log_model):
    """Two inputs, and targets far below 1"""
    X = np.array([[1.0, 4], [2, 1], [3, 5], [4, 2], [5, 3], [2, 2]])
    y = np.array([2.0, 31, 3, 90, 17, 6]) / 100_000
    return log_model().fit(X, y).predict(np.array([[1.0, 1], [3, 4], [6, 2]]))


@public
def example_unfitted(log_model):
    """Each call returns a new, unfitted estimator"""
    log_model().fit(np.array([[1.0], [2], [3]]), np.array([2.0, 3, 9]))
    try:
        low, high = log_model().predict(np.array([[1.0], [2.0]]))
    except Exception:  # an unfitted estimator cannot predict
        low = high = None
    return {"whether a new model is already fitted": bool(low != high)}


@hidden(points=1, rtol=1e-5)
def beyond_the_data(log_model):
    """One input, with predictions inside and beyond its range"""
    model = log_model().fit(*make_wind_data(2))
    return {
        "the array of predictions": model.predict(np.linspace(960, 1100, 8)[:, np.newaxis]),
        "whether a new model is already fitted": is_fitted(log_model()),
    }


@hidden(points=1, rtol=1e-5, atol=0)
def small_targets(log_model):
    """Three inputs and targets far below 1"""
    X, y = make_dose_data(3)
    new_rows, _ = make_dose_data(4)
    return log_model().fit(X, y / 1000).predict(new_rows)
