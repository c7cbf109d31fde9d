from autograder import personal

OK_FORMAT = False
name = "q11"


@personal(points=2)
def multiplicative_noise(multiplicative_stream, truth):
    """The stream with multiplicative noise"""
    return multiplicative_stream == truth["multiplicative_stream"]
