import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q1"


@test_case(points=0)
def example(one_hot):
    result = one_hot(pd.Series(["B", "A", "B"], index=[7, 3, 5]))
    assert result is not None, "one_hot returns nothing yet."
    assert isinstance(result, pd.DataFrame), "Return a DataFrame, so that the columns have names."
    names = list(result.columns)
    assert names == ["A", "B"], f"The columns should be A, B (sorted); yours are {names}."
    assert list(result.index) == [7, 3, 5], "Keep the index of values: 7, 3, 5."
    assert np.array_equal(result, [[0, 1], [1, 0], [0, 1]]), (
        "Each row needs a 1 under its own category and 0 elsewhere."
    )


@test_case(points=0)
def numbers(one_hot):
    result = one_hot(pd.Series([10, 2]))
    assert isinstance(result, pd.DataFrame), "one_hot should return a DataFrame."
    names = list(result.columns)
    assert names == [2, 10], f"The columns should be the numbers 2, 10; yours are {names}."
