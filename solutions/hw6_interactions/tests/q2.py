import numpy as np

from autograder import hidden, public

OK_FORMAT = False
name = "q2"


@public
def example_statement(group_slopes):
    """The example in the question"""
    return group_slopes(np.array([1, 2, 1, 2]), np.array([0, 0, 1, 1]), np.array([3, 5, 10, 15]))


@public
def example_scattered_points(group_slopes):
    """Groups of unequal size, whose rows are mixed and do not lie on a line"""
    x = np.array([2.5, 1.2, 4.1, 3.3, 6.8, 5.4, 7.9])
    y = np.array([4.1, 9.6, 6.9, 8.2, 8.3, 3.5, 12.4])
    return group_slopes(x, np.array([0, 1, 0, 1, 0, 1, 0]), y)


@public
def example_integers(group_slopes):
    """Integers, with group 1 first and x = 0 in both groups"""
    x, y = np.array([0, -2, 5, 0, 7]), np.array([6, 1, 8, 2, 19])
    return group_slopes(x, np.array([1, 1, 1, 0, 0]), y)


@hidden(points=1)
def check_opposite_slopes(group_slopes):
    """Groups of unequal size, one rising and one falling"""
    rng = np.random.default_rng(1)
    x, indicator = rng.uniform(5, 15, 30), rng.permutation([1] * 10 + [0] * 20)
    y = np.where(indicator, 40 - 2 * x, 3 + 1.5 * x) + rng.normal(size=30)
    return group_slopes(x, indicator, y)


@hidden(points=1)
def check_integers(group_slopes):
    """Integers with x = 0, group 1 first, a group of two, and the arguments are left unchanged"""
    x = np.array([-3, 0, 4, 8, 9, 6, 0])
    indicator = np.array([1, 1, 1, 1, 1, 0, 0])
    y = np.array([5, 9, 13, 24, 25, 22, 20])
    slopes = group_slopes(x, indicator, y)
    return {"the pair of slopes": slopes, "an argument after the call": [x, indicator, y]}
