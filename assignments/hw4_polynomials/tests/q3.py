import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q3"


def errors_of(training_errors, x, y, degrees):
    result = training_errors(x, y, degrees)
    assert result is not None, "training_errors returns nothing yet."
    assert isinstance(result, pd.Series), f"Return a Series, not a {type(result).__name__}."
    assert list(result.index) == degrees, "The index should hold the degrees, in the order given."
    return result


@test_case(points=0)
def example(training_errors):
    x, y = np.array([0.0, 1.0, 2.0]), np.array([0.0, 6.0, 0.0])
    assert np.allclose(errors_of(training_errors, x, y, [1, 2]), [8, 0], atol=1e-6), (
        "The errors should be 8 and 0. For the line, take the mean of the squares of -2, 4, -2."
    )


@test_case(points=0)
def far_from_zero(training_errors):
    y = np.cos(10 * np.arccos(np.linspace(-1, 1, 21)))  # a polynomial of degree 10 in x
    assert errors_of(training_errors, np.arange(2000, 2021), y, [10]).iloc[0] < 1e-6, (
        "These points lie on a polynomial of degree 10 in the years 2000 to 2020, so the error "
        "should be 0. Do you standardise x before taking powers?"
    )
