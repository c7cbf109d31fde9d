import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q4"


@test_case(points=0)
def example(validation_errors):
    training = np.array([0.0, 1.0, 2.0]), np.array([0.0, 6.0, 0.0])
    validation = np.array([1.0, 2.0]), np.array([3.0, 4.0])
    result = validation_errors(*training, *validation, [1, 2])
    assert result is not None, "validation_errors returns nothing yet."
    assert isinstance(result, pd.Series), f"Return a Series, not a {type(result).__name__}."
    assert list(result.index) == [1, 2], "The index should hold the degrees, in the order given."
    assert np.allclose(result, [2.5, 12.5]), (
        "The errors should be 2.5 and 12.5. Is everything, the scaling too, fitted on the "
        "training data alone, and the mean squared error measured on the validation data?"
    )
