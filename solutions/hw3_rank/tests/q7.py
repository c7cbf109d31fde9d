import numpy as np
import pandas as pd

from autograder import hidden, public
from solutions.inputs import shuffled_frame

OK_FORMAT = False
name = "q7"


# Looser than float precision because sparse input makes scikit-learn use an iterative solver.
FIT_TOLERANCE = 2e-3


@public(rtol=FIT_TOLERANCE)
def example_two_days(group_intercepts):
    """One numeric column and two categories"""
    frame = pd.DataFrame(
        {"day": ["Tue", "Tue", "Mon", "Mon"], "hour": [2, 4, 0, 2], "minutes": [10, 16, 3, 5]}
    )
    return group_intercepts(frame, ["hour"], "day", "minutes")


@public(rtol=FIT_TOLERANCE)
def example_integer_categories(group_intercepts):
    """Integer categories, two numeric columns, an unused one and a shuffled index"""
    columns = {
        "rent": [31.5, 52.0, 44.25, 38.0, 61.5, 48.0, 47.75],
        "floor": [10, 2, 0, 10, 2, 0, 10],
        "area": [1.5, 2.25, 0.5, 3.5, 4.0, 2.75, 5.5],
        "age": [9, 4, 7, 1, 8, 3, 5],
        "rooms": [2, 1, 3, 1, 4, 2, 3],
    }
    frame = pd.DataFrame(columns, index=[6, 2, 0, 5, 3, 1, 4])
    return group_intercepts(frame, ["rooms", "area"], "floor", "rent")


@public(rtol=FIT_TOLERANCE)
def example_similar_names(group_intercepts):
    """Three numeric columns, and one name inside another"""
    columns = {
        "ward": ["AB", "A", "AB", "A", "A", "AB", "A"],
        "ward_size": [3, 1, 4, 1, 5, 2, 6],
        "dose": [2, 0, 1, 3, 1, 4, 2],
        "visits": [1, 2, 0, 0, 3, 2, 1],
        "days": [30, 14, 27, 19, 26, 36, 25],
    }
    return group_intercepts(pd.DataFrame(columns), ["ward_size", "dose", "visits"], "ward", "days")


def make_deliveries(depots, seed):
    """Return a table in which the depots differ in level, in slope and in typical distance."""
    rng = np.random.default_rng(seed)
    codes = np.arange(29) % len(depots)
    distance = rng.uniform(1, 7, len(codes)) + codes
    stops = rng.integers(1, 9, len(codes))
    minutes = 30 + 6 * codes + (2 + codes) * distance + 1.5 * stops + rng.normal(size=len(codes))
    columns = {
        "minutes": minutes,
        "stops": stops,
        "depot": [depots[code] for code in codes],
        "distance": distance,
    }
    return shuffled_frame(columns, seed)


@hidden(points=1, rtol=FIT_TOLERANCE)
def one_number(group_intercepts):
    """One numeric column, and categories that do not appear in sorted order"""
    frame = make_deliveries(["west", "east", "north"], seed=1).drop(columns="stops")
    return group_intercepts(frame.reset_index(drop=True), ["distance"], "depot", "minutes")


@hidden(points=1, rtol=FIT_TOLERANCE)
def two_numbers(group_intercepts):
    """Two numeric columns, an unused one and a shuffled index"""
    frame = make_deliveries(["port", "city", "mill", "farm"], seed=2).assign(
        parcels=np.arange(29) % 5
    )
    numeric = ["distance", "stops"]
    return {
        "the result": group_intercepts(frame, numeric, "depot", "minutes"),
        "frame after the call": frame,
        "numeric after the call": numeric,
    }


@hidden(points=0.5, rtol=FIT_TOLERANCE)
def integer_categories(group_intercepts):
    """Categories that are integers"""
    frame = make_deliveries([10, 2, 0], seed=3).rename(columns={"depot": "zone", "minutes": "cost"})
    return group_intercepts(frame.reset_index(drop=True), ["stops", "distance"], "zone", "cost")


@hidden(points=0.5, rtol=FIT_TOLERANCE)
def two_categories(group_intercepts):
    """Two categories, three numeric columns, and one name inside another"""
    frame = make_deliveries(["northeast", "north"], seed=4).assign(depot_load=np.arange(29) % 5)
    frame["minutes"] += 2 * frame["depot_load"]
    numeric = ["stops", "distance", "depot_load"]
    return group_intercepts(frame.reset_index(drop=True), numeric, "depot", "minutes")
