import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q4"


@test_case(points=0)
def example(fold_rmse):
    from sklearn.linear_model import LinearRegression

    X, y = np.array([[0], [1], [2], [3]]), np.array([0, 1, 3, 10])
    model, low, high = LinearRegression(), np.array([0, 1]), np.array([2, 3])
    result = fold_rmse(model, X, y, [(low, high), (high, low)])
    assert result is not None, "fold_rmse returns nothing yet."
    assert np.shape(result) == (2,), "Two folds should give an array of two errors."
    assert np.allclose(result, [5, 73**0.5]), (
        f"The two folds have RMSE 5 and 8.544, but you return {result}. "
        "Check which rows you fit, which you score, and the root."
    )
    assert not hasattr(model, "coef_"), "The caller's model has been fitted. Fit a copy."


@test_case(points=0)
def positions_not_labels(fold_rmse):
    from sklearn.linear_model import LinearRegression

    frame = pd.DataFrame({"x": [0, 1, 2, 3], "y": [0, 1, 3, 10]}, index=[3, 2, 1, 0])
    low, high = np.array([0, 1]), np.array([2, 3])
    result = fold_rmse(LinearRegression(), frame[["x"]], frame["y"], [(low, high)])
    assert result is not None, "fold_rmse returns nothing yet."
    assert np.allclose(result, [5]), (
        "As a DataFrame and a Series with the index 3, 2, 1, 0, the same rows should still give "
        "5 for the first fold. The folds hold positions, not labels."
    )
