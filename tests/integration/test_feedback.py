"""Wrong answers that once got misleading feedback or none, graded with `featurelab grade`."""

import html
import re
import shutil
import subprocess
import sys
import zipfile
from collections import defaultdict
from functools import cache

import pytest
from helpers import (
    HOMEWORKS,
    ROOT,
    copy_course,
    extract_zip,
    load_handout,
    make_solved_notebook,
    read_result,
    replace_text,
    run_featurelab,
    write_files,
)

from autograder.course.public_checks import read_record


def edit_reference(answer, old, new):
    """Return a homework, `answer` and its reference with one replacement."""
    [name] = [name for name in HOMEWORKS if answer in load_handout(name).homework.answers]
    source = load_handout(name).get_solution()[answer]
    assert old in source
    return name, answer, source.replace(old, new)


def replace_answer(answer, source):
    return (*edit_reference(answer, "", "")[:2], source)


# A wrong answer, and a pattern for the hint that it must get, in the notebook and in feedback.
HINTED = {
    "fixed_alpha": (edit_reference("ridge_pipeline", "alpha=alpha", "alpha=3.0"), "`alpha`"),
    "no_k": (edit_reference("selection_pipeline", ", k=k", ""), "`k`"),
    "extra_knot": (
        edit_reference("periodic_model", "period, n_knots)[", "period, n_knots + 1)["),
        "knot",
    ),
    "rounded": (
        edit_reference("gamma_deviance", "return float(", "return (lambda v: round(v, 3))("),
        "round",
    ),
    "fixed_degree": (
        edit_reference("polynomial_model", "Features(degree", "Features(2"),
        "`degree`",
    ),
    "root_twice": (
        edit_reference("compare_feature_sets", "Series(errors)", "Series(errors) ** 0.5"),
        "root",
    ),
    "printed": (
        edit_reference(
            "linear_pipeline",
            "return make_pipeline(features, LinearRegression())",
            "print(make_pipeline(features, LinearRegression()))",
        ),
        "prints",
    ),
    "plotly": (
        replace_answer(
            "plot_residuals",
            "import plotly.graph_objects as go\n"
            "def plot_residuals(fitted, y):\n"
            "    return go.Figure(go.Scatter(x=fitted, y=y - fitted))",
        ),
        "plotly",
    ),
    "old_sparse": (
        edit_reference("ridge_pipeline", "sparse_output=", "sparse="),
        "`sparse_output=`",
    ),
    "old_names": (
        edit_reference("named_coefficients", "names_out()", "names()"),
        "`get_feature_names_out`",
    ),
    "old_squared": (
        edit_reference("ordinal_vs_one_hot", "ordinal_fit),", "ordinal_fit, squared=False),"),
        "`root_mean_squared_error`",
    ),
}
LEAK = """def shift_weights(w, block, c):
    print(w)
    raise type(f"E{w[0]}", (ValueError,), {})(f"{w.tolist()}")"""
OTHERS = {
    "wrong_value": edit_reference("category_gap", "return ", "return 17 * len(column) + "),
    "one_text": replace_answer("encoding_facts", "encoding_facts = {'b, c, f, h'}"),
    "no_commas": replace_answer("encoding_facts", "encoding_facts = {'bcfh'}"),
    "leak": replace_answer("shift_weights", LEAK),
    "leak_in_type": replace_answer(
        "shift_weights",
        "def shift_weights(w, block, c):\n    return type(f'T{int(w.sum() * 1e4)}X', (), {})()",
    ),
    "hidden_only": edit_reference(
        "one_hot", "dtype=int)", "dtype=int) * (-1 if len(values) > 4 else 1)"
    ),
}
ANSWERS = {student: answer for student, (answer, _) in HINTED.items()} | OTHERS


