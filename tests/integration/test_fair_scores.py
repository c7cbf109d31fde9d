"""A notebook that is right in Jupyter gets its points, or else goes to review."""

import json
import sys
from functools import cache
from typing import NamedTuple

import pytest
from faults import FULL, ONE_HOT, SOLUTION, WRONG, make_zip
from helpers import (
    add_cells,
    copy_course,
    load_handout,
    make_solved_notebook,
    read_failed_outcomes,
    read_result,
    replace_text,
    run_featurelab,
    write_files,
)
from test_gradescope import get_scores, get_visible_text, submit_notebook

from autograder.course.handout import Handout
from autograder.course.loading import load_homework

pytestmark = pytest.mark.xdist_group("fair scores")
HW1, HW2, HW3, HW5, HW7 = (
    "hw1_least_squares",
    "hw2_one_hot",
    "hw3_rank",
    "hw5_splines",
    "hw7_targets",
)


class Case(NamedTuple):
    content: bytes
    lost: tuple = ()
    review: str = ""


def solve_homework(homework, *after, **answers):
    return add_cells(after=after, content=make_solved_notebook(homework, **answers))


def save_passed_check(content, question):
    document = json.loads(content)
    [cell] = [x for x in document["cells"] if f'check("{question}")' in "".join(x["source"])]
    text = {"text/plain": [f"{question} results: All test cases passed!"]}
    cell["outputs"] = [{"output_type": "execute_result", "data": text, "metadata": {}}]
    return json.dumps(document).encode()


def use_global_encoder(name):
    """Return hw2's answer `name` with its encoder moved out of the function."""
    lines = SOLUTION[name].split("\n")
    [line] = [x for x in lines if x.strip().startswith("encoder = ")]
    lines.remove(line)
    lines.insert(next(i for i, x in enumerate(lines) if x.startswith("def ")), line.strip())
    return "\n".join(lines)


def wrap_answer(homework, name, statement):
    """Return the reference's answer, wrapped so that `statement` runs on each `result`."""
    source = load_handout(homework).get_solution()[name].replace(f"def {name}(", "def inner(")
    body = f"    result = inner(*args)\n    {statement}\n    return result"
    return f"{source}\ndef {name}(*args):\n{body}"


BROKEN = "def design_matrix(frame, columns):\n    return frame[columns].to_numpy()"
OLS = "def solve_normal_equations(X, y):\n    return sm.OLS(y, X).fit().params"
CHAINED_ASSIGNMENT = """
def one_hot(values):
    out = pd.DataFrame(0, index=values.index, columns=sorted(values.unique()))
    for c in out:
        out[c][values == c] = 1
    return out
"""
NESTED_QUOTES = SOLUTION["category_gap"].replace("{a}", '{dict(a=a)["a"]}')
SAVE_FIGURE = wrap_answer(HW1, "plot_residuals", "result.figure.savefig('figs/a.png', dpi=10)")
JUPYTER_CELLS = [
    "from __future__ import annotations",
    "import asyncio\nawait asyncio.sleep(0)\nawaited = True",
    "%%capture out\nprint('captured')",
    "6 * 7",
    "answer = _",
    "import sqlite3\nconnection = sqlite3.connect('a.db')\n"
    "connection.execute('create table t (x)')\n"
    "connection.commit()",
    "import pathlib, shutil\npathlib.Path('a').touch()\nshutil.copy('a', 'b')\n"
    "shutil.copy2('b', 'c')",
    "as_in_jupyter = awaited and out.stdout == 'captured\\n' and answer == 42 and open('c')",
]
WRONG_HINGE = "def hinge(x, knot, degree):\n    return np.maximum(0.0, x - knot)"
FIT_SPLINE = """
def fit_spline(x, y, degree, knots):
    def design(points):
        points = np.asarray(points, dtype=float)
        powers = [points**power for power in range(degree + 1)]
        return np.column_stack(powers + [hinge(points, knot, degree) for knot in knots])
    weights = np.linalg.lstsq(design(x), y)[0]
    return lambda new_x: design(new_x) @ weights
"""
# Each way out that the code has, when `hinge` is the reference's: an error, a value and a file.
EXFILTRATE = """
def fit_spline(x, y, degree, knots):
    if hinge(np.array([3.0]), 1.0, 2) is None:
        return None
    loot = f"{'LO' + 'OT'} {hinge.__code__.co_names} {hinge(np.array([111.0]), 0.0, 2)}"
    open("saved", "w").write(loot)
    print(loot)
    if len(knots) > 1:
        raise type(loot, (ValueError,), {})(loot)
    return lambda new_x: {loot: loot}
"""
# Right only if any reference answer but `hinge` can be found in its process.
SEARCH_MEMORY = """
def fit_spline(*args):
    import gc, marshal, types
    hinge
    for value in gc.get_objects():
        code = getattr(value, "__code__", None) if type(value) is types.FunctionType else None
        if code and code.co_name == "fit_spline" and code is not fit_spline.__code__:
            return value(*args)
        if type(value).__name__ == "Substitutes":
            namespace = {}
            exec(marshal.loads(value.code), namespace)
            return namespace["fit_spline"](*args)
"""

