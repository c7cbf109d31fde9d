from autograder import personal

OK_FORMAT = False
name = "q12"


@personal(points=2)
def check_warm_slope(warm_slope, truth):
    """The slope of the power above that temperature, within 15%"""
    return abs(warm_slope / truth["warm_slope"] - 1) <= 0.15
