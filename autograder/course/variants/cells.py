"""What personal data adds to a homework's notebooks, and how to read it back from one."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from autograder.checks.forms import Form, Selection
from autograder.checks.tables import is_usable_id, normalize_student_id
from autograder.course.solutions import read_text
from autograder.models.submission import Cell

STUDENT_ID = "STUDENT_ID"
INSTRUCTOR_ID = "instructor"
ID_ASSIGNMENT = re.compile(r"^STUDENT_ID *(?::[^=\n]*)?=(?!=)(.{1,500})$", re.MULTILINE)
BUILD_ASSIGNMENT = re.compile(r"^BUILD *= *[\"'](\w+)[\"']", re.MULTILINE)
SET_UP_DEFINITION = "def answered(*answers)"


def render_assignment(name: str, value: object, form: Form | None = None) -> str:
    """Return the cell in which a student would type `value`."""
    if isinstance(form, Selection) and (members := sorted(map(repr, form(value)))):
        return f"{name} = {{{', '.join(members)}}}"
    return f"{name} = {value!r}"


def _list_assigned_ids(cells: Iterable[Cell]) -> Iterator[str | None]:
    """Yield each usable id that is assigned, normalised, and None for each non-literal."""
    for cell in (cell for cell in cells if cell.is_code and not cell.skipped):
        for expression in ID_ASSIGNMENT.findall(cell.source):
            try:
                value = ast.literal_eval(expression.strip())
            except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                yield None
                continue
            if is_usable_id(value):
                yield normalize_student_id(value)


def find_student_id(cells: Iterable[Cell]) -> str:
    """Return the last usable id that a notebook states, normalised, or "" if it states none."""
    return ["", *filter(None, _list_assigned_ids(cells))][-1]


def has_conflicting_ids(cells: Iterable[Cell]) -> bool:
    """Return whether the tables may have been loaded with another id than the one that counts."""
    return len(set(_list_assigned_ids(cells))) > 1


def is_from_other_build(cells: Iterable[Cell], build: str) -> bool:
    """Return whether a notebook has a set-up cell and does not name `build`.

    The set-up cell of a release without personal data names no build at all. That of a script is
    split into several cells.
    """
    code = "\n".join(cell.source for cell in cells if cell.is_code)
    return SET_UP_DEFINITION in code and build not in BUILD_ASSIGNMENT.findall(code)


def read_walkthroughs(secret_directory: Path) -> dict[str, str]:
    """Return the Markdown that solution.ipynb shows above each answer, by the answer's name."""
    sections: dict[str, str] = {}
    for path in sorted(secret_directory.glob("**/walkthrough.md")):
        _, *pieces = re.split(r"(?m)^## (\w+) *$", read_text(path))
        sections |= dict(zip(pieces[::2], pieces[1::2], strict=True))
    return sections
