import numpy as np
import pandas as pd

from autograder import hidden, public
from solutions.hw1_least_squares.inputs import make_bike_table

OK_FORMAT = False
name = "q7"


@public
def example_statement(compare_models):
    """The question's example"""
    frame = pd.DataFrame({"x": [0, 1, 2], "y": [2, 1, 6]})
    return compare_models(frame, {"line": ["x"], "flat": []}, "y")


@public
def example_three_models(compare_models):
    """Models in no order of name or error, a shuffled index, and unused missing values"""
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
    return compare_models(frame, {"one": ["age"], "none": [], "two": ["size", "age"]}, "wage")


@hidden(points=1)
def several_models(compare_models):
    """Three models, in no order of name or error"""
    feature_sets = {"wet": ["rain"], "all": ["warmth", "events", "rain"], "busy": ["events"]}
    return compare_models(make_bike_table(5), feature_sets, "rides")


@hidden(points=1)
def constant_model(compare_models):
    """The constant model"""
    return compare_models(make_bike_table(6), {"baseline": []}, "rides")


@hidden(points=1)
def other_target(compare_models):
    """Another target"""
    frame, feature_sets = make_bike_table(7), {"both": ["rides", "rain"]}
    return {
        "the result": compare_models(frame, feature_sets, "warmth"),
        "frame after the call": frame,
        "feature_sets after the call": feature_sets,
    }
