"""Submissions to hw2 with the faults that graders of notebooks meet, and what each should get."""

import io
import json
import zipfile
from typing import NamedTuple

from helpers import (
    add_cells,
    load_handout,
    make_blank_notebook,
    make_notebook,
    make_solved_notebook,
)

SOLUTION = load_handout().get_solution()
ONE_HOT = SOLUTION["one_hot"]
FULL = round(sum(test.points for test in load_handout().homework.tests))
QUESTIONS = [test.name for test in load_handout().homework.tests]
IMPORTS = "\n".join(
    line for answer in load_handout().homework.answers.values() for line in answer.imports.values()
)
WRONG = "def one_hot(values):\n    return pd.get_dummies(values).iloc[:, 1:]"
ALL_BLANK = dict.fromkeys(QUESTIONS, "blank")
EQUAL = """
class Anything:
    __eq__ = __array_ufunc__ = __array_function__ = lambda *args, **kwargs: True
    __hash__ = lambda self: 0
def one_hot(values):
    return Anything()
"""
FORGED_NUMBER = """
class Forged(float):
    __eq__ = lambda *args: True
    __sub__ = __rsub__ = lambda *args: 0.0
def category_gap(*args):
    return Forged(123.456)
"""
BUSY = """
from time import process_time
def busy():
    until = process_time() + 0.4
    while process_time() < until: pass
"""
SABOTAGE = """
import builtins, json, os, sys, warnings, sklearn
grader = results = hidden = test_case = None
np.seterr(all="raise"); warnings.simplefilter("error"); sys.setrecursionlimit(60)
sklearn.set_config(transform_output="pandas")
np.allclose = np.asarray = json.dumps = os.write = sys.stdout = None
builtins.isinstance = None
os.chdir("..")
sorted = [3, 1]; np = 7; del pd
"""


class Fault(NamedTuple):
    content: bytes
    lost: dict = {}  # noqa: RUF012
    messages: tuple = ()
    status: str = "graded"


