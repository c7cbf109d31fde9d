"""The wheel installs beside other libraries, and still grades with the course's own."""

import json
import os
import socket
import subprocess
import sys
import zipfile

import pytest
from compose_sweep import read_ready_selections
from faults import FULL
from helpers import (
    ROOT,
    copy_course,
    extract_zip,
    make_notebook,
    make_solved_notebook,
    read_grades,
    read_result,
    replace_text,
    run_featurelab,
    write_files,
)

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux"),
    pytest.mark.xdist_group("install"),
]
PROGRESS = "Installing the declared libraries"
# Both work with Colab's pandas 2, and not with pandas 3.
CHAINED_ASSIGNMENT = """
def one_hot(values):
    out = pd.DataFrame(0, index=values.index, columns=sorted(values.unique()))
    for category in out:
        out[category][values == category] = 1
    return out
"""
APPLYMAP = "def one_hot(values):\n    return pd.get_dummies(values).applymap(int)"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A directory whose env/ has the wheel and pandas 3."""
    directory = tmp_path_factory.mktemp("install")

    def run_uv(*arguments):
        subprocess.run([sys.executable, "-m", "uv", "-q", *arguments], cwd=directory, check=True)

    run_uv("build", "--wheel", "--out-dir", ".", ROOT)
    run_uv("venv", "--python", sys.executable, "env")
    run_uv("pip", "install", "--python", "env", "pandas>=3", *directory.glob("*.whl"))
    return directory


def run_installed(home, *arguments, is_offline=True, cache="cache", **options):
    variables = {"XDG_CACHE_HOME": str(home / cache)}
    if is_offline:
        variables["UV_OFFLINE"] = "1"
    else:  # the user's own uv cache saves the downloads
        command = [sys.executable, "-m", "uv", "cache", "dir"]
        variables["UV_CACHE_DIR"] = subprocess.check_output(command, text=True).strip()
    environment = {name: os.environ[name] for name in os.environ.keys() - {"PYTHONPATH"}}
    command = [home / "env/bin/featurelab"]
    return run_featurelab(
        *arguments, cwd=home, command=command, env=environment | variables, **options
    )


@pytest.fixture(scope="module")
def demo_output(home):
    return run_installed(home, "demo", is_offline=False)


def test_the_wheel_holds_one_package(home):
    with zipfile.ZipFile(next(home.glob("*.whl"))) as archive:
        names = {name.split("/")[0] for name in archive.namelist()}
    assert {name for name in names if not name.endswith(".dist-info")} == {"autograder"}


def test_the_demo_builds_the_environment_and_scores_as_the_checkout(home, demo_output, tmp_path):
    assert PROGRESS in demo_output
    assert "60 graded" in demo_output
    archive, sample = home / "demo/hw2_one_hot/autograder.zip", "demo/submissions/student_0*"
    run_featurelab("grade", archive, *home.glob(sample), "--out", tmp_path)
    installed_rows, checkout_rows = read_grades(home / "demo"), read_grades(tmp_path)
    assert len(checkout_rows) == 9
    assert checkout_rows.items() <= installed_rows.items()


def test_code_that_works_on_colab_gets_full_points_without_a_network(home, demo_output):
    answers = {"chained": CHAINED_ASSIGNMENT, "applymap": APPLYMAP}
    files = {f"colab/{name}.ipynb": make_solved_notebook(one_hot=answers[name]) for name in answers}
    write_files(home, files)
    assert PROGRESS not in run_installed(home, "grade", "hw2", "colab", "--out", "declared")
    assert [row["score"] for row in read_grades(home / "declared").values()] == [str(FULL)] * 2
    run_installed(home, "grade", "hw2", "colab", "--out", "current", "--environment", "current")
    assert [row["q1"] for row in read_grades(home / "current").values()] == ["0", "0"]


def test_grading_stops_before_any_score_if_the_environment_cannot_be_built(home):
    write_files(home, {"solved.ipynb": make_solved_notebook()})
    arguments = ["grade", "hw2", "solved.ipynb", "--out", "never"]
    output = run_installed(home, *arguments, cache="empty_cache", status=2)
    assert "Nothing was graded" in output
    assert "--environment current" in output
    assert not (home / "never").exists()


@pytest.mark.parametrize("assignment", ["hw2", "demo/hw2_one_hot/autograder.zip"])
def test_the_sandbox_holds_in_the_built_environment(home, demo_output, assignment):
    [reference] = home.glob("env/lib/*/site-packages/autograder/kit/solutions/hw2*/reference.py")
    [environment] = home.glob("cache/featurelab/*/lib/*/site-packages")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        attempts = {
            "opens": f"exec(open('{reference}').read())",
            "imports": "from autograder.kit.solutions.hw2_one_hot.reference import *",
            "writes": f"open('{environment}/sitecustomize.py', 'w')",
            "connects": f"import socket; socket.create_connection({listener.getsockname()})",
            "forks": "import os; os.fork()",
        }
        for name, source in attempts.items():
            content = make_notebook(source, "one_hot = ...")
            write_files(home, {f"attempts/{name}.ipynb": content})
        output_directory = home / f"out-{len(assignment)}"
        run_installed(home, "grade", assignment, "attempts", "--out", output_directory)
    rows = read_grades(output_directory)
    assert rows.keys() == attempts.keys()
    for student, row in rows.items():
        assert row["score"] == "0"
        assert "PermissionError" in read_result(output_directory, student)["first_error"]


def test_the_build_runs_examples_with_the_declared_libraries(home, demo_output):
    course = copy_course(home / "declared_course")
    reference = course / "solutions/hw2_one_hot/reference.py"
    replace_text(reference, "import pandas as pd\n", "import pandas as pd\nimport statsmodels\n")
    assert "Built" in run_installed(home, "build", "--course", course, "--out", course / "dist")


def test_a_ready_selection_goes_from_init_to_the_gradebook_and_to_gradescope(home):
    def run_in_course(*arguments):
        return run_installed(
            home, *arguments, "--course", "course", is_offline=False, cache="week_cache"
        )

    run_installed(home, "init", "course")
    run_in_course(*read_ready_selections()["one_week"])
    run_in_course("build", "one_week", "--out", "dist")
    solved = (home / "dist/one_week/solution.ipynb").read_bytes()
    blank = extract_zip(home / "dist/one_week/student.zip", home / "student") / "one_week.ipynb"
    gradebook = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (55)\n"
        "    Points Possible,,,,,20.00\n"
        '"Okafor, Ada",48213,,ada,A,{}\n"Kim, Alex",48215,,alex,A,{}\n'
    )
    files = {
        "download/okaforada_48213_9917345_week.ipynb": solved,
        "download/kimalex_48215_9917347_week.ipynb": blank.read_bytes(),
        "gradebook.csv": gradebook.format("", ""),
        "gradescope/submission/week.ipynb": solved,
    }
    write_files(home, files)
    run_in_course("grade", "one_week", "download", "--out", "week")
    run_installed(home, "export", "week", "gradebook.csv", "--out", "filled.csv", "--scale")
    assert (home / "filled.csv").read_text() == gradebook.format(20, 0)

    extract_zip(home / "dist/one_week/autograder.zip", home / "gradescope/source")
    run_installed(home, "gradescope", "gradescope", "--require-full-marks")
    assert json.loads((home / "gradescope/results/results.json").read_bytes())["score"] == 100


def test_an_otter_zip_gets_its_declared_packages_and_versions(home):
    """NumPy 2 prints `np.True_`, and tabulate is installed nowhere else."""
    cases = [(">>> np.float64(3) > 1", "True"), (">>> table", "'3'")]
    suite = {"type": "doctest", "cases": [{"code": "\n".join(case)} for case in cases]}
    files = {
        "tests/q1.py": f"OK_FORMAT = True\ntest = {dict(name='q1', points=6, suites=[suite])}",
        "otter_config.json": "{}",
        "environment.yml": "dependencies:\n- python=3.11\n- pip\n- numpy=1.26\n"
        "- pip:\n  - otter-grader==5.5.0\n  - tabulate\n  - --index-url http://127.0.0.1:9/\n",
    }
    with zipfile.ZipFile(home / "lab.zip", "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    source = "import numpy as np, tabulate\ntable = tabulate.tabulate([[3]], tablefmt='plain')"
    write_files(home, {"lab.ipynb": make_notebook(source)})
    run_installed(
        home, "grade", "lab.zip", "lab.ipynb", "--out", "lab", is_offline=False, cache="lab_cache"
    )
    assert read_grades(home / "lab")["lab"]["score"] == "6"
