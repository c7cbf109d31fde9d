from otter.test_files import test_case

OK_FORMAT = False
name = "q9"


@test_case(points=0)
def form(overfitting_facts):
    assert overfitting_facts is not ..., "overfitting_facts is still blank."
    assert isinstance(overfitting_facts, set | frozenset | list | tuple), (
        'Give a set of letters, in the form {"x", "y"}.'
    )
    assert overfitting_facts, "Select at least one letter."
    assert {str(letter).strip().lower() for letter in overfitting_facts} <= set("abcdef"), (
        "Use only the letters a to f, each in its own quotes."
    )
