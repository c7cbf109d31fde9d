import numpy as np

from autograder import hidden, public
from solutions.hw5_splines.inputs import generate_skewed_sample, probe_two_models

OK_FORMAT = False
name = "q6"


# Loose enough for a sparse basis, which makes scikit-learn use an iterative solver.
TOLERANCE = 1e-3


@public(rtol=TOLERANCE)
def example_statement(quantile_spline_model):
    """The example in the question"""
    model = quantile_spline_model(3, 1)
    model.fit(np.array([[0], [1], [2], [6], [10]]), np.array([1, 3, 5, 3, 1]))
    return model.predict(np.array([[0.5], [4.0], [9.0]]))


@public(rtol=TOLERANCE)
def example_two_models(quantile_spline_model):
    """A cubic spline, and degree 2 with no inner knot, both fitted before either predicts"""
    x = np.array([1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.5, 8.0, 10.0, 12.0]).reshape(-1, 1)
    y = np.array([3, 7, 8, 4, 5, 9, 6, 2, 4, 7])
    cubic, parabola = quantile_spline_model(4, 3), quantile_spline_model(2, 2)
    cubic.fit(x, y)
    parabola.fit(x, y)
    new_x = np.array([[1.2], [3.5], [7.0], [11.0]])
    return {
        "the prediction of degree 3": cubic.predict(new_x),
        "the prediction of degree 2": parabola.predict(new_x),
        "whether a new model is already fitted": hasattr(
            quantile_spline_model(3, 2), "n_features_in_"
        ),
    }


@hidden(points=1, rtol=TOLERANCE)
def probe_independent_models(quantile_spline_model):
    """Two models in use together on skewed data: a cubic, and degree 2 with no inner knot"""
    models = quantile_spline_model(5, 3), quantile_spline_model(2, 2)
    return probe_two_models(*models, *generate_skewed_sample(seed=9))


@hidden(points=1, rtol=TOLERANCE)
def probe_new_points(quantile_spline_model):
    """Degree 1, evaluated at new points that are spread differently"""
    x, y = generate_skewed_sample(seed=10)
    model = quantile_spline_model(6, 1)
    model.fit(x[:, None], y)
    return model.predict(np.linspace(4.0, 11.5, 12)[:, None])
