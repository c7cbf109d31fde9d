"""Each student's record of six streams that feed a reservoir, and what is planted in it.

The histograms do not show the noise. Rain is log-normal and temperature has two peaks, so no stream
has a normal marginal, and the one with the most normal log has additive noise. The forecast is for
a river in a separate table, so that it does not depend on having identified any stream.
"""

from typing import Any

import numpy as np
import pandas as pd

from autograder import Choice, Line, Number, Plot, Points

STREAMS = ["alder", "birch", "cedar", "hazel", "maple", "rowan"]
ANSWERS = {
    "multiplicative_stream": Choice(*STREAMS),
    "laplace_stream": Choice(*STREAMS),
    "misleading_stream": Choice(*STREAMS),
    "spring_inflow": Number(),
}
INPUTS = ["rain", "temperature"]
DAY_COUNT = 300
OUTLOOK_DAY_COUNT = 60
FORECAST_TOLERANCE = 0.1  # relative; the lesson states it


def standardise_values(values: np.ndarray) -> np.ndarray:
    centred = values - values.sum() / len(values)
    return np.asarray(centred / np.sqrt(centred @ centred / len(values)))


def compute_shape(values: np.ndarray) -> tuple[float, float]:
    """Return the skewness and the excess kurtosis, which are both 0 for a normal distribution."""
    scores = standardise_values(values)
    squares = scores * scores
    return float(squares @ scores) / len(scores), float(squares @ squares) / len(scores) - 3


def measure_non_normality(values: np.ndarray) -> float:
    """Return the Jarque-Bera statistic, which is below 6 for 95% of normal samples."""
    skewness, kurtosis = compute_shape(values)
    return len(values) / 6 * (skewness**2 + kurtosis**2 / 4)


def measure_spread_trend(y: np.ndarray, residuals: np.ndarray) -> float:
    """Return the correlation between the fitted values and the sizes of the residuals."""
    return float(standardise_values(y - residuals) @ standardise_values(np.abs(residuals))) / len(y)


class LinearFit:
    """Least squares with an intercept on fixed inputs, for many targets."""

    def __init__(self, inputs: np.ndarray) -> None:
        self.design = np.insert(inputs, 0, 1, axis=1)
        self.pseudoinverse = np.linalg.pinv(self.design)

    def compute_residuals(self, y: np.ndarray) -> np.ndarray:
        return np.asarray(y - self.design @ (self.pseudoinverse @ y))


