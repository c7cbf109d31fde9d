"""Sound analyses and typical mistakes for the investigation of homework 3."""

from typing import Any

import numpy as np
import pandas as pd

from autograder import method, mistake

ZERO_TOLERANCE = 1e-6
MISSING_CHANNELS_HINT = (
    "Your channels take part, but one or more are missing. The calculated channel counts too, as "
    "does every entry of the null vector that is not zero, of either sign."
)

Tables = dict[str, pd.DataFrame]


def get_spend(tables: Tables) -> pd.DataFrame:
    """Return the spend in each channel, indexed by week."""
    return tables["ad_weeks"].set_index("week").drop(columns="sales")


def get_plans(tables: Tables) -> pd.DataFrame:
    """Return the change in each channel, indexed by plan."""
    return tables["ad_plans"].set_index("plan")


def build_design(tables: Tables) -> np.ndarray:
    """Return the ten spend columns, followed by a column of ones."""
    spend = get_spend(tables)
    return np.column_stack([spend, np.ones(len(spend))])


def predict_gains(tables: Tables, sales: pd.Series) -> pd.Series:
    """Return each plan's gain according to a least-squares fit of `sales`."""
    return get_plans(tables) @ np.linalg.lstsq(build_design(tables), sales)[0][:-1]


def find_highest_leverage_row(tables: Tables) -> int:
    """Return the position of the largest diagonal entry of the hat matrix."""
    return int((np.linalg.qr(build_design(tables)).Q ** 2).sum(axis=1).argmax())


def find_null_vector(tables: Tables) -> pd.Series:
    """Return the channels' entries in the null vector of the design without that row."""
    design = np.delete(build_design(tables), find_highest_leverage_row(tables), axis=0)
    direction = np.linalg.svd(design, full_matrices=False).Vh[-1, :-1]
    return pd.Series(direction / direction[np.abs(direction).argmax()], get_spend(tables).columns)


def find_plans_without_linked_channels(tables: Tables) -> list[str]:
    """Return the plans that change none of the channels in the dependency."""
    changes = get_plans(tables).loc[:, find_null_vector(tables).abs() > ZERO_TOLERANCE]
    return list(changes.index[~changes.any(axis=1)])


@method
def analyse_by_null_vector(tables: Tables) -> dict[str, Any]:
    """Remove the row with leverage 1, and test each plan against the null vector."""
    null_vector = find_null_vector(tables)
    is_supported = (get_plans(tables) @ null_vector).abs() < ZERO_TOLERANCE
    return {
        "override_week": int(get_spend(tables).index[find_highest_leverage_row(tables)]),
        "linked_channels": list(null_vector.index[null_vector.abs() > ZERO_TOLERANCE]),
        "supported_plans": list(is_supported.index[is_supported]),
        "best_plan_gain": predict_gains(tables, tables["ad_weeks"]["sales"])[is_supported].max(),
    }


@method
def analyse_by_regression(tables: Tables) -> dict[str, Any]:
    """Regress each channel on the others, then refit the sales with the odd week's changed."""
    spend, design, weeks = get_spend(tables), build_design(tables), tables["ad_weeks"]
    residuals = pd.DataFrame(index=spend.index)
    for position, name in enumerate(spend):
        others = np.delete(design, position, axis=1)
        residuals[name] = spend[name] - others @ np.linalg.lstsq(others, spend[name])[0]
    unexplained = residuals.var() / spend.var()
    week = int(residuals[unexplained.idxmin()].abs().idxmax())
    gains = predict_gains(tables, weeks["sales"])
    other_gains = predict_gains(tables, weeks["sales"] + 10 * (weeks["week"] == week))
    is_supported = (gains - other_gains).abs() < 0.01
    return {
        "override_week": week,
        "linked_channels": list(unexplained.index[unexplained < 0.01]),
        "supported_plans": list(gains.index[is_supported]),
        "best_plan_gain": round(other_gains[is_supported].max(), 1),
    }


@mistake(
    "override_week", "Is your number a row's position, counted from 0, or its value of `week`?"
)
def reports_row_position(tables: Tables) -> int:
    return find_highest_leverage_row(tables)


@mistake(
    "override_week",
    "Did you take the largest residual in `sales`? What is the residual of a row that alone "
    "breaks a dependency?",
)
def picks_largest_residual(tables: Tables) -> int:
    design, weeks = build_design(tables), tables["ad_weeks"].set_index("week")
    residuals = weeks["sales"] - design @ np.linalg.lstsq(design, weeks["sales"])[0]
    return int(residuals.abs().idxmax())


@mistake(
    "override_week",
    "Did you take the week with the highest spend? An unusual week can still obey the formula. "
    "Does the rank fall without it?",
)
def picks_highest_spend(tables: Tables) -> int:
    return int(get_spend(tables).sum(axis=1).idxmax())


@mistake(
    "linked_channels",
    "Those two are highly correlated, but is either an exact function of the other? A dependency "
    "among three or more columns need not show in any pair.",
)
def picks_most_correlated_pair(tables: Tables) -> list[str]:
    spend = get_spend(tables)
    return list((spend.corr().abs() - np.eye(spend.shape[1])).stack().idxmax())


@mistake("linked_channels", MISSING_CHANNELS_HINT)
def omits_calculated_channel(tables: Tables) -> list[str]:
    linked = get_spend(tables).loc[:, find_null_vector(tables).abs() > ZERO_TOLERANCE]
    return list(linked.columns.drop(linked.var().idxmax()))


@mistake("linked_channels", MISSING_CHANNELS_HINT)
def keeps_entries_of_one_sign(tables: Tables) -> list[str]:
    null_vector = find_null_vector(tables)
    return list(null_vector.index[null_vector > ZERO_TOLERANCE])


@mistake(
    "supported_plans",
    "No single weight of a linked channel can be interpreted, but some combinations can. How "
    "does a null vector tell you which are identifiable?",
)
def rejects_every_linked_change(tables: Tables) -> list[str]:
    return find_plans_without_linked_channels(tables)


@mistake(
    "supported_plans",
    "The design has full rank, so every gain is unique. Which gains stay the same if the sales of "
    "the override week change?",
)
def accepts_every_plan(tables: Tables) -> list[str]:
    return list(get_plans(tables).index)


@mistake(
    "best_plan_gain",
    "This matches the largest gain of all eight plans. Does that gain depend on the override week?",
)
def takes_largest_gain(tables: Tables) -> float:
    return float(predict_gains(tables, tables["ad_weeks"]["sales"]).max())


@mistake(
    "best_plan_gain",
    "This matches a plan that changes no linked channel. Can a plan change them and still be "
    "supported?",
)
def takes_gain_without_linked_channels(tables: Tables) -> float:
    gains = predict_gains(tables, tables["ad_weeks"]["sales"])
    return float(gains[find_plans_without_linked_channels(tables)].max())
