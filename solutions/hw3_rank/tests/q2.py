from autograder import hidden, public

OK_FORMAT = False
name = "q2"


@public
def example_two_blocks(design_rank):
    """An intercept, a numeric column and two full blocks"""
    return design_rank([2, 3], 1, True, False)


@public
def example_no_intercept(design_rank):
    """Full blocks with no intercept"""
    return {
        "the rank for three blocks": design_rank([4, 2, 4], 2, False, False),
        "the rank for one block": design_rank([3], 0, False, False),
        "the rank for a variable with one category": design_rank([1], 3, False, False),
    }


@public
def example_first_dropped(design_rank):
    """Blocks that lack their first indicator"""
    return {
        "the rank with an intercept": design_rank([3, 4], 2, True, True),
        "the rank with no intercept": design_rank([5, 2], 3, False, True),
    }


@public
def example_no_blocks(design_rank):
    """No categorical variable"""
    return {
        "the rank with an intercept": design_rank([], 1, True, False),
        "the rank with no intercept": design_rank([], 2, False, False),
        "the rank with drop_first and nothing to drop": design_rank([], 4, True, True),
        "the rank with no columns": design_rank([], 0, False, True),
    }


@hidden(points=1)
def full_blocks(design_rank):
    """An intercept with full blocks"""
    levels = [4, 2, 7]
    return {
        "the rank for one block": design_rank([6], 3, True, False),
        "the rank for three blocks": design_rank(levels, 2, True, False),
        "the rank for a variable with one category": design_rank([3, 1], 0, True, False),
        "levels after the call": levels,
    }


@hidden(points=1)
def no_intercept(design_rank):
    """Full blocks with no intercept"""
    return {
        "the rank for one block": design_rank([4], 2, False, False),
        "the rank for three blocks": design_rank([3, 5, 3], 0, False, False),
        "the rank for a variable with one category": design_rank([1], 2, False, False),
    }


@hidden(points=0.5)
def first_dropped(design_rank):
    """Blocks that lack their first indicator"""
    return {
        "the rank with an intercept": design_rank([5, 3], 4, True, True),
        "the rank with no intercept": design_rank([4, 6], 1, False, True),
    }


@hidden(points=0.5)
def no_blocks(design_rank):
    """No categorical variable"""
    return {
        "the rank with an intercept": design_rank([], 3, True, False),
        "the rank with no intercept": design_rank([], 5, False, False),
        "the rank with drop_first and nothing to drop": design_rank([], 2, True, True),
        "the rank with no columns": design_rank([], 0, False, False),
    }
