from otter.test_files import test_case

OK_FORMAT = False
name = "q10"


@test_case(points=0)
def form(interaction_facts):
    assert interaction_facts not in (None, ...), "interaction_facts is still blank."
    assert isinstance(interaction_facts, (set, frozenset, list, tuple)), (
        'Give a set of letters, such as {"x", "y"}.'
    )
    letters = {str(letter).strip().lower() for letter in interaction_facts}
    assert letters, "Choose at least one statement."
    assert letters <= set("abcdefgh"), "Use only the letters a to h, each in its own quotes."
