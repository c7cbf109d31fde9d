import numpy as np

from autograder import hidden, public
from solutions.hw1_least_squares.inputs import make_regression_data

OK_FORMAT = False
name = "q4"


@public
def example_statement(mean_squared_loss):
    """The question's example"""
    return mean_squared_loss(
        np.array([[1, 0], [1, 1], [1, 2]]), np.array([2, 1, 6]), np.array([1, 1])
    )


@public
def example_no_ones(mean_squared_loss):
    """Three columns, none of them ones"""
    X = np.array([[2.0, 1, 0.5], [3, -1, 2], [5, 4, 1], [1, 2, 7]])
    return mean_squared_loss(X, np.array([4.5, -1, 9, 3]), np.array([0.37, 1.2, -0.6]))


@public
def example_integer_targets(mean_squared_loss):
    """Integer data and fractional weights"""
    return mean_squared_loss(np.array([[3], [1], [6]]), np.array([2, 4, 7]), np.array([1.3]))


@public
def example_one_row(mean_squared_loss):
    """A single row"""
    return mean_squared_loss(np.array([[1, 4]]), np.array([3]), np.array([2, 1]))


@hidden(points=1)
def poor_weights(mean_squared_loss):
    """Weights that are not the best ones"""
    X, y = make_regression_data(2, ones=True, seed=2)
    w = np.array([5.0, -1.5, 2.0])
    return {
        "the result": mean_squared_loss(X, y, w),
        "X after the call": X,
        "y after the call": y,
        "w after the call": w,
    }


@hidden(points=1)
def integers(mean_squared_loss):
    """Integer arrays with no column of ones, and a single row"""
    X, y = np.array([[2, 1], [0, 3], [4, 4], [5, 2], [3, 7]]), np.array([6, -5, 9, 8, 1])
    return {
        "the result for integer weights": mean_squared_loss(X, y, np.array([3, -1])),
        "the result for fractional weights": mean_squared_loss(X, y, np.array([1.7, -0.4])),
        "the result for one row": mean_squared_loss(X[:1], y[:1], np.array([4, 1])),
    }
