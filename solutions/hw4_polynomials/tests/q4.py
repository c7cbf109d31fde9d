import numpy as np

from autograder import hidden, public
from solutions.hw4_polynomials.inputs import generate_wave, generate_yearly_wave

OK_FORMAT = False
name = "q4"


@public(rtol=1e-5)
def example_statement(validation_errors):
    """The example in the question"""
    x_train, y_train = np.array([0, 1, 2]), np.array([0, 6, 0])
    return validation_errors(x_train, y_train, np.array([1, 2]), np.array([3, 4]), [1, 2])


@public(rtol=1e-5)
def example_extrapolation(validation_errors):
    """Validation rows beyond the training range, and degrees out of order"""
    x_train, y_train = np.array([2.5, 0.5, 4.0, 1.0, 3.0]), np.array([3.1, 7.4, 6.2, 2.0, 5.3])
    x_val, y_val = np.array([4.5, 0.0, 2.0, 1.5]), np.array([8.0, 6.5, 4.1, 2.2])
    return validation_errors(x_train, y_train, x_val, y_val, [3, 1, 2])


@public(rtol=1e-5)
def example_single_row(validation_errors):
    """A single validation row, and a range of degrees that starts at 2"""
    x_train, y_train = np.array([3, -2, 0, 1, 5]), np.array([4, 9, 1, 7, 2])
    return validation_errors(x_train, y_train, np.array([2]), np.array([3]), range(2, 4))


# The error of an ill-conditioned fit depends on the solver, so only its size is compared.
@public
def example_years(validation_errors):
    """Degree 9 on years, where y is a polynomial of that degree, validated on the same rows"""
    x = np.arange(1980, 2020, 2)
    y = np.polynomial.Chebyshev.basis(9, [1980, 2018])(x)
    errors = validation_errors(x, y, x.copy(), y.copy(), [9])
    return {"whether the error is below 0.001": abs(errors[9]) < 0.001}


@hidden(points=1, rtol=1e-5)
def probe_unordered_degrees(validation_errors):
    """Degrees out of order and with gaps"""
    x_train, y_train = generate_wave(20, 1, 6, seed=2)
    x_val, y_val = generate_wave(20, 1, 6, seed=3)
    return {
        "the result": validation_errors(x_train, y_train, x_val, y_val, [3, 1, 4]),
        "x_train after the call": x_train,
        "y_train after the call": y_train,
        "x_val after the call": x_val,
        "y_val after the call": y_val,
    }


@hidden(points=0.5, rtol=1e-5)
def probe_extrapolation(validation_errors):
    """A few validation rows, on both sides of the training range"""
    training = generate_wave(20, 1, 6, seed=4)
    return validation_errors(*training, *generate_wave(4, -1, 8, seed=5), [1, 2])


@hidden(points=0.5, rtol=1e-5)
def probe_single_row(validation_errors):
    """Integer data with a single validation row"""
    x_train, y_train = np.array([2, -1, 0, 4, 5]), np.array([7, 3, -2, 1, 6])
    return validation_errors(x_train, y_train, np.array([3]), np.array([9]), [1, 3])


@hidden(points=1, rtol=1e-4)
def probe_years(validation_errors):
    """Degrees 9 and 10 on integers far from zero"""
    x, y = generate_yearly_wave(seed=2)
    return validation_errors(x[:32], y[:32], x[32:], y[32:], range(9, 11))
