from autograder import personal

OK_FORMAT = False
name = "q11"


@personal(points=2)
def check_worst_temperature(worst_temperature, truth):
    """The temperature at which the supplier's formula is worst, within 5 degrees"""
    return abs(worst_temperature - truth["worst_temperature"]) <= 5
