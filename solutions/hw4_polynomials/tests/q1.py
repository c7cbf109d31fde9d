import numpy as np

from autograder import hidden, public

OK_FORMAT = False
name = "q1"


@public
def example_statement(polynomial_features):
    """The example in the question"""
    return polynomial_features(np.array([2, 3]), 3)


@public
def example_mixed_signs(polynomial_features):
    """Unsorted floats, with a negative value and a zero"""
    return polynomial_features(np.array([1.234, -0.7, 0.0, 2.5]), 4)


@public
def example_one_column(polynomial_features):
    """Degree 1"""
    return polynomial_features(np.array([5.0, 0.5]), 1)


@public
def example_one_row(polynomial_features):
    """A single value"""
    return polynomial_features(np.array([1.5]), 2)


@public
def example_years(polynomial_features):
    """Years, as integers"""
    return polynomial_features(np.array([1999, 2024]), 7)


@hidden(points=1)
def probe_mixed_signs(polynomial_features):
    """Negative, zero and fractional values"""
    x = np.array([1.5, -2.0, 0.0, 0.25, 7.0, -0.5])
    return {"the result": polynomial_features(x, 4), "x after the call": x}


@hidden(points=1)
def probe_smallest_shapes(polynomial_features):
    """Degree 1, and a single value"""
    return {
        "the result for degree 1": polynomial_features(np.array([4.0, -1.0, 2.5]), 1),
        "the result for a single value": polynomial_features(np.array([3.0]), 5),
    }


@hidden(points=1)
def probe_large_integers(polynomial_features):
    """Integers whose powers do not fit in 64 bits"""
    return polynomial_features(np.array([1985, 2013, -750, 3]), 8)
