"""The numbers that homework 7 quotes in its prose, and the histograms that it stores."""

from pathlib import Path

import jupytext
import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm, skew
from sklearn.linear_model import GammaRegressor, LinearRegression

from solutions.hw7_targets import reference, variants

ROOT = Path(__file__).parents[3]

# The lesson filters the same warning, which scikit-learn 1.6 draws from newer SciPy.
pytestmark = pytest.mark.filterwarnings("ignore:.*iprint")


@pytest.fixture(scope="module")
def wind():
    weather = pd.read_csv(ROOT / "data" / "wind.csv")
    return weather[["pressure"]].to_numpy(), weather["wind_peak"].to_numpy()


@pytest.fixture(scope="module")
def lesson():
    """The names defined by the cells that hold Question 9's processes and histograms."""
    names = {"np": np}
    for cell in jupytext.read(ROOT / "assignments" / "hw7_targets" / "lesson.md").cells:
        if "def simulate" in cell.source or "def parse_histogram" in cell.source:
            exec(cell.source, names)
    return names


def test_the_line_reaches_zero_beyond_the_record(wind):
    X, y = wind
    crossing = reference.zero_crossing(X[:, 0], y)
    assert (len(y), round(crossing), round(crossing - X.max())) == (8392, 1072, 30)


def test_what_twenty_hectopascals_cost(wind):
    before, after = LinearRegression().fit(*wind).predict([[1000], [1020]])
    assert round(before - after, 1) == 9.2
    before, after = reference.log_model().fit(*wind).predict([[1000], [1020]])
    assert round(1 - after / before, 2) == 0.29


def test_spread_is_proportional_to_the_mean(wind):
    X, y = wind
    groups = pd.Series(y).groupby(pd.qcut(X[:, 0], 5, labels=False))
    ratios = (groups.std() / groups.mean()).round(2)
    assert (ratios.min(), ratios.max()) == (0.52, 0.56)


@pytest.mark.filterwarnings("error::sklearn.exceptions.ConvergenceWarning")
def test_gamma_stalls_silently_on_raw_pressure(wind):
    X, y = wind
    predictions = GammaRegressor().fit(X, y).predict(X)
    assert np.ptp(predictions) < 0.005
    assert round(np.mean(y / predictions), 4) == 1


def test_the_log_curve_lies_below_the_gamma_curve(wind):
    grid = np.linspace(960, 1100)[:, np.newaxis]
    log, gamma = reference.log_model().fit(*wind), reference.gamma_model().fit(*wind)
    assert np.all(log.predict(grid) < gamma.predict(grid))


def test_mean_predictions(wind):
    means = reference.mean_predictions(*wind)
    assert means.round(2).tolist() == [24.89, 21.50, 24.88, 24.89]
    assert round(1 - means["log"] / means["data"], 2) == 0.14


def test_smearing(wind):
    factor = reference.smearing_factor(*wind)
    assert round(factor, 3) == 1.157
    assert round(factor * reference.mean_predictions(*wind)["log"], 2) == 24.87


def test_deviances(wind):
    X, y = wind
    models = [LinearRegression(), reference.log_model(), reference.gamma_model()]
    linear, log, gamma = (model.fit(X, y).predict(X) for model in models)
    forecasts = [y.mean(), linear, log, log * reference.smearing_factor(X, y), gamma]
    deviances = [round(reference.gamma_deviance(y, forecast), 3) for forecast in forecasts]
    assert deviances == [0.310, 0.292, 0.314, 0.291, 0.291]


def test_predicting_half_costs_more_than_predicting_double():
    assert [round(reference.gamma_deviance(2, mu), 3) for mu in (1, 4)] == [0.614, 0.386]


def test_the_chance_of_a_negative_wind(wind):
    X, y = wind
    fitted = LinearRegression().fit(X, y).predict(X)
    assert round(norm.cdf(0, fitted, np.std(y - fitted)).mean(), 2) == 0.04


@pytest.mark.parametrize(("table", "scale"), [("Y_COUNTS", np.asarray), ("LOG_Y_COUNTS", np.log)])
def test_each_stored_histogram_comes_from_its_process_and_no_other(lesson, table, scale):
    samples = lesson["simulate_processes"](300_000)
    for letter, stored in lesson[table].items():
        heights, edges = lesson["parse_histogram"](*stored)
        matching = []
        for number, (_, y) in samples.items():
            with np.errstate(invalid="ignore"):
                counts, _ = np.histogram(scale(y), len(heights), (edges[0], edges[-1]))
            if np.allclose(counts / len(y), heights * np.diff(edges), atol=0.003):
                matching.append(number)
        assert matching == [reference.marginals[letter]], letter


def test_the_log_of_process_2_is_less_skewed_and_heteroscedastic(lesson):
    x, y = lesson["simulate_processes"](100_000)[2]
    x, y = x[y > 0], y[y > 0]
    assert abs(skew(np.log(y))) < skew(y) / 3
    log_noise = np.log(y / (2 * x**2 + 3))
    assert round(log_noise[abs(x) < 0.5].std() / log_noise[abs(x) > 1.5].std()) == 3


def test_the_investigation_is_as_stated():
    text = (ROOT / "assignments" / "hw7_targets" / "lesson.md").read_text("utf-8")
    assert f"within {variants.FORECAST_TOLERANCE:.0%} of" in text
    assert f"records {variants.DAY_COUNT} separate days" in text
    assert f"the next {variants.OUTLOOK_DAY_COUNT} days" in text
    for seed in range(20):
        tables, truth = variants.generate_variant(np.random.default_rng(seed))
        inflow = tables["stream_inflows"][truth["misleading_stream"]]
        assert skew(inflow) > 1.5
        assert abs(skew(np.log(inflow))) < 0.2
