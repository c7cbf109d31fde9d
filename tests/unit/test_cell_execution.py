"""A notebook's cells, states and provided cells, in an IPython shell in this process."""

import io
import sys

import pytest
from traitlets.config import Config

from autograder.models.submission import Cell
from autograder.runtime.answers import AnswerTracker
from autograder.runtime.cells import parse_cell
from autograder.runtime.channel import Channel
from autograder.runtime.interpreter import NotebookShell
from autograder.runtime.planning import select_provided_cells
from autograder.runtime.protocol import Job, Termination
from autograder.runtime.replies import CellFailed, Step
from autograder.runtime.session import Session
from autograder.sandbox.connection import decode_reply

CHECK = "'grader'.check('q1') if False else None"


@pytest.fixture(scope="module")
def interpreter(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # IPython replaces it
        directory = str(tmp_path_factory.mktemp("ipython"))
        config = Config(HistoryManager={"enabled": False})
        yield NotebookShell.instance(config=config, ipython_dir=directory)
        NotebookShell.clear_instance()


@pytest.fixture
def run_cells(interpreter):
    """Return a function that runs cells, and returns the tracker and the error messages."""

    def run_cells(*sources, substitutes=None, **options):
        interpreter.reset()
        cells = tuple(Cell(number, source) for number, source in enumerate(sources, 1))
        job, pipe = Job(cells, {"q1": ["f"], "q2": ["v"]}, ["f"], **options), io.BytesIO()
        session = Session(job, Channel(io.BytesIO(), pipe), interpreter)
        tracker = AnswerTracker(job, session.namespace, substitutes or {})
        session.run_cells(tracker)
        replies = map(decode_reply, pipe.getvalue().splitlines())
        return tracker, [x.message for x in replies if isinstance(x, CellFailed)]

    return run_cells


@pytest.mark.parametrize(
    ("cells", "results"),
    [
        (["k = 1\ndef f(): return k", "k = 2", CHECK, "k = 3"], [2, 1, 3]),
        (["def f(): return 1", CHECK, "unrelated = 2"], [1]),
        (["def f(): return 1", CHECK, "def f(): return 2"], [1, 2]),
        (["def f(): return 1", "def f(): return 2", CHECK], [2]),
        (["def f(): return 1", "f = f()", "def f(): ..."], [1]),
        (["def f(): return abs(-1)", "abs = lambda x: 5"], [1, 5]),
        (["k = 1\nt = {0: lambda: k}\ndef f(): return t[0]()", "k = 2"], [1, 2]),
        (["k = 1\nclass C:\n  def get(self): return k\nc = C()\nf = c.get", "k = 2"], [1, 2]),
        (["k = 1\ndef f(): return globals()['k']", "k = 2"], [1, 2]),
        (["%%capture out\ndef f(): return 1"], [1]),
        (["ls = [1]", "ls += [2]", "def f(): return sum(ls)"], [3]),
        (["k = 1\ndef f(): return k", "k = 2", CHECK, "def f(): return 3"], [2, 1, 3]),
        (["6 * 7", "k = _\ndef f(): return k"], [42]),
        (["import asyncio\nk = await asyncio.sleep(0, 3)\ndef f(): return k"], [3]),
        (["1 / 0\nthis is invalid!\nreturn\ndef f(): return 1"], [1]),
    ],
)
def test_a_function_is_tried_in_each_distinct_state(run_cells, interpreter, cells, results):
    tracker, _ = run_cells(*cells)
    namespace, final_values = interpreter.user_ns, dict(interpreter.user_ns)
    actual = []
    for state in tracker.list_states("q1"):
        state.snapshot.restore_state(namespace, final_values)
        actual.append(namespace["f"]())
    assert actual == results


def test_a_value_is_the_last_binding_with_the_form(run_cells):
    tracker, _ = run_cells("v = {1}", "v = {2}", "v = 'text'", "v = ...")
    assert tracker.select_binding("v", lambda value: isinstance(value, set)).value == {2}
    assert len(tracker.list_states("q2")) == 1


def test_a_computed_value_survives_when_time_is_short(run_cells):
    cells = ["rows = 1 / 0", "rows = [1]\nrows.append(2)", "1 / 0", "v = sum(rows)", "rows = 1 / 0"]
    tracker, errors = run_cells(*cells, definitions_only=True)
    assert (tracker.select_binding("v", bool).value, errors) == (3, [])


def test_a_substitute_replaces_the_students_definition_at_once(run_cells):
    tracker, _ = run_cells("def f(): return 1\nv = f()", substitutes={"f": lambda: 2})
    assert tracker.select_binding("v", bool).value == 2


def test_an_error_ends_its_cell_only_in_an_otter_assignment(run_cells, interpreter):
    for options, is_defined in (({}, True), ({"otter_config": {}}, False)):
        _, errors = run_cells("x = 1\n1 / 0\ny = 2", **options)
        assert errors == ["ZeroDivisionError: division by zero in line 2 of cell 1."]
        assert ("y" in interpreter.user_ns) == is_defined


def test_an_undefined_name_is_traced_to_a_stopped_statement(run_cells):
    stopped = {Step("statement", 1, 0): Termination("timeout", "time", "it hung")}
    _, errors = run_cells("x = 1", "print(x)", stopped=stopped)
    assert errors[1].endswith("`x` is not defined because of this: " + errors[0])


@pytest.mark.parametrize(
    ("source", "selected"),
    [
        ("import numpy as np\nK = 2\ndef f(x): return np.sum(x) * K\nv = {'a': 1}", set()),
        ("def f(x): return x\nprint(globals())\n'x' in globals()\nlist(globals().keys())", set()),
        ("def f(shown): return shown", set()),
        ("def f(x): return x\nprint(shown)", {1}),
        ("def f(x): return x\nget_ipython().run_line_magic('time', 'shown')", {1}),
        ("def f(x): return shown", {1, 2}),
        ("base = make()\ndef g(): return base\ndef f(x): return g()", {1, 2}),
        ("cache = {}\ndef f(x): return cache", {1, 2}),
        ("def f(x): return open('saved').read()", {1, 2}),
        ("v = set(['a', 'b'])", set()),
        ("v = round(3 / 7, 2)", set()),
        ("v = compute()", {1, 2}),
        ("v = set(shown)", {1, 2}),
        ("set = compute()\nv = set([1])", {1, 2}),
        ("if 'shown' in globals():\n    def f(x): return x", {1, 2}),
        ("print(globals()['shown'])", {1, 2}),
        ("exec('f = abs')", {1, 2}),
    ],
)
def test_provided_cells_run_when_they_could_matter(source, selected):
    provided = {1: ("shown = 1", ["shown"]), 2: ("np.add(base, 1, out=base)", [])}
    cells = [parse_cell(source, str, lenient=True)]
    assert select_provided_cells(provided, cells, ["f", "v"]) == selected


def test_a_scratch_cell_brings_only_the_provided_cells_that_it_needs():
    provided = {
        1: ("raw = load()", ["raw"]),
        2: ("figure = plot(raw)", ["figure"]),
        3: ("table = clean(raw)", ["table"]),
        4: ("raw = None", ["raw"]),
    }
    cells = [parse_cell("def f(x): return x\ntable.describe()", str, lenient=True)]
    assert select_provided_cells(provided, cells, ["f"]) == {1, 3}
