from autograder import Selection, hidden, public
from solutions.inputs import statements

OK_FORMAT = False
name = "q9"


@public(view=Selection(*"abcdefgh"))
def form(least_squares_facts):
    return least_squares_facts


@hidden(points=0.5, view=statements("a", "f"))
def statements_a_f(least_squares_facts):
    """Statements a and f"""
    return least_squares_facts


@hidden(points=0.5, view=statements("b", "g"))
def statements_b_g(least_squares_facts):
    """Statements b and g"""
    return least_squares_facts


@hidden(points=0.5, view=statements("c", "e"))
def statements_c_e(least_squares_facts):
    """Statements c and e"""
    return least_squares_facts


@hidden(points=0.5, view=statements("d", "h"))
def statements_d_h(least_squares_facts):
    """Statements d and h"""
    return least_squares_facts
