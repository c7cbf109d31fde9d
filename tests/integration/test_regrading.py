"""The grade record through the real commands: migration, refusals, regrades and late work."""

import json
import shutil
import subprocess
import time

from helpers import (
    FEATURELAB,
    ROOT,
    add_cells,
    copy_course,
    extract_zip,
    make_notebook,
    make_solved_notebook,
    read_grades,
    replace_text,
    run_featurelab,
    write_files,
)

from autograder.models.archives import build_zip

FORMAT1 = ROOT / "tests/fixtures/format1"


def test_a_format1_zip_regrades_format1_results_and_keeps_every_mark(tmp_path):
    out = extract_zip(FORMAT1 / "results.zip", tmp_path / "out")
    expected = read_grades(out)
    submissions = extract_zip(FORMAT1 / "submissions.zip", tmp_path / "class")
    arguments = ["grade", FORMAT1 / "autograder.zip", submissions, "--out", out]
    assert "Graded 5 now" in run_featurelab(*arguments)
    for key, row in read_grades(out).items():
        assert row == expected[key] | {"review": ""}

    [path] = submissions.glob("nunezzoe*")
    path.write_bytes(add_cells(["changed = True"], content=path.read_bytes()))
    assert "nunezzoe_48214: The work changed" in run_featurelab(*arguments)


def test_results_outlast_a_wrong_download_and_a_broken_course(tmp_path):
    course = copy_course(tmp_path)
    lesson, out = course / "assignments/hw2_one_hot/lesson.md", course / "out"
    name = "HW2_{}_attempt_2027-01-0{}-12-00-00_hw.ipynb"
    files = {
        "class/" + name.format("ada", 2): make_solved_notebook(student_id="ada", one_hot=""),
        "other/" + name.format("ada", 9): make_solved_notebook("hw1_least_squares"),
        "late/" + name.format("bo", 4): make_solved_notebook(student_id="bo"),
    }
    write_files(course, files)

    def run_grade(path, status=0):
        return run_featurelab("grade", "hw2", path, "--out", out, cwd=course, status=status)

    run_grade("class")
    before = {path: path.read_bytes() for path in out.rglob("*.*")}
    assert "are not for hw2_one_hot" in run_grade("other", status=2)
    replace_text(lesson, "---\n", "---\nwavied: [q1]\n")
    assert "were kept" in run_grade("class", status=1)
    assert {path: path.read_bytes() for path in out.rglob("*.*")} == before

    shutil.rmtree(course / "class")
    settings = "waived: [q1]\ndue: 2027-01-02 23:59 Europe/Berlin\nlate_penalty: 10"
    replace_text(lesson, "wavied: [q1]", settings)
    assert "Graded 2 now" in run_grade("late")
    ada, bo = read_grades(out).values()
    assert (ada["score"], ada["note"], ada["late_days"]) == (bo["score"], "", "0")
    assert bo["late_days"] == "2"
    total = float(bo["penalty"]) / 0.2
    gradebook = "Last Name,First Name,Username,HW2 [Total Pts: 100] |6\nO,A,ada,{}\nL,B,bo,{}\n"
    write_files(course, {"book.csv": gradebook.format("", "")})
    arguments = ["export", out, course / "book.csv", "--out", course / "filled.csv"]
    assert "--scale" in run_featurelab(*arguments, status=2)
    run_featurelab(*arguments, "--scale")
    finals = [f"{round(100 * float(row['final']) / total, 2):g}" for row in (ada, bo)]
    assert (course / "filled.csv").read_text() == gradebook.format(*finals)


def test_two_courses_zips_of_one_name_are_kept_apart(tmp_path):
    def make_zip(expected):
        suites = [{"type": "doctest", "cases": [{"code": f">>> x\n{expected}"}]}]
        test = {"name": "q1", "points": 1, "suites": suites}
        source = f"OK_FORMAT = True\ntest = {json.dumps(test)}"
        return build_zip({"tests/q1.py": source.encode(), "otter_config.json": b"{}"})

    def run_grade(course, expected):
        write_files(tmp_path, {f"{course}/autograder.zip": make_zip(expected)})
        run_featurelab("grade", f"{course}/autograder.zip", "kim.ipynb", cwd=tmp_path)
        directories = (tmp_path / "graded").iterdir()
        return {path.name: read_grades(path)["kim"]["score"] for path in directories}

    write_files(tmp_path, {"kim.ipynb": make_notebook("x = 1")})
    assert run_grade("first", 1) == {"autograder": "1"}
    assert run_grade("second", 2) == {"autograder": "1", "autograder-2": "0"}
    assert run_grade("first", 3) == {"autograder": "0", "autograder-2": "0"}


def test_export_refuses_a_killed_run(tmp_path):
    files = {f"class/s{i}.ipynb": add_cells([f"i = {i}"]) for i in range(30)}
    write_files(tmp_path, files | {"book.csv": "Name,HW2\ns0,\n"})
    command = [*FEATURELAB, "grade", "hw2", "class", "--out", "out", "--jobs", "1"]
    with subprocess.Popen(command, cwd=tmp_path) as grader:
        while not any(tmp_path.glob("out/results/*.json")):
            assert grader.poll() is None
            time.sleep(0.02)
        grader.kill()
    arguments = ["export", "out", "book.csv", "--out", "filled.csv"]
    assert "unfinished" in run_featurelab(*arguments, cwd=tmp_path, status=2)
    assert not (tmp_path / "filled.csv").exists()
