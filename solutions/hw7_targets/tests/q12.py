from autograder import personal

OK_FORMAT = False
name = "q12"


@personal(points=2)
def laplace_noise(laplace_stream, truth):
    """The stream with Laplace noise"""
    return laplace_stream == truth["laplace_stream"]
