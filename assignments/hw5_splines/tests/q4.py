from otter.test_files import test_case

OK_FORMAT = False
name = "q4"


@test_case(points=0)
def example(basis_size):
    result = basis_size(6, 3, False)
    assert result is not None, "basis_size returns nothing yet."
    assert result == 8, f"Six knots make five cubic pieces and four joins: 8 columns, not {result}."
    result = basis_size(6, 3, True)
    assert result == 5, f"A periodic spline has one more join: 5 columns, not {result}."
