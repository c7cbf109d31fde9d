"""The notebooks run from top to bottom in a real Jupyter kernel that cannot import featurelab."""

import os
import shutil
import sys

import nbformat
import pytest
from helpers import (
    HOMEWORKS,
    ROOT,
    copy_course,
    extract_zip,
    load_handout,
    make_solved_notebook,
    run_featurelab,
    write_files,
)
from nbclient import NotebookClient
from traitlets.config import Config

# Only the student's copy of the checks may be imported, even where featurelab is installed.
BLOCKER = """
import sys
from importlib.machinery import PathFinder

class Blocker:
    def find_spec(name, path, target=None):
        if name == "autograder":
            spec = PathFinder.find_spec(name, [x for x in sys.path if x.endswith("checks.zip")])
            if spec is None:
                raise ModuleNotFoundError(name)
            return spec

sys.meta_path.insert(0, Blocker)
sys.modules["solutions"] = None
"""


@pytest.fixture
def execute_notebook(tmp_path, shared_directory):
    """Return a function that runs a notebook in its directory and returns each check's verdict."""
    site = write_files(tmp_path / "site", {"sitecustomize.py": BLOCKER})
    environment = os.environ | {"PYTHONPATH": str(site), "IPYTHONDIR": str(site)}
    # Kernels that start at the same moment can choose the same TCP port. A socket's path must be
    # short, which pytest's directories are not.
    sockets = (
        {"transport": "ipc", "ip": str(shared_directory / "k")} if sys.platform == "linux" else {}
    )

    def execute_notebook(path):
        document = nbformat.read(path, as_version=4)
        resources = {"metadata": {"path": str(path.parent)}}
        client = NotebookClient(document, resources=resources, config=Config(KernelManager=sockets))
        nbformat.write(client.execute(env=environment), path)
        outputs = [(cell, output) for cell in document.cells for output in cell.get("outputs", [])]
        assert [
            output
            for _, output in outputs
            if output.output_type == "error" or output.get("name") == "stderr"
        ] == []
        checks = [output for cell, output in outputs if cell.source.startswith("grader.check")]
        return [
            "All test cases passed" in output.data["text/plain"]
            for output in checks
            if "data" in output
        ]

    return execute_notebook


@pytest.mark.parametrize("name", HOMEWORKS)
@pytest.mark.parametrize("filled", [False, True], ids=["blank", "solved"])
def test_the_student_zip(dist, tmp_path, execute_notebook, name, filled):
    path = extract_zip(dist / name / "student.zip", tmp_path / "work") / f"{name}.ipynb"
    if filled:
        shutil.copy(dist / name / "solution.ipynb", path)
    assert execute_notebook(path) == [filled] * len(load_handout(name).homework.tests)


def test_the_standalone_notebook_alone_and_beside_another_homework(
    dist, tmp_path, execute_notebook
):
    (tmp_path / "work").mkdir()
    first = tmp_path / "work/renamed.ipynb"
    shutil.copy(dist / "hw1_least_squares/standalone.ipynb", first)
    assert execute_notebook(first) == [False] * len(
        load_handout("hw1_least_squares").homework.tests
    )
    standalone = load_handout().as_standalone()
    second = first.with_name("second.ipynb")
    second.write_bytes(standalone.render_notebook(standalone.get_solution()))
    assert execute_notebook(second) == [True] * len(standalone.homework.tests)
    hw1_check = ROOT / "assignments/hw1_least_squares/tests/q1.py"
    assert (tmp_path / "work/tests/q1.py").read_bytes() == hw1_check.read_bytes()


def test_the_committed_notebook_in_its_own_directory(tmp_path, execute_notebook):
    course = copy_course(tmp_path / "course")
    checks = execute_notebook(course / "assignments/hw2_one_hot/hw2_one_hot.ipynb")
    assert checks == [False] * len(load_handout().homework.tests)


def test_a_failed_check_shows_the_hint_and_both_tables(tmp_path, execute_notebook):
    run_featurelab("start", "hw2", cwd=tmp_path)
    [path] = tmp_path.glob("*/*.ipynb")
    wrong = "def encode_like(train, new):\n    return pd.get_dummies(new, dtype=int)"
    path.write_bytes(make_solved_notebook(encode_like=wrong))
    assert execute_notebook(path)[:4] == [True, True, False, True]
    cells = nbformat.read(path, as_version=4).cells
    [[output]] = [cell.outputs for cell in cells if cell.source == 'grader.check("q3")']
    assert output.data["text/plain"].splitlines()[:7] == [
        "q3 failed.",
        "Hint: Your columns are the categories of `new`. "
        "Which data did the model's weights come from?",
        "Your result has other column labels than the question asks for.",
        "Example: `new` holds a category that `train` lacks",
        '    encode_like(train=Series(["Tue", "Mon"]), new=Series(["Tue", "Sun"]; index 8, 4))',
        '    expected  DataFrame([[0, 1], [0, 0]]; columns "Mon", "Tue"; index 8, 4)',
        '    got       DataFrame([[0, 1], [1, 0]]; columns "Sun", "Tue"; index 8, 4)',
    ]
    assert output.data["text/html"].count("<table") == 2


@pytest.mark.parametrize("name", HOMEWORKS)
def test_every_right_answer_passes_its_check(dist, tmp_path, execute_notebook, name):
    homework = load_handout(name).homework
    cells = []
    for attempt in homework.load_attempts():
        if not attempt.hint:
            cells += [attempt.source, f'grader.check("{homework.get_question(attempt.answer)}")']
    path = extract_zip(dist / name / "student.zip", tmp_path / "work") / f"{name}.ipynb"
    document = nbformat.read(path, as_version=4)
    document.cells += map(nbformat.v4.new_code_cell, cells)
    nbformat.write(document, path)
    verdicts = execute_notebook(path)[len(homework.tests) :]
    assert verdicts == [True] * (len(cells) // 2)
