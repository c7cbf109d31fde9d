"""A batch can be stopped, resumed and repeated, and leaves nothing behind."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest
from faults import FULL, WRONG
from helpers import (
    FEATURELAB,
    HOMEWORKS,
    ROOT,
    WITHOUT_LANDLOCK,
    add_cells,
    copy_course,
    make_notebook,
    make_solved_notebook,
    read_grades,
    read_result,
    replace_text,
    run_featurelab,
    write_files,
)

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_demo_grades_a_class_of_sixty(tmp_path):
    printed = run_featurelab("demo", cwd=tmp_path)
    assert "Commonest mistakes" in printed
    assert f"Scores out of {FULL}" in printed
    rows = list(read_grades(tmp_path / "demo").values())
    assert [row["status"] for row in rows] == ["graded"] * 60
    assert list(rows[0])[:4] == ["student", "file", "status", "q1"]
    assert len({path.read_bytes() for path in tmp_path.glob("demo/submissions/*.ipynb")}) == 60


def test_warming_up_for_a_large_class_changes_no_result(tmp_path):
    run_featurelab("simulate", "hw3", "--students", 50, "--out", "class", cwd=tmp_path)
    run_featurelab("grade", "hw3", "class", "--out", "large", cwd=tmp_path)
    few = sorted(tmp_path.glob("class/*.ipynb"))[:3]
    run_featurelab("grade", "hw3", *few, "--out", "few", cwd=tmp_path)
    for path in few:
        large, small = (read_result(tmp_path / out, path.stem) for out in ("large", "few"))
        assert large["questions"] == small["questions"]


@linux
def test_the_warming_up_works():
    """The zygote ignores its failure, which would only make grading slower."""
    script = (
        "from autograder.runtime import shell; from autograder.sandbox import warmup\n"
        "shell.start_shell(); warmup.warm_up_libraries()"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@linux
@pytest.mark.parametrize("signal_number", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_run_leaves_nothing_and_is_finished_by_the_next(tmp_path, signal_number):
    files = {f"class/s{i}.ipynb": add_cells([f"i = {i}"]) for i in range(6)}
    write_files(tmp_path, files | {"class/hangs.ipynb": add_cells(["while True: pass"])})
    (tmp_path / "scratch").mkdir()
    arguments = ["grade", "hw2", "class", "--out", "out", "--jobs", "2", "--timeout", "3"]
    environment = os.environ | {"TMPDIR": str(tmp_path / "scratch")}
    with subprocess.Popen([*FEATURELAB, *arguments], cwd=tmp_path, env=environment) as grader:
        wait_until(lambda: len(list(tmp_path.glob("out/results/*.json"))) >= 2)
        started = psutil.Process(grader.pid).children(recursive=True)
        grader.send_signal(signal_number)
    assert started
    wait_until(lambda: not any(map(is_alive, started)))
    assert list((tmp_path / "scratch").iterdir()) == []
    kept = [json.loads(path.read_bytes()) for path in tmp_path.glob("out/results/*.json")]
    assert {record["score"] for record in kept} == {FULL}

    printed = run_featurelab(*arguments, cwd=tmp_path, env=environment)
    assert f"Graded {7 - len(kept)} now; {len(kept)} unchanged" in printed
    assert [row["score"] for row in read_grades(tmp_path / "out").values()] == [str(FULL)] * 7
    assert list((tmp_path / "scratch").iterdir()) == []


def test_whatever_changes_is_graded_afresh(tmp_path):
    course = copy_course(tmp_path)
    write_files(
        course,
        {
            "class/a.ipynb": make_solved_notebook(),
            "class/b.ipynb": make_solved_notebook(one_hot=WRONG),
        },
    )

    def grade_class(*more):
        return run_featurelab("grade", "hw2", "class", "--out", "out", *more, cwd=course)

    assert "Graded 2 now" in grade_class()
    write_files(course, {"class/a.ipynb": make_solved_notebook(one_hot="")})
    printed = grade_class()
    assert "Graded 1 now; 1 unchanged" in printed
    assert f"a: {FULL} -> {FULL - 2}" in printed
    for file in ("tests/q1.py", "reference.py", "../inputs.py", "../../data/wages.csv"):
        with open(course / "solutions/hw2_one_hot" / file, "a") as changed:
            changed.write("\n")
        assert "Graded 2 now" in grade_class()
    assert "Graded 2 now" in grade_class("--timeout", 7)

    replace_text(course / "assignments/hw2_one_hot/lesson.md", "---\n", "---\nwaived: [q1]\n")
    printed = grade_class("--explain")
    assert f"a: {FULL - 2} -> {FULL}" in printed
    assert all(words in printed for words in ("student:", "reference:", "tolerance: rtol=1e-06"))

    write_files(course, {"late.ipynb": make_solved_notebook()})
    assert "Kept 2" in run_featurelab("grade", "hw2", "late.ipynb", "--out", "out", cwd=course)
    assert read_grades(course / "out").keys() == {"a", "b", "late"}


@pytest.mark.parametrize("name", HOMEWORKS)
def test_no_shortcut_changes_a_result(tmp_path, name):
    """Leaving out provided cells and running in parallel change nothing."""
    course = copy_course(tmp_path, name)
    run_featurelab("simulate", name, "--students", 4, "--out", "class", "--seed", 5, cwd=course)
    run_featurelab("grade", name, "class", "--out", "quick", cwd=course)
    replace_text(course / "assignments" / name / "lesson.md", "---\n", "---\nrun_all_cells: true\n")
    shutil.copytree(course / "quick", course / "whole")
    printed = run_featurelab("grade", name, "class", "--out", "whole", "--jobs", 1, cwd=course)
    assert "Graded 4 now" in printed
    for student in read_grades(course / "quick"):
        quick, whole = (read_result(course / out, student) for out in ("quick", "whole"))
        assert quick["questions"] == whole["questions"]


def test_a_result_does_not_depend_on_the_rest_of_the_class(tmp_path):
    """Alone, nothing is warmed up and no verdict is shared with an earlier student."""
    other = WRONG.replace("1:", ":-1")
    answers = {"a": WRONG, "b": other, "c": f"{WRONG}.copy()", "d": f"{other}.copy()"}
    write_files(
        tmp_path, {f"class/{k}.ipynb": make_solved_notebook(one_hot=v) for k, v in answers.items()}
    )
    run_featurelab("grade", "hw2", "class", "--out", "together", "--jobs", 1, cwd=tmp_path)
    run_featurelab("grade", "hw2", "class/d.ipynb", "--out", "alone", cwd=tmp_path)
    together, alone = (read_result(tmp_path / out, "d") for out in ("together", "alone"))
    assert together["questions"] == alone["questions"]
    assert (
        together["questions"][0]["hints"]
        != read_result(tmp_path / "together", "a")["questions"][0]["hints"]
    )


def test_many_hanging_cells_do_not_use_up_the_answers_time(tmp_path):
    course = write_files(copy_course(tmp_path), {"a.ipynb": add_cells(["while True: pass"] * 40)})
    replace_text(course / "assignments/hw2_one_hot/lesson.md", "---\n", "---\ntotal_time: 1\n")
    run_featurelab("grade", "hw2", "a.ipynb", "--out", "out", "--timeout", 0.3, cwd=course)
    assert read_result(course / "out", "a")["score"] == FULL


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["grade", "hw2", "nowhere"], "nowhere does not exist"),
        (["grade", "hw99", "a.ipynb"], "does not name one homework"),
        (["grade", "nowhere.zip", "a.ipynb"], "cannot be read as an autograder zip"),
        (["list", "--course", "."], "is not a course"),
        (["check", "a.ipynb"], "names no answer"),
        (["simulate", "hw2", "--students", 1, "--out", "."], "is not empty"),
    ],
)
def test_a_wrong_call_is_explained_and_writes_nothing(tmp_path, arguments, message):
    write_files(tmp_path, {"a.ipynb": make_notebook("1")})
    assert message in run_featurelab(*arguments, cwd=tmp_path, status=2)
    assert [path.name for path in tmp_path.iterdir()] == ["a.ipynb"]


@linux
def test_without_a_sandbox_grade_refuses_and_the_rest_works(tmp_path):
    """The system has neither Landlock nor `fork`, so each child starts cold."""
    run_featurelab("init", tmp_path / "course")
    course = tmp_path / "course"
    run_featurelab("new", "hw0", cwd=course)
    for side in ("assignments", "solutions"):
        for name in HOMEWORKS:
            (course / side / name).rename(tmp_path / f"{side}-{name}")
    write_files(tmp_path, {"site/sitecustomize.py": "import os\ndel os.fork"})
    options = {
        "cwd": course,
        "command": [sys.executable, "-c", WITHOUT_LANDLOCK, *FEATURELAB],
        "env": os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), str(ROOT)])},
    }
    run_featurelab("build", **options)
    arguments = ["grade", "hw0", "dist/hw0/solution.ipynb", "--out", "out"]
    refusal = run_featurelab(*arguments, status=2, **options)
    assert "docker run" in refusal
    assert "--no-sandbox" in refusal
    assert not (course / "out/grades.csv").exists()
    run_featurelab(*arguments, "--no-sandbox", **options)
    assert read_grades(course / "out")["solution"]["score"] == "2"
    assert "Score: 2/2" in run_featurelab("check", "dist/hw0/solution.ipynb", **options)
