from autograder import personal

OK_FORMAT = False
name = "q13"


@personal(points=2)
def check_rmse(honest_rmse, truth):
    """The RMSE on new moves, within 10%"""
    return abs(honest_rmse / truth["honest_rmse"] - 1) <= 0.10
