"""The stored result of grading one student's submission."""

from dataclasses import dataclass, field
from typing import Literal

from autograder.models.points import Points

Status = Literal["graded", "blank", "unreadable", "grader-error"]
Outcome = Literal["passed", "wrong", "blank", "error", "timeout"]


@dataclass(frozen=True)
class Student:
    key: str  # unique in the class and safe as a file name: the `student` column
    name: str = ""
    id: str = ""  # the LMS's id or username, as text
    email: str = ""
    lms: str = ""  # canvas, moodle, blackboard, brightspace, gradescope, or empty
    late: bool = False
    handback: str = ""  # the feedback page's path in the zip that goes back to the LMS
    origin: str = ""  # without an LMS: the path that gave the name, relative to the results


@dataclass(frozen=True)
class SubmissionAttempt:
    """Which of a student's uploads a result is for."""

    order: float = 0  # grows from one attempt to the next; 0 where the LMS does not report it
    submitted_at: str = ""  # ISO 8601; without an offset it is in the time zone of `due`
    modified: float = 0  # the newest file's modification time
    files_digest: str = ""  # of the bytes handed in; empty in a result of format 1
    work_digest: str = ""  # changes only when the cells or own files do; marks are tied to it


@dataclass
class CaseResult:
    label: str
    points: Points
    outcome: Outcome
    message: str = ""


@dataclass
class QuestionResult:
    name: str
    points: Points
    score: Points
    outcome: Outcome
    message: str = ""  # one reason for the whole question; `cases` is then empty
    cases: list[CaseResult] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    waived: bool = False  # full points, whatever the outcome
    public_passed: bool | None = None  # None when no public check ran
    public_message: str = ""
    code: str = ""  # the source of the answer that was judged
    signature: str = ""  # equal for wrong answers that turn out the same in every case


@dataclass(frozen=True)
class Debrief:
    """What was planted in a student's variant."""

    text: str
    pictures: dict[str, str]  # SVG, by title


@dataclass(frozen=True)
class PersonalData:
    student_id: str  # as the notebook states it, normalised
    is_solved: bool
    fits_other_variant: bool  # the answers are wrong, but all right for another variant
    debriefs: list[Debrief]


@dataclass
class Result:
    student: Student
    status: Status
    file: str = ""
    note: str = ""
    score: Points | None = None  # None when unreadable or after a grader error
    out_of: Points = 0
    questions: list[QuestionResult] = field(default_factory=list)
    first_error: str = ""
    written: str = ""  # the answer to the first written question, as Markdown
    review: list[str] = field(default_factory=list)  # why a person must decide; students see it
    # `review` tells which questions lost points. These are known before any hidden case has run.
    public_review: list[str] = field(default_factory=list)
    attempt: SubmissionAttempt = field(default_factory=SubmissionAttempt)
    kept_because: str = ""  # why a later attempt or regrade did not replace this result
    code_digest: str = ""  # equal when all answers match, comments and local names aside
    same_as_reference: bool = False
    graded_from: str = ""  # digest of the work, the tests, the limits and the software
    further_written: dict[str, str] = field(default_factory=dict)  # by the question's name
    other_prose: str = ""  # the student's own text that is under no written question
    images: dict[str, str] = field(default_factory=dict)  # data URIs, by the id in `attachment:ID`
    extracted_from: str = ""  # for an otter zip: digest of what the written answers were taken from
    personal: PersonalData | None = None  # None without an investigation, or without an id

    @property
    def written_answers(self) -> dict[str, str]:
        return {"written": self.written, **self.further_written}
