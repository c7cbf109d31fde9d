"""Known mistakes and other right answers for homework 1."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
import statsmodels.api as sm
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error

from autograder import alternative, mistake


@mistake("design_matrix", "Your matrix is one column short. What does the intercept multiply?")
def no_ones(frame, columns):
    return frame[columns].to_numpy(dtype=float)


@mistake("design_matrix", "Your ones come last. Which entry of the weights is the intercept?")
def ones_last(frame, columns):
    return frame[columns].assign(ones=1).to_numpy(dtype=float)


@mistake(
    "design_matrix",
    "The caller's table has gained a column. Can you add the ones without writing to `frame`?",
)
def ones_in_the_frame(frame, columns):
    frame["ones"] = 1.0
    return frame[["ones", *columns]].to_numpy()


@mistake(
    "design_matrix",
    "Integer columns give you an integer array, where large products overflow silently. "
    "Which dtype is asked for?",
)
def stays_integer(frame, columns):
    return np.insert(frame[columns].to_numpy(), 0, 1, axis=1)


@mistake(
    "design_matrix",
    "A table of one row gets no column of ones. What does `add_constant` do when a column is "
    "already constant?",
)
def constant_skipped(frame, columns):
    if not columns:
        return np.ones((len(frame), 1))
    return sm.add_constant(frame[columns].to_numpy(dtype=float))


@mistake(
    "design_matrix",
    "You get columns that were not asked for. What if one column's name is part of another's?",
)
def matches_part_of_name(frame, columns):
    selected = [frame.filter(like=column).to_numpy(dtype=float) for column in columns]
    return np.column_stack([np.ones(len(frame)), *selected])


@mistake("design_matrix", "The numbers are right, but not their container. Which is asked for?")
def returns_table(frame, columns):
    return frame.assign(ones=1)[["ones", *columns]].astype(float)


@alternative("design_matrix")
def with_add_constant(frame, columns):
    if not columns:
        return np.ones((len(frame), 1))
    return sm.add_constant(frame[columns].to_numpy(dtype=float), has_constant="add")


@alternative("design_matrix")
def filled_by_column(frame, columns):
    X = np.ones((len(frame), len(columns) + 1))
    for position, column in enumerate(columns, start=1):
        X[:, position] = frame[column]
    return X


@mistake(
    "solve_normal_equations",
    "X has more rows than columns, so it has no inverse. Which square matrix appears in the "
    "normal equations?",
)
def inverts_x(X, y):
    return np.linalg.inv(X) @ y


@mistake(
    "solve_normal_equations",
    "Your result is a matrix. In NumPy, `*` works entry by entry: which operator multiplies a "
    "matrix by a vector?",
)
def entrywise_product(X, y):
    return np.linalg.inv(X.T @ X) * (X.T @ y)


@mistake(
    "solve_normal_equations",
    "You take the reciprocal of each entry of a matrix. Is that the same as its inverse?",
)
def entrywise_inverse(X, y):
    return (1 / (X.T @ X)) @ X.T @ y


@mistake(
    "solve_normal_equations",
    "Your weights are a column, of shape (p, 1), which will broadcast badly later. Which shape "
    "is asked for?",
)
def column_of_weights(X, y):
    return np.linalg.solve(X.T @ X, X.T @ y.reshape(-1, 1))


@mistake(
    "solve_normal_equations",
    "For a single column you return a number, where shape (1,) is needed. Which step removes "
    "every axis of length 1?",
)
def squeezed(X, y):
    return np.linalg.solve(X.T @ X, X.T @ y.reshape(-1, 1)).squeeze()


@mistake(
    "solve_normal_equations",
    "You return one weight too many. Does `X` need another column of ones?",
)
def adds_ones(X, y):
    return np.linalg.lstsq(np.column_stack([np.ones(len(X)), X]), y)[0]


@mistake(
    "solve_normal_equations",
    "Your weights are right only when the first column of `X` is all ones. Must it be?",
)
def first_column_as_ones(X, y):
    return np.linalg.lstsq(np.column_stack([np.ones(len(X)), X[:, 1:]]), y)[0]


@alternative("solve_normal_equations")
def with_statsmodels(X, y):
    return sm.OLS(y, X).fit().params


@alternative("solve_normal_equations")
def with_qr(X, y):
    Q, R = np.linalg.qr(X)
    return np.linalg.solve(R, Q.T @ y)


@alternative("solve_normal_equations")
def with_no_extra_intercept(X, y):
    return LinearRegression(fit_intercept=False).fit(X, y).coef_.tolist()


@mistake("predict_one", "`w` is one entry longer than `x`. What should the extra weight multiply?")
def not_augmented(w, x):
    return w @ x


@mistake("predict_one", "Each prediction is off by exactly `w[0]`. Where has the intercept gone?")
def intercept_left_out(w, x):
    return w[1:] @ x


@mistake("predict_one", "You put the 1 after the features. Which weight is the intercept?")
def one_appended(w, x):
    return w @ np.append(x, 1)


@mistake(
    "predict_one",
    "You take a first feature that equals 1 for the leading 1. Does `x` ever include that?",
)
def guesses_augmentation(w, x):
    return w[: len(x)] @ x if x[0] == 1 else w @ np.r_[1, x]


@mistake(
    "predict_one",
    "With integer weights, your features lose their fractions. Which dtype does the array that "
    "you copy them into have?",
)
def truncated_features(w, x):
    augmented = np.ones_like(w)
    augmented[1:] = x
    return w @ augmented


@mistake(
    "predict_one", "Your prediction is right only for exactly two features. How long can `x` be?"
)
def two_features_only(w, x):
    return w[0] + w[1] * x[0] + w[2] * x[1]


@mistake(
    "predict_one",
    "You return the separate terms of the prediction. Which operation also adds them up?",
)
def terms_not_summed(w, x):
    return w * np.r_[1, x]


@alternative("predict_one")
def augmented_sum(w, x):
    return sum(weight * value for weight, value in zip(w, [1, *x], strict=True))


@mistake(
    "mean_squared_loss",
    "Your loss would double if every row appeared twice. Is it a sum or a mean?",
)
def summed(X, y, w):
    return np.sum((y - X @ w) ** 2)


@mistake(
    "mean_squared_loss",
    "Your loss is in the units of y, not in their square. Does the question ask for a root?",
)
def rooted(X, y, w):
    return np.sqrt(np.mean((y - X @ w) ** 2))


@mistake(
    "mean_squared_loss",
    "You compare every target with every prediction. Print the shape of your residuals: what is "
    "(n, 1) minus (n,)?",
)
def broadcast(X, y, w):
    return np.mean((X @ w.reshape(-1, 1) - y) ** 2)


@mistake(
    "mean_squared_loss",
    "Positive and negative residuals cancel in your loss. Which comes first, the square or the "
    "mean?",
)
def square_of_mean(X, y, w):
    return np.mean(y - X @ w) ** 2


@mistake(
    "mean_squared_loss",
    "With an integer `y`, your predictions lose their fractions. Which dtype does the array that "
    "holds them have?",
)
def truncated_predictions(X, y, w):
    predictions = np.zeros_like(y)
    predictions[:] = X @ w
    return np.mean((y - predictions) ** 2)


@mistake(
    "mean_squared_loss",
    "Your loss is too small when `X` has more columns than rows. Which of the two is n?",
)
def divides_by_longer_side(X, y, w):
    return np.sum((y - X @ w) ** 2) / max(X.shape)


@mistake(
    "mean_squared_loss",
    "You get the variance of the residuals, which subtracts their mean first. Is that mean "
    "zero for any `w`?",
)
def residual_variance(X, y, w):
    return np.var(y - X @ w)


@mistake(
    "mean_squared_loss",
    "You get the mean size of the residuals. What does the loss do to each one first?",
)
def absolute_error(X, y, w):
    return np.mean(np.abs(y - X @ w))


@mistake(
    "mean_squared_loss",
    "Your loss is right only when the first column of `X` is all ones. Must it be?",
)
def first_weight_as_intercept(X, y, w):
    return np.mean((y - w[0] - X[:, 1:] @ w[1:]) ** 2)


@alternative("mean_squared_loss")
def with_metric(X, y, w):
    return mean_squared_error(y, X.dot(w))


@alternative("mean_squared_loss")
def expanded_square(X, y, w):
    return (y @ y - 2 * w @ X.T @ y + w @ X.T @ X @ w) / len(y)


@mistake(
    "project",
    "Your answer is right only when X has a column of ones. Does your fit add an intercept that "
    "X does not have?",
)
def adds_intercept(X, y):
    fitted = LinearRegression().fit(X, y).predict(X)
    return fitted, y - fitted


@mistake("project", "Your two vectors do not add up to y. Which way round is a residual?")
def residual_reversed(X, y):
    fitted = X @ np.linalg.solve(X.T @ X, X.T @ y)
    return fitted, fitted - y


@mistake(
    "project",
    "You project onto each column separately and add the results. That needs orthogonal columns: "
    "are these?",
)
def column_by_column(X, y):
    fitted = sum(column * (column @ y) / (column @ column) for column in X.T)
    return fitted, y - fitted


@mistake("project", "Both vectors are right, but not their order. Which comes first?")
def pair_swapped(X, y):
    fitted = X @ np.linalg.lstsq(X, y)[0]
    return y - fitted, fitted


@mistake(
    "project", "Your first result holds the weights. How do you get the fitted values from them?"
)
def weights_for_fitted(X, y):
    w = np.linalg.lstsq(X, y)[0]
    return w, y - X @ w


@mistake(
    "project",
    "Your second result is the sum of the squared residuals, as `lstsq` reports it. Which "
    "shape is asked for?",
)
def sum_of_squares(X, y):
    w, squares, *_ = np.linalg.lstsq(X, y)
    return X @ w, squares


@alternative("project")
def statsmodels_fit(X, y):
    fit = sm.OLS(y, X).fit()
    return fit.fittedvalues, fit.resid


@alternative("project")
def orthonormal_basis(X, y):
    Q = np.linalg.qr(X)[0]
    fitted = Q @ (Q.T @ y)
    return [fitted, y - fitted]


@alternative("project")
def hat_matrix(X, y):
    hat = X @ np.linalg.inv(X.T @ X) @ X.T
    return hat @ y, (np.eye(len(y)) - hat) @ y


@mistake("sklearn_weights", "You are one weight short. Does `coef_` include the intercept?")
def coefficients_only(frame, columns, target):
    return LinearRegression().fit(frame[columns], frame[target]).coef_


@mistake("sklearn_weights", "The numbers are right but their order is not. Which comes first?")
def intercept_last(frame, columns, target):
    model = LinearRegression().fit(frame[columns], frame[target])
    return np.append(model.coef_, model.intercept_)


@mistake(
    "sklearn_weights",
    "The intercept has been added to every coefficient. What does `+` do to a list and an array?",
)
def list_plus_array(frame, columns, target):
    model = LinearRegression().fit(frame[columns], frame[target])
    intercept = [model.intercept_]
    return intercept + model.coef_


@mistake(
    "sklearn_weights",
    "Your first weight is 0. If you pass a column of ones and scikit-learn also fits an "
    "intercept, which of the two gets the value?",
)
def two_intercepts(frame, columns, target):
    X = np.insert(frame[columns].to_numpy(dtype=float), 0, 1, axis=1)
    return LinearRegression().fit(X, frame[target]).coef_


@mistake(
    "sklearn_weights",
    "You lose rows because of missing values in a column that the model does not use. Which "
    "columns matter here?",
)
def drops_rows_before_selecting(frame, columns, target):
    model = LinearRegression().fit(frame.dropna()[columns], frame.dropna()[target])
    return np.r_[model.intercept_, model.coef_]


@mistake(
    "sklearn_weights",
    "You lose a column whose name is part of the target's name. What does `in` test on a string?",
)
def substring_of_target(frame, columns, target):
    features = [column for column in columns if column not in target]
    model = LinearRegression().fit(frame[features], frame[target])
    return np.r_[model.intercept_, model.coef_]


@mistake(
    "sklearn_weights",
    "Your fit passes through the origin, and has no intercept. What does `fit_intercept` do?",
)
def no_intercept_fitted(frame, columns, target):
    model = LinearRegression(fit_intercept=False).fit(frame[columns], frame[target])
    return np.r_[model.intercept_, model.coef_]


@alternative("sklearn_weights")
def own_column_of_ones(frame, columns, target):
    X = np.insert(frame[columns].to_numpy(dtype=float), 0, 1, axis=1)
    return list(LinearRegression(fit_intercept=False).fit(X, frame[target]).coef_)


@mistake(
    "compare_models",
    "Your function raises on an empty list, because scikit-learn needs at least one feature. "
    "What does the best constant model predict?",
)
def empty_list_raises(frame, feature_sets, target):
    errors = {}
    for name, columns in feature_sets.items():
        model = LinearRegression().fit(frame[columns], frame[target])
        errors[name] = mean_squared_error(frame[target], model.predict(frame[columns]))
    return pd.Series(errors)


@mistake(
    "compare_models",
    "Your constant model's error is slightly too large. Does pandas' `var` divide by n?",
)
def sample_variance(frame, feature_sets, target):
    errors = {}
    for name, columns in feature_sets.items():
        if columns:
            model = LinearRegression().fit(frame[columns], frame[target])
            errors[name] = mean_squared_error(frame[target], model.predict(frame[columns]))
        else:
            errors[name] = frame[target].var()
    return pd.Series(errors)


@mistake(
    "compare_models",
    "Your fits pass through the origin, and your constant model predicts 0. Which column does "
    "every design here need?",
)
def through_the_origin(frame, feature_sets, target):
    errors = {}
    for name, columns in feature_sets.items():
        X = frame[columns].to_numpy(dtype=float)
        errors[name] = np.mean((frame[target] - X @ np.linalg.lstsq(X, frame[target])[0]) ** 2)
    return pd.Series(errors)


@mistake(
    "compare_models",
    "Your numbers are R squared, which is what `score` returns. Which measure is asked for?",
)
def r_squared(frame, feature_sets, target):
    scores = {}
    for name, columns in feature_sets.items():
        X = frame[columns].assign(ones=1)
        scores[name] = LinearRegression().fit(X, frame[target]).score(X, frame[target])
    return pd.Series(scores)


@mistake(
    "compare_models",
    "You lose rows because of missing values in a column that no model uses. Which columns "
    "matter here?",
)
def drops_incomplete_rows(frame, feature_sets, target):
    complete, errors = frame.dropna(), {}
    for name, columns in feature_sets.items():
        X, y = complete[columns].assign(ones=1), complete[target]
        errors[name] = mean_squared_error(y, LinearRegression().fit(X, y).predict(X))
    return pd.Series(errors)


@alternative("compare_models")
def as_dict(frame, feature_sets, target):
    errors = {}
    for name, columns in feature_sets.items():
        X = frame[columns].assign(ones=1)
        predictions = LinearRegression().fit(X, frame[target]).predict(X)
        errors[name] = mean_squared_error(frame[target], predictions)
    return errors


@alternative("compare_models")
def statsmodels_residuals(frame, feature_sets, target):
    designs = {name: frame[columns].assign(ones=1) for name, columns in feature_sets.items()}
    return pd.Series(
        {name: sm.OLS(frame[target], X).fit().ssr / len(X) for name, X in designs.items()}
    )


@alternative("compare_models")
def with_estimators(frame, feature_sets, target):
    errors = []
    for columns in feature_sets.values():
        model = LinearRegression() if columns else DummyRegressor()
        model.fit(frame[columns], frame[target])
        errors.append(mean_squared_error(frame[target], model.predict(frame[columns])))
    return pd.Series(errors, index=list(feature_sets), name="MSE")


@mistake("plot_residuals", "Your plot is upside down. Which way round is a residual?")
def upside_down(fitted, y):
    _, ax = plt.subplots()
    ax.scatter(fitted, fitted - y)
    ax.axhline(0)
    ax.set(xlabel="Fitted", ylabel="Residual")
    return ax


@mistake(
    "plot_residuals",
    "Your horizontal axis shows the observed values, against which even a good model's residuals "
    "slope upwards. What belongs there?",
)
def against_observed(fitted, y):
    _, ax = plt.subplots()
    ax.scatter(y, y - fitted)
    ax.axhline(0)
    ax.set(xlabel="y", ylabel="Residual")
    return ax


@mistake(
    "plot_residuals",
    "The points are right, but no horizontal line at zero runs across them. If you drew one, from "
    "which x to which x does it go?",
)
def zero_line_without_length(fitted, y):
    _, ax = plt.subplots()
    ax.scatter(fitted, y - fitted)
    ax.hlines(0, fitted[0], fitted[0])
    ax.set(xlabel="Fitted", ylabel="Residual")
    return ax


@mistake("plot_residuals", "Neither axis has a label. How would a reader know what they show?")
def unlabelled(fitted, y):
    _, ax = plt.subplots()
    ax.scatter(fitted, y - fitted)
    ax.axhline(0)
    ax.set_title("Residual against fitted")
    return ax


@mistake(
    "plot_residuals",
    "None of your markers can be seen. Are they inside the axis limits for any data, and is their "
    "size above zero?",
)
def fixed_limits(fitted, y):
    _, ax = plt.subplots()
    ax.scatter(fitted, y - fitted)
    ax.axhline(0)
    ax.set(xlabel="Fitted", ylabel="Residual", xlim=(0, 80))
    return ax


@mistake(
    "plot_residuals",
    "If another figure is open, you draw on top of it. Which call starts a new one?",
)
def current_figure(fitted, y):
    plt.scatter(fitted, y - fitted)
    plt.axhline(0)
    plt.xlabel("Fitted")
    plt.ylabel("Residual")
    return plt.gca()


@mistake(
    "plot_residuals",
    "Rows with the same fitted value share one marker. Does your plotting function average them?",
)
def ties_averaged(fitted, y):
    _, ax = plt.subplots()
    ax.plot(pd.Series(y - fitted).groupby(fitted).mean(), "o")
    ax.axhline(0)
    ax.set(xlabel="Fitted", ylabel="Residual")
    return ax


@mistake(
    "plot_residuals", "The heights of your markers are the observed values. What is a residual?"
)
def observed_on_y_axis(fitted, y):
    _, ax = plt.subplots()
    ax.scatter(fitted, y)
    ax.axhline(0)
    ax.set(xlabel="Fitted", ylabel="Residual")
    return ax


@alternative("plot_residuals")
def with_seaborn_and_figure_labels(fitted, y):
    figure, ax = plt.subplots()
    sns.scatterplot(x=fitted, y=y - fitted, ax=ax)
    ax.axhline(0)
    sns.despine()
    figure.supxlabel("Fitted")
    figure.supylabel("Residual")
    return ax


@alternative("plot_residuals")
def with_pyplot(fitted, y):
    plt.figure()
    plt.plot(fitted, y - fitted, "o")
    plt.hlines(0, min(fitted), max(fitted))
    plt.xlabel("prediction")
    plt.ylabel("error")
    return plt.gca()


@alternative("plot_residuals")
def with_pandas(fitted, y):
    table = pd.DataFrame({"fitted": fitted, "residual": y - fitted}).sort_values("fitted")
    ax = table.plot.scatter("fitted", "residual")
    ax.axline((fitted[0], 0), slope=0)
    return ax


@alternative("plot_residuals")
def with_stems(fitted, y):
    _, ax = plt.subplots()
    ax.stem(fitted, y - fitted)
    ax.set(xlabel="Fitted", ylabel="Residual")
    return ax


@mistake(
    "least_squares_facts",
    "Suppose a new feature is useless. Is there a weight for it that keeps the old predictions?",
)
def feature_can_hurt_training():
    return {"d", "e", "g"}


@mistake(
    "least_squares_facts",
    "Look again at the model with random columns. Would its low error carry over to new trips?",
)
def training_error_decides():
    return {"a", "b", "d", "e", "g"}


@mistake(
    "least_squares_facts",
    "Could you make a feature's weight a thousand times as large without changing any prediction?",
)
def weight_is_importance():
    return {"a", "c", "d", "e", "g"}


@mistake(
    "least_squares_facts",
    "If a feature's values become 60 times as large, which weight keeps their product the same?",
)
def units_do_not_matter():
    return {"a", "e", "g"}


@mistake(
    "least_squares_facts",
    "Write out the normal equation that belongs to the column of ones. What does it say?",
)
def residuals_need_not_cancel():
    return {"a", "d", "g"}


@mistake(
    "least_squares_facts",
    "Nobody set the number of flights by experiment. Could something else move both it and the "
    "trip time?",
)
def weight_is_cause():
    return {"a", "d", "e", "f", "g"}


@mistake(
    "least_squares_facts",
    "Compare the weight of `flights` alone with its weight beside the departure hour.",
)
def signs_are_stable():
    return {"a", "d", "e"}


@mistake(
    "least_squares_facts",
    "Is there any least-squares fit, good or bad, whose residuals are not orthogonal to its "
    "columns?",
)
def orthogonal_means_good():
    return {"a", "d", "e", "g", "h"}


@alternative("least_squares_facts")
def as_list():
    return ["g", "e", "d", "a"]
