import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q6"


@test_case(points=0)
def example(smearing_factor):
    X = np.array([[1000.0], [1000.0], [1000.0], [1010.0], [1010.0], [1010.0]])
    y = np.array([3.0, 3.0, 24.0, 6.0, 6.0, 48.0])
    result = smearing_factor(X, y)
    assert result is not None, "smearing_factor returns nothing yet."
    assert np.size(result) == 1, "Return one number."
    assert np.allclose(result, 5 / 3), (
        f"The factor should be 5/3, but you return {result}. "
        "Before you average, exp of the residuals should be 0.5, 0.5, 4, 0.5, 0.5, 4."
    )
