import numpy as np

from autograder import hidden, public

OK_FORMAT = False
name = "q4"


@public
def example_integer_weights(shift_weights):
    """Integer weights and a fractional shift"""
    return shift_weights(np.array([10, 2, 3, 5]), [2, 3], 0.5)


@public
def example_scattered_block(shift_weights):
    """A negative shift, and a block whose positions are scattered"""
    return shift_weights(np.array([1.5, -2.0, 4.25, 0.75, 3.0, 6.5, 9.0]), [5, 1, 3], -1 / 3)


@public
def example_equal_weights(shift_weights):
    """Weights that are zero or equal"""
    return shift_weights(np.array([2.0, 0.0, 4.0, 4.0, 0.0]), [1, 2], 3)


@public
def example_zero_shift(shift_weights):
    """A shift of zero"""
    return shift_weights(np.array([5.0, 2.5]), [1], 0)


@hidden(points=0.5)
def block_in_the_middle(shift_weights):
    """A block with other weights on both sides"""
    w, block = np.array([4.5, -1.25, 2.0, 0.5, -3.0, 7.75]), [3, 2, 4]
    return {
        "the result": shift_weights(w, block, 3.0),
        "w after the call": w,
        "block after the call": block,
    }


@hidden(points=0.5)
def scattered_block(shift_weights):
    """A negative shift, and a block whose positions are scattered"""
    return shift_weights(np.array([-2.0, 1.5, 6.0, 0.25, -4.0, 3.5, 8.0]), [4, 1, 6], -2.5)


@hidden(points=0.5)
def integer_weights(shift_weights):
    """Integer weights and a fractional shift"""
    return shift_weights(np.array([7, 3, -2, 5]), [1, 2], 1.25)


@hidden(points=0.5)
def special_values(shift_weights):
    """Weights that are zero or equal, and a shift of zero"""
    return {
        "the result for a shift of 1": shift_weights(
            np.array([1.0, 2.5, 0.0, 2.5, 0.0]), [2, 3], 1
        ),
        "the result for a shift of 0": shift_weights(np.array([3.0, -1.5]), [1], 0),
    }
