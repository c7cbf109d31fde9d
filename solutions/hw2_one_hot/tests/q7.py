import pandas as pd

from autograder import hidden, public

OK_FORMAT = False
name = "q7"


@public
def example_two_coefficients(category_gap):
    """Two categories that have coefficients"""
    return category_gap(pd.Series({"drug_B": 4.0, "drug_C": 1.5, "dose": 2.0}), "drug", "C", "B")


@public
def example_baseline(category_gap):
    """The baseline A, whose name is also a category of another column"""
    return category_gap(pd.Series({"old_drug_A": 7.0, "drug_B": 4.125}), "drug", "A", "B")


@public
def example_integers(category_gap):
    """Integer categories, one of them the start of another"""
    return category_gap(pd.Series({"ward_12": 9.0, "ward_0": 0.5, "ward_1": 3.0}), "ward", 0, 1)


@public
def example_baseline_twice(category_gap):
    """The baseline as both categories"""
    return category_gap(pd.Series({"drug_B": 4.0}), "drug", "A", "A")


@public
def example_underscores(category_gap):
    """Names that contain underscores, and the baseline as `b`"""
    return category_gap(pd.Series({"age_band_over_60": 2.5}), "age_band", "over_60", "child")


def make_coefficients():
    """Return weights whose baselines include gas (heating), carpet (floor) and -1 (zone)."""
    return pd.Series(
        {
            "heating_oil": -3.5,
            "heating_wood": 1.25,
            "floor_tile": 0.75,
            "floor_wood": 6.0,
            "floor_wood_effect": 2.75,
            "sub_floor_tile": -1.5,
            "sub_floor_wood": 0.5,
            "zone_0": 1.75,
            "zone_1": -0.25,
            "zone_10": 4.5,
            "zone_7": -2.0,
            "rooms": 3.0,
        }
    )


@hidden(points=0.5)
def two_coefficients(category_gap):
    """Two categories with coefficients"""
    weights = make_coefficients()
    return {
        "the result": category_gap(weights, "heating", "oil", "wood"),
        "coefficients after the call": weights,
    }


@hidden(points=0.5)
def baseline(category_gap):
    """The baseline as a, as b, and as both"""
    weights = make_coefficients()
    pairs = [("gas", "oil"), ("oil", "gas"), ("gas", "gas")]
    return {
        "the list of gaps": [category_gap(weights, "heating", a, b) for a, b in pairs],
        # Filling in the baseline's zero is the likeliest way to change the argument.
        "the number of coefficients after the calls": len(weights),
    }


@hidden(points=0.5)
def shared_name(category_gap):
    """Names that columns share, that contain one another, or that contain underscores"""
    queries = [
        ("floor", "wood", "tile"),
        ("floor", "wood_effect", "carpet"),
        ("sub_floor", "tile", "wood"),
    ]
    return [category_gap(make_coefficients(), *query) for query in queries]


@hidden(points=0.5)
def integer_categories(category_gap):
    """Integer categories, including 0 and 1"""
    pairs = [(10, 7), (1, 0), (0, -1)]
    return [category_gap(make_coefficients(), "zone", a, b) for a, b in pairs]
