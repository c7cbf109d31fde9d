import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q6"


@test_case(points=0)
def example(quantile_spline_model):
    model = quantile_spline_model(3, 1)
    assert model is not None, "quantile_spline_model returns nothing yet."
    assert hasattr(model, "predict"), "Return an estimator that can predict, not just the features."
    model.fit(np.array([[0.0], [1.0], [2.0], [6.0], [10.0]]), np.array([1.0, 3.0, 5.0, 3.0, 1.0]))
    result = model.predict(np.array([[0.5], [4.0], [9.0]]))
    assert np.shape(result) == (3,), (
        f"Predict one value for each row, not shape {np.shape(result)}."
    )
    assert np.allclose(result, [2.0, 4.0, 1.5], atol=1e-2), (
        f"At 0.5, 4 and 9 the predictions should be 2, 4 and 1.5, not {result}. "
        "Does your model use the given degree, and bend at the median of the training data?"
    )
