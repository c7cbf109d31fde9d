import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q3"


@test_case(points=0)
def example(encode_like):
    result = encode_like(pd.Series(["Tue", "Mon"]), pd.Series(["Tue", "Sun"], index=[8, 4]))
    assert result is not None, "encode_like returns nothing yet."
    assert isinstance(result, pd.DataFrame), "Return a DataFrame."
    names = list(result.columns)
    assert names == ["Mon", "Tue"], (
        f"The columns should be Mon, Tue, sorted and from train alone; yours are {names}."
    )
    assert list(result.index) == [8, 4], "Keep the index of new: 8, 4."
    assert np.array_equal(result, [[0, 1], [0, 0]]), (
        "Tue should be [0, 1], and Sun, which train lacks, [0, 0]."
    )
