import warnings

import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q8"


@test_case(points=0)
def example(ridge_pipeline):
    from sklearn.pipeline import Pipeline

    pipeline = ridge_pipeline(["drug"], 3.0)
    assert pipeline is not None, "ridge_pipeline returns nothing yet."
    assert isinstance(pipeline, Pipeline), "Return a scikit-learn Pipeline."
    pipeline.fit(pd.DataFrame({"drug": ["A", "B"]}), [0, 8])
    try:
        with warnings.catch_warnings(action="ignore"):
            predictions = pipeline.predict(pd.DataFrame({"drug": ["A", "B", "C"]}))
    except ValueError as error:
        raise AssertionError(f"Predicting for the unseen drug C failed: {error}") from None
    assert np.allclose(predictions, [3, 5, 4], rtol=1e-2), (
        f"A, B and C should get 3, 5 and 4; yours get {predictions}. "
        "Check that every category keeps its column, and that alpha reaches the model."
    )