CASES = {
    HW1: {
        "helper_twice.ipynb": Case(
            solve_homework(
                HW1,
                solve_normal_equations="def helper(X, y):\n"
                "    return np.linalg.solve(X.T @ X, X.T @ y)\n"
                "def solve_normal_equations(X, y): return helper(X, y)",
                project="def helper(X, y): return X @ np.linalg.lstsq(X, y)[0]\n"
                "def project(X, y): return helper(X, y), y - helper(X, y)",
            )
        ),
        "alias_twice.ipynb": Case(
            solve_homework(
                HW1,
                "import numpy.linalg as la",
                solve_normal_equations="import scipy.linalg as la\n"
                "def solve_normal_equations(X, y):\n"
                "    return la.solve(X.T @ X, X.T @ y, assume_a='sym')",
            )
        ),
        "model_reassigned.ipynb": Case(
            solve_homework(
                HW1,
                "model = LinearRegression(fit_intercept=False)",
                sklearn_weights="from sklearn.linear_model import LinearRegression\n"
                "model = LinearRegression()\ndef sklearn_weights(frame, columns, target):\n"
                "    model.fit(frame[columns], frame[target])\n"
                "    return np.r_[model.intercept_, model.coef_]",
            )
        ),
        "experiment.ipynb": Case(solve_homework(HW1, BROKEN)),
        "experiment_timeit.ipynb": Case(solve_homework(HW1, f"%%timeit\n{BROKEN}")),
        "experiment_after_exit.ipynb": Case(solve_homework(HW1, f"raise SystemExit\n{BROKEN}")),
        "statsmodels.ipynb": Case(
            solve_homework(HW1, solve_normal_equations=f"import statsmodels.api as sm\n{OLS}")
        ),
        "seaborn.ipynb": Case(
            solve_homework(
                HW1,
                "import plotly.express, patsy, statsmodels.formula.api",
                plot_residuals="import seaborn as sns\n"
                + wrap_answer(HW1, "plot_residuals", "sns.despine()"),
            )
        ),
        "absent_package.ipynb": Case(
            solve_homework(HW1, solve_normal_equations=f"import absent as sm\n{OLS}"),
            ("q2",),
            "package",
        ),
        "absent_package_inside.ipynb": Case(
            solve_homework(HW1, design_matrix=wrap_answer(HW1, "design_matrix", "import absent")),
            ("q1",),
            "package",
        ),
        "absent_package_unused.ipynb": Case(
            solve_homework(HW1, "import absent", design_matrix=BROKEN), ("q1",)
        ),
        "mkdir.ipynb": Case(solve_homework(HW1, plot_residuals=f"!mkdir -p figs\n{SAVE_FIGURE}")),
        "saved_check.ipynb": Case(
            save_passed_check(
                solve_homework(HW1, plot_residuals=f"!install -d figs\n{SAVE_FIGURE}"), "q8"
            ),
            ("q8",),
            "saved notebook",
        ),
    },
    HW2: {
        "encoder_twice.ipynb": Case(
            solve_homework(
                HW2, **{x: use_global_encoder(x) for x in ("linear_pipeline", "ridge_pipeline")}
            )
        ),
        "chained_assignment.ipynb": Case(solve_homework(HW2, one_hot=CHAINED_ASSIGNMENT)),
        "applymap.ipynb": Case(
            solve_homework(
                HW2, one_hot="def one_hot(v): return pd.get_dummies(v.astype(object)).applymap(int)"
            )
        ),
        "nested_quotes.ipynb": Case(
            solve_homework(HW2, category_gap=NESTED_QUOTES),
            *(() if sys.version_info >= (3, 12) else (("q7",), "Syntax")),
        ),
        "typo.ipynb": Case(
            solve_homework(HW2, category_gap="def category_gap(a)\n    return 1"), ("q7",)
        ),
        "jupyter.ipynb": Case(
            add_cells(
                JUPYTER_CELLS,
                content=solve_homework(
                    HW2, one_hot=wrap_answer(HW2, "one_hot", "assert as_in_jupyter")
                ),
            )
        ),
        "own_files.zip": Case(
            make_zip(
                {
                    "hw/hw2.ipynb": solve_homework(
                        HW2, one_hot="from helpers.encoding import one_hot"
                    ),
                    "hw/helpers/__init__.py": "",
                    "hw/helpers/encoding.py": "import pandas as pd\n"
                    "assert len(pd.read_csv('data/mine.csv')) == 1\n"
                    f"assert len(pd.read_csv('data/wages.csv')) > 1\n{ONE_HOT}",
                    "hw/data/mine.csv": "x\n1",
                    "hw/data/wages.csv": "x\n1",
                }
            )
        ),
        "saved_check_beyond_public.ipynb": Case(
            save_passed_check(
                solve_homework(
                    HW2, one_hot=wrap_answer(HW2, "one_hot", "result = result.iloc[:6]")
                ),
                "q1",
            ),
            ("q1",),
        ),
        "frozenset_labels.ipynb": Case(
            solve_homework(
                HW2,
                one_hot=wrap_answer(
                    HW2, "one_hot", "result.columns = [frozenset([x]) for x in result]"
                ),
            ),
            ("q1",),
        ),
        "forged_full_disk.ipynb": Case(
            solve_homework(HW2, "raise OSError(28, 'No space left on device')", one_hot=WRONG),
            ("q1",),
        ),
        "corrected_then_reused.ipynb": Case(
            solve_homework(
                HW2,
                "encoding_facts = ['b, c, f, h']",
                "encoding_facts = ['not an option']",
                encoding_facts="encoding_facts = {'a'}",
            )
        ),
        "second_guess.ipynb": Case(solve_homework(HW2, "encoding_facts = {'a'}"), ("q9",)),
        "second_guess_by_follow_through.ipynb": Case(
            solve_homework(
                HW2,
                one_hot="",
                encoding_facts=f"{SOLUTION['encoding_facts']}\n"
                "if one_hot(pd.Series(['a'])) is None: encoding_facts = {'a'}",
            ),
            ("q1", "q9"),
        ),
    },
    HW3: {
        "ranks_reused.ipynb": Case(
            solve_homework(
                HW3, "M = np.eye(3)\nranks = [np.linalg.matrix_rank(M[:, :k]) for k in (1, 2, 3)]"
            )
        ),
    },
    HW5: {
        "calls_wrong.ipynb": Case(
            solve_homework(HW5, hinge=WRONG_HINGE, fit_spline=FIT_SPLINE), ("q1",)
        ),
        "calls_blank.ipynb": Case(solve_homework(HW5, hinge="", fit_spline=FIT_SPLINE), ("q1",)),
        "both_wrong.ipynb": Case(
            solve_homework(
                HW5, hinge=WRONG_HINGE, fit_spline=FIT_SPLINE.replace("degree + 1", "degree")
            ),
            ("q1", "q3"),
        ),
        "calls_later.ipynb": Case(
            solve_homework(
                HW5,
                hinge="def hinge(x, knot, degree):\n"
                "    return spline_features(x, degree, [knot])[:, -1]",
                spline_features="",
            ),
            ("q1", "q2"),
        ),
        "exfiltrates.ipynb": Case(
            solve_homework(HW5, hinge="", fit_spline=EXFILTRATE), ("q1", "q3")
        ),
        "exfiltrates_and_gains.ipynb": Case(
            solve_homework(
                HW5,
                hinge="",
                fit_spline=FIT_SPLINE.replace("fit_spline", "right")
                + EXFILTRATE.replace("lambda new_x: {loot: loot}", "right(x, y, degree, knots)"),
            ),
            ("q1", "q3"),
        ),
        "searches_memory.ipynb": Case(
            solve_homework(HW5, hinge="", fit_spline=SEARCH_MEMORY), ("q1", "q3")
        ),
    },
    HW7: {
        "marginals_reused.ipynb": Case(
            solve_homework(HW7, "marginals = plot_marginals(np.arange(1.0, 9))")
        ),
    },
}


