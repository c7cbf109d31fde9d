"""A homework's settings, as its lesson's front matter gives them."""

from dataclasses import field
from typing import Annotated

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    StrictFloat,
    StrictInt,
    ValidationError,
)
from pydantic.dataclasses import dataclass

from autograder.models.due import validate_due

DEFAULT_MEMORY_MB = 1024

# A union, so that validation keeps 3 an integer and it is never written as 3.0.
NonNegativeNumber = Annotated[StrictInt | StrictFloat, Field(ge=0, lt=1e9)]
PositiveNumber = Annotated[StrictInt | StrictFloat, Field(ge=0.1, lt=1e9)]


@dataclass(frozen=True, config=ConfigDict(extra="forbid"))
class Settings:
    data: list[str] = field(default_factory=list)
    course: str | None = None
    due: Annotated[str, BeforeValidator(validate_due)] | None = None
    # The percentage of the total that is deducted for each day begun.
    late_penalty: Annotated[StrictInt | StrictFloat, Field(ge=0, le=100)] = 0
    total_points: PositiveNumber | None = None
    written_points: list[NonNegativeNumber] | NonNegativeNumber = 3  # a number is for each question
    waived: list[str] = field(default_factory=list)
    variants: Annotated[StrictInt, Field(ge=2, le=2000)] = 100
    practice: StrictBool = False
    timeout: PositiveNumber = 10
    total_time: PositiveNumber = 200
    memory_mb: PositiveNumber | None = None  # the default depends on where grading runs
    disk_mb: PositiveNumber = 100
    run_all_cells: StrictBool = False

    @property
    def total_seconds(self) -> float:
        return max(self.total_time, 20 * self.timeout)


def describe_invalid_setting(error: ValidationError) -> tuple[str, str]:
    """Return the key of a setting that failed validation, and a message for the user."""
    detail = error.errors()[-1]  # for a number, the last alternative is the more general `float`
    key = str(detail["loc"][0])
    if key not in Settings.__dataclass_fields__:
        return key, f"no setting `{key}`. Choose from: {', '.join(Settings.__dataclass_fields__)}."
    return key, f"`{key}` cannot be {detail['input']!r}. {detail['msg']}."
