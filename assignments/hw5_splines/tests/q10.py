from otter.test_files import test_case

OK_FORMAT = False
name = "q10"


@test_case(points=0)
def form(spline_facts):
    assert spline_facts is not ..., "spline_facts is still blank."
    assert isinstance(spline_facts, set | frozenset | list | tuple), (
        'Give a set of letters, such as {"x", "y"}.'
    )
    assert spline_facts, "At least one statement is true."
    assert {str(letter).strip().lower() for letter in spline_facts} <= set("abcdefgh"), (
        "Use only the letters a to h, each in its own quotes."
    )
