from autograder import Selection, hidden, public
from solutions.inputs import statements

OK_FORMAT = False
name = "q9"


@public(view=Selection(*"abcdef"))
def form(overfitting_facts):
    return overfitting_facts


@hidden(points=1, view=statements("a", "e"))
def probe_statements_a_e(overfitting_facts):
    """Statements a and e"""
    return overfitting_facts


@hidden(points=1, view=statements("b", "f"))
def probe_statements_b_f(overfitting_facts):
    """Statements b and f"""
    return overfitting_facts


@hidden(points=1, view=statements("c", "d"))
def probe_statements_c_d(overfitting_facts):
    """Statements c and d"""
    return overfitting_facts
