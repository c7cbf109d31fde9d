"""Extract the part of a homework's solution files that belongs to one question."""

import ast
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from autograder.checks.syntax import find_bound_names
from autograder.course.loading import Homework
from autograder.course.markup import Section
from autograder.course.public_checks import list_test_files
from autograder.course.solutions import read_text
from autograder.course.variables import Statement, split_statements
from autograder.course.variants.cells import read_walkthroughs
from autograder.course.written import MODEL_ANSWER_HEADING


def read_statements(path: Path) -> list[Statement]:
    return split_statements(read_text(path)) if path.exists() else []


def list_answers(homework: Homework, question: Section) -> list[str]:
    return [name for test in homework.tests if test.name == question.name for name in test.answers]


def read_reference_statements(homework: Homework, question: Section) -> list[Statement]:
    answers = set(list_answers(homework, question))
    statements = read_statements(homework.secret / "reference.py")
    return [statement for statement in statements if find_bound_names(statement.node) & answers]


def read_attempt_statements(
    homework: Homework, question: Section, pattern: str = "attempts.py"
) -> list[Statement]:
    """Return the functions whose decorator names one of the question's answers."""
    answers, statements = list_answers(homework, question), []
    for statement in chain(*map(read_statements, sorted(homework.secret.glob(pattern)))):
        match statement.node:
            case ast.FunctionDef(decorator_list=[ast.Call(args=[ast.Constant(name), *_]), *_]):
                statements += [statement] if name in answers else []
    return statements


def read_written_solution(homework: Homework, question: Section) -> str:
    """Return the model answer and rubric of a written question. They are matched in order."""
    solutions = MODEL_ANSWER_HEADING.split(read_text(homework.secret / "written.md"))[1:]
    index = [section for section in homework.sections if section.kind == "written"].index(question)
    return "".join(solutions[index : index + 1]).strip()


def list_question_texts(homework: Homework, section: Section) -> Iterator[tuple[str, str]]:
    """Yield the filename and text of all that goes with `section`, other than the lesson."""
    if section.kind == "written":
        yield "written.md", read_written_solution(homework, section)
    if section.kind == "question":
        yield from (
            ("reference.py", x.source) for x in read_reference_statements(homework, section)
        )
        yield from (("attempts.py", x.source) for x in read_attempt_statements(homework, section))
        for statement in read_attempt_statements(homework, section, "**/analyses.py"):
            yield "analyses.py", statement.source
        walkthroughs = read_walkthroughs(homework.secret)
        for answer in list_answers(homework, section):
            yield "walkthrough.md", walkthroughs.get(answer, "")
        for path in list_test_files(homework, section.name):
            yield f"tests/{path.name}", read_text(path)
