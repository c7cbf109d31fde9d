import numpy as np
import pandas as pd

from autograder import hidden, public
from solutions.hw5_splines.inputs import generate_three_days

OK_FORMAT = False
name = "q9"


# Loose enough for sparse indicators, which make scikit-learn use an iterative solver.
TOLERANCE = 1e-3


@public(rtol=TOLERANCE)
def example_statement(compare_hour_models):
    """The example in the question"""
    from sklearn.model_selection import KFold

    hour = pd.Series(np.arange(48) % 24, name="hour")
    return compare_hour_models(hour, pd.Series([10.0] * 24 + [13.0] * 24, name="y"), KFold(2))


@public(rtol=TOLERANCE)
def example_unequal_folds(compare_hour_models):
    """Four days with a cycle and a growing trend, under other names, index and splitter"""
    from sklearn.model_selection import TimeSeriesSplit

    elapsed = pd.Series(np.arange(96), index=np.arange(96)[::-1], name="time")
    y = 8 * np.sin(elapsed * np.pi / 12) + 12 * (elapsed % 24 == 3) + (elapsed / 50) ** 3
    return compare_hour_models(elapsed % 24, y.rename("load"), TimeSeriesSplit(3))


@hidden(points=1, rtol=TOLERANCE)
def probe_day_by_day(compare_hour_models):
    """Three folds whose errors differ in size"""
    from sklearn.model_selection import KFold

    return compare_hour_models(*generate_three_days(seed=14), KFold(3))


@hidden(points=1, rtol=TOLERANCE)
def probe_other_splitter(compare_hour_models):
    """Another kind of splitter, and Series with other names"""
    from sklearn.model_selection import TimeSeriesSplit

    hour, y = generate_three_days(seed=15)
    hour, y = hour.rename("clock"), y.rename(None)
    result = compare_hour_models(hour, y, TimeSeriesSplit(2))
    return {"the result": result, "hour after the call": hour, "y after the call": y}
