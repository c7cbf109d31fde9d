"""What the grader sends to a child. It is pickled: trust runs in this direction only."""

import struct
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from autograder.models.submission import Cell
from autograder.runtime.replies import Step

# A request to the zygote: its kind, and the id of the child that it concerns.
REQUEST = struct.Struct("ci")
FORK, KILL, WARM_UP = b"f", b"k", b"w"

Mechanism = Literal["landlock", "user", "none"]
Case = tuple[str, int]  # a question, and the index of one of its hidden cases


@dataclass(frozen=True)
class IsolationPolicy:
    mechanism: Mechanism
    files: list[str] = field(default_factory=list)  # that may be read
    directories: list[str] = field(default_factory=list)  # that may be read recursively
    listable: list[str] = field(default_factory=list)  # directories that imports may list


@dataclass(frozen=True)
class SandboxConfig:
    """Where a child runs and what it may use."""

    policy: IsolationPolicy
    scratch: str
    memory_mb: float
    disk_mb: float


class Termination(NamedTuple):
    """Why a child ended during a step."""

    outcome: Literal["error", "timeout"]
    cause: str
    message: str


class Substitutes(NamedTuple):
    """The reference's versions of some answers, for a follow-through."""

    code: bytes  # from `dump_code`
    names: list[str]


@dataclass(frozen=True)
class Job:
    """A notebook to run. Only `substitutes` is secret."""

    cells: tuple[Cell, ...]
    questions: dict[str, list[str]] = field(default_factory=dict)  # each one's answers
    functions: list[str] = field(default_factory=list)  # the other answers are values
    provided: dict[str, Any] = field(default_factory=dict)
    checks: dict[str, bytes] = field(default_factory=dict)  # plain otter tests, by question
    otter_config: dict[str, Any] | None = None  # given when cells are to run just as in otter
    stopped: dict[Step, Termination] = field(default_factory=dict)  # steps to skip in a rerun
    definitions_only: bool = False  # time is short: run only what the answers can need
    substitutes: Substitutes | None = None

    @property
    def answers(self) -> list[str]:
        return [name for names in self.questions.values() for name in names]


@dataclass(frozen=True)
class HiddenSuite:
    """The probes, sent only once everything that a student may see early has come back."""

    modules: dict[str, bytes]  # code from `dump_code`, by path
    tests: dict[str, bytes]  # and by question
    # Sources to probe instead of the notebook, by key in `tests`.
    sources: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class DescribeTests:
    sources: dict[str, bytes]  # plain otter tests, by question


@dataclass(frozen=True)
class Canary:
    secrets: list[str]  # files that it must not be able to read
    outside: list[str]  # directories that it must not be able to create


@dataclass(frozen=True)
class WarmUp:
    """Public imports and checks for the zygote to load once, instead of each child."""

    imports: list[str]
    checks: dict[str, bytes]
    submission_count: int  # decides how much warming up is worth its time
