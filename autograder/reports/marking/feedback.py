"""What a student is told of their written answers. It never includes the model answer."""

from dataclasses import dataclass

from markupsafe import Markup

from autograder.gradebook.finals import FinalGrade
from autograder.gradebook.saved_marks import QuestionMarks
from autograder.models.assignment import Assignment, WrittenQuestion
from autograder.models.results import Result
from autograder.models.rubric import RubricItem, parse_rubric
from autograder.reports.marking.rendering import CachedRenderer
from autograder.reports.text import get_written_title


@dataclass(frozen=True)
class ItemFeedback:
    text: Markup
    points: float
    is_earned: bool


@dataclass(frozen=True)
class WrittenFeedback:
    name: str
    title: str
    prompt: Markup
    answer: Markup
    points: float | None  # None until it is marked
    out_of: float | None
    rubric: list[ItemFeedback]
    is_overridden: bool
    comment: str


def _list_marked_items(
    question: WrittenQuestion, marks: QuestionMarks
) -> list[tuple[RubricItem, bool]]:
    """Return each item with whether it was earned; none unless the answer was marked by items."""
    if not marks.accepted or (ticked := marks.accepted.items) is None:
        return []
    items = parse_rubric(question.rubric).items
    return [(item, number in ticked) for number, item in enumerate(items, 1)]


def list_written_feedback(
    assignment: Assignment, result: Result, grade: FinalGrade, renderer: CachedRenderer
) -> list[WrittenFeedback]:
    sections = []
    for question in assignment.written_questions if result.score is not None else []:
        marks = grade.marks.get(question.name, QuestionMarks())
        items = _list_marked_items(question, marks)
        answer = result.written_answers.get(question.name, "").strip()
        section = WrittenFeedback(
            question.name,
            get_written_title(assignment, question),
            renderer.render_markup(question.prompt),
            renderer.render_markup(answer, result.images),
            grade.points_by_written[question.name],
            None if question.has_unknown_points else question.points,
            [ItemFeedback(renderer.render_markup(x.text), x.points, earned) for x, earned in items],
            is_overridden=bool(marks.accepted and marks.accepted.override is not None),
            comment="" if marks.has_conflict else marks.comment,
        )
        sections.append(section)
    return sections


def render_written_text(assignment: Assignment, result: Result, grade: FinalGrade) -> str:
    """Return the same as plain text, for an LMS that cannot hand back a page."""
    paragraphs = []
    for question in assignment.written_questions:
        answer = result.written_answers.get(question.name, "").strip()
        points, marks = grade.points_by_written[question.name], grade.marks.get(question.name)
        if not (answer or marks):
            continue
        maximum = "" if question.has_unknown_points else f"/{question.points}"
        score = "not marked yet" if points is None else f"{points}{maximum}"
        paragraphs += [f"{get_written_title(assignment, question)}: {score}", question.prompt]
        paragraphs.append(f"Your answer: {answer}")
        if marks and not marks.has_conflict:
            paragraphs += [
                f"{'Earned' if is_earned else 'Missed'} ({item.points}): {item.text}"
                for item, is_earned in _list_marked_items(question, marks)
            ]
            paragraphs += [f"From your marker: {marks.comment}"] if marks.comment else []
    return "\n\n".join(paragraphs)
