import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q7"


def weights_of(fit_basis, x, y, functions):
    result = fit_basis(np.array(x), np.array(y), functions)
    assert result is not None, "fit_basis returns nothing yet."
    assert np.shape(result) == (len(functions),), (
        f"Return one weight for each function: shape ({len(functions)},), not {np.shape(result)}."
    )
    return result


@test_case(points=0)
def exact_fit(fit_basis):
    result = weights_of(fit_basis, [1.0, 2.0, 3.0], [5.0, 14.0, 27.0], [lambda x: x, np.square])
    assert np.allclose(result, [3, 2]), (
        "y is 3x + 2x^2, so the weights are 3 and 2. Fit all the functions together, in order."
    )


@test_case(points=0)
def no_intercept(fit_basis):
    result = weights_of(fit_basis, [1.0, 2.0], [3.0, 1.0], [lambda x: x])
    assert np.allclose(result, [1]), (
        "The best line through the origin has slope 1. Does your fit add an intercept?"
    )
