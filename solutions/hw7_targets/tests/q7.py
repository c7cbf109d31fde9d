import numpy as np

from autograder import hidden, public

OK_FORMAT = False
name = "q7"


@public
def example_statement(gamma_deviance):
    """The question's example"""
    return gamma_deviance(np.array([2, 3]), np.array([1, 3]))


@public
def example_both_sides(gamma_deviance):
    """Integer predictions, some too high and some too low"""
    return gamma_deviance(np.array([5, 12, 2, 30]), np.array([8, 7, 9, 20]))


@public
def example_small_values(gamma_deviance):
    """Values far below 1"""
    return gamma_deviance(np.array([3e-5, 4e-4, 7e-5]), np.array([2e-4, 1e-4, 9e-5]))


@hidden(points=1)
def too_low(gamma_deviance):
    """Integer predictions that are mostly too low"""
    return gamma_deviance(np.array([9, 40, 7, 15, 3]), np.array([4, 12, 7, 10, 5]))


@hidden(points=1)
def too_high(gamma_deviance):
    """Small predictions that are mostly too high"""
    y, mu = np.array([2, 50, 11, 90]) * 1e-5, np.array([30, 80, 25, 70]) * 1e-5
    return {"the result": gamma_deviance(y, mu), "y after the call": y, "mu after the call": mu}
