import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q4"


@test_case(points=0)
def example(gamma_model):
    model = gamma_model()
    assert model is not None, "gamma_model returns nothing yet."
    assert hasattr(model, "fit"), "Return an estimator, with fit and predict methods."
    X = np.array([[1000.0], [1000.0], [1000.0], [1010.0], [1010.0], [1010.0]])
    y = np.array([3.0, 3.0, 24.0, 6.0, 6.0, 48.0])
    fitted = model.fit(X, y)
    assert fitted is not None, "An estimator's fit method returns the estimator."
    predictions = fitted.predict(np.array([[1000.0], [1010.0], [1020.0]]))
    assert np.shape(predictions) == (3,), "predict should give a flat array, one number a row."
    assert np.allclose(predictions, [10, 20, 40], rtol=5e-3), (
        f"The predictions should be 10, 20, 40, but are {np.round(predictions, 2)}. "
        "If yours are too alike, look at the penalty."
    )


@test_case(points=0)
def converges(gamma_model):
    model = gamma_model()
    assert hasattr(model, "fit"), "gamma_model does not return an estimator yet."
    X, y = np.array([[1000.0], [1020.0], [1040.0]]), np.array([40.0, 20.0, 10.0])
    model.fit(X, y)
    assert np.allclose(model.predict(X), y, rtol=5e-3), (
        f"The fit should pass through 40, 20, 10, but gives {np.round(model.predict(X), 2)}. "
        "If these are all equal, the solver has stalled: look at the size of its inputs."
    )
