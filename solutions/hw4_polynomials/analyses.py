"""Sound and mistaken analyses of the sensor's tables. They see only what a student sees."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.polynomial import Polynomial
from scipy.interpolate import LSQUnivariateSpline

from autograder import method, mistake

Tables = dict[str, pd.DataFrame]
DEGREES = range(1, 11)


def get_arrays(table: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    return table["temperature_c"].to_numpy(), table["offset_pa"].to_numpy()


def fit_supplier_formula(tables: Tables) -> Polynomial:
    return Polynomial.fit(*get_arrays(tables["supplier_test"]), 10)


def compute_mse(fit: Polynomial, table: pd.DataFrame) -> float:
    temperature, offset = get_arrays(table)
    return float(np.mean((offset - fit(temperature)) ** 2))


def compute_errors(training: pd.DataFrame, validation: pd.DataFrame) -> pd.Series:
    """Return the MSE on `validation` of each degree, fitted to `training`."""
    x, y = get_arrays(training)
    return pd.Series({d: compute_mse(Polynomial.fit(x, y, d), validation) for d in DEGREES})


def compute_holdout_errors(tables: Tables) -> pd.Series:
    """Return each degree's validation MSE, averaged over both uses of the table's two halves."""
    # Alternating in order of temperature makes each half cover the range, so no fit extrapolates.
    chamber = tables["chamber_test"].sort_values("temperature_c")
    even_rows, odd_rows = chamber.iloc[::2], chamber.iloc[1::2]
    return (compute_errors(even_rows, odd_rows) + compute_errors(odd_rows, even_rows)) / 2


@method
def analyze_by_holdout(tables: Tables) -> dict[str, Any]:
    """Use validation errors, and the residuals of the supplier's formula on single rows."""
    temperature, offset = get_arrays(tables["chamber_test"])
    residuals = offset - fit_supplier_formula(tables)(temperature)
    errors = compute_holdout_errors(tables)
    degree = int(errors[errors <= 1.1 * errors.min()].index.min())
    return {
        "supplier_rmse": np.sqrt(np.mean(residuals**2)),
        "worst_temperature": temperature[np.abs(residuals).argmax()],
        "calibration_degree": degree,
        "calibration_rmse": np.sqrt(errors[degree]),
    }


@method
def analyze_by_smoothing(tables: Tables) -> dict[str, Any]:
    """Use no split: estimate the curve and the noise with a spline, and test each term."""
    temperature, offset = get_arrays(tables["chamber_test"].sort_values("temperature_c"))
    spline = LSQUnivariateSpline(temperature, offset, np.linspace(-60, 40, 16)[1:-1])
    noise_std = np.sqrt(spline.get_residual() / (len(offset) - len(spline.get_coeffs())))
    grid = np.linspace(-60, 40, 401)
    difference = np.polyval(np.polyfit(*get_arrays(tables["supplier_test"]), 10), grid)
    difference -= spline(grid)
    standardised = (temperature - temperature.mean()) / temperature.std()
    orthonormal_terms = np.linalg.qr(np.vander(standardised, 11, increasing=True))[0]
    t_statistics = orthonormal_terms.T @ offset / noise_std
    return {
        "supplier_rmse": np.sqrt(np.mean(difference**2) + noise_std**2),
        "worst_temperature": grid[np.abs(difference).argmax()],
        "calibration_degree": int(np.flatnonzero(np.abs(t_statistics) > 6).max()),
        "calibration_rmse": noise_std,
    }


@mistake("supplier_rmse", "This is the supplier's training error. Which rows did it not fit?")
def reports_training_error(tables: Tables) -> float:
    return float(np.sqrt(compute_mse(fit_supplier_formula(tables), tables["supplier_test"])))


@mistake("supplier_rmse", "Your number is in squared pascals. What does the R in RMSE stand for?")
def reports_supplier_mse(tables: Tables) -> float:
    return compute_mse(fit_supplier_formula(tables), tables["chamber_test"])


@mistake(
    "supplier_rmse",
    "This is the error of a polynomial fitted to your own table. "
    "Which rows set the weights of the supplier's formula?",
)
def refits_to_chamber(tables: Tables) -> float:
    chamber = tables["chamber_test"]
    return float(np.sqrt(compute_mse(Polynomial.fit(*get_arrays(chamber), 10), chamber)))


@mistake(
    "worst_temperature",
    "This is the largest residual among the supplier's own rows. "
    "What does the formula do between those rows?",
)
def locates_largest_training_residual(tables: Tables) -> float:
    temperature, offset = get_arrays(tables["supplier_test"])
    return float(temperature[np.abs(offset - fit_supplier_formula(tables)(temperature)).argmax()])


@mistake(
    "calibration_degree",
    "Degree 10 always has the lowest training error. "
    "Does a simpler degree do almost as well on rows that it was not fitted to?",
)
def minimizes_training_error(tables: Tables) -> int:
    return int(compute_errors(tables["chamber_test"], tables["chamber_test"]).idxmin())


@mistake(
    "calibration_degree",
    "One more power does not help at your degree, but its residuals still show a pattern. "
    "Have you looked at all ten degrees?",
)
def stops_at_first_plateau(tables: Tables) -> int:
    errors = compute_holdout_errors(tables)
    return int((errors <= 1.1 * errors.shift(-1)).idxmax())


@mistake("calibration_rmse", "This is an MSE, in squared pascals. Which unit does the RMSE have?")
def reports_calibration_mse(tables: Tables) -> float:
    chamber = tables["chamber_test"]
    return float(compute_errors(chamber, chamber).min())


@mistake(
    "calibration_rmse",
    "This is the error of a degree that underfits. Plot its residuals: are they only noise?",
)
def reports_error_at_plateau(tables: Tables) -> float:
    return float(np.sqrt(compute_holdout_errors(tables)[stops_at_first_plateau(tables)]))
