from functools import cache, partial

import numpy as np
import pandas as pd

from autograder import hidden, public
from solutions.hw6_interactions.inputs import generate_mystery_inputs

OK_FORMAT = False
name = "q9"


def generate_example_inputs(row_count):
    """Return random rows of the six inputs, under an index that counts down in steps of 2."""
    rng = np.random.default_rng(row_count)
    columns = {f"x{i}": rng.uniform(0, 10, row_count).round(2) for i in range(1, 6)}
    columns["group"] = rng.integers(0, 2, row_count)
    return pd.DataFrame(columns, index=range(2 * row_count, 0, -2))


def describe_form(features, row_count):
    """Return only what the question states: the view's value is stored in the student's check."""
    matrix = np.asarray(features, dtype=float)
    has_shape = matrix.ndim == 2 and len(matrix) == row_count
    is_finite = bool(np.isfinite(matrix).all())
    new_column_count = 0
    if has_shape and is_finite:
        design = np.column_stack([generate_example_inputs(row_count), matrix])
        design = design[:, np.ptp(design, axis=0) > 0]
        design = design - design.mean(axis=0)
        rank = np.linalg.matrix_rank(design / np.linalg.norm(design, axis=0), tol=1e-5)
        new_column_count = int(rank) - 6
    return {
        "whether the result is two-dimensional, with a row for each row of `frame`": has_shape,
        "whether every value is finite": is_finite,
        "whether there are at most 8 new columns": new_column_count <= 8,
    }


@public(view=partial(describe_form, row_count=25))
def example_form(mystery_features):
    """Only the form of the result, for 25 random rows"""
    return mystery_features(generate_example_inputs(25))


@public(view=partial(describe_form, row_count=90))
def example_form_of_more_rows(mystery_features):
    """Only the form of the result, for 90 random rows"""
    return mystery_features(generate_example_inputs(90))


@cache
def call_answer(mystery_features):
    """Call the answer once: each case looks for one secret feature in the same result."""
    frame = generate_mystery_inputs()
    return mystery_features(frame), list(frame.columns)


def assess_features(features, index):
    # Imported here, where only the judge runs, because this file also enters the sandbox.
    from solutions.hw6_interactions import mystery

    return mystery.assess_features(features, mystery.SECRET_FEATURES[index])


def assess_features_and_columns(result):
    features, columns = result
    return {**assess_features(features, 3), "the list of frame's columns after the call": columns}


@hidden(points=1, view=partial(assess_features, index=0))
def check_first_feature(mystery_features):
    """The first secret feature, among at most 8 new columns"""
    return call_answer(mystery_features)[0]


@hidden(points=1, view=partial(assess_features, index=1))
def check_second_feature(mystery_features):
    """The second secret feature, among at most 8 new columns"""
    return call_answer(mystery_features)[0]


@hidden(points=1, view=partial(assess_features, index=2))
def check_third_feature(mystery_features):
    """The third secret feature, among at most 8 new columns"""
    return call_answer(mystery_features)[0]


@hidden(points=1, view=assess_features_and_columns)
def check_fourth_feature(mystery_features):
    """The fourth secret feature, among at most 8 new columns, and the argument is left unchanged"""
    return call_answer(mystery_features)