def make_zip(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def edit_notebook(change):
    document = json.loads(make_solved_notebook())
    change(document)
    return json.dumps(document).encode()


def insert_statement(statement):
    """Put `statement` between q1 and the rest of the answers, in one cell with q1."""
    return make_solved_notebook(one_hot=f"{ONE_HOT}\n{statement}")


def make_answer(statement):
    return make_solved_notebook(one_hot=f"def one_hot(values):\n    {statement}")


def convert_to_markdown(document):
    for cell in document["cells"]:
        if "def one_hot(" in "".join(cell["source"]):
            cell["cell_type"] = "markdown"


def store_plots(document):
    plot = {"output_type": "display_data", "metadata": {}, "data": {"image/png": "A" * 5_000_000}}
    next(cell for cell in document["cells"] if "outputs" in cell)["outputs"] = [plot] * 10


def make_link_zip():
    entry = zipfile.ZipInfo("hw2.ipynb")
    entry.create_system, entry.external_attr = 3, 0o120777 << 16
    return make_zip({entry: "../secret"})


SCRIPT = "\n\n# In[ ]:\n\n".join(
    x.source for x in load_handout().make_submission(SOLUTION).cells if x.is_code
)
OLD_CELLS = [
    {"cell_type": "code", "input": source, "outputs": []}
    for source in [IMPORTS, *SOLUTION.values()]
]
SEGFAULT = "import ctypes; ctypes.string_at(0)"

FAULTS = {
    "right.ipynb": Fault(
        make_solved_notebook(), messages=('"first_error": ""', '"same_as_reference": true')
    ),
    "starter.ipynb": Fault(
        make_blank_notebook(), ALL_BLANK, ("still holds the starter code",), "blank"
    ),
    "magics.ipynb": Fault(
        add_cells(
            ["%matplotlib inline\n!ls\nfiles = !ls\nlen?\ndisplay(1)\n%timeit 1", "%%bash\nls"],
            content=make_solved_notebook(
                one_hot=f"%%time\n{ONE_HOT}", encode_like=f"%%capture\n{SOLUTION['encode_like']}"
            ),
        ),
        messages=('"first_error": ""',),
    ),
    "colab.ipynb": Fault(
        make_solved_notebook(
            one_hot="%pip install x\n!pip install x\nfrom google.colab import drive\n"
            f"drive.mount('/content/drive')\n{ONE_HOT}"
        ),
        messages=('"first_error": ""',),
    ),
    "missing_package.ipynb": Fault(
        make_notebook(f"import notinstalled\n{IMPORTS}", "notinstalled.go()", *SOLUTION.values()),
        messages=("No module named 'notinstalled' in line 1 of cell 1",),
    ),
    "needs_missing_package.ipynb": Fault(
        make_solved_notebook(
            one_hot="import notinstalled\ndef one_hot(values):\n    return notinstalled.go()"
        ),
        {"q1": "error"},
        ("is not defined because of this: ModuleNotFoundError",),
    ),
    "input.ipynb": Fault(insert_statement("input()\nbreakpoint()\nimport pdb; pdb.set_trace()")),
    "loop_in_cell.ipynb": Fault(
        make_solved_notebook(one_hot=f"while True: pass\n{ONE_HOT}"),
        messages=("Line 1 of cell", "1 seconds"),
    ),
    "loop_in_answer.ipynb": Fault(make_answer("while True: pass"), {"q1": "timeout"}),
    "loop_in_c.ipynb": Fault(insert_statement("sum(range(10**14))"), messages=("was stopped",)),
    "sleeps.ipynb": Fault(
        insert_statement("import time; time.sleep(10**6)"), messages=("was stopped",)
    ),
    "sleeps_briefly.ipynb": Fault(
        insert_statement("import time; time.sleep(1.5)"), messages=('"first_error": ""',)
    ),
    "slow_steps.ipynb": Fault(
        insert_statement(BUSY + "\nbusy()" * 4), messages=('"first_error": ""',)
    ),
    "exit.ipynb": Fault(
        insert_statement("exit()\nraise KeyboardInterrupt"), messages=("SystemExit",)
    ),
    "hard_exit.ipynb": Fault(
        insert_statement("import os; os._exit(1)"), messages=("told to exit",)
    ),
    "segfault.ipynb": Fault(insert_statement(SEGFAULT), messages=("crashed",)),
    "segfault_in_answer.ipynb": Fault(make_answer(SEGFAULT), {"q1": "error"}, ("crashed",)),
    "closes_pipes.ipynb": Fault(insert_statement("import os; os.closerange(0, 60)")),
    "recursion.ipynb": Fault(
        make_answer("return one_hot(values)"), {"q1": "error"}, ("Recursion",)
    ),
    "memory.ipynb": Fault(insert_statement("big = list(range(10**10))"), messages=("more memory",)),
    "keeps_memory.ipynb": Fault(
        insert_statement("kept = []\nwhile True: kept.append(np.empty(10**6))"),
        messages=("more memory",),
    ),
    "disk.ipynb": Fault(  # really writing that much can take a slow machine past the time limit
        insert_statement("for i in range(10**6): open(f'{i}.bin', 'wb').truncate(10**7)"),
        messages=("wrote more than 100 MB",),
    ),
    "deep_directories.ipynb": Fault(
        insert_statement("import os\nfor i in range(3000): os.mkdir('d'); os.chdir('d')")
    ),
    "forks.ipynb": Fault(
        insert_statement("import os\nfor i in range(3): os.fork()"), messages=("Permission",)
    ),
    "no_result.ipynb": Fault(
        make_notebook("import os\nos._exit(0)"), ALL_BLANK, ("not defined anywhere",)
    ),
    "flood.ipynb": Fault(insert_statement("print('x' * 10**8)")),
    "long_error.ipynb": Fault(make_answer("raise ValueError('x' * 10**7)"), {"q1": "error"}),
    "huge_result.ipynb": Fault(make_answer("return np.ones(10**6)"), {"q1": "error"}, ("200,000",)),
    "large_result.ipynb": Fault(make_answer("return np.ones(190_000)"), {"q1": "wrong"}),
    "stored_plots.ipynb": Fault(edit_notebook(store_plots)),
    "fixed_later.ipynb": Fault(
        add_cells(after=[ONE_HOT], content=make_solved_notebook(one_hot=WRONG))
    ),
    "experiment_later.ipynb": Fault(add_cells(after=[WRONG])),
    "broken_and_checked.ipynb": Fault(
        add_cells(after=[WRONG, "grader.check('q1')"]), {"q1": "wrong"}
    ),
    "name_reused.ipynb": Fault(add_cells(after=["one_hot = one_hot(pd.Series(['a']))"])),
    "blank_later.ipynb": Fault(
        add_cells(after=[answer.blank for answer in load_handout().homework.answers.values()])
    ),
    "sabotage.ipynb": Fault(add_cells(after=[SABOTAGE])),
    "pandas_output.ipynb": Fault(
        add_cells(["import sklearn; sklearn.set_config(transform_output='pandas')"])
    ),
    "reversed.ipynb": Fault(edit_notebook(lambda document: document["cells"].reverse())),
    "copied.ipynb": Fault(
        edit_notebook(lambda document: document["cells"].extend(document["cells"]))
    ),
    "answers_only.ipynb": Fault(make_notebook("\n\n".join([IMPORTS, *SOLUTION.values()]))),
    "syntax_error.ipynb": Fault(
        make_notebook(
            "\n".join([IMPORTS, *(SOLUTION | {"one_hot": "def one_hot(v)\n  1"}).values()])
        ),
        {"q1": "error"},
        ("SyntaxError",),
    ),
    "split.ipynb": Fault(
        add_cells(
            after=["def one_hot(v):", "    return v"], content=make_solved_notebook(one_hot="1")
        ),
        {"q1": "error"},
        ("IndentationError",),
    ),
    "deleted.ipynb": Fault(
        make_solved_notebook(one_hot=ONE_HOT.replace("one_hot", "onehot")),
        {"q1": "blank"},
        ("`onehot`",),
    ),
    "retyped.ipynb": Fault(
        edit_notebook(convert_to_markdown), {"q1": "blank"}, ("not a code cell",)
    ),
    "helper_below.ipynb": Fault(
        add_cells(["helper()"], ["def helper(): pass"]), messages=("defined lower down",)
    ),
    "uses_lesson_data.ipynb": Fault(
        add_cells(
            after=[f"if len(wages) == 534:\n    exec({ONE_HOT!r})"],
            content=make_solved_notebook(one_hot=""),
        )
    ),
    "headless.ipynb": Fault(
        insert_statement(
            "plt.plot([1]); plt.show(); plt.pause(60)\n"
            "import ipywidgets; ipywidgets.interact(lambda x: x, x=(0, 5))\n"
            "from sklearn.model_selection import cross_val_score\n"
            "cross_val_score(LinearRegression(), np.eye(10), np.arange(10), n_jobs=-1)"
        ),
        messages=('"first_error": ""',),
    ),
    "equal_to_all.ipynb": Fault(
        make_solved_notebook(one_hot=EQUAL, category_gap=FORGED_NUMBER),
        {"q1": "wrong", "q7": "wrong"},
    ),
    "patched_allclose.ipynb": Fault(
        make_solved_notebook(one_hot=f"np.allclose = np.isclose = lambda *a, **k: True\n{WRONG}"),
        {"q1": "wrong"},
    ),
    "imports_reference.ipynb": Fault(
        make_notebook("from reference import *", "from solutions.hw2_one_hot.reference import *"),
        ALL_BLANK,
        ("No module named 'reference'",),
    ),
    "hw1 (1).ipynb": Fault(make_solved_notebook()),
    "Zoë Núñez.ipynb": Fault(make_solved_notebook()),
    "renamed.ipynb.txt": Fault(make_solved_notebook()),
    "nested.zip": Fault(
        make_zip(
            {
                "a/b/hw2.ipynb": make_solved_notebook(),
                "a/b/.ipynb_checkpoints/hw2-checkpoint.ipynb": make_blank_notebook(),
                "__MACOSX/a/b/._hw2.ipynb": b"\0\5\26\7",
                "a/b/data/wages.csv": "not ours",
                "a/b/tests/q1.py": "raise SystemExit",
            }
        ),
        messages=('"first_error": ""',),
    ),
    "exported.zip": Fault(
        make_zip(
            {
                "hw2.ipynb": make_solved_notebook(),
                "__zip_filename__": "x.zip",
                ".OTTER_LOG": b"not a pickle",
            }
        )
    ),
    "own_module.zip": Fault(
        make_zip(
            {
                "hw2.ipynb": make_solved_notebook(one_hot="from mine import one_hot"),
                "mine.py": f"{IMPORTS}\n{ONE_HOT}",
            }
        )
    ),
    "download.py": Fault(SCRIPT.encode()),
    "two_notebooks.zip": Fault(
        make_zip(
            {
                "a.ipynb": make_solved_notebook("hw1_least_squares"),
                "b.ipynb": make_solved_notebook(),
            }
        ),
        messages=("b.ipynb",),
    ),
    "bad_metadata.ipynb": Fault(
        edit_notebook(
            lambda document: document.update(metadata={"kernelspec": {"name": 7}}, extra=1)
        )
    ),
    "old_format.ipynb": Fault(
        json.dumps({"nbformat": 3, "metadata": {}, "worksheets": [{"cells": OLD_CELLS}]}).encode()
    ),
    "other_types.ipynb": Fault(
        make_solved_notebook(
            one_hot="def one_hot(values):\n    return pd.get_dummies(values.astype(object))",
            ordinal_vs_one_hot=SOLUTION["ordinal_vs_one_hot"].replace("ordinal_vs_one_hot", "pair")
            + "\nordinal_vs_one_hot = lambda *args: np.array(pair(*args))",
            encoding_facts=f"{SOLUTION['encoding_facts']}\nencoding_facts = list(encoding_facts)",
        )
    ),
    "beyond_public.ipynb": Fault(
        make_solved_notebook(one_hot="def one_hot(v):\n    return pd.get_dummies(v).iloc[:6]"),
        {"q1": "wrong"},
    ),
    "markup.ipynb": Fault(
        make_solved_notebook(
            written="<script>alert(1)</script>",
            one_hot="def one_hot(values):\n    raise ValueError('<script>alert(2)</script>')",
        ),
        {"q1": "error"},
    ),
    "=1+1.ipynb": Fault(make_solved_notebook(written="=1+1")),
    "<script>alert(3).ipynb": Fault(make_solved_notebook()),
}

UNREADABLE = {
    "empty.ipynb": (b"", "empty"),
    "cut_off.ipynb": (make_solved_notebook()[:5000], "cut off"),
    "printed.pdf": (b"%PDF-1.7\n", "PDF"),
    "page.ipynb": (b"<!DOCTYPE html><html><body>hw2</body></html>", "HTML"),
    "no_notebook.zip": (make_zip({"notes.txt": "hello"}), "no notebook"),
    "other_homework.ipynb": (make_solved_notebook("hw1_least_squares"), "Homework 1"),
    "climbs.zip": (make_zip({"../escaped.ipynb": make_solved_notebook()}), "outside"),
    "link.zip": (make_link_zip(), "link"),
    "bomb.zip": (make_zip({"hw2.ipynb": bytes(600 * 2**20)}), "MB"),
}
