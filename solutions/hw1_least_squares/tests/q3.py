import numpy as np

from autograder import hidden, public

OK_FORMAT = False
name = "q3"


@public
def example_statement(predict_one):
    """The question's example"""
    return predict_one(np.array([10, 2, -1]), np.array([3, 4]))


@public
def example_three_features(predict_one):
    """Three features, of which the first equals 1"""
    return predict_one(np.array([0.3217, 1.5, -2.25, 4.0]), np.array([1.0, 6.5, -0.7]))


@public
def example_integer_weights(predict_one):
    """Integer weights and one feature"""
    return predict_one(np.array([5, 3]), np.array([1.75]))


@public
def example_integer_features(predict_one):
    """Integer features"""
    return predict_one(np.array([-1.5, 0.125, 2.2]), np.array([7, 2]))


@hidden(points=1)
def three_features(predict_one):
    """Three features"""
    w, x = np.array([4.5, -2.0, 0.25, 3.0]), np.array([3.0, 10.0, -1.5])
    return {"the result": predict_one(w, x), "w after the call": w, "x after the call": x}


@hidden(points=1)
def special_values(predict_one):
    """Integer features, integer weights, and a first feature that equals 1"""
    return {
        "the result for an integer feature": predict_one(np.array([-7.5, 1.25]), np.array([9])),
        "the result for integer weights": predict_one(np.array([4, -3]), np.array([2.5])),
        "the result when x starts with 1": predict_one(np.array([2.0, 5, 3]), np.array([1.0, 7])),
    }
