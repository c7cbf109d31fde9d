import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q1"


@test_case(points=0)
def example(hinge):
    result = hinge(np.array([0.0, 1.0, 2.0, 3.0, 5.0]), 2.0, 2)
    assert result is not None, "hinge returns nothing yet."
    assert np.shape(result) == (5,), f"Return one value for each x, not shape {np.shape(result)}."
    values = np.asarray(result)
    assert np.allclose(values[:3], 0), (
        f"Up to the knot the hinge is zero, but at x = 0, 1, 2 yours is {values[:3]}."
    )
    assert np.allclose(values[3:], [1, 9]), (
        f"x = 3 and 5 lie 1 and 3 past the knot, so degree 2 gives 1 and 9, not {values[3:]}."
    )
