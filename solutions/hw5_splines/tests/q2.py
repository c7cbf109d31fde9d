import numpy as np

from autograder import hidden, public

OK_FORMAT = False
name = "q2"


@public
def example_statement(spline_features):
    """The example in the question"""
    return spline_features(np.array([1, 2, 4]), 2, [2, 3])


@public
def example_outer_knots(spline_features):
    """Degree 1 on unsorted floats, with knots at zero and on both sides of the data"""
    return spline_features(np.array([2.345, -1.5, 0.5]), 1, [-2.0, 0.0, 6.0])


@public
def example_fractional_knots(spline_features):
    """Degree 3 on integers, with knots between them"""
    return spline_features(np.array([6, -2, 3, 8]), 3, [2.5, 5.3])


@public
def example_no_knots(spline_features):
    """No knots"""
    return spline_features(np.array([0.5, -3.0]), 4, [])


@public
def example_one_row(spline_features):
    """A single value"""
    return spline_features(np.array([3.5]), 2, [1.5])


@hidden(points=0.5)
def probe_broken_line(spline_features):
    """Degree 1, with knots at zero and on both sides of the data"""
    return spline_features(np.array([4.5, -1.0, 2.0, 7.0, 3.0]), 1, [-3.0, 0.0, 2.0, 4.0, 9.0])


@hidden(points=0.5)
def probe_integers(spline_features):
    """A cubic spline of whole numbers, with knots between them"""
    return spline_features(np.array([9, 2, 14, 5, 11, 7, 3]), 3, [4.5, 8.5, 10.5])


@hidden(points=0.5)
def probe_smallest_shapes(spline_features):
    """An empty list of knots, and a single value"""
    x = np.array([1.5, -2.0, 3.0])
    return {
        "the result for degree 4 without knots": spline_features(x, 4, []),
        "the result for degree 1 without knots": spline_features(x, 1, []),
        "the result for a single value": spline_features(np.array([2.5]), 3, [1.0]),
    }


@hidden(points=0.5)
def probe_argument_mutation(spline_features):
    """Degree 2 with two knots"""
    x, knots = np.array([3.0, 0.5, 6.0, -1.0, 2.5]), [1.0, 2.75]
    result = spline_features(x, 2, knots)
    return {"the result": result, "x after the call": x, "knots after the call": knots}
