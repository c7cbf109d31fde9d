from autograder import Selection, hidden, public
from solutions.inputs import statements

OK_FORMAT = False
name = "q9"


@public(view=Selection(*"abcdefgh"))
def form(rank_facts):
    return rank_facts


@hidden(points=0.5, view=statements("a", "f"))
def a_and_f(rank_facts):
    """Statements a and f"""
    return rank_facts


@hidden(points=0.5, view=statements("b", "e"))
def b_and_e(rank_facts):
    """Statements b and e"""
    return rank_facts


@hidden(points=0.5, view=statements("c", "h"))
def c_and_h(rank_facts):
    """Statements c and h"""
    return rank_facts


@hidden(points=0.5, view=statements("d", "g"))
def d_and_g(rank_facts):
    """Statements d and g"""
    return rank_facts
