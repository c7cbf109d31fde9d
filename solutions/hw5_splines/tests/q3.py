import numpy as np

from autograder import hidden, public
from solutions.hw5_splines.inputs import generate_even_sample

OK_FORMAT = False
name = "q3"


# Loose enough for inverting X'X, which squares the condition number.
TOLERANCE = 1e-4


@public(rtol=TOLERANCE)
def example_statement(fit_spline):
    """The example in the question"""
    predict = fit_spline(np.array([0, 1, 2, 3, 4]), np.array([5, 4, 3, 4, 5]), 1, [2])
    return predict(np.array([0.5, 2.5, 6.0]))


@public(rtol=TOLERANCE)
def example_integers(fit_spline):
    """Degree 2 on unsorted integers, evaluated inside and outside their range"""
    x, y = np.array([2, -3, 0, 4, -1, 1, 3]), np.array([6, 1, 7, 9, 2, 8, 3])
    predict = fit_spline(x, y, 2, [-0.5, 1.5])
    return predict(np.array([5, -4, 1, 0]))


@public(rtol=TOLERANCE)
def example_two_fits(fit_spline):
    """A cubic spline and a fit with no knots, both made before either predicts"""
    x = np.array([0.5, -1.0, 2.0, 0.0, 1.5, 1.0, -0.5])
    y = np.array([4.2, 1.0, 6.5, 5.1, 2.4, 3.3, 3.8])
    cubic, line = fit_spline(x, y, 3, [0.4]), fit_spline(x, y, 1, [])
    return {
        "the cubic at three points": cubic(np.array([1.8, -0.7, 0.2])),
        "the line at a single point": line(np.array([0.7])),
    }


@hidden(points=1, rtol=TOLERANCE)
def probe_cubic(fit_spline):
    """A cubic spline, evaluated at several new points and at a single one"""
    x, y = generate_even_sample(-1.0, 2.0, seed=1)
    predict = fit_spline(x, y, 3, [0.0, 0.75])
    return {
        "the prediction at several points": predict(np.array([1.7, -0.6, 0.1, 0.9, 1.2])),
        "the prediction at a single point": predict(np.array([0.5])),
    }


@hidden(points=1, rtol=TOLERANCE)
def probe_out_of_range(fit_spline):
    """Degree 2 on integers, evaluated inside and outside the training range"""
    x, y = np.array([3, -4, 0, 5, -2, 1, -3, 4, -1, 2]), np.array([9, 2, 8, 3, 7, 5, 6, 8, 12, 4])
    return fit_spline(x, y, 2, [-1.5, 2.25])(np.array([-6, -1, 3, 7]))


@hidden(points=0.5, rtol=TOLERANCE)
def probe_two_fits(fit_spline):
    """A fit with no knots, used after a second spline has been fitted"""
    first = fit_spline(*generate_even_sample(0.0, 3.0, seed=3), 2, [])
    second = fit_spline(*generate_even_sample(0.0, 3.0, seed=4), 1, [1.0])
    new_x = np.array([0.4, 1.3, 2.8])
    return {"the first fit": first(new_x), "the second fit": second(new_x)}


@hidden(points=0.5, rtol=TOLERANCE)
def probe_argument_mutation(fit_spline):
    """Degree 1 at the training points"""
    x, y = generate_even_sample(2.0, 9.0, seed=5)
    knots = [3.5, 6.0]
    return {
        "the prediction": fit_spline(x, y, 1, knots)(x),
        "x after the call": x,
        "y after the call": y,
        "knots after the call": knots,
    }
