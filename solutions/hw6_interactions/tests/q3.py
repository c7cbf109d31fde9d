import numpy as np
import pandas as pd

from autograder import hidden, public
from solutions.inputs import shuffled_frame

OK_FORMAT = False
name = "q3"


@public
def example_statement(pairwise_products):
    """The example in the question"""
    return pairwise_products(pd.DataFrame({"a": [2], "b": [3], "c": [5], "d": [7]}))


@public
def example_names_and_index(pairwise_products):
    """Names out of alphabetical order, one made of two others, and a shuffled index"""
    columns = {"sun": [1.2345, -2.0, 0.5], "light": [3, 0, 1], "sunlight": [0.7, 4.25, -1.5]}
    return pairwise_products(pd.DataFrame(columns, index=[5, 0, 3]))


@public
def example_overflow(pairwise_products):
    """32-bit integers whose product does not fit in 32 bits"""
    frame = pd.DataFrame({"length": [70_000, 2], "width": [50_000, 6]}, dtype="int32")
    return pairwise_products(frame)


@public
def example_one_column(pairwise_products):
    """One column, and so no pair"""
    return pairwise_products(pd.DataFrame({"mass": [4.5, 6.0]}))


@hidden(points=1)
def check_five_columns(pairwise_products):
    """Five columns out of alphabetical order, with one name made of two others"""
    values = np.random.default_rng(1).uniform(-2, 5, (5, 7))
    values[3] = [0, 1, 1, 0, 1, 0, 0]
    names = ["day", "time", "wind", "holiday", "daytime"]
    return pairwise_products(shuffled_frame(dict(zip(names, values, strict=True))))


@hidden(points=0.5)
def check_overflow(pairwise_products):
    """Integers whose products overflow their type, and the argument is left unchanged"""
    frame = shuffled_frame({"price": [90_000, 7, 65_000], "area": [40_000, 3, 80_000]})
    frame = frame.astype("int32")
    return {"the result": pairwise_products(frame), "frame after the call": frame}


@hidden(points=0.5)
def check_smallest_tables(pairwise_products):
    """A table of one column, and a table of one row"""
    one_column, one_row = {"age": [3, 1, 4, 2]}, {"age": [3], "floor": [3], "size": [2.5]}
    return {
        "the result for one column": pairwise_products(shuffled_frame(one_column)),
        "the result for one row": pairwise_products(shuffled_frame(one_row)),
    }
