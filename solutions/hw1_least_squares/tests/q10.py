from autograder import personal

OK_FORMAT = False
name = "q10"


@personal(points=2)
def wrong_unit(wrong_unit_bar, truth):
    """The bar whose load is in the wrong unit"""
    return wrong_unit_bar == truth["wrong_unit_bar"]
