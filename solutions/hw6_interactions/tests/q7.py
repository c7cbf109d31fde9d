import numpy as np
import pandas as pd

from autograder import hidden, public
from solutions.inputs import shuffled_frame

OK_FORMAT = False
name = "q7"


@public
def example_statement(selection_pipeline):
    """The example in the question: the prediction at u = 3, v = 4"""
    X = pd.DataFrame({"u": [1, 2, 3, 4, 5, 6], "v": [5, 1, 6, 2, 4, 1]})
    model = selection_pipeline(1).fit(X, 1 + 2 * X["u"] * X["v"])
    return model.predict(pd.DataFrame({"u": [3], "v": [4]}))


@public
def example_two_pipelines(selection_pipeline):
    """Two pipelines in use at once, which keep two and four of six candidates"""
    columns = {
        "a": [-1, 0, -2, -3, -2, 3, -1, -3],
        "b": [6, 5, -2, 6, 4, -2, 3, 3],
        "c": [1, 0, 4, -2, 4, -3, 5, 3],
    }
    X, y = pd.DataFrame(columns), pd.Series([0.5, 1.5, 13.5, 18.5, 9.5, 14.5, 7.5, 12.5])
    small_model, large_model = selection_pipeline(2).fit(X, y), selection_pipeline(4).fit(X, y)
    return {
        "the predictions for k = 4": large_model.predict(X),
        "the predictions for k = 2": small_model.predict(X),
    }


@public
def example_unfitted_pipeline(selection_pipeline):
    """The result is a Pipeline that has not been fitted"""
    from sklearn.pipeline import Pipeline

    model = selection_pipeline(3)
    return {
        "whether the result is a Pipeline": isinstance(model, Pipeline),
        "whether the result is unfitted": not hasattr(model, "n_features_in_"),
    }


def fit_model(model, seed):
    """Fit `model` to data with a product and a square in them, and return new input rows."""
    rng = np.random.default_rng(seed)
    X = shuffled_frame(dict(zip("ptcm", rng.normal(0.7, 1, (48, 4)).T, strict=True)))
    y = 5 + 2 * X["p"] * X["m"] - 3 * X["t"] + 1.5 * X["c"] ** 2 + rng.normal(size=48)
    model.fit(X.iloc[:40], y.iloc[:40])
    return X.iloc[40:]


@hidden(points=1)
def check_two_pipelines(selection_pipeline):
    """Two pipelines in use at once, which keep three features and one"""
    models = {k: selection_pipeline(k) for k in (3, 1)}
    new_rows = {k: fit_model(model, seed=1) for k, model in models.items()}
    return {f"the prediction for k = {k}": models[k].predict(new_rows[k]) for k in models}


@hidden(points=1)
def check_large_k(selection_pipeline):
    """An unfitted Pipeline that keeps more features than there are inputs"""
    from sklearn.pipeline import Pipeline

    model = selection_pipeline(6)
    is_fitted = hasattr(model, "n_features_in_")
    new_rows = fit_model(model, seed=2)
    return {
        "the type of the result": isinstance(model, Pipeline),
        "the state of the result before fitting": is_fitted,
        "the prediction": model.predict(new_rows),
    }
