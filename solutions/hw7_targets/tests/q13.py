from autograder import personal

OK_FORMAT = False
name = "q13"


@personal(points=2)
def misleading_histogram(misleading_stream, truth):
    """The stream whose log looks normal although its noise is additive"""
    return misleading_stream == truth["misleading_stream"]
