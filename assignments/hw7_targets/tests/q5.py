import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q5"


@test_case(points=0)
def example(mean_predictions):
    X = np.array([[1000.0], [1000.0], [1000.0], [1010.0], [1010.0], [1010.0]])
    y = np.array([3.0, 3.0, 24.0, 6.0, 6.0, 48.0])
    result = mean_predictions(X, y)
    assert result is not None, "mean_predictions returns nothing yet."
    result = pd.Series(result) if isinstance(result, dict) else result
    assert isinstance(result, pd.Series), "Return a pandas Series."
    assert list(result.index) == ["linear", "log", "gamma", "data"], (
        "The index should be linear, log, gamma, data, in that order."
    )
    assert np.isclose(result["log"], 9, rtol=5e-3), (
        f"The log model predicts 6 and 12, with mean 9, but you have {result['log']}. "
        "Bring each prediction back to the units of y before you average."
    )
    assert np.allclose(result[["linear", "gamma", "data"]], 15, rtol=5e-3), (
        "The other three entries should be 15 here. Is the Gamma fit that of question 4?"
    )
