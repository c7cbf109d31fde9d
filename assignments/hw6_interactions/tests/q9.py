import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q9"


@test_case(points=0)
def form(mystery_features):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.uniform(0, 10, (70, 5)), columns=["x1", "x2", "x3", "x4", "x5"])
    frame["group"] = rng.integers(0, 2, 70)
    columns = list(frame.columns)
    result = mystery_features(frame)
    assert result is not None, "mystery_features returns nothing yet."
    assert list(frame.columns) == columns, "The caller's table changed. Work on a copy."
    matrix = np.asarray(result.toarray() if hasattr(result, "toarray") else result, dtype=float)
    assert matrix.ndim == 2 and len(matrix) == 70, (
        f"For 70 rows of inputs, return 70 rows of features. Your result has shape {matrix.shape}."
    )
    assert np.isfinite(matrix).all(), "Some of your features are NaN or infinite."
    design = np.column_stack([np.ones(70), frame, matrix])
    design = design / np.maximum(np.linalg.norm(design, axis=0), 1e-300)
    new_column_count = np.linalg.matrix_rank(design, tol=1e-6) - 7
    assert new_column_count <= 8, (
        f"You have {new_column_count} new columns besides the raw inputs, and the limit is 8. "
        "Keep those that the residual plots call for."
    )
