"""Sound analyses and typical mistakes for the investigation of homework 2."""

from typing import Any

import numpy as np
import pandas as pd

from autograder import method, mistake

COLUMNS = ["region", "contents", "packaging", "seller", "depot"]
TARGET = "delivery_hours"
ADJUSTED_SIGN_HINT = "Check the sign. Which carrier is your model's baseline?"

Tables = dict[str, pd.DataFrame]


def encode_features(parcels: pd.DataFrame, columns: list[str], drop_first: bool) -> np.ndarray:
    """Return a column of ones, then a sorted block of indicators for each of `columns`."""
    values = [parcels[name].to_numpy() for name in columns]
    blocks = [column[:, None] == sorted(set(column))[int(drop_first) :] for column in values]
    return np.column_stack([np.ones(len(parcels)), *blocks])


def fit_gap(parcels: pd.DataFrame, fixed_columns: list[str]) -> float:
    """Return the weight of Kestrel against the baseline Heron, with `fixed_columns` held fixed."""
    design = encode_features(parcels, ["carrier", *fixed_columns], drop_first=True)
    return float(np.linalg.lstsq(design, parcels[TARGET])[0][1])


def find_confounder(parcels: pd.DataFrame) -> str:
    """Return the column that moves the gap furthest towards the opposite sign."""
    raw_gap = fit_gap(parcels, [])
    return min(COLUMNS, key=lambda name: raw_gap * fit_gap(parcels, [name]))


def find_single_week_category(parcels: pd.DataFrame) -> tuple[str, str]:
    """Return the column and the category whose parcels all fall in one week."""
    week_counts = {name: parcels.groupby(name)["week"].nunique() for name in COLUMNS}
    column = min(COLUMNS, key=lambda name: week_counts[name].min())
    return column, str(week_counts[column].idxmin())


def compute_held_out_errors(parcels: pd.DataFrame, weeks: list[int], drop_first: bool) -> pd.Series:
    """Return actual minus predicted hours in `weeks`, each predicted from all the other weeks."""
    design = encode_features(parcels, ["carrier", *COLUMNS], drop_first)[:, 1:]
    hours, errors = parcels[TARGET].to_numpy(), np.full(len(parcels), np.nan)
    for week in weeks:
        is_training = parcels["week"].to_numpy() != week
        # Centred as in LinearRegression, which decides the weights when the design is redundant.
        centred, mean_hours = design - design[is_training].mean(axis=0), hours[is_training].mean()
        weights = np.linalg.lstsq(centred[is_training], hours[is_training] - mean_hours)[0]
        errors[~is_training] = (hours - mean_hours - centred @ weights)[~is_training]
    return pd.Series(errors, index=parcels.index)


def compute_unseen_error(parcels: pd.DataFrame, drop_first: bool) -> float:
    """Return the mean held-out error of the category that occurs in one week only."""
    column, category = find_single_week_category(parcels)
    is_unseen = parcels[column] == category
    weeks = parcels["week"][is_unseen].unique().tolist()
    return float(compute_held_out_errors(parcels, weeks, drop_first)[is_unseen].mean())


def compute_explained_variance(values: pd.Series, groups: pd.Series) -> float:
    """Return the variance of the means of `values` within `groups`, weighted by group size."""
    return float(values.groupby(groups).transform("mean").var())


@method
def analyse_by_regression(tables: Tables) -> dict[str, Any]:
    """Fit the gap with each column in turn, and inspect the largest held-out errors."""
    parcels = tables["parcels"]
    errors = compute_held_out_errors(parcels, parcels["week"].unique().tolist(), drop_first=True)
    mean_errors = pd.concat([errors.groupby(parcels[name]).mean() for name in COLUMNS])
    return {
        "carrier_raw_gap": fit_gap(parcels, []),
        "carrier_confounder": find_confounder(parcels),
        "carrier_adjusted_gap": fit_gap(parcels, COLUMNS),
        "unseen_parcel_category": mean_errors.idxmax(),
        "unseen_parcel_error": mean_errors.max(),
    }


