import numpy as np

from autograder import hidden, public
from solutions.hw4_polynomials.inputs import generate_wave

OK_FORMAT = False
name = "q7"


@public
def example_statement(fit_basis):
    """The first example in the question"""
    return fit_basis(np.array([1, 2, 3]), np.array([5, 14, 27]), [lambda x: x, np.square])


@public
def example_one_function(fit_basis):
    """The second example in the question"""
    return fit_basis(np.array([1.0, 2.0]), np.array([3.0, 1.0]), [lambda x: x])


@public
def example_two_inputs(fit_basis):
    """Three functions of two input columns"""
    x = np.array([[1.0, 2.0], [0.5, 1.0], [2.0, 3.5], [3.0, 0.5], [1.5, 1.5]])
    functions = [lambda x: x[:, 0] * x[:, 1], lambda x: np.sin(x[:, 0]), lambda x: x[:, 1]]
    return fit_basis(x, np.array([4.0, 1.5, 6.0, 2.5, 7.0]), functions)


@public
def example_square_design(fit_basis):
    """Integers, with a constant function and as many functions as rows"""
    return fit_basis(np.array([5, 2, 7]), np.array([3, 8, 4]), [np.log, np.ones_like, np.cos])


@public
def example_large_integers(fit_basis):
    """Large integers"""
    return fit_basis(np.array([4, 7, 5]) * 10**9, np.array([9, 8, 3]) * 10**9, [lambda x: x])


@hidden(points=1)
def probe_no_constant(fit_basis):
    """Functions that include no constant"""
    x, y = generate_wave(20, 0, 2, seed=6)
    weights = fit_basis(x, y, [np.exp, np.cos, np.square])
    return {"the result": weights, "x after the call": x, "y after the call": y}


@hidden(points=1)
def probe_integer_inputs(fit_basis):
    """Integer inputs, with a single function and with as many functions as rows"""
    x, y = np.array([3, 8, 1, 5, 12, 7, 2]), np.array([9, 14, 2, 8, 21, 16, 5])
    functions = [np.sqrt, np.ones_like, np.sin]
    return {
        "the result for three functions": fit_basis(x, y, functions),
        "the result for one function": fit_basis(x, y, [np.log]),
        "the result for three functions and three rows": fit_basis(x[:3], y[:3], functions),
        "the result for large integers": fit_basis(x * 10**9, y**2 * 10**7, [np.abs]),
    }


@hidden(points=1)
def probe_two_inputs(fit_basis):
    """Functions of two input columns"""
    rng = np.random.default_rng(7)
    x, y = rng.uniform(1, 3, size=(15, 2)), rng.normal(5, 2, size=15)
    functions = [lambda x: x[:, 0] * x[:, 1], lambda x: np.cos(x[:, 1]), lambda x: np.log(x[:, 0])]
    return fit_basis(x, y, functions)
