"""Known mistakes and other right answers for homework 4."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import mean_squared_error
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import (
    FunctionTransformer,
    MinMaxScaler,
    Normalizer,
    PolynomialFeatures,
    StandardScaler,
)

from autograder import alternative, mistake


@mistake("polynomial_features", "Your columns run from the highest power down. Which comes first?")
def reversed_powers(x, degree):
    return np.vander(x.astype(float), degree + 1)[:, :-1]


@mistake(
    "polynomial_features",
    "Large powers of integers have overflowed. What type has x at the moment you take the power?",
)
def integer_overflow(x, degree):
    return np.column_stack([x**power for power in range(1, degree + 1)]).astype(float)


@mistake(
    "polynomial_features", "There is one column too many. Does the question ask for the power 0?"
)
def keeps_the_ones(x, degree):
    return PolynomialFeatures(degree).fit_transform(x.reshape(-1, 1))


@mistake(
    "polynomial_features",
    "Your powers are all one too low. Where does `range(degree)` start, and where does it stop?",
)
def counts_from_zero(x, degree):
    return np.column_stack([x.astype(float) ** power for power in range(degree)])


@mistake(
    "polynomial_features",
    "Your columns are multiples of x, not powers. Which operator raises to a power?",
)
def multiplies_by_exponent(x, degree):
    return np.outer(x, np.arange(1.0, degree + 1))


@mistake(
    "polynomial_features",
    "Every column holds the highest power. Which exponent should change from column to column?",
)
def repeats_highest_power(x, degree):
    return np.column_stack([x.astype(float) ** degree] * degree)


@mistake(
    "polynomial_features",
    "Each column is the square of the one before, which gives the powers 1, 2, 4, 8. What should "
    "multiply a column to give the next?",
)
def squares_previous_column(x, degree):
    return np.column_stack([x.astype(float) ** 2**index for index in range(degree)])


@mistake(
    "polynomial_features",
    "These are powers of the standardised x. This function takes the powers of x as it is given.",
)
def standardizes_input(x, degree):
    return ((x - x.mean()) / x.std())[:, None] ** np.arange(1, degree + 1)


@mistake(
    "polynomial_features",
    "Your powers are joined end to end. Which NumPy function makes each one-dimensional array a "
    "column?",
)
def concatenates_powers(x, degree):
    return np.hstack([x.astype(float) ** power for power in range(1, degree + 1)])


@alternative("polynomial_features")
def with_the_transformer(x, degree):
    return PolynomialFeatures(degree, include_bias=False).fit_transform(x.reshape(-1, 1))


@alternative("polynomial_features")
def running_product(x, degree):
    return np.cumprod(np.outer(x, np.ones(degree)), axis=1)


@mistake(
    "polynomial_model",
    "Low degrees are right, but far from zero the powers are too ill conditioned. Is x both "
    "centred and scaled before the powers are taken?",
)
def no_scaling(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), LinearRegression())


@mistake(
    "polynomial_model",
    "Degree 6 is right, but at degree 10 your fit is no longer least squares. On [0, 1] the high "
    "powers are nearly collinear. Which kind of scaling also centres x?",
)
def min_max_scaling(degree):
    powers = PolynomialFeatures(degree, include_bias=False)
    return make_pipeline(MinMaxScaler(), powers, LinearRegression())


@mistake(
    "polynomial_model",
    "Low degrees are right, but far from zero the powers are nearly collinear, and scaling alone "
    "cannot change that. Is x centred before the powers are taken?",
)
def scales_after_the_powers(degree):
    powers = PolynomialFeatures(degree, include_bias=False)
    return make_pipeline(powers, StandardScaler(), LinearRegression())


@mistake(
    "polynomial_model",
    "New points are standardised with their own mean and spread. "
    "Which step can remember those of the training data?",
)
def scales_each_batch_by_itself(degree):
    scale = FunctionTransformer(lambda x: (x - x.mean()) / x.std())
    return make_pipeline(scale, PolynomialFeatures(degree, include_bias=False), LinearRegression())


@mistake("polynomial_model", "Your weights are shrunk toward zero. Does least squares do that?")
def ridge_penalty(degree):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree, include_bias=False), Ridge())


@mistake(
    "polynomial_model",
    "Fitting one of your models changes another. Does each call create all of its steps anew?",
)
def shares_steps(degree, scaler=StandardScaler(), regression=LinearRegression()):  # noqa: B008
    return make_pipeline(scaler, PolynomialFeatures(degree, include_bias=False), regression)


@mistake("polynomial_model", "Your model is already fitted. Who should call `fit`, and on what?")
def returns_fitted_model(degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    return model.fit(np.arange(20.0).reshape(-1, 1), np.arange(20.0))


@mistake(
    "polynomial_model",
    "Your model has no intercept. Either a column of ones or the regression must supply it.",
)
def omits_intercept(degree):
    powers = PolynomialFeatures(degree, include_bias=False)
    return make_pipeline(StandardScaler(), powers, LinearRegression(fit_intercept=False))


@mistake(
    "polynomial_model",
    "Your model is a straight line at every degree. Which step makes the powers of the one column?",
)
def omits_powers(degree):
    return make_pipeline(StandardScaler(), LinearRegression())


@mistake(
    "polynomial_model",
    "Your polynomials are one degree too high. Does `PolynomialFeatures` already include the "
    "power `degree`?",
)
def adds_one_degree(degree):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree + 1), LinearRegression())


@mistake(
    "polynomial_model",
    "Your model does not use the size of x. `Normalizer` rescales each row; which step "
    "standardises a column?",
)
def normalizes_rows(degree):
    return make_pipeline(Normalizer(), PolynomialFeatures(degree), LinearRegression())


@mistake(
    "polynomial_model",
    "Your pipeline has one step, which is a list. `make_pipeline` takes each step as an argument "
    "of its own.",
)
def passes_step_list(degree):
    return make_pipeline([StandardScaler(), PolynomialFeatures(degree), LinearRegression()])


@mistake(
    "polynomial_model",
    "`Pipeline` takes (name, step) pairs, and yours got bare steps. Which function names them "
    "for you?",
)
def omits_step_names(degree):
    return Pipeline([StandardScaler(), PolynomialFeatures(degree), LinearRegression()])


@alternative("polynomial_model")
def intercept_as_a_column(degree):
    return Pipeline(
        [
            ("scale", StandardScaler()),
            ("powers", FunctionTransformer(lambda z: np.vander(z[:, 0], degree + 1))),
            ("fit", LinearRegression(fit_intercept=False)),
        ]
    )


@alternative("polynomial_model")
def scales_before_and_after(degree):
    powers = PolynomialFeatures(degree)
    return make_pipeline(StandardScaler(), powers, StandardScaler(), LinearRegression())


@alternative("polynomial_model")
def centred_min_max(degree):
    return make_pipeline(MinMaxScaler((-1, 1)), PolynomialFeatures(degree), LinearRegression())


@mistake(
    "training_errors",
    "Low degrees are right, but far from zero your fits are not least squares. Is x standardised "
    "before the powers are taken?",
)
def trains_on_raw_powers(x, y, degrees):
    errors = {}
    for degree in degrees:
        powers = PolynomialFeatures(degree, include_bias=False).fit_transform(x.reshape(-1, 1))
        errors[degree] = mean_squared_error(y, LinearRegression().fit(powers, y).predict(powers))
    return pd.Series(errors)


@mistake("training_errors", "Your errors are in the units of y. Is the MSE a root?")
def root_of_training_error(x, y, degrees):
    fits = [np.polynomial.Polynomial.fit(x, y, degree) for degree in degrees]
    return pd.Series([np.sqrt(np.mean((y - fit(x)) ** 2)) for fit in fits], index=degrees)


@mistake("training_errors", "The errors are right, but labelled 0, 1, 2. What should label them?")
def default_index(x, y, degrees):
    fits = [np.polynomial.Polynomial.fit(x, y, degree) for degree in degrees]
    return pd.Series([np.mean((y - fit(x)) ** 2) for fit in fits])


@mistake("training_errors", "Your values grow as the fit improves. What does `score` measure?")
def r_squared(x, y, degrees):
    column = x.reshape(-1, 1)
    scores = {}
    for degree in degrees:
        model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
        scores[degree] = model.fit(column, y).score(column, y)
    return pd.Series(scores)


@mistake(
    "training_errors",
    "Your function fails when a polynomial passes through every point. "
    "Does the solver report a residual then? Compute the error from the predictions.",
)
def reads_solver_residual(x, y, degrees):
    z = (x - x.mean()) / x.std()
    return pd.Series({d: np.polyfit(z, y, d, full=True)[1][0] / len(y) for d in degrees})


@mistake(
    "training_errors",
    "With integer `y` your errors lose their fractions. What dtype has the array that holds them?",
)
def truncates_training_errors(x, y, degrees):
    fits = [np.polynomial.Polynomial.fit(x, y, degree) for degree in degrees]
    return pd.Series(np.array([np.mean((y - fit(x)) ** 2) for fit in fits], y.dtype), degrees)


@mistake(
    "training_errors", "These are mean absolute errors. What does the MSE do to each residual?"
)
def averages_absolute_training_residuals(x, y, degrees):
    fits = [np.polynomial.Polynomial.fit(x, y, degree) for degree in degrees]
    return pd.Series([np.mean(np.abs(y - fit(x))) for fit in fits], index=degrees)


@mistake(
    "training_errors", "These are sums of squared residuals. What does the M in MSE stand for?"
)
def sums_training_squares(x, y, degrees):
    fits = [np.polynomial.Polynomial.fit(x, y, degree) for degree in degrees]
    return pd.Series([np.sum((y - fit(x)) ** 2) for fit in fits], index=degrees)


@mistake(
    "training_errors",
    "Each prediction is compared with every y. What shape has an `(n, 1)` array minus an `(n,)` "
    "array?",
)
def broadcasts_training_residuals(x, y, degrees):
    fits = [np.polynomial.Polynomial.fit(x, y, degree) for degree in degrees]
    return pd.Series([np.mean((y[:, None] - fit(x)) ** 2) for fit in fits], index=degrees)


@mistake(
    "training_errors",
    "Positive and negative residuals cancel in your errors. Which comes first, the square or the "
    "mean?",
)
def squares_mean_training_residual(x, y, degrees):
    fits = [np.polynomial.Polynomial.fit(x, y, degree) for degree in degrees]
    return pd.Series([np.mean(y - fit(x)) ** 2 for fit in fits], index=degrees)


@mistake(
    "training_errors",
    "Each error belongs to a polynomial one degree lower. How many columns has degree d, with "
    "its intercept?",
)
def trains_one_degree_lower(x, y, degrees):
    fits = [np.polynomial.Polynomial.fit(x, y, degree - 1) for degree in degrees]
    return pd.Series([np.mean((y - fit(x)) ** 2) for fit in fits], index=degrees)


@mistake(
    "training_errors",
    "Your fits have no intercept. Either a column of ones or the regression must supply it.",
)
def trains_without_intercept(x, y, degrees):
    z, errors = (x - x.mean()) / x.std(), {}
    for degree in degrees:
        design = z[:, None] ** np.arange(1, degree + 1)
        errors[degree] = np.mean((y - design @ np.linalg.lstsq(design, y)[0]) ** 2)
    return pd.Series(errors)


@alternative("training_errors")
def trains_with_statsmodels(x, y, degrees):
    z = (x - x.mean()) / x.std()
    return pd.Series({d: sm.OLS(y, np.vander(z, d + 1)).fit().ssr / len(y) for d in degrees})


@alternative("training_errors")
def training_pipeline(x, y, degrees):
    column = x.reshape(-1, 1)
    errors = {}
    for degree in degrees:
        model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
        errors[degree] = mean_squared_error(y, model.fit(column, y).predict(column))
    return pd.Series(errors)


@alternative("training_errors")
def training_normal_equations(x, y, degrees):
    errors = pd.Series(index=degrees, dtype=float)
    for degree in degrees:
        design = np.vander((x - x.mean()) / x.std(ddof=1), degree + 1)
        weights = np.linalg.solve(design.T @ design, design.T @ y)
        errors.loc[degree] = np.mean((design @ weights - y) ** 2)
    return errors


@mistake(
    "validation_errors",
    "Your models are fitted to the validation rows. Which rows should set the weights?",
)
def refits_on_validation(x_train, y_train, x_val, y_val, degrees):
    column = x_val.reshape(-1, 1)
    errors = {}
    for degree in degrees:
        model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
        errors[degree] = mean_squared_error(y_val, model.fit(column, y_val).predict(column))
    return pd.Series(errors)


@mistake(
    "validation_errors",
    "Your models learn from both parts together. Is an error held out if the fit has seen it?",
)
def fits_on_both(x_train, y_train, x_val, y_val, degrees):
    x, y = np.concatenate([x_train, x_val]), np.concatenate([y_train, y_val])
    fits = [np.polynomial.Polynomial.fit(x, y, degree) for degree in degrees]
    return pd.Series([np.mean((y_val - fit(x_val)) ** 2) for fit in fits], index=degrees)


@mistake(
    "validation_errors",
    "The validation inputs are standardised by themselves, so one x means two different things. "
    "Whose mean and spread were the weights fitted for?",
)
def rescales_validation(x_train, y_train, x_val, y_val, degrees):
    z_train = (x_train - x_train.mean()) / x_train.std()
    z_val = (x_val - x_val.mean()) / x_val.std()
    predictions = [np.polyval(np.polyfit(z_train, y_train, degree), z_val) for degree in degrees]
    return pd.Series([np.mean((y_val - p) ** 2) for p in predictions], index=degrees)


@mistake("validation_errors", "These are training errors. On which rows should you measure?")
def measures_on_training(x_train, y_train, x_val, y_val, degrees):
    fits = [np.polynomial.Polynomial.fit(x_train, y_train, degree) for degree in degrees]
    return pd.Series([np.mean((y_train - fit(x_train)) ** 2) for fit in fits], index=degrees)


@mistake(
    "validation_errors",
    "The split is handled well, but far from zero your fits are not least squares. Is x "
    "standardised before the powers are taken?",
)
def validates_raw_powers(x_train, y_train, x_val, y_val, degrees):
    errors = {}
    for degree in degrees:
        model = make_pipeline(PolynomialFeatures(degree, include_bias=False), LinearRegression())
        model.fit(x_train.reshape(-1, 1), y_train)
        errors[degree] = mean_squared_error(y_val, model.predict(x_val.reshape(-1, 1)))
    return pd.Series(errors)


@mistake(
    "validation_errors",
    "Your error is undefined for a single validation row, as R squared is. "
    "Can you compute the MSE from the predictions directly?",
)
def converts_r_squared(x_train, y_train, x_val, y_val, degrees):
    errors = {}
    for degree in degrees:
        model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
        model.fit(x_train.reshape(-1, 1), y_train)
        errors[degree] = (1 - model.score(x_val.reshape(-1, 1), y_val)) * np.var(y_val)
    return pd.Series(errors)


@mistake(
    "validation_errors", "These are mean absolute errors. What does the MSE do to each residual?"
)
def averages_absolute_validation_residuals(x_train, y_train, x_val, y_val, degrees):
    fits = [np.polynomial.Polynomial.fit(x_train, y_train, degree) for degree in degrees]
    return pd.Series([np.mean(np.abs(y_val - fit(x_val))) for fit in fits], index=degrees)


@mistake(
    "validation_errors", "These are sums of squared residuals. What does the M in MSE stand for?"
)
def sums_validation_squares(x_train, y_train, x_val, y_val, degrees):
    fits = [np.polynomial.Polynomial.fit(x_train, y_train, degree) for degree in degrees]
    return pd.Series([np.sum((y_val - fit(x_val)) ** 2) for fit in fits], index=degrees)


@mistake(
    "validation_errors",
    "Each prediction is compared with every y. What shape has an `(n, 1)` array minus an `(n,)` "
    "array?",
)
def broadcasts_validation_residuals(x_train, y_train, x_val, y_val, degrees):
    fits = [np.polynomial.Polynomial.fit(x_train, y_train, degree) for degree in degrees]
    return pd.Series([np.mean((y_val[:, None] - fit(x_val)) ** 2) for fit in fits], index=degrees)


@mistake(
    "validation_errors",
    "Positive and negative residuals cancel in your errors. Which comes first, the square or the "
    "mean?",
)
def squares_mean_validation_residual(x_train, y_train, x_val, y_val, degrees):
    fits = [np.polynomial.Polynomial.fit(x_train, y_train, degree) for degree in degrees]
    return pd.Series([np.mean(y_val - fit(x_val)) ** 2 for fit in fits], index=degrees)


@mistake(
    "validation_errors",
    "Each error belongs to a polynomial one degree lower. How many columns has degree d, with "
    "its intercept?",
)
def validates_one_degree_lower(x_train, y_train, x_val, y_val, degrees):
    fits = [np.polynomial.Polynomial.fit(x_train, y_train, degree - 1) for degree in degrees]
    return pd.Series([np.mean((y_val - fit(x_val)) ** 2) for fit in fits], index=degrees)


@mistake(
    "validation_errors",
    "These are variances of the residuals, which ignore their mean. Is that mean zero on "
    "validation rows?",
)
def takes_residual_variance(x_train, y_train, x_val, y_val, degrees):
    fits = [np.polynomial.Polynomial.fit(x_train, y_train, degree) for degree in degrees]
    return pd.Series([np.var(y_val - fit(x_val)) for fit in fits], index=degrees)


@mistake(
    "validation_errors",
    "You divide by the number of training rows. How many residuals does your sum contain?",
)
def divides_by_training_count(x_train, y_train, x_val, y_val, degrees):
    fits = [np.polynomial.Polynomial.fit(x_train, y_train, degree) for degree in degrees]
    return pd.Series(
        [np.sum((y_val - fit(x_val)) ** 2) / len(y_train) for fit in fits], index=degrees
    )


@mistake(
    "validation_errors",
    "Your scaler is fitted again on the validation inputs, so one x means two different things. "
    "Whose mean and spread were the weights fitted for?",
)
def refits_scaler(x_train, y_train, x_val, y_val, degrees):
    z_train, z_val = (StandardScaler().fit_transform(x[:, None])[:, 0] for x in (x_train, x_val))
    fits = [np.polynomial.Polynomial.fit(z_train, y_train, degree) for degree in degrees]
    return pd.Series([np.mean((y_val - fit(z_val)) ** 2) for fit in fits], index=degrees)


@mistake(
    "validation_errors",
    "The weights are fitted to standardised inputs, and then applied to raw ones. What must "
    "happen to `x_val` first?",
)
def predicts_from_raw_inputs(x_train, y_train, x_val, y_val, degrees):
    z_train = (x_train - x_train.mean()) / x_train.std()
    fits = [np.polynomial.Polynomial.fit(z_train, y_train, degree) for degree in degrees]
    return pd.Series([np.mean((y_val - fit(x_val)) ** 2) for fit in fits], index=degrees)


@mistake(
    "validation_errors",
    "Outside the training range your predictions are constant. The polynomial must extrapolate "
    "there.",
)
def clips_validation_inputs(x_train, y_train, x_val, y_val, degrees):
    clipped = np.clip(x_val, x_train.min(), x_train.max())
    fits = [np.polynomial.Polynomial.fit(x_train, y_train, degree) for degree in degrees]
    return pd.Series([np.mean((y_val - fit(clipped)) ** 2) for fit in fits], index=degrees)


@mistake(
    "validation_errors", "These are values of R squared, not errors. What does `score` measure?"
)
def scores_r_squared(x_train, y_train, x_val, y_val, degrees):
    scores = {}
    for degree in degrees:
        model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
        scores[degree] = model.fit(x_train[:, None], y_train).score(x_val[:, None], y_val)
    return pd.Series(scores)


@alternative("validation_errors")
def validation_pipeline(x_train, y_train, x_val, y_val, degrees):
    errors = {}
    for degree in degrees:
        model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
        model.fit(x_train.reshape(-1, 1), y_train)
        errors[degree] = mean_squared_error(y_val, model.predict(x_val.reshape(-1, 1)))
    return pd.Series(errors)


@alternative("validation_errors")
def validation_normal_equations(x_train, y_train, x_val, y_val, degrees):
    mean, spread = x_train.mean(), x_train.std()
    errors = []
    for degree in degrees:
        design = np.vander((x_train - mean) / spread, degree + 1)
        weights = np.linalg.solve(design.T @ design, design.T @ y_train)
        errors.append(np.mean((np.polyval(weights, (x_val - mean) / spread) - y_val) ** 2))
    return pd.Series(errors, index=degrees)


@mistake(
    "choose_degree",
    "You always return the degree with the lowest error. Which other degrees does `slack` admit, "
    "and which of them is the smallest?",
)
def ignores_slack(errors, slack):
    return errors.idxmin()


@mistake("choose_degree", "Your slack is an amount of error. Should it be added, or be a share?")
def additive_slack(errors, slack):
    return errors[errors <= errors.min() + slack].index.min()


@mistake("choose_degree", "You take the first row that is good enough. Must the rows be in order?")
def first_row(errors, slack):
    return errors[errors <= (1 + slack) * errors.min()].index[0]


@mistake("choose_degree", "You count rows to get the degree. Where does the Series keep degrees?")
def position_for_degree(errors, slack):
    return np.argmax(errors <= (1 + slack) * errors.min()) + 1


@mistake(
    "choose_degree", "An error exactly on the limit is rejected. Does 'at most' mean `<` or `<=`?"
)
def strict_limit(errors, slack):
    return errors[errors < (1 + slack) * errors.min()].index.min()


@mistake("choose_degree", "Your function fails when the lowest error is zero. Must you divide?")
def divides_by_lowest_error(errors, slack):
    return errors[errors / errors.min() <= 1 + slack].index.min()


@mistake("choose_degree", "With slack 0, two degrees can tie. Which of them does `idxmin` return?")
def breaks_tie_by_position(errors, slack):
    if slack == 0:
        return errors.idxmin()
    return errors[errors <= (1 + slack) * errors.min()].index.min()


@mistake("choose_degree", "Your limit is slightly too high. Slack is a fraction of which error?")
def scales_each_error(errors, slack):
    return errors[errors * (1 - slack) <= errors.min()].index.min()


@mistake("choose_degree", "The value is right, but it is a float. What type must a degree have?")
def returns_float(errors, slack):
    return float(errors[errors <= (1 + slack) * errors.min()].index.min())


@mistake(
    "choose_degree",
    "Among the degrees that are good enough you take the largest. Which is the simplest?",
)
def takes_largest_degree(errors, slack):
    return errors[errors <= (1 + slack) * errors.min()].index.max()


@mistake(
    "choose_degree",
    "You return the integer part of an error. Where does the Series keep the degrees?",
)
def returns_error(errors, slack):
    return int(errors[errors <= (1 + slack) * errors.min()].min())


@mistake(
    "choose_degree",
    "Among the degrees that are good enough you take the one with the highest error. Must that "
    "be the smallest degree?",
)
def takes_highest_admitted_error(errors, slack):
    return errors[errors <= (1 + slack) * errors.min()].idxmax()


@mistake(
    "choose_degree",
    "You miss a small degree that is good enough when a worse one lies between it and the best. "
    "Do you compare every degree with the limit?",
)
def stops_at_first_rejection(errors, slack):
    errors = errors.sort_index()
    is_admitted = errors.loc[: errors.idxmin()] <= (1 + slack) * errors.min()
    return is_admitted[::-1].cummin()[::-1].idxmax()


@mistake(
    "choose_degree",
    "An error exactly on the limit is rejected, so with slack 0 no degree is left. Does 'at "
    "most' mean `<` or `<=`?",
)
def converts_strict_limit(errors, slack):
    return int(errors[errors < (1 + slack) * errors.min()].index.min())


@mistake(
    "choose_degree",
    "When the lowest error is zero, no degree meets your limit. Can you compare without dividing?",
)
def converts_error_ratio(errors, slack):
    return int(errors[errors / errors.min() <= 1 + slack].index.min())


@mistake(
    "choose_degree",
    "No degree meets your limit, not even the best. Is the limit `slack` times the lowest error, "
    "or `1 + slack` times?",
)
def omits_one_from_limit(errors, slack):
    return int(errors[errors <= slack * errors.min()].index.min())


@mistake(
    "choose_degree",
    "You return a position in the sorted Series, counted from 1. With gaps, is that the degree?",
)
def counts_sorted_rows(errors, slack):
    return int(np.argmax(errors.sort_index() <= (1 + slack) * errors.min())) + 1


@mistake("choose_degree", "You return an error. Where does the Series keep the degrees?")
def returns_float_error(errors, slack):
    return errors[errors <= (1 + slack) * errors.min()].min()


@mistake(
    "choose_degree",
    "You look up a degree that the Series lacks. The degrees may have gaps: where are they listed?",
)
def assumes_consecutive_degrees(errors, slack):
    for degree in range(1, len(errors) + 1):
        if errors[degree] <= (1 + slack) * errors.min():
            return degree


@alternative("choose_degree")
def scan_upward(errors, slack):
    for degree, error in sorted(errors.items()):
        if error - min(errors) <= slack * min(errors):
            return degree


@mistake(
    "plot_error_curves",
    "Your curves do not pass through the points (degree, error). Do the x values come from each "
    "Series' index, and the y values from its errors?",
)
def against_position(training, validation):
    _, ax = plt.subplots()
    ax.plot(training.to_numpy(), label="training")
    ax.plot(validation.to_numpy(), label="validation")
    ax.set(xlabel="degree", ylabel="MSE")
    ax.legend()
    return ax


@mistake(
    "plot_error_curves",
    "No legend names both curves. Does each curve have a `label`, and is `legend()` called after "
    "both are drawn?",
)
def no_legend(training, validation):
    _, ax = plt.subplots()
    ax.plot(training, label="training")
    ax.plot(validation, label="validation")
    ax.set(xlabel="degree", ylabel="MSE")
    return ax


@mistake(
    "plot_error_curves",
    "The curves are right, but neither axis has a label. Which methods of an Axes set them?",
)
def no_axis_labels(training, validation):
    return pd.DataFrame({"training": training, "validation": validation}).plot()


@mistake("plot_error_curves", "The legend misleads. Check which Series gets which name.")
def swapped_names(training, validation):
    table = pd.DataFrame({"validation": training, "training": validation})
    return table.plot(xlabel="degree", ylabel="MSE")


@mistake(
    "plot_error_curves",
    "You draw on whichever figure is open, over what it already shows. Which call makes a new one?",
)
def draws_on_current_figure(training, validation):
    table = pd.DataFrame({"training": training, "validation": validation})
    return table.plot(xlabel="degree", ylabel="MSE", ax=plt.gca())


@mistake(
    "plot_error_curves",
    "With these larger errors and degrees, your curves are not fully visible. Do your axis "
    "limits suit every input?",
)
def fixes_axis_limits(training, validation):
    table = pd.DataFrame({"training": training, "validation": validation})
    return table.plot(xlabel="degree", ylabel="MSE", ylim=(0, 40))


@mistake("plot_error_curves", "Both curves have one style. How can the legend tell them apart?")
def uses_one_style(training, validation):
    table = pd.DataFrame({"training": training, "validation": validation})
    return table.plot(xlabel="degree", ylabel="MSE", color="blue")


@mistake(
    "plot_error_curves",
    "You call a method that an Axes does not have. Where pyplot has `xlabel`, an Axes has "
    "`set_xlabel`, and likewise for the other settings.",
)
def calls_pyplot_names(training, validation):
    ax = pd.DataFrame({"training": training, "validation": validation}).plot()
    ax.xlabel("degree")
    ax.ylabel("MSE")
    return ax


@alternative("plot_error_curves")
def draws_with_seaborn(training, validation):
    figure, ax = plt.subplots()
    sns.lineplot(pd.DataFrame({"training": training, "validation": validation}), ax=ax)
    sns.despine()
    figure.supxlabel("degree")
    figure.supylabel("MSE")
    return ax


@alternative("plot_error_curves")
def with_pandas(training, validation):
    table = pd.DataFrame({"held out": validation, "seen": training})
    return table.plot(xlabel="d", ylabel="error", logy=True, marker="o")


@alternative("plot_error_curves")
def with_dots_and_extras(training, validation):
    figure, ax = plt.subplots()
    for errors in (training, validation):
        ax.plot(errors.index, errors.to_numpy())
        ax.scatter(errors.index, errors.to_numpy())
    ax.axvline(validation.idxmin())
    ax.hlines(validation.min(), validation.index.min(), validation.index.max())
    figure.legend(ax.lines[:2], ["Train", "Test"])
    ax.set(xlabel="degree", ylabel="MSE")
    return ax


@mistake(
    "fit_basis",
    "Your fit has an intercept that is missing from the weights. What does `LinearRegression` add?",
)
def hidden_intercept(x, y, functions):
    return LinearRegression().fit(np.column_stack([f(x) for f in functions]), y).coef_


@mistake("fit_basis", "There is one weight too many. Who decides whether there is a constant?")
def adds_ones(x, y, functions):
    design = np.column_stack([np.ones(len(y))] + [f(x) for f in functions])
    return np.linalg.lstsq(design, y)[0]


@mistake(
    "fit_basis",
    "Each function is fitted as if it were alone. Can one weight ignore what the others explain?",
)
def one_at_a_time(x, y, functions):
    return np.array([f(x) @ y / (f(x) @ f(x)) for f in functions])


@mistake(
    "fit_basis",
    "With integer inputs your features lose their fractions. What type has your design matrix?",
)
def integer_design(x, y, functions):
    design = np.zeros((len(x), len(functions)), dtype=x.dtype)
    for position, function in enumerate(functions):
        design[:, position] = function(x)
    return np.linalg.lstsq(design, y)[0]


@mistake(
    "fit_basis",
    "With several inputs, the functions get a one-dimensional array from you. Each must get the "
    "whole of `x`, in its own shape.",
)
def calls_row_by_row(x, y, functions):
    design = np.array([[f(row) for f in functions] for row in x], dtype=float)
    return np.linalg.lstsq(design, y)[0]


@mistake("fit_basis", "Products of large integers have overflowed. What dtype has your design?")
def overflows_normal_equations(x, y, functions):
    design = np.column_stack([f(x) for f in functions])
    return np.linalg.solve(design.T @ design, design.T @ y)


@mistake(
    "fit_basis",
    "With as many functions as rows, your design is transposed. "
    "Can its shape tell you which axis holds the rows?",
)
def infers_orientation_from_shape(x, y, functions):
    design = np.array([f(x) for f in functions], dtype=float)
    return np.linalg.lstsq(design if len(design) == len(y) else design.T, y)[0]


@mistake(
    "fit_basis",
    "These are the fitted values, one for each row. Which array has one entry for each function?",
)
def returns_fitted_values(x, y, functions):
    design = np.column_stack([f(x) for f in functions])
    return design @ np.linalg.lstsq(design, y)[0]


@mistake(
    "fit_basis",
    "You fit an intercept and then leave it out, which changes the other weights. Who decides "
    "whether there is a constant?",
)
def drops_fitted_intercept(x, y, functions):
    design = np.column_stack([np.ones(len(y))] + [f(x) for f in functions])
    return np.linalg.lstsq(design, y)[0][1:]


@mistake(
    "fit_basis",
    "Your solver needs a square matrix, and there are usually more rows than functions. Which "
    "call solves a least-squares problem?",
)
def solves_design_directly(x, y, functions):
    return np.linalg.solve(np.column_stack([f(x) for f in functions]), y)


@mistake(
    "fit_basis",
    "Your design and `y` differ in their number of rows. Does each function fill a row, or a "
    "column?",
)
def transposes_design(x, y, functions):
    return np.linalg.lstsq(np.array([f(x) for f in functions]), y)[0]


@mistake(
    "fit_basis",
    "With several inputs, the functions get a single column from you. Each must get the whole of "
    "`x`, in its own shape.",
)
def reshapes_inputs(x, y, functions):
    return np.linalg.lstsq(np.column_stack([f(x.reshape(-1, 1)) for f in functions]), y)[0]


@mistake(
    "fit_basis",
    "Your features are joined end to end. Which NumPy function makes each one-dimensional array "
    "a column?",
)
def concatenates_features(x, y, functions):
    return np.linalg.lstsq(np.hstack([f(x) for f in functions]), y)[0]


@alternative("fit_basis")
def fits_with_statsmodels(x, y, functions):
    return sm.OLS(y, np.column_stack([f(x) for f in functions])).fit().params


@alternative("fit_basis")
def regression_through_the_origin(x, y, functions):
    features = pd.DataFrame({position: f(x) for position, f in enumerate(functions)})
    return LinearRegression(fit_intercept=False).fit(features, y).coef_


@alternative("fit_basis")
def solves_normal_equations(x, y, functions):
    design = np.array([f(x) for f in functions], dtype=float).T
    return list(np.linalg.solve(design.T @ design, design.T @ y))


@mistake("linear_hypotheses", "A model may curve in x. In what must it be linear?")
def linear_in_the_input():
    return {"c", "e", "h"}


@mistake("linear_hypotheses", "For each sine, try to fill in its column before any w is known.")
def frequency_as_weight():
    return {"a", "b", "c", "e", "h"}


@mistake("linear_hypotheses", "Look at the exponents: which are data, and which must be fitted?")
def exponent_as_weight():
    return {"b", "c", "d", "e", "h"}


@mistake("linear_hypotheses", "Does multiplying two inputs put a parameter inside a feature?")
def product_of_inputs():
    return {"b", "e", "h"}


@mistake("linear_hypotheses", "A weight in front is not enough. Check every w in each fraction.")
def weight_in_denominator():
    return {"b", "c", "e", "f", "h"}


@mistake("linear_hypotheses", "Is a function of a weighted sum still a weighted sum of features?")
def linear_inside_a_function():
    return {"b", "c", "e", "g", "h"}


@mistake("linear_hypotheses", "Is a number inside a cosine fitted? Must there be an intercept?")
def constant_as_weight():
    return {"b", "c", "h"}


@mistake("linear_hypotheses", "A feature may be any function of the inputs. Is there a w inside?")
def input_as_weight():
    return {"b", "c", "e"}


@mistake("overfitting_facts", "Look at your two error curves. Do they always fall together?")
def trusts_training_error():
    return {"a", "c", "e", "f"}


@mistake("overfitting_facts", "About which hours can the validation rows tell you anything?")
def trusts_extrapolation():
    return {"b", "c", "e", "f"}


@mistake("overfitting_facts", "Each validation error is partly luck. What luck has the lowest had?")
def trusts_the_winner():
    return {"e", "f"}


@mistake("overfitting_facts", "What do test rows become once they help to choose a degree?")
def reuses_test_rows():
    return {"c", "d", "e", "f"}


@mistake("overfitting_facts", "Can the larger model copy the smaller one, if the fit is exact?")
def training_error_can_rise():
    return {"c", "f"}


@mistake("overfitting_facts", "Count the weights of a polynomial, and the rows they must match.")
def noise_cannot_be_fitted():
    return {"c", "e"}