@method
def analyse_by_group_means(tables: Tables) -> dict[str, Any]:
    """Compare the carriers within each category, and count each category's weeks."""
    parcels = tables["parcels"]
    kestrel, heron = (parcels[parcels["carrier"] == name] for name in ("Kestrel", "Heron"))
    raw_gap = kestrel[TARGET].mean() - heron[TARGET].mean()
    gaps = {
        name: kestrel.groupby(name)[TARGET].mean() - heron.groupby(name)[TARGET].mean()
        for name in COLUMNS
    }
    confounder = min(COLUMNS, key=lambda name: (raw_gap * gaps[name]).max())
    return {
        "carrier_raw_gap": round(raw_gap, 1),
        "carrier_confounder": confounder,
        "carrier_adjusted_gap": round(gaps[confounder].mean(), 1),
        "unseen_parcel_category": find_single_week_category(parcels)[1],
        "unseen_parcel_error": round(compute_unseen_error(parcels, drop_first=True)),
    }


@mistake("carrier_raw_gap", "Check the sign. Which carrier's mean is subtracted from which?")
def reverses_raw_gap(tables: Tables) -> float:
    return -fit_gap(tables["parcels"], [])


@mistake("carrier_raw_gap", "This matches the gap between the medians. Which average is asked for?")
def compares_medians(tables: Tables) -> float:
    medians = tables["parcels"].groupby("carrier")[TARGET].median()
    return float(medians["Kestrel"] - medians["Heron"])


@mistake(
    "carrier_confounder",
    "That column predicts the delivery time well. Do the two carriers get different mixes of it?",
)
def picks_strongest_predictor(tables: Tables) -> str:
    parcels = tables["parcels"]
    return max(COLUMNS, key=lambda name: compute_explained_variance(parcels[TARGET], parcels[name]))


@mistake(
    "carrier_confounder",
    "The carriers get very different mixes of that column. For one carrier, does it change the "
    "delivery time?",
)
def picks_most_unbalanced_column(tables: Tables) -> str:
    parcels = tables["parcels"]
    is_kestrel = (parcels["carrier"] == "Kestrel").astype(float)
    return max(COLUMNS, key=lambda name: compute_explained_variance(is_kestrel, parcels[name]))


@mistake("carrier_adjusted_gap", ADJUSTED_SIGN_HINT)
def reverses_adjusted_gap(tables: Tables) -> float:
    return -fit_gap(tables["parcels"], [find_confounder(tables["parcels"])])


@mistake("carrier_adjusted_gap", ADJUSTED_SIGN_HINT)
def reverses_fully_adjusted_gap(tables: Tables) -> float:
    return -fit_gap(tables["parcels"], COLUMNS)


@mistake(
    "carrier_adjusted_gap",
    "If both carriers have an indicator, is one coefficient the gap between them?",
)
def reads_one_of_two_weights(tables: Tables) -> float:
    parcels = tables["parcels"]
    design = encode_features(parcels, ["carrier", find_confounder(parcels)], drop_first=False)
    weights = np.linalg.lstsq(design - design.mean(axis=0), parcels[TARGET])[0]
    return float(weights[2])


@mistake(
    "carrier_adjusted_gap",
    "This matches a fit with the confounder as one column of codes. Do its categories' means lie "
    "on a line in that order?",
)
def uses_ordinal_codes(tables: Tables) -> float:
    parcels = tables["parcels"]
    codes = pd.factorize(parcels[find_confounder(parcels)], sort=True)[0]
    design = np.column_stack([encode_features(parcels, ["carrier"], drop_first=True), codes])
    return float(np.linalg.lstsq(design, parcels[TARGET])[0][1])


@mistake(
    "unseen_parcel_category",
    "That is the rarest category. Is there a week without which the model has no example of it?",
)
def picks_rarest_category(tables: Tables) -> str:
    return str(pd.concat([tables["parcels"][name].value_counts() for name in COLUMNS]).idxmin())


@mistake(
    "unseen_parcel_category",
    "Those parcels are slow, but can the model learn that from the other weeks? Look at held-out "
    "errors, not at delivery times.",
)
def picks_slowest_category(tables: Tables) -> str:
    parcels = tables["parcels"]
    return str(parcels.groupby(find_single_week_category(parcels)[0])[TARGET].mean().idxmax())


@mistake(
    "unseen_parcel_error",
    "Check the sign. Do these parcels arrive earlier or later than predicted?",
)
def reverses_error(tables: Tables) -> float:
    return -compute_unseen_error(tables["parcels"], drop_first=True)


@mistake(
    "unseen_parcel_error",
    "This matches a model that keeps every indicator. What does a row of zeros mean once the first "
    "category is dropped?",
)
def keeps_every_indicator(tables: Tables) -> float:
    return compute_unseen_error(tables["parcels"], drop_first=False)
