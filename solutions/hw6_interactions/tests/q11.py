from autograder import personal

OK_FORMAT = False
name = "q11"


@personal(points=3)
def check_leak(leaking_column, truth):
    """The input that leaks the target"""
    return leaking_column == truth["leaking_column"]
