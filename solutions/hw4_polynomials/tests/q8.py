from autograder import Selection, hidden, public
from solutions.inputs import statements

OK_FORMAT = False
name = "q8"


@public(view=Selection(*"abcdefgh"))
def form(linear_hypotheses):
    return linear_hypotheses


@hidden(points=1, view=statements("a", "e"))
def probe_statements_a_e(linear_hypotheses):
    """Statements a and e"""
    return linear_hypotheses


@hidden(points=1, view=statements("b", "f"))
def probe_statements_b_f(linear_hypotheses):
    """Statements b and f"""
    return linear_hypotheses


@hidden(points=1, view=statements("c", "g"))
def probe_statements_c_g(linear_hypotheses):
    """Statements c and g"""
    return linear_hypotheses


@hidden(points=1, view=statements("d", "h"))
def probe_statements_d_h(linear_hypotheses):
    """Statements d and h"""
    return linear_hypotheses
