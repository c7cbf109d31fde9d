import warnings

import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q5"


@test_case(points=0)
def example(linear_pipeline):
    from sklearn.pipeline import Pipeline

    pipeline = linear_pipeline(["drug"])
    assert pipeline is not None, "linear_pipeline returns nothing yet."
    assert isinstance(pipeline, Pipeline), "Return a scikit-learn Pipeline."
    pipeline.fit(pd.DataFrame({"drug": ["A", "A", "B", "B"], "dose": [0, 1, 0, 1]}), [1, 3, 5, 7])
    names = sorted(pipeline[:-1].get_feature_names_out())
    assert names == ["dose", "drug_B"], (
        f"The features should be drug_B and dose; yours are {names}. Look at the dropped "
        "category, the columns that are not listed, and the prefix."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            predictions = pipeline.predict(pd.DataFrame({"drug": ["B", "C"], "dose": [2, 2]}))
    except ValueError as error:
        raise AssertionError(f"Predicting for the unseen drug C failed: {error}") from None
    assert np.allclose(predictions, [9, 5], rtol=1e-2), (
        f"At dose 2, B should get 9 and C should get 5; yours get {predictions}. "
        "Is the last step plain least squares, with an intercept?"
    )
