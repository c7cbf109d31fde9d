from autograder import personal

OK_FORMAT = False
name = "q11"


@personal(points=2)
def confounder(carrier_confounder, truth):
    """The column that reverses the gap"""
    return carrier_confounder == truth["carrier_confounder"]
