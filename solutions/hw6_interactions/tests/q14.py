from autograder import personal

OK_FORMAT = False
name = "q14"


@personal(points=2)
def check_forecast(next_move_minutes, truth):
    """The forecast for the next move, within 5%"""
    return abs(next_move_minutes / truth["next_move_minutes"] - 1) <= 0.05
