from autograder import personal

OK_FORMAT = False
name = "q12"


@personal(points=3)
def adjusted_gap(carrier_adjusted_gap, truth):
    """The gap with the confounder held fixed"""
    error = abs(carrier_adjusted_gap - truth["carrier_adjusted_gap"])
    return error <= truth["tolerances"]["carrier_adjusted_gap"]
