"""Generate each student's `ad_weeks` and `ad_plans` tables for the investigation of homework 3.

One channel's spend is a linear function of two or three others, except in one week. Three decoys
resemble parts of that: a highly correlated pair of channels, a week with high leverage below 1,
and a week with a large residual.
"""

from typing import Any

import numpy as np
import pandas as pd

from autograder import Line, Number, Plot, Points, Selection

CHANNELS = [
    "search", "social", "video", "email", "podcasts", "radio", "tv", "press", "posters", "leaflets"
]  # fmt: skip
PLANS = list("ABCDEFGH")

ANSWERS = {
    "override_week": Number(),
    "linked_channels": Selection(*CHANNELS),
    "supported_plans": Selection(*PLANS),
    "best_plan_gain": Number(),
}

WEEK_COUNT = 156
SALES_NOISE = 4.0  # standard deviation, in thousands of dollars
GAIN_TOLERANCE = 0.03  # relative; the statement in lesson.md gives the same value


def generate_variant(rng: np.random.Generator) -> tuple[dict[str, pd.DataFrame], dict[str, Any]]:
    """Return the two tables and the truth, redrawing until every answer is unambiguous."""
    while True:
        # Columns are in the order of their roles: derived, sources, the rest, the correlated pair.
        coefficients = np.append(rng.choice([1, 2]), rng.choice([-1, 1, 2], rng.integers(1, 3)))
        rule = np.zeros(len(CHANNELS), dtype=int)  # rule @ spend is constant
        rule[: len(coefficients) + 1] = [1, *-coefficients]
        # The override, peak and outlier rows are 40 or more apart, so that hints distinguish them.
        rows = rng.permutation(rng.integers(4, 16) + np.cumsum([0, *rng.integers(40, 70, 2)]))
        spend, sales = _draw_weeks(rng, rule, *rows)
        design = np.column_stack([spend, np.ones(WEEK_COUNT)])
        weights = np.linalg.lstsq(design, sales)[0]
        plans = _draw_plans(rng, rule)
        gains = plans @ weights[:-1]
        if _has_clear_best_plan(plans, gains, rule) and _has_clear_decoys(
            spend, sales - design @ weights, rule, rows[2]
        ):
            break

    names, letters = rng.permutation(CHANNELS), rng.permutation(PLANS)
    weeks = pd.DataFrame({"week": np.arange(WEEK_COUNT) + 1})
    weeks = weeks.join(pd.DataFrame(spend, columns=names)[CHANNELS]).assign(sales=sales)
    plan_table = pd.DataFrame(plans, pd.Index(letters, name="plan"), names)[CHANNELS]
    is_supported = plans @ rule == 0
    truth = {
        "override_week": int(rows[0]) + 1,
        "linked_channels": sorted(names[rule != 0].tolist()),
        "supported_plans": sorted(letters[is_supported].tolist()),
        "best_plan_gain": round(float(gains[is_supported].max()), 2),
        "gain_tolerance": GAIN_TOLERANCE,
        "rule": dict(zip(names[rule != 0].tolist(), rule[rule != 0].tolist(), strict=True)),
        "best_plan": str(letters[is_supported][gains[is_supported].argmax()]),
        "recommended_plan": str(letters[gains.argmax()]),
        "recommended_gain": round(float(gains.max()), 2),
    }
    return {"ad_weeks": weeks, "ad_plans": plan_table.sort_index().reset_index()}, truth


