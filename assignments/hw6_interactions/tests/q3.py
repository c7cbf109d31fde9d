import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q3"


@test_case(points=0)
def example(pairwise_products):
    result = pairwise_products(pd.DataFrame([[2, 3, 5, 7]], columns=["p", "q", "r", "s"]))
    assert result is not None, "pairwise_products returns nothing yet."
    result = np.asarray(result.toarray() if hasattr(result, "toarray") else result)
    assert result.shape == (1, 10), (
        f"One row of 4 columns and 6 products has shape (1, 10), not {result.shape}. "
        "Look for a constant, squares, repeated pairs or missing columns."
    )
    assert np.allclose(result, [[2, 3, 5, 7, 6, 10, 14, 15, 21, 35]]), (
        f"Your row is {result[0].tolist()}. Compare its order with the example."
    )
