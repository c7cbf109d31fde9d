import numpy as np

from autograder import hidden, public
from solutions.hw3_rank.inputs import (
    LARGE_SCALE,
    SMALL_SCALE,
    make_full_block,
    make_uniform_columns,
)

OK_FORMAT = False
name = "q8"


@public
def example_lone_member(rows_holding_rank):
    """A category with one member"""
    return rows_holding_rank(np.array([[1, 1, 0], [1, 1, 0], [1, 0, 1], [1, 1, 0]]))


@public
def example_distant_row(rows_holding_rank):
    """A row far from the others, whose leverage is high but below 1"""
    return rows_holding_rank(np.array([[1.0, 2.0], [1.0, 60.0], [1.0, 1.0], [1.0, 3.0]]))


@public
def example_few_rows(rows_holding_rank):
    """Fewer rows than columns: row 2 is twice row 1"""
    rows = [
        [1, 4, 2, 3, 1, 5],
        [2, 1, 1, 3, 2, 1],
        [4, 2, 2, 6, 4, 2],
        [3, 1, 5, 2, 2, 4],
        [1, 2, 1, 1, 6, 3],
    ]
    return rows_holding_rank(np.array(rows))


@public
def example_scales(rows_holding_rank):
    """Column 2 is the sum of columns 0 and 1 except in row 3, at three scales"""
    X = np.array([[1, 2, 3], [4, 1, 5], [2, 5, 7], [3, 3, 8], [5, 2, 7]])
    X = np.column_stack([X, X[:, 0] / 3 - X[:, 1] / 7])
    return {
        "the result for X": rows_holding_rank(X.copy()),
        "the result for 1e-12 * X": rows_holding_rank(1e-12 * X),
        "the result for 1e8 * X": rows_holding_rank(1e8 * X),
    }


@public
def example_two_rows(rows_holding_rank):
    """Two independent rows"""
    return rows_holding_rank(np.array([[2, 1], [1, 4]]))


@hidden(points=1)
def one_exception(rows_holding_rank):
    """A dependency that one row or two rows break"""
    parts = make_uniform_columns(14, 2, seed=1)
    once = np.column_stack([np.ones(14), parts, parts.sum(axis=1) + 6])
    once[9, 3] += 2
    twice = once.copy()
    twice[4, 3] -= 0.5
    return {
        "the result for one exception": rows_holding_rank(once),
        "the result for two exceptions": rows_holding_rank(twice),
        "X after the call": once,
    }


@hidden(points=1)
def lone_members(rows_holding_rank):
    """An integer design that lacks full rank, with three categories of one member"""
    lone = np.eye(12, dtype=int)[:, [11, 0, 5]]
    common = make_full_block(12, 2, seed=2) * (1 - lone.sum(axis=1, keepdims=True))
    return rows_holding_rank(np.column_stack([np.ones(12, dtype=int), lone, common]))


@hidden(points=0.5)
def few_rows(rows_holding_rank):
    """Fewer rows than columns, with one row the sum of two others"""
    a, b, c, d = make_uniform_columns(4, 7, seed=3)
    return rows_holding_rank(np.array([a, b, a + c, d, c]))


@hidden(points=0.5)
def extreme_values(rows_holding_rank):
    """Large entries, small entries, a row far from the others, and only two rows"""
    X = np.column_stack([make_uniform_columns(10, 2, seed=4), np.eye(10)[6]])
    X = np.column_stack([X, X[:, 0] / 3 + X[:, 2]])
    distant_row = np.column_stack([np.ones(6), [1, 2, 90, 3, 2, 1]])
    return {
        "the result for large entries": rows_holding_rank(LARGE_SCALE * X),
        "the result for small entries": rows_holding_rank(SMALL_SCALE * X),
        "the result with a distant row": rows_holding_rank(distant_row),
        "the result for two rows": rows_holding_rank(np.array([[1, 2], [3, 1]])),
    }
