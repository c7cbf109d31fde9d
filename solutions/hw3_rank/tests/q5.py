import numpy as np

from autograder import hidden, public

OK_FORMAT = False
name = "q5"


@public
def example_middle_category(drop_baseline):
    """The second of three categories as baseline"""
    return drop_baseline(np.array([10, 2, 3, 5, 9]), [2, 3, 4], 3)


@public
def example_scattered_block(drop_baseline):
    """A block whose positions are scattered"""
    return drop_baseline(np.array([1.5, -2.0, 4.25, 0.75, -1 / 3, 6.5, 9.0]), [4, 6, 1], 4)


@public
def example_equal_weights(drop_baseline):
    """Weights that are zero or equal, with the last category as baseline"""
    return drop_baseline(np.array([8, 0, 3, 7, 3]), [2, 3, 4], 4)


@public
def example_zero_baseline(drop_baseline):
    """A baseline whose weight is already zero"""
    return drop_baseline(np.array([4.0, 0.0, 2.5, -1.0]), [1, 2], 1)


@public
def example_one_category(drop_baseline):
    """A block with one category"""
    return drop_baseline(np.array([4.0, 2.5, -1.0]), [2], 2)


@hidden(points=1)
def first_category(drop_baseline):
    """The first category as baseline"""
    w, block = np.array([4.5, -1.25, 2.0, 0.5, -3.0, 7.75]), [2, 3, 4]
    return {
        "the result": drop_baseline(w, block, 2),
        "w after the call": w,
        "block after the call": block,
    }


@hidden(points=1)
def last_category(drop_baseline):
    """Integer weights, some of them equal or zero, with the last category as baseline"""
    return drop_baseline(np.array([20, 0, -4, 6, 1, -4]), [2, 3, 4, 5], 5)


@hidden(points=0.5)
def scattered_block(drop_baseline):
    """A block whose positions are scattered"""
    return drop_baseline(np.array([-2.0, 1.5, 6.0, 0.25, -4.0, 3.5, 8.0, 9.5]), [6, 1, 3], 3)


@hidden(points=0.5)
def special_values(drop_baseline):
    """A baseline whose weight is zero, and a block with one category"""
    return {
        "the result for a weight of zero": drop_baseline(
            np.array([6.0, 1.5, 0.0, -2.0]), [1, 2], 2
        ),
        "the result for one category": drop_baseline(np.array([6.0, 1.5, -2.0]), [1], 1),
    }
