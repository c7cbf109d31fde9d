import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q2"


@test_case(points=0)
def example(spline_features):
    result = spline_features(np.array([1.0, 2.0, 4.0]), 2, [2.0, 3.0])
    assert result is not None, "spline_features returns nothing yet."
    assert np.shape(result) == (3, 4), (
        f"The shape is {np.shape(result)}, not (3, 4): a row for each x, and columns for "
        "two powers and two hinges, with no column of ones."
    )
    values = np.asarray(result.toarray() if hasattr(result, "toarray") else result)
    assert np.allclose(values[:, :2], [[1, 1], [2, 4], [4, 16]]), (
        "The first two columns should be x and x squared, in that order."
    )
    assert np.allclose(values[:, 2:], [[0, 0], [0, 0], [4, 1]]), (
        "The last two columns should be the hinges at 2 and at 3, each of the spline's degree."
    )
