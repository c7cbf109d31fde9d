import pandas as pd

from autograder import hidden, public
from solutions.inputs import shuffled_series

OK_FORMAT = False
name = "q1"


@public
def example_text(one_hot):
    """Text under an index of its own"""
    return one_hot(pd.Series(["B", "A", "B"], index=[7, 3, 5]))


@public
def example_integers(one_hot):
    """Integer categories"""
    return one_hot(pd.Series([10, 2, 0, 10]))


@public
def example_similar_names(one_hot):
    """One name inside another"""
    return one_hot(pd.Series(["AB", "A", "C", "C"]))


@hidden(points=0.5)
def text_categories(one_hot):
    """Text categories that do not appear in sorted order"""
    values = shuffled_series(["tram", "bus", "walk", "bus", "bike", "tram"], name="mode")
    return one_hot(values.reset_index(drop=True))


@hidden(points=0.5)
def integer_categories(one_hot):
    """Integer categories of one digit and more, including 0"""
    return one_hot(shuffled_series([10, 2, 33, 2, 0, 10, 10]).reset_index(drop=True))


@hidden(points=0.5)
def shuffled_rows(one_hot):
    """A Series with a shuffled index"""
    values = shuffled_series(["oak", "elm", "oak", "ash", "elm"], seed=1, name="tree")
    return {"the result": one_hot(values), "values after the call": values}


@hidden(points=0.5)
def few_categories(one_hot):
    """One or two categories, and one name inside another"""
    return {
        "the result for two categories": one_hot(pd.Series(["male", "female", "male"])),
        "the result for names with one prefix": one_hot(pd.Series(["AB", "A", "O", "B"])),
        "the result for one row": one_hot(pd.Series(["ferry"])),
    }
