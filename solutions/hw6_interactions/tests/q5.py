import pandas as pd

from autograder import hidden, public
from solutions.hw6_interactions.inputs import generate_homes

OK_FORMAT = False
name = "q5"


@public
def example_statement(compare_feature_sets):
    """The example in the question"""
    from sklearn.model_selection import KFold

    frame = pd.DataFrame({"x": [0, 1, 2, 3], "y": [0, 1, 3, 10]})
    return compare_feature_sets(frame, {"line": ["x"]}, "y", KFold(2))


@public
def example_three_sets(compare_feature_sets):
    """Three sets, shuffled folds of unequal size, and a shuffled index"""
    from sklearn.model_selection import KFold

    columns = {
        "rain": [1.5, 4.0, 2.5, 6.0, 3.0, 7.5, 5.0],
        "sun": [8, 3, 6, 5, 2, 4, 7],
        "crop": [5.1, 5.4, 4.9, 9.3, 3.2, 9.8, 9.0],
    }
    frame = pd.DataFrame(columns, index=[4, 9, 0, 7, 2, 8, 5])
    feature_sets = {"wet": ["rain"], "both": ["sun", "rain"], "dry": ["sun"]}
    return compare_feature_sets(frame, feature_sets, "crop", KFold(3, shuffle=True, random_state=3))


@public
def example_unused_columns(compare_feature_sets):
    """A splitter other than KFold, and unused columns that hold text and a missing value"""
    from sklearn.model_selection import TimeSeriesSplit

    columns = {
        "sales": [3, 7, 6, 12, 11, 17],
        "week": [1, 2, 3, 4, 5, 6],
        "shop": list("AABABB"),
        "stock": [9, 4, None, 5, 8, 2],
    }
    cv = TimeSeriesSplit(3)
    return compare_feature_sets(pd.DataFrame(columns), {"trend": ["week"]}, "sales", cv)


@hidden(points=1)
def check_shuffled_folds(compare_feature_sets):
    """Shuffled folds of unequal size, sets in no sorted order, and gaps in an unused column"""
    from sklearn.model_selection import KFold

    feature_sets = {"size": ["size"], "all": ["age", "size", "floor"], "garden": ["garden size"]}
    cv = KFold(2, shuffle=True, random_state=7)
    return compare_feature_sets(generate_homes(25, 1, {}), feature_sets, "rent", cv)


@hidden(points=1)
def check_other_splitter(compare_feature_sets):
    """An integer target, a splitter other than KFold, and the arguments are left unchanged"""
    from sklearn.model_selection import TimeSeriesSplit

    frame, feature_sets = generate_homes(22, 2, {}), {"both": ["rent", "age"]}
    return {
        "the result": compare_feature_sets(frame, feature_sets, "floor", TimeSeriesSplit(3)),
        "frame after the call": frame,
        "feature_sets after the call": feature_sets,
    }
