import numpy as np

from autograder import hidden, public
from solutions.hw7_targets.inputs import make_dose_data, make_visit_data

OK_FORMAT = False
name = "q5"

# Gamma solvers stop at slightly different points near the optimum.
FIT_TOLERANCE = 5e-3


@public(rtol=FIT_TOLERANCE)
def example_statement(mean_predictions):
    """The question's example"""
    X, y = np.array([[1000]] * 3 + [[1010]] * 3), np.array([3, 3, 24, 6, 6, 48])
    return mean_predictions(X, y)


@public(rtol=FIT_TOLERANCE)
def example_sudden_drop(mean_predictions):
    """An input near 1,000, and a trend that none of the models can follow"""
    X = np.array([[1000], [1008], [1016], [1024], [1032], [1040]])
    return mean_predictions(X, np.array([50, 62, 55, 9, 2, 1]))


@public(rtol=FIT_TOLERANCE)
def example_small_targets(mean_predictions):
    """Two inputs, and targets far below 1"""
    X = np.array([[1.0, 4], [2, 1], [3, 5], [4, 2], [5, 3], [2, 2]])
    y = np.array([2.0, 31, 3, 90, 17, 6]) / 10_000
    return mean_predictions(X, y)


@hidden(points=1, rtol=FIT_TOLERANCE)
def sudden_drop(mean_predictions):
    """Integer inputs near 1,000 and a trend that none of the models can follow"""
    return mean_predictions(*make_visit_data(8))


@hidden(points=1, rtol=FIT_TOLERANCE)
def three_inputs(mean_predictions):
    """Three inputs and targets far below 1"""
    X, y = make_dose_data(9)
    y /= 100
    return {"the result": mean_predictions(X, y), "X after the call": X, "y after the call": y}
