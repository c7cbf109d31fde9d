from autograder import personal

OK_FORMAT = False
name = "q14"


@personal(points=2)
def check_defrost_delay(defrost_delay, truth):
    """The time from the last reading to the next defrost peak, within 1.5 hours"""
    # The same peak, given in elapsed hours, is accepted too.
    delay = defrost_delay - 336 if defrost_delay > 336 else defrost_delay
    return abs(delay - truth["defrost_delay"]) <= 1.5
