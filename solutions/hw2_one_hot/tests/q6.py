import pandas as pd

from autograder import hidden, public
from solutions.hw2_one_hot.inputs import make_flats

OK_FORMAT = False
name = "q6"


@public
def example_two_features(named_coefficients):
    """An encoder that turns one column into two features"""
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder

    pipeline = make_pipeline(OneHotEncoder(drop="first", sparse_output=False), LinearRegression())
    pipeline.fit(pd.DataFrame({"drug": ["A", "B", "C"]}), [1, 5, 3])
    return named_coefficients(pipeline)


@public
def example_three_steps(named_coefficients):
    """Two transformers, of which the second adds a square"""
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import MaxAbsScaler, PolynomialFeatures

    powers = PolynomialFeatures(include_bias=False)
    pipeline = make_pipeline(MaxAbsScaler(), powers, LinearRegression())
    return named_coefficients(pipeline.fit(pd.DataFrame({"dose": [-1, 0, 1]}), [2, 0, 2]))


@public
def example_four_steps(named_coefficients):
    """Three transformers, of which the last adds a product"""
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import MaxAbsScaler, MinMaxScaler, PolynomialFeatures

    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    pipeline = make_pipeline(MinMaxScaler(), MaxAbsScaler(), products, LinearRegression())
    pipeline.fit(pd.DataFrame({"dose": [0, 1, 0, 1], "age_group": [0, 0, 1, 1]}), [1, 5, -2, 4.125])
    return named_coefficients(pipeline)


@public
def example_one_feature(named_coefficients):
    """An encoder that gives one feature, in steps with names of their own"""
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import Pipeline
    from sklearn.preprocessing import OneHotEncoder

    steps = [("a", OneHotEncoder(drop="first", sparse_output=False)), ("b", LinearRegression())]
    pipeline = Pipeline(steps).fit(pd.DataFrame({"drug": ["A", "B"]}), [1, 5])
    return named_coefficients(pipeline)


@public
def example_zero_coefficient(named_coefficients):
    """A model that sets one coefficient to exactly zero"""
    from sklearn.linear_model import Lasso
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import MaxAbsScaler

    table = pd.DataFrame({"dose": [-1, -1, 1, 1], "age_group": [-1, 1, -1, 1]})
    pipeline = make_pipeline(MaxAbsScaler(), Lasso(alpha=1 / 3)).fit(table, [7, 7, 1, 1])
    return named_coefficients(pipeline)


def make_encoder(columns, drop):
    from sklearn.compose import make_column_transformer
    from sklearn.preprocessing import OneHotEncoder

    return make_column_transformer(
        (OneHotEncoder(drop=drop, sparse_output=False), columns),
        remainder="passthrough",
        verbose_feature_names_out=False,
    )


@hidden(points=1)
def two_steps(named_coefficients):
    """An encoder and least squares"""
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline

    pipeline = make_pipeline(make_encoder(["zone", "heating"], "first"), LinearRegression())
    pipeline.fit(*make_flats(3))
    pipeline[-1].coef_[1] = 0.0  # as a lasso fit can leave it
    return {
        "the result": named_coefficients(pipeline),
        "the pipeline's coef_ after the call": pipeline[-1].coef_,
    }


@hidden(points=0.5)
def three_steps(named_coefficients):
    """Three steps with names of their own, of which the second adds features"""
    from sklearn.linear_model import Ridge
    from sklearn.pipeline import Pipeline
    from sklearn.preprocessing import PolynomialFeatures

    powers = PolynomialFeatures(include_bias=False)
    steps = [("first", make_encoder(["heating"], "first")), ("second", powers), ("last", Ridge())]
    return named_coefficients(Pipeline(steps).fit(*make_flats(4)))


@hidden(points=0.5)
def one_feature(named_coefficients):
    """Four steps, of which the third keeps a single feature"""
    from sklearn.feature_selection import SelectKBest, f_regression
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    selector = SelectKBest(f_regression, k=1)
    encoder = make_encoder(["heating"], None)
    pipeline = make_pipeline(encoder, StandardScaler(), selector, LinearRegression())
    return named_coefficients(pipeline.fit(*make_flats(8)))
