"""Track a notebook's answers as it runs, and list the states in which to try each question.

A function is tried with the globals as they stood after the question's last check cell, after the
cells that last define it (above that check, and anywhere), and at the end. A blank, or a result
stored under the function's name, is not a definition. A value gets one try: the last binding that
has the form asked for.
"""

import ast
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any, NamedTuple

from autograder.checks.syntax import is_blank_function
from autograder.models.submission import Cell
from autograder.runtime.cells import get_statement_source
from autograder.runtime.failures import Failure, FailureLog
from autograder.runtime.protocol import Job
from autograder.runtime.snapshots import UNBOUND, Snapshot, get_library_settings, take_snapshot

CHECK_CALL = re.compile(r"""^[^#\n]*?\.check\(\s*["']([^"']+)""", re.MULTILINE)
MAX_VALUE_BINDINGS = 20


class Binding(NamedTuple):
    """A value that an answer's name has held, and the statement that bound it."""

    value: Any
    node: ast.stmt
    source: str


@dataclass(frozen=True)
class State:
    snapshot: Snapshot
    bindings: dict[str, Binding]  # of the question's answers

    @cached_property
    def names(self) -> set[str]:
        """The globals that the answers may read, when they are defined or when they are called."""
        nodes = [node for binding in self.bindings.values() for node in ast.walk(binding.node)]
        return {*self.snapshot.values, *(x.id for x in nodes if isinstance(x, ast.Name))}


def _is_blank(value: Any, node: ast.stmt) -> bool:
    is_blank_dict = type(value) is dict and bool(value) and all(x is ... for x in value.values())
    return value is ... or is_blank_dict or is_blank_function(node)


def _stores_own_result(node: ast.stmt, name: str) -> bool:
    match node:
        case ast.Assign(value=ast.Call(ast.Name(called))):
            return called == name
    return False


class AnswerTracker:
    """A session's `Observer`. `substitutes` replace the student's own values of their names."""

    def __init__(self, job: Job, namespace: dict[str, Any], substitutes: Mapping[str, Any]) -> None:
        self._job, self._namespace, self._substitutes = job, namespace, substitutes
        self._default_settings = get_library_settings()
        self._current: dict[str, Any] = dict.fromkeys(job.answers, UNBOUND)
        self._bindings: dict[str, list[Binding]] = {name: [] for name in job.answers}
        self._blank_names: set[str] = set()
        self._newly_defined: set[str] = set()
        self._at_check: dict[str, list[State | None]] = {}
        self._after_definition: dict[str, State | None] = {}

    def before_cell(self) -> None:
        self._namespace.update(self._substitutes)

    def after_statement(self, node: ast.stmt, lines: list[str]) -> None:
        self._namespace.update(self._substitutes)
        for name, previous in self._current.items():
            value = self._current[name] = self._namespace.get(name, previous)
            if value is previous:
                continue
            binding = Binding(value, node, get_statement_source(node, lines))
            if _is_blank(value, node):
                self._blank_names.add(name)
            elif name not in self._job.functions:
                self._bindings[name].append(binding)
            elif callable(value) and not _stores_own_result(node, name):
                self._bindings[name] = [binding]
                self._newly_defined.add(name)

    def after_cell(self, cell: Cell) -> None:
        checked = {*cell.checks, *CHECK_CALL.findall(cell.source)}
        for question, names in self._job.questions.items():
            if self._newly_defined.intersection(names):
                self._after_definition[question] = self._capture_state(question)
            if question in checked:
                definition = self._after_definition.get(question)
                self._at_check[question] = [self._capture_state(question), definition]
        self._newly_defined.clear()

    def _capture_state(self, question: str) -> State | None:
        names = [x for x in self._job.questions[question] if x in self._job.functions]
        if not all(self._bindings[name] for name in names):
            return None
        bindings = {name: self._bindings[name][-1] for name in names}
        functions = {name: binding.value for name, binding in bindings.items()}
        return State(take_snapshot(functions, self._namespace), bindings)

    def select_binding(self, name: str, has_form: Callable[[Any], bool]) -> Binding | None:
        """Return the binding that counts as `name`'s last. `has_form` is asked about values."""
        bindings = self._bindings[name]
        if bindings and name not in self._job.functions:
            latest_first = bindings[::-1][:MAX_VALUE_BINDINGS]
            bindings[:] = [next((x for x in latest_first if has_form(x.value)), bindings[-1])]
        return bindings[-1] if bindings else None

    def explain_missing(self, name: str, failures: FailureLog) -> Failure:
        if origin := failures.explain_undefined(name):
            return origin
        if name in self._blank_names:
            return Failure("blank", f"`{name}` still holds the starter code.")
        if self._current[name] is not UNBOUND:
            return Failure("error", f"`{name}` is not a function.")
        others = [x for x in self._namespace if isinstance(x, str) and x not in self._current]
        matches = get_close_matches(name, others, 1, 0.8)
        guess = f" Is it the one named `{matches[0]}`?" if matches else ""
        return Failure("blank", f"`{name}` is not defined anywhere in the notebook.{guess}")

    def list_states(self, question: str) -> list[State]:
        """Return the distinct states to try, in order. Call it after `select_binding`."""
        names = self._job.questions[question]
        values = {
            name: self._bindings[name][-1]
            for name in names
            if name not in self._job.functions and self._bindings[name]
        }
        captured = [*self._at_check.get(question, []), self._after_definition.get(question)]
        states = list(filter(None, [*captured, self._capture_state(question)]))
        if not states or values.keys() == set(names):
            states = [State(Snapshot({}, self._default_settings), {})]
        # The tests were written for default settings, which the student may have changed.
        default = replace(states[0].snapshot, settings=self._default_settings)
        distinct: list[State] = []
        for state in [*states, State(default, states[0].bindings)]:
            snapshot_values = state.snapshot.values | {k: x.value for k, x in values.items()}
            snapshot = replace(state.snapshot, values=snapshot_values)
            if not any(snapshot.is_equal_to(x.snapshot) for x in distinct):
                distinct.append(State(snapshot, state.bindings | values))
        return distinct
