from otter.test_files import test_case

OK_FORMAT = False
name = "q9"


@test_case(points=0)
def form(encoding_facts):
    assert encoding_facts not in (None, ...), "encoding_facts has no answer yet."
    assert isinstance(encoding_facts, set | list | tuple), 'Give a set, such as {"x", "y"}.'
    letters = {str(letter).strip().lower() for letter in encoding_facts}
    assert letters, "At least one statement is true."
    assert letters <= set("abcdefgh"), "Use only the letters a to h, each in its own quotes."
