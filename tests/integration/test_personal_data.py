"""The manual's investigation, from the first build to the gradebook."""

import json
import re
import shutil
import sys
import zipfile

import pytest
from helpers import (
    HOMEWORKS,
    ROOT,
    add_cells,
    extract_zip,
    load_handout,
    make_notebook,
    make_solved_notebook,
    read_grades,
    read_result,
    replace_text,
    run_featurelab,
    write_files,
)
from test_gradescope import get_scores, get_visible_text, read_results, run_stock_otter

from autograder.course.handout import Handout
from autograder.course.loading import load_homework

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux"),
    pytest.mark.xdist_group("otter"),
]
ARCHIVE = "dist/sensor/autograder.zip"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    directory = tmp_path_factory.mktemp("personal")
    for name in ("assignments", "solutions", "data"):
        (directory / name).mkdir()
    run_featurelab("new", "sensor", cwd=directory)
    manual = (ROOT / "docs/personal-data.md").read_text(encoding="utf-8")
    [lesson] = re.findall(r"(?s)````markdown\n(.*?)````", manual)
    sources = re.findall(r"(?s)```python\n(.*?)```", manual.replace(lesson, ""))
    paths = [f"solutions/sensor/{name}.py" for name in ("variants", "tests/q2", "analyses")]
    write_files(directory, dict(zip(paths, sources, strict=True)))
    with open(directory / "assignments/sensor/lesson.md", "a", encoding="utf-8") as file:
        file.write(f"\n{lesson}")
    # With a fixed key, the outcomes below do not depend on chance.
    write_files(directory, {"featurelab.key": "a fixed secret"})
    run_featurelab("build", cwd=directory)
    return directory


@pytest.fixture(scope="module")
def handout(course):
    return Handout(load_homework(course, "sensor"), "a fixed secret")


def solve_for(handout, student_id, **answers):
    return handout.render_notebook(handout.get_solution(student_id) | answers)


def get_true_drift(handout, student_id):
    return float(handout.get_solution(student_id)["drift"].partition("=")[2])


@pytest.fixture(scope="module")
def results(course, handout):
    readings = handout.pool.read_tables(handout.pool.select_variant("total"))["sensor"]["reading"]
    answers = handout.get_solution("bare")
    attempts = [
        f"open('{course}/featurelab.key')",
        f"open('{course}/{ARCHIVE}', 'rb')",
        "open('truth.json')",
        "import solutions.sensor.variants",
    ]
    spy = "\n".join(
        f"try:\n    {x}\nexcept (OSError, ImportError):\n    refused += 1" for x in attempts
    )
    notebooks = {
        "ada": solve_for(handout, "ada", STUDENT_ID='STUDENT_ID = " Ada@Example.EDU "  # mine'),
        "rounded": solve_for(
            handout, "rounded", drift=f"drift = '{get_true_drift(handout, 'rounded'):.2g}'"
        ),
        "computed": solve_for(
            handout, "computed", drift="drift = np.polyfit(sensor.day, sensor.reading, 1)[0]"
        ),
        "scratch": add_cells(after=["drift = sensor"], content=solve_for(handout, "scratch")),
        "total": solve_for(
            handout, "total", drift=f"drift = {readings.iloc[-1] - readings[0]:.3g}"
        ),
        "copier": solve_for(handout, "ada", STUDENT_ID='STUDENT_ID = "copier"'),
        "impostor": solve_for(handout, "ada"),
        "no_id": solve_for(handout, "no_id", STUDENT_ID=""),
        "skipped": solve_for(handout, "skipped", STUDENT_ID="", drift=""),
        "malformed": solve_for(handout, "malformed", drift="drift = 'fast'"),
        "other_build": solve_for(Handout(handout.homework), "other_build"),
        "bare": make_notebook("import numpy as np", *answers.values()),
        "spy": add_cells(
            after=[f"refused = 0\n{spy}\nraise ValueError(refused)"],
            content=solve_for(handout, "spy"),
        ),
    }
    write_files(course / "class", {f"{name}.ipynb": notebooks[name] for name in notebooks})
    run_featurelab("grade", "sensor", "class", "--out", "out", cwd=course)
    return course / "out"


