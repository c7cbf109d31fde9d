import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q2"


@test_case(points=0)
def example(group_slopes):
    result = group_slopes(np.array([1, 2, 1, 2]), np.array([0, 0, 1, 1]), np.array([3, 5, 10, 15]))
    assert result is not None, "group_slopes returns nothing yet."
    assert np.shape(result) == (2,), "Return a pair of plain numbers."
    first, second = result
    assert np.allclose([first, second], [2, 5]), (
        f"Group 0 rises by 2 and group 1 by 5, but you return {first:.3g} and {second:.3g}. "
        "Write out the model for each value of the indicator."
    )
