"""The published spline figures, and the numbers and claims in homework 5's prose."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.interpolate import BSpline
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import KFold
from sklearn.preprocessing import SplineTransformer

from solutions.hw5_splines import reference
from solutions.hw5_splines.tests import q9

DATA = Path(__file__).parents[3] / "data"
WAGES = pd.read_csv(DATA / "wages.csv")
WIND = pd.read_csv(DATA / "wind.csv", parse_dates=["time"])
AGE, WAGE = WAGES["age"].to_numpy(), WAGES["wage"].to_numpy()
KNOTS = [30, 40, 50, 60]


def compute_training_error(degree, knots, x=AGE):
    return mean_squared_error(WAGE, reference.fit_spline(x, WAGE, degree, knots)(x))


def compute_condition_number(x, knots):
    return np.linalg.cond(np.c_[np.ones(len(x)), reference.spline_features(x, 3, knots)])


def test_published_cubic_spline_of_age_is_534_by_7():
    features = reference.spline_features(AGE, 3, KNOTS)
    assert features.shape == (534, 7)
    assert features[0].tolist() == [35, 35**2, 35**3, 125, 0, 0, 0]


def test_published_spline_transformer_makes_8_columns():
    features = SplineTransformer(n_knots=6, degree=3).fit_transform(AGE[:, None])
    assert features.shape[1] == reference.basis_size(6, 3, False) == 8


def test_one_worker_lies_above_the_plots():
    assert WAGES.loc[WAGE > 28, ["age", "wage"]].to_numpy().tolist() == [[21, 44.5]]
    assert (AGE.min(), AGE.max()) == (18, 64)


def test_slopes_around_a_hinge_at_35():
    line = LinearRegression().fit(np.c_[AGE, reference.hinge(AGE, 35, 1)], WAGE)
    assert line.coef_.cumsum() == pytest.approx([0.30, -0.04], abs=0.005)
    assert line.coef_[1] == pytest.approx(-0.34, abs=0.005)


def test_the_last_pieces_contain_few_workers():
    assert (AGE >= 60).sum() == 28
    experience = WAGES["experience"]
    assert np.histogram(experience, 6)[0][-1] == 8
    assert np.histogram(experience, experience.quantile(np.linspace(0, 1, 7)))[0].min() == 69


def test_moving_a_cubic_knot_hardly_moves_the_curve():
    before = reference.fit_spline(AGE, WAGE, 3, KNOTS)(AGE)
    for knot in [37, 43]:
        after = reference.fit_spline(AGE, WAGE, 3, [30, knot, 50, 60])(AGE)
        assert np.abs(after - before).max() < 0.25


def test_crowded_knots_overfit_the_highest_wage():
    crowded = [20, 21, 22, 35]
    left, spike, right = reference.fit_spline(AGE, WAGE, 1, crowded)(np.array([20, 21, 22]))
    assert spike > max(left, right) + 2
    assert compute_training_error(1, crowded) < min(
        compute_training_error(d, KNOTS) for d in [1, 2, 3]
    )


@pytest.mark.parametrize("knots", [[20, 21, 22, 35], [20, 21, 22, 23], [60, 61, 62, 63]])
def test_the_explorer_is_least_squares_at_degree_five(knots):
    basis = BSpline.design_matrix(AGE, [18] * 6 + knots + [64] * 6, 5).toarray()
    expected = mean_squared_error(WAGE, basis @ np.linalg.lstsq(basis, WAGE)[0])
    rescaled_knots = [(knot - 41) / 23 for knot in knots]
    assert compute_training_error(5, rescaled_knots, (AGE - 41) / 23) == pytest.approx(expected)


def test_both_bases_give_one_fit_with_different_conditioning():
    knots = [18, *KNOTS, 64]
    fitted = reference.b_spline_model(knots, 3).fit(AGE[:, None], WAGE).predict(AGE[:, None])
    assert fitted == pytest.approx(reference.fit_spline(AGE, WAGE, 3, KNOTS)(AGE))
    assert mean_squared_error(WAGE, fitted) == pytest.approx(24.3334, abs=5e-5)
    bumps = SplineTransformer(knots=np.c_[knots]).fit_transform(AGE[:, None])
    assert np.linalg.cond(bumps) == pytest.approx(45, abs=0.5)
    assert compute_condition_number(AGE, KNOTS) == pytest.approx(24e6, abs=0.5e6)


def test_decades_change_the_conditioning_and_not_the_fit():
    decades, knots = AGE / 10, [3, 4, 5, 6]
    assert compute_training_error(3, knots, decades) == pytest.approx(
        compute_training_error(3, KNOTS)
    )
    assert compute_condition_number(decades, knots) < compute_condition_number(AGE, KNOTS) / 100


def test_seven_even_knots_can_fit_worse_than_six():
    six, seven = (np.linspace(18, 64, n_knots)[1:-1] for n_knots in [6, 7])
    assert any(compute_training_error(d, seven) > compute_training_error(d, six) for d in [1, 2, 3])


def test_shifting_five_rows_makes_955_wrong_pairs():
    assert (WIND["time"].diff(5).dropna() != pd.Timedelta(hours=5)).sum() == 955


def test_the_daily_cycle():
    pairs = reference.hours_ahead(WIND, 5)
    by_hour = pairs.groupby("hour")["future_peak"]
    assert len(pairs) == 8087
    assert by_hour.mean().idxmax() == 10
    assert by_hour.size().min() > 300
    assert pairs["future_peak"].std() == pytest.approx(13.90, abs=0.005)


def test_errors_of_the_three_hour_models():
    pairs = reference.hours_ahead(WIND, 5)
    errors = reference.compare_hour_models(pairs["hour"], pairs["future_peak"], KFold(5))
    expected = {"number": 13.86, "one-hot": 13.41, "periodic": 13.40}
    assert errors.to_dict() == pytest.approx(expected, abs=0.005)


def test_the_periodic_model_has_6_weights():
    hours = np.arange(24)
    regression = reference.periodic_model(24, 7).fit(hours[:, None], hours)[-1]
    assert len(regression.coef_) + 1 == reference.basis_size(7, 3, True) == 6


@pytest.mark.parametrize("case", [q9.probe_day_by_day, q9.probe_other_splitter])
def test_every_hidden_fold_trains_on_all_24_hours(case):
    def count_training_hours(hour, y, cv):
        counts.extend(hour.iloc[train].nunique() for train, _ in cv.split(hour))

    counts = []
    case.test_func.probe.function(count_training_hours)
    assert set(counts) == {24}
