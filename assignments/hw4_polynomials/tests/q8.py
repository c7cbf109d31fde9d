from otter.test_files import test_case

OK_FORMAT = False
name = "q8"


@test_case(points=0)
def form(linear_hypotheses):
    assert linear_hypotheses is not ..., "linear_hypotheses is still blank."
    assert isinstance(linear_hypotheses, set | frozenset | list | tuple), (
        'Give a set of letters, in the form {"x", "y"}.'
    )
    assert linear_hypotheses, "Select at least one letter."
    assert {str(letter).strip().lower() for letter in linear_hypotheses} <= set("abcdefgh"), (
        "Use only the letters a to h, each in its own quotes."
    )
