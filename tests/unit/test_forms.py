"""A typed answer is read in each form that a student would give it, and refused in any other."""

import numpy as np
import pandas as pd
import pytest

from autograder import Choice, Number, Selection

LETTERS = Selection(*"abcd")


@pytest.mark.parametrize(
    ("form", "value", "expected"),
    [
        *((Number(), x, 2.5) for x in (2.5, " 2.5", np.float32(2.5), [2.5], np.array(2.5))),
        (Number(), pd.Series([17], index=[4]), 17),
        (Number(), np.array([[3]]), 3),
        (Choice("a", "b"), " B ", "b"),
        (Choice("wind_speed", "rain"), ["Wind speed"], "wind_speed"),
        *((Choice(1, 2), x, 2) for x in (2.0, "2", np.int64(2))),
        (Choice(-1, 1), 1, 1),
        *((LETTERS, x, {"a", "d"}) for x in (["A", "d"], {"a, d"}, "a,d", pd.Index(["d", "a"]))),
        (LETTERS, "c", {"c"}),
        (LETTERS, set(), set()),
    ],
)
def test_an_answer_is_normalized(form, value, expected):
    assert form(value) == expected
    assert eval(repr(form)) == form


@pytest.mark.parametrize(
    ("form", "value"),
    [
        *((Number(), x) for x in (..., None, True, "2 km", [1, 2], [], np.nan, 10**400, {1: 2})),
        *((Choice("a", "b"), x) for x in (..., "c", ["a", "b"], None)),
        *((LETTERS, x) for x in (..., None, {"a", "z"}, 3)),
    ],
)
def test_another_form_is_refused_with_an_instruction(form, value):
    with pytest.raises(ValueError, match=r"^Give "):
        form(value)
