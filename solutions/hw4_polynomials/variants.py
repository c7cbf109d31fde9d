"""Simulate a pressure sensor whose offset is a polynomial in temperature, for the investigation.

The degree, the noise level and a gap in the supplier's measurements differ between variants.
"""

from typing import Any

import numpy as np
import pandas as pd
from numpy.polynomial import Legendre

from autograder import Line, Number, Plot, Points

ANSWERS = {
    "supplier_rmse": Number(),
    "worst_temperature": Number(),
    "calibration_degree": Number(),
    "calibration_rmse": Number(),
}

TEMPERATURE_RANGE = (-60.0, 40.0)
GRID = np.linspace(*TEMPERATURE_RANGE, 201)
SUPPLIER_ROW_COUNT = 12
CHAMBER_ROW_COUNT = 360
MAX_DEGREE = 10


def generate_curve(rng: np.random.Generator, degree: int, noise_std: float) -> Legendre:
    """Return a polynomial whose highest term is about as large as the noise.

    The term of `degree - 1` is zero, so the error has a plateau before its last drop.
    """
    orders = np.arange(degree + 1)
    term_rms = rng.uniform(1.2, 2.0, degree + 1) * 1.3 ** (degree - 2 - orders)
    term_rms[-2:] = 0, rng.uniform(0.95, 1.25)
    signs = rng.choice([-1, 1], degree + 1)
    return Legendre(noise_std * signs * term_rms * np.sqrt(2 * orders + 1), TEMPERATURE_RANGE)


def generate_table(
    rng: np.random.Generator, temperature: np.ndarray, curve: Legendre, noise_std: float
) -> pd.DataFrame:
    """Return one noisy measurement of `curve` at each temperature, in random order."""
    temperature = rng.permutation(temperature).round(1)
    offset = rng.normal(curve(temperature), noise_std).round(1)
    ids = np.arange(1, len(offset) + 1)
    return pd.DataFrame({"measurement": ids, "temperature_c": temperature, "offset_pa": offset})


def fit_polynomial(table: pd.DataFrame, degree: int) -> Legendre:
    temperature, offset = table["temperature_c"].to_numpy(), table["offset_pa"].to_numpy()
    return Legendre.fit(temperature, offset, degree, TEMPERATURE_RANGE)


def compute_residuals(table: pd.DataFrame, fit: Legendre) -> np.ndarray:
    return np.asarray(table["offset_pa"].to_numpy() - fit(table["temperature_c"].to_numpy()))


def compute_rms(values: np.ndarray) -> float:
    return float(np.sqrt(np.mean(values**2)))


def compute_expected_rmse(fit: Legendre, curve: Legendre, noise_std: float) -> float:
    """Return the RMSE of `fit` on new measurements, spread evenly over the temperature range."""
    return float(np.hypot(compute_rms(fit(GRID) - curve(GRID)), noise_std))


def generate_supplier_table(
    rng: np.random.Generator, curve: Legendre, noise_std: float, gap_centre: float
) -> tuple[pd.DataFrame, float]:
    """Return a table on which degree 10 fails near `gap_centre`, and where it fails most."""
    middle, radius = np.mean(TEMPERATURE_RANGE), np.ptp(TEMPERATURE_RANGE) / 2
    gap_angle = np.arccos((gap_centre - middle) / radius)
    while True:
        # Chebyshev spacing keeps the fit stable at both ends, so that only the gap is at fault.
        gap_width = rng.uniform(0.35, 0.65)
        angles = np.linspace(0, np.pi - gap_width, SUPPLIER_ROW_COUNT)
        angles[1:-1] += rng.uniform(-0.06, 0.06, SUPPLIER_ROW_COUNT - 2)
        angles[angles > gap_angle - gap_width / 2] += gap_width
        table = generate_table(rng, middle + radius * np.cos(angles), curve, noise_std)
        fit = fit_polynomial(table, MAX_DEGREE)
        error = np.abs(fit(GRID) - curve(GRID)) / noise_std
        worst_temperature = float(GRID[error.argmax()])
        residuals = compute_residuals(table, fit)
        largest_residual_at = table["temperature_c"].to_numpy()[np.abs(residuals).argmax()]
        if (
            12 < error.max() < 60
            and error[np.abs(GRID - worst_temperature) > 15].max() < error.max() / 2
            and 0.05 < compute_rms(residuals) / noise_std < 0.5
            and abs(largest_residual_at - worst_temperature) > 7
        ):
            return table, worst_temperature


