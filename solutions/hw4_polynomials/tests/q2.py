import numpy as np

from autograder import hidden, public
from solutions.hw4_polynomials.inputs import generate_wave, generate_yearly_wave

OK_FORMAT = False
name = "q2"


def fit_and_predict(model, x, y, new_x):
    model.fit(x.reshape(-1, 1), y)
    return model.predict(new_x.reshape(-1, 1))


def can_predict(model):
    try:
        model.predict(np.array([[2.0]]))
    except Exception:  # The exception type depends on the estimator.
        return False
    return True


@public(rtol=1e-5)
def example_statement(polynomial_model):
    """The example in the question, evaluated at 3 and at 0.5"""
    model = polynomial_model(2)
    model.fit(np.array([[0], [1], [2]]), np.array([1, 2, 5]))
    return model.predict(np.array([[3.0], [0.5]]))


@public(rtol=1e-5)
def example_two_models(polynomial_model):
    """A line and a cubic, both fitted before either predicts"""
    x, y = np.array([[4.0], [1.0], [2.5], [6.0], [3.0]]), np.array([2.0, 7.0, 3.0, 8.0, 5.0])
    line, cubic = polynomial_model(1), polynomial_model(3)
    line.fit(x, y)
    cubic.fit(x, y)
    new_x = np.array([[0.0], [2.0], [5.5]])
    return {
        "the line's prediction": line.predict(new_x),
        "the cubic's prediction": cubic.predict(new_x),
        "whether a new model is already fitted": can_predict(polynomial_model(2)),
    }


# The errors of an ill-conditioned fit depend on the solver, so these examples report only
# whether the fit is accurate. A known mistake then has the same outcome on every machine.
@public
def example_large_values(polynomial_model):
    """Degree 3 on 4 large values, which it must fit exactly"""
    x, y = np.array([[1e9], [2e9], [3e9], [4e9]]), np.array([3, 1, 4, 1])
    model = polynomial_model(3)
    model.fit(x, y)
    return {"whether the curve passes through every point": np.allclose(model.predict(x), y, 0.05)}


@public
def example_timestamps(polynomial_model):
    """Degree 6 on timestamps, where y is a polynomial of that degree"""
    hour = np.arange(24)
    x, y = 1_700_000_000 + 3600 * hour.reshape(-1, 1), 1 + (hour / 6 - 2) ** 6
    model = polynomial_model(6)
    model.fit(x, y)
    return {"whether the curve passes through every point": np.allclose(model.predict(x), y, 0.05)}


@public
def example_single_precision(polynomial_model):
    """Degree 10 on 11 values of type float32, which it must fit exactly"""
    x, y = np.arange(8, 19, dtype="float32").reshape(-1, 1), np.array([4, 6] * 5 + [5])
    model = polynomial_model(10)
    model.fit(x, y)
    return {"whether the curve passes through every point": np.allclose(model.predict(x), y, 0.05)}


@hidden(points=1, rtol=1e-5)
def probe_new_points(polynomial_model):
    """Two models, of degrees 1 and 3, at new points inside and outside the training range"""
    line, cubic = polynomial_model(1), polynomial_model(3)
    is_fitted = can_predict(line)
    for model, (x, y) in [(line, generate_wave(20, 1, 6)), (cubic, generate_wave(12, 0, 5))]:
        model.fit(x.reshape(-1, 1), y)
    new_x = np.array([[0.5], [2.2], [3.0], [7.0]])
    return {
        "the prediction of degree 1": line.predict(new_x),
        "the prediction of degree 3": cubic.predict(new_x),
        "whether a new model is already fitted": is_fitted,
    }


@hidden(points=1, rtol=1e-5)
def probe_years(polynomial_model):
    """Degree 6 on integers far from zero"""
    new_x = np.arange(1987, 2025, 5)
    return fit_and_predict(polynomial_model(6), *generate_yearly_wave(), new_x)


# On float64, scikit-learn 1.6 still solves the powers of x in [0, 1] and 1.9 does not. On float32
# both fail, so one case with both types gives the same score under either version. In float32,
# centred fits agree to about 1e-5 and uncentred ones are off by 1e-2 or more.
@hidden(points=1, rtol=1e-3)
def probe_degree_ten(polynomial_model):
    """Degree 10, in double and in single precision"""
    results = {}
    for precision, dtype in {"double": "float64", "single": "float32"}.items():
        x, y = generate_wave(30, 6, 21)
        new_x = np.linspace(6.5, 20.5, 15, dtype=dtype)
        prediction = fit_and_predict(polynomial_model(10), x.astype(dtype), y, new_x)
        results[f"the prediction in {precision} precision"] = prediction
    return results
