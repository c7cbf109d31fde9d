import numpy as np

from autograder import hidden, public
from solutions.hw4_polynomials.inputs import generate_wave, generate_yearly_wave

OK_FORMAT = False
name = "q3"


@public(rtol=1e-5)
def example_statement(training_errors):
    """The example in the question"""
    return training_errors(np.array([0, 1, 2]), np.array([0, 6, 0]), [1, 2])


@public(rtol=1e-5)
def example_unordered_degrees(training_errors):
    """Unsorted floats, and degrees out of order"""
    x, y = np.array([2.5, 0.5, 4.0, 1.0, 3.0, 5.5]), np.array([3.1, 7.4, 6.2, 2.0, 9.3, 4.8])
    return training_errors(x, y, [3, 1, 4])


@public(rtol=1e-5)
def example_integers(training_errors):
    """Integers, and a range of degrees that starts at 2"""
    return training_errors(np.array([3, -2, 0, 1, 5]), np.array([4, 9, 1, 7, 2]), range(2, 4))


# The error of an ill-conditioned fit depends on the solver, so only its size is compared.
@public
def example_years(training_errors):
    """Degree 9 on years, where y is a polynomial of that degree"""
    x = np.arange(1980, 2020, 2)
    y = np.polynomial.Chebyshev.basis(9, [1980, 2018])(x)
    errors = training_errors(x, y, [9])
    return {"whether the error is below 0.001": abs(errors[9]) < 0.001}


@hidden(points=0.5, rtol=1e-5)
def probe_unordered_degrees(training_errors):
    """Degrees out of order and with gaps"""
    x, y = generate_wave(20, 1, 6, seed=1)
    errors = training_errors(x, y, [4, 1, 2])
    return {"the result": errors, "x after the call": x, "y after the call": y}


@hidden(points=0.5, rtol=1e-5)
def probe_exact_fit(training_errors):
    """Four points with integer coordinates, which degree 3 fits exactly"""
    return training_errors(np.array([2, -1, 0, 4]), np.array([7, 3, -2, 1]), [1, 2, 3])


@hidden(points=1, rtol=1e-4)
def probe_years(training_errors):
    """Degrees 9 and 10 on integers far from zero"""
    return training_errors(*generate_yearly_wave(seed=1), range(9, 11))
