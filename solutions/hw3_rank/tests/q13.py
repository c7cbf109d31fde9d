from autograder import personal

OK_FORMAT = False
name = "q13"


@personal(points=2)
def gain(best_plan_gain, truth):
    """The largest predicted gain among the supported plans"""
    return abs(best_plan_gain / truth["best_plan_gain"] - 1) <= truth["gain_tolerance"]
