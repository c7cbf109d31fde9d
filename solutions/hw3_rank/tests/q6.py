import numpy as np

from autograder import hidden, public
from solutions.hw3_rank.inputs import (
    LARGE_SCALE,
    SMALL_SCALE,
    make_full_block,
    make_uniform_columns,
)

OK_FORMAT = False
name = "q6"


@public
def example_dummy_trap(independent_columns):
    """An intercept, a full block and a numeric column"""
    return independent_columns(np.array([[1, 1, 0, 2], [1, 0, 1, 3], [1, 1, 0, 5], [1, 0, 1, 7]]))


@public
def example_zero_column(independent_columns):
    """A column of zeros first, and a column that adds up to zero"""
    return independent_columns(np.array([[0, 2, 1], [0, 4, 2], [0, 3, 0], [0, 5, -3]]))


@public
def example_few_rows(independent_columns):
    """Fewer rows than columns: column 1 is twice column 0"""
    return independent_columns(np.array([[1.0, 2.0, 0.5, 3.0], [2.0, 4.0, 3.5, 1.0]]))


@public
def example_scales(independent_columns):
    """Small and large entries: column 2 is a weighted sum of columns 0 and 1"""
    a, b, c = np.array([[1.1, 0.7, 2.9, 1.3, 4.1], [2.3, 1.9, 0.3, -1.7, 0.9], [5, 1, 4, 2, -3]])
    X = np.column_stack([a, b, a / 3 - b / 7, c])
    return {
        "the result for 1e-12 * X": independent_columns(1e-12 * X),
        "the result for 1e-3 * X": independent_columns(1e-3 * X),
        "the result for 1e8 * X": independent_columns(1e8 * X),
    }


@hidden(points=1)
def two_blocks(independent_columns):
    """An integer design with an intercept and two full blocks"""
    X = np.column_stack(
        [
            np.ones(18, dtype=int),
            make_full_block(18, 3, seed=1),
            make_full_block(18, 4, seed=2),
            make_uniform_columns(18, 1, seed=3).astype(int),
        ]
    )
    return {"the result": independent_columns(X), "X after the call": X}


@hidden(points=1)
def mixtures(independent_columns):
    """Multiples and weighted sums of earlier columns, with large and with small entries"""
    a, b, c, d, e = make_uniform_columns(16, 5, seed=4).T
    X = np.column_stack([a, b, 2.54 * a, c, 0.3 * b - 1.1 * c, d, a + b + d, e])
    return {
        "the result for large entries": independent_columns(LARGE_SCALE * X),
        "the result for small entries": independent_columns(SMALL_SCALE * X),
    }


@hidden(points=0.5)
def zero_columns(independent_columns):
    """Columns of zeros, one of them first, and a column that adds up to zero"""
    a, b = make_uniform_columns(10, 2, seed=5).T
    return independent_columns(
        np.column_stack([np.zeros(10), a, np.zeros(10), b, np.tile([1, -1], 5)])
    )


@hidden(points=0.5)
def few_rows(independent_columns):
    """Fewer rows than columns"""
    a, b, c, d, e = make_uniform_columns(4, 5, seed=6).T
    return independent_columns(np.column_stack([a, b, a - b, c, d, e]))
