"""Generate each student's `parcels` table for the investigation of homework 2.

Each of the five categorical columns has a role, assigned at random:

- the confounder differs between the carriers and affects the delivery time;
- the predictor affects the time more strongly, but is balanced between the carriers;
- the correlate differs more between the carriers, but does not affect the time;
- the other two have small effects. One of them holds a slow category that occurs in one week only.
"""

from typing import Any

import numpy as np
import pandas as pd

from autograder import Choice, Line, Number, Plot, Points

TEXT_CATEGORIES = {
    "region": ["Coast", "East", "Highlands", "Lakes", "Midlands", "North", "South", "West"],
    "contents": ["Books", "Clothes", "Cosmetics", "Food", "Lamps", "Shoes", "Tools", "Toys"],
    "packaging": ["Bag", "Box", "Crate", "Envelope", "Sleeve", "Tin", "Tube", "Wrap"],
    "seller": ["Alder", "Birch", "Cedar", "Elm", "Hazel", "Maple", "Rowan", "Willow"],
}
COLUMNS = [*TEXT_CATEGORIES, "depot"]

ANSWERS = {
    "carrier_raw_gap": Number(),
    "carrier_confounder": Choice(*COLUMNS),
    "carrier_adjusted_gap": Number(),
    "unseen_parcel_category": Choice(*sorted(np.ravel(list(TEXT_CATEGORIES.values())).tolist())),
    "unseen_parcel_error": Number(),
}

WEEK_COUNT = 5
COMMON_COUNT = 4  # common categories in each column
# Kestrel's parcels in each of the confounder's categories, out of GROUP_SIZE. Multiples of
# COMMON_COUNT, so that the predictor can be exactly balanced.
KESTREL_COUNTS = (12, 24, 48, 60)
GROUP_SIZE = 72
ROW_COUNT = COMMON_COUNT * GROUP_SIZE
ROWS = np.arange(ROW_COUNT)
GROUP = ROWS // GROUP_SIZE
IS_KESTREL = np.take(KESTREL_COUNTS, GROUP) > ROWS % GROUP_SIZE

# In hours. The statements in lesson.md give the same values.
TOLERANCES = {"carrier_raw_gap": 0.1, "carrier_adjusted_gap": 0.75, "unseen_parcel_error": 1.5}

Columns = dict[str, np.ndarray]


def generate_variant(rng: np.random.Generator) -> tuple[dict[str, pd.DataFrame], dict[str, Any]]:
    """Return the `parcels` table and the truth, redrawing until every answer is unambiguous."""
    while True:
        columns, roles = _draw_parcels(rng)
        truth = _compute_truth(columns, roles)
        if truth is not None:
            break
    order = np.lexsort((rng.random(ROW_COUNT), columns["week"]))
    names = ["week", "carrier", *COLUMNS, "delivery_hours"]
    parcels = pd.DataFrame({name: columns[name][order] for name in names})
    parcels.insert(0, "parcel_id", ROWS + 1001)
    return {"parcels": parcels}, truth


