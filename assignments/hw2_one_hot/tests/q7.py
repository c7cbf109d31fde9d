import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q7"


@test_case(points=0)
def example(category_gap):
    coefficients = pd.Series({"drug_B": 4.0, "drug_C": 1.5, "dose": 2.0})
    result = category_gap(coefficients, "drug", "C", "B")
    assert result is not None, "category_gap returns nothing yet."
    assert np.size(result) == 1, "Return a single number."
    assert np.allclose(result, -2.5), f"C minus B should be 1.5 - 4 = -2.5; yours is {result}."
    try:
        result = category_gap(coefficients, "drug", "A", "B")
    except KeyError:
        raise AssertionError("A is the baseline, so there is no drug_A to look up.") from None
    assert np.allclose(result, -4), f"The baseline A minus B should be -4; yours is {result}."
