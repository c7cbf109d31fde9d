import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q3"


@test_case(points=0)
def example(null_vector):
    X = np.array([[1, 1, 0], [1, 0, 1], [1, 1, 0], [1, 0, 1]])
    result = null_vector(X.copy())
    assert result is not None, "null_vector returns nothing for a matrix with dependent columns."
    assert np.shape(result) == (3,), (
        f"Return one vector with an entry per column: shape (3,), not {np.shape(result)}."
    )
    v = np.asarray(result, dtype=float)
    assert v.any(), "The vector of zeros does not count: it solves Xv = 0 for every X."
    assert np.allclose(X @ v / np.linalg.norm(v), 0, atol=1e-5), (
        f"X @ v should be zero, but is {X @ v}. If you use the SVD, see where it puts V's columns."
    )
    assert null_vector(0.01 * np.eye(5)) is None, (
        "0.01 * np.eye(5) has full column rank, so the answer is None. "
        "Does your test for dependence change with the size of the entries?"
    )
