from autograder import personal

OK_FORMAT = False
name = "q14"


@personal(points=4)
def forecast(spring_inflow, truth):
    """The expected total inflow over the days of the outlook"""
    return abs(spring_inflow / truth["spring_inflow"] - 1) <= truth["forecast_tolerance"]
