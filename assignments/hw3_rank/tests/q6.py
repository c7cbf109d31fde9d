import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q6"


@test_case(points=0)
def example(independent_columns):
    result = independent_columns(np.array([[1, 1, 0, 2], [1, 0, 1, 3], [1, 1, 0, 5], [1, 0, 1, 7]]))
    assert result is not None, "independent_columns returns nothing yet."
    assert np.ndim(result) == 1, "Return a flat list of positions, not the columns themselves."
    assert list(result) == [0, 1, 3], (
        f"Expected [0, 1, 3], not {result}. "
        "Judge each column against all those kept before it, and scan to the end."
    )
