from autograder import personal

OK_FORMAT = False
name = "q13"


@personal(points=3)
def check_calibration_rmse(calibration_rmse, truth):
    """The RMSE of the new formula on new measurements, within 20%"""
    return abs(calibration_rmse / truth["calibration_rmse"] - 1) <= 0.2
