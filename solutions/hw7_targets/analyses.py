"""Sound methods and typical mistakes for the investigation of homework 7."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.linear_model import GammaRegressor

from autograder import method, mistake

Tables = dict[str, pd.DataFrame]
INPUTS = ["rain", "temperature"]


def get_inflows(tables: Tables) -> pd.DataFrame:
    return tables["stream_inflows"].drop(columns=["day", *INPUTS])


def predict_linear(tables: Tables, y: Any, table_name: str = "stream_inflows") -> np.ndarray:
    """Fit `y` by least squares on the recorded weather, and predict the rows of `table_name`."""
    recorded, requested = (
        np.insert(tables[name][INPUTS].to_numpy(), 0, 1, axis=1)
        for name in ("stream_inflows", table_name)
    )
    return np.asarray(requested @ np.linalg.lstsq(recorded, np.asarray(y))[0])


def compute_residuals(tables: Tables, y: Any) -> Any:
    return y - predict_linear(tables, y)


def find_growing_noise(tables: Tables) -> str:
    """Return the stream whose residuals grow most clearly with its fitted values."""
    inflows = get_inflows(tables)
    residuals = compute_residuals(tables, inflows)
    return str(residuals.abs().corrwith(inflows - residuals).idxmax())


def get_river_inflow(tables: Tables) -> pd.Series:
    """Return the river's inflow, on the same days as `stream_inflows`."""
    return tables["river_inflows"]["inflow"]


def sum_geometric_means(tables: Tables) -> float:
    log_inflow = np.log(get_river_inflow(tables))
    return float(np.exp(predict_linear(tables, log_inflow, "spring_outlook")).sum())


def find_most_normal_log(inflows: pd.DataFrame) -> str:
    logs = np.log(inflows)
    return str((logs.skew() ** 2 + logs.kurt() ** 2 / 4).idxmin())


@method
def by_residual_moments(tables: Tables) -> dict[str, Any]:
    """Measure what residual plots and histograms show, and correct the log model by smearing."""
    multiplicative = find_growing_noise(tables)
    additive = get_inflows(tables).drop(columns=multiplicative)
    log_residuals = compute_residuals(tables, np.log(get_river_inflow(tables)))
    return {
        "multiplicative_stream": multiplicative,
        "laplace_stream": compute_residuals(tables, additive).kurt().idxmax(),
        "misleading_stream": find_most_normal_log(additive),
        "spring_inflow": sum_geometric_means(tables) * np.exp(log_residuals).mean(),
    }


@method
def by_likelihood(tables: Tables) -> dict[str, Any]:
    """Compare the likelihoods of the three noise models, and forecast by Gamma regression."""
    inflows = get_inflows(tables)
    logs, residuals = np.log(inflows), compute_residuals(tables, inflows)
    # Each is the mean log-likelihood of a day. The density of y is that of log y, divided by y.
    constant = np.log(2 * np.pi * np.e) / 2
    normal = -np.log(residuals.std(ddof=0)) - constant
    log_normal = -np.log(compute_residuals(tables, logs).std(ddof=0)) - constant - logs.mean()
    laplace = -np.log(2 * np.e * residuals.abs().mean())
    multiplicative = (log_normal - np.maximum(normal, laplace)).idxmax()
    model = GammaRegressor(alpha=0, solver="newton-cholesky")
    model.fit(tables["river_inflows"][INPUTS], get_river_inflow(tables))
    normality = logs.drop(columns=multiplicative).apply(lambda x: stats.shapiro(x).statistic)
    return {
        "multiplicative_stream": multiplicative,
        "laplace_stream": (laplace - np.maximum(normal, log_normal)).idxmax(),
        "misleading_stream": normality.idxmax(),
        "spring_inflow": model.predict(tables["spring_outlook"][INPUTS]).sum(),
    }


@mistake(
    "multiplicative_stream",
    "The log of that stream does look normal. But a histogram mixes the weather with the noise: "
    "do its residuals grow with its fitted values?",
)
def trusts_histogram_of_log(tables: Tables) -> str:
    return find_most_normal_log(get_inflows(tables))


@mistake(
    "laplace_stream",
    "That stream has very large residuals. Are they as likely to be negative as positive, and as "
    "likely on a day of low inflow as on one of high inflow?",
)
def takes_heaviest_tails(tables: Tables) -> str:
    return str(compute_residuals(tables, get_inflows(tables)).kurt().idxmax())


@mistake(
    "misleading_stream",
    "For that stream the logarithm is the right choice. For which one does it make the histogram "
    "better and the residual plot worse?",
)
def takes_stream_that_needs_log(tables: Tables) -> str:
    return find_growing_noise(tables)


@mistake(
    "spring_inflow",
    "This is the sum of the log model's predictions. Which kind of average does each of them "
    "estimate?",
)
def omits_smearing(tables: Tables) -> float:
    return sum_geometric_means(tables)


@mistake(
    "spring_inflow",
    "This is too high, and close to what a linear model of the inflow itself gives. Do your "
    "model's residuals average to zero on days as mild as those of the outlook?",
)
def fits_linear_model(tables: Tables) -> float:
    return float(predict_linear(tables, get_river_inflow(tables), "spring_outlook").sum())


@mistake(
    "spring_inflow",
    "This is the total of 60 average days. Is the weather of the outlook like that of the record?",
)
def ignores_outlook(tables: Tables) -> float:
    return float(get_river_inflow(tables).mean() * len(tables["spring_outlook"]))


@mistake("spring_inflow", "This is the forecast for one day. How many days has the outlook?")
def averages_the_days(tables: Tables) -> float:
    return float(by_residual_moments(tables)["spring_inflow"] / len(tables["spring_outlook"]))
