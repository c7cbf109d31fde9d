import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q3"


@test_case(points=0)
def example(log_model):
    model = log_model()
    assert model is not None, "log_model returns nothing yet."
    assert hasattr(model, "fit"), "Return an estimator, with fit and predict methods."
    X = np.array([[1000.0], [1000.0], [1000.0], [1010.0], [1010.0], [1010.0]])
    y = np.array([3.0, 3.0, 24.0, 6.0, 6.0, 48.0])
    fitted = model.fit(X, y)
    assert fitted is not None, "An estimator's fit method returns the estimator."
    predictions = fitted.predict(np.array([[1000.0], [1010.0], [1020.0]]))
    assert np.shape(predictions) == (3,), "predict should give a flat array, one number a row."
    assert np.allclose(predictions, [6, 12, 24], rtol=1e-4), (
        f"The predictions should be 6, 12, 24, but are {np.round(predictions, 2)}. "
        "Check that the fit sees log y, and that predict undoes exactly that."
    )