def generate_variant(rng: np.random.Generator) -> tuple[dict[str, pd.DataFrame], dict[str, Any]]:
    """Return the supplier's table and the chamber's table, and the true answers."""
    # Drawn outside the rejection loops, which would otherwise make some answers more common.
    degree = int(rng.integers(3, MAX_DEGREE))
    noise_std = float(np.exp(rng.uniform(np.log(4), np.log(160))))
    curve = generate_curve(rng, degree, noise_std)
    supplier, worst_temperature = generate_supplier_table(
        rng, curve, noise_std, gap_centre=rng.uniform(-52, 32)
    )
    supplier_fit = fit_polynomial(supplier, MAX_DEGREE)
    supplier_rmse = compute_expected_rmse(supplier_fit, curve, noise_std)
    while True:
        edges = np.linspace(*TEMPERATURE_RANGE, CHAMBER_ROW_COUNT + 1)
        chamber = generate_table(rng, rng.uniform(edges[:-1], edges[1:]), curve, noise_std)
        fit = fit_polynomial(chamber, degree)
        rmse = compute_expected_rmse(fit, curve, noise_std)
        supplier_residuals = compute_residuals(chamber, supplier_fit)
        worst_row = np.abs(supplier_residuals).argmax()
        if (
            abs(compute_rms(compute_residuals(chamber, fit)) / noise_std - 0.99) < 0.03
            and abs(compute_rms(supplier_residuals) / supplier_rmse - 1) < 0.03
            and abs(chamber["temperature_c"].iloc[worst_row] - worst_temperature) < 3
        ):
            break
    truth = {
        "supplier_rmse": round(supplier_rmse, 1),
        "worst_temperature": worst_temperature,
        "calibration_degree": degree,
        "calibration_rmse": round(rmse, 2),
        "noise_std": noise_std,
        "legendre_coefficients": curve.coef.tolist(),
    }
    return {"supplier_test": supplier, "chamber_test": chamber}, truth


def explain_variant(
    tables: dict[str, pd.DataFrame], truth: dict[str, Any]
) -> tuple[str, list[Plot]]:
    """Describe the simulated sensor, and plot the supplier's fit and the error of each degree."""
    supplier, chamber = tables["supplier_test"], tables["chamber_test"]
    curve = Legendre(truth["legendre_coefficients"], TEMPERATURE_RANGE)
    degree, noise_std = truth["calibration_degree"], truth["noise_std"]
    supplier_fit = fit_polynomial(supplier, MAX_DEGREE)
    training_rmse = compute_rms(compute_residuals(supplier, supplier_fit))
    text = (
        f"Your sensor's offset is a polynomial of degree {degree}, plus noise with a standard "
        f"deviation of {noise_std:.1f} Pa. The supplier's formula has a training RMSE of "
        f"{training_rmse:.1f} Pa, below the noise, but {truth['supplier_rmse']:.1f} Pa on new "
        f"measurements. It is worst at {truth['worst_temperature']:g} °C, in a gap between the "
        f"supplier's rows. Degree {degree - 1} is no better than degree {degree - 2}, so a search "
        f"that stops at the first plateau stops too early. Degree {degree}, fitted to your "
        f"table, has an RMSE of {truth['calibration_rmse']:.1f} Pa on new measurements."
    )
    curve_plot = Plot(
        "The supplier's formula fails where it had no data",
        "Temperature (°C)",
        "Offset (Pa)",
        [
            Points("supplier's rows", supplier["temperature_c"], supplier["offset_pa"]),
            Line("true curve", GRID, curve(GRID)),
            Line("supplier's formula", GRID, supplier_fit(GRID)),
        ],
    )
    degrees = list(range(1, MAX_DEGREE + 1))
    errors = [compute_expected_rmse(fit_polynomial(chamber, d), curve, noise_std) for d in degrees]
    error_plot = Plot(
        f"The error reaches the noise level at degree {degree}",
        "Degree fitted to your chamber test",
        "RMSE on new measurements (Pa)",
        [
            Line("fitted polynomial", degrees, errors),
            Line("noise", [1, MAX_DEGREE], [noise_std, noise_std]),
            Points("simplest adequate degree", [degree], [errors[degree - 1]]),
        ],
    )
    return text, [curve_plot, error_plot]
