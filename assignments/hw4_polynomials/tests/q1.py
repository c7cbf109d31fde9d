import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q1"


@test_case(points=0)
def example(polynomial_features):
    result = polynomial_features(np.array([2.0, 3.0]), 3)
    assert result is not None, "polynomial_features returns nothing yet."
    assert np.shape(result) == (2, 3), (
        f"Two values at degree 3 need shape (2, 3), with no column of ones, not {np.shape(result)}."
    )
    assert np.allclose(result, [[2, 4, 8], [3, 9, 27]]), (
        "The row for 2 should be 2, 4, 8: the powers rise from left to right, starting at 1."
    )


@test_case(points=0)
def large_integer(polynomial_features):
    result = polynomial_features(np.array([1000]), 7)
    assert result is not None, "polynomial_features returns nothing yet."
    assert np.isclose(np.asarray(result, dtype=float).max(), 1e21), (
        "1000 to the power 7 should be 1e21. What type has x when you take the power?"
    )
