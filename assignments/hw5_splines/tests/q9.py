import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q9"


@test_case(points=0)
def example(compare_hour_models):
    from sklearn.model_selection import KFold

    hour = pd.Series(np.tile(np.arange(24), 2), name="hour")
    y = pd.Series(np.repeat([10.0, 13.0], 24), name="y")
    result = compare_hour_models(hour, y, KFold(2))
    assert result is not None, "compare_hour_models returns nothing yet."
    assert isinstance(result, pd.Series), "Return a Series."
    assert list(result.index) == ["number", "one-hot", "periodic"], (
        f"The index should be number, one-hot, periodic, in that order, not {list(result.index)}."
    )
    assert np.allclose(result.tolist(), 3, atol=1e-2), (
        f"Every prediction is off by 3, so each RMSE is 3, but you return {result.tolist()}. "
        "Look at the splitter, the scoring and its sign."
    )
