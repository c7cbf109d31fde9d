from autograder import hidden, public

OK_FORMAT = False
name = "q4"


SIZES = [(2, 1), (4, 1), (7, 2), (4, 3), (5, 3), (12, 3), (9, 5)]


def count_columns(basis_size, sizes, periodic):
    return {
        f"the count for {n_knots} knots and degree {degree}": basis_size(n_knots, degree, periodic)
        for n_knots, degree in sizes
    }


@public
def example_statement(basis_size):
    """The examples in the question"""
    return {
        "basis_size(6, 3, False)": basis_size(6, 3, False),
        "basis_size(6, 3, True)": basis_size(6, 3, True),
    }


@public
def example_ordinary(basis_size):
    """Ordinary splines of other sizes and degrees"""
    return {
        "basis_size(3, 1, False)": basis_size(3, 1, False),
        "basis_size(8, 4, False)": basis_size(8, 4, False),
        "basis_size(2, 3, False)": basis_size(2, 3, False),
    }


@public
def example_periodic(basis_size):
    """Periodic splines of other sizes and degrees"""
    return {
        "basis_size(5, 1, True)": basis_size(5, 1, True),
        "basis_size(8, 4, True)": basis_size(8, 4, True),
        "basis_size(3, 2, True)": basis_size(3, 2, True),
    }


@hidden(points=1)
def probe_ordinary(basis_size):
    """Ordinary splines of several sizes and degrees"""
    return count_columns(basis_size, [*SIZES, (2, 4)], False)


@hidden(points=1)
def probe_periodic(basis_size):
    """Periodic splines of several sizes and degrees"""
    return count_columns(basis_size, SIZES, True)
