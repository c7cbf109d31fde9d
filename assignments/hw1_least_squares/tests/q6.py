import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q6"


@test_case(points=0)
def example(sklearn_weights):
    result = sklearn_weights(pd.DataFrame({"x": [0, 1, 2], "y": [2, 1, 6]}), ["x"], "y")
    assert result is not None, "sklearn_weights returns nothing yet."
    assert np.shape(result) == (2,), (
        f"Expected the intercept and one coefficient, in shape (2,); yours is {np.shape(result)}."
    )
    assert np.allclose(result, [1, 2]), (
        f"Expected the intercept 1 and then the coefficient 2; you return {result}."
    )
