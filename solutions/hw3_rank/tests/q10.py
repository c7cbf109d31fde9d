from autograder import personal

OK_FORMAT = False
name = "q10"


@personal(points=3)
def week(override_week, truth):
    """The week in which the formula was overridden"""
    return override_week == truth["override_week"]
