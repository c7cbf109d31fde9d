"""The numbers and claims in the prose of homework 4 hold on the real data."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split

from solutions.hw4_polynomials import reference

TRIPS = pd.read_csv(Path(__file__).parents[3] / "data" / "trips.csv")
DEGREES = range(1, 11)


def get_arrays(rows):
    return rows["departure_hour"].to_numpy(), rows["minutes"].to_numpy()


def predict_minutes(degree, rows, new):
    x, y = get_arrays(rows)
    return reference.polynomial_model(degree).fit(x[:, None], y).predict(np.reshape(new, (-1, 1)))


HOURS, MINUTES = get_arrays(TRIPS)
DEVELOPMENT, TEST = train_test_split(TRIPS, test_size=21, random_state=2)
TRAIN, VALIDATION = train_test_split(DEVELOPMENT, test_size=30, random_state=2)
VALIDATION_ERRORS = reference.validation_errors(
    *get_arrays(TRAIN), *get_arrays(VALIDATION), DEGREES
)


def test_size_and_range_of_the_data():
    assert (len(TRIPS), len(DEVELOPMENT)) == (81, 60)
    assert (round(HOURS.min()), round(HOURS.max())) == (6, 21)
    assert round(TRIPS["flights"].mean()) == 44


def test_training_error_falls_with_the_degree():
    errors = reference.training_errors(HOURS, MINUTES, DEGREES)
    assert errors.is_monotonic_decreasing
    assert errors[[1, 2, 3, 10]].round(2).tolist() == [22.67, 19.37, 19.37, 10.74]


def test_the_recipe_is_least_squares_at_every_degree():
    errors = [
        mean_squared_error(MINUTES, predict_minutes(degree, TRIPS, HOURS)) for degree in DEGREES
    ]
    assert errors == pytest.approx(reference.training_errors(HOURS, MINUTES, DEGREES).tolist())


def test_raw_powers_make_the_training_error_rise():
    designs = [reference.polynomial_features(HOURS, degree) for degree in DEGREES]
    fitted = [LinearRegression().fit(design, MINUTES).predict(design) for design in designs]
    errors = np.round([mean_squared_error(MINUTES, values) for values in fitted], 2)
    assert errors[:2].tolist() == [22.67, 19.37]
    assert np.diff(errors).max() > 0


def test_only_standardising_gives_a_small_condition_number():
    scaled = (HOURS - HOURS.min()) / np.ptp(HOURS)
    standardised = (HOURS - HOURS.mean()) / HOURS.std()
    assert np.linalg.cond(np.vander(HOURS, 11)) > 1e15
    assert np.linalg.cond(np.vander(scaled, 11)) > 1e7
    assert np.linalg.cond(np.vander(standardised, 11)) < 1e4


def test_validation_error_turns_at_degree_seven():
    errors = VALIDATION_ERRORS
    assert errors[[1, 6, 7, 10]].round(1).tolist() == [34.9, 12.8, 12.5, 33.3]
    assert errors.idxmin() == 7
    assert errors.loc[7:].is_monotonic_increasing


def test_chosen_degree_and_its_test_error():
    assert reference.choose_degree(VALIDATION_ERRORS, 0.05) == 6
    x, y = get_arrays(TEST)
    assert round(mean_squared_error(y, predict_minutes(6, DEVELOPMENT, x)), 1) == 13.7


def test_spread_of_the_chosen_degree_over_200_splits():
    choices = []
    for seed in range(200):
        train, validation = train_test_split(TRIPS, train_size=30, test_size=30, random_state=seed)
        errors = reference.validation_errors(*get_arrays(train), *get_arrays(validation), DEGREES)
        choices.append(reference.choose_degree(errors, 0.05))
    assert np.bincount(choices)[1:].tolist() == [10, 19, 3, 42, 7, 86, 4, 5, 10, 14]


def test_degree_ten_extrapolates_absurdly():
    early, midnight = predict_minutes(10, TRIPS, [5.0, 24.0])
    assert round(early) == -18
    assert midnight == pytest.approx(4 * 60, abs=2)


def test_rush_hour_bumps():
    functions = [
        np.ones_like,
        lambda hour: hour,
        lambda hour: np.exp(-((hour - 9) ** 2)),
        lambda hour: np.exp(-((hour - 17) ** 2)),
    ]
    weights = reference.fit_basis(HOURS, MINUTES, functions)
    fitted = weights @ [function(HOURS) for function in functions]
    assert weights[2:].round().tolist() == [10, 9]
    assert round(mean_squared_error(MINUTES, fitted), 2) == 12.68
