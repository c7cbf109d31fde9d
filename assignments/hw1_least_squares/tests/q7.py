import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q7"


@test_case(points=0)
def example(compare_models):
    frame = pd.DataFrame({"x": [0, 1, 2], "y": [2, 1, 6]})
    try:
        result = compare_models(frame, {"line": ["x"], "flat": []}, "y")
    except ValueError as error:
        raise AssertionError(f"Does your code handle the empty list? It raised: {error}") from None
    assert result is not None, "compare_models returns nothing yet."
    result = pd.Series(result) if isinstance(result, dict) else result
    assert isinstance(result, pd.Series), "Return a Series, with the models' names as its index."
    assert list(result.index) == ["line", "flat"], "Keep the names in the order of the dict."
    assert np.isclose(result["line"], 2), (
        f"The MSE of the line, with an intercept, should be 2; yours is {result['line']:.4g}."
    )
    assert np.isclose(result["flat"], 14 / 3), (
        f"The constant model predicts 3, so its MSE is 14/3; yours is {result['flat']:.4g}."
    )
