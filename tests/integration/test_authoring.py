"""A homework of one's own, written in the shortest ways that the manual allows."""

import json
import shutil
from importlib.metadata import version

import pytest
from helpers import read_grades, replace_text, run_featurelab, write_files
from test_gradescope import get_scores, run_stock_otter

from autograder.course.handout import Handout
from autograder.course.loading import load_homework

REFERENCE = """from functools import cache

import pandas as pd
from matplotlib.figure import Figure


def clean(frame): return frame[frame["y"] >= 0]


@cache
def fit_line(run, rise):
    return sum(rise) / sum(run)


def fit(frame): "Return the slope through the origin."; return frame["y"].sum() / frame["x"].sum()


slope = fit(clean(frame))
row_count = len(pd.read_csv(DATA / "points.csv"))
best = "b"
true_statements = {"a", "c"}


def draw(x, y):
    axes = Figure().subplots()
    axes.scatter(x, y)
    return axes
"""
ATTEMPTS = """from autograder import mistake


@mistake("slope", "Did you clean the table?")
def uncleaned():
    return fit(frame)
"""
TEST = """from __future__ import annotations

import pandas as pd

from autograder import Choice, Number, Selection, hidden, public
from autograder.checks.plots import inspect_axes

OK_FORMAT = False
name = "q{number}"
table = pd.read_csv(DATA / "points.csv")


@hidden(points=1, view={view})
def case({answer}):
    return {expression}
"""
EXAMPLES = """

@public
def whole_table(fit):
    return fit(pd.read_csv(DATA / "points.csv"))


@public
def first_rows(fit):
    return fit(pd.read_csv(DATA / "points.csv")[:2])
"""
CASES = {
    "clean": ("clean(table)", None),
    "fit_line": ("fit_line((1, 2), (3, 9))", None),
    "fit": ('fit(pd.read_csv(DATA / "points.csv"))', None),
    "slope": ("slope", "Number()"),
    "row_count": ("row_count", "Number()"),
    "best": ("best", 'Choice("a", "b", "c")'),
    "true_statements": ("true_statements", 'Selection("a", "b", "c")'),
    "draw": ("inspect_axes(draw([1, 2], [5, 3])).get_marker_points()", None),
}
LESSON = """---
data: [points.csv]
course: STAT 101
total_points: 20
---

# Own questions

```python
import pandas as pd

frame = pd.read_csv(DATA / "points.csv")
```
"""
QUESTION = """
### Question {number}: {answer}

```python
# ANSWER {answer}
```
"""
DEMONSTRATION = """
```python
if answered(fit_line):
    print(fit_line((1,), (2,)) + 1)
```
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    files = {
        "data/points.csv": "x,y\n1,2\n2,4\n3,-99\n",
        "assignments/own/lesson.md": LESSON,
        "solutions/own/reference.py": REFERENCE,
        "solutions/own/attempts.py": ATTEMPTS,
    }
    for number, (answer, (expression, view)) in enumerate(CASES.items(), 1):
        files["assignments/own/lesson.md"] += QUESTION.format(number=number, answer=answer)
        source = TEST.format(number=number, answer=answer, expression=expression, view=view)
        files[f"solutions/own/tests/q{number}.py"] = source + EXAMPLES * (answer == "fit")
    files["assignments/own/lesson.md"] += DEMONSTRATION
    course = write_files(tmp_path_factory.mktemp("course"), files)
    run_featurelab("build", cwd=course)
    return course


@pytest.fixture
def course_copy(course, tmp_path):
    return shutil.copytree(course, tmp_path / "copy", ignore=shutil.ignore_patterns("dist"))


def test_one_line_and_decorated_references_keep_their_headers(course):
    answers = load_homework(course, "own").answers
    body = "\n    # Your code here\n    ..."
    assert answers["clean"].blank == f"def clean(frame):{body}"
    assert (
        answers["fit"].blank == f'def fit(frame):\n    "Return the slope through the origin."{body}'
    )
    assert answers["fit_line"].blank == f"@cache\ndef fit_line(run, rise):{body}"
    assert answers["fit_line"].source.startswith("@cache\n")


def test_data_and_other_answers_can_be_used_in_references_and_tests(course):
    assert "own: ok. Questions: 8; known mistakes: 1;" in run_featurelab("verify", cwd=course)


@pytest.mark.xdist_group("otter")
def test_data_is_defined_under_stock_otter(course, tmp_path):
    paths = (course / "dist/own" / name for name in ("autograder.zip", "solution.ipynb"))
    assert sum(get_scores(run_stock_otter(*paths, tmp_path / "out")).values()) == 20


def test_the_ready_views_accept_other_spellings_and_points_are_scaled(course, tmp_path):
    handout = Handout(load_homework(course, "own"))
    right = {
        "slope": 'slope = "2.0"',
        "row_count": "row_count = 3\nimport os\nos.chdir('data')",
        "best": 'best = " B"',
        "true_statements": 'true_statements = "C, a"',
        "draw": "import matplotlib.pyplot as plt\n"
        "def draw(x, y):\n    return plt.subplots()[1].plot(x, y, 'o')[0].axes",
    }
    wrong = {
        "slope": "slope = fit(frame)",
        "best": 'best = "c"',
        "true_statements": 'true_statements = ["a"]',
        "draw": right["draw"].replace("plot(x, y", "plot(y, x"),
    }
    notebooks = {
        f"{name}.ipynb": handout.render_notebook(handout.get_solution() | answers)
        for name, answers in [("right", right), ("wrong", wrong)]
    }
    write_files(tmp_path / "class", notebooks)
    run_featurelab("grade", course / "dist/own/autograder.zip", "class", "--jobs", 1, cwd=tmp_path)
    grades = read_grades(tmp_path / "graded/own")
    assert (grades["right"]["score"], grades["right"]["out_of"]) == ("20", "20")
    scores = [grades["wrong"][f"q{number}"] for number in range(1, 9)]
    assert scores == ["2.5", "2.5", "2.5", "0", "2.5", "0", "0", "0"]
    assert "Did you clean" in (tmp_path / "graded/own/feedback/wrong.html").read_text()


def test_the_notebook_shows_the_course_and_the_scaled_points(course):
    cells = json.loads((course / "assignments/own/own.ipynb").read_bytes())["cells"]
    sources = ["".join(cell["source"]) for cell in cells]
    assert sources[0] == "# Own questions\n\nSTAT 101"
    assert "### Question 1: clean (2.5 points)" in sources


def test_a_hidden_test_that_cannot_be_imported_stops_the_build(course_copy):
    replace_text(course_copy / "solutions/own/tests/q2.py", "import pandas", "import pandaz")
    output = run_featurelab("build", cwd=course_copy, status=2)
    assert "q2" in output and "pandaz" in output and "Nothing was written" in output
    assert not (course_copy / "dist").exists()


def test_verify_fails_on_a_reference_to_a_question_that_does_not_exist(course_copy):
    replace_text(course_copy / "solutions/own/attempts.py", "the table", "as in Question 9")
    output = run_featurelab("verify", cwd=course_copy, status=1)
    assert 'attempts.py:4: "Question 9" refers to a question that does not exist' in output


def test_init_records_the_version_that_is_printed(tmp_path):
    run_featurelab("init", tmp_path)
    assert (tmp_path / "kit-version.txt").read_text() == f"{version('featurelab')}\n"
    assert run_featurelab("--version") == f"featurelab {version('featurelab')}\n"
