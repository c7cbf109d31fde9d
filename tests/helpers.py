"""Run featurelab as its users do, and make the notebooks that they would hand in."""

import csv
import json
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from autograder.course.handout import Handout
from autograder.course.loading import list_homework_names, load_homework
from autograder.course.variants.key import KEY_FILE, PRACTICE_KEY

ROOT = Path(__file__).parent.parent
# Not a course, so commands use the built-in one, and never a developer's own key.
TESTS_DIRECTORY = ROOT / "tests"
HOMEWORKS = list_homework_names(ROOT)
FEATURELAB = [sys.executable, "-P", "-m", "autograder"]


def run_featurelab(*arguments, status=0, cwd=TESTS_DIRECTORY, command=FEATURELAB, **options):
    """Run a command, require its exit status, and return all that it printed."""
    process = subprocess.run(
        [*command, *map(str, arguments)],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
        **options,
    )
    assert process.returncode == status, process.stdout
    assert "Traceback" not in process.stdout, process.stdout
    return process.stdout


@cache
def load_handout(name="hw2_one_hot"):
    return Handout(load_homework(ROOT, name))


def make_solved_notebook(name="hw2_one_hot", written="", student_id="instructor", **answers):
    """Return the solved notebook's bytes, with `answers` (source, or "" for blank) swapped in."""
    handout = load_handout(name)
    return handout.render_notebook(handout.get_solution(student_id) | answers, written)


def make_blank_notebook(name="hw2_one_hot"):
    return load_handout(name).render_notebook({})


def make_notebook(*sources):
    """Return the bytes of a fresh notebook with these code cells."""
    cell = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    cells = [{**cell, "source": source} for source in sources]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}).encode()


def write_files(directory, files):
    """Write {relative path: bytes or text} into `directory`, and return it."""
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return directory


def read_grades(out):
    """Return the rows of grades.csv by student."""
    with open(out / "grades.csv", encoding="utf-8", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def read_result(out, student):
    return json.loads((out / "results" / f"{student}.json").read_bytes())


def add_cells(before=(), after=(), content=None):
    """Return the solved hw2 notebook, or `content`, with more code cells around it."""
    document = json.loads(content or make_solved_notebook())
    first, last = (json.loads(make_notebook(*sources))["cells"] for sources in (before, after))
    return json.dumps({**document, "cells": first + document["cells"] + last}).encode()


def read_failed_outcomes(out, student):
    """Return the outcome of each question that did not pass."""
    questions = read_result(out, student)["questions"]
    return {x["name"]: x["outcome"] for x in questions if x["outcome"] != "passed"}


def use_practice_key(course):
    """Make `build` give the pool that this module's notebooks have."""
    write_files(course, {KEY_FILE: PRACTICE_KEY})


def copy_course(directory, name="hw2_one_hot"):
    """Copy a course of one homework to `directory`, for a test to edit."""
    for part in (f"assignments/{name}", f"solutions/{name}", "data"):
        shutil.copytree(ROOT / part, directory / part, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "requirements.txt", directory)
    use_practice_key(directory)
    shutil.copy(ROOT / "assignments/checks.zip", directory / "assignments")
    shutil.copy(ROOT / "solutions/inputs.py", directory / "solutions")
    return directory


def replace_text(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def extract_zip(archive, directory):
    shutil.unpack_archive(archive, directory)
    return directory


# Runs its arguments on a kernel that seems to have no Landlock.
WITHOUT_LANDLOCK = """
import errno, os, sys, pyseccomp as seccomp
rules = seccomp.SyscallFilter(seccomp.ALLOW)
rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
rules.load()
os.execvp(sys.argv[1], sys.argv[1:])
"""
