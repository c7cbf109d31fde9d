from otter.test_files import test_case

OK_FORMAT = False
name = "q9"


@test_case(points=0)
def form(least_squares_facts):
    assert least_squares_facts not in (None, ...), "least_squares_facts has no answer yet."
    assert isinstance(least_squares_facts, set | list | tuple), 'Give a set, such as {"x", "y"}.'
    letters = {str(letter).strip().lower() for letter in least_squares_facts}
    assert letters, "At least one statement is true."
    assert letters <= set("abcdefgh"), "Use only the letters a to h, each in its own quotes."
