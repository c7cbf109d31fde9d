"""A fault or an oddity of the machine never becomes a student's score."""

import os
import subprocess
import sys

import pytest
from faults import FULL
from helpers import (
    FEATURELAB,
    WITHOUT_LANDLOCK,
    make_solved_notebook,
    read_result,
    run_featurelab,
    write_files,
)
from test_fair_scores import HW2, wrap_answer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux")

# Runs its arguments with a private 2 MB file system as the temporary directory.
WITH_SMALL_DISK = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
WITH_SMALL_DISK += ['mount -t tmpfs -o size=2m tmpfs "$TMPDIR" && exec "$@"', "sh"]
ODD_PYTHON = """
import os, platform
del os.memfd_create
platform.release = lambda: "6.6.56+"
"""


def test_a_full_disk_is_a_grader_error_that_is_not_cached(tmp_path):
    (tmp_path / "scratch").mkdir()
    options = {"cwd": tmp_path, "env": os.environ | {"TMPDIR": str(tmp_path / "scratch")}}
    if subprocess.run([*WITH_SMALL_DISK, "true"], check=False, **options).returncode:
        pytest.skip("needs a mount namespace")
    statement = "import tempfile; tempfile.TemporaryFile().write(bytes(3 * 2**20))"
    answer = wrap_answer(HW2, "one_hot", statement)
    write_files(tmp_path, {"a.ipynb": make_solved_notebook(one_hot=answer)})
    arguments = ["grade", "hw2", "a.ipynb", "--out", "out"]
    run_featurelab(*arguments, status=1, command=[*WITH_SMALL_DISK, *FEATURELAB], **options)
    result = read_result(tmp_path / "out", "a")
    assert (result["status"], result["score"]) == ("grader-error", None)
    assert "is full" in result["note"]
    run_featurelab(*arguments, **options)
    assert read_result(tmp_path / "out", "a")["score"] == FULL


@pytest.mark.parametrize("has_landlock", [True, False])
def test_a_python_without_memfd_on_an_odd_kernel_release_grades(tmp_path, has_landlock):
    write_files(tmp_path, {"site/sitecustomize.py": ODD_PYTHON, "a.ipynb": make_solved_notebook()})
    path = os.pathsep.join([str(tmp_path / "site"), *filter(None, [os.getenv("PYTHONPATH")])])
    prefix = [] if has_landlock else [sys.executable, "-c", WITHOUT_LANDLOCK]
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": path}}
    printed = run_featurelab("check", "a.ipynb", command=[*prefix, *FEATURELAB], **options)
    assert f"Score: {FULL}/{FULL}" in printed
