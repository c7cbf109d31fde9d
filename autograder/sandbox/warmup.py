"""Work for the zygote to do once, so that no child pays for lazy imports and first calls."""

import io

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, PolynomialFeatures, StandardScaler

from autograder.checks.codec import encode_value
from autograder.checks.syntax import compute_code_digest, is_blank_function
from autograder.runtime.cells import parse_cell
from autograder.runtime.planning import select_provided_cells

REPEATS = 8  # Python rewrites a function into a faster form at this call
CELL = "def f(x):\n    return [x.T @ x for _ in range(2)]"


def warm_up_libraries() -> None:
    frame = pd.read_csv(io.StringIO("a,b\n" + "x,1.5\ny,2\n" * 5))
    encoder = make_column_transformer((OneHotEncoder(), ["a"]), remainder="passthrough")
    cross_val_score(make_pipeline(encoder, LinearRegression()), frame, range(10), cv=2)
    pd.get_dummies(frame).groupby("b").mean().plot().figure.tight_layout()
    plt.close("all")
    for _ in range(REPEATS):
        y = np.random.default_rng(0).normal(size=10)
        matrix = np.column_stack([np.ones(10), np.linspace(0, 1, 10)])
        np.allclose(np.linalg.lstsq(matrix, y)[0], np.linalg.matrix_rank(matrix))
        table = pd.DataFrame({"a": list("xy") * 5, "b": y})
        table = pd.concat([pd.get_dummies(table[["a"]], dtype=float), table["b"] * 2], axis=1)
        model = make_pipeline(StandardScaler(), PolynomialFeatures(), LinearRegression())
        error = mean_squared_error(y, model.fit(table, y).predict(table))

        cell = parse_cell(CELL, str, lenient=True)
        select_provided_cells({0: ("", [])}, [cell], ["f"])
        found = is_blank_function(cell.statements[0]), compute_code_digest(cell.statements)
        encode_value({"all": [found, error, matrix, table, table["b"], np.int64(1), y[0], {1}]})
