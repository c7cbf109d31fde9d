from autograder import personal

OK_FORMAT = False
name = "q13"


@personal(points=3)
def effect_of_speed(speed_weight, truth):
    """The change in load for one more mm/s"""
    return abs(speed_weight / truth["speed_weight"] - 1) <= truth["weight_tolerance"]
