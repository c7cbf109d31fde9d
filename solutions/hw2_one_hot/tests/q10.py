from autograder import personal

OK_FORMAT = False
name = "q10"


@personal(points=1)
def raw_gap(carrier_raw_gap, truth):
    """The gap between the carriers' mean delivery times"""
    error = abs(carrier_raw_gap - truth["carrier_raw_gap"])
    return error <= truth["tolerances"]["carrier_raw_gap"]
