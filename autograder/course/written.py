"""A homework's written questions: the prompts in its lesson, paired in order with `written.md`."""

import re
from pathlib import Path

from autograder.course.loading import Homework, find_written_headings
from autograder.course.markup import FENCED_BLOCK
from autograder.course.scaling import scale_rubric
from autograder.course.solutions import read_text
from autograder.models.assignment import WrittenQuestion, get_written_name
from autograder.models.errors import CourseError
from autograder.models.rubric import parse_rubric

LABEL = "**Your written answer:**"
PLACEHOLDER = "*Double-click here and replace this line.*"
MODEL_ANSWER_HEADING = re.compile(r"(?im)^(?=#+ Model answer\b)")


def read_marking_guides(path: Path, question_count: int) -> list[tuple[str, str]]:
    """Return the model answer and the rubric of each question in the `written.md` at `path`."""
    preamble, *blocks = MODEL_ANSWER_HEADING.split(read_text(path))
    guides, line = [], preamble.count("\n") + 1
    expected = "a `# Model answer` heading and then a `# Rubric`"
    for block in blocks:
        if not (parts := re.fullmatch(r"(?si)[^\n]*(.*)\n#+ Rubric[^\n]*(.*)", block)):
            raise CourseError(f"{path}:{line}: needs {expected}.")
        guides.append((parts[1].strip(), parts[2].strip()))
        line += block.count("\n")
    if len(guides) != question_count:
        raise CourseError(
            f"{path}:1: needs {expected} for each written question, in order. "
            f"Questions: {question_count}; model answers: {len(guides)}."
        )
    return guides


def _list_prompts(lesson: str) -> list[str]:
    """Return the text from each written question's heading to the next heading."""
    prose = FENCED_BLOCK.sub(lambda block: "x" * len(block[0]), lesson)
    prompts = []
    for heading in find_written_headings(lesson):
        following = re.compile(r"(?m)^#+ ").search(prose, heading.end())
        prompts.append(lesson[heading.end() : following.start() if following else None].strip())
    return prompts


def read_written_questions(homework: Homework) -> list[WrittenQuestion]:
    if not (prompts := _list_prompts(homework.lesson)):
        return []
    guides = read_marking_guides(homework.secret / "written.md", len(prompts))
    questions = []
    for index, (prompt, (model_answer, rubric)) in enumerate(zip(prompts, guides, strict=True)):
        name = get_written_name(index)
        points = homework.points_by_written[name]
        rubric = scale_rubric(rubric, points / (homework.get_unscaled_points(name) or 1))
        questions.append(WrittenQuestion(prompt, model_answer, rubric, points, name))
    return questions


def find_rubric_problems(questions: list[WrittenQuestion]) -> list[str]:
    """Describe each rubric whose items do not add up. A rubric in prose has no items to add."""
    return [
        f"The rubric items of `{question.name}` in written.md add up to {rubric.total}, "
        f"but `written_points` gives it {question.points}."
        for question in questions
        if (rubric := parse_rubric(question.rubric)).items and rubric.total != question.points
    ]
