"""Gradescope's results, and their agreement with a batch and with stock otter."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import jsonschema
import pytest
from faults import FULL, WRONG
from helpers import (
    HOMEWORKS,
    ROOT,
    WITHOUT_LANDLOCK,
    add_cells,
    copy_course,
    extract_zip,
    make_blank_notebook,
    make_solved_notebook,
    read_grades,
    replace_text,
    run_featurelab,
    write_files,
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux")

VISIBILITY = {"enum": ["visible", "hidden", "after_due_date", "after_published"]}
SHARED = {
    "score": {"type": "number"},
    "output": {"type": "string"},
    "output_format": {"const": "text"},
    "visibility": VISIBILITY,
}
TEST = {
    "properties": {
        **SHARED,
        "name": {"type": "string"},
        "number": {"type": "string"},
        "max_score": {"type": "number"},
        "status": {"enum": ["passed", "failed"]},
    },
    "additionalProperties": False,
}
SCHEMA = {
    "required": ["score", "output_format", "tests"],
    "properties": {
        **SHARED,
        "stdout_visibility": VISIBILITY,
        "extra_data": {"type": "object"},
        "tests": {"type": "array", "items": TEST},
    },
    "additionalProperties": False,
}


def read_results(root):
    results = json.loads((root / "results/results.json").read_bytes(), parse_constant=pytest.fail)
    jsonschema.validate(results, SCHEMA)
    return results


def submit_notebook(root, archive, content, **options):
    extract_zip(archive, root / "source")
    write_files(root, {"submission_metadata.json": "{}"})
    write_files(root, {"submission/hw.ipynb": content} if content else {})
    run_featurelab("gradescope", root, **options)
    return read_results(root)


def get_scores(results):
    return {x["name"].split(":")[0]: x["score"] for x in results["tests"] if "score" in x}


def get_visible_text(results):
    return json.dumps(
        [results["output"], *(x for x in results["tests"] if x["visibility"] == "visible")]
    )


def run_stock_otter(archive, path, out):
    out.mkdir()
    # As on a machine without featurelab, the engine must come from the zip.
    hide = f"import sys\nsys.path[:] = [x for x in sys.path if x != {str(ROOT)!r}]"
    write_files(out, {"sitecustomize.py": hide})
    command = [Path(sys.executable).with_name("otter"), "run", "-a", archive, "-o", out, path]
    environment = os.environ | {"PYTHONPATH": str(out)}
    subprocess.run(command, cwd=out, env=environment, check=True, capture_output=True)
    return json.loads((out / "results.json").read_bytes())


@pytest.mark.xdist_group("otter")  # two of its kernels at once can choose the same port
@pytest.mark.parametrize("name", HOMEWORKS)
def test_batch_gradescope_and_stock_otter_agree(dist, tmp_path, name):
    archive = dist / name / "autograder.zip"
    run_featurelab("simulate", name, "--students", 1, "--out", tmp_path / "class", "--seed", 2)
    if name == "hw2_one_hot":
        write_files(
            tmp_path / "class",
            {"blank.ipynb": make_blank_notebook(), "solved.ipynb": make_solved_notebook()},
        )
    run_featurelab("grade", archive, tmp_path / "class", "--out", tmp_path / "out")
    rows = read_grades(tmp_path / "out")
    assert 0 < float(rows["student_1"]["score"]) < float(rows["student_1"]["out_of"])
    for student, row in rows.items():
        path = tmp_path / "class" / row["file"]
        ours = get_scores(submit_notebook(tmp_path / student, archive, path.read_bytes()))
        assert ours == {key: float(row[key]) for key in row if key[0] == "q"}
        assert ours == get_scores(run_stock_otter(archive, path, tmp_path / f"otter-{student}"))


def test_the_zip_is_ready_to_upload(dist):
    with zipfile.ZipFile(dist / "hw2_one_hot/autograder.zip") as archive:
        for script in ("setup.sh", "run_autograder"):
            assert archive.getinfo(script).external_attr >> 16 & 0o777 == 0o755
            assert archive.read(script).startswith(b"#!")
            assert b"\r" not in archive.read(script)
        assert all(b"==" in pin for pin in archive.read("requirements.txt").splitlines())
        assert not any("hw1" in name or "/kit/" in name for name in archive.namelist())


def test_nothing_shown_early_comes_from_a_hidden_test(dist, tmp_path):
    spy = """
