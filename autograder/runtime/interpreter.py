"""IPython's shell, with a hook around each top-level statement of a cell."""

import ast
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from IPython.core.compilerop import CachingCompiler
from IPython.core.interactiveshell import InteractiveShell

Execute = Callable[[], Awaitable[BaseException | None]]
# Called with a statement, its index in the cell, and a function that executes it and returns its
# exception. It returns whether to abandon the rest of the cell.
StatementHook = Callable[[ast.stmt, int, Execute], Awaitable[bool]]


class _Compiler(CachingCompiler):
    filename = ""

    def get_code_name(self, raw_code: str, transformed_code: str, number: int) -> str:
        return self.filename


class NotebookShell(InteractiveShell):
    compiler_class = _Compiler  # type: ignore[assignment]
    statement_hook: StatementHook
    _error: BaseException | None = None

    def showtraceback(self, *args: Any, **kwargs: Any) -> None:
        self._error = sys.exception()  # formatting it would cost more than running most notebooks

    async def _execute_node(self, node: ast.stmt, *options: Any) -> BaseException | None:
        has_raised = await super().run_ast_nodes([node], *options)
        error, self._error = self._error, None
        return error if has_raised else None

    async def run_ast_nodes(
        self,
        nodelist: list[ast.stmt],
        cell_name: str,
        interactivity: str = "last_expr",
        compiler: Any = compile,
        result: Any = None,
    ) -> bool:
        for index, node in enumerate(nodelist):
            mode = interactivity if node is nodelist[-1] else "none"
            execute = partial(self._execute_node, node, cell_name, mode, compiler)
            if await self.statement_hook(node, index, execute):
                return True
        return False

    def run_parsed_cell(self, source: str, python_source: str, filename: str) -> None:
        """Do what `run_cell` does, for a cell whose magics are already transformed."""
        self.compile.filename = filename
        coroutine = self.run_cell_async(source, store_history=True, transformed_cell=python_source)
        may_await = "await" in python_source or "async" in python_source
        if may_await and self.should_run_async(source, transformed_cell=python_source):
            self.loop_runner(coroutine)
        else:
            with suppress(StopIteration):
                coroutine.send(None)
