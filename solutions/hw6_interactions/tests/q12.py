from autograder import personal

OK_FORMAT = False
name = "q12"


@personal(points=2)
def check_stronger_pair(first_pair, second_pair, truth):
    """The stronger interaction is one of your two pairs"""
    return frozenset(truth["first_pair"]) in (first_pair, second_pair)


@personal(points=2)
def check_weaker_pair(first_pair, second_pair, truth):
    """The weaker interaction is one of your two pairs"""
    return frozenset(truth["second_pair"]) in (first_pair, second_pair)
