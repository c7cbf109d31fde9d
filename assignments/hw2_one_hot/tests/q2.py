import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q2"


@test_case(points=0)
def example(encode_columns):
    frame = pd.DataFrame({"ward": [10, 2, 10], "age": [30, 40, 50]}, index=[7, 3, 5])
    result = encode_columns(frame, ["ward"], False)
    assert result is not None, "encode_columns returns nothing yet."
    assert isinstance(result, pd.DataFrame), "Return a DataFrame."
    assert list(frame.columns) == ["ward", "age"], "Your function changed the caller's table."
    names = list(result.columns)
    assert names == ["age", "ward_2", "ward_10"], (
        f"The columns should be age, ward_2, ward_10; yours are {names}. "
        "A listed column is encoded even if it holds integers."
    )
    assert list(result.index) == [7, 3, 5], "Keep the index of frame: 7, 3, 5."
    assert np.array_equal(result, [[30, 0, 1], [40, 1, 0], [50, 0, 1]]), (
        "The names are right. Compare your values with the table in the question."
    )


@test_case(points=0)
def first_dropped(encode_columns):
    result = encode_columns(
        pd.DataFrame({"ward": [10, 2, 10], "age": [30, 40, 50]}), ["ward"], True
    )
    assert isinstance(result, pd.DataFrame), "encode_columns should return a DataFrame."
    names = list(result.columns)
    assert names == ["age", "ward_10"], (
        f"With drop_first, the columns should be age, ward_10; yours are {names}."
    )
