import numpy as np

from autograder import hidden, public

OK_FORMAT = False
name = "q1"


@public
def example_statement(hinge):
    """The example in the question"""
    return hinge(np.array([0, 1, 2, 3, 5]), 2, 2)


@public
def example_negative_knot(hinge):
    """Degree 1 on unsorted floats, with a negative knot"""
    return hinge(np.array([1.234, -3.5, -0.25, -2.0, 0.0]), -2.0, 1)


@public
def example_fractional_knot(hinge):
    """Degree 3 on integers, with a knot between two of them"""
    return hinge(np.array([7, 2, 5, 4, 10]), 4.3, 3)


@public
def example_high_degree(hinge):
    """Degree 4 on floats"""
    return hinge(np.array([0.5, 2.7, 1.5, 4.1]), 1.25, 4)


@hidden(points=0.5)
def probe_linear(hinge):
    """Degree 1, with points on both sides of the knot and on it"""
    return hinge(np.array([6.5, -2.0, 3.0, 2.5, 4.25]), 3.0, 1)


@hidden(points=0.5)
def probe_even_degree(hinge):
    """An even degree and a negative knot"""
    return hinge(np.array([-4.0, 2.5, -1.5, -2.0, -0.75]), -1.5, 4)


@hidden(points=0.5)
def probe_integers(hinge):
    """Whole numbers, with a knot between two of them"""
    return hinge(np.array([41, 18, 35, 36, 64]), 35.5, 3)


@hidden(points=0.5)
def probe_argument_mutation(hinge):
    """Degree 2 on floats"""
    x = np.array([1.0, 7.0, 4.0, 5.5])
    return {"the result": hinge(x, 4.5, 2), "x after the call": x}
