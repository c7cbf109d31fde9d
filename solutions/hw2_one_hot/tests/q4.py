import numpy as np
import pandas as pd

from autograder import hidden, public
from solutions.inputs import shuffled_series

OK_FORMAT = False
name = "q4"


@public
def example_three_levels(ordinal_vs_one_hot):
    """Three levels with two rows each"""
    values = pd.Series(["low", "low", "mid", "mid", "high", "high"])
    y = pd.Series([0.0, 2.0, 6.0, 8.0, 6.0, 8.0])
    return ordinal_vs_one_hot(values, ["low", "mid", "high"], y)


@public
def example_integers(ordinal_vs_one_hot):
    """Integer categories in groups of unequal size, an integer `y` and a shuffled index"""
    values = pd.Series([3, 1, 8, 3, 1, 3, 8], index=[6, 2, 0, 5, 3, 1, 4])
    y = pd.Series([1, 9, 4, 2, 6, 7, 5], index=values.index)
    return ordinal_vs_one_hot(values, [3, 8, 1], y)


@public
def example_two_rows(ordinal_vs_one_hot):
    """Two rows, which both models fit exactly"""
    return ordinal_vs_one_hot(pd.Series(["S", "L"]), ["S", "L"], pd.Series([1.0, 4.0]))


def simulate_target(values, means, seed):
    """Return the mean of each value's category plus noise, under the index of `values`."""
    return values.map(means) + np.random.default_rng(seed).normal(0, 1.5, len(values))


@hidden(points=1)
def text_levels(ordinal_vs_one_hot):
    """Levels whose order is not alphabetical"""
    values = shuffled_series(["warm", "cold", "hot", "mild", "cold", "warm", "warm"] * 3)
    order = ["cold", "mild", "warm", "hot"]
    y = simulate_target(values, {"cold": 20, "mild": 22, "warm": 31, "hot": 29}, seed=0)
    return {
        "the result": ordinal_vs_one_hot(values, order, y),
        "values after the call": values,
        "order after the call": order,
        "y after the call": y,
    }


@hidden(points=0.5)
def integer_levels(ordinal_vs_one_hot):
    """Unevenly spaced integer categories, in an order of their own"""
    values = shuffled_series([2, 40, 10, 7, 40, 2, 2] * 3, seed=1)
    y = simulate_target(values, {7: 50, 2: 47, 10: 38, 40: 41}, seed=1)
    return ordinal_vs_one_hot(values, [7, 40, 10, 2], y)


@hidden(points=0.5)
def smallest_inputs(ordinal_vs_one_hot):
    """An integer target, with two categories or with one row in each category"""
    return {
        "the result for two categories": ordinal_vs_one_hot(
            shuffled_series(["on", "off", "on", "off", "on"]),
            ["on", "off"],
            shuffled_series([3, 8, 4, 11, 7]),
        ),
        "the result for one row in each category": ordinal_vs_one_hot(
            shuffled_series(["M", "XL", "L"]), ["M", "L", "XL"], shuffled_series([2, 9, 3])
        ),
    }
