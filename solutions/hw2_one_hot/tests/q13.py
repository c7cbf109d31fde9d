from autograder import personal

OK_FORMAT = False
name = "q13"


@personal(points=2)
def category(unseen_parcel_category, truth):
    """The category behind the large held-out errors"""
    return unseen_parcel_category == truth["unseen_parcel_category"]


@personal(points=2)
def mean_error(unseen_parcel_error, truth):
    """The mean held-out error of that category's parcels"""
    error = abs(unseen_parcel_error - truth["unseen_parcel_error"])
    return error <= truth["tolerances"]["unseen_parcel_error"]
