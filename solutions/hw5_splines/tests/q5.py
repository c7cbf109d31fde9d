import numpy as np

from autograder import hidden, public
from solutions.hw5_splines.inputs import generate_even_sample, probe_two_models

OK_FORMAT = False
name = "q5"


# Loose enough for a sparse basis, which makes scikit-learn use an iterative solver.
TOLERANCE = 1e-3


@public(rtol=TOLERANCE)
def example_statement(b_spline_model):
    """The example in the question"""
    model = b_spline_model([0, 1, 4], 1)
    model.fit(np.array([[0], [1], [2], [3], [4]]), np.array([1, 4, 3, 2, 1]))
    return model.predict(np.array([[0.5], [1.0], [3.5]]))


@public(rtol=TOLERANCE)
def example_wide_boundaries(b_spline_model):
    """Degree 2 on uneven knots, with boundaries wider than the training data"""
    model = b_spline_model([-1.0, 2.5, 3.75, 8.0], 2)
    model.fit(np.arange(8.0).reshape(-1, 1), np.array([5, 8, 9, 4, 2, 3, 7, 6]))
    return model.predict(np.array([[-0.5], [2.0], [4.5], [7.5]]))


@public(rtol=TOLERANCE)
def example_two_models(b_spline_model):
    """A cubic spline, and degree 4 with no inner knot, both fitted before either predicts"""
    x, y = np.arange(1.0, 9.0).reshape(-1, 1), np.array([3, 7, 8, 4, 5, 9, 6, 2])
    cubic, quartic = b_spline_model([1, 3, 6, 8], 3), b_spline_model([1, 8], 4)
    cubic.fit(x, y)
    quartic.fit(x, y)
    return {
        "the prediction of degree 3": cubic.predict(x[1:4]),
        "the prediction of degree 4": quartic.predict(x[1:4]),
        "whether a new model is already fitted": hasattr(
            b_spline_model([1, 8], 2), "n_features_in_"
        ),
    }


@hidden(points=1, rtol=TOLERANCE)
def probe_cubic(b_spline_model):
    """A cubic spline on unevenly spaced knots"""
    x, y = generate_even_sample(1.0, 5.0, seed=6)
    model = b_spline_model([1.0, 1.75, 2.5, 5.0], 3)
    model.fit(x[:, None], y)
    return model.predict(np.linspace(1.2, 4.8, 9)[:, None])


@hidden(points=0.5, rtol=TOLERANCE)
def probe_wide_boundaries(b_spline_model):
    """Degree 2, with boundaries wider than the training data"""
    x, y = generate_even_sample(1.0, 7.0, seed=7)
    model = b_spline_model([0, 4, 5, 8], 2)
    model.fit(x[:, None], y)
    return model.predict(np.array([[0.5], [2.0], [4.5], [6.0], [7.5]]))


@hidden(points=0.5, rtol=TOLERANCE)
def probe_independent_models(b_spline_model):
    """Two models in use together: degree 1, and degree 4 with no inner knot"""
    knots = [-2.0, -1.0, 1.5, 2.25, 4.0]
    models = b_spline_model(knots, 1), b_spline_model([-2.0, 4.0], 4)
    results = probe_two_models(*models, *generate_even_sample(-2.0, 4.0, seed=8))
    return {**results, "knots after the call": knots}
