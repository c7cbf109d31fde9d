"""Another course's otter zip is graded as stock otter grades it, but in the sandbox."""

import json

import pytest
from faults import make_zip
from helpers import make_notebook, read_grades, read_result, run_featurelab, write_files
from test_fair_scores import JUPYTER_CELLS, save_passed_check
from test_gradescope import get_scores, run_stock_otter

DOCTEST = """
OK_FORMAT = True
test = {"name": "q1", "points": 3, "suites": [{"type": "doctest", "cases": [
    {"code": ">>> square(3)\\n9", "hidden": False},
    {"code": ">>> square(-1234)\\n1522756", "hidden": True},
]}]}
"""
EXCEPTION = """
from otter.test_files import test_case
import course_helper
OK_FORMAT = False
name = "q2"
all_or_nothing = True

@test_case(points=1)
def seeded(draw):
    assert draw == course_helper.FIRST_DRAW

@test_case(points=1, hidden=True)
def data(text):
    assert text == "ours"
"""
CURRENT = ("--environment", "current")
START = "import otter, random\ngrader = otter.Notebook()"
RIGHT = "square = lambda x: x * x\ndraw = random.randint(0, 10**6)\ntext = open('a.txt').read()"
CLASS = {
    "class/right.ipynb": make_notebook(START, RIGHT),
    "class/partly.ipynb": make_notebook(START, RIGHT, "square = lambda x: 9\ndraw = 0"),
    "class/checked_early.ipynb": make_notebook(START, RIGHT, "grader.check('q1')", "square = None"),
    "class/script.py": f"{START}\nsquare = lambda x: x * x\n1 / 0\n{RIGHT}",
    "class/hangs.ipynb": make_notebook(START, RIGHT, "def square(x):\n    while True: pass"),
    "class/token.ipynb": make_notebook("open('../../autograder.zip', 'rb')"),
}


def make_otter_zip(directory, more=(), **config):
    files = {
        "tests/q1.py": DOCTEST,
        "tests/q2.py": EXCEPTION,
        "files/a.txt": "ours",
        "files/course_helper.py": "FIRST_DRAW = 670487",
        "otter_config.json": json.dumps({"seed": 42, **config}),
    }
    return (
        write_files(directory, {"autograder.zip": make_zip(files | dict(more))}) / "autograder.zip"
    )


@pytest.mark.xdist_group("otter")
def test_scores_match_stock_otter(tmp_path):
    archive = make_otter_zip(write_files(tmp_path, CLASS), points_possible=10)
    run_featurelab("grade", archive, "class", "--out", "out", "--timeout", 1, cwd=tmp_path)
    rows = read_grades(tmp_path / "out")
    assert {student: row["score"] for student, row in rows.items()} == {
        "right": "10",
        "partly": "3",
        "checked_early": "10",
        "script": "6",
        "hangs": "4",
        "token": "0",
    }
    assert read_result(tmp_path / "out", "hangs")["questions"][0]["outcome"] == "timeout"
    assert "1522756" not in (tmp_path / "out/feedback/partly.html").read_text(encoding="utf-8")
    for student in ("partly", "checked_early"):
        theirs = run_stock_otter(archive, tmp_path / f"class/{student}.ipynb", tmp_path / student)
        assert get_scores(theirs) == {name: float(rows[student][name]) for name in ("q1", "q2")}
        assert theirs["score"] == pytest.approx(float(rows[student]["score"]))


def test_threshold_name_and_missing_packages(tmp_path):
    def set_assignment_name(content):
        document = json.loads(content)
        return json.dumps(document | {"metadata": {"otter": {"assignment_name": "lab1"}}})

    files = {
        name: set_assignment_name(CLASS[name])
        for name in ("class/right.ipynb", "class/partly.ipynb")
    }
    files["class/unnamed.ipynb"] = CLASS["class/right.ipynb"]
    files["class/imports.ipynb"] = set_assignment_name(make_notebook("import not_here"))
    archive = make_otter_zip(
        write_files(tmp_path, files),
        {"requirements.txt": "not-here==1"},
        score_threshold=0.5,
        assignment_name="lab1",
    )
    run_featurelab("grade", archive, "class", "--out", "out", *CURRENT, cwd=tmp_path)
    rows = read_grades(tmp_path / "out")
    assert (rows["right"]["score"], rows["partly"]["score"]) == ("5", "0")
    assert rows["unnamed"]["status"] == "unreadable"
    assert "package" in read_result(tmp_path / "out", "imports")["review"][0]
    assert read_result(tmp_path / "out", "partly")["review"] == []
    # The directory is recognised as this assignment's on the next run.
    assert "unchanged" in run_featurelab(
        "grade", archive, "class", "--out", "out", *CURRENT, cwd=tmp_path
    )


def test_cells_files_and_explanations(tmp_path):
    supplied = {"files/util.py": "def square(x): ..."}
    uses_util = make_notebook(START, RIGHT, "from util import square")
    own_files = {"util.py": "square = lambda x: x * x", "a.txt": "theirs", "tests/q1.py": "1 / 0"}
    unsaved = make_notebook(START, RIGHT, "square = lambda x: 8", 'grader.check("q1")')
    files = {
        "jupyter.ipynb": make_notebook(*JUPYTER_CELLS, START, f"assert as_in_jupyter\n{RIGHT}"),
        "filled_in.zip": make_zip({"hw.ipynb": uses_util, **own_files}),
        "wrong.ipynb": save_passed_check(unsaved, "q1"),
    }
    write_files(tmp_path / "class", files)
    archive = make_otter_zip(tmp_path, supplied)
    printed = run_featurelab("grade", archive, "class", "--out", "out", "--explain", cwd=tmp_path)
    rows = read_grades(tmp_path / "out")
    assert {k: x["score"] for k, x in rows.items()} == {
        "jupyter": "5",
        "filled_in": "5",
        "wrong": "2",
    }
    assert "saved notebook" in rows["wrong"]["review"]
    assert "Expected: 1522756 Got: 8" in " ".join(printed.split())


def test_plugins_are_refused(tmp_path):
    archive = make_otter_zip(write_files(tmp_path, CLASS), plugins=["some.Plugin"])
    assert "`plugins`" in run_featurelab("grade", archive, "class", cwd=tmp_path, status=2)
