"""Known mistakes, each with its hint, and other right answers for homework 6."""

from copy import deepcopy
from itertools import combinations, combinations_with_replacement, pairwise, permutations

import numpy as np
import pandas as pd
from scipy.stats import ttest_rel
from sklearn.base import clone
from sklearn.feature_selection import SelectKBest, f_regression, r_regression
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import KFold, cross_val_predict, cross_val_score
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import (
    FunctionTransformer,
    PolynomialFeatures,
    StandardScaler,
)

from autograder import alternative, mistake


@mistake("add_interaction", "The caller's table gained a column. Which table do you assign to?")
def adds_in_place(frame, a, b):
    frame[f"{a} x {b}"] = frame[a] * frame[b]
    return frame


@mistake("add_interaction", "The product is there, but check its name letter by letter.")
def star_in_name(frame, a, b):
    return frame.assign(**{f"{a} * {b}": frame[a] * frame[b]})


@mistake("add_interaction", "Some columns are gone. What should happen to those not multiplied?")
def keeps_only_the_pair(frame, a, b):
    result = frame[[a, b]].copy()
    result[f"{a} x {b}"] = frame[a] * frame[b]
    return result


@mistake("add_interaction", "Rows are duplicated where index labels repeat. Do you need a join?")
def joins_on_index(frame, a, b):
    return frame.join((frame[a] * frame[b]).rename(f"{a} x {b}"))


@mistake("add_interaction", "A name with a space is not an expression. How else can you select it?")
def evaluates_names(frame, a, b):
    return frame.assign(**{f"{a} x {b}": frame.eval(f"{a} * {b}")})


@mistake("add_interaction", "A third column enters your product. Can one name contain another?")
def matches_substrings(frame, a, b):
    return frame.assign(**{f"{a} x {b}": frame.filter(regex=f"{a}|{b}").prod(axis=1)})


@mistake("add_interaction", "An integer times a float loses its decimals. Which dtype do you set?")
def truncates_product(frame, a, b):
    return frame.assign(**{f"{a} x {b}": (frame[a] * frame[b]).astype(frame[a].dtype)})


@mistake("add_interaction", "The new column holds sums. Which operation makes an interaction?")
def adds_columns(frame, a, b):
    return frame.assign(**{f"{a} x {b}": frame[a] + frame[b]})


@mistake(
    "add_interaction", "You return the product alone. Which other columns belong in the result?"
)
def returns_only_the_product(frame, a, b):
    return (frame[a] * frame[b]).rename(f"{a} x {b}")


@mistake(
    "add_interaction", "The new name has `b` before `a` in some calls. Do you sort the two names?"
)
def sorts_names(frame, a, b):
    return frame.assign(**{" x ".join(sorted([a, b])): frame[a] * frame[b]})


@mistake(
    "add_interaction",
    "You read an attribute that a DataFrame lacks. To select the column whose name is stored in"
    " `a`, use brackets.",
)
def selects_by_attribute(frame, a, b):
    return frame.assign(**{f"{a} x {b}": frame.a * frame.b})


@mistake(
    "add_interaction",
    "You multiply two strings. `a` and `b` are only names: where are their columns?",
)
def multiplies_names(frame, a, b):
    return frame.assign(**{f"{a} x {b}": a * b})


@alternative("add_interaction")
def concatenates(frame, a, b):
    return pd.concat([frame, frame[[a, b]].prod(axis=1).rename(a + " x " + b)], axis=1)


@mistake("group_slopes", "Is the product's weight a slope, or a difference between two slopes?")
def weight_as_slope(x, indicator, y):
    weights = LinearRegression().fit(np.column_stack([x, indicator, x * indicator]), y).coef_
    return weights[0], weights[2]


@mistake(
    "group_slopes", "Your two lines are forced to meet at x = 0. Which main effect is missing?"
)
def no_main_effect(x, indicator, y):
    weights = LinearRegression().fit(np.column_stack([x, x * indicator]), y).coef_
    return weights[0], weights[0] + weights[1]


@mistake("group_slopes", "Your lines are parallel. Which feature lets their slopes differ?")
def no_product(x, indicator, y):
    slope = LinearRegression().fit(np.column_stack([x, indicator]), y).coef_[0]
    return slope, slope


@mistake("group_slopes", "Group 0's line is forced through the origin. Count the weights you fit.")
def no_intercept(x, indicator, y):
    weights = np.linalg.lstsq(np.column_stack([x, indicator, x * indicator]), y)[0]
    return weights[0], weights[0] + weights[2]


@mistake("group_slopes", "A row with x = 0 lands in the wrong group. Which array gives the group?")
def splits_by_product(x, indicator, y):
    in_group_one = x * indicator != 0
    return [np.polyfit(x[rows], y[rows], 1)[0] for rows in (~in_group_one, in_group_one)]


@mistake(
    "group_slopes", "Your first slope is the indicator's weight. Does `coef_` hold the intercept?"
)
def coef_with_intercept(x, indicator, y):
    weights = LinearRegression().fit(np.column_stack([x, indicator, x * indicator]), y).coef_
    return weights[1], weights[1] + weights[2]


@mistake(
    "group_slopes",
    "Your second slope includes the indicator's weight. Which weight changes the slope?",
)
def adds_indicator_weight(x, indicator, y):
    weights = LinearRegression().fit(np.column_stack([x, indicator, x * indicator]), y).coef_
    return weights[0], weights[0] + weights[1]


@mistake(
    "group_slopes",
    "Your second number is the gap at x = 0. What multiplies x where the indicator is 1?",
)
def returns_main_effects(x, indicator, y):
    weights = LinearRegression().fit(np.column_stack([x, indicator, x * indicator]), y).coef_
    return weights[0], weights[1]


@mistake(
    "group_slopes", "These are the two intercepts. In which order does your fit return its weights?"
)
def returns_intercepts(x, indicator, y):
    groups = [indicator == 0, indicator == 1]
    return [np.polyfit(x[rows], y[rows], 1)[1] for rows in groups]


@mistake(
    "group_slopes",
    "These are the slopes of x on y. Which array is the input, and which the target?",
)
def regresses_x_on_y(x, indicator, y):
    groups = [indicator == 0, indicator == 1]
    return [np.polyfit(y[rows], x[rows], 1)[0] for rows in groups]


