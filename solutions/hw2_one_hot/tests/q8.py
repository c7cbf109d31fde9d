import pandas as pd

from autograder import hidden, public
from solutions.hw2_one_hot.inputs import (
    FIT_TOLERANCE,
    make_flats,
    make_new_flats,
    make_new_parcels,
    make_parcels,
)

OK_FORMAT = False
name = "q8"


@public(rtol=1e-2)
def example_unseen(ridge_pipeline):
    """Predictions for drugs A and B, and for the unseen drug C"""
    pipeline = ridge_pipeline(["drug"], 3.0).fit(pd.DataFrame({"drug": ["A", "B"]}), [0, 8])
    return pipeline.predict(pd.DataFrame({"drug": ["A", "B", "C"]}))


@public(rtol=1e-2)
def example_mild_penalty(ridge_pipeline):
    """A mild penalty on two listed columns and a numeric one"""
    table = pd.DataFrame({"ward": [1, 1, 2, 3], "site": list("NSSE"), "dose": [0, 0.2, 0.4, 0.1]})
    return ridge_pipeline(["ward", "site"], 0.5).fit(table, [1, 9, 20, 4]).predict(table)


@hidden(points=1, rtol=FIT_TOLERANCE)
def strong_penalty(ridge_pipeline):
    """Predictions under a strong penalty"""
    pipeline = ridge_pipeline(["zone", "heating"], 12.0).fit(*make_flats(5))
    return pipeline.predict(make_new_flats(["oil", "gas", "wood", "gas"], [7, 10, 2, 2]))


@hidden(points=0.5, rtol=FIT_TOLERANCE)
def mild_penalty(ridge_pipeline):
    """Predictions under a mild penalty"""
    categorical = ["zone", "heating"]
    pipeline = ridge_pipeline(categorical, 2.5).fit(*make_flats(6))
    return {
        "the array of predictions": pipeline.predict(
            make_new_flats(["gas", "oil", "wood"], [2, 7, 10])
        ),
        "categorical after the call": categorical,
    }


@hidden(points=1, rtol=FIT_TOLERANCE)
def unseen_categories(ridge_pipeline):
    """Predictions for categories that are absent from the training data"""
    pipeline = ridge_pipeline(["heating", "zone"], 4.0).fit(*make_flats(7))
    return pipeline.predict(make_new_flats(["solar", "oil", "solar"], [7, 5, 5]))


@hidden(points=0.5, rtol=FIT_TOLERANCE)
def rare_and_binary(ridge_pipeline):
    """Predictions with `alpha` below 1, a column with two categories, and rare categories"""
    pipeline = ridge_pipeline(["route", "express"], 0.5).fit(*make_parcels(1))
    return pipeline.predict(make_new_parcels(["no", "yes", "unknown", "no"], [11, 0, 8, 99]))
