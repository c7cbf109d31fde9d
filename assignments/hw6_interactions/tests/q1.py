import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q1"


@test_case(points=0)
def example(add_interaction):
    frame = pd.DataFrame({"width": [2, 3], "height": [10, 20]}, index=[7, 4])
    result = add_interaction(frame, "width", "height")
    assert result is not None, "add_interaction returns nothing yet."
    assert isinstance(result, pd.DataFrame), "Return the whole table, as a DataFrame."
    assert list(frame.columns) == ["width", "height"], "The caller's table changed. Work on a copy."
    wanted = ["width", "height", "width x height"]
    assert list(result.columns) == wanted, f"Your columns are {list(result.columns)}, not {wanted}."
    assert list(result.index) == [7, 4], "Keep the index of the table."
    assert list(result["width x height"]) == [20, 60], "2 times 10 and 3 times 20 are 20 and 60."
