import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q5"


@test_case(points=0)
def example(b_spline_model):
    model = b_spline_model([0.0, 1.0, 4.0], 1)
    assert model is not None, "b_spline_model returns nothing yet."
    assert hasattr(model, "predict"), "Return an estimator that can predict, not just the features."
    model.fit(np.arange(5.0)[:, None], np.array([1.0, 4.0, 3.0, 2.0, 1.0]))
    result = model.predict(np.array([[0.5], [1.0], [3.5]]))
    assert np.shape(result) == (3,), (
        f"Predict one value for each row, not shape {np.shape(result)}."
    )
    assert np.allclose(result, [2.5, 4.0, 1.5], atol=1e-2), (
        f"At 0.5, 1 and 3.5 the predictions should be 2.5, 4 and 1.5, not {result}. "
        "Does your model use the given degree, and bend at the given knot?"
    )
