"""The numbers and claims in the prose of homework 1."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from solutions.hw1_least_squares import reference, variants

BOTH = ["departure_hour", "flights"]


@pytest.fixture(scope="module")
def trips():
    return pd.read_csv(Path(__file__).parents[3] / "data" / "trips.csv")


def test_the_plane(trips):
    X, y = reference.design_matrix(trips, BOTH), trips["minutes"].to_numpy()
    w = reference.solve_normal_equations(X, y)
    assert X.shape == (81, 3)
    assert w == approx([56.792, 0.646, 0.087], abs=5e-4)
    assert w == approx(reference.sklearn_weights(trips, BOTH, "minutes"))
    assert np.sqrt(reference.mean_squared_loss(X, y, w)) == approx(4.7, abs=0.05)
    morning, evening = (reference.predict_one(w, np.array([hour, 45])) for hour in (8, 18))
    assert evening - morning == approx(6.5, abs=0.05)


def test_the_weight_of_flights_is_negative_alone(trips):
    assert reference.sklearn_weights(trips, ["flights"], "minutes")[1] == approx(-0.052, abs=5e-4)
    assert trips["departure_hour"].corr(trips["flights"]) == approx(-0.21, abs=5e-3)


def test_training_errors(trips):
    noise = pd.DataFrame(np.random.default_rng(0).normal(size=(len(trips), 30))).add_prefix("noise")
    feature_sets = {"constant": [], "hour": BOTH[:1], "both": BOTH, "noise": [*BOTH, *noise]}
    errors = reference.compare_models(trips.join(noise), feature_sets, "minutes")
    assert errors.tolist()[:3] == approx([31.10, 22.67, 22.52], abs=5e-3)
    assert errors["noise"] < 0.75 * errors["both"]


def test_the_fit_without_ones_is_much_worse(trips):
    _, residuals = reference.project(trips[BOTH].to_numpy(), trips["minutes"].to_numpy())
    assert np.mean(residuals**2) > 2 * 22.52
    assert abs(residuals.mean()) > 0.1


def test_residuals_show_two_rush_hours(trips):
    X, y = reference.design_matrix(trips, BOTH), trips["minutes"].to_numpy()
    _, residuals = reference.project(X, y)
    period = pd.cut(trips["departure_hour"], [5, 8, 10, 15, 18, 22])
    means = pd.Series(residuals).groupby(period, observed=True).mean()
    assert np.sign(means).tolist() == [-1, 1, -1, 1, -1]


def test_the_investigation_is_as_stated():
    lesson = (Path(__file__).parents[3] / "assignments/hw1_least_squares/lesson.md").read_text(
        "utf-8"
    )
    assert f"within {variants.WEIGHT_TOLERANCE:.0%} of" in lesson
    assert f"printed {variants.ROW_COUNT} test" in lesson
    for seed in range(20):
        tables, truth = variants.generate_variant(np.random.default_rng(seed))
        bars = tables["printed_bars"].set_index("bar")
        # The manager's plot shows no loss of strength, and the wrong value looks ordinary.
        assert bars["print_speed"].corr(bars["breaking_load"]) > 0 > truth["speed_weight"]
        assert bars.loc[truth["wrong_unit_bar"], "breaking_load"] < bars["breaking_load"].max()
