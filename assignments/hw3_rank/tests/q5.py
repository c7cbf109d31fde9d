import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q5"


@test_case(points=0)
def example(drop_baseline):
    w = np.array([10, 2, 3, 5, 9])
    result = drop_baseline(w, [2, 3, 4], 3)
    assert result is not None, "drop_baseline returns nothing yet."
    assert np.shape(result) == (4,), "Return a one-dimensional array with one entry fewer than w."
    assert np.array_equal(w, [10, 2, 3, 5, 9]), "w has changed: work on a copy."
    assert np.allclose(result, [15, 2, -2, 4]), (
        f"Expected [15, 2, -2, 4], not {result}. "
        "With your weights, do the three categories still get 13, 15 and 19?"
    )
