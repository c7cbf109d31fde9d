"""Compose, build and verify every single question, and seeded random selections.

    python tests/compose_sweep.py                  # each question, and 30 random selections
    python tests/compose_sweep.py --static         # only compose: run no notebook
    python tests/compose_sweep.py --kernel hw2     # one homework's questions; also run in Jupyter

`verify` runs every cell of the blank and of the solved notebook.
"""

import argparse
import builtins
import random
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

import nbformat
from helpers import ROOT, extract_zip, run_featurelab, write_files
from nbclient import NotebookClient

from autograder.course.composing.catalog import Catalog
from autograder.course.composing.planning import Plan
from autograder.course.composing.writing import Composer
from autograder.course.cross_references import find_broken_references, find_homework_mentions
from autograder.course.handout import Handout
from autograder.course.loading import load_homework, load_homeworks
from autograder.course.variables import parse_cell, trace_definitions

NAME = "composed"


def list_single_selections(course, prefixes=None):
    """Return each question alone; a written one with the first question, as it cannot be alone."""
    selections = []
    for homework in load_homeworks(course, prefixes):
        for question in homework.get_questions():
            first = [f"{homework.name}:q1"] if question.kind == "written" else []
            selections.append([*first, str(question)])
    return selections


def draw_selections(course, count, seed=0):
    """Return `count` selections of two to nine questions, every other one in a shuffled order."""
    rng = random.Random(seed)
    questions = [selection[-1] for selection in list_single_selections(course)]
    selections = []
    while len(selections) < count:
        selection = rng.sample(questions, rng.randint(2, 9))
        if any(":q" in name for name in selection):
            selections.append(selection if len(selections) % 2 else sorted(selection))
    return selections


def read_ready_selections():
    """Return the arguments of each command under "Ready selections" in the manual, by name."""
    manual = (ROOT / "docs/composing.md").read_text(encoding="utf-8")
    script = manual.partition("## Ready selections")[2].split("```")[1].replace("\\\n", "")
    commands = [shlex.split(line)[1:] for line in script.splitlines()[1:]]
    return {command[1]: command for command in commands}


def remove_composed(course):
    for directory in ("assignments", "solutions"):
        shutil.rmtree(course / directory / NAME, ignore_errors=True)


def find_static_problems(homework):
    """Return the references and variables of a composed homework that lead nowhere."""
    handout = Handout(homework).with_walkthrough()
    parts = handout.make_submission(handout.get_solution()).cells
    cells = [cell.source for cell in parts if cell.is_code and parse_cell(cell.source).body]
    known_names = {*vars(builtins), "display", "STUDENT_ID"}  # `load_table` reads the id later
    undefined = {name for _, name, definer in trace_definitions(cells) if definer is None}
    return [
        *find_broken_references(homework),
        *find_homework_mentions(homework),
        *(f"`{name}` is read before any cell sets it" for name in sorted(undefined - known_names)),
    ]


def compose_selection(catalog, selection):
    """Compose in this process. The checks and the notebook, which take longest, are left out."""
    remove_composed(catalog.course)
    plan = Plan(catalog, catalog.parse_selection(selection))
    write_files(catalog.course, Composer(plan, NAME).render_files("Title", 100))
    return load_homework(catalog.course, NAME)


def run_in_kernel(course):
    directory = extract_zip(course / "dist" / NAME / "student.zip", course / "dist/work")
    for path in (directory / f"{NAME}.ipynb", course / "dist" / NAME / "solution.ipynb"):
        notebook = nbformat.read(path, as_version=4)
        NotebookClient(notebook, resources={"metadata": {"path": str(directory)}}).execute()
    shutil.rmtree(directory)


def check_selection(catalog, selection, options):
    problems = find_static_problems(compose_selection(catalog, selection))
    if not options.static:
        remove_composed(catalog.course)
        run_featurelab("compose", NAME, *selection, "--points", 100, cwd=catalog.course)
        run_featurelab("build", NAME, cwd=catalog.course)
        run_featurelab("verify", NAME, cwd=catalog.course)
    if options.kernel:
        run_in_kernel(catalog.course)
    return problems


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("homeworks", nargs="*", help="only their single questions")
    parser.add_argument("--course", type=Path, default=ROOT)
    parser.add_argument("--random", type=int, default=30, metavar="COUNT")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--static", action="store_true")
    parser.add_argument("--kernel", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        course = Path(directory)
        for name in ("assignments", "solutions", "data"):
            shutil.copytree(options.course / name, course / name)
        for path in options.course.glob("requirements.txt"):
            shutil.copy(path, course)
        selections = list_single_selections(course, options.homeworks)
        if not options.homeworks:
            selections += draw_selections(course, options.random, options.seed)
        catalog, failure_count = Catalog(course), 0
        for selection in selections:
            try:
                problems = check_selection(catalog, selection, options)
            except Exception as error:
                problems = [f"{type(error).__name__}: {error}"]
            failure_count += bool(problems)
            print("FAILED" if problems else "ok", *selection, flush=True)
            for problem in problems:
                print("   ", problem.replace(f"{course}/", ""))
    print(f"{len(selections) - failure_count} of {len(selections)} selections passed")
    sys.exit(bool(failure_count))


if __name__ == "__main__":
    main()
