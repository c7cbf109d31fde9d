from autograder import hidden, public

OK_FORMAT = False
name = "q1"


@public
def form(ranks):
    return ranks


@hidden(points=0.5)
def design_a(ranks):
    """Design a: an intercept, two numbers and the weekdays"""
    return ranks["a"]


@hidden(points=0.5)
def design_b(ranks):
    """Design b: the weekdays with no intercept"""
    return ranks["b"]


@hidden(points=0.5)
def design_c(ranks):
    """Design c: four versions of the hour"""
    return ranks["c"]


@hidden(points=1)
def design_d(ranks):
    """Design d: three full blocks"""
    return ranks["d"]


@hidden(points=0.5)
def design_e(ranks):
    """Design e: only five rows"""
    return ranks["e"]