def _draw_parcels(rng: np.random.Generator) -> tuple[Columns, dict[str, Any]]:
    """Return the table's columns, and the columns, category and week that have a role."""
    rare_column = str(rng.choice(list(TEXT_CATEGORIES)))
    others = rng.permutation([name for name in COLUMNS if name != rare_column]).tolist()
    confounder, predictor, correlate, minor = others
    labels = {name: rng.permutation(options) for name, options in TEXT_CATEGORIES.items()}
    # Code 0 of `rare_column` is the alphabetically first category, so that the baseline is common.
    labels[rare_column] = np.roll(labels[rare_column], -np.argmin(labels[rare_column]))
    labels["depot"] = rng.permutation(COMMON_COUNT) + 1

    sign = rng.choice([-1, 1])
    adjusted_gap, raw_gap = sign * rng.uniform(3, 10), -sign * rng.uniform(2, 7)
    levels = np.array([0, rng.uniform(0.2, 0.4), rng.uniform(0.6, 0.8), 1])
    imbalance = levels[GROUP[IS_KESTREL]].mean() - levels[GROUP[~IS_KESTREL]].mean()
    confounder_effects = levels * (raw_gap - adjusted_gap) / imbalance
    correlate_half = IS_KESTREL ^ (rng.random(ROW_COUNT) < 0.14)
    codes = {
        confounder: GROUP.copy(),
        predictor: ROWS % COMMON_COUNT,
        correlate: 2 * correlate_half + rng.integers(2, size=ROW_COUNT),
        minor: rng.integers(COMMON_COUNT, size=ROW_COUNT),
        rare_column: rng.integers(COMMON_COUNT, size=ROW_COUNT),
    }
    week = rng.permutation(ROWS % WEEK_COUNT) + 1
    rare_week = int(rng.integers(WEEK_COUNT)) + 1

    # Three rare categories share a column: one confined to `rare_week`, a slower one and a
    # rarer one. Only the first is absent from a training fold, so neither counts nor means
    # identify it. Each is split evenly between the carriers.
    unseen_code, slower_code, rarer_code = COMMON_COUNT + np.arange(3)
    other_weeks = rng.permutation(np.setdiff1d(week, rare_week)).tolist()
    for code, weeks in [
        (unseen_code, [rare_week] * 6),
        (slower_code, other_weeks),
        (rarer_code, other_weeks[:2]),
    ]:
        for position, row_week in enumerate(weeks):
            candidates = (week == row_week) & (position % 2 == IS_KESTREL)
            candidates &= codes[rare_column] < COMMON_COUNT
            codes[rare_column][rng.choice(ROWS[candidates])] = code
    delay = rng.uniform(12, 40)
    # The baseline is faster than the other categories, so that dropping its indicator changes
    # the prediction for an unseen category.
    rare_effects = np.array([0, *rng.uniform(6, 8, COMMON_COUNT - 1), delay, delay + 15, 7])

    hours = (
        rng.uniform(22, 30)
        + adjusted_gap * IS_KESTREL
        + (confounder_effects - confounder_effects.min())[codes[confounder]]
        + (1.15 * np.ptp(confounder_effects) * levels)[codes[predictor]]
        + rng.uniform(0, 2, COMMON_COUNT)[codes[minor]]
        + rare_effects[codes[rare_column]]
        + rng.normal(0, 2, ROW_COUNT)
    )
    columns = {name: labels[name][codes[name]] for name in COLUMNS}
    columns["week"], columns["delivery_hours"] = week, hours.round(1)
    columns["carrier"] = np.where(IS_KESTREL, "Kestrel", "Heron")
    roles = {
        "carrier_confounder": confounder,
        "predictor": predictor,
        "correlate": correlate,
        "rare_column": rare_column,
        "rare_week": rare_week,
        "unseen_parcel_category": str(labels[rare_column][unseen_code]),
        "baseline": str(labels[rare_column][0]),
        "slowest_category": str(labels[rare_column][slower_code]),
    }
    return columns, roles


def _encode_column(values: np.ndarray) -> np.ndarray:
    """Return the indicators of the sorted categories of `values`, without the first."""
    return values[:, None] == np.unique(values)[1:]


def _fit_gap(hours: np.ndarray, *features: np.ndarray) -> float:
    """Return the least-squares weight of Kestrel's indicator, with `features` held fixed."""
    design = np.column_stack([IS_KESTREL, np.ones(ROW_COUNT), *features])
    return float(np.linalg.lstsq(design, hours)[0][0])


def _predict_held_out_week(columns: Columns, week: int) -> np.ndarray:
    """Return predictions for all rows from a least-squares fit to the rows outside `week`."""
    blocks = [_encode_column(columns[name]) for name in ["carrier", *COLUMNS]]
    design = np.column_stack([np.ones(ROW_COUNT), *blocks])
    is_training = columns["week"] != week
    # The unseen category's training column is zero, and lstsq gives such a column weight 0.
    return design @ np.linalg.lstsq(design[is_training], columns["delivery_hours"][is_training])[0]


