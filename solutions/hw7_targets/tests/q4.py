import numpy as np

from autograder import hidden, public
from solutions.hw7_targets.inputs import is_fitted, make_dose_data, make_wind_data

OK_FORMAT = False
name = "q4"

# Solvers stop at slightly different points near the optimum.
FIT_TOLERANCE = 5e-3


@public(rtol=FIT_TOLERANCE)
def example_statement(gamma_model):
    """The question's example"""
    X, y = np.array([[1000]] * 3 + [[1010]] * 3), np.array([3, 3, 24, 6, 6, 48])
    return gamma_model().fit(X, y).predict(np.array([[1000], [1010], [1020]]))


@public(rtol=FIT_TOLERANCE)
def example_exact_fit(gamma_model):
    """The harder test of the question, on floats"""
    X = np.array([[1000.0], [1020], [1040]])
    model = gamma_model().fit(X, np.array([40.0, 20, 10]))
    return {
        "the array of predictions": model.predict(np.array([[1000.0], [1020], [1040]])),
        "whether X is unchanged": X.ravel().tolist() == [1000, 1020, 1040],
    }


@public(rtol=FIT_TOLERANCE)
def example_two_inputs(gamma_model):
    """A small input, and one with a narrow range near 1,000"""
    X = np.column_stack([[1, 2, 3, 4, 5, 2], [1000.2, 1000.05, 1000.25, 1000.1, 1000.15, 1000.1]])
    model = gamma_model().fit(X, np.array([2.0, 31, 3, 90, 17, 6]))
    return model.predict(np.array([[2, 1000.1], [3, 1000.2], [4, 1000.15]]))


@public
def example_unfitted(gamma_model):
    """Each call returns a new, unfitted estimator"""
    gamma_model().fit(np.array([[1.0], [2], [3]]), np.array([2.0, 3, 9]))
    try:
        low, high = gamma_model().predict(np.array([[1.0], [2.0]]))
    except Exception:  # an unfitted estimator cannot predict
        low = high = None
    return {"whether a new model is already fitted": bool(low != high)}


@hidden(points=1, rtol=FIT_TOLERANCE)
def near_one_thousand(gamma_model):
    """One input near 1,000"""
    X, y = make_wind_data(5)
    model = gamma_model().fit(X, y)
    return {
        "the array of predictions": model.predict(np.linspace(985, 1045, 7)[:, np.newaxis]),
        "X after fitting": X,
        "whether a new model is already fitted": is_fitted(gamma_model()),
    }


@hidden(points=1, rtol=FIT_TOLERANCE)
def three_inputs(gamma_model):
    """Three inputs, one of them near 1,000, with predictions for new rows"""
    X, y = make_dose_data(6)
    new_rows, _ = make_dose_data(7)
    # With so narrow a range around 1,000, scaling without centring stalls the default solver.
    offsets = np.array([0, 1000, 0])
    return gamma_model().fit(X / 4 + offsets, y).predict(new_rows / 4 + offsets)
