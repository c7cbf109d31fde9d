import numpy as np

from autograder import hidden, public
from solutions.hw3_rank.inputs import (
    LARGE_SCALE,
    SMALL_SCALE,
    make_full_block,
    make_uniform_columns,
)

OK_FORMAT = False
name = "q3"


DUMMY_TRAP = np.array([[1, 1, 0], [1, 0, 1], [1, 1, 0], [1, 0, 1]])
WIDE = np.array([[1.0, 2.0, 4.0], [3.0, -1.0, 5.0]])
INNER_DEPENDENCY = np.array(
    [[1, 3, 1.1, 2], [1, 6, 2.2, -1], [1, -3, -1.1, 5], [1, 9, 3.3, 4], [1, 0, 0, 7]]
)
LARGE = 1e8 * np.array([[1.1, 2.3, 5.7], [0.7, 1.9, 4.5], [2.9, 0.3, 3.5], [1.3, 1.7, 4.7]]) / 7


def describe_result(X, v):
    """Say whether `v` is a null vector of `X`, in words that fit every multiple of `v`."""
    if v is None:
        return "None"
    v = np.asarray(v, dtype=float)
    if v.shape != X.shape[1:]:
        return f"an array of shape {v.shape}"
    if not np.isfinite(v).all():
        return "a vector with NaN or infinity"
    if not v.any():
        return "a vector of zeros"
    residual = np.abs(X @ v).max() / (np.linalg.norm(v) * np.abs(X).max())
    if residual <= 1e-6:
        return "a null vector"
    return f"a vector v for which X @ v is {'only roughly' if residual < 0.01 else 'not'} 0"


@public(view=lambda v: describe_result(DUMMY_TRAP, v))
def example_dummy_trap(null_vector):
    """An intercept and a full block"""
    return null_vector(DUMMY_TRAP.copy())


@public(
    view=lambda results: {key: "None" if v is None else "not None" for key, v in results.items()}
)
def example_full_rank(null_vector):
    """Independent columns, with ordinary and with small entries"""
    X = np.array([[1.0, 2.0], [1.0, 5.0], [1.0, 3.0]])
    return {
        "the result for 0.01 * np.eye(5)": null_vector(0.01 * np.eye(5)),
        "the result for X": null_vector(X.copy()),
        "the result for 1e-12 * X": null_vector(1e-12 * X),
        "the result for one column": null_vector(np.array([[3], [-3]])),
    }


@public(view=lambda v: describe_result(WIDE, v))
def example_few_rows(null_vector):
    """Fewer rows than columns"""
    return null_vector(WIDE.copy())


@public(view=lambda v: describe_result(INNER_DEPENDENCY, v))
def example_inner_columns(null_vector):
    """A dependency without the first and last columns"""
    return null_vector(INNER_DEPENDENCY.copy())


@public(view=lambda v: describe_result(LARGE, v))
def example_large_entries(null_vector):
    """Large entries: the last column is the first plus twice the second"""
    return null_vector(LARGE.copy())


def make_one_block_design():
    return np.column_stack(
        [
            np.ones(18, dtype=int),
            make_uniform_columns(18, 2, seed=1).astype(int),
            make_full_block(18, 4, seed=2),
        ]
    )


def make_two_dependency_design():
    parts = make_uniform_columns(20, 3, seed=3)
    total = 0.3 * parts[:, 0] + 1.7 * parts[:, 2]
    return np.column_stack(
        [parts, total, make_full_block(20, 3, seed=4), make_full_block(20, 2, seed=5)]
    )


def make_wide_design():
    return make_uniform_columns(4, 6, seed=6)


def make_large_design():
    parts = LARGE_SCALE * make_uniform_columns(15, 4, seed=7)
    return np.column_stack([parts[:, 1] / 3 - 0.7 * parts[:, 3], parts])


def make_inner_dependency_design():
    X = make_uniform_columns(12, 5, seed=9)
    X[:, 2] = 0.7 * X[:, 1] - 1.3 * X[:, 3]
    return X


def compute_residual(X, v):
    """Return X @ v relative to the sizes of `X` and `v`, which is zero for a null vector."""
    v = np.asarray(v, dtype=float)
    if not v.any():
        return "a vector of zeros"
    return X @ v / (np.linalg.norm(v) * np.abs(X).max())


@hidden(
    points=0.5,
    atol=1e-6,
    view=lambda results: {
        "X @ v": compute_residual(make_one_block_design(), results[0]),
        "X after the call": results[1],
    },
)
def dummy_trap(null_vector):
    """An integer design with an intercept and a full block"""
    X = make_one_block_design()
    return null_vector(X), X


@hidden(
    points=0.5,
    atol=1e-6,
    view=lambda v: {"X @ v": compute_residual(make_two_dependency_design(), v)},
)
def several(null_vector):
    """Two separate dependencies"""
    return null_vector(make_two_dependency_design())


@hidden(points=0.5, atol=1e-6, view=lambda v: {"X @ v": compute_residual(make_wide_design(), v)})
def few_rows(null_vector):
    """Fewer rows than columns"""
    return null_vector(make_wide_design())


@hidden(
    points=1,
    atol=1e-6,
    view=lambda results: {
        "the result for ordinary, independent columns": results[0],
        "the result for small, independent columns": results[1],
        "X @ v for large, dependent columns": compute_residual(make_large_design(), results[2]),
    },
)
def scale(null_vector):
    """Full rank with ordinary and with small entries, and a dependency among large ones"""
    # The ordinary design tells a determinant test from no test at all. The large one cannot be
    # relied on for that: its determinant rounds to exactly 0 on some processors.
    X = make_uniform_columns(20, 8, seed=8)
    return null_vector(X.copy()), null_vector(SMALL_SCALE * X), null_vector(make_large_design())


@hidden(
    points=0.5,
    atol=1e-6,
    view=lambda results: {
        "X @ v": compute_residual(make_inner_dependency_design(), results[0]),
        "the result for one column": results[1],
    },
)
def inner_columns(null_vector):
    """A dependency without the first and last columns, and a design with one column"""
    return null_vector(make_inner_dependency_design()), null_vector(np.array([[2], [0], [-2]]))
