from autograder import Selection, hidden, public
from solutions.inputs import statements

OK_FORMAT = False
name = "q10"


@public(view=Selection(*"abcdefgh"))
def form(interaction_facts):
    return interaction_facts


@hidden(points=1, view=statements("a", "b"))
def check_a_and_b(interaction_facts):
    """Statements a and b"""
    return interaction_facts


@hidden(points=1, view=statements("c", "e"))
def check_c_and_e(interaction_facts):
    """Statements c and e"""
    return interaction_facts


@hidden(points=1, view=statements("d", "f"))
def check_d_and_f(interaction_facts):
    """Statements d and f"""
    return interaction_facts


@hidden(points=1, view=statements("g", "h"))
def check_g_and_h(interaction_facts):
    """Statements g and h"""
    return interaction_facts