@mistake("group_slopes", "Both of your lines pass through the origin. Where are their intercepts?")
def lines_through_origin(x, indicator, y):
    groups = [indicator == 0, indicator == 1]
    return [x[rows] @ y[rows] / (x[rows] @ x[rows]) for rows in groups]


@mistake(
    "group_slopes",
    "Each slope joins a group's first and last row. Least squares uses all of its rows.",
)
def uses_end_points(x, indicator, y):
    groups = [indicator == 0, indicator == 1]
    return [(y[rows][-1] - y[rows][0]) / (x[rows][-1] - x[rows][0]) for rows in groups]


@mistake(
    "group_slopes",
    "Each slope is n / (n - 1) times too large. What do `np.cov` and `np.var` divide by?",
)
def mixes_ddof(x, indicator, y):
    groups = [indicator == 0, indicator == 1]
    return [np.cov(x[rows], y[rows])[0, 1] / np.var(x[rows]) for rows in groups]


@mistake(
    "group_slopes",
    "An integer array selects rows by position. How do you get a Boolean mask from `indicator`?",
)
def integers_as_mask(x, indicator, y):
    return [np.polyfit(x[rows], y[rows], 1)[0] for rows in (~indicator, indicator)]


@mistake("group_slopes", "The smaller slope always comes first. Which group's slope should?")
def sorts_slopes(x, indicator, y):
    groups = [indicator == 0, indicator == 1]
    return sorted(np.polyfit(x[rows], y[rows], 1)[0] for rows in groups)


@mistake(
    "group_slopes",
    "The features and the target that you fit have different numbers of rows. Compare their"
    " shapes: is each feature a column?",
)
def stacks_features_as_rows(x, indicator, y):
    weights = LinearRegression().fit(np.array([x, indicator, x * indicator]), y).coef_
    return weights[0], weights[0] + weights[2]


@mistake(
    "group_slopes", "You return each line's slope and intercept. Which of the two is asked for?"
)
def returns_whole_lines(x, indicator, y):
    return [np.polyfit(x[indicator == group], y[indicator == group], 1) for group in (0, 1)]


@mistake(
    "group_slopes", "Your second slope also includes the gap at x = 0. Which weights multiply x?"
)
def sums_all_weights(x, indicator, y):
    weights = LinearRegression().fit(np.column_stack([x, indicator, x * indicator]), y).coef_
    return weights[0], weights.sum()


@mistake(
    "group_slopes",
    "Your second slope subtracts the product's weight. Write out the model for d = 1.",
)
def subtracts_product_weight(x, indicator, y):
    weights = LinearRegression().fit(np.column_stack([x, indicator, x * indicator]), y).coef_
    return weights[0], weights[0] - weights[2]


@mistake(
    "group_slopes",
    "Both numbers are the slope of one line through all the rows. Where does `indicator` come in?",
)
def fits_pooled_line(x, indicator, y):
    slope = np.polyfit(x, y, 1)[0]
    return slope, slope


@alternative("group_slopes")
def separate_lines(x, indicator, y):
    return [np.polyfit(x[indicator == group], y[indicator == group], 1)[0] for group in (0, 1)]


@alternative("group_slopes")
def fits_statsmodels_formula(x, indicator, y):
    import statsmodels.formula.api as smf

    weights = smf.ols("y ~ x * d", {"x": x, "d": indicator, "y": y}).fit().params
    return weights["x"], weights["x"] + weights["x:d"]


@mistake("pairwise_products", "You have one column too many. Look at the first one.")
def keeps_constant(frame):
    return PolynomialFeatures(interaction_only=True).fit_transform(frame)


@mistake("pairwise_products", "You also multiply each column by itself. Is that a pair?")
def keeps_squares(frame):
    return PolynomialFeatures(include_bias=False).fit_transform(frame)


@mistake("pairwise_products", "The order is off. Which products does the first column make?")
def ordered_by_later_column(frame):
    values = frame.to_numpy(dtype=float)
    products = [values[:, i] * values[:, j] for j in range(values.shape[1]) for i in range(j)]
    return np.column_stack([values, *products])


@mistake("pairwise_products", "The caller's table gained columns. Which table do you assign to?")
def products_in_place(frame):
    for a, b in combinations(list(frame.columns), 2):
        frame[f"{a} x {b}"] = frame[a].astype(float) * frame[b]
    return frame.to_numpy(dtype=float)


@mistake("pairwise_products", "Large integer products wrap around. When do you convert to floats?")
def converts_too_late(frame):
    products = [frame[a] * frame[b] for a, b in combinations(frame, 2)]
    return np.column_stack([frame, *products]).astype(float)


@mistake("pairwise_products", "A product overwrites an input. Can your new name exist already?")
def overwrites_column(frame):
    result = frame.astype(float)
    for a, b in combinations(frame, 2):
        result[a + b] = result[a] * result[b]
    return result.to_numpy()


@mistake("pairwise_products", "You return only the products. Which columns come before them?")
def omits_inputs(frame):
    products = PolynomialFeatures(interaction_only=True, include_bias=False).fit_transform(frame)
    return products[:, frame.shape[1] :]


@mistake(
    "pairwise_products",
    "The inputs are missing before the products. Which columns does the result start with?",
)
def stacks_only_products(frame):
    columns = list(frame.to_numpy(dtype=float).T)
    return np.column_stack([left * right for left, right in combinations(columns, 2)])


@mistake(
    "pairwise_products",
    "You have a constant column and the squares too. Which two options remove them?",
)
def keeps_default_options(frame):
    return PolynomialFeatures(2).fit_transform(frame)


@mistake(
    "pairwise_products",
    "Each product appears twice, once in each order. Where should the inner loop start?",
)
def repeats_each_pair(frame):
    columns = list(frame.to_numpy(dtype=float).T)
    return np.column_stack(columns + [left * right for left, right in permutations(columns, 2)])


@mistake(
    "pairwise_products", "You multiply only neighbouring columns. Which other pairs are there?"
)
def multiplies_neighbours(frame):
    columns = list(frame.to_numpy(dtype=float).T)
    return np.column_stack(columns + [left * right for left, right in pairwise(columns)])


