import numpy as np

from autograder import hidden, public
from solutions.hw7_targets.inputs import make_dose_data, make_visit_data

OK_FORMAT = False
name = "q6"


@public(rtol=1e-5)
def example_statement(smearing_factor):
    """The question's example"""
    X, y = np.array([[1000]] * 3 + [[1010]] * 3), np.array([3, 3, 24, 6, 6, 48])
    return smearing_factor(X, y)


@public(rtol=1e-5)
def example_two_inputs(smearing_factor):
    """Two inputs, and some targets below 1"""
    X = np.array([[1.0, 4], [2, 1], [3, 5], [4, 2], [5, 3], [2, 2]])
    y = np.array([2.0, 31, 3, 90, 17, 6]) / 20
    return smearing_factor(X, y)


@public(rtol=1e-5)
def example_falling(smearing_factor):
    """One input, and a falling target"""
    return smearing_factor(np.array([[1], [2], [4], [7], [9]]), np.array([40, 9, 22, 3, 5]))


@hidden(points=1, rtol=1e-5)
def integers(smearing_factor):
    """One integer input and an integer target"""
    return smearing_factor(*make_visit_data(10))


@hidden(points=1, rtol=1e-5)
def three_inputs(smearing_factor):
    """Three inputs and targets below 1"""
    X, y = make_dose_data(11)
    return {"the result": smearing_factor(X, y), "X after the call": X, "y after the call": y}
