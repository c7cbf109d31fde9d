"""Describe a notebook's errors, and trace an undefined name to the error that caused it."""

import re
from collections.abc import Collection, Mapping, Sequence
from traceback import walk_tb
from typing import Literal, NamedTuple

from autograder.checks.syntax import find_bound_names
from autograder.models.submission import Cell
from autograder.runtime.cells import ParsedCell, guess_defined_names
from autograder.runtime.replies import Cause


class Failure(NamedTuple):
    outcome: Literal["blank", "error", "timeout"]
    message: str
    cause: Cause = ""


def locate_error(error: BaseException) -> tuple[str, int, int]:
    """Return the function, cell and line of the student's last frame. The cell is 0 without one."""
    location = ("", 0, 0)
    for frame, line in walk_tb(error.__traceback__):
        if cell := re.fullmatch(r"<cell (\d+)>", frame.f_code.co_filename):
            location = (frame.f_code.co_name, int(cell[1]), line or 0)
    return location


class FailureLog:
    def __init__(self, cells: Sequence[Cell], parsed: Mapping[int, ParsedCell]) -> None:
        self._cells, self._parsed = cells, parsed
        self._failures: dict[str, Failure] = {}  # by the name that the statement would have bound

    def add_failure(self, failure: Failure, names: Collection[str]) -> None:
        for name in names:
            self._failures.setdefault(name, failure)

    def get_origin(self, error: BaseException) -> str:
        """Return the message of the failed definition that `error` is due to, or ""."""
        failure = self._failures.get(error.name or "") if isinstance(error, NameError) else None
        return failure.message if failure else ""

    def describe_error(self, error: BaseException, cell_number: int = 0) -> Failure:
        """Describe an exception. `cell_number` is the running cell's, or 0 after the last."""
        try:
            detail = " ".join(str(error)[:300].split()).rstrip(".")
        except Exception:
            detail = ""
        message = type(error).__name__ + (f": {detail}" if detail else "")
        function, number, line = locate_error(error)
        if number:
            prefix = "" if function.startswith("<") else f"`{function}`, "
            message += f" in {prefix}line {line} of cell {number}"
        message += "."
        name = getattr(error, "name", None) if isinstance(error, NameError) else None
        if name and (origin := self.explain_undefined(name, cell_number)):
            return Failure("error", f"{message} {origin.message}", origin.cause)
        # pandas reports a missing optional package with an ImportError of its own.
        lacks_package = any(isinstance(x, ModuleNotFoundError) for x in (error, error.__context__))
        return Failure("error", message, "package" if lacks_package else "")

    def explain_undefined(self, name: str, cell_number: int = 0) -> Failure | None:
        failure = self._failures.get(name)
        if failure is None and self._failures.get("*", Failure("error", "")).cause == "package":
            failure = self._failures["*"]._replace(outcome="blank")  # a failed `import *`
        if failure:
            return failure._replace(
                message=f"`{name}` is not defined because of this: {failure.message}"
            )
        for cell in self._cells:
            statements = self._parsed.get(cell.number, ParsedCell()).statements
            is_below = 0 < cell_number <= cell.number
            if is_below and any(name in find_bound_names(x) for x in statements):
                return Failure("error", f"`{name}` is defined lower down, in cell {cell.number}.")
            if (cell.skipped or not cell.is_code) and name in guess_defined_names(cell.source):
                kind = "tagged to be skipped" if cell.is_code else "not a code cell"
                return Failure("blank", f"`{name}` is in cell {cell.number}, which is {kind}.")
        return None