@pytest.fixture(scope="module")
def read_feedback(tmp_path_factory):
    """Return a function that gives a student's question, and its part of their feedback page."""
    classes = defaultdict(dict)
    for student, (name, answer, source) in ANSWERS.items():
        classes[name][f"{student}.ipynb"] = make_solved_notebook(name, **{answer: source})

    @cache
    def grade_class(name):
        directory = write_files(tmp_path_factory.mktemp("class"), classes[name])
        out = tmp_path_factory.mktemp("out")
        run_featurelab("grade", name, directory, "--out", out, "--jobs", 1)
        return out

    def read_feedback(student):
        name, answer, _ = ANSWERS[student]
        out, question = grade_class(name), load_handout(name).homework.get_question(answer)
        [result] = [x for x in read_result(out, student)["questions"] if x["name"] == question]
        page = (out / f"feedback/{student}.html").read_text(encoding="utf-8")
        section = page.partition(f'id="{question}">')[2].partition("</section>")[0]
        return result, html.unescape(re.sub("<[^>]+>", "", section))

    return read_feedback


@pytest.mark.parametrize("student", HINTED)
def test_the_check_fails_and_the_hint_comes_first(read_feedback, student):
    result, page = read_feedback(student)
    assert result["public_passed"] is False
    assert result["score"] < result["points"]
    assert re.match(f"Hint: .*{HINTED[student][1]}", result["public_message"])
    [hint] = result["hints"]
    assert re.search(HINTED[student][1], hint)
    assert re.search(r"\d / [\d.]+\s+Hint: ", page)
    assert not re.search(
        r"assert|float64|does not match|NoneType|probe", page.partition("The code")[0]
    )


def test_a_rounded_number_is_shown_to_differ(read_feedback):
    result, _ = read_feedback("rounded")
    expected, actual = re.findall(r"(?m)^ +(?:expected|got) +(\S+)", result["public_message"])
    assert float(actual) == round(float(expected), 3) != float(expected)


def test_a_wrong_value_is_not_blamed_on_a_changed_argument(read_feedback):
    _, page = read_feedback("wrong_value")
    assert "though the arguments were left unchanged" in page
    assert "modifie" not in page
    assert "`the gaps`" not in page


def test_a_selection_in_one_text_gets_no_false_hints(read_feedback):
    result, _ = read_feedback("one_text")
    assert (result["score"], result["hints"]) == (result["points"], [])
    result, page = read_feedback("no_commas")
    assert result["hints"] == []
    assert "Give a set of any of" in page


@pytest.mark.parametrize("student", ["leak", "leak_in_type"])
def test_no_text_from_a_hidden_case_reaches_the_student(read_feedback, student):
    result, _ = read_feedback(student)
    messages = [result["message"], *(case["message"] for case in result["cases"])]
    hidden_text = " ".join(messages)
    assert hidden_text.strip()
    # Both answers put numbers from their inputs into a type's name, and one into its error's text.
    assert not re.search(r"[ET]-?\d|\[-?\d", re.sub("`.*?`", "", hidden_text))
    assert ("ValueError in line 3" in hidden_text) == (student == "leak")


def test_a_rule_also_explains_a_hidden_case(read_feedback):
    result, page = read_feedback("hidden_only")
    assert result["public_passed"] is True
    assert "opposite sign" in result["hints"][0]
    assert "Make a small input" in page


@pytest.mark.parametrize("name", HOMEWORKS)
def test_the_student_zip_holds_no_answer_and_no_hidden_case(dist, name):
    homework = load_handout(name).homework
    with zipfile.ZipFile(dist / name / "student.zip") as archive:
        checks = [archive.read(path) for path in archive.namelist() if path.endswith(".py")]
        library = zipfile.ZipFile(archive.open("tests/checks.zip"))
        assert all(re.match("autograder/(checks/|__init__)", path) for path in library.namelist())
    assert len(checks) == len(homework.tests)
    for check in checks:
        assert not re.search(rb"@hidden|solutions", check)
        record = read_record(check) or {"parameters": {}, "expected": {}}
        assert record["parameters"] or not record["expected"]  # nothing of a value is stored
        for answer in homework.answers:
            assert not re.search(rf"(?m)^(def {answer}\(|{answer} =)", check.decode())


