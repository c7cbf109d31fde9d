import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q8"


@test_case(points=0)
def clear_winner(best_interaction):
    from sklearn.model_selection import KFold

    frame = pd.DataFrame(np.random.default_rng(0).uniform(1, 5, (16, 3)), columns=["t", "u", "v"])
    frame["y"] = frame["u"] + frame["v"] * frame["t"]
    result = best_interaction(frame, ["v", "u", "t"], "y", KFold(2))
    assert result is not None, "best_interaction returns nothing, though the target is u + v * t."
    assert isinstance(result, (tuple, list)), "Return the two names as a tuple."
    assert tuple(result) == ("v", "t"), (
        f"For the target u + v * t and the columns v, u, t, return ('v', 't'), not {result}."
    )


@test_case(points=0)
def no_winner(best_interaction):
    from sklearn.model_selection import KFold

    frame = pd.DataFrame(np.random.default_rng(1).uniform(1, 5, (12, 3)), columns=["u", "v", "e"])
    frame["y"] = 3 * frame["u"] - frame["v"] + frame["e"]
    result = best_interaction(frame, ["u", "v"], "y", KFold(2))
    assert result is None, (
        f"Here the only product raises the mean fold RMSE, yet you return {result}. "
        "Compare your best candidate with the baseline."
    )
