import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q4"


@test_case(points=0)
def example(mean_squared_loss):
    X, y = np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]]), np.array([2.0, 1.0, 6.0])
    result = mean_squared_loss(X, y, np.array([1.0, 1.0]))
    assert result is not None, "mean_squared_loss returns nothing yet."
    assert np.size(result) == 1, "Return a single number."
    assert np.allclose(result, 11 / 3), (
        f"The residuals are 1, -1, 3, so the mean of their squares is 11/3; you return {result}. "
        "Check that your residuals have shape (3,), and that you take no sum or root."
    )
