import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q7"


@test_case(points=0)
def example(hours_ahead):
    times = ["2013-05-01 22:00", "2013-05-01 23:00", "2013-05-02 01:00", "2013-05-02 02:00"]
    weather = pd.DataFrame({"time": pd.to_datetime(times), "wind_peak": [10.0, 20.0, 30.0, 40.0]})
    result = hours_ahead(weather, 1)
    assert result is not None, "hours_ahead returns nothing yet."
    assert isinstance(result, pd.DataFrame), "Return a DataFrame."
    assert list(result.columns) == ["hour", "future_peak"], (
        f"The columns should be hour and future_peak, in that order, not {list(result.columns)}."
    )
    assert len(result) == 2, (
        f"Only 22:00 and 01:00 have a reading one hour later: 2 rows, not {len(result)}."
    )
    assert result["hour"].tolist() == [22, 1], (
        f"The earlier readings are at hours 22 and 1, not {result['hour'].tolist()}."
    )
    assert result["future_peak"].tolist() == [20, 40], (
        "future_peak should come from the later reading of each pair: 20 and 40."
    )
    assert list(result.index) == [0, 1], "Number the rows of the result afresh, from 0."
