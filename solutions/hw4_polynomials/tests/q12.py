from autograder import personal

OK_FORMAT = False
name = "q12"


@personal(points=3)
def check_calibration_degree(calibration_degree, truth):
    """The smallest degree whose MSE is within 10% of the lowest"""
    return calibration_degree == truth["calibration_degree"]