def _compute_truth(columns: Columns, roles: dict[str, Any]) -> dict[str, Any] | None:
    """Return the truth, or None if sound methods disagree or a typical mistake is too close."""
    hours, confounder = columns["delivery_hours"], roles["carrier_confounder"]
    rare_values = columns[roles["rare_column"]]
    raw_gap = _fit_gap(hours)
    median_gap = np.median(hours[IS_KESTREL]) - np.median(hours[~IS_KESTREL])
    if abs(raw_gap) < 2 or not _are_distinct(raw_gap, [-raw_gap, median_gap], margin=0.3):
        return None

    blocks = {name: _encode_column(columns[name]) for name in COLUMNS}
    gaps = {name: _fit_gap(hours, block) for name, block in blocks.items()}
    adjusted_gap = gaps.pop(confounder)
    if min(np.sign(raw_gap) * gap for gap in gaps.values()) < 1 or abs(adjusted_gap) < 2.5:
        return None
    group_gaps = np.array(
        [
            hours[IS_KESTREL & (group == GROUP)].mean()
            - hours[~IS_KESTREL & (group == GROUP)].mean()
            for group in range(COMMON_COUNT)
        ]
    )
    fully_adjusted_gap = _fit_gap(hours, *blocks.values())
    sound_gaps = np.array([group_gaps.mean(), fully_adjusted_gap])
    if (group_gaps * raw_gap >= 0).any() or np.abs(sound_gaps - adjusted_gap).max() > 0.5:
        return None
    ordinal_gap = _fit_gap(hours, np.unique(columns[confounder], return_inverse=True)[1])
    for reversed_gap in (-adjusted_gap, -fully_adjusted_gap):
        if not _are_distinct(adjusted_gap, [reversed_gap, adjusted_gap / 2, ordinal_gap], margin=1):
            return None

    errors = hours - _predict_held_out_week(columns, roles["rare_week"])
    unseen_error = errors[rare_values == roles["unseen_parcel_category"]].mean()
    means = {name: hours[rare_values == name].mean() for name in np.unique(rare_values)}
    if max(means, key=means.__getitem__) != roles["slowest_category"]:
        return None
    return {
        "carrier_raw_gap": round(raw_gap, 2),
        "carrier_adjusted_gap": round(adjusted_gap, 2),
        "unseen_parcel_error": round(float(unseen_error), 2),
        "tolerances": TOLERANCES,
        **roles,
    }


def _are_distinct(expected: float, mistakes: list[float], margin: float) -> bool:
    """Return whether `mistakes` are over `margin` from `expected`, and 10% from one another."""
    values = np.sort(mistakes)
    sizes = np.maximum(np.abs(values[1:]), np.abs(values[:-1]))
    return bool(np.abs(values - expected).min() > margin and (np.diff(values) > 0.1 * sizes).all())


def explain_variant(
    tables: dict[str, pd.DataFrame], truth: dict[str, Any]
) -> tuple[str, list[Plot]]:
    """Return a description of the confounder and the unseen category, and a plot of each."""
    parcels, confounder = tables["parcels"], truth["carrier_confounder"]
    category, week = truth["unseen_parcel_category"], truth["rare_week"]
    faster = "Kestrel" if truth["carrier_adjusted_gap"] < 0 else "Heron"
    text = (
        f"{faster} is {abs(truth['carrier_raw_gap']):.1f} hours slower overall, but "
        f"{abs(truth['carrier_adjusted_gap']):.1f} hours faster with `{confounder}` held fixed, "
        "because it carries most of the parcels in that column's slow categories. "
        f"`{truth['predictor']}` affects the time but is balanced between the carriers, and "
        f"`{truth['correlate']}` differs between them but has no effect, so neither confounds. "
        f"The category `{category}` of `{truth['rare_column']}` occurs only in week {week}. "
        f"With that week held out, it is encoded as the baseline `{truth['baseline']}`, and its "
        f"parcels arrive {truth['unseen_parcel_error']:.1f} hours later than predicted."
    )

    shares = (parcels["carrier"] == faster).groupby(parcels[confounder]).mean().sort_values() * 100
    means = parcels.groupby(["carrier", confounder])["delivery_hours"].mean()
    gap_plot = Plot(
        f"{faster} is faster in each category of {confounder}",
        f"{faster}'s share of the category's parcels (%)",
        "Mean delivery time (hours)",
        [
            Points(name, shares.tolist(), means[name][shares.index].tolist())
            for name in means.index.levels[0]
        ],
    )

    hours = parcels["delivery_hours"].to_numpy()
    predicted = _predict_held_out_week({name: parcels[name].to_numpy() for name in parcels}, week)
    is_unseen = (parcels[truth["rare_column"]] == category).to_numpy()
    is_other = (parcels["week"] == week).to_numpy() & ~is_unseen
    limits = [
        float(predicted[is_other | is_unseen].min()),
        float(predicted[is_other | is_unseen].max()),
    ]
    error_plot = Plot(
        f"Week {week}, predicted from the other weeks",
        "Predicted time (hours)",
        "Actual time (hours)",
        [
            Points("other parcels", predicted[is_other].tolist(), hours[is_other].tolist()),
            Points(category, predicted[is_unseen].tolist(), hours[is_unseen].tolist()),
            Line("no error", limits, limits),
        ],
    )
    return text, [gap_plot, error_plot]
