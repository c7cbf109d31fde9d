from otter.test_files import test_case

OK_FORMAT = False
name = "q9"


@test_case(points=0)
def form(rank_facts):
    assert rank_facts is not ..., "rank_facts is still blank: replace the three dots."
    assert isinstance(rank_facts, (set, frozenset, list, tuple)) and rank_facts, (
        'rank_facts should be a set of one or more letters, written like {"x", "y"}.'
    )
    assert {str(letter).strip().lower() for letter in rank_facts} <= set("abcdefgh"), (
        'Use only the letters "a" to "h", each in quotes of its own.'
    )
