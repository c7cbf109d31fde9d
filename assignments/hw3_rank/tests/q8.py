import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q8"


@test_case(points=0)
def example(rows_holding_rank):
    result = rows_holding_rank(np.array([[1, 1, 0], [1, 1, 0], [1, 0, 1], [1, 1, 0]]))
    assert result is not None, "rows_holding_rank returns nothing yet."
    assert np.ndim(result) == 1, "Return a flat list of positions, even if there is only one."
    assert list(result) == [2], (
        f"Expected [2], not {result}. This matrix has three columns but rank 2: "
        "what do you compare with after removing a row?"
    )
