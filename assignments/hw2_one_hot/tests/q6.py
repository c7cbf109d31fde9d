import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q6"


@test_case(points=0)
def example(named_coefficients):
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import Pipeline
    from sklearn.preprocessing import OneHotEncoder

    steps = [("a", OneHotEncoder(drop="first", sparse_output=False)), ("b", LinearRegression())]
    pipeline = Pipeline(steps).fit(pd.DataFrame({"drug": ["A", "B", "C"]}), [1, 5, 3])
    try:
        result = named_coefficients(pipeline)
    except KeyError as error:
        raise AssertionError(f"Steps can have any names: here none is called {error}.") from None
    except ValueError as error:
        raise AssertionError(f"{error}. Use the names that come out of the encoder.") from None
    assert result is not None, "named_coefficients returns nothing yet."
    assert isinstance(result, pd.Series), "Return a Series, with the feature names as its index."
    names = list(result.index)
    assert names == ["drug_B", "drug_C"], (
        f"The index should be drug_B, drug_C, with no intercept; yours is {names}."
    )
    assert np.allclose(result, [4, 2]), "The values should be the last step's weights: 4 and 2."
