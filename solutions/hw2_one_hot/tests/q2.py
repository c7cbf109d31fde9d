import pandas as pd

from autograder import hidden, public
from solutions.inputs import shuffled_frame

OK_FORMAT = False
name = "q2"


@public
def example_integer_column(encode_columns):
    """A listed column of integers"""
    frame = pd.DataFrame({"ward": [10, 2, 10], "age": [30, 40, 50]}, index=[7, 3, 5])
    return encode_columns(frame, ["ward"], False)


@public
def example_two_blocks(encode_columns):
    """Two blocks that lose their first indicators, among columns that are not listed"""
    frame = pd.DataFrame(
        {"sex": ["m", "f", "m"], "ward_size": [1.5, 2, 3], "ward": list("CAB"), "id": list("xyz")}
    )
    return encode_columns(frame, ["ward", "sex"], True)


@public
def example_one_category(encode_columns):
    """A column with one category"""
    frame = pd.DataFrame({"site": ["N", "N"], "drug": ["B", "A"]}, index=[4, 2])
    return encode_columns(frame, ["site", "drug"], True)


def make_shirts():
    return shuffled_frame(
        {
            "colour": ["red", "blue", "green", "red", "blue", "red"],
            "price": [9.5, 12.0, 7.25, 11.0, 8.0, 10.5],
            "shop": [10, 2, 7, 7, 10, 2],
            "fit": ["slim", "slim", "loose", "slim", "loose", "loose"],
            "count": [3, 1, 4, 1, 5, 9],
        }
    )


@hidden(points=0.5)
def every_category(encode_columns):
    """Two text columns, listed out of table order, with every category kept"""
    return encode_columns(make_shirts().reset_index(drop=True), ["fit", "colour"], False)


@hidden(points=1)
def first_dropped(encode_columns):
    """Two text columns, with `drop_first` true"""
    return encode_columns(make_shirts().reset_index(drop=True), ["colour", "fit"], True)


@hidden(points=0.5)
def integer_codes(encode_columns):
    """A listed column of integers, beside text columns that are not listed"""
    return encode_columns(make_shirts().reset_index(drop=True), ["shop"], False)


@hidden(points=0.5)
def shuffled_rows(encode_columns):
    """A table with a shuffled index"""
    frame, columns = make_shirts(), ["fit", "colour"]
    return {
        "the result": encode_columns(frame, columns, True),
        "frame after the call": frame,
        "columns after the call": columns,
    }


@hidden(points=0.5)
def few_categories(encode_columns):
    """A column with one category, and one name inside another"""
    frame = make_shirts().assign(
        shop_area=[80, 45, 60, 60, 80, 45],
        season="summer",
        cut=["men", "women", "women", "men", "men", "women"],
    )
    return {
        "the result with every category": encode_columns(frame.copy(), ["cut", "season"], False),
        "the result with drop_first": encode_columns(frame.copy(), ["shop", "season"], True),
    }
