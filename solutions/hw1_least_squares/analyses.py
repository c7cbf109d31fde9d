"""Sound methods and typical mistakes for the investigation of homework 1."""

from typing import Any

import numpy as np
import pandas as pd

from autograder import method, mistake

Tables = dict[str, pd.DataFrame]


def split_table(tables: Tables) -> tuple[pd.DataFrame, pd.Series]:
    """Return the settings and the loads, both indexed by bar."""
    bars = tables["printed_bars"].set_index("bar")
    return bars.drop(columns="breaking_load").astype(float), bars["breaking_load"]


def fit_linear_model(features: Any, y: Any) -> tuple[np.ndarray, np.ndarray]:
    """Return the weights, without the intercept, and the residuals."""
    design = np.column_stack([np.ones(len(y)), features])
    weights = np.linalg.lstsq(design, np.asarray(y))[0]
    return weights[1:], np.asarray(y) - design @ weights


def find_largest_residual(X: pd.DataFrame, y: pd.Series) -> int:
    return int(y.index[np.abs(fit_linear_model(X, y)[1]).argmax()])


def remove_outlier(tables: Tables) -> tuple[pd.DataFrame, pd.Series]:
    X, y = split_table(tables)
    bar = find_largest_residual(X, y)
    return X.drop(bar), y.drop(bar)


def fit_speed_weight(X: pd.DataFrame, y: pd.Series) -> float:
    return float(fit_linear_model(X, y)[0][X.columns.get_loc("print_speed")])


@method
def by_residual_plots(tables: Tables) -> dict[str, Any]:
    """Use only the linear model, and measure what a student sees in its residual plots."""
    X, y = remove_outlier(tables)
    weights, residuals = fit_linear_model(X, y)
    scores = ((X - X.mean()) / X.std()).drop(columns="print_speed")
    # Along a curve, the residuals at both ends differ from those in the middle.
    curved = scores.abs().corrwith(pd.Series(residuals, index=X.index)).abs().idxmax()
    effects = (weights * X.std()).abs().drop(["print_speed", curved])
    return {
        "wrong_unit_bar": find_largest_residual(*split_table(tables)),
        "curved_setting": curved,
        "irrelevant_setting": effects.idxmin(),
        "speed_weight": fit_speed_weight(X, y),
    }


@method
def by_comparing_models(tables: Tables) -> dict[str, Any]:
    """Compare training errors: without each row, with each square, and without each column."""

    def compute_error(features: Any, y: Any) -> float:
        return float(np.mean(fit_linear_model(features, y)[1] ** 2))

    X, y = split_table(tables)
    settings, loads = X.to_numpy(), y.to_numpy()
    errors = [compute_error(np.delete(settings, i, 0), np.delete(loads, i)) for i in range(len(y))]
    bar = y.index[np.argmin(errors)]
    X, y = X.drop(bar), y.drop(bar)
    names = list(X.columns.drop("print_speed"))
    curved = min(names, key=lambda name: compute_error(np.column_stack([X, X[name] ** 2]), y))
    X = X.assign(square=X[curved] ** 2)
    irrelevant = min(names, key=lambda name: compute_error(X.drop(columns=name), y))
    return {
        "wrong_unit_bar": int(bar),
        "curved_setting": curved,
        "irrelevant_setting": irrelevant,
        "speed_weight": fit_speed_weight(X.drop(columns=irrelevant), y),
    }


@mistake(
    "wrong_unit_bar",
    "That bar's load agrees with its settings. An extreme value can be right, and an ordinary one "
    "wrong: with what could you compare each load?",
)
def takes_largest_load(tables: Tables) -> int:
    return int(split_table(tables)[1].idxmax())


@mistake("wrong_unit_bar", "That looks like a row's position. What does its `bar` column say?")
def gives_row_position(tables: Tables) -> int:
    return int(np.abs(fit_linear_model(*split_table(tables))[1]).argmax())


@mistake(
    "curved_setting",
    "That setting has a strong trend, which one weight can follow. What is left against each "
    "setting once you subtract the linear model's predictions?",
)
def takes_strongest_trend(tables: Tables) -> str:
    X, y = remove_outlier(tables)
    return str((fit_linear_model(X, y)[0] * X.std()).abs().drop("print_speed").idxmax())


@mistake(
    "irrelevant_setting",
    "That setting has almost no linear trend with the load. Does that rule out every kind of "
    "effect?",
)
def takes_weakest_correlation(tables: Tables) -> str:
    X, y = remove_outlier(tables)
    return str(X.drop(columns="print_speed").corrwith(y).abs().idxmin())


@mistake(
    "speed_weight",
    "This is the weight that you get from all the rows. Can you trust every one of them?",
)
def keeps_wrong_row(tables: Tables) -> float:
    return fit_speed_weight(*split_table(tables))


@mistake(
    "speed_weight",
    "This is the slope against the speed alone. Were the fast and the slow bars printed with the "
    "same other settings?",
)
def fits_speed_alone(tables: Tables) -> float:
    X, y = remove_outlier(tables)
    return fit_speed_weight(X[["print_speed"]], y)


@mistake("speed_weight", "The size is right. Does a faster bar hold more, or less?")
def drops_sign(tables: Tables) -> float:
    return abs(fit_speed_weight(*remove_outlier(tables)))


@mistake(
    "speed_weight",
    "This is the change for one standard deviation of the speed. What is it for 1 mm/s?",
)
def standardises_speed(tables: Tables) -> float:
    X, y = remove_outlier(tables)
    return fit_speed_weight(X / X.std(), y)
