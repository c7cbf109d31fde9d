import numpy as np
import pandas as pd

from autograder import hidden, public
from solutions.hw1_least_squares.inputs import make_bike_table

OK_FORMAT = False
name = "q1"


@public
def example_statement(design_matrix):
    """The question's example"""
    return design_matrix(pd.DataFrame({"a": [2, 3], "b": [5, 7]}), ["b", "a"])


@public
def example_other_columns(design_matrix):
    """A shuffled index, and other columns with text, a missing value and a similar name"""
    columns = {
        "age": [1.2345, -0.5, 7.25],
        "wage": [9, np.nan, 4],
        "job": list("xyx"),
        "size": [3, 8, 5],
    }
    return design_matrix(pd.DataFrame(columns, index=[7, 0, 3]), ["age", "size"])


@public
def example_no_columns(design_matrix):
    """An empty list of columns"""
    return design_matrix(pd.DataFrame({"a": [4, 6, 9]}), [])


@public
def example_one_row(design_matrix):
    """A table of one row"""
    return design_matrix(pd.DataFrame({"a": [4.5], "b": [6.0]}), ["a", "b"])


@public
def example_type(design_matrix):
    """A column of integers gives a NumPy array of floats"""
    result = design_matrix(pd.DataFrame({"a": [4, 6, 9]}), ["a"])
    return {
        "whether the result is a NumPy array": isinstance(result, np.ndarray),
        "whether the result holds floats": np.asarray(result).dtype.kind == "f",
    }


@hidden(points=1)
def chosen_columns(design_matrix):
    """Columns listed out of table order"""
    frame, columns = make_bike_table(0), ["rain", "events", "warmth"]
    return {
        "the result": design_matrix(frame, columns),
        "frame after the call": frame,
        "columns after the call": columns,
    }


@hidden(points=0.5)
def integer_column(design_matrix):
    """One column of integers"""
    result = design_matrix(make_bike_table(1), ["events"])
    return {
        "the result": result,
        "whether the result is a NumPy array": isinstance(result, np.ndarray),
        "whether the result holds floats": np.asarray(result).dtype.kind == "f",
    }


@hidden(points=0.5)
def smallest_inputs(design_matrix):
    """An empty list of columns, and a table of one row"""
    frame = make_bike_table(2)
    return {
        "the result for no columns": design_matrix(frame, []),
        "the result for one row": design_matrix(frame.head(1), ["rain", "warmth"]),
    }
