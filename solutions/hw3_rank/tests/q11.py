from autograder import personal

OK_FORMAT = False
name = "q11"


@personal(points=3)
def channels(linked_channels, truth):
    """The channels in the formula"""
    return linked_channels == frozenset(truth["linked_channels"])
