import pandas as pd

from autograder import hidden, public
from solutions.inputs import shuffled_series

OK_FORMAT = False
name = "q3"


@public
def example_unseen(encode_like):
    """`new` holds a category that `train` lacks"""
    return encode_like(pd.Series(["Tue", "Mon"]), pd.Series(["Tue", "Sun"], index=[8, 4]))


@public
def example_integers(encode_like):
    """Integer categories"""
    return encode_like(pd.Series([10, 0, 3]), pd.Series([3, 0, 10], index=[5, 2, 1]))


@public
def example_similar_names(encode_like):
    """One name inside another"""
    return encode_like(pd.Series(["A", "AB", "C"]), pd.Series(["AB", "C", "A"]))


@hidden(points=0.5)
def absent_category(encode_like):
    """A training category that is absent from the new data"""
    train = shuffled_series(["tram", "bus", "walk", "bike", "bus"]).reset_index(drop=True)
    return encode_like(train, shuffled_series(["walk", "bus", "walk"]).reset_index(drop=True))


@hidden(points=0.5)
def unseen_category(encode_like):
    """A category that is absent from the training data"""
    train = shuffled_series(["oak", "elm", "oak", "ash"]).reset_index(drop=True)
    new = shuffled_series(["elm", "fir", "ash", "oak", "yew"]).reset_index(drop=True)
    return encode_like(train, new)


@hidden(points=0.5)
def shuffled_rows(encode_like):
    """Integer categories under shuffled indexes"""
    train, new = shuffled_series([10, 2, 0, 2, 10]), shuffled_series([0, 10, 2, 0], seed=1)
    return {
        "the result": encode_like(train, new),
        "train after the call": train,
        "new after the call": new,
    }


@hidden(points=0.5)
def two_categories(encode_like):
    """Two training categories, and one name inside another"""
    train = ["male", "female", "female"]
    return {
        "the result for four rows": encode_like(
            pd.Series(train), pd.Series(["female", "unknown", "male", "male (retired)"])
        ),
        "the result for one row": encode_like(pd.Series(train), pd.Series(["male"])),
        "the result for one unseen value": encode_like(pd.Series(train), pd.Series(["unknown"])),
    }
