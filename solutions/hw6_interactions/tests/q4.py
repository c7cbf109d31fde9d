import numpy as np
import pandas as pd

from autograder import hidden, public
from solutions.hw6_interactions.inputs import generate_homes

OK_FORMAT = False
name = "q4"


@public
def example_statement(fold_rmse):
    """The example in the question"""
    from sklearn.linear_model import LinearRegression

    X, y = np.array([[0.0], [1.0], [2.0], [3.0]]), np.array([0.0, 1.0, 3.0, 10.0])
    return fold_rmse(LinearRegression(), X, y, [(np.array([0, 1]), np.array([2, 3]))])


@public
def example_irregular_folds(fold_rmse):
    """A ridge model on integers, with folds that skip rows, repeat a row or test one row"""
    from sklearn.linear_model import Ridge

    X, y = np.array([[1, 4], [2, 0], [4, 3], [5, 7], [7, 2], [9, 6]]), np.array([3, 8, 6, 1, 14, 9])
    folds = [(np.array([3, 0, 3, 1]), np.array([4, 5])), (np.array([1, 2, 4, 5]), np.array([0]))]
    return fold_rmse(Ridge(alpha=6), X, y, folds)


@public
def example_shuffled_index(fold_rmse):
    """A DataFrame and a Series whose index labels are not their positions"""
    from sklearn.linear_model import LinearRegression

    X = pd.DataFrame({"dose": [1.0, 2.5, 4.0, 4.5, 7.0]}, index=[2, 0, 4, 1, 3])
    y = pd.Series([2.2, 3.1, 7.4, 8.0, 9.7], index=X.index)
    folds = [(np.array([0, 2, 4]), np.array([1, 3])), (np.array([1, 3]), np.array([0, 2, 4]))]
    return fold_rmse(LinearRegression(), X, y, folds)


@public
def example_mixed_types(fold_rmse):
    """Only one of `X` and `y` is a pandas object"""
    from sklearn.linear_model import LinearRegression

    X = pd.DataFrame({"dose": [1.0, 3.0, 4.0, 8.0]}, index=[13, 11, 19, 14])
    y = pd.Series([5.0, 4.2, 6.5, 9.1], index=X.index)
    folds = [(np.array([0, 3]), np.array([1, 2]))]
    return {
        "the result when `y` is an array": fold_rmse(LinearRegression(), X, y.to_numpy(), folds),
        "the result when `X` is an array": fold_rmse(LinearRegression(), X.to_numpy(), y, folds),
    }


@public
def example_warm_start(fold_rmse):
    """A pipeline whose regressor continues from its previous fit, unless it is a fresh copy"""
    from sklearn.linear_model import SGDRegressor
    from sklearn.pipeline import make_pipeline

    regressor = SGDRegressor(max_iter=3, tol=None, shuffle=False, warm_start=True)
    X, y = np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([2.0, 5.0, 5.5, 9.0])
    folds = [(np.array([2, 3]), np.array([0, 1])), (np.array([0, 1]), np.array([2, 3]))]
    return {
        "the result": fold_rmse(make_pipeline(regressor), X, y, folds),
        "whether `model` is still unfitted": not hasattr(regressor, "coef_"),
    }


@hidden(points=1)
def check_integer_arrays(fold_rmse):
    """Integer arrays, and folds that skip rows, repeat rows or test one row"""
    from sklearn.linear_model import LinearRegression

    rng = np.random.default_rng(1)
    X = rng.integers(2, 12, (24, 2))
    y = X @ [3, -2] + rng.integers(0, 6, 24)
    folds = [
        (np.arange(8), np.arange(8, 12)),
        (np.array([9, 2, 2, 11, 5, 0, 9, 2, 7]), np.arange(12, 23)),
        (np.arange(23), np.array([23])),
    ]
    return fold_rmse(LinearRegression(), X, y, folds)


@hidden(points=1)
def check_shuffled_index(fold_rmse):
    """A DataFrame, a Series or both, with a shuffled index, and a ridge model"""
    from sklearn.linear_model import Ridge

    frame = generate_homes(20, 2, {})
    X, y = frame[["size", "age"]], frame["rent"]
    odd, even = np.arange(1, 20, 2), np.arange(0, 20, 2)
    folds = [(odd, even), (even, odd)]
    return {
        "the result for a DataFrame and a Series": fold_rmse(Ridge(20), X, y, folds),
        "the result for a DataFrame and an array": fold_rmse(Ridge(9), X, np.array(y), folds[:1]),
        "the result for an array and a Series": fold_rmse(Ridge(4), np.array(X), y, folds[1:]),
    }


@hidden(points=1)
def check_fresh_pipeline(fold_rmse):
    """A pipeline starts afresh in each fold and stays unfitted, and the data are left unchanged"""
    from sklearn.linear_model import SGDRegressor
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    frame = generate_homes(16, 3, {})
    X, y = np.array(frame[["size", "age"]]), np.array(frame["rent"])
    # With warm_start, a second fit of one object continues from the first fit's weights.
    regressor = SGDRegressor(max_iter=5, tol=None, shuffle=False, warm_start=True)
    model = make_pipeline(StandardScaler(), regressor)
    folds = [(np.arange(5, 16), np.arange(5)), (np.arange(11), np.arange(11, 16))]
    return {
        "the result": fold_rmse(model, X, y, folds),
        "the state of model after the call": hasattr(regressor, "coef_"),
        "X after the call": X,
        "y after the call": y,
    }
