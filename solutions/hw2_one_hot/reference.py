"""Reference answers for homework 2: one-hot encoding."""

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import mean_squared_error
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder


def one_hot(values: pd.Series) -> pd.DataFrame:
    """Return one column of 0 and 1 per category, sorted, with the index of `values`."""
    categories = sorted(values.unique())
    return pd.DataFrame({category: values == category for category in categories}, dtype=int)


def encode_columns(frame: pd.DataFrame, columns: list[str], drop_first: bool) -> pd.DataFrame:
    """Return the other columns, then a sorted block `<column>_<category>` for each of `columns`."""
    encoded = frame.drop(columns=columns)
    for column in columns:
        categories = sorted(frame[column].unique())
        for category in categories[1:] if drop_first else categories:
            encoded[f"{column}_{category}"] = (frame[column] == category).astype(int)
    return encoded


def encode_like(train: pd.Series, new: pd.Series) -> pd.DataFrame:
    """Return `new` one-hot encoded in the sorted categories of `train`; unseen ones are zeros."""
    categories = sorted(train.unique())
    return pd.DataFrame({category: new == category for category in categories}, dtype=int)


def ordinal_vs_one_hot(values: pd.Series, order: list, y: pd.Series) -> tuple[float, float]:
    """Return the training MSE with codes 1..k in `order`, then with indicators."""
    codes = np.array([[order.index(value) + 1] for value in values])
    indicators = pd.get_dummies(values, drop_first=True).to_numpy(dtype=float)
    ordinal_fit = LinearRegression().fit(codes, y).predict(codes)
    one_hot_fit = LinearRegression().fit(indicators, y).predict(indicators)
    return mean_squared_error(y, ordinal_fit), mean_squared_error(y, one_hot_fit)


def linear_pipeline(categorical: list[str]) -> Pipeline:
    """Return an unfitted least-squares pipeline that encodes `categorical` against baselines."""
    encoder = OneHotEncoder(drop="first", handle_unknown="ignore", sparse_output=False)
    features = make_column_transformer(
        (encoder, categorical), remainder="passthrough", verbose_feature_names_out=False
    )
    return make_pipeline(features, LinearRegression())


def named_coefficients(pipeline: Pipeline) -> pd.Series:
    """Return a fitted pipeline's coefficients by feature name, without the intercept."""
    return pd.Series(pipeline[-1].coef_, index=pipeline[:-1].get_feature_names_out())


def category_gap(coefficients: pd.Series, column: str, a: str | int, b: str | int) -> float:
    """Return the prediction for category `a` of `column` minus that for `b`, all else equal."""
    return coefficients.get(f"{column}_{a}", 0.0) - coefficients.get(f"{column}_{b}", 0.0)


def ridge_pipeline(categorical: list[str], alpha: float) -> Pipeline:
    """Return an unfitted ridge pipeline that keeps every category and scales nothing."""
    encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    features = make_column_transformer(
        (encoder, categorical), remainder="passthrough", verbose_feature_names_out=False
    )
    return make_pipeline(features, Ridge(alpha=alpha))


# a. False. Codes also say that the steps are equal, which an order alone does not give you.
# b. True. Any line through the codes is one choice of a level per category, so the indicators
#    can do at least as well on the training rows.
# c. True. An unseen category is all zeros, and after dropping a column so is the baseline.
# d. False. The new table would get columns of its own, which the weights do not belong to.
# e. False. The weights change, but the set of possible predictions does not, so neither does the
#    least-squares fit.
# f. True. Fitting the pipeline fits the encoder, and predicting only applies it.
# g. False. It is a difference from the baseline with the other features held fixed, not a mean.
# h. True. With two categories the codes are an indicator plus 1, and the intercept absorbs the 1.
encoding_facts = {"b", "c", "f", "h"}
