import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q4"


@test_case(points=0)
def example(ordinal_vs_one_hot):
    values = pd.Series(["low", "low", "mid", "mid", "high", "high"])
    y = pd.Series([0.0, 2.0, 6.0, 8.0, 6.0, 8.0])
    result = ordinal_vs_one_hot(values, ["low", "mid", "high"], y)
    assert result is not None, "ordinal_vs_one_hot returns nothing yet."
    assert np.shape(result) == (2,), "Return a pair of numbers: (ordinal MSE, one-hot MSE)."
    ordinal, indicators = result
    assert np.isclose(ordinal, 3), (
        f"The first number, the MSE with codes, should be 3; yours is {ordinal:.4g}. "
        "Check that the codes follow order, and that the line has an intercept."
    )
    assert np.isclose(indicators, 1), (
        f"The second number, the MSE with indicators, should be 1; yours is {indicators:.4g}."
    )