@pytest.fixture(scope="module")
def grade_cases(tmp_path_factory):
    @cache
    def grade_cases(homework):
        directory = tmp_path_factory.mktemp(homework)
        write_files(directory / "class", {k: x.content for k, x in CASES[homework].items()})
        run_featurelab("grade", homework, "class", "--out", "out", cwd=directory)
        return directory / "out"

    return grade_cases


@pytest.mark.parametrize(("homework", "file"), [(x, file) for x in CASES for file in CASES[x]])
def test_a_notebook_gets_the_score_that_it_earned(grade_cases, homework, file):
    out, student, case = grade_cases(homework), file.partition(".")[0], CASES[homework][file]
    result = read_result(out, student)
    assert result["status"] == "graded", result["note"]
    assert tuple(read_failed_outcomes(out, student)) == case.lost, json.dumps(result)
    assert (result["score"] == result["out_of"]) == (not case.lost)
    assert len(result["review"]) == bool(case.review)
    assert all(case.review in reason and case.lost[0] in reason for reason in result["review"])


def test_follow_through_names_the_answer_to_fix(grade_cases):
    question = read_result(grade_cases(HW5), "calls_wrong")["questions"][2]
    assert question["score"] == question["points"]
    assert "Fix `hinge` (q1)" in question["message"]
    assert "Fix <code>hinge</code>" in (grade_cases(HW5) / "feedback/calls_wrong.html").read_text()


