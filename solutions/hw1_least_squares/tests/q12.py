from autograder import personal

OK_FORMAT = False
name = "q12"


@personal(points=2)
def no_effect(irrelevant_setting, truth):
    """The setting that has no effect"""
    return irrelevant_setting == truth["irrelevant_setting"]
