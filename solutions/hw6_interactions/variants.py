"""Generate each student's simulated house moves for the investigation of homework 6.

A move's duration is linear in six inputs and two of their products, plus noise. The seventh input
has no effect, but in the archive it is overwritten with what an additive model leaves unexplained.
An additive model with that column therefore fits the archive almost exactly, and no product
improves it. Effect sizes are in units of the noise's standard deviation.
"""

from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from autograder import Choice, Line, Number, Plot, Points, Selection

# Each input's mean and standard deviation. Values are whole numbers.
INPUT_DISTRIBUTIONS = {
    "volume_m3": (32, 8),
    "boxes": (60, 16),
    "fragile_items": (26, 7),
    "parts_to_assemble": (44, 12),
    "stair_steps": (38, 10),
    "carry_m": (52, 14),
    "drive_km": (34, 9),
}
INPUTS = list(INPUT_DISTRIBUTIONS)
MEANS, DEVIATIONS = np.array(list(INPUT_DISTRIBUTIONS.values())).T

ANSWERS = {
    "leaking_column": Choice(*INPUTS),
    "first_pair": Selection(*INPUTS),
    "second_pair": Selection(*INPUTS),
    "honest_rmse": Number(),
    "next_move_minutes": Number(),
}

ARCHIVE_ROWS, PILOT_ROWS = 240, 80
ARCHIVE, PILOT, NEXT_MOVE = slice(ARCHIVE_ROWS), slice(ARCHIVE_ROWS, -1), -1
# Arrays hold the inputs in the order of their roles, and a permutation assigns the names: two
# interacting pairs, a strong input that tops every ranking by correlation, a weak one, the leak.
PAIRS, LEAK = [(0, 1), (2, 3)], 6
ALL_PAIRS = list(combinations(range(LEAK), 2))
IS_REAL_PAIR = np.array([pair in PAIRS for pair in ALL_PAIRS])
MAIN_EFFECTS = np.array([2.4, 2.4, 1.7, 1.7, 3.4, 0.9, 0.0])
INTERACTION_EFFECTS = np.array([1.2, 0.85])
# The part of the noise that the leak does not record, and so the leaky model's apparent error.
UNRECORDED_NOISE = 0.3


class _Fit(NamedTuple):
    """A least-squares fit to the archive."""

    predictions: np.ndarray  # for every row, the pilot and the next move included
    leave_one_out_rmse: float
    t_statistics: np.ndarray


def _build_design(inputs: np.ndarray, pairs: list[tuple[int, int]]) -> np.ndarray:
    centred = inputs - inputs.mean(axis=0)
    products = [centred[:, a] * centred[:, b] for a, b in pairs]
    return np.column_stack([np.ones(len(inputs)), centred, *products])


def _compute_rms(values: np.ndarray) -> float:
    return float(np.sqrt(np.mean(values**2)))


def _fit_archive(inputs: np.ndarray, pairs: list[tuple[int, int]], minutes: np.ndarray) -> _Fit:
    design = _build_design(inputs, pairs)
    X, y = design[ARCHIVE], minutes[ARCHIVE]
    inverse = np.linalg.inv(X.T @ X)
    weights = inverse @ (X.T @ y)
    residuals, leverages = y - X @ weights, np.sum((X @ inverse) * X, axis=1)
    weight_variances = np.diag(inverse) * np.sum(residuals**2) / (len(y) - len(weights))
    rmse = _compute_rms(residuals / (1 - leverages))
    return _Fit(design @ weights, rmse, weights / np.sqrt(weight_variances))


def _compute_correlations(columns: np.ndarray, target: np.ndarray) -> np.ndarray:
    X, y = columns - columns.mean(axis=0), target - target.mean()
    return np.abs(y @ X) / (np.linalg.norm(X, axis=0) * np.linalg.norm(y))


def _compute_interactions(scores: np.ndarray) -> np.ndarray:
    return np.column_stack([scores[:, a] * scores[:, b] for a, b in PAIRS]) @ INTERACTION_EFFECTS


def _draw_next_move(rng: np.random.Generator) -> np.ndarray:
    """Return standard scores that are all far from zero, so that they do not identify the pairs."""
    shape = (8, len(INPUTS))
    scores = rng.choice([-1, 1], shape) * rng.uniform(1.4, 1.9, shape)
    # Both products move the duration one way and the leak the other, which separates the mistakes.
    for a, b in PAIRS:
        scores[:, b] *= -np.sign(scores[:, a] * scores[:, b] * scores[:, LEAK])
    # A duration near the mean keeps the relative tolerance in proportion to the noise.
    return scores[np.abs(scores @ MAIN_EFFECTS + _compute_interactions(scores)).argmin()]