@mistake(
    "pairwise_products",
    "Your products are ordered by column name. Which order does the question ask for?",
)
def orders_pairs_by_name(frame):
    frame = frame.astype(float)
    return np.column_stack([frame, *(frame[a] * frame[b] for a in frame for b in frame if a < b)])


@mistake("pairwise_products", "The products come before the inputs. Which should be first?")
def puts_products_first(frame):
    columns = list(frame.to_numpy(dtype=float).T)
    return np.column_stack([left * right for left, right in combinations(columns, 2)] + columns)


@mistake(
    "pairwise_products",
    "You multiply every column by every column, itself included. Where should the inner loop"
    " start?",
)
def multiplies_every_ordered_pair(frame):
    columns = list(frame.to_numpy(dtype=float).T)
    return np.column_stack(columns + [left * right for left in columns for right in columns])


@alternative("pairwise_products")
def with_transformer(frame):
    return PolynomialFeatures(interaction_only=True).fit_transform(frame)[:, 1:]


@alternative("pairwise_products")
def as_table(frame):
    frame = frame.astype(float)
    return frame.assign(**{f"{a} x {b}": frame[a] * frame[b] for a, b in combinations(frame, 2)})


@mistake("fold_rmse", "The folds hold positions. What does `.loc` or `y[...]` look up in pandas?")
def labels_for_positions(model, X, y, folds):
    X, y = pd.DataFrame(X), pd.Series(y)
    errors = []
    for train, test in folds:
        predicted = clone(model).fit(X.loc[train], y[train]).predict(X.loc[test])
        errors.append(mean_squared_error(y[test], predicted) ** 0.5)
    return np.array(errors)


