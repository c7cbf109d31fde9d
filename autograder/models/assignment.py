"""The stored description of an assignment: its questions and their points."""

from dataclasses import dataclass, field, replace

from autograder.models.points import Points, round_points


@dataclass(frozen=True)
class Question:
    name: str
    title: str
    points: Points


def get_written_name(index: int) -> str:
    """Return the name of the written question at `index`, which is also its column in a sheet."""
    return f"written{index + 1 if index else ''}"


@dataclass(frozen=True)
class WrittenQuestion:
    prompt: str  # Markdown, as are the next two
    model_answer: str
    rubric: str
    points: Points
    name: str = "written"
    has_unknown_points: bool = False  # an otter question that has no rubric yet; `points` is 0

    @property
    def max_points(self) -> float:
        return float("inf") if self.has_unknown_points else round_points(self.points)


@dataclass(frozen=True)
class Assignment:
    name: str
    title: str
    questions: list[Question]
    out_of: Points
    written: WrittenQuestion | None = None
    simulated: bool = False  # the class came from `featurelab simulate`
    due: str | None = None  # as in `Settings`, and so is the next
    late_penalty: Points = 0
    # Another course's otter zip has no name of its own, so these two identify it.
    zip_path: str = ""  # relative to the results directory
    tests_digest: str = ""
    further_written: list[WrittenQuestion] = field(default_factory=list)  # those after `written`
    # The course or zip that holds the rubrics: relative to the results directory, then absolute.
    source_paths: list[str] = field(default_factory=list)
    build: str = ""  # the digest of the pool of variants, if there is one

    @property
    def written_questions(self) -> list[WrittenQuestion]:
        return [self.written, *self.further_written] if self.written else []

    def with_written_questions(self, questions: list[WrittenQuestion]) -> "Assignment":
        return replace(self, written=next(iter(questions), None), further_written=questions[1:])
