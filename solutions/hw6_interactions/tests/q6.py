import numpy as np

from autograder import hidden, public

OK_FORMAT = False
name = "q6"


@public
def example_statement(paired_difference):
    """The example in the question"""
    return paired_difference(np.array([5, 9]), np.array([4, 6]))


@public
def example_mixed_signs(paired_difference):
    """Four folds, with differences of both signs"""
    a, b = np.array([3.217, 8.164, 5.532, 4.048]), np.array([3.941, 8.023, 6.875, 4.316])
    return paired_difference(a, b)


@public
def example_zero_mean(paired_difference):
    """Three folds whose differences cancel"""
    return paired_difference(np.array([6.0, 2.5, 4.5]), np.array([4.0, 3.0, 6.0]))


@hidden(points=0.5)
def check_five_folds(paired_difference):
    """Five folds that differ more than the models do, and the arguments are left unchanged"""
    a, b = np.array([4.1, 9.3, 2.2, 6.4, 5.0]), np.array([4.5, 9.4, 2.1, 7.3, 5.2])
    return {"the result": paired_difference(a, b), "an argument after the call": [a, b]}


@hidden(points=0.5)
def check_few_folds(paired_difference):
    """Three folds of integers, and two folds whose differences cancel"""
    return {
        "the result for three folds": paired_difference(np.array([7, 3, 12]), np.array([6, 1, 5])),
        "the result for two folds": paired_difference(np.array([2.5, 4.0]), np.array([4.0, 2.5])),
    }
