from numbers import Integral

import pandas as pd

from autograder import hidden, public

OK_FORMAT = False
name = "q5"


@public
def example_statement(choose_degree):
    """The example in the question"""
    errors = pd.Series({1: 30.0, 2: 21.0, 4: 20.0})
    return {
        "the degree for slack 0": choose_degree(errors, 0),
        "the degree for slack 0.1": choose_degree(errors, 0.1),
    }


@public
def example_growing_slack(choose_degree):
    """Errors that fall, rise and fall again"""
    errors = pd.Series({2: 250.0, 3: 123.0, 5: 190.0, 6: 104.0, 7: 100.0, 9: 160.0})
    return {
        "the degree for slack 0.02": choose_degree(errors, 0.02),
        "the degree for slack 0.2": choose_degree(errors, 0.2),
        "the degree for slack 0.3": choose_degree(errors, 0.3),
        "the degree for slack 1": choose_degree(errors, 1),
        "the degree for slack 2": choose_degree(errors, 2),
        "whether the result is an integer": isinstance(choose_degree(errors, 0.3), Integral),
    }


@public
def example_unordered_degrees(choose_degree):
    """Degrees out of order, two of which tie"""
    errors = pd.Series({8: 0.4, 1: 0.8, 6: 0.4, 5: 0.42, 3: 0.45})
    return {
        "the degree for slack 0": choose_degree(errors, 0),
        "the degree for slack 0.2": choose_degree(errors, 0.2),
    }


@public
def example_on_the_limit(choose_degree):
    """An error exactly on the limit"""
    return choose_degree(pd.Series({1: 9.0, 4: 6.0, 6: 4.0}), 0.5)


@public
def example_smallest_inputs(choose_degree):
    """A lowest error of zero, and a single degree"""
    return {
        "the degree for a lowest error of zero": choose_degree(pd.Series({2: 0.5, 5: 0.0}), 0.25),
        "the degree for a single entry": choose_degree(pd.Series({7: 3.0}), 0.25),
    }


@hidden(points=1)
def probe_growing_slack(choose_degree):
    """Degrees with gaps, and several values of slack"""
    errors = {1: 90.0, 3: 47.0, 4: 55.0, 6: 41.0, 8: 40.0, 10: 70.0}
    return {
        f"the degree for slack {slack}": choose_degree(pd.Series(errors), slack)
        for slack in (0.01, 0.05, 0.16, 0.2, 0.4, 1.5)
    }


@hidden(points=0.5)
def probe_boundaries(choose_degree):
    """An error exactly on the limit, tied errors, a lowest error of zero, and a single degree"""
    # These numbers are exact in binary, so no way of writing the limit rounds differently.
    errors = {2: 16.0, 3: 10.0, 5: 8.0, 7: 8.0}
    return {
        "the degree for an error on the limit": choose_degree(pd.Series(errors), 0.25),
        "the degree for a tie with slack 0": choose_degree(pd.Series(errors), 0),
        "the degree for a lowest error of zero": choose_degree(pd.Series({1: 0.25, 4: 0.0}), 0.5),
        "the degree for a single entry": choose_degree(pd.Series({3: 2.0}), 0.5),
    }


@hidden(points=0.5)
def probe_unordered_degrees(choose_degree):
    """Degrees out of order"""
    errors = pd.Series({9: 0.5, 2: 0.9, 7: 0.5, 4: 0.54, 5: 0.53})
    degree = choose_degree(errors, 0.1)
    return {
        "the degree for slack 0.1": degree,
        "the degree for a tie with slack 0": choose_degree(errors, 0),
        "whether the result is an integer": isinstance(degree, Integral),
        "errors after the call": errors,
    }
