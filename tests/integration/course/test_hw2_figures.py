"""The published wage coefficients, and the numbers and claims in the prose of homework 2."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict, train_test_split

from solutions.hw2_one_hot import reference, variants

DATA = Path(__file__).parents[3] / "data"
CATEGORICAL = ["south", "sex", "union", "race", "occupation", "sector", "marital"]

# Published to three decimals, for all predictors with the first categories dropped.
PUBLISHED = {
    "south_yes": -0.563,
    "sex_male": 1.943,
    "union_not_member": -1.602,
    "race_Other": -0.231,
    "race_White": 0.607,
    "occupation_Management": 3.268,
    "occupation_Other": -0.022,
    "occupation_Professional": 1.935,
    "occupation_Sales": -0.796,
    "occupation_Service": -0.707,
    "sector_Manufacturing": 0.563,
    "sector_Other": -0.477,
    "marital_Unmarried": -0.301,
    "education": 0.813,
    "experience": 0.245,
    "age": -0.158,
}


@pytest.fixture(scope="module")
def wages():
    return pd.read_csv(DATA / "wages.csv")


@pytest.fixture(scope="module")
def hourly():
    trips = pd.read_csv(DATA / "trips.csv")
    return trips.assign(hour=trips["departure_hour"].astype(int))


def test_published_wage_coefficients(wages):
    pipeline = reference.linear_pipeline(CATEGORICAL).fit(wages.drop(columns="wage"), wages["wage"])
    assert reference.named_coefficients(pipeline).to_dict() == approx(PUBLISHED, abs=5e-4)


def test_raw_means_and_group_sizes(wages):
    by_job = wages.groupby("occupation")["wage"]
    means = by_job.mean()
    assert means[["Service", "Management"]].tolist() == approx([6.54, 12.70], abs=5e-3)
    assert means["Management"] - means["Clerical"] == approx(5.28, abs=5e-3)
    assert by_job.size()[["Management", "Professional"]].tolist() == [55, 105]
    assert wages.groupby("sex")["wage"].mean().diff()["male"] == approx(2.12, abs=5e-3)
    assert wages["wage"].mean() == approx(9.02, abs=5e-3)
    assert (len(wages), (wages["race"] == "Hispanic").sum()) == (534, 27)


def test_dropping_baselines_keeps_the_fit(wages):
    full, dropped = (
        reference.encode_columns(wages.drop(columns="wage"), CATEGORICAL, drop_first)
        for drop_first in (False, True)
    )
    assert (full.shape[1], dropped.shape[1]) == (23, 16)
    first, second = (LinearRegression().fit(X, wages["wage"]).predict(X) for X in (full, dropped))
    assert first == approx(second)


def test_bootstrap_standard_errors_of_the_gaps(wages):
    X = pd.get_dummies(wages.drop(columns="wage"), drop_first=True, dtype=float)
    samples = np.random.default_rng(0).integers(len(wages), size=(200, len(wages)))
    fits = pd.DataFrame(
        [LinearRegression().fit(X.iloc[rows], wages["wage"].iloc[rows]).coef_ for rows in samples],
        columns=X.columns,
    )
    fits["occupation_gap"] = fits["occupation_Management"] - fits["occupation_Professional"]
    errors = fits[["race_White", "sex_male", "occupation_gap"]].std(ddof=0)
    assert errors.tolist() == approx([0.9, 0.4, 1.1], abs=0.05)
    assert PUBLISHED["occupation_Management"] - PUBLISHED["occupation_Professional"] < 2 * 1.05
    assert abs(PUBLISHED["union_not_member"]) > 2 * fits["union_not_member"].std()
    assert (wages["sex"] == "female").sum() == 245


def test_the_hour_as_a_category(hourly):
    hours = sorted(set(hourly["hour"]))
    errors = reference.ordinal_vs_one_hot(hourly["hour"], hours, hourly["minutes"])
    assert errors == approx((22.6, 6.5), abs=0.05)
    assert (len(hours), len(hourly), (hourly["hour"] == 21).sum()) == (17, 81, 1)


def test_indicators_still_win_on_held_out_rows(hourly):
    full = hourly[hourly["hour"] < 21]
    seen, held_out = train_test_split(full, test_size=1 / 3, stratify=full["hour"], random_state=0)
    assert set(seen["hour"]) == set(held_out["hour"])
    codes, indicators = (
        mean_squared_error(
            held_out["minutes"],
            model.fit(seen[["hour"]], seen["minutes"]).predict(held_out[["hour"]]),
        )
        for model in (LinearRegression(), reference.linear_pipeline(["hour"]))
    )
    assert 6.5 < indicators < min(22.6, 0.7 * codes)


@pytest.mark.filterwarnings("ignore:Found unknown categories")
def test_least_squares_takes_a_pilot_for_a_clerk(wages):
    pipeline = reference.linear_pipeline(["occupation"]).fit(wages[["occupation"]], wages["wage"])
    predictions = pipeline.predict(pd.DataFrame({"occupation": ["Clerical", "Pilot"]}))
    assert predictions == approx([7.42, 7.42], abs=5e-3)


def test_ridge_shrinks_small_groups_sooner_and_averages_for_a_pilot(wages):
    jobs = [*sorted(set(wages["occupation"])), "Pilot"]
    pipeline = reference.ridge_pipeline(["occupation"], 100).fit(
        wages[["occupation"]], wages["wage"]
    )
    predictions = pd.Series(pipeline.predict(pd.DataFrame({"occupation": jobs})), index=jobs)
    assert predictions["Management"] < predictions["Professional"]
    assert predictions["Pilot"] == approx(predictions.drop("Pilot").mean())


@pytest.mark.filterwarnings("ignore:Found unknown categories")
@pytest.mark.parametrize("seed", range(5))
def test_the_analysts_pipeline_fails_only_on_the_unseen_category(seed):
    tables, truth = variants.generate_variant(np.random.default_rng(seed))
    parcels, columns = tables["parcels"], ["carrier", *variants.COLUMNS]
    X, y, pipeline = parcels[columns], parcels["delivery_hours"], reference.linear_pipeline(columns)
    errors = y - cross_val_predict(pipeline, X, y, groups=parcels["week"], cv=LeaveOneGroupOut())
    is_unseen = parcels[truth["rare_column"]] == truth["unseen_parcel_category"]
    assert errors[is_unseen].mean() == approx(truth["unseen_parcel_error"], abs=0.01)
    assert errors[~is_unseen].abs().max() < errors[is_unseen].min()
    assert (y - pipeline.fit(X, y).predict(X))[is_unseen].abs().max() < 7


def test_the_lesson_states_the_investigations_tolerances():
    lesson = (DATA.parent / "assignments/hw2_one_hot/lesson.md").read_text(encoding="utf-8")
    stated = re.findall(r"to within ([\d.]+)\s+hours", lesson)
    assert list(map(float, stated)) == list(variants.TOLERANCES.values())
