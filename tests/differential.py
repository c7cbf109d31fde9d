"""Compare featurelab with a real Jupyter kernel on seeded notebooks.

Each notebook mixes right answers with reused names, scratch cells, magics and re-imports. Every
question whose check passes in the kernel must get full points.

Run `uv run python tests/differential.py COUNT`. It prints each disagreement.
"""

import ast
import json
import random
import sys
import tempfile
from pathlib import Path

from helpers import load_handout, make_notebook, read_result, run_featurelab, write_files
from jupyter_client import KernelManager

HOMEWORKS = ["hw1_least_squares", "hw2_one_hot", "hw3_rank", "hw5_splines"]
SET_UP = "import otter\ngrader = otter.Notebook()"
RESET = (
    "get_ipython().run_line_magic('reset', '-f')\n"
    "import sklearn; sklearn.set_config(transform_output='default')"
)
SHARED_NAMES = ["helper", "model", "encoder", "result"]
SCRATCH_CELLS = [
    *(f"{name} = {value}" for name in SHARED_NAMES for value in ("None", "lambda *args: 0")),
    *(f"del {name}" for name in SHARED_NAMES),
    "import math as np",
    "import numpy as np, pandas as pd",
    "from numpy import *",
    "pd = 0.05",
    "sorted = [3, 1]",
    "len = 3",
    "from sklearn.linear_model import Lasso as LinearRegression",
    "import sklearn; sklearn.set_config(transform_output='pandas')",
    "%matplotlib inline",
    "%reset -f\n" + SET_UP,
    "!echo hello",
    "%who",
    "%time total = 1",
    "print(list(globals()))",
    "1 / 0",
    "this is not Python!",
    "import asyncio\nawait asyncio.sleep(0)",
]
# Cells that a student might run below an answer's check. NAME is that answer.
FUNCTION_EXPERIMENTS = [
    "def NAME(*args): return None",
    "%%timeit -n1 -r1\ndef NAME(*args): return 0",
    "raise SystemExit\ndef NAME(*args): return 0",
    "NAME = 3",
    "del NAME",
]
VALUE_EXPERIMENTS = ["NAME = [1.5, 2.5]", "NAME = print", "for NAME in range(3): pass", "del NAME"]


def generate_answer_cells(rng, answer, source):
    """Return cells that define `answer` rightly, in one of several styles."""
    imports = "\n".join(answer.imports.values()) if rng.random() < 0.8 else ""
    shared = rng.choice(SHARED_NAMES)
    style = rng.randrange(5) if answer.is_function else 0
    renamed = source.replace(f"def {answer.name}(", f"def {shared}(")
    if style == 1 and not any(getattr(x, "id", "") == shared for x in ast.walk(ast.parse(source))):
        source = (
            f"{renamed}\ndef {answer.name}(*args, **options): return {shared}(*args, **options)"
        )
    elif style == 2:
        call = f"{shared}[0](*args, **options)"
        source += f"\n{shared} = [{answer.name}]\n{answer.name} = lambda *args, **options: {call}"
    elif style == 3:
        return [imports, source, f"{answer.name}", f"del {answer.name}\n{answer.name} = _"]
    return [imports, rng.choice(["", "", "%%time\n", "%%capture\n", "%%capture out\n"]) + source]


def generate_cells(homework, seed):
    rng, handout = random.Random(seed), load_handout(homework)
    cells, experiments = [SET_UP, "import numpy as np, pandas as pd"], []
    for test in handout.homework.tests:
        answers = [handout.homework.answers[name] for name in test.answers]
        if any(getattr(answer, "is_personal", False) for answer in answers):
            continue
        for answer in answers:
            cells += generate_answer_cells(rng, answer, answer.source)
        cells += rng.sample(SCRATCH_CELLS, rng.random() < 0.15)
        cells.append(f'grader.check("{test.name}")')
        for answer in answers:
            choices = FUNCTION_EXPERIMENTS if answer.is_function else VALUE_EXPERIMENTS
            experiments.append(rng.choice(choices).replace("NAME", answer.name))
        cells += rng.sample(SCRATCH_CELLS + experiments, rng.randrange(3))
    return [*filter(None, cells), *rng.sample(experiments, 3)]


def find_passed_checks(client, cells):
    """Run `cells` in a reset namespace, past any error, and return the checks that pass."""
    passed = []

    def record_output(message):
        text = message["content"].get("data", {}).get("text/plain", "")
        if "results: All test cases passed!" in text:
            passed.append(text.split()[0])

    for source in [RESET, *cells]:
        client.execute_interactive(
            source, output_hook=record_output, stop_on_error=False, allow_stdin=False
        )
    return passed


def compare_with_kernel(homework, seeds, directory):
    """Return how many checks passed in the kernel, and those that did not get full points."""
    notebooks = {f"seed{seed}": generate_cells(homework, seed) for seed in seeds}
    write_files(
        directory / "class", {f"{k}.ipynb": make_notebook(*v) for k, v in notebooks.items()}
    )
    work = write_files(directory / "work", load_handout(homework).homework.read_public_files())
    with tempfile.TemporaryDirectory() as sockets:  # an ipc path must be short
        manager = KernelManager(transport="ipc", ip=f"{sockets}/k")
        manager.start_kernel(cwd=work)
        client = manager.blocking_client()
        try:
            client.start_channels()
            client.wait_for_ready(120)
            passed = {name: find_passed_checks(client, cells) for name, cells in notebooks.items()}
        finally:
            client.stop_channels()
            manager.shutdown_kernel(now=True)
    run_featurelab("grade", homework, "class", "--out", "out", cwd=directory)
    disagreements = [
        f"{homework} {name}: {json.dumps(question)}"
        for name, checks in passed.items()
        for question in read_result(directory / "out", name)["questions"]
        if question["name"] in checks and question["score"] < question["points"]
    ]
    return sum(map(len, passed.values())), disagreements


if __name__ == "__main__":
    for index, homework in enumerate(HOMEWORKS):
        seeds = range(index, int(sys.argv[1]), len(HOMEWORKS))
        with tempfile.TemporaryDirectory() as directory:
            check_count, disagreements = compare_with_kernel(homework, seeds, Path(directory))
        summary = (
            f"{len(seeds)} notebooks, {check_count} passed checks, {len(disagreements)} lost points"
        )
        print(f"{homework}: {summary}", *disagreements, sep="\n  ", flush=True)
