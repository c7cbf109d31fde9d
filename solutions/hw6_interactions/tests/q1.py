import pandas as pd

from autograder import hidden, public
from solutions.hw6_interactions.inputs import generate_homes

OK_FORMAT = False
name = "q1"


@public
def example_statement(add_interaction):
    """The example in the question"""
    return add_interaction(pd.DataFrame({"width": [2, 3], "height": [10, 20]}), "width", "height")


@public
def example_other_columns(add_interaction):
    """Integers times floats, among columns that are not multiplied"""
    frame = pd.DataFrame({"rate": [0.3712, 1.2549, 2.5], "rate2": [7, 8, 9], "days": [3, -2, 0]})
    return add_interaction(frame, "days", "rate")


@public
def example_repeated_labels(add_interaction):
    """Index labels that are out of order and repeat"""
    frame = pd.DataFrame({"dose": [1.5, 4.0, 2.5], "mass": [6, 5, 3]}, index=[8, 1, 8])
    return add_interaction(frame, "dose", "mass")


@public
def example_name_with_space(add_interaction):
    """A name with a space and a capital letter, beside a text column"""
    frame = pd.DataFrame({"Unit price": [2.5, 4.0], "count": [3, 5], "item": ["pen", "ink"]})
    return add_interaction(frame, "Unit price", "count")


@hidden(points=1)
def check_names_and_index(add_interaction):
    """A name with a space, one name inside another, and shuffled, repeated index labels"""
    frame = generate_homes(8, 1, {}).set_axis([9, 4, 4, 12, 0, 7, 9, 3])
    return {
        "the result for size and floor": add_interaction(frame.copy(), "size", "floor"),
        "the result for garden size and age": add_interaction(frame.copy(), "garden size", "age"),
    }


@hidden(points=1)
def check_mixed_dtypes(add_interaction):
    """Negative integers times floats, and the argument is left unchanged"""
    frame = generate_homes(6, 2, {})
    frame["floor"] -= 4
    return {"the result": add_interaction(frame, "floor", "age"), "frame after the call": frame}
