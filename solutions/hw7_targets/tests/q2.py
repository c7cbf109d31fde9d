import numpy as np

from autograder import hidden, public
from solutions.hw7_targets.inputs import make_wind_data

OK_FORMAT = False
name = "q2"


@public
def example_statement(zero_crossing):
    """The question's example"""
    return zero_crossing(np.array([0, 1, 2]), np.array([7, 3, 2]))


@public
def example_rising(zero_crossing):
    """A rising line, which crosses zero at a negative x"""
    return zero_crossing(np.array([4.0, 1.5, 8, 3]), np.array([11.0, 6.5, 14, 10]))


@public
def example_large_x(zero_crossing):
    """A falling line near x = 1,000"""
    return zero_crossing(np.array([990.0, 1021, 1004, 1030]), np.array([31.0, 22, 19, 12]))


@hidden(points=1)
def falling(zero_crossing):
    """A falling line through noisy points near x = 1,000"""
    X, y = make_wind_data(1)
    x = X[:, 0]
    return {"the result": zero_crossing(x, y), "x after the call": x, "y after the call": y}


@hidden(points=1)
def rising(zero_crossing):
    """A rising line through integers, which crosses zero at a negative x"""
    x, y = np.array([7, 2, 11, 4, 9, 5]), np.array([21, 12, 24, 18, 29, 14])
    return {"the result": zero_crossing(x, y), "x after the call": x, "y after the call": y}
