from autograder import personal

OK_FORMAT = False
name = "q13"


@personal(points=3)
def check_defrost_period(defrost_period, truth):
    """The period of the defrost cycle, within 0.3 hours"""
    return abs(defrost_period - truth["defrost_period"]) <= 0.3
