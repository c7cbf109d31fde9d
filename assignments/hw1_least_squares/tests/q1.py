import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q1"


@test_case(points=0)
def example(design_matrix):
    frame = pd.DataFrame({"a": [2, 3], "b": [5, 7]}, index=[4, 1])
    result = design_matrix(frame, ["b", "a"])
    assert result is not None, "design_matrix returns nothing yet."
    assert isinstance(result, np.ndarray), "Return a NumPy array."
    assert result.shape == (2, 3), (
        f"Expected 2 rows and 3 columns, counting the ones; your shape is {result.shape}."
    )
    assert np.array_equal(result, [[1, 5, 2], [1, 7, 3]]), "The columns should be ones, b, a."
    assert result.dtype.kind == "f", f"The array should hold floats; yours holds {result.dtype}."
    assert list(frame.columns) == ["a", "b"], "Your function changed the caller's table."


@test_case(points=0)
def no_columns(design_matrix):
    result = design_matrix(pd.DataFrame({"a": [2, 3]}), [])
    assert np.array_equal(result, [[1], [1]]), "An empty list should give ones, of shape (2, 1)."
