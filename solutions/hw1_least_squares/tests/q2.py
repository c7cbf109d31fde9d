import numpy as np

from autograder import hidden, public
from solutions.hw1_least_squares.inputs import make_regression_data

OK_FORMAT = False
name = "q2"


@public
def example_statement(solve_normal_equations):
    """The question's example"""
    return solve_normal_equations(np.array([[1, 0], [1, 1], [1, 2]]), np.array([2, 1, 6]))


@public
def example_no_ones(solve_normal_equations):
    """Three columns, none of them ones"""
    X = np.array([[2.0, 1, 0.5], [3, -1, 2], [5, 4, 1], [1, 2, 7], [4, 0, 3]])
    return solve_normal_equations(X, np.array([4.5, -1, 9, 3, 2.5]))


@public
def example_one_column(solve_normal_equations):
    """A single column of integers"""
    return solve_normal_equations(np.array([[2], [3], [6]]), np.array([1, 5, 8]))


@hidden(points=1)
def with_ones(solve_normal_equations):
    """Ones and three features"""
    X, y = make_regression_data(3, ones=True, seed=0)
    return {
        "the result": solve_normal_equations(X, y),
        "X after the call": X,
        "y after the call": y,
    }


@hidden(points=1)
def without_ones(solve_normal_equations):
    """Designs with no column of ones"""
    X, y = make_regression_data(2, ones=False, seed=1)
    return {
        "the result for two columns": solve_normal_equations(X, y),
        "the result for one column": solve_normal_equations(X[:, :1], y),
    }


@hidden(points=1)
def integers(solve_normal_equations):
    """Integer arrays whose weights are not whole numbers"""
    X = np.array([[1, 2], [1, 3], [1, 5], [1, 8], [1, 9]])
    return solve_normal_equations(X, np.array([7, 4, 9, 12, 10]))
