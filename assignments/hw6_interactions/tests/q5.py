import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q5"


@test_case(points=0)
def example(compare_feature_sets):
    from sklearn.model_selection import KFold

    frame = pd.DataFrame({"x": [0, 1, 2, 3], "y": [0, 1, 3, 10]})
    result = compare_feature_sets(frame, {"line": ["x"]}, "y", KFold(2))
    assert result is not None, "compare_feature_sets returns nothing yet."
    assert isinstance(result, pd.Series), "Return a pandas Series."
    assert list(result.index) == ["line"], "Index the Series by the names of the feature sets."
    assert np.ndim(result["line"]) == 0, "Give one number for each set: the mean over the folds."
    assert np.isclose(result["line"], (5 + 73**0.5) / 2), (
        f"The mean of 5 and 8.544 is 6.772, but you return {result['line']:.3f}. "
        "Check the measure, its sign, and that the root comes before the mean."
    )
