"""Sound analyses and typical mistakes for the investigation of homework 6.

Each sees only the student's tables.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from autograder import method, mistake

Tables = dict[str, pd.DataFrame]
Pair = tuple[str, str]


def list_inputs(tables: Tables, without: str = "") -> list[str]:
    return [name for name in tables["next_move"] if name not in ("move_id", without)]


def build_design(moves: pd.DataFrame, inputs: list[str], pairs: Sequence[Pair] = ()) -> np.ndarray:
    columns = dict(zip(moves.columns, moves.to_numpy(dtype=float).T, strict=True))
    products = [columns[a] * columns[b] for a, b in pairs]
    return np.column_stack([np.ones(len(moves)), *(columns[name] for name in inputs), *products])


def fit_weights(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.lstsq(X, y, rcond=None)[0]


def predict_minutes(
    train: pd.DataFrame, test: pd.DataFrame, inputs: list[str], pairs: Sequence[Pair] = ()
) -> np.ndarray:
    weights = fit_weights(build_design(train, inputs, pairs), train["minutes"].to_numpy())
    return build_design(test, inputs, pairs) @ weights


def predict_next_move(tables: Tables, inputs: list[str], pairs: Sequence[Pair] = ()) -> float:
    return float(predict_minutes(tables["archived_moves"], tables["next_move"], inputs, pairs)[0])


def compute_residuals(
    train: pd.DataFrame, test: pd.DataFrame, inputs: list[str], pairs: Sequence[Pair] = ()
) -> np.ndarray:
    return test["minutes"].to_numpy() - predict_minutes(train, test, inputs, pairs)


def compute_pilot_rmse(tables: Tables, inputs: list[str], pairs: Sequence[Pair] = ()) -> float:
    residuals = compute_residuals(tables["archived_moves"], tables["pilot_moves"], inputs, pairs)
    return float(np.sqrt(np.mean(residuals**2)))


def cross_validate(tables: Tables, inputs: list[str], pairs: Sequence[Pair] = ()) -> float:
    """Return the mean RMSE of five interleaved folds of the archive."""
    archive = tables["archived_moves"]
    X, y = build_design(archive, inputs, pairs), archive["minutes"].to_numpy()
    errors = []
    for fold in range(5):
        is_test = np.arange(len(y)) % 5 == fold
        residuals = y[is_test] - X[is_test] @ fit_weights(X[~is_test], y[~is_test])
        errors.append(np.sqrt(np.mean(residuals**2)))
    return float(np.mean(errors))


def estimate_weights(
    moves: pd.DataFrame, inputs: list[str], pairs: Sequence[Pair] = ()
) -> tuple[np.ndarray, np.ndarray]:
    """Return the weights without the intercept, and their standard errors."""
    X, y = build_design(moves, inputs, pairs), moves["minutes"].to_numpy()
    weights = fit_weights(X, y)
    noise_variance = np.sum((y - X @ weights) ** 2) / (len(y) - len(weights))
    return weights[1:], np.sqrt(noise_variance * np.diag(np.linalg.inv(X.T @ X)))[1:]


def find_leak_in_residuals(tables: Tables) -> str:
    """Return the input against which the consultant's pilot residuals show the clearest trend."""
    inputs, pilot = list_inputs(tables), tables["pilot_moves"]
    residuals = compute_residuals(tables["archived_moves"], pilot, inputs)
    return inputs[np.abs(np.corrcoef(residuals, pilot[inputs].to_numpy().T)[0, 1:]).argmax()]


def list_honest_inputs(tables: Tables) -> list[str]:
    return list_inputs(tables, without=find_leak_in_residuals(tables))


def find_pairs_in_residuals(tables: Tables, inputs: list[str]) -> list[Pair]:
    """Return the two pairs for which the residual slope in one input depends most on the other."""
    archive = tables["archived_moves"]
    residuals = compute_residuals(archive, archive, inputs)
    centred = {name: archive[name].to_numpy() - archive[name].mean() for name in inputs}

    def compute_correlation(pair: Pair) -> float:
        return abs(np.corrcoef(residuals, centred[pair[0]] * centred[pair[1]])[0, 1])

    return sorted(combinations(inputs, 2), key=compute_correlation, reverse=True)[:2]


def rank_products_by_correlation(tables: Tables) -> list[Pair]:
    """Return the pairs of honest inputs in the order that `f_regression` gives their products."""
    archive, pairs = tables["archived_moves"], list(combinations(list_honest_inputs(tables), 2))
    products = build_design(archive, [], pairs)[:, 1:]
    correlations = np.abs(np.corrcoef(archive["minutes"], products.T)[0, 1:])
    return [pairs[index] for index in np.argsort(-correlations)]


def collect_answers(leak: str, pairs: list[Pair], rmse: float, minutes: float) -> dict[str, Any]:
    return {
        "leaking_column": leak,
        "first_pair": list(pairs[0]),
        "second_pair": list(pairs[1]),
        "honest_rmse": rmse,
        "next_move_minutes": minutes,
    }