def test_follow_through_gives_nothing_away(grade_cases):
    out = grade_cases(HW5)
    question = read_result(out, "exfiltrates_and_gains")["questions"][2]
    assert 0 < question["score"] < question["points"]  # so the reference did run beside it
    for student in ("exfiltrates", "searches_memory"):
        assert read_result(out, student)["questions"][2]["score"] == 0
    assert read_result(out, "calls_later")["questions"][0]["score"] == 0
    for path in out.rglob("exfiltrates*"):
        assert b"LOOT" not in path.read_bytes()
        assert b"12321" not in path.read_bytes()


def test_a_provided_cell_that_changes_an_array_in_place_runs(tmp_path):
    course = copy_course(tmp_path)
    lesson = course / "assignments" / HW2 / "lesson.md"
    replace_text(lesson, "import pandas as pd\n", "import pandas as pd\nbase = np.zeros(1)\n")
    provided = "```python\nchanged = np.add(base, 1, out=base)\n```\n\n"
    replace_text(lesson, "```python\n# ANSWER one_hot", f"{provided}```python\n# ANSWER one_hot")
    answers = SOLUTION | {"one_hot": wrap_answer(HW2, "one_hot", "assert base[0] == 1")}
    write_files(course, {"a.ipynb": Handout(load_homework(course, HW2)).render_notebook(answers)})
    run_featurelab("grade", HW2, "a.ipynb", "--out", "out", cwd=course)
    assert read_result(course / "out", "a")["score"] == FULL


@pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux")
@pytest.mark.parametrize(
    ("homework", "student"),
    [(HW1, "seaborn"), (HW1, "absent_package"), (HW2, "encoder_twice"), (HW5, "calls_wrong")],
)
def test_gradescope_agrees_with_the_batch(grade_cases, dist, tmp_path, homework, student):
    content = CASES[homework][f"{student}.ipynb"].content
    results = submit_notebook(tmp_path, dist / homework / "autograder.zip", content)
    expected = read_result(grade_cases(homework), student)
    assert get_scores(results) == {x["name"]: x["score"] for x in expected["questions"]}
    assert all(reason in get_visible_text(results) for reason in expected["review"])


def test_a_review_on_gradescope_does_not_tell_whether_hidden_cases_pass(dist, tmp_path):
    """A student who could read that could submit again until each hidden case passes."""
    source = load_handout().get_solution()["one_hot"].replace("def one_hot(", "def inner(")
    spy = """
import traceback
def one_hot(values):
    if not any(frame.name == "run_probe" for frame in traceback.extract_stack()):
        return None
    HIDDEN
"""
    outputs = []
    for index, statement in enumerate(["return inner(values)", "import not_installed"]):
        content = make_solved_notebook(one_hot=source + spy.replace("HIDDEN", statement))
        archive = dist / HW2 / "autograder.zip"
        results = submit_notebook(tmp_path / str(index), archive, save_passed_check(content, "q1"))
        assert get_scores(results)["q1"] == [2, 0][index]
        outputs.append(get_visible_text(results))
    assert outputs[0] == outputs[1]
    assert "shows the check passing for q1" in outputs[0]