def draw_weather(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Return the rain and the temperature of the recorded days, and of the days of the outlook."""
    while True:
        log_rain = rng.normal(np.log(22), 0.65, DAY_COUNT)
        rain = np.exp(log_rain)
        # One extreme day would compress all the others into a corner of each plot.
        if (
            rain.max() < 135
            and measure_non_normality(log_rain) < 1
            and compute_shape(rain)[0] > 1.7
        ):
            break
    temperature = rng.normal(rng.permutation(np.resize([4.0, 18.0], DAY_COUNT)), 2.8)
    outlook_rain = rng.lognormal(np.log(22), 0.4, OUTLOOK_DAY_COUNT)
    outlook_temperature = rng.normal(np.linspace(5, 12, OUTLOOK_DAY_COUNT), 1)
    return (
        np.column_stack([rain, temperature]).round(1),
        np.column_stack([outlook_rain, outlook_temperature]).round(1),
    )


def draw_additive_noise(rng: np.random.Generator, fit: LinearFit, is_laplace: bool) -> np.ndarray:
    """Return noise of standard deviation 1, whose residuals clearly show its distribution."""
    while True:
        noise = rng.laplace(size=DAY_COUNT) if is_laplace else rng.normal(size=DAY_COUNT)
        scores = standardise_values(fit.compute_residuals(noise))
        skewness, kurtosis = compute_shape(scores)
        if is_laplace:
            # The mean absolute score is 0.71 for Laplace noise, and 0.80 for normal noise.
            has_two_tails = min(-scores.min(), scores.max()) > 3.5
            is_clear = has_two_tails and 2.7 < kurtosis < 4.5 and np.abs(scores).mean() < 0.71
        else:
            is_clear = abs(skewness) < 0.2 and abs(kurtosis) < 0.3 and np.abs(scores).max() < 3.1
        if is_clear:
            return np.asarray(noise / noise.std())


def draw_stream_size(rng: np.random.Generator) -> float:
    """Return a typical inflow in megalitres a day. The wide range defeats a constant guess."""
    return float(np.exp(rng.uniform(np.log(20), np.log(400))))


def draw_additive_stream(
    rng: np.random.Generator, fit: LinearFit, role: str, is_rain_fed: bool
) -> np.ndarray | None:
    """Return the inflow of a stream with additive noise, or None if its role is not clear."""
    rain_millimetres = fit.design[:, 1]
    rain, temperature = map(standardise_values, fit.design[:, 1:].T)
    noise = draw_additive_noise(rng, fit, is_laplace=role == "laplace")
    if role == "misleading":
        relative_inflow = (rain_millimetres + 1 + 0.5 * temperature + 1.3 * noise) / 27
    elif is_rain_fed:
        relative_inflow = 1 + 0.13 * (rain + 0.15 * temperature + 0.2 * noise)
    else:
        relative_inflow = 1 + 0.25 * (0.2 * rain + temperature + 0.25 * noise)
    inflow = np.round(draw_stream_size(rng) * relative_inflow, 1)
    if inflow.min() <= 0 or abs(measure_spread_trend(inflow, fit.compute_residuals(inflow))) > 0.08:
        return None
    non_normality = measure_non_normality(np.log(inflow))
    if role == "misleading":
        return inflow if non_normality < 1.5 else None
    # Skew is harder to see than the two peaks of a stream that follows the temperature.
    return inflow if non_normality > (70 if is_rain_fed else 12) else None


def fit_log_link(design: np.ndarray, y: np.ndarray, start: np.ndarray, power: int) -> np.ndarray:
    """Return the weights of a Poisson (`power` 1) or Gamma (2) regression, by Fisher scoring."""
    weights = start
    for _ in range(6):
        mean = np.exp(design @ weights)
        weighted = design.T * mean ** (2 - power)
        weights = weights + np.linalg.solve(weighted @ design, weighted @ (y / mean - 1))
    return weights


def draw_multiplicative_stream(
    rng: np.random.Generator, fit: LinearFit
) -> tuple[np.ndarray, np.ndarray] | None:
    """Return the inflow and the weights of its log mean, or None unless its noise is clear."""
    sigma = rng.uniform(0.68, 0.78)
    true_weights = np.array([np.log(draw_stream_size(rng)) - 1.5, 0.008, rng.uniform(0.1, 0.12)])
    noise = sigma * draw_additive_noise(rng, fit, is_laplace=False)
    inflow = np.exp(fit.design @ true_weights + noise).round(1)
    residuals = fit.compute_residuals(inflow)
    is_clear = (
        inflow.min() >= 0.3
        and measure_spread_trend(inflow, residuals) > 0.3
        and compute_shape(residuals)[1] > 6
        and measure_non_normality(np.log(inflow)) > 3
    )
    return (inflow, true_weights + np.array([sigma**2 / 2, 0, 0])) if is_clear else None


def draw_river(
    rng: np.random.Generator, fit: LinearFit, outlook: np.ndarray
) -> tuple[np.ndarray, float] | None:
    """Return the inflow and the forecast of its total, or None unless sound forecasts agree."""
    if (stream := draw_multiplicative_stream(rng, fit)) is None:
        return None
    inflow, mean_weights = stream
    future = np.insert(outlook, 0, 1, axis=1)
    log_weights = fit.pseudoinverse @ np.log(inflow)
    medians = np.exp(fit.design @ log_weights)
    median_total = np.exp(future @ log_weights).sum()
    forecast = float(median_total * np.mean(inflow / medians))
    linear_total = (future @ (fit.pseudoinverse @ inflow)).sum()
    conditions = [
        linear_total > (1 + 1.5 * FORECAST_TOLERANCE) * forecast,
        OUTLOOK_DAY_COUNT * inflow.mean() > 1.1 * linear_total,
    ]
    if not all(conditions):
        return None
    sound_totals = [
        np.exp(future @ mean_weights).sum(),
        median_total * np.exp(np.var(np.log(inflow / medians)) / 2),
        median_total * inflow.sum() / medians.sum(),
        *(np.exp(future @ fit_log_link(fit.design, inflow, log_weights, x)).sum() for x in (1, 2)),
    ]
    is_clear = np.abs(np.divide(sound_totals, forecast) - 1).max() < 0.6 * FORECAST_TOLERANCE
    return (inflow, forecast) if is_clear else None


def draw_streams(
    rng: np.random.Generator, fit: LinearFit, outlook: np.ndarray
) -> tuple[list[np.ndarray], float] | None:
    """Return the inflows (multiplicative, Laplace, misleading, three normal, river) and forecast.

    Return None if some stream is rejected 20 times, which means that the weather does not suit it.
    """

    def draw_first_clear(draw: Any, *arguments: Any) -> Any:
        return next((x for _ in range(20) if (x := draw(rng, fit, *arguments)) is not None), None)

    roles = ["laplace", "misleading", "normal", "normal", "normal"]
    first, *others = rng.permutation([True, True, False, False]).tolist()
    inflows = []
    for role, is_rain_fed in zip(roles, [first, True, *others], strict=True):
        inflows.append(draw_first_clear(draw_additive_stream, role, is_rain_fed))
        if inflows[-1] is None:
            return None
    multiplicative = draw_first_clear(draw_multiplicative_stream)
    river = draw_first_clear(draw_river, outlook)
    if multiplicative is None or river is None:
        return None
    return [multiplicative[0], *inflows, river[0]], river[1]


def generate_variant(rng: np.random.Generator) -> tuple[dict[str, pd.DataFrame], dict[str, Any]]:
    """Return the tables by name, and the truth."""
    streams = None
    while streams is None:
        weather, outlook = draw_weather(rng)
        streams = draw_streams(rng, LinearFit(weather), outlook)
    inflows, forecast = streams
    names = rng.permutation(STREAMS).tolist()

    def make_table(inputs: np.ndarray, targets: dict[str, np.ndarray]) -> pd.DataFrame:
        columns = dict(zip(INPUTS, inputs.T, strict=True)) | targets
        return pd.DataFrame({"day": np.arange(1, len(inputs) + 1)} | columns)

    tables = {
        "stream_inflows": make_table(weather, {x: inflows[names.index(x)] for x in STREAMS}),
        "river_inflows": make_table(weather, {"inflow": inflows[-1]}),
        "spring_outlook": make_table(outlook, {}),
    }
    truth = {
        "multiplicative_stream": names[0],
        "laplace_stream": names[1],
        "misleading_stream": names[2],
        "spring_inflow": round(forecast),
        "forecast_tolerance": FORECAST_TOLERANCE,
    }
    return tables, truth


def explain_variant(
    tables: dict[str, pd.DataFrame], truth: dict[str, Any]
) -> tuple[str, list[Plot]]:
    """Return what was planted, and the plots that show it."""
    record = tables["stream_inflows"]
    fit = LinearFit(record[INPUTS].to_numpy())
    multiplicative = truth["multiplicative_stream"]
    laplace, misleading = truth["laplace_stream"], truth["misleading_stream"]

    def plot_residuals(title: str, y: np.ndarray, quantity: str) -> Plot:
        residuals = fit.compute_residuals(y)
        return Plot(title, f"Fitted {quantity}", "Residual", [Points("", y - residuals, residuals)])

    scores = standardise_values(fit.compute_residuals(record[laplace].to_numpy()))
    densities, edges = np.histogram(scores, bins=15, density=True)
    centres, grid = (edges[:-1] + edges[1:]) / 2, np.linspace(-4, 4, 81)
    tail_plot = Plot(
        f"{laplace}: heavy tails on both sides",
        "Residual, in standard deviations",
        "Log of the density",
        [
            Points("histogram", centres[densities > 0], np.log(densities[densities > 0])),
            Line("normal", grid, -(grid**2 + np.log(2 * np.pi)) / 2),
            Line("Laplace", grid, -np.sqrt(2) * np.abs(grid) - np.log(2) / 2),
        ],
    )
    log_residuals = fit.compute_residuals(np.log(tables["river_inflows"]["inflow"].to_numpy()))
    smearing_factor = np.exp(log_residuals).mean()
    text = (
        f"`{multiplicative}` has multiplicative noise, `{laplace}` has Laplace noise, and the "
        f"other four have additive normal noise. The log of `{misleading}` looks normal only "
        "because its inflow is nearly proportional to the rain, whose log is normal. "
        "The river has multiplicative noise too. Its log model's predictions add up to "
        f"{truth['spring_inflow'] / smearing_factor:,.0f} ML, but they are geometric means. "
        f"With the smearing factor of {smearing_factor:.2f}, the expected total is "
        f"{truth['spring_inflow']:,} ML."
    )
    return text, [
        plot_residuals(
            f"{multiplicative}: the noise grows with the inflow",
            record[multiplicative].to_numpy(),
            "inflow (ML)",
        ),
        tail_plot,
        plot_residuals(
            f"{misleading}: the logarithm creates a pattern",
            np.log(record[misleading].to_numpy()),
            "log of the inflow",
        ),
    ]