def test_the_unpacked_zip_can_be_handed_in_whole(dist, tmp_path):
    work = extract_zip(dist / "hw2_one_hot/student.zip", tmp_path / "class/ada")
    (work / "hw2_one_hot.ipynb").write_bytes(make_solved_notebook())
    shutil.make_archive(tmp_path / "class/ben", "zip", work)
    run_featurelab("grade", "hw2", tmp_path / "class", "--out", tmp_path / "out")
    assert {path.stem for path in tmp_path.glob("out/results/*")} == {"ada", "ben"}
    for student in ("ada", "ben"):
        assert all(x["public_passed"] for x in read_result(tmp_path / "out", student)["questions"])


def test_a_new_build_gives_the_committed_checks(tmp_path):
    course = copy_course(tmp_path)
    paths = list(course.glob("assignments/*/tests/*.py"))
    for path in paths:
        path.unlink()
    run_featurelab("build", cwd=course)
    for path in paths:
        assert path.read_text() == (ROOT / path.relative_to(course)).read_text()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            'pd.DataFrame({"ward": [10, 2, 10], "age": [30, 40, 50]}, index=[7, 3, 5])',
            "make_shirts()",
            "students get @public examples, but not solutions/",
        ),
        ('["ward"], False', '["absent"], False', "fails on the reference: KeyError"),
        (
            "example_integer_column(encode_columns)",
            "example_integer_column(one_hot)",
            "takes answers of this question",
        ),
    ],
)
def test_a_faulty_example_stops_the_build(tmp_path, old, new, message):
    replace_text(copy_course(tmp_path) / "solutions/hw2_one_hot/tests/q2.py", old, new)
    assert message in run_featurelab("build", cwd=tmp_path, status=2)


def test_a_hand_written_check_is_kept_and_only_advised_on(tmp_path):
    run_featurelab("init", tmp_path)
    run_featurelab("new", "hw8", cwd=tmp_path)
    check = tmp_path / "assignments/hw8/tests/q1.py"
    source = (
        "import numpy as np\nfrom otter.test_files import test_case\n"
        'OK_FORMAT = False\nname = "q1"\n'
        "@test_case(points=0)\ndef example(rescale):\n    assert rescale(np.arange(2))[1] == 1\n"
    )
    check.write_text(source)
    assert "is hand-written" in run_featurelab("build", "hw8", cwd=tmp_path, status=2)
    test = tmp_path / "solutions/hw8/tests/q1.py"
    test.write_text(test.read_text().replace("@public\n", ""))
    run_featurelab("build", "hw8", cwd=tmp_path)
    assert "(advice) q1: no public example varies `x`" in run_featurelab(
        "verify", "hw8", cwd=tmp_path
    )
    assert check.read_text() == source


def test_a_simulated_class_has_mistakes_that_are_not_listed(tmp_path):
    run_featurelab("simulate", "hw2", "--students", 12, "--out", "class", cwd=tmp_path)
    run_featurelab("grade", "hw2", "class", "--out", "out", "--jobs", 1, cwd=tmp_path)
    results = [read_result(tmp_path / "out", path.stem) for path in tmp_path.glob("class/*.ipynb")]
    hints = {hint for result in results for x in result["questions"] for hint in x["hints"]}
    known = {attempt.hint for attempt in load_handout().homework.load_attempts()}
    assert hints & known
    assert hints - known


def test_the_rules_alone_explain_most_model_written_wrong_answers():
    command = [
        sys.executable,
        "tests/measure_hints.py",
        "--rules-only",
        "tests/wrong_answers/hw2.py",
    ]
    report = subprocess.check_output(command, cwd=ROOT, text=True)
    assert int(re.search(r"(\d+)%  get a hint in the notebook\n", report)[1]) >= 70
    assert int(re.search(r"(\d+)%  pass the check and lose points", report)[1]) <= 5
