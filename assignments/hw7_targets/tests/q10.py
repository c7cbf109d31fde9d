from otter.test_files import test_case

OK_FORMAT = False
name = "q10"


@test_case(points=0)
def form(target_facts):
    assert target_facts is not ..., "target_facts is still blank."
    assert isinstance(target_facts, set | list | tuple), 'Give a set of letters, like {"x", "y"}.'
    assert target_facts, "Select at least one statement."
    assert set(target_facts) <= set("abcdefgh"), "Use only the lowercase letters a to h."
