import numpy as np

from autograder import hidden, public

OK_FORMAT = False
name = "q8"


@public
def example_statement(marginal_density):
    """The question's example"""
    x_values, x_probabilities = np.array([0, 1]), np.array([0.75, 0.25])
    return marginal_density(np.array([0, 2, 4]), x_values, x_probabilities, lambda x: 4 * x, 2)


@public
def example_equal_means(marginal_density):
    """An unsorted grid, a curved mean, and two values of x with the same mean"""
    grid, x_values = np.array([2.5, 0, 4, 1]), np.array([1.5, -1.5, 0.5])
    return marginal_density(grid, x_values, np.array([0.5, 0.2, 0.3]), np.square, 0.8)


@public
def example_one_point(marginal_density):
    """A grid of one point, and a single value of x"""
    return marginal_density(np.array([6.0]), np.array([2.0]), np.array([1.0]), np.exp, 3)


@hidden(points=1)
def unequal_probabilities(marginal_density):
    """Three values of x with unequal probabilities and a curved mean"""
    x_values, x_probabilities = np.array([-1.0, 0.5, 2.0]), np.array([0.2, 0.7, 0.1])
    return marginal_density(np.linspace(-2, 12, 29), x_values, x_probabilities, np.exp, 0.6)


@hidden(points=1)
def integer_grid(marginal_density):
    """Integers, a short uneven grid, and two values of x with the same mean"""
    grid, x_values = np.array([9, 2, 3, 14]), np.array([2, -2, 0, 3])
    x_probabilities = np.array([0.1, 0.2, 0.3, 0.4])
    return marginal_density(grid, x_values, x_probabilities, lambda x: x**2 + 1, 3)


@hidden(points=1)
def one_value(marginal_density):
    """A single value of x, and then a grid of a single point"""
    grid, x_values, x_probabilities = np.linspace(0, 10, 6), np.array([3.0]), np.array([1.0])
    distribution = x_values, x_probabilities, lambda x: 10 - 2 * x, 1.5
    return {
        "the result": marginal_density(grid, *distribution),
        "the result for one point": marginal_density(np.array([5.0]), *distribution),
        "grid after the call": grid,
        "x_values after the call": x_values,
        "x_probabilities after the call": x_probabilities,
    }
