import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q3"


@test_case(points=0)
def example(fit_spline):
    predict = fit_spline(np.arange(5.0), np.array([5.0, 4.0, 3.0, 4.0, 5.0]), 1, [2.0])
    assert predict is not None, "fit_spline returns nothing yet."
    assert callable(predict), "Return the function itself, without calling it."
    result = predict(np.array([0.5, 2.5, 6.0]))
    assert np.shape(result) == (3,), (
        f"Your function should return one prediction for each new x, not shape {np.shape(result)}."
    )
    assert np.allclose(result, [4.5, 3.5, 7.0], atol=1e-3), (
        f"At 0.5, 2.5 and 6 the V has heights 4.5, 3.5 and 7, but you predict {result}. "
        "Is there an intercept, and does new x get the same features as the training x?"
    )
