import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q7"


@test_case(points=0)
def example(selection_pipeline):
    from sklearn.pipeline import Pipeline

    model = selection_pipeline(1)
    assert model is not None, "selection_pipeline returns nothing yet."
    assert isinstance(model, Pipeline), "Return a scikit-learn Pipeline."
    X = pd.DataFrame({"u": [1, 2, 3, 4, 5, 6], "v": [5, 1, 6, 2, 4, 1]})
    model.fit(X, 1 + 2 * X["u"] * X["v"])
    prediction = model.predict(pd.DataFrame({"u": [3], "v": [4]}))[0]
    assert np.isclose(prediction, 25), (
        f"For the target 1 + 2uv, your model predicts {prediction:.3f} at u = 3, v = 4, not 25. "
        "Check the order of the steps, and which score does the selecting."
    )
