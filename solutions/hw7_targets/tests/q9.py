from autograder import hidden, public

OK_FORMAT = False
name = "q9"


def select_entries(*letters):
    return lambda marginals: {letter: marginals[letter] for letter in letters}


def check_numbers(marginals):
    if not isinstance(marginals, dict) or set(marginals) != set("ABCDE"):
        raise ValueError('Give a dict with the keys "A" to "E".')
    if set(marginals.values()) != {1, 2, 3, 4, 5}:
        raise ValueError("Use each of the integers 1 to 5 once.")


@public(view=check_numbers)
def form(marginals):
    return marginals


@hidden(points=1, view=select_entries("A", "E"))
def a_and_e(marginals):
    """Marginals A and E"""
    return marginals


@hidden(points=1, view=select_entries("B", "C", "D"))
def b_c_and_d(marginals):
    """Marginals B, C and D"""
    return marginals
