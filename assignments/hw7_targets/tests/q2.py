import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q2"


@test_case(points=0)
def example(zero_crossing):
    result = zero_crossing(np.array([0.0, 1.0, 2.0]), np.array([7.0, 3.0, 2.0]))
    assert result is not None, "zero_crossing returns nothing yet."
    assert np.size(result) == 1, "Return one number."
    assert np.allclose(result, 2.6), (
        f"The line is 6.5 - 2.5 x, which is zero at x = 2.6, but you return {result}. "
        "Print your slope and intercept."
    )
