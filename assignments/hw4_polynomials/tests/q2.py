import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q2"


def predictions(model, x, y, new):
    assert model is not None, "polynomial_model returns nothing yet."
    assert hasattr(model, "fit"), "Return an estimator: an object with fit and predict."
    model.fit(x.reshape(-1, 1), y)
    result = model.predict(new.reshape(-1, 1))
    assert np.shape(result) == new.shape, "predict should give one number for each row."
    return result


@test_case(points=0)
def example(polynomial_model):
    x, y = np.array([0.0, 1.0, 2.0]), np.array([1.0, 2.0, 5.0])
    result = predictions(polynomial_model(2), x, y, np.array([3.0, 4.0]))
    assert np.allclose(result, [10, 17]), (
        "The parabola 1 + x^2 gives 10 at 3 and 17 at 4. Check the degree and the intercept, that "
        "there is no penalty, and that new points are scaled as the training points were."
    )


@test_case(points=0)
def degree_ten(polynomial_model):
    x = np.arange(2000, 2021, dtype=np.float32)
    y = np.cos(10 * np.arccos(np.linspace(-1, 1, 21)))  # a polynomial of degree 10 in x
    assert np.allclose(predictions(polynomial_model(10), x, y, x), y, atol=0.02), (
        "These float32 points lie on a polynomial of degree 10, and your model misses them. "
        "Is x standardised, so centred on zero, before the powers are taken?"
    )
