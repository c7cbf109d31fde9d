from autograder import Selection, hidden, public
from solutions.inputs import statements

OK_FORMAT = False
name = "q9"


@public(view=Selection(*"abcdefgh"))
def form(encoding_facts):
    return encoding_facts


@hidden(points=0.5, view=statements("a", "h"))
def statements_a_h(encoding_facts):
    """Statements a and h"""
    return encoding_facts


@hidden(points=0.5, view=statements("b", "e"))
def statements_b_e(encoding_facts):
    """Statements b and e"""
    return encoding_facts


@hidden(points=0.5, view=statements("c", "g"))
def statements_c_g(encoding_facts):
    """Statements c and g"""
    return encoding_facts


@hidden(points=0.5, view=statements("d", "f"))
def statements_d_f(encoding_facts):
    """Statements d and f"""
    return encoding_facts
