"""Run a notebook's cells in IPython, and report each statement to the grader as a step.

In our homeworks a statement that fails costs only itself. In another course's assignment it ends
its cell, as in Jupyter.
"""

import __future__

import ast
import linecache
from collections.abc import Iterator
from contextlib import nullcontext
from typing import Any, Protocol

from autograder.checks.syntax import DEFINITIONS, IMPORTS, find_bound_names, find_read_names
from autograder.models.submission import Cell
from autograder.runtime import shell
from autograder.runtime.cells import InvalidBlock, ParsedCell, guess_defined_names, parse_cell
from autograder.runtime.channel import Channel
from autograder.runtime.failures import Failure, FailureLog
from autograder.runtime.interpreter import Execute, NotebookShell
from autograder.runtime.planning import find_required_statements, select_provided_cells
from autograder.runtime.protocol import Job
from autograder.runtime.replies import MAX_CELL_FAILURES, Cause, CellFailed, Step


class Observer(Protocol):
    def before_cell(self) -> None: ...

    def after_statement(self, node: ast.stmt, lines: list[str]) -> None: ...

    def after_cell(self, cell: Cell) -> None: ...


class Session:
    def __init__(self, job: Job, channel: Channel, interpreter: NotebookShell) -> None:
        self._job, self._channel, self._interpreter = job, channel, interpreter
        self.namespace: dict[str, Any] = interpreter.user_ns
        self._is_lenient = job.otter_config is None
        self._parsed: dict[int, ParsedCell] = {}
        self.failures = FailureLog(job.cells, self._parsed)
        self._failure_count = self._cell_number = self._depth = 0
        # These two are used when the job is `definitions_only`.
        self._required_names: set[str] = set()
        self._required_statements: set[tuple[int, int]] = set()
        self._lines: dict[int, list[str]] = {}  # of the running cell, by depth

    def _report_failure(self, failure: Failure, names: set[str]) -> None:
        self.failures.add_failure(failure, names)
        self._failure_count += 1
        if self._failure_count <= MAX_CELL_FAILURES:
            self._channel.send(CellFailed(failure.message, failure.cause))

    def _parse_cell(self, number: int, source: str) -> None:
        if (step := Step("parse", number)) in self._job.stopped:
            block = InvalidBlock(
                SyntaxError("the cell cannot be read"), guess_defined_names(source)
            )
            self._parsed[number] = ParsedCell(invalid_blocks=[block])
            return
        with self._channel.report_step(step):
            transform = self._interpreter.transform_cell
            self._parsed[number] = parse_cell(source, transform, self._is_lenient)

    def _parse_cells(self, cells: list[Cell]) -> None:
        """Parse the cells to run. Of a provided cell that cannot matter, that is its imports."""
        provided, imports = {}, {}
        for cell in cells:
            if entry := self._job.provided.get(cell.source.strip()):
                imports[cell.number], provided[cell.number] = entry[0], (cell.source, entry[1])
            else:
                self._parse_cell(cell.number, cell.source)
        selected = set(provided)
        if (step := Step("plan")) not in self._job.stopped:
            with self._channel.report_step(step):
                selected = select_provided_cells(provided, self._parsed.values(), self._job.answers)
        for number, (source, _) in provided.items():
            if number in selected or imports[number]:
                self._parse_cell(number, source if number in selected else imports[number])

    def _list_required_names(self) -> Iterator[str]:
        yield from self._job.answers
        for parsed in self._parsed.values():
            try:
                yield from find_read_names(parsed.python_source, in_functions_only=True)
            except SyntaxError:  # such as a top-level `await`
                yield from guess_defined_names(parsed.python_source)

    def run_cells(self, observer: Observer) -> None:
        self._observer, self._interpreter.statement_hook = observer, self._run_statement
        if self._is_lenient:  # so that a missing import for an annotation costs no answer
            self._interpreter.compile.flags |= __future__.annotations.compiler_flag
        cells = [cell for cell in self._job.cells if cell.is_code and not cell.skipped]
        self._parse_cells(cells)
        if self._job.definitions_only:
            self._required_names = set(self._list_required_names())
            values = set(self._job.answers) - set(self._job.functions)
            self._required_statements = find_required_statements(self._parsed, values)
        for cell in cells:
            self._cell_number = cell.number
            observer.before_cell()
            if parsed := self._parsed.get(cell.number):
                self._run_cell(parsed)
            observer.after_cell(cell)

    def _run_cell(self, parsed: ParsedCell) -> None:
        for error, names, may_be_newer_python in parsed.invalid_blocks:
            line = f"line {error.lineno} of " if error.lineno else ""
            message = f"{type(error).__name__}: {error.msg} in {line}cell {self._cell_number}."
            cause: Cause = "syntax" if may_be_newer_python else ""
            self._report_failure(Failure("error", message, cause), names)
        if parsed.statements:
            filename = f"<cell {self._cell_number}>"
            self._interpreter.run_parsed_cell(parsed.source, parsed.python_source, filename)
        if shell.has_figures():
            with self._channel.report_step(Step("cleanup")):
                shell.close_figures()

    async def _run_statement(self, node: ast.stmt, index: int, execute: Execute) -> bool:
        """Run one statement. A magic such as `%%capture` calls this again, within its own step."""
        number, depth = self._cell_number, self._depth
        if index == 0:
            self._lines[depth] = "".join(linecache.getlines(f"<cell {number}>")).split("\n")
        step = Step("statement", number, index)
        if not depth and (termination := self._job.stopped.get(step)):
            message = f"Line {node.lineno} of cell {number} was stopped: {termination.message}."
            self._report_failure(Failure(termination.outcome, message), find_bound_names(node))
            return not self._is_lenient
        is_optional = self._job.definitions_only and not isinstance(node, IMPORTS | DEFINITIONS)
        is_required = depth or (number, index) in self._required_statements
        if is_optional and not (is_required or find_bound_names(node) & self._required_names):
            return False
        with nullcontext() if depth else self._channel.report_step(step):
            self._depth += 1
            error = await execute()
            self._depth = depth
            shell.restore_builtins()
            if isinstance(error, MemoryError):
                self._channel.exit_at_limit("memory")
            if error is not None:
                failure = self.failures.describe_error(error, number)
                self._report_failure(failure, find_bound_names(node))
            self._observer.after_statement(node, self._lines[depth])
        return error is not None and not self._is_lenient