def _draw_moves(rng: np.random.Generator, order: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the inputs and the minutes of the archive, the pilot and the next move, stacked."""
    means, deviations = MEANS[order], DEVIATIONS[order]
    scores = rng.normal(size=(ARCHIVE_ROWS + PILOT_ROWS + 1, len(INPUTS))).clip(-2.8, 2.8)
    scores[NEXT_MOVE] = _draw_next_move(rng)
    inputs = np.round(means + deviations * scores)
    scores = (inputs - means) / deviations

    # Rescaled in each table, so that the archive and the pilot agree on the size of the noise.
    noise = rng.normal(size=len(inputs))
    for rows in (ARCHIVE, PILOT):
        noise[rows] *= np.sqrt(1 - UNRECORDED_NOISE**2) / _compute_rms(noise[rows])
    overrun = noise + _compute_interactions(scores)
    leak_scores = overrun[ARCHIVE] / overrun[ARCHIVE].std()
    inputs[ARCHIVE, LEAK] = np.round(means[LEAK] + deviations[LEAK] * leak_scores).clip(min=1)

    noise_minutes = np.exp(rng.uniform(np.log(6), np.log(22)))
    duration = 24 + scores @ MAIN_EFFECTS + overrun + rng.normal(0, UNRECORDED_NOISE, len(inputs))
    return inputs, np.round(noise_minutes * duration)


def _do_methods_agree(inputs: np.ndarray, minutes: np.ndarray, honest: _Fit) -> bool:
    """Return whether the pilot, the pooled tables and a fit of all products confirm `honest`."""
    rmse, forecast = honest.leave_one_out_rmse, honest.predictions[NEXT_MOVE]
    if abs(_compute_rms((minutes - honest.predictions)[PILOT]) / rmse - 1) > 0.06:
        return False
    design = _build_design(inputs, PAIRS)
    pooled_forecast = design[NEXT_MOVE] @ np.linalg.lstsq(design[:-1], minutes[:-1], rcond=None)[0]
    all_products = _fit_archive(inputs, ALL_PAIRS, minutes)
    t_statistics = np.abs(all_products.t_statistics[-len(ALL_PAIRS) :])
    return bool(
        t_statistics[IS_REAL_PAIR].min() > 9
        and t_statistics[~IS_REAL_PAIR].max() < 2.8
        and all_products.leave_one_out_rmse / rmse < 1.05
        and abs(all_products.predictions[NEXT_MOVE] / forecast - 1) < 0.04
        and abs(pooled_forecast / forecast - 1) < 0.02
    )


def _does_ranking_fail(inputs: np.ndarray, minutes: np.ndarray) -> bool:
    """Return whether ranking by correlation with `minutes` misses the leak and both real pairs."""
    left, right = np.transpose(ALL_PAIRS)
    product_ranks = np.argsort(-_compute_correlations(inputs[:, left] * inputs[:, right], minutes))
    top_input = _compute_correlations(inputs, minutes).argmax()
    return bool(top_input != LEAK and not IS_REAL_PAIR[product_ranks[:2]].any())


def _compute_truth(inputs: np.ndarray, minutes: np.ndarray) -> dict[str, float] | None:
    """Return the numeric facts of a draw, or None unless every answer is clear from its data."""
    if minutes.min() < 30 or not _does_ranking_fail(inputs[ARCHIVE], minutes[ARCHIVE]):
        return None
    honest_inputs = inputs[:, :LEAK]
    honest = _fit_archive(honest_inputs, PAIRS, minutes)
    if not _do_methods_agree(honest_inputs, minutes, honest):
        return None

    leaky = _fit_archive(inputs, [], minutes)
    pilot_residuals = (minutes - leaky.predictions)[PILOT]
    correlations = _compute_correlations(inputs[PILOT], pilot_residuals)
    if correlations[LEAK] < max(0.55, 2 * correlations[:LEAK].max()):
        return None

    # The right model and then each mistaken one. Neighbours must differ enough for separate hints.
    one_product, additive = (_fit_archive(honest_inputs, x, minutes) for x in (PAIRS[:1], []))
    errors = [fit.leave_one_out_rmse for fit in (honest, one_product, additive)]
    errors.append(_compute_rms(pilot_residuals))
    forecasts = [fit.predictions[NEXT_MOVE] for fit in (honest, one_product, additive, leaky)]
    if np.diff(np.log(errors)).min() < 0.16 or np.diff(np.log(sorted(forecasts))).min() < 0.07:
        return None
    # The first pair must also be the stronger one in this sample.
    products = _build_design(honest_inputs[ARCHIVE], PAIRS)[:, -len(PAIRS) :]
    first, second = _compute_correlations(products, (minutes - additive.predictions)[ARCHIVE])
    if first < 1.1 * second:
        return None
    return {
        "honest_rmse": round(honest.leave_one_out_rmse, 1),
        "next_move_minutes": round(honest.predictions[NEXT_MOVE]),
        "leaky_rmse": round(leaky.leave_one_out_rmse, 1),
        "leaky_pilot_rmse": round(errors[-1], 1),
        "additive_forecast": round(additive.predictions[NEXT_MOVE]),
    }


def generate_variant(rng: np.random.Generator) -> tuple[dict[str, pd.DataFrame], dict[str, Any]]:
    """Return the tables by name, and the truth."""
    # Drawn before the rejection loop, so that rejection cannot favour any column or pair.
    order = rng.permutation(len(INPUTS))
    numbers = None
    while numbers is None:
        inputs, minutes = _draw_moves(rng, order)
        numbers = _compute_truth(inputs, minutes)

    names = [INPUTS[index] for index in order]
    values = np.column_stack([np.arange(1, len(minutes) + 1), inputs[:, order.argsort()], minutes])
    moves = pd.DataFrame(values.astype(int), columns=["move_id", *INPUTS, "minutes"])
    tables = {
        "archived_moves": moves.iloc[ARCHIVE],
        "pilot_moves": moves.iloc[PILOT].reset_index(drop=True),
        "next_move": moves.iloc[NEXT_MOVE:, :-1].reset_index(drop=True),
    }
    first_pair, second_pair = (sorted([names[a], names[b]]) for a, b in PAIRS)
    columns = {"leaking_column": names[LEAK], "first_pair": first_pair, "second_pair": second_pair}
    return tables, {**columns, **numbers}


def explain_variant(
    tables: dict[str, pd.DataFrame], truth: dict[str, Any]
) -> tuple[str, list[Plot]]:
    """Return what was planted, and plots of the leak and of the two interactions."""
    leak, pairs = truth["leaking_column"], [truth["first_pair"], truth["second_pair"]]
    moves = pd.concat([tables["archived_moves"], tables["pilot_moves"]])
    minutes = moves["minutes"].to_numpy(dtype=float)
    honest_names = [name for name in INPUTS if name != leak]
    honest_inputs = moves[honest_names].to_numpy(dtype=float)

    def plot_residuals(
        title: str, column: str, products: list[list[str]], groups: dict[str, np.ndarray]
    ) -> Plot:
        indices = [(honest_names.index(a), honest_names.index(b)) for a, b in products]
        x = moves[column].to_numpy()
        y = minutes - _fit_archive(honest_inputs, indices, minutes).predictions
        series = [Points(label, x[rows], y[rows]) for label, rows in groups.items()]
        lines = []
        for label, rows in groups.items():
            ends = np.array([x[rows].min(), x[rows].max()])
            heights = np.polyval(np.polyfit(x[rows], y[rows], 1), ends)
            lines.append(Line(f"trend: {label}", ends, heights))
        return Plot(title, column, "Residual (minutes)", [*series, *lines])

    is_archived = np.arange(len(moves)) < ARCHIVE_ROWS
    groups = {"archive": is_archived, "pilot": ~is_archived}
    plots = [plot_residuals("The leak: a trend only in the archive", leak, [], groups)]
    # Each interaction is shown with the other one already in the model.
    for (a, b), other_pair in zip(pairs, reversed(pairs), strict=True):
        low, high = moves[b].quantile([0.25, 0.75]).round()
        groups = {
            f"{b} at most {low:.0f}": moves[b].to_numpy() <= low,
            f"{b} at least {high:.0f}": moves[b].to_numpy() >= high,
        }
        plots.append(plot_residuals(f"The slope depends on {b}", a, [other_pair], groups))

    first_product, second_product = (f"`{a}` times `{b}`" for a, b in pairs)
    explanation = (
        f"After each archived move, `{leak}` was rewritten to account for the time that the other "
        "inputs left unexplained; as booked, it says nothing about the duration. "
        f"That is why the consultant's model showed an RMSE of about {truth['leaky_rmse']:.0f} "
        f"minutes in the archive and {truth['leaky_pilot_rmse']:.0f} in the pilot. "
        f"The leak also hid two real interactions, {first_product} and {second_product}, because "
        "it already held their effect. "
        "With these two products and without the leak, the RMSE on new moves is about "
        f"{truth['honest_rmse']} minutes. "
        f"The forecast for the next move is {truth['next_move_minutes']} minutes, where a model "
        f"without the products gives {truth['additive_forecast']}. "
        "The plots show residuals of a model without the leak: first with no product, and then "
        "with each product left out in turn."
    )
    return explanation, plots
