import pandas as pd

from autograder import hidden, public
from solutions.hw6_interactions.inputs import generate_homes

OK_FORMAT = False
name = "q8"


# The examples' values are chosen so that each known mistake gives its own combination of results.
@public
def example_clear_product(best_interaction):
    """The target is close to v times t, plus u"""
    from sklearn.model_selection import KFold

    table = {
        "v": [4, 6, 4, 8, 5, 7, 5, 1, 4],
        "u": [1, 8, 6, 9, 3, 5, 2, 1, 8],
        "t": [3, 2, 7, 3, 1, 5, 7, 7, 8],
        "y": [14, 22, 36, 34, 9, 40, 37, 10, 41],
    }
    return best_interaction(pd.DataFrame(table), ["v", "u", "t"], "y", KFold(3))


@public
def example_no_improvement(best_interaction):
    """Two columns whose product raises the error, and an unused column of text"""
    from sklearn.model_selection import KFold

    table = {
        "shop": list("ABABBAAB"),
        "sales": [5, 17, 11, 1, 16, 16, 15, 16],
        "price": [5, 3, 6, 4, 2, 2, 2, 1],
        "hours": [5, 8, 1, 8, 8, 9, 3, 6],
    }
    return best_interaction(pd.DataFrame(table), ["price", "hours"], "sales", KFold(4))


@public
def example_shuffled_folds(best_interaction):
    """Several products beat the baseline, with shuffled folds and a shuffled index"""
    from sklearn.model_selection import KFold

    table = {
        "r": [7, 2, 4, 7, 2, 5, 4, 8, 9],
        "d": [8, 9, 9, 2, 4, 7, 9, 7, 9],
        "m": [6, 1, 7, 7, 3, 3, 9, 4, 9],
        "y": [17, 13, 1, 7, 15, 11, 8, 11, 12],
    }
    frame = pd.DataFrame(table, index=[14, 3, 9, 0, 21, 6, 11, 2, 17])
    return best_interaction(frame, ["r", "d", "m"], "y", KFold(3, shuffle=True, random_state=4))


@public
def example_small_margin(best_interaction):
    """Four columns and a small margin, which the mean fold RMSE on the given folds decides"""
    from sklearn.model_selection import KFold

    table = {
        "w": [8, 9, 2, 2, 8, 5, 6, 3, 2, 2, 7, 5],
        "d": [8, 1, 8, 8, 7, 9, 3, 6, 8, 6, 1, 9],
        "s": [5, 4, 7, 4, 2, 5, 4, 3, 7, 9, 1, 2],
        "a": [3, 5, 3, 8, 1, 5, 3, 8, 4, 3, 7, 4],
        "y": [7, 6, 12, 18, 10, 16, 3, 19, 18, 5, 19, 19],
    }
    cv = KFold(3, shuffle=True, random_state=5)
    return best_interaction(pd.DataFrame(table), ["w", "d", "s", "a"], "y", cv)


@hidden(points=1)
def check_several_improvements(best_interaction):
    """Every product beats the baseline, and the arguments are left unchanged"""
    from sklearn.model_selection import KFold

    weights = {("size", "floor"): 0.8, ("size", "age"): -1.1, ("floor", "age"): 0.8}
    frame = generate_homes(80, 1, weights)
    columns, cv = ["size", "floor", "age"], KFold(2, shuffle=True, random_state=1)
    return {
        "the pair": best_interaction(frame, columns, "rent", cv),
        "frame after the call": frame,
        "columns after the call": columns,
    }


@hidden(points=1)
def check_small_margin(best_interaction):
    """Four columns and a small margin, which only the mean fold RMSE on the given folds decides"""
    from sklearn.model_selection import KFold

    # With these seeds, MSE, pooled RMSE, R^2, training error and other folds all pick otherwise.
    columns, cv = ["age", "floor", "garden size", "size"], KFold(3, shuffle=True, random_state=2)
    first_pair = best_interaction(generate_homes(20, 10598, {}), columns, "rent", cv)
    # This table rejects scoring one fold only, and separates the mistakes that agree on the first.
    columns, cv = ["size", "garden size", "age", "floor"], KFold(2, shuffle=True, random_state=6)
    second_pair = best_interaction(generate_homes(16, 3244, {}), columns, "rent", cv)
    return {
        "the result for the first table": first_pair,
        "the result for the second table": second_pair,
    }


@hidden(points=1)
def check_two_columns(best_interaction):
    """Two columns, whose product helps in one table and not in another"""
    from sklearn.model_selection import KFold

    columns, cv = ["age", "size"], KFold(2, shuffle=True, random_state=3)
    interacting = generate_homes(24, 3, {("size", "age"): 2}).rename(columns={"rent": "price"})
    # A square would help here, but it is not a candidate.
    additive = generate_homes(24, 4, {("size", "size"): 1})
    return {
        "the result for the first table": best_interaction(interacting, columns, "price", cv),
        "the result for the second table": best_interaction(additive, columns, "rent", cv),
    }
