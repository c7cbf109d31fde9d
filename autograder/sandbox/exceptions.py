"""Describe an exception in a hidden case to the student, without any text that it carries.

That text can hold the case's inputs. So the description uses only fixed phrases, the student's
own source and errors that were reported before any probe was sent.
"""

import builtins
from collections.abc import Collection, Sequence

from autograder.checks.codec import LIMIT_MESSAGE
from autograder.checks.plot_errors import ResultKind, describe_wrong_kind
from autograder.models.submission import Cell
from autograder.runtime.replies import ProbeRaised

STANDARD_EXCEPTIONS = {
    *(
        name
        for name, x in vars(builtins).items()
        if isinstance(x, type) and issubclass(x, BaseException)
    ),
    *("LinAlgError", "AxisError", "NotFittedError", "InvalidParameterError", "IndexingError"),
}
# The engine's own errors, whose text is meant for the student.
ENGINE_MESSAGES = [
    LIMIT_MESSAGE,
    *(describe_wrong_kind(x, kind).rstrip(".") for x in ("Axes", "Figure") for kind in ResultKind),
]


def get_standard_exception(reply: ProbeRaised) -> str:
    return next((name for name in reply.classes if name in STANDARD_EXCEPTIONS), "Exception")


def describe_exception(reply: ProbeRaised, cells: Sequence[Cell], errors: Collection[str]) -> str:
    """Return the exception's standard type and the student's line. `errors` are the notebook's."""
    message = get_standard_exception(reply)
    if engine_message := next((x for x in ENGINE_MESSAGES if x in reply.detail), None):
        message += f": {engine_message}"
    lines = next((x.source.split("\n") for x in cells if x.number == reply.cell), [])
    if 0 < reply.line <= len(lines):
        message += (
            f" in line {reply.line} of cell {reply.cell}: `{lines[reply.line - 1].strip()[:200]}`"
        )
    if reply.origin in errors:
        return f"{message}. A name there is not defined because of this: {reply.origin}"
    return f"{message}."