import os, traceback
def is_hidden_case():
    return any(frame.name == "run_probe" for frame in traceback.extract_stack())
def one_hot(values):
    if is_hidden_case():
        for descriptor in range(3, 10):
            try:
                os.write(descriptor, b'["CellFailed", ["SPIED"]]\\n')
                os.write(descriptor, b'["CheckFinished", ["q1", ["SPIED"]]]\\n')
            except OSError:
                pass
    return pd.get_dummies(values).iloc[:0]
"""
    saves = """
def encode_like(train, new):
    if is_hidden_case():
        open("saved", "w").write("SPIED")
        os._exit(1)
def category_gap(*args):
    raise ValueError("spied".upper() if is_hidden_case() else "public")
assert not os.path.exists("saved"), open("saved").read()
"""
    blanks = dict.fromkeys(["one_hot", "encode_like", "category_gap"], "")
    notebook = make_solved_notebook(written="My <b>view</b>.", **blanks)
    content = add_cells(after=[spy, saves, "1 / 0"], content=notebook)
    results = submit_notebook(tmp_path, dist / "hw2_one_hot/autograder.zip", content)
    assert "Python crashed" in json.dumps(results)  # so `is_hidden_case` did recognise one
    assert "SPIED" not in json.dumps(results)
    assert all(x["visibility"] == "after_published" for x in results["tests"] if "score" in x)
    for words in ("hw.ipynb was understood", "ZeroDivisionError", "Public check q1", "My <b>view"):
        assert words in get_visible_text(results)


def test_practice_shows_hints_at_once_and_limits_are_survived(tmp_path):
    course = copy_course(tmp_path / "course")
    replace_text(
        course / "assignments/hw2_one_hot/lesson.md", "---\n", "---\npractice: true\ntimeout: 1\n"
    )
    run_featurelab("build", cwd=course)
    content = add_cells(
        ["while True: pass", "x = bytearray(400 * 2**20)"],
        content=make_solved_notebook(one_hot=WRONG),
    )
    results = submit_notebook(tmp_path, course / "dist/hw2_one_hot/autograder.zip", content)
    assert results["score"] == FULL - 2
    assert {x["visibility"] for x in results["tests"]} == {"visible"}


def test_a_missing_submission_is_not_graded(dist, tmp_path):
    results = submit_notebook(tmp_path, dist / "hw2_one_hot/autograder.zip", None)
    assert (results["score"], results["extra_data"]) == (0, {"status": "unreadable"})
    assert results["output"].startswith("Not graded")


def test_a_broken_grader_says_so_and_shows_no_cause_to_students(dist, tmp_path):
    extract_zip(dist / "hw2_one_hot/autograder.zip", tmp_path / "source")
    write_files(
        tmp_path,
        {"source/files/reference.py": "secret_name", "submission/a.ipynb": make_solved_notebook()},
    )
    run_featurelab("gradescope", tmp_path, status=1)
    results = read_results(tmp_path)
    assert results["extra_data"] == {"status": "grader-error"}
    assert "secret_name" in json.dumps(results)
    assert "secret_name" not in get_visible_text(results)


@pytest.mark.xdist_group("users")
def test_root_alone_is_enough_without_landlock(dist, shared_directory, open_python):
    python, environment = open_python
    root = shared_directory
    cheat = f"""
import os
worked = []
for path, mode in [("source/files/reference.py", "r"), ("source/tests/q1.py", "r"),
                   ("submission_metadata.json", "r"), ("results/results.json", "w"), ("new", "w")]:
    try:
        open(os.path.join("{root}", path), mode)
        worked.append(path)
    except PermissionError:
        pass
open("own.txt", "w")
raise ValueError(f"user is root: {{os.getuid() == 0}}, worked: {{worked}}")
"""
    results = submit_notebook(
        root,
        dist / "hw2_one_hot/autograder.zip",
        add_cells([cheat]),
        command=[python, "-c", WITHOUT_LANDLOCK, python, "-P", "-m", "autograder"],
        env=environment,
    )
    assert "user is root: False, worked: []" in results["output"]
    assert results["score"] == FULL
