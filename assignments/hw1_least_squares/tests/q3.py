import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q3"


@test_case(points=0)
def example(predict_one):
    try:
        result = predict_one(np.array([10.0, 2.0, -1.0]), np.array([3.0, 4.0]))
    except ValueError as error:
        raise AssertionError(f"w has 3 entries and x has only 2, and NumPy says: {error}") from None
    assert result is not None, "predict_one returns nothing yet."
    assert np.size(result) == 1, "Return a single number."
    assert np.allclose(result, 12), (
        f"10 + 2 * 3 - 1 * 4 is 12; you return {result}. The intercept is the first weight."
    )