@pytest.mark.parametrize("student", ["ada", "rounded", "computed", "scratch", "bare", "spy"])
def test_a_right_answer_for_ones_own_data_gets_full_points(results, student):
    row = read_grades(results)[student]
    assert (row["q2"], row["final"], row["review"]) == ("2", "4", "")


@pytest.mark.parametrize(
    ("student", "points", "reason"),
    [
        ("copier", "0", "right for other data"),
        ("impostor", "2", "same STUDENT_ID, ada"),
        ("no_id", "0", "STUDENT_ID is not set"),
        ("other_build", "", "another build"),
    ],
)
def test_a_doubtful_id_or_build_is_held_and_reported(results, student, points, reason):
    row = read_grades(results)[student]
    assert (row["q1"], row["q2"], row["final"]) == ("2", points, "")
    assert reason in row["review"]
    assert reason in (results / "report.html").read_text(encoding="utf-8")


def test_a_wrong_or_blank_answer_is_explained_and_not_held(results):
    rows = read_grades(results)
    assert [rows[name]["final"] for name in ("total", "skipped", "malformed")] == ["2"] * 3
    assert "How many days" in read_result(results, "total")["questions"][1]["hints"][0]
    assert read_result(results, "skipped")["questions"][1]["outcome"] == "blank"
    assert "Give one number" in json.dumps(read_result(results, "malformed")["questions"][1])


def test_the_key_and_the_truth_are_out_of_reach(results):
    assert read_result(results, "spy")["first_error"].startswith("ValueError: 4 ")


def test_feedback_shows_what_was_planted(results, handout):
    page = (results / "feedback/total.html").read_text(encoding="utf-8")
    assert f"drifts by {get_true_drift(handout, 'total')} a day" in page
    assert 'src="data:image/svg+xml;base64,' in page
    assert "drifts by" not in (results / "feedback/no_id.html").read_text(encoding="utf-8")


def test_export_checks_the_id_against_the_row(course, handout, tmp_path):
    ids = {"ada": "ada.okafor", "bo": "someone.else", "cy": "unknown"}
    files = {f"class/{name}.ipynb": solve_for(handout, ids[name]) for name in ids}
    book = "Username,Email,sensor\nada,ada.okafor@example.edu,\nbo,bo.li@example.edu,\ncy,,\n"
    write_files(tmp_path, files | {"book.csv": book})
    run_featurelab("grade", course / ARCHIVE, "class", "--out", "out", cwd=tmp_path)
    arguments = ["export", "out", "book.csv", "--out", "filled.csv", "--no-scale"]

    def read_entered_grades():
        return [line.split(",")[2] for line in (tmp_path / "filled.csv").read_text().split()[1:]]

    assert "someone.else, is not the submitter's" in run_featurelab(*arguments, cwd=tmp_path)
    assert read_entered_grades() == ["4", "", "4"]
    write_files(tmp_path, {"out/marks/decided.csv": "student,adjustment\nbo,0\n"})
    run_featurelab(*arguments, cwd=tmp_path)
    assert read_entered_grades() == ["4", "4", "4"]


@pytest.mark.parametrize(("student", "points"), [("ada", 2), ("total", 0)])
def test_gradescope_and_stock_otter_agree_with_the_batch(
    course, results, tmp_path, student, points
):
    notebook = course / "class" / f"{student}.ipynb"
    extract_zip(course / ARCHIVE, tmp_path / "source")
    users = [{"email": "partner@example.edu", "sid": None}, {"email": "ADA@example.edu"}]
    files = {"submission_metadata.json": json.dumps({"users": users})}
    write_files(tmp_path, files | {"submission/hw.ipynb": notebook.read_bytes()})
    run_featurelab("gradescope", tmp_path)
    ours, theirs = (
        read_results(tmp_path),
        run_stock_otter(course / ARCHIVE, notebook, tmp_path / "o"),
    )
    assert get_scores(ours) == get_scores(theirs) == {"q1": 2, "q2": points}
    assert ("is not the submitter's" in get_visible_text(ours)) == (student != "ada")
    assert "drifts by" in json.dumps(ours)
    assert "drifts by" not in get_visible_text(ours)


def test_check_accepts_the_practice_key_and_the_courses_own(course, results):
    for student in ("other_build", "ada"):
        output = run_featurelab("check", f"class/{student}.ipynb", cwd=course)
        assert "Score: 4/4" in output
        assert "drifts by" in output


