from autograder import personal

OK_FORMAT = False
name = "q11"


@personal(points=3)
def curve(curved_setting, truth):
    """The setting that acts through a curve"""
    return curved_setting == truth["curved_setting"]
