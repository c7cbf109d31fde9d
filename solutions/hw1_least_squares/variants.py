"""Each student's table of 3D-printed test bars, and what is planted in it.

No plot of the raw columns gives an answer. The value in the wrong unit lies inside the range of the
others, the curved setting has a linear weight near zero, the irrelevant setting is correlated with
the load, and a confounder hides the effect of the speed.
"""

from typing import Any

import numpy as np
import pandas as pd

from autograder import Choice, Line, Number, Plot, Points

# The mean, standard deviation and number of decimals of each setting other than the speed.
SETTINGS = {
    "nozzle_temperature": (215, 8, 1),
    "bed_temperature": (60, 6, 1),
    "fan_power": (55, 14, 0),
    "layer_height": (200, 40, 0),
    "infill": (50, 12, 0),
    "drying_time": (7, 2, 1),
}
ANSWERS = {
    "wrong_unit_bar": Number(),
    "curved_setting": Choice(*SETTINGS),
    "irrelevant_setting": Choice(*SETTINGS),
    "speed_weight": Number(),
}
ROW_COUNT = 90
FIRST_BAR = 101
POUNDS_PER_KILOGRAM = 2.2046
NOISE_KILOGRAMS = 0.5
WEIGHT_TOLERANCE = 0.08  # relative; the lesson states it

# Until the names are assigned, each column of the array of settings has a fixed role.
SPEED, CURVED, IRRELEVANT, CONFOUNDER, PROXIED = range(5)
COLUMN_COUNT = len(SETTINGS) + 1


