import numpy as np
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
name = "q5"


@public(rtol=1e-2)
def example_unseen(linear_pipeline):
    """Predictions at dose 2 for drug B, and for the unseen drug C"""
    table = pd.DataFrame({"drug": ["A", "A", "B", "B"], "dose": [0, 1, 0, 1]})
    pipeline = linear_pipeline(["drug"]).fit(table, [1, 3, 5, 7])
    return pipeline.predict(pd.DataFrame({"drug": ["B", "C"], "dose": [2, 2]}))


@public(rtol=1e-2)
def example_features(linear_pipeline):
    """Two listed columns, of which one holds integers, and a numeric column of small values"""
    table = pd.DataFrame(
        {"ward": [1, 1, 2, 2, 3], "sex": list("fmfmf"), "dose": [0, 0, 0.01, 0, 0]}
    )
    pipeline = linear_pipeline(["ward", "sex"]).fit(table, [1, 3, 9, 7, 4])
    names = pipeline[:-1].get_feature_names_out()
    return {
        "the sorted feature names": sorted(names),
        "the predictions": pipeline.predict(table),
        "the smallest feature value": pipeline[:-1].transform(table).min().min(),
    }


@public
def example_many_categories(linear_pipeline):
    """The number of features for a column with 12 categories"""
    table = pd.DataFrame({"month": range(1, 13)})
    pipeline = linear_pipeline(["month"]).fit(table, np.arange(12))
    return pipeline[:-1].transform(table).shape[1]


@hidden(points=0.5, rtol=FIT_TOLERANCE)
def known_categories(linear_pipeline):
    """Predictions from text categories, integer categories and numeric columns"""
    pipeline = linear_pipeline(["zone", "heating"]).fit(*make_flats(0))
    return pipeline.predict(make_new_flats(["oil", "gas", "wood", "oil"], [7, 10, 2, 2]))


@hidden(points=1, rtol=FIT_TOLERANCE)
def unseen_categories(linear_pipeline):
    """Predictions for categories that are absent from the training data"""
    pipeline = linear_pipeline(["heating", "zone"]).fit(*make_flats(1))
    return pipeline.predict(make_new_flats(["solar", "oil", "solar"], [7, 5, 5]))


@hidden(points=1)
def feature_names(linear_pipeline):
    """The names and values of the features"""
    categorical = ["zone", "heating"]
    frame, rent = make_flats(2)
    transformers = linear_pipeline(categorical).fit(frame, rent)[:-1]
    names = transformers.get_feature_names_out()
    features = transformers.transform(frame)
    features = features.toarray() if hasattr(features, "toarray") else np.asarray(features)
    return {
        "the sorted list of feature names": sorted(names),
        "the feature matrix": features[:, np.argsort(names)],
        "categorical after the call": categorical,
    }


@hidden(points=0.5, rtol=FIT_TOLERANCE)
def rare_and_binary(linear_pipeline):
    """Predictions from a column with two categories and one with many, some of them rare"""
    pipeline = linear_pipeline(["route", "express"]).fit(*make_parcels(0))
    return pipeline.predict(make_new_parcels(["no", "yes", "no", "yes", "no"], [11, 0, 8, 10, 9]))
