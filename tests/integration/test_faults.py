"""What students really hand in: one class with every kind of fault, graded by the command."""

import json
import os
import textwrap

import pytest
from faults import FAULTS, FULL, ONE_HOT, UNREADABLE
from helpers import (
    copy_course,
    make_solved_notebook,
    read_failed_outcomes,
    read_grades,
    read_result,
    replace_text,
    run_featurelab,
    write_files,
)

pytestmark = pytest.mark.xdist_group("faults")


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    directory = tmp_path_factory.mktemp("faults") / "hw [a] (b)+"
    files = {name: fault.content for name, fault in FAULTS.items()}
    write_files(directory, files | {name: content for name, (content, _) in UNREADABLE.items()})
    ascii_locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    out = directory.parent / "out"
    run_featurelab(
        "grade", "hw2", directory, "--out", out, "--timeout", 1, env=os.environ | ascii_locale
    )
    return out


def find_student(out, file):
    [student] = [
        x for x, row in read_grades(out).items() if row["file"].lstrip("'").startswith(file)
    ]
    return student.lstrip("'")


def read_feedback(out, student):
    return json.dumps(read_result(out, student), ensure_ascii=False)


def test_everyone_has_a_row(out):
    assert len(read_grades(out)) == len(FAULTS) + len(UNREADABLE)


@pytest.mark.parametrize("file", FAULTS)
def test_a_fault_costs_only_what_depends_on_it(out, file):
    student, fault = find_student(out, file), FAULTS[file]
    assert read_result(out, student)["status"] == fault.status
    assert read_failed_outcomes(out, student) == fault.lost, read_feedback(out, student)
    for words in fault.messages:
        assert words in read_feedback(out, student)
    if not fault.lost:
        assert read_result(out, student)["score"] == FULL


@pytest.mark.parametrize("file", UNREADABLE)
def test_an_unreadable_file_has_a_cause_and_no_score(out, file):
    row = read_grades(out)[find_student(out, file)]
    assert (row["status"], row["score"], row["q1"]) == ("unreadable", "", "")
    assert UNREADABLE[file][1].lower() in row["note"].lower()
    assert not list(out.parent.rglob("escaped*"))


def test_only_the_first_error_is_named(out):
    assert "NameError" not in read_result(out, "missing_package")["first_error"]


def test_names_arrive_intact(out):
    assert {"Zoë Núñez", "hw1 (1)"} <= read_grades(out).keys()


def test_a_flood_of_output_leaves_a_small_page(out):
    for student in ("flood", "stored_plots", "long_error"):
        assert (out / "feedback" / f"{student}.html").stat().st_size < 50_000


def test_markup_and_formulas_stay_text(out):
    assert "'=1+1" in read_grades(out)
    for page in (out / "report.html", out / "written.html", *out.glob("feedback/*.html")):
        assert "<script>alert" not in page.read_text(encoding="utf-8")
    assert "&lt;script&gt;alert" in (out / "feedback/markup.html").read_text(encoding="utf-8")


def test_feedback_explains_and_gives_nothing_away(out):
    page = (out / "feedback/beyond_public.html").read_text(encoding="utf-8")
    assert "covers only small examples" in page
    assert "is wrong in" in page or "labels" in page or "needs" in page
    for secret in ("shuffled_series", "@hidden", ONE_HOT.splitlines()[-1].strip()):
        assert secret not in page


def test_unseeded_randomness_gives_the_same_result_again(tmp_path):
    answer = textwrap.dedent("""
        import random
        def one_hot(values):
            draws = [np.random.rand(), np.random.default_rng().random(), random.random()]
            raise ValueError(draws, np.random.RandomState().rand(), list(set("abcdefgh")))
    """)
    write_files(tmp_path, {"class/a.ipynb": make_solved_notebook(one_hot=answer)})
    for out in ("first", "second"):
        run_featurelab("grade", "hw2", tmp_path / "class", "--out", tmp_path / out)
    assert "ValueError: ([0." in read_feedback(tmp_path / "first", "a")
    assert read_result(tmp_path / "first", "a") == read_result(tmp_path / "second", "a")


def test_ten_cases_of_a_tenth_make_one(tmp_path):
    course = copy_course(tmp_path / "course")
    cases = "".join(
        f"@hidden(points=0.1)\ndef case_{i}(one_hot):\n    return one_hot(pd.Series([{i}]))\n"
        for i in range(10)
    )
    header = 'import pandas as pd\nfrom autograder import hidden\nOK_FORMAT = False\nname = "q1"\n'
    write_files(
        course,
        {"solutions/hw2_one_hot/tests/q1.py": header + cases, "a.ipynb": make_solved_notebook()},
    )
    run_featurelab("grade", "hw2", "a.ipynb", "--out", "out", cwd=course)
    row = read_grades(course / "out")["a"]
    assert (row["q1"], row["score"], row["out_of"]) == ("1", str(FULL - 1), str(FULL - 1))
    assert "0.99999" not in (course / "out/feedback/a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("reference.py", "    categories = ", "    1 / 0\n    categories = "),
        ("reference.py", "def one_hot(", "def one_hot(("),
        ("tests/q1.py", "OK_FORMAT = False", "import not_there\nOK_FORMAT = False"),
        ("tests/q1.py", "@hidden(", "@hidden(view=lambda value: value.not_there, "),
    ],
    ids=["reference raises", "reference does not parse", "test does not load", "view raises"],
)
def test_a_broken_course_is_never_a_students_zero(tmp_path, file, old, new):
    course = write_files(copy_course(tmp_path), {"a.ipynb": make_solved_notebook()})
    replace_text(course / "solutions/hw2_one_hot" / file, old, new)
    run_featurelab("grade", "hw2", "a.ipynb", "--out", "out", cwd=course, status=1)
    row = read_grades(course / "out")["a"]
    assert (row["status"], row["score"]) == ("grader-error", "")
    assert "reference" in row["note"] or "q1" in row["note"]