def fit_least_squares(features: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the weights, without the intercept, and the residuals."""
    design = np.column_stack([np.ones(len(y)), features])
    weights = np.linalg.lstsq(design, y)[0]
    return weights[1:], y - design @ weights


def simulate_bars(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Return the standardised settings, by role, and the breaking loads in kilograms."""
    scores = rng.normal(size=(ROW_COUNT, COLUMN_COUNT)).clip(-2.4, 2.4)
    curved = scores[:, CURVED].copy()
    _, curve = fit_least_squares(curved, curved**2)
    # With the other settings orthogonal to the curve, their weights do not depend on whether a
    # student models it.
    _, scores = fit_least_squares(np.column_stack([curved, curve]), scores)
    scores[:, CURVED] = curved
    confounder_sign, curve_sign = rng.choice([-1, 1], 2)
    scores[:, SPEED] = 0.7 * (scores[:, SPEED] + confounder_sign * scores[:, CONFOUNDER])
    scores[:, IRRELEVANT] = 0.55 * scores[:, IRRELEVANT] + 0.83 * scores[:, PROXIED]

    effects = rng.choice([-1, 1], COLUMN_COUNT) * rng.uniform(3, 4.5, COLUMN_COUNT)
    effects[[CURVED, IRRELEVANT]] = 0
    effects[PROXIED] *= 1.3
    effects[SPEED] = -rng.uniform(2.5, 4.5)
    effects[CONFOUNDER] = -confounder_sign * effects[SPEED] * rng.uniform(1.5, 1.9)
    noise = rng.normal(0, NOISE_KILOGRAMS, ROW_COUNT)
    return scores, 38 + scores @ effects + curve_sign * 1.2 * curve / curve.std() + noise


def choose_wrong_row(settings: np.ndarray, loads: np.ndarray) -> int | None:
    """Return the row that, in pounds, biases the speed's weight most and is no extreme value."""
    _, extra_speed = fit_least_squares(np.delete(settings, SPEED, axis=1), settings[:, SPEED])
    is_plausible = loads * POUNDS_PER_KILOGRAM < np.sort(loads)[-2] - 0.1
    influences = extra_speed * loads * is_plausible
    return int(influences.argmax()) if influences.max() > 0 else None


def compute_clear_weight(settings: np.ndarray, loads: np.ndarray, wrong_row: int) -> float | None:
    """Return the speed's weight, or None unless the data make all four answers clear."""
    X, y = np.delete(settings, wrong_row, axis=0), np.delete(loads, wrong_row)
    scores = (X - X.mean(axis=0)) / X.std(axis=0)
    full_weights, _ = fit_least_squares(np.column_stack([X, scores[:, CURVED] ** 2]), y)
    linear_weights, _ = fit_least_squares(X, y)
    biased_weights, residuals = fit_least_squares(settings, loads)
    weight = float(full_weights[SPEED])
    marginal_ratio = fit_least_squares(X[:, SPEED], y)[0][0] / weight
    correlations = np.abs(scores.T @ (y - y.mean())) / (len(y) * y.std())
    conditions = [
        loads.min() > 8,
        abs(residuals[wrong_row]) > 3 * np.abs(np.delete(residuals, wrong_row)).max(),
        abs(full_weights[IRRELEVANT]) * X[:, IRRELEVANT].std() < 0.1,
        abs(linear_weights[SPEED] / weight - 1) < WEIGHT_TOLERANCE / 4,
        0.3 < biased_weights[SPEED] / weight < 1 - 1.75 * WEIGHT_TOLERANCE,
        -0.7 < marginal_ratio < -0.05,
        correlations[IRRELEVANT] > 0.3,
        correlations[CURVED] + 0.02 < np.delete(correlations, [SPEED, CURVED]).min(),
    ]
    return weight if all(conditions) else None


def generate_variant(rng: np.random.Generator) -> tuple[dict[str, pd.DataFrame], dict[str, Any]]:
    """Return the tables by name, and the truth."""
    names = ["print_speed", *rng.permutation(list(SETTINGS)).tolist()]
    speed_spread = np.exp(rng.uniform(np.log(6), np.log(24)))
    means, spreads, decimals = np.array([(90, speed_spread, 0), *map(SETTINGS.get, names[1:])]).T
    while True:
        scores, loads = simulate_bars(rng)
        settings = np.round((means + spreads * scores) * 10**decimals) / 10**decimals
        loads = loads.round(1)
        wrong_row = choose_wrong_row(settings, loads)
        if wrong_row is None or settings.min() <= 0:
            continue
        loads[wrong_row] = round(loads[wrong_row] * POUNDS_PER_KILOGRAM, 1)
        if (weight := compute_clear_weight(settings, loads, wrong_row)) is not None:
            break

    columns = {
        name: values if decimal_count else values.astype(int)
        for name, values, decimal_count in zip(names, settings.T, decimals, strict=True)
    }
    table = pd.DataFrame(
        {"bar": FIRST_BAR + np.arange(ROW_COUNT)}
        | {name: columns[name] for name in ["print_speed", *SETTINGS]}
        | {"breaking_load": loads}
    )
    truth = {
        "wrong_unit_bar": FIRST_BAR + wrong_row,
        "curved_setting": names[CURVED],
        "irrelevant_setting": names[IRRELEVANT],
        "speed_weight": round(weight, 3),
        "weight_tolerance": WEIGHT_TOLERANCE,
        "confounder": names[CONFOUNDER],
        "proxied_setting": names[PROXIED],
    }
    return {"printed_bars": table}, truth


def explain_variant(
    tables: dict[str, pd.DataFrame], truth: dict[str, Any]
) -> tuple[str, list[Plot]]:
    """Return what was planted, and the plots that show it."""
    bars, curved_name = tables["printed_bars"], truth["curved_setting"]
    X = bars[["print_speed", *SETTINGS]].to_numpy(dtype=float)
    y = bars["breaking_load"].to_numpy()
    is_wrong = (bars["bar"] == truth["wrong_unit_bar"]).to_numpy()
    _, residuals = fit_least_squares(X, y)
    fitted = y - residuals
    outlier_plot = Plot(
        "One bar is far from its prediction",
        "Fitted load (kg)",
        "Residual (kg)",
        [
            Points("other bars", fitted[~is_wrong], residuals[~is_wrong]),
            Points(f"bar {truth['wrong_unit_bar']}", fitted[is_wrong], residuals[is_wrong]),
        ],
    )

    pounds = y[is_wrong][0]
    X, y, curved = X[~is_wrong], y[~is_wrong], bars[curved_name].to_numpy()[~is_wrong]
    _, residuals = fit_least_squares(X, y)
    grid = np.linspace(curved.min(), curved.max(), 50)
    parabola = np.polyval(np.polyfit(curved, residuals, 2), grid)
    curve_plot = Plot(
        "Without that bar, the residuals show a curve",
        curved_name,
        "Residual of the linear model (kg)",
        [Points("", curved, residuals), Line("", grid, parabola)],
    )

    weights, residuals = fit_least_squares(np.column_stack([X, curved**2]), y)
    speed = X[:, 0]
    adjusted = y.mean() + weights[0] * (speed - speed.mean()) + residuals
    speed_plot = Plot(
        "The other settings hide the effect of the speed",
        "print_speed (mm/s)",
        "Breaking load (kg)",
        [Points("as measured", speed, y), Points("other settings held fixed", speed, adjusted)],
    )
    text = (
        f"Bar {truth['wrong_unit_bar']} was recorded in pounds: its {pounds:.1f} is "
        f"{pounds / POUNDS_PER_KILOGRAM:.1f} kg. "
        f"`{curved_name}` acts through a parabola, so its linear weight is near zero although it "
        f"matters. `{truth['irrelevant_setting']}` has no effect, and is correlated with the load "
        f"only because it was changed together with `{truth['proxied_setting']}`. "
        f"Each extra mm/s costs {-truth['speed_weight']:.3f} kg. The manager's plot hides this, "
        f"because the faster bars were printed with a more favourable `{truth['confounder']}`."
    )
    return text, [outlier_plot, curve_plot, speed_plot]