@mistake("fold_rmse", "The caller's model ends up fitted. What does `fit` do to its object?")
def fits_the_original(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    errors = []
    for train, test in folds:
        model.fit(X[train], y[train])
        errors.append(mean_squared_error(y[test], model.predict(X[test])) ** 0.5)
    return np.array(errors)


@mistake("fold_rmse", "Your errors are in squared units. What does the R in RMSE stand for?")
def no_root(model, X, y, folds):
    return -cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error")


@mistake("fold_rmse", "Your model has seen the rows that it is scored on. Which rows do you fit?")
def fits_all_rows(model, X, y, folds):
    residuals = np.asarray(y - clone(model).fit(X, y).predict(X))
    return np.array([np.sqrt(np.mean(residuals[test] ** 2)) for _, test in folds])


@mistake("fold_rmse", "You get the same errors for every `model`. Where do you use that argument?")
def ignores_model(model, X, y, folds):
    scoring = "neg_root_mean_squared_error"
    return -cross_val_score(LinearRegression(), X, y, cv=folds, scoring=scoring)


@mistake("fold_rmse", "A later fold continues from an earlier fit. Where do you call `clone`?")
def clones_once(model, X, y, folds):
    X, y, model = np.asarray(X), np.asarray(y), clone(model)
    errors = []
    for train, test in folds:
        model.fit(X[train], y[train])
        errors.append(mean_squared_error(y[test], model.predict(X[test])) ** 0.5)
    return np.array(errors)


@mistake("fold_rmse", "`X` can be a DataFrame while `y` is an array. Do you convert each alone?")
def assumes_matching_types(model, X, y, folds):
    if isinstance(X, pd.DataFrame):
        X, y = X.values, y.values
    errors = []
    for train, test in folds:
        predicted = clone(model).fit(X[train], y[train]).predict(X[test])
        errors.append(mean_squared_error(y[test], predicted) ** 0.5)
    return np.array(errors)


@mistake("fold_rmse", "A position that `train` repeats counts only once. Do you use it as given?")
def masks_training_rows(model, X, y, folds):
    folds = [(np.isin(np.arange(len(y)), train), test) for train, test in folds]
    return -cross_val_score(model, X, y, cv=folds, scoring="neg_root_mean_squared_error")


@mistake(
    "fold_rmse", "For a DataFrame, `X[train]` looks up columns. How do you select rows by position?"
)
def indexes_frame_as_array(model, X, y, folds):
    errors = []
    for train, test in folds:
        predicted = clone(model).fit(X[train], y[train]).predict(X[test])
        errors.append(mean_squared_error(y[test], predicted) ** 0.5)
    return np.array(errors)


@mistake("fold_rmse", "These are training errors. Which rows should each fit be measured on?")
def scores_training_rows(model, X, y, folds):
    folds = [(train, train) for train, _ in folds]
    return -cross_val_score(model, X, y, cv=folds, scoring="neg_root_mean_squared_error")


@mistake(
    "fold_rmse", "You fit the `test` rows and score the `train` rows. Which comes first in a pair?"
)
def swaps_train_and_test(model, X, y, folds):
    folds = [(test, train) for train, test in folds]
    return -cross_val_score(model, X, y, cv=folds, scoring="neg_root_mean_squared_error")


@mistake("fold_rmse", "You fit all the rows outside `test`. Is `train` always those rows?")
def trains_on_complement(model, X, y, folds):
    folds = [(np.setdiff1d(np.arange(len(y)), test), test) for _, test in folds]
    return -cross_val_score(model, X, y, cv=folds, scoring="neg_root_mean_squared_error")


@mistake(
    "fold_rmse",
    "These are mean absolute errors. In which order do the square, the mean and the root come?",
)
def absolute_errors(model, X, y, folds):
    return -cross_val_score(model, X, y, cv=folds, scoring="neg_mean_absolute_error")


@mistake("fold_rmse", "You take the root of a sum of squares. What does the M in RMSE stand for?")
def sums_squares(model, X, y, folds):
    errors = -cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error")
    return np.sqrt(errors * [len(test) for _, test in folds])


@mistake(
    "fold_rmse", "These are standard deviations, which ignore the mean residual. Does an RMSE?"
)
def deviation_of_residuals(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    errors = []
    for train, test in folds:
        errors.append(np.std(y[test] - clone(model).fit(X[train], y[train]).predict(X[test])))
    return np.array(errors)


@mistake(
    "fold_rmse", "You return the mean over the folds. How many numbers does the question ask for?"
)
def averages_folds(model, X, y, folds):
    return -cross_val_score(model, X, y, cv=folds, scoring="neg_root_mean_squared_error").mean()


@mistake("fold_rmse", "Only the last fold's error is returned. Is every step inside your loop?")
def keeps_last_fold(model, X, y, folds):
    return -cross_val_score(model, X, y, cv=folds[-1:], scoring="neg_root_mean_squared_error")


@mistake(
    "fold_rmse",
    "Your errors are in squared units, and the caller's model ends up fitted. Where are the root"
    " and `clone`?",
)
def fits_original_without_root(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    errors = []
    for train, test in folds:
        predicted = model.fit(X[train], y[train]).predict(X[test])
        errors.append(mean_squared_error(y[test], predicted))
    return np.array(errors)


@mistake(
    "fold_rmse",
    "`X[train]` looks up columns of a DataFrame, and the caller's model ends up fitted. Select"
    " rows by position, and fit a `clone`.",
)
def fits_original_on_unconverted_frame(model, X, y, folds):
    errors = []
    for train, test in folds:
        predicted = model.fit(X[train], y[train]).predict(X[test])
        errors.append(mean_squared_error(y[test], predicted) ** 0.5)
    return np.array(errors)


@mistake(
    "fold_rmse",
    "You average the residuals before you square them, so that they cancel. Which comes first?",
)
def squares_mean_residual(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    errors = []
    for train, test in folds:
        predicted = clone(model).fit(X[train], y[train]).predict(X[test])
        errors.append(np.sqrt(np.mean(y[test] - predicted) ** 2))
    return np.array(errors)


@mistake(
    "fold_rmse",
    "You predict with a model that was never fitted. Is it the same object that you call `fit` on?",
)
def predicts_with_unfitted_model(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    errors = []
    for train, test in folds:
        clone(model).fit(X[train], y[train])
        predicted = model.predict(X[test])
        errors.append(mean_squared_error(y[test], predicted) ** 0.5)
    return np.array(errors)


@mistake("fold_rmse", "These are R² scores, which `score` returns. How is an RMSE computed?")
def returns_r_squared(model, X, y, folds):
    return cross_val_score(model, X, y, cv=folds)


@mistake("fold_rmse", "Each fit is measured on all the rows. Which rows belong to its fold?")
def scores_all_rows(model, X, y, folds):
    folds = [(train, np.arange(len(y))) for train, _ in folds]
    return -cross_val_score(model, X, y, cv=folds, scoring="neg_root_mean_squared_error")


@mistake("fold_rmse", "You fit the `test` rows themselves. Which rows are for training?")
def fits_test_rows(model, X, y, folds):
    folds = [(test, test) for _, test in folds]
    return -cross_val_score(model, X, y, cv=folds, scoring="neg_root_mean_squared_error")


@alternative("fold_rmse")
def with_cross_val_score(model, X, y, folds):
    return np.sqrt(-cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error"))


@alternative("fold_rmse")
def with_iloc(model, X, y, folds):
    X, y = pd.DataFrame(X), pd.Series(y)
    errors = []
    for train, test in folds:
        predicted = deepcopy(model).fit(X.iloc[train], y.iloc[train]).predict(X.iloc[test])
        errors.append(mean_squared_error(y.iloc[test], predicted) ** 0.5)
    return errors


@mistake("compare_feature_sets", "An RMSE cannot be negative. What does the `neg_` stand for?")
def negative_scores(frame, feature_sets, target, cv):
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    return pd.Series(feature_sets).map(
        lambda names: cross_val_score(
            LinearRegression(), frame[names], frame[target], **options
        ).mean()
    )


@mistake("compare_feature_sets", "These are not errors. What is a regressor's default score?")
def r_squared(frame, feature_sets, target, cv):
    errors = {}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], cv=cv)
        errors[label] = scores.mean()
    return pd.Series(errors)


@mistake("compare_feature_sets", "You pool all rows into one error. Each fold has its own RMSE.")
def root_of_pooled_error(frame, feature_sets, target, cv):
    errors = {}
    for label, names in feature_sets.items():
        predicted = cross_val_predict(LinearRegression(), frame[names], frame[target], cv=cv)
        errors[label] = mean_squared_error(frame[target], predicted) ** 0.5
    return pd.Series(errors)


@mistake("compare_feature_sets", "Close. Which comes first, the root or the mean over folds?")
def root_after_mean(frame, feature_sets, target, cv):
    errors = {}
    for label, names in feature_sets.items():
        X, y = frame[names], frame[target]
        scores = cross_val_score(LinearRegression(), X, y, cv=cv, scoring="neg_mean_squared_error")
        errors[label] = np.sqrt(-scores.mean())
    return pd.Series(errors)


@mistake("compare_feature_sets", "These are not the caller's folds. Where do you use `cv`?")
def default_folds(frame, feature_sets, target, cv):
    errors = {}
    for label, names in feature_sets.items():
        X, y = frame[names], frame[target]
        scores = cross_val_score(LinearRegression(), X, y, scoring="neg_root_mean_squared_error")
        errors[label] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_feature_sets", "You lose rows to gaps in a column that no set uses. Why drop any?"
)
def drops_incomplete_rows(frame, feature_sets, target, cv):
    frame, errors = frame.dropna(), {}
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_feature_sets", "These are mean squared errors. Where do you take each fold's root?"
)
def mean_fold_mse(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv, "scoring": "neg_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = -scores.mean()
    return pd.Series(errors)


@mistake("compare_feature_sets", "These are mean absolute errors. Which `scoring` gives the RMSE?")
def mean_fold_mae(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv, "scoring": "neg_mean_absolute_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "These are R² scores with the sign flipped. Which `scoring` gives an error?",
)
def negated_r_squared(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv, "scoring": "r2"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_feature_sets", "You add up the folds' errors. Which summary does the question ask for?"
)
def sums_fold_errors(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = -scores.sum()
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "You divide by 5, whatever the number of folds. How many does `cv` make?",
)
def divides_by_five(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = -scores.sum() / 5
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "That is the error of the last fold alone. Where do you average the folds?",
)
def reports_last_fold(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = -scores[-1]
    return pd.Series(errors)


@mistake("compare_feature_sets", "Your fits pass through the origin. Where is the intercept?")
def omits_intercept(frame, feature_sets, target, cv):
    model = LinearRegression(fit_intercept=False)
    errors = {}
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(model, frame[names], frame[target], **options)
        errors[label] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "These are training errors on all the rows. Which rows does `cv` hold out?",
)
def scores_training_fit(frame, feature_sets, target, cv):
    rows = np.arange(len(frame))
    errors = {}
    options = {"cv": [(rows, rows)], "scoring": "neg_root_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "Each set's mean includes the folds of the sets before it. Where do you reset the list?",
)
def accumulates_fold_errors(frame, feature_sets, target, cv):
    errors, all_scores = {}, []
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        all_scores.extend(scores)
        errors[label] = -np.mean(all_scores)
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "Your entries are sorted by error. Which order does the question ask for?",
)
def sorts_by_error(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = -scores.mean()
    return pd.Series(errors).sort_values()


@mistake(
    "compare_feature_sets",
    "Every set after the first gets no folds: `cv.split` returns a generator, which runs once.",
)
def exhausts_split_generator(frame, feature_sets, target, cv):
    folds, errors = cv.split(frame), {}
    for label, names in feature_sets.items():
        X, y = frame[names].to_numpy(), frame[target].to_numpy()
        residuals = [y[b] - LinearRegression().fit(X[a], y[a]).predict(X[b]) for a, b in folds]
        errors[label] = np.mean([np.sqrt(np.mean(values**2)) for values in residuals])
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "You take the root of an error that is already an RMSE. What does your `scoring` return?",
)
def takes_root_twice(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = np.sqrt(-scores.mean())
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "You take the root of each fold's RMSE. Which step has taken a root already?",
)
def takes_each_root_twice(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = np.sqrt(-scores).mean()
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "Each entry holds all of the folds' errors. Which one number is asked for?",
)
def keeps_every_fold(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = -scores
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "You fit every other column of `frame`. Where do you select each set's columns?",
)
def uses_every_column(frame, feature_sets, target, cv):
    X = frame.drop(columns=target)
    errors = {}
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    for label in feature_sets:
        scores = cross_val_score(LinearRegression(), X, frame[target], **options)
        errors[label] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "Every entry is NaN. Do you take the root of a `neg_` score before you flip its sign?",
)
def root_of_negative_score(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv, "scoring": "neg_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = np.sqrt(scores).mean()
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "scikit-learn does not know your `scoring`. The names of errors start with `neg_`.",
)
def unknown_scoring(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv, "scoring": "rmse"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "A splitter is not a list of folds. Which of its methods makes the folds?",
)
def iterates_over_splitter(frame, feature_sets, target, cv):
    errors = {}
    for label, names in feature_sets.items():
        X, y = frame[names].to_numpy(), frame[target].to_numpy()
        residuals = [y[b] - LinearRegression().fit(X[a], y[a]).predict(X[b]) for a, b in cv]
        errors[label] = np.mean([np.sqrt(np.mean(values**2)) for values in residuals])
    return pd.Series(errors)


@mistake(
    "compare_feature_sets",
    "You use only the number of folds of `cv`. What else does a splitter decide?",
)
def keeps_only_fold_count(frame, feature_sets, target, cv):
    errors = {}
    options = {"cv": cv.get_n_splits(), "scoring": "neg_root_mean_squared_error"}
    for label, names in feature_sets.items():
        scores = cross_val_score(LinearRegression(), frame[names], frame[target], **options)
        errors[label] = -scores.mean()
    return pd.Series(errors)


@alternative("compare_feature_sets")
def with_lstsq(frame, feature_sets, target, cv):
    y, rows = frame[target].to_numpy(), []
    for train, test in cv.split(frame):
        row = {}
        for label, names in feature_sets.items():
            X = np.column_stack([np.ones(len(frame)), frame[names]])
            residuals = y[test] - X[test] @ np.linalg.lstsq(X[train], y[train])[0]
            row[label] = np.linalg.norm(residuals) / np.sqrt(len(test))
        rows.append(row)
    return pd.DataFrame(rows).mean()


@mistake("paired_difference", "Your standard error is a little small. What does `std` divide by?")
def population_deviation(a, b):
    return np.mean(a - b), np.std(a - b) / np.sqrt(len(a))


@mistake("paired_difference", "That is how much one difference varies. How much does their mean?")
def deviation_for_error(a, b):
    return np.mean(a - b), np.std(a - b, ddof=1)


@mistake("paired_difference", "Your error includes the spread between folds. Which step pairs?")
def unpaired(a, b):
    return a.mean() - b.mean(), np.sqrt((a.var(ddof=1) + b.var(ddof=1)) / len(a))


@mistake("paired_difference", "The sign of the mean is flipped. Which is subtracted from which?")
def b_minus_a(a, b):
    return np.mean(b - a), np.std(b - a, ddof=1) / np.sqrt(len(a))


@mistake("paired_difference", "With a mean difference of 0 you get NaN. What do you divide by?")
def divides_by_t_statistic(a, b):
    return np.mean(a - b), np.mean(a - b) / ttest_rel(a, b).statistic


@mistake("paired_difference", "Integer errors fail. Can `-=` store floats in an integer array?")
def centres_in_place(a, b):
    differences, mean = a - b, np.mean(a - b)
    differences -= mean
    return mean, np.sqrt(np.sum(differences**2) / (len(a) - 1) / len(a))


@mistake(
    "paired_difference",
    "Your differences have lost their signs. Should folds that disagree cancel?",
)
def absolute_differences(a, b):
    differences = np.abs(a - b)
    return differences.mean(), differences.std(ddof=1) / np.sqrt(len(a))


@mistake(
    "paired_difference", "Your mean is never negative. What does its sign say about `a` and `b`?"
)
def absolute_mean(a, b):
    return abs(np.mean(a - b)), np.std(a - b, ddof=1) / np.sqrt(len(a))


@mistake("paired_difference", "Your standard error is s / K. What does the formula divide by?")
def divides_by_fold_count(a, b):
    return np.mean(a - b), np.std(a - b, ddof=1) / len(a)


@mistake(
    "paired_difference", "You divide s by the root of K - 1. Which of the two formulas has K - 1?"
)
def corrects_twice(a, b):
    return np.mean(a - b), np.std(a - b, ddof=1) / np.sqrt(len(a) - 1)


@mistake(
    "paired_difference", "You divide s by the root of 5, whatever the length of `a`. What is K?"
)
def assumes_five_folds(a, b):
    return np.mean(a - b), np.std(a - b, ddof=1) / np.sqrt(5)


@mistake("paired_difference", "Your s is a variance. Which step of its formula is missing?")
def variance_for_deviation(a, b):
    return np.mean(a - b), np.var(a - b, ddof=1) / np.sqrt(len(a))


@mistake(
    "paired_difference",
    "That is NumPy's default standard deviation. Check `ddof`, and the step from s to SE.",
)
def population_deviation_for_error(a, b):
    return np.mean(a - b), np.std(a - b)


@mistake(
    "paired_difference",
    "Your standard error has two faults. Check `ddof`, and what s is divided by.",
)
def population_deviation_over_fold_count(a, b):
    return np.mean(a - b), np.std(a - b) / len(a)


@mistake(
    "paired_difference",
    "Your standard error comes from `a` and `b` separately. Do you subtract them first?",
)
def unpaired_population_variances(a, b):
    return a.mean() - b.mean(), np.sqrt((a.var() + b.var()) / len(a))


@alternative("paired_difference")
def with_pandas(a, b):
    return pd.Series(a).sub(b).agg(["mean", "sem"]).to_list()


@mistake("selection_pipeline", "Squares are among your candidates. Is a square a pair?")
def offers_squares(k):
    return make_pipeline(
        PolynomialFeatures(include_bias=False), SelectKBest(f_regression, k=k), LinearRegression()
    )


@mistake("selection_pipeline", "Your selector never sees a product. Check the order of the steps.")
def selects_before_products(k):
    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    return make_pipeline(SelectKBest(f_regression, k=k), products, LinearRegression())


@mistake("selection_pipeline", "Your selector takes the target for classes. Which score is it on?")
def default_score(k):
    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    return make_pipeline(products, SelectKBest(k=k), LinearRegression())


@mistake("selection_pipeline", "Centred inputs have other products. Does the recipe scale them?")
def scales_first(k):
    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    selector = SelectKBest(f_regression, k=k)
    return make_pipeline(StandardScaler(), products, selector, LinearRegression())


@mistake("selection_pipeline", "Fitting one pipeline changes another. Does each get new steps?")
def shares_regressor(k, regressor=LinearRegression()):  # noqa: B008
    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    return make_pipeline(products, SelectKBest(f_regression, k=k), regressor)


@mistake(
    "selection_pipeline", "Your candidates are the inputs alone. Which step makes their products?"
)
def omits_products(k):
    return make_pipeline(SelectKBest(f_regression, k=k), LinearRegression())


@mistake(
    "selection_pipeline",
    "Products of three inputs are among your candidates. Which degree gives pairs?",
)
def offers_triple_products(k):
    products = PolynomialFeatures(3, interaction_only=True, include_bias=False)
    return make_pipeline(products, SelectKBest(f_regression, k=k), LinearRegression())


@mistake(
    "selection_pipeline",
    "You discard features with a strong negative correlation. Which score ignores the sign?",
)
def signed_correlation(k):
    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    return make_pipeline(products, SelectKBest(r_regression, k=k), LinearRegression())


@mistake(
    "selection_pipeline",
    "Your final fit has no intercept. Does a constant column survive the selection?",
)
def fits_without_intercept(k):
    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    return make_pipeline(
        products, SelectKBest(f_regression, k=k), LinearRegression(fit_intercept=False)
    )


@mistake(
    "selection_pipeline",
    "Your weights are shrunk by a ridge penalty. Which model is plain least squares?",
)
def fits_ridge(k):
    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    return make_pipeline(products, SelectKBest(f_regression, k=k), Ridge())


@mistake(
    "selection_pipeline",
    "A step got too many positional arguments. `SelectKBest` takes `k` only as a keyword.",
)
def passes_k_by_position(k):
    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    return make_pipeline(products, SelectKBest(f_regression, k), LinearRegression())


@mistake(
    "selection_pipeline",
    "The pipeline cannot read its steps. `Pipeline` takes (name, step) pairs, and"
    " `make_pipeline` takes the steps alone.",
)
def omits_step_names(k):
    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    return Pipeline([products, SelectKBest(f_regression, k=k), LinearRegression()])


@mistake(
    "selection_pipeline",
    "A step rejects one of its arguments. `SelectKBest` takes the score function first, and `k`"
    " as a keyword.",
)
def passes_k_as_score(k):
    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    return make_pipeline(products, SelectKBest(k), LinearRegression())


@mistake(
    "selection_pipeline",
    "Each step before the last must be a transformer, with `fit` and `transform`. Which of yours"
    " is not?",
)
def passes_function_as_step(k):
    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    return make_pipeline(products.fit_transform, SelectKBest(f_regression, k=k), LinearRegression())


@alternative("selection_pipeline")
def by_absolute_correlation(k):
    def add_products(frame):
        return np.column_stack([frame, *(frame[a] * frame[b] for a, b in combinations(frame, 2))])

    selector = SelectKBest(lambda X, y: np.abs(r_regression(X, y)), k=k)
    steps = [("expand", FunctionTransformer(add_products)), ("select", selector)]
    return Pipeline([*steps, ("fit", LinearRegression())])


@mistake("best_interaction", "You always name a pair. What must the best candidate still beat?")
def no_baseline(frame, columns, target, cv):
    def compute_score(pair):
        X = np.column_stack([frame[columns], frame[pair[0]] * frame[pair[1]]])
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return max(combinations(columns, 2), key=compute_score)


@mistake("best_interaction", "You pick the worst model. Is a lower `neg_` score better or worse?")
def lowest_negative_score(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return min([None, *combinations(columns, 2)], key=compute_score)


@mistake("best_interaction", "You judge by the fit to all rows. Can a product ever lose that way?")
def training_error(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        return LinearRegression().fit(X, frame[target]).score(X, frame[target])

    return max([None, *combinations(columns, 2)], key=compute_score)


@mistake("best_interaction", "Your candidates hold the wrong columns. What is in each of them?")
def products_pile_up(frame, columns, target, cv):
    X, scores = frame[columns].copy(), {}
    options = {"cv": cv, "scoring": "neg_root_mean_squared_error"}
    for pair in [None, *combinations(columns, 2)]:
        if pair:
            X[" x ".join(pair)] = frame[pair[0]] * frame[pair[1]]
        scores[pair] = cross_val_score(LinearRegression(), X, frame[target], **options).mean()
    return max(scores, key=scores.get)


@mistake("best_interaction", "You find the right two names. In which order should they stand?")
def alphabetical_pair(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return max([None, *combinations(sorted(columns), 2)], key=compute_score)


@mistake("best_interaction", "Your choices follow another score. Do you rank by mean fold RMSE?")
def default_measure(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv).mean()

    return max([None, *combinations(columns, 2)], key=compute_score)


@mistake("best_interaction", "The last pair to beat the baseline wins. Which score must it beat?")
def keeps_last_improvement(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    best, best_score = None, compute_score(None)
    for pair in combinations(columns, 2):
        if compute_score(pair) > best_score:
            best = pair
    return best


@mistake("best_interaction", "You miss a later pair that is better. Do you try every pair?")
def stops_at_first_improvement(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    baseline = compute_score(None)
    return next((pair for pair in combinations(columns, 2) if compute_score(pair) > baseline), None)


@mistake("best_interaction", "You also try a column times itself. Which pairs are candidates?")
def tries_squares(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return max([None, *combinations_with_replacement(columns, 2)], key=compute_score)


@mistake("best_interaction", "These are not the caller's folds. Which splitter do you pass on?")
def uses_lesson_folds(frame, columns, target, cv):
    cv = KFold(5, shuffle=True, random_state=0)

    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return max([None, *combinations(columns, 2)], key=compute_score)


@mistake(
    "best_interaction",
    "Your choices are those of the mean fold MSE. Do you take each fold's root before the mean?",
)
def ranks_by_mse(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return max([None, *combinations(columns, 2)], key=compute_score)


@mistake(
    "best_interaction",
    "You pick the lowest R², which is the worst fit. Which `scoring` gives an error?",
)
def minimises_r_squared(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "r2"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return min([None, *combinations(columns, 2)], key=compute_score)


@mistake(
    "best_interaction",
    "Your choices are those of five unshuffled folds, the default. Do you pass `cv` on?",
)
def uses_default_folds(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=5, scoring=scoring).mean()

    return max([None, *combinations(columns, 2)], key=compute_score)


@mistake(
    "best_interaction",
    "Each candidate seems to hold only its own pair. Which columns does the baseline have?",
)
def keeps_only_own_main_effects(frame, columns, target, cv):
    def compute_score(pair):
        X = (
            frame[list(pair)].assign(product=frame[list(pair)].prod(axis=1))
            if pair
            else frame[columns]
        )
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return max([None, *combinations(columns, 2)], key=compute_score)


@mistake(
    "best_interaction",
    "Each candidate seems to hold the product alone. Where are the main effects?",
)
def scores_product_alone(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[list(pair)].prod(axis=1).to_frame() if pair else frame[columns]
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return max([None, *combinations(columns, 2)], key=compute_score)


@mistake(
    "best_interaction",
    "You return None even when a product clearly helps. Do you measure the baseline and the"
    " candidates alike, sign included?",
)
def compares_error_with_score(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    best = max(combinations(columns, 2), key=compute_score)
    return best if -compute_score(best) < compute_score(None) else None


@mistake(
    "best_interaction",
    "Only the first pair can win. Does your loop end before it has tried them all?",
)
def tries_first_pair_only(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return max([None, tuple(columns[:2])], key=compute_score)


@mistake("best_interaction", "Only the last pair can win. Is the comparison inside your loop?")
def tries_last_pair_only(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return max([None, tuple(columns[-2:])], key=compute_score)


@mistake(
    "best_interaction",
    "Your two names are right, but the later column comes first. Which order is asked for?",
)
def reverses_pair(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return max([None, *combinations(columns[::-1], 2)], key=compute_score)


@mistake(
    "best_interaction", "You return one string. The question asks for a tuple of the two names."
)
def joins_names(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    best = max([None, *combinations(columns, 2)], key=compute_score)
    return best and " x ".join(best)


@mistake(
    "best_interaction",
    "You return None for a small improvement. Does the question ask for any margin?",
)
def demands_two_standard_errors(frame, columns, target, cv):
    def compute_scores(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring)

    best = max(combinations(columns, 2), key=lambda pair: compute_scores(pair).mean())
    gains = compute_scores(best) - compute_scores(None)
    return best if gains.mean() > 2 * gains.std(ddof=1) / np.sqrt(len(gains)) else None


@mistake(
    "best_interaction",
    "You return the error along with the pair. The question asks for the pair alone.",
)
def returns_pair_and_error(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    best = max([None, *combinations(columns, 2)], key=compute_score)
    return best, -compute_score(best)


@mistake("best_interaction", "You return the lowest error. Which pair has it?")
def returns_lowest_error(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return -max(map(compute_score, [None, *combinations(columns, 2)]))


@mistake(
    "best_interaction",
    "You always name the pair with the highest error. Check the sign of a `neg_` score, and the"
    " baseline.",
)
def picks_worst_pair(frame, columns, target, cv):
    def compute_score(pair):
        X = frame[columns].assign(**({"product": frame[list(pair)].prod(axis=1)} if pair else {}))
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return min(combinations(columns, 2), key=compute_score)


@mistake(
    "best_interaction",
    "The fits fail on the table that you pass. Does it hold only `columns` and the product, or"
    " the rest of `frame` too?",
)
def fits_unlisted_columns(frame, columns, target, cv):
    def compute_score(pair):
        X = frame.drop(columns=target)
        if pair:
            X["product"] = frame[pair[0]] * frame[pair[1]]
        scoring = "neg_root_mean_squared_error"
        return cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring=scoring).mean()

    return max([None, *combinations(columns, 2)], key=compute_score)


@alternative("best_interaction")
def running_best(frame, columns, target, cv):
    y = frame[target].to_numpy()

    def compute_error(*extra):
        X = np.column_stack([np.ones(len(y)), frame[columns], *extra])
        misses = [y[b] - X[b] @ np.linalg.pinv(X[a]) @ y[a] for a, b in cv.split(X)]
        return np.mean([np.sqrt(np.mean(miss**2)) for miss in misses])

    best, lowest = None, compute_error()
    for i, a in enumerate(columns):
        for b in columns[i + 1 :]:
            if (candidate := compute_error(frame[a] * frame[b])) < lowest:
                best, lowest = [a, b], candidate
    return best


@mistake("mystery_features", "No secret feature is there yet. Which residual plot has a shape?")
def raw_inputs(frame):
    return frame.to_numpy()


@mistake(
    "mystery_features",
    "You have more than 8 new columns, which earns nothing. Start from the raw inputs, and add a"
    " feature only for a shape that you see in the residuals.",
)
def lists_every_quadratic(frame):
    return PolynomialFeatures(2).fit_transform(frame)


@mistake(
    "mystery_features", "One shape is only approximated. Is it smooth, and where does it bend?"
)
def approximates_kink(frame):
    angle, products = np.pi * frame["x1"] / 2, [frame.x4 * frame.group, frame.x2 * frame.x5]
    return np.column_stack([frame, np.sin(angle), frame["x2"] ** 2, *products])


@mistake("mystery_features", "The wave is still in your residuals. How far apart are its peaks?")
def omits_period(frame):
    kink, products = np.maximum(0, frame["x2"] - 6), [frame.x4 * frame.group, frame.x2 * frame.x5]
    return np.column_stack([frame, np.sin(frame["x1"]), np.cos(frame["x1"]), kink, *products])


@mistake("mystery_features", "One product is missing. Try each numeric input for `colour_by`.")
def omits_numeric_product(frame):
    wave, kink = np.sin(np.pi * frame["x1"] / 2), np.maximum(0, frame["x2"] - 6)
    return np.column_stack([frame, wave, kink, frame["x4"] * frame["group"]])


@mistake(
    "mystery_features", "Fresh rows come without their target. Which columns does `frame` have?"
)
def expects_the_target(frame):
    return frame.drop(columns="y")


@mistake("mystery_features", "Your function modifies the caller's `frame`. Work on a copy.")
def solved_in_place(frame):
    frame["wave"], frame["kink"] = np.sin(np.pi * frame["x1"] / 2), (frame["x2"] - 6).clip(lower=0)
    frame["x4 x group"], frame["x2 x x5"] = frame["x4"] * frame["group"], frame["x2"] * frame["x5"]
    return frame


@mistake(
    "mystery_features",
    "One input's residuals still change slope. Which feature in the table fits that shape?",
)
def omits_kink(frame):
    return np.column_stack(
        [
            frame,
            np.sin(np.pi * frame["x1"] / 2),
            frame["x4"] * frame["group"],
            frame["x2"] * frame["x5"],
        ]
    )


@mistake(
    "mystery_features",
    "One input's slope still differs between the groups. Colour the residuals by `group`.",
)
def omits_group_product(frame):
    return np.column_stack(
        [
            frame,
            np.sin(np.pi * frame["x1"] / 2),
            np.maximum(0, frame["x2"] - 6),
            frame["x2"] * frame["x5"],
        ]
    )


@mistake(
    "mystery_features",
    "You have both products. Two inputs still show a shape of their own in the residuals.",
)
def finds_only_products(frame):
    return np.column_stack([frame, frame["x4"] * frame["group"], frame["x2"] * frame["x5"]])


@mistake(
    "mystery_features",
    "Both remaining features are products. Which colouring separates the arms of a cross?",
)
def finds_only_curves(frame):
    return np.column_stack([frame, np.sin(np.pi * frame["x1"] / 2), np.maximum(0, frame["x2"] - 6)])


@mistake(
    "mystery_features",
    "You have the product with `group`. Plot the residuals again: three shapes remain.",
)
def finds_only_group_product(frame):
    return np.column_stack([frame, frame["x4"] * frame["group"]])


@mistake(
    "mystery_features",
    "You have the wave. Plot the residuals again, and colour them by each input in turn.",
)
def finds_only_wave(frame):
    return np.column_stack([frame, np.sin(np.pi * frame["x1"] / 2)])


@alternative("mystery_features")
def with_spare_columns(frame):
    angle = np.pi * frame["x1"] / 2
    pairs = [("x2", "x5"), ("x4", "group"), ("x1", "x3"), ("x2", "x2"), ("x3", "group")]
    products = {f"{a} x {b}": frame[a] * frame[b] for a, b in pairs}
    return frame.assign(sin=np.sin(angle), cos=np.cos(angle), v=abs(frame["x2"] - 6), **products)


@alternative("mystery_features")
def other_basis_and_units(frame):
    x1, x2, _, x4, x5, group = frame.to_numpy().T
    lines = [group, x4 * group, x4 * (1 - group), np.minimum(x2, 6), x2, x5]
    wave = np.cos(np.pi * (x1 - 1) / 2)
    return np.column_stack([np.ones(len(frame)), *lines, wave / 1e6, 1e6 * (x2 - 5) * (x5 - 5)])


@mistake("interaction_facts", "Does failing to detect a difference show that there is none?")
def no_evidence_as_proof():
    return {"a", "b", "c", "f", "g"}


@mistake("interaction_facts", "Which weight could least squares always give to a new column?")
def training_error_can_rise():
    return {"c", "f", "g"}


@mistake("interaction_facts", "Write out the wage model for a woman and a man, and subtract.")
def main_effect_as_average_gap():
    return {"a", "f", "g"}


@mistake("interaction_facts", "What does `f_regression` make of two copies of one good feature?")
def best_alone_is_best_together():
    return {"a", "c", "d", "f", "g"}


@mistake("interaction_facts", "Without the indicator, what is left of the model at education 0?")
def product_moves_the_intercept():
    return {"a", "c", "g"}


@mistake("interaction_facts", "Multiply out (x - c) d. Is any part outside the model's span?")
def centring_changes_predictions():
    return {"a", "c", "e", "f", "g"}


@mistake("interaction_facts", "In the experiment on noise, which step saw the held-out targets?")
def refitting_cures_leakage():
    return {"a", "c", "f", "g", "h"}


@mistake("interaction_facts", "What does s / sqrt(K) assume about the K differences?")
def folds_as_independent():
    return {"a", "c", "f"}
