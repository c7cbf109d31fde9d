from autograder import personal

OK_FORMAT = False
name = "q12"


@personal(points=1)
def only_supported(supported_plans, truth):
    """At least one plan, and none whose gain depends on the override week"""
    return bool(supported_plans) and supported_plans <= frozenset(truth["supported_plans"])


@personal(points=2)
def all_supported(supported_plans, truth):
    """Exactly the supported plans"""
    return supported_plans == frozenset(truth["supported_plans"])
