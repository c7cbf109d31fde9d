from numbers import Integral

import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q5"


@test_case(points=0)
def example(choose_degree):
    errors = {1: 30.0, 2: 21.0, 4: 20.0}
    best = choose_degree(pd.Series(errors), 0)
    assert best is not None, "choose_degree returns nothing yet."
    assert isinstance(best, Integral), (
        f"Return one degree, as an integer. With no slack you gave {best!r}."
    )
    assert best == 4, f"With no slack the answer is 4, a label of the index, but you gave {best}."
    assert choose_degree(pd.Series(errors), 0.1) == 2, (
        "With slack 0.1 the limit is 1.1 times 20. Which is the smallest degree within it?"
    )
