import numpy as np

from autograder import hidden, public
from solutions.hw1_least_squares.inputs import make_regression_data

OK_FORMAT = False
name = "q5"


@public
def example_statement(project):
    """The question's example"""
    return project(np.array([[1], [2]]), np.array([5, 0]))


@public
def example_with_ones(project):
    """Ones and one feature"""
    X = np.array([[1.0, 0.5], [1, 2], [1, 3], [1, 7]])
    return project(X, np.array([4.5, -1, 9, 3]))


@public
def example_integers(project):
    """Two columns of integers, neither of them ones"""
    return project(np.array([[2, 1], [0, 3], [5, 4]]), np.array([7, 1, 2]))


@hidden(points=1)
def with_ones(project):
    """Ones and two features"""
    X, y = make_regression_data(2, ones=True, seed=3)
    return {"the result": project(X, y), "X after the call": X, "y after the call": y}


@hidden(points=1)
def without_ones(project):
    """Three columns, none of them ones"""
    return project(*make_regression_data(3, ones=False, seed=4))


@hidden(points=1)
def one_column(project):
    """A single column of integers"""
    return project(np.array([[3], [1], [4], [2]]), np.array([5, 9, 2, 6]))