@method
def compare_held_out_errors(tables: Tables) -> dict[str, Any]:
    """Drop each input in turn, then add products by cross-validated forward selection."""
    leak = min(
        list_inputs(tables), key=lambda name: compute_pilot_rmse(tables, list_inputs(tables, name))
    )
    inputs = list_inputs(tables, without=leak)
    pairs: list[Pair] = []
    for _ in range(2):
        candidates = [pair for pair in combinations(inputs, 2) if pair not in pairs]
        pairs.append(min(candidates, key=lambda x: cross_validate(tables, inputs, [*pairs, x])))
    rmse = cross_validate(tables, inputs, pairs)
    return collect_answers(leak, pairs, rmse, predict_next_move(tables, inputs, pairs))


@method
def compare_t_statistics(tables: Tables) -> dict[str, Any]:
    """Find the weight that changes between the tables, then fit every product to both at once."""
    archive, pilot, inputs = tables["archived_moves"], tables["pilot_moves"], list_inputs(tables)
    before, before_error = estimate_weights(archive, inputs)
    after, after_error = estimate_weights(pilot, inputs)
    leak = inputs.pop(np.argmax(np.abs(before - after) / np.hypot(before_error, after_error)))
    moves, candidates = pd.concat([archive, pilot]), list(combinations(inputs, 2))
    weights, errors = estimate_weights(moves, inputs, candidates)
    pairs = [candidates[i] for i in np.argsort(-np.abs(weights / errors)[len(inputs) :])[:2]]
    minutes = float(predict_minutes(moves, tables["next_move"], inputs, pairs)[0])
    return collect_answers(leak, pairs, compute_pilot_rmse(tables, inputs, pairs), minutes)


@method
def inspect_residuals(tables: Tables) -> dict[str, Any]:
    """Read the leak and the pairs from residuals, and forecast with all fifteen products."""
    leak = find_leak_in_residuals(tables)
    inputs = list_inputs(tables, without=leak)
    pairs = find_pairs_in_residuals(tables, inputs)
    minutes = predict_next_move(tables, inputs, list(combinations(inputs, 2)))
    return collect_answers(leak, pairs, cross_validate(tables, inputs, pairs), minutes)


@mistake(
    "leaking_column",
    "That input is the most correlated with `minutes`, but a strong input need not be a leak."
    " Does it predict as well in the pilot as in the archive?",
)
def picks_most_correlated_input(tables: Tables) -> str:
    archive = tables["archived_moves"]
    return str(archive[list_inputs(tables)].corrwith(archive["minutes"]).abs().idxmax())


@mistake(
    "first_pair",
    "That product is the most correlated with `minutes`, because both of its inputs matter alone."
    " What does it add to a model that already has them?",
)
def picks_most_correlated_product(tables: Tables) -> list[str]:
    return list(rank_products_by_correlation(tables)[0])


@mistake(
    "second_pair",
    "That product ranks second by `f_regression`, which scores each candidate alone. Does it lower"
    " the error of a model that has the main effects?",
)
def picks_second_most_correlated_product(tables: Tables) -> list[str]:
    return list(rank_products_by_correlation(tables)[1])


@mistake(
    "honest_rmse",
    "That is the error with the leak still in the model. Can cross-validation detect a leak that"
    " is in every fold?",
)
def cross_validates_with_leak(tables: Tables) -> float:
    return cross_validate(tables, list_inputs(tables))


@mistake(
    "honest_rmse", "That is about the error without either real product. Which pairs interact?"
)
def cross_validates_without_products(tables: Tables) -> float:
    return cross_validate(tables, list_honest_inputs(tables))


@mistake(
    "honest_rmse",
    "That is about the error with only one real product. Do the residuals still show a shape?",
)
def cross_validates_with_one_product(tables: Tables) -> float:
    inputs = list_honest_inputs(tables)
    return cross_validate(tables, inputs, find_pairs_in_residuals(tables, inputs)[:1])


@mistake(
    "honest_rmse",
    "That is the pilot error of the consultant's model. What is the error of the repaired model?",
)
def reports_pilot_error_with_leak(tables: Tables) -> float:
    return compute_pilot_rmse(tables, list_inputs(tables))


@mistake("honest_rmse", "That is in squared minutes. What does the R in RMSE stand for?")
def reports_mse(tables: Tables) -> float:
    inputs = list_honest_inputs(tables)
    return cross_validate(tables, inputs, find_pairs_in_residuals(tables, inputs)) ** 2


@mistake(
    "next_move_minutes",
    "That forecast still uses the leak. What does that column say before a move has happened?",
)
def forecasts_with_leak(tables: Tables) -> float:
    return predict_next_move(tables, list_inputs(tables))


@mistake(
    "next_move_minutes",
    "That is about the forecast without either real product. This move is far from average,"
    " where products matter most.",
)
def forecasts_without_products(tables: Tables) -> float:
    return predict_next_move(tables, list_honest_inputs(tables))


@mistake(
    "next_move_minutes",
    "That is about the forecast with only one real product. Which other pair interacts?",
)
def forecasts_with_one_product(tables: Tables) -> float:
    inputs = list_honest_inputs(tables)
    return predict_next_move(tables, inputs, find_pairs_in_residuals(tables, inputs)[:1])
