from numbers import Real

from otter.test_files import test_case

OK_FORMAT = False
name = "q2"


@test_case(points=0)
def example(design_rank):
    result = design_rank([2, 3], 1, True, False)
    assert result is not None, "design_rank returns nothing yet."
    assert isinstance(result, Real), "design_rank should return one integer."
    assert result == 5, (
        f"With an intercept the example has rank 5, not {result}. "
        "How many of its blocks add up to the column of ones?"
    )
    result = design_rank([2, 3], 1, False, False)
    assert result == 5, (
        f"Without the intercept the example still has rank 5, not {result}. "
        "Can the remaining columns make the column of ones?"
    )
