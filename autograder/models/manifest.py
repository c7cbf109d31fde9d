"""The stored description of a homework in `autograder.zip`."""

from dataclasses import dataclass, field
from typing import Any

from autograder.models.assignment import WrittenQuestion
from autograder.models.requirements import Requirements
from autograder.models.settings import Settings

MANIFEST_FILENAME = "featurelab.json"


@dataclass(frozen=True)
class Attempt:
    name: str
    answer: str
    source: str  # a whole notebook cell, with its imports
    hint: str | None  # None for an alternative right answer


@dataclass(frozen=True)
class PoolDescription:
    build: str
    archive_name: str  # in `files/`; the zip of every variant's tables
    investigations: list[str]  # the names of the variants modules
    questions: list[str]  # those whose cases are personal


@dataclass(frozen=True)
class Manifest:
    name: str
    title: str
    settings: Settings
    titles: dict[str, str]  # by question
    answers: dict[str, list[str]]  # by question
    functions: list[str]  # the answers that are functions; the others are values
    mistakes: list[Attempt]
    public: list[str]  # the only entries of `files/` that reach a submission's directory
    provided: dict[str, Any]  # by a cell's source: its imports, and the names that it changes
    imports: list[str]  # the lesson's import statements
    written: WrittenQuestion | None
    provided_lines: list[str]  # the handout's own prose, which is no part of a written answer
    requirements: Requirements = field(default_factory=Requirements)
    further_written: list[WrittenQuestion] = field(default_factory=list)  # those after `written`
    provided_code: list[str] = field(default_factory=list)  # whose comments are no student's own
    pool: PoolDescription | None = None

    @property
    def written_questions(self) -> list[WrittenQuestion]:
        return [self.written, *self.further_written] if self.written else []
