from autograder import personal

OK_FORMAT = False
name = "q11"


@personal(points=3)
def check_compressor_knot(compressor_knot, truth):
    """The temperature at which the second compressor starts, within 1.5 degrees"""
    return abs(compressor_knot - truth["compressor_knot"]) <= 1.5
