import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q2"


@test_case(points=0)
def example(solve_normal_equations):
    X, y = np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]]), np.array([2.0, 1.0, 6.0])
    try:
        result = solve_normal_equations(X, y)
    except np.linalg.LinAlgError as error:
        raise AssertionError(
            f"{error}. X is not square, so it has no inverse, and it already has its ones."
        ) from None
    assert result is not None, "solve_normal_equations returns nothing yet."
    assert np.shape(result) == (2,), (
        f"Expected one weight per column, in shape (2,); your shape is {np.shape(result)}."
    )
    assert np.allclose(result, [1, 2]), (
        f"The weights should be 1 and 2; yours are {result}. Compare your matrix and right-hand "
        "side with those in the question."
    )
