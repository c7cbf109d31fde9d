"""Let reference.py read `DATA` and the lesson's variables, as a student's answer can."""

import builtins

from autograder.course.loading import Homework
from autograder.course.solutions import read_text
from autograder.course.variables import analyze_cell, list_dependencies, split_statements

SET_UP_STATEMENTS = [
    "from pathlib import Path",
    'DATA = Path("data")',
    "def answered(*answers):\n    return True",
]


def _trace_answer(homework: Homework, name: str) -> list[str]:
    """Return the lesson's statements, answers included, that the answer `name` depends on."""
    answer = homework.answers[name]
    own_names = {name, *answer.imports, *vars(builtins)}
    if analyze_cell(answer.source).free <= own_names:
        return []
    cells = homework.list_cells(homework.lesson)
    earlier = (split_statements(cell) for cell in cells[: cells.index(answer.source)])
    sources = [*SET_UP_STATEMENTS, *(x.source for cell in earlier for x in cell), answer.source]
    return list_dependencies(sources)


def find_required_answers(homework: Homework, name: str) -> list[str]:
    """Return the other answers from which the value `name` is computed."""
    sources = [] if homework.answers[name].is_function else _trace_answer(homework, name)
    return [other for other, answer in homework.answers.items() if answer.source in sources]


def render_reference(homework: Homework) -> str:
    """Return reference.py, with the provided statements that an answer reads inserted above it."""
    text = read_text(homework.secret / "reference.py")
    present = {answer.source for answer in homework.answers.values()}
    for name, answer in homework.answers.items():
        sources = [source for source in _trace_answer(homework, name) if source not in present]
        present.update(sources)
        lines = "\n".join([*sources, answer.source])
        text = f"\n{text}".replace(f"\n{answer.source}", f"\n{lines}", 1)[1:]
    return text