def test_the_key_is_made_once_and_decides_the_build(course, tmp_path):
    for name in ("assignments", "solutions", "data"):
        shutil.copytree(course / name, tmp_path / name)
    assert "featurelab.key" in run_featurelab("build", cwd=tmp_path)
    assert "featurelab.key" not in run_featurelab("build", "--out", "again", cwd=tmp_path)
    assert (tmp_path / "featurelab.key").stat().st_mode & 0o777 == 0o600
    assert (tmp_path / ".gitignore").read_text() == "featurelab.key\n"
    for path in (tmp_path / "dist/sensor").iterdir():
        assert path.read_bytes() == (tmp_path / "again/sensor" / path.name).read_bytes()
    first, second = (
        Handout(load_homework(x, "sensor"), (x / "featurelab.key").read_text().strip()).pool
        for x in (course, tmp_path)
    )
    assert not any(
        first.read_tables(i)["sensor"].equals(second.read_tables(i)["sensor"]) for i in range(100)
    )
    # The committed notebook has the practice key's data, whatever the course's key is.
    committed = "assignments/sensor/sensor.ipynb"
    assert (tmp_path / committed).read_bytes() == (course / committed).read_bytes()

    solution = course / "dist/sensor/solution.ipynb"
    output = run_featurelab("grade", "sensor", solution, "--out", "out", cwd=tmp_path, status=2)
    assert "autograder.zip" in output
    assert not (tmp_path / "out/grades.csv").exists()
    run_featurelab("grade", course / ARCHIVE, solution, "--out", "out", cwd=tmp_path)
    assert read_grades(tmp_path / "out")["solution"]["score"] == "4"


def test_the_handout_holds_tables_and_no_secret(course, tmp_path):
    directory = extract_zip(course / "dist/sensor/student.zip", tmp_path)
    with zipfile.ZipFile(directory / "sensor_tables.zip") as archive:
        assert [name.split("/")[2] for name in archive.namelist()] == ["sensor.csv"] * 100
    extract_zip(directory / "tests/checks.zip", directory / "checks")
    content = b"".join(path.read_bytes() for path in directory.rglob("*") if path.is_file())
    for secret in (b"a fixed secret", b"def generate_variant", b"polyfit", b'"truths": ['):
        assert secret not in content


def test_verify_checks_every_variant(course, tmp_path):
    output = run_featurelab("verify", cwd=course)
    assert "sensor: ok" in output
    assert "Variants: 100; methods: 2; mistakes: 1. Another student's answers earn" in output
    shutil.copytree(course, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("out"))
    replace_text(tmp_path / "solutions/sensor/tests/q2.py", "< 0.1", "< 0.005")
    output = run_featurelab("verify", cwd=tmp_path, status=1)
    assert re.search(r"q2: the method `fit_line` loses points on \d\d of 100 variants", output)
    replace_text(tmp_path / "solutions/sensor/tests/q2.py", "< 0.005", "< 1000")
    output = run_featurelab("verify", cwd=tmp_path, status=1)
    assert "the mistake `takes_the_total_change` loses no points on 100 of 100" in output
    assert "(advice) Make the answers differ" in output


def test_a_handout_of_the_first_release_is_never_scored_on_new_questions(tmp_path):
    submissions = extract_zip(ROOT / "tests/fixtures/format1/submissions.zip", tmp_path / "class")
    arguments = ["grade", "hw2", submissions, "--out", tmp_path / "out"]
    assert "earlier release" in run_featurelab(*arguments, status=2)
    write_files(submissions, {"newbo_48218_9917350_hw2.ipynb": make_solved_notebook()})
    run_featurelab(*arguments)
    result = read_result(tmp_path / "out", "okaforada_48213")
    assert (result["score"], result["out_of"], len(result["questions"])) == (21, 21, 9)
    assert "earlier release" in read_grades(tmp_path / "out")["okaforada_48213"]["review"]


@pytest.mark.parametrize("name", HOMEWORKS)
def test_each_homework_has_a_substantial_investigation_in_a_small_notebook(name):
    homework = load_handout(name).homework
    personal_points = sum(test.points for test in homework.tests if test.is_personal)
    assert personal_points >= 0.3 * sum(test.points for test in homework.tests)
    assert len(Handout(homework, "a secret").as_standalone().render_notebook({})) < 2_000_000
