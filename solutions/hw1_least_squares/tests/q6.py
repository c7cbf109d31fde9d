import numpy as np
import pandas as pd

from autograder import hidden, public
from solutions.hw1_least_squares.inputs import make_bike_table

OK_FORMAT = False
name = "q6"


@public
def example_statement(sklearn_weights):
    """The question's example"""
    frame = pd.DataFrame({"x": [0, 1, 2], "y": [2, 1, 6]})
    return sklearn_weights(frame, ["x"], "y")


@public
def example_two_columns(sklearn_weights):
    """Columns out of table order, a shuffled index, and unused text and missing values"""
    frame = pd.DataFrame(
        {
            "age": [3, 1, 4, 6, 2],
            "size": [2.5, 7, 1, 4, 3],
            "wage": [9, 4, 8, 17, 3],
            "tips": [1, np.nan, 2, 0, 5],
            "job": list("xyxyx"),
        },
        index=[7, 0, 3, 9, 1],
    )
    return sklearn_weights(frame, ["size", "age"], "wage")


@hidden(points=1)
def several_columns(sklearn_weights):
    """Columns listed out of table order"""
    frame, columns = make_bike_table(3), ["rain", "events", "warmth"]
    return {
        "the result": sklearn_weights(frame, columns, "rides"),
        "frame after the call": frame,
        "columns after the call": columns,
    }


@hidden(points=1)
def one_column(sklearn_weights):
    """A single column, whose name is part of the target's name"""
    return sklearn_weights(make_bike_table(4), ["rain"], "rain_yesterday")
