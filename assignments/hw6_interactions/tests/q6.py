import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q6"


@test_case(points=0)
def example(paired_difference):
    result = paired_difference(np.array([5.0, 9.0]), np.array([4.0, 6.0]))
    assert result is not None, "paired_difference returns nothing yet."
    assert np.shape(result) == (2,), "Return a pair of plain numbers."
    mean, error = result
    assert np.isclose(mean, 2), f"The differences 1 and 3 have mean 2, not {mean:.3g}."
    assert np.isclose(error, 1), (
        f"The standard error is 1, not {error:.3g}. Check both divisors in the formulas."
    )
