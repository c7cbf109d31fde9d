from autograder import Selection, hidden, public
from solutions.inputs import statements

OK_FORMAT = False
name = "q10"


@public(view=Selection(*"abcdefgh"))
def form(spline_facts):
    return spline_facts


@hidden(points=0.5, view=statements("a", "b"))
def probe_smoothness(spline_facts):
    """Statements a and b"""
    return spline_facts


@hidden(points=0.5, view=statements("c", "d"))
def probe_knot_positions(spline_facts):
    """Statements c and d"""
    return spline_facts


@hidden(points=0.5, view=statements("e", "g"))
def probe_conditioning(spline_facts):
    """Statements e and g"""
    return spline_facts


@hidden(points=0.5, view=statements("f", "h"))
def probe_more_knots(spline_facts):
    """Statements f and h"""
    return spline_facts
