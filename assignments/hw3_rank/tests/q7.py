import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q7"


@test_case(points=0)
def example(group_intercepts):
    frame = pd.DataFrame(
        {"day": ["Tue", "Tue", "Mon", "Mon"], "hour": [2, 4, 0, 2], "minutes": [10, 16, 3, 5]}
    )
    result = group_intercepts(frame, ["hour"], "day", "minutes")
    assert result is not None, "group_intercepts returns nothing yet."
    assert isinstance(result, pd.Series), "Return a pandas Series."
    assert list(result.index) == ["Mon", "Tue"], (
        f"The index should hold the sorted categories Mon and Tue, not {list(result.index)}."
    )
    assert np.allclose(result.to_numpy(dtype=float), [2, 7], rtol=2e-3), (
        f"Expected Mon 2 and Tue 7, not {result.to_numpy()}. "
        "Do the days share one slope, and are the indicators the only intercepts in your fit?"
    )
