import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q4"


@test_case(points=0)
def example(shift_weights):
    w = np.array([10, 2, 3, 5])
    result = shift_weights(w, [2, 3], 0.5)
    assert result is not None, "shift_weights returns nothing yet."
    assert np.shape(result) == (4,), "Return a one-dimensional array as long as w."
    assert np.array_equal(w, [10, 2, 3, 5]), "w has changed: work on a copy."
    assert np.asarray(result)[0] == 10.5, (
        "The intercept should rise from 10 to 10.5. Can your array hold fractions?"
    )
    assert np.allclose(result, [10.5, 2, 2.5, 4.5]), (
        f"Expected [10.5, 2, 2.5, 4.5], not {result}. "
        "The intercept plus a category's weight must keep its value."
    )
