"""The numbers and claims in the prose of homework 3 hold on the data that it ships with."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression, Ridge

from solutions.hw3_rank import reference, variants

DATA = Path(__file__).parents[3] / "data"
TRIPS = pd.read_csv(DATA / "trips.csv")
WAGES = pd.read_csv(DATA / "wages.csv")

DAYS = pd.get_dummies(TRIPS["day"], dtype=float)[["Mon", "Tue", "Wed", "Thu", "Fri"]]
HOUR, MINUTES = TRIPS["departure_hour"], TRIPS["minutes"]
DESIGN = np.column_stack([np.ones(len(TRIPS)), HOUR, TRIPS["flights"], DAYS])
BLOCK = [3, 4, 5, 6, 7]
MONDAY, THURSDAY, FRIDAY = 3, 6, 7
YEARS = ["education", "experience", "age"]


def fit_least_squares(design):
    return np.linalg.lstsq(design, MINUTES)[0]


def compute_training_mse(design, weights):
    return np.mean((MINUTES - design @ weights) ** 2)


def approx_to_decimals(value, decimals=2):
    return pytest.approx(value, abs=0.5 * 10**-decimals)


def test_the_ranks_by_reasoning_are_the_measured_ones():
    blocks = pd.get_dummies(WAGES[["occupation", "sector", "sex"]], dtype=float)
    designs = {
        "a": DESIGN,
        "b": np.column_stack([HOUR, DAYS]),
        "c": np.column_stack([np.ones(len(HOUR)), HOUR, 60 * HOUR, HOUR - 12, HOUR**2]),
        "d": blocks.assign(ones=1.0),
        "e": DESIGN[TRIPS.drop_duplicates("day").index],
    }
    assert [design.shape[1] for design in designs.values()] == [8, 6, 5, 12, 8]
    assert {key: np.linalg.matrix_rank(X) for key, X in designs.items()} == reference.ranks


@pytest.mark.parametrize(
    ("intercept", "drop_first", "columns", "rank"),
    [(True, False, 9, 6), (True, True, 6, 6), (False, False, 8, 6), (False, True, 5, 5)],
)
def test_the_counting_rule_holds_on_the_workers(intercept, drop_first, columns, rank):
    traits = WAGES[["education", "race", "union", "marital"]]
    design = pd.get_dummies(traits, drop_first=drop_first, dtype=float)
    if intercept:
        design["ones"] = 1.0
    assert (design.shape[1], np.linalg.matrix_rank(design)) == (columns, rank)
    assert reference.design_rank([3, 2, 2], 1, intercept, drop_first) == rank


def test_two_libraries_differ_in_weights_but_not_in_predictions():
    model = LinearRegression().fit(DESIGN[:, 1:], MINUTES)
    weights = fit_least_squares(DESIGN)
    assert (weights[FRIDAY], model.coef_[-1]) == approx_to_decimals((8.83, -0.07))
    assert model.predict(DESIGN[:, 1:]) == pytest.approx(DESIGN @ weights)


def test_a_determinant_ranks_a_redundant_design_above_an_independent_one():
    # Rounding makes any one of these exactly 0 on some processors, so the lesson shows three.
    multiples = [factor * DESIGN for factor in (1, 2.2, 10)]
    assert [np.linalg.matrix_rank(X) for X in multiples] == [7, 7, 7]
    assert max(abs(np.linalg.det(X.T @ X)) for X in multiples) > 1
    small = 0.01 * np.eye(5)
    assert np.linalg.det(small.T @ small) == pytest.approx(1e-20, abs=1e-26)


def test_the_one_dependency_is_the_weekdays_against_the_ones():
    spectrum = np.linalg.svd(DESIGN, compute_uv=False)
    assert spectrum[-1] < 1e-10 * spectrum[-2]
    v = reference.null_vector(DESIGN)
    assert v / v[0] == pytest.approx([1, 0, 0, -1, -1, -1, -1, -1], abs=1e-9)


@pytest.mark.parametrize("shift", [-10, 0, 10])
def test_a_shift_keeps_the_error(shift):
    shifted = reference.shift_weights(fit_least_squares(DESIGN), BLOCK, shift)
    assert compute_training_mse(DESIGN, shifted) == approx_to_decimals(21.07)


@pytest.mark.parametrize("model", [LinearRegression(), Ridge(alpha=1.0)], ids=["plain", "ridge"])
def test_scikit_learn_picks_weekday_weights_that_add_up_to_zero(model):
    assert model.fit(DESIGN[:, 1:], MINUTES).coef_[2:].sum() == pytest.approx(0, abs=1e-8)


def test_gaps_from_each_baseline():
    from_monday = reference.drop_baseline(fit_least_squares(DESIGN), BLOCK, MONDAY)
    from_thursday = reference.drop_baseline(fit_least_squares(DESIGN), BLOCK, THURSDAY)
    assert from_monday == pytest.approx(fit_least_squares(np.delete(DESIGN, MONDAY, axis=1)))
    assert from_monday[-2:] == approx_to_decimals([3.67, 1.51])
    assert from_thursday[-1] == approx_to_decimals(-2.16)


@pytest.mark.parametrize(("step", "keeps_ones"), [(1, True), (-1, False)])
def test_both_scans_reach_the_same_error(step, keeps_ones):
    careless = np.column_stack([DESIGN, 60 * HOUR, DAYS[["Tue", "Wed", "Thu"]].sum(axis=1)])
    order = np.arange(careless.shape[1])[::step]
    kept = order[reference.independent_columns(careless[:, order])]
    assert (len(kept), 0 in kept, 2 in kept) == (7, keeps_ones, True)
    assert compute_training_mse(
        careless[:, kept], fit_least_squares(careless[:, kept])
    ) == approx_to_decimals(21.07)


def test_the_lowest_and_highest_planes():
    levels = reference.group_intercepts(TRIPS, ["departure_hour", "flights"], "day", "minutes")
    assert (levels.idxmin(), levels.idxmax()) == ("Mon", "Thu")
    assert (levels.min(), levels.max()) == approx_to_decimals((51.86, 55.53))


def test_one_worker_has_leverage_one():
    exceptions = WAGES[WAGES["age"] - WAGES["education"] - WAGES["experience"] != 6]
    assert len(WAGES) == 534
    assert exceptions[[*YEARS, "wage", "sex"]].to_numpy().tolist() == [[16, 0, 18, 10, "female"]]
    design = WAGES[YEARS].assign(ones=1).to_numpy()
    assert reference.rows_holding_rank(design) == list(exceptions.index)
    leverage = np.diag(design @ np.linalg.pinv(design))
    assert np.flatnonzero(leverage > 0.9999).tolist() == list(exceptions.index)


@pytest.mark.parametrize("wage", [8, 10, 11])
def test_her_wage_determines_three_weights(wage):
    features = pd.get_dummies(WAGES.drop(columns="wage"), drop_first=True, dtype=float)
    target = WAGES["wage"].where(WAGES["age"] - WAGES["education"] - WAGES["experience"] == 6, wage)
    weights = pd.Series(LinearRegression().fit(features, target).coef_, features.columns)
    expected = np.array([0.813, 0.245, -0.158]) + (wage - 10) * np.array([0.25, 0.25, -0.25])
    assert weights[YEARS].to_numpy() == approx_to_decimals(expected, decimals=3)
    assert weights["education"] + weights["age"] == approx_to_decimals(0.655, decimals=3)


@pytest.mark.parametrize("seed", range(5))
def test_the_lessons_functions_find_the_overridden_week_and_its_formula(seed):
    tables, truth = variants.generate_variant(np.random.default_rng(seed))
    design = tables["ad_weeks"].set_index("week").drop(columns="sales").assign(ones=1.0)
    assert reference.null_vector(design.to_numpy()) is None
    rows = reference.rows_holding_rank(design.to_numpy())
    assert list(design.index[rows]) == [truth["override_week"]]
    v = reference.null_vector(design.drop(index=truth["override_week"]).to_numpy())
    assert set(design.columns[np.abs(v) > 1e-8]) == {*truth["linked_channels"], "ones"}


def test_the_lesson_states_the_investigations_tolerance():
    lesson = (DATA.parent / "assignments/hw3_rank/lesson.md").read_text(encoding="utf-8")
    assert f"to within {variants.GAIN_TOLERANCE:.0%}" in lesson
