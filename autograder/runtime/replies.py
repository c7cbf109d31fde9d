"""What a child sends to the grader: one line of JSON for each reply, never a pickle.

A line is `[type name, [field, ...]]`. The grader validates it against these annotations.
"""

from typing import Any, Literal, NamedTuple

MAX_REPLY_BYTES = 4 * 2**20
MAX_CELL_FAILURES = 20
Limit = Literal["time", "total", "memory", "disk", "output"]
# What about the grader's environment caused an error: a missing package, or an older Python.
Cause = Literal["", "package", "syntax"]


class Started(NamedTuple):
    pid: int


class Confined(NamedTuple):
    """The child has confined itself and received its request."""


class Step(NamedTuple):
    """The start of a unit of work, which a rerun skips if the child dies in it."""

    kind: Literal["parse", "plan", "statement", "cleanup", "resolve", "check", "case"]
    owner: int | str = ""  # a cell's number or a question
    position: int = 0  # the index of the statement in its cell, or of the case in its question
    state: int = 0  # the index of the state in which a check or a case runs


class CellFailed(NamedTuple):
    message: str
    cause: Cause = ""


class ValueOffered(NamedTuple):
    """A value that an answer has held. The grader answers whether it has the form asked for."""

    name: str
    data: Any  # from `encode_value`


class StatesFound(NamedTuple):
    question: str
    code: list[dict[str, str]]  # for each state, the source of each answer
    reads: list[str]  # the answers that this question's answers may read


class AnswerMissing(NamedTuple):
    name: str
    outcome: Literal["blank", "error", "timeout"]
    message: str
    cause: Cause = ""


class CodeDigest(NamedTuple):
    digest: str


class CheckFinished(NamedTuple):
    question: str
    failures: list[str | None]  # None for a case that passed


class ReadyForProbes(NamedTuple):
    """The child waits for a list of steps. An empty list ends its job."""


class ProbeReturned(NamedTuple):
    data: Any  # from `encode_value`


class ProbeRaised(NamedTuple):
    classes: list[str]  # the names in the exception's method resolution order
    detail: str  # may hold the case's inputs, so it is for staff only
    cell: int = 0  # with `line`, the last of the student's lines in the traceback
    line: int = 0
    origin: str = ""  # for an undefined name, the `CellFailed.message` of its definition
    cause: Cause = ""


class LimitExceeded(NamedTuple):
    limit: Literal["memory", "disk"]


class CaseDescription(NamedTuple):
    name: str | None
    hidden: bool | None
    points: int | float
    failure_message: str | None


class TestDescription(NamedTuple):
    name: str
    all_or_nothing: bool | None
    cases: list[CaseDescription]


class TestsDescribed(NamedTuple):
    tests: dict[str, TestDescription]


class CanaryFinished(NamedTuple):
    breaches: list[str]


class Finished(NamedTuple):
    """The request is complete."""


class Crashed(NamedTuple):
    message: str


Reply = (
    Started
    | Confined
    | Step
    | CellFailed
    | ValueOffered
    | StatesFound
    | AnswerMissing
    | CodeDigest
    | CheckFinished
    | ReadyForProbes
    | ProbeReturned
    | ProbeRaised
    | LimitExceeded
    | TestsDescribed
    | CanaryFinished
    | Finished
    | Crashed
)
