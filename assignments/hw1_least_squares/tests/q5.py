import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q5"


@test_case(points=0)
def example(project):
    result = project(np.array([[1.0], [2.0]]), np.array([5.0, 0.0]))
    assert result is not None, "project returns nothing yet."
    assert [np.shape(part) for part in result] == [(2,), (2,)], (
        "Return a pair (fitted, residuals), each with the shape of y."
    )
    fitted, residuals = result
    assert np.allclose(fitted, [1, 2]), (
        f"The projection should be [1, 2]; yours is {fitted}. Use X as it is, with no intercept."
    )
    assert np.allclose(residuals, [4, -2]), (
        f"The residuals, y minus fitted, should be [4, -2]; yours are {residuals}."
    )