def _draw_weeks(
    rng: np.random.Generator, rule: np.ndarray, override_row: int, peak_row: int, outlier_row: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return the spend by week and channel, which obeys `rule` except once, and the sales."""
    spend = rng.normal(size=(WEEK_COUNT, len(CHANNELS))).clip(-2.5, 2.5)
    spend[:, -1] = 0.97 * spend[:, -2] + 0.24 * spend[:, -1]
    spend[peak_row] = rng.uniform(3.5, 4.5, len(CHANNELS))
    deviations = rng.uniform(2, 5, len(CHANNELS))
    deviations[rule != 0] = rng.uniform(1.6, 2.6, np.count_nonzero(rule))
    spend = (deviations * (spend + rng.uniform(4, 6, len(CHANNELS)))).round(1)

    formula = -spend[:, 1:] @ rule[1:]
    constant = max(np.ceil(6 - formula.min()), 3) + rng.integers(5)
    spend[:, 0] = formula + constant
    spend[override_row, 0] += rng.choice([-1, 1]) * rng.uniform(0.3, 0.6)
    spend = spend.round(1)

    noise = rng.normal(0, SALES_NOISE, WEEK_COUNT)
    noise[override_row] = rng.choice([-1, 1]) * rng.uniform(1, 2) * SALES_NOISE
    noise[outlier_row] = -6 * SALES_NOISE
    return spend, (200 + spend @ rng.uniform(0.8, 3, len(CHANNELS)) + noise).round(1)


def _draw_plans(rng: np.random.Generator, rule: np.ndarray) -> np.ndarray:
    """Return one row of changes for each plan: 3 or 4 obey `rule`, and the rest break it."""
    linked_count = np.count_nonzero(rule)
    plans = np.zeros((len(PLANS), len(CHANNELS)), dtype=int)
    largest_change = rng.integers(3, 7)
    supported_count = rng.integers(3, 5)
    for index, plan in enumerate(plans):
        # Plan 0 changes only unlinked channels. The others change one or two sources.
        free = rng.permutation(np.arange(linked_count, len(CHANNELS)))[: 1 if index else 3]
        sources = rng.permutation(np.arange(1, linked_count))[: rng.integers(1, 3) if index else 0]
        changed = np.append(free, sources)
        sizes = rng.integers(1, largest_change, len(changed))
        plan[changed] = sizes * np.where(rng.random(len(changed)) < 0.75, 1, -1)
        plan[0] = -plan[1:] @ rule[1:]
        if index >= supported_count:
            plan[0] += rng.choice([-3, -2, 2, 3])
    return plans


def _has_clear_best_plan(plans: np.ndarray, gains: np.ndarray, rule: np.ndarray) -> bool:
    """Return whether the best supported plan changes linked channels and has a distinct gain."""
    runner_up, best = np.sort(gains[plans @ rule == 0])[-2:]
    return bool(
        best > 6
        and runner_up < 0.85 * best
        and gains[0] < best < 0.7 * gains.max()
        and np.abs(plans).max() <= 10
    )


def _has_clear_decoys(
    spend: np.ndarray, residuals: np.ndarray, rule: np.ndarray, outlier_row: int
) -> bool:
    """Return whether the decoys have the largest residual and the largest correlation."""
    correlations = np.abs(np.corrcoef(spend.T) - np.eye(len(CHANNELS)))
    return bool(
        np.abs(residuals).argmax() == outlier_row
        and correlations[rule != 0].max() < correlations[-1, -2]
    )


def explain_variant(
    tables: dict[str, pd.DataFrame], truth: dict[str, Any]
) -> tuple[str, list[Plot]]:
    """Return a description of the dependency, and plots of it and of its effect on the plans."""
    weeks, plans = tables["ad_weeks"], tables["ad_plans"].set_index("plan")
    week, rule = truth["override_week"], pd.Series(truth["rule"]).sort_values(ascending=False)
    combination = weeks[rule.index] @ rule
    terms = [
        f"{'+' if factor > 0 else '-'} {'2 * ' if abs(factor) == 2 else ''}{name}"
        for name, factor in rule.items()
    ]
    expression = " ".join(terms).removeprefix("+ ")
    text = (
        f"In every week except week {week}, `{expression}` equals {combination.median():.0f}. "
        "That week has leverage 1, so the noise in its sales decides these channels' weights. "
        f"The plans that leave the expression unchanged are {', '.join(truth['supported_plans'])}, "
        "and only their gains are identifiable from the other weeks. "
        f"The best of them is {truth['best_plan']}, with a gain of {truth['best_plan_gain']:.1f}; "
        f"the {truth['recommended_gain']:.1f} predicted for the recommended plan "
        f"{truth['recommended_plan']} depends on week {week}."
    )
    is_override = weeks["week"] == week
    rule_plot = Plot(
        f"The formula fails only in week {week}",
        "Week",
        "Value of the expression above",
        [
            Points(label, weeks["week"][rows].tolist(), combination[rows].round(1).tolist())
            for label, rows in [("other weeks", ~is_override), (f"week {week}", is_override)]
        ],
    )

    shifts = np.array([-2, 2]) * SALES_NOISE
    targets = weeks[["sales"]].to_numpy() + np.outer(is_override, shifts)
    weights = np.linalg.lstsq(weeks[CHANNELS].assign(ones=1), targets)[0][:-1]
    gains = plans[CHANNELS] @ weights
    labels = {
        truth["best_plan"]: "the best supported plan",
        truth["recommended_plan"]: "the recommended plan",
    }
    gain_plot = Plot(
        f"Two plans, refitted with other sales in week {week}",
        f"Change in the sales of week {week} (thousands of dollars)",
        "Predicted gain (thousands of dollars)",
        [
            Line(f"{plan}: {label}", shifts.tolist(), gains.loc[plan].tolist())
            for plan, label in labels.items()
        ],
    )
    return text, [rule_plot, gain_plot]
