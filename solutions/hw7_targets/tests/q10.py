from autograder import Selection, hidden, public
from solutions.inputs import statements

OK_FORMAT = False
name = "q10"


@public(view=Selection(*"abcdefgh"))
def form(target_facts):
    return target_facts


@hidden(points=1, view=statements("a", "e"))
def a_and_e(target_facts):
    """Statements a and e"""
    return target_facts


@hidden(points=1, view=statements("b", "h"))
def b_and_h(target_facts):
    """Statements b and h"""
    return target_facts


@hidden(points=1, view=statements("c", "g"))
def c_and_g(target_facts):
    """Statements c and g"""
    return target_facts


@hidden(points=1, view=statements("d", "f"))
def d_and_f(target_facts):
    """Statements d and f"""
    return target_facts
