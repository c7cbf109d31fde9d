"""Turn a lesson into notebooks: blank, solved, standalone, or with any answers filled in."""

import copy
import hashlib
import re
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass

import jupytext
import nbformat
from packaging.requirements import Requirement

from autograder.course import written
from autograder.course.loading import (
    ENGINE_DIRECTORY,
    ID_MARKER,
    MARKER,
    QUESTION_HEADING,
    Homework,
    find_written_headings,
)
from autograder.course.markup import WRITTEN_HEADING
from autograder.course.requirements import list_student_libraries
from autograder.course.solutions import prepend_imports
from autograder.course.student_library import LIBRARY_FILENAME
from autograder.course.variables import analyze_cell
from autograder.course.variants.cells import (
    INSTRUCTOR_ID,
    STUDENT_ID,
    read_walkthroughs,
    render_assignment,
)
from autograder.course.variants.key import PRACTICE_KEY
from autograder.course.variants.loading import create_pool, load_investigations
from autograder.models.archives import build_zip
from autograder.models.points import round_points
from autograder.models.submission import Cell, ParsedSubmission
from autograder.sandbox.environment import get_otter_pin, list_otter_dependencies

DEFAULT_LOCATIONS = """grader = otter.Notebook()
DATA = Path("data") if Path("data").is_dir() else Path("../../data")"""
STANDALONE_LOCATIONS = """grader = otter.Notebook(tests_dir=str(FILES / "tests"))
DATA = FILES / "data\""""
COLLAPSED_METADATA = {"cellView": "form", "jupyter": {"source_hidden": True}}


@dataclass(frozen=True)
class Part:
    """A cell of the handout. `answer` names the blank that it holds, if any."""

    source: str
    is_code: bool = True
    answer: str | None = None
    is_collapsed: bool = False


def render_template(filename: str, **values: str) -> str:
    text = (ENGINE_DIRECTORY / "templates" / filename).read_text(encoding="utf-8")
    return text.format(**values).strip()


def _format_points(points: float) -> str:
    return f"({round_points(points)} point{'' if points == 1 else 's'})"


def _name_libraries(homework: Homework) -> str:
    packages = map(Requirement, list_student_libraries(homework.requirements))
    return ", ".join(f"{x.name} {x.specifier}".replace("==", "").strip() for x in packages)


def _label_written_headings(homework: Homework) -> str:
    """Return the lesson with points on its written questions, numbered if there are several."""
    text, points = homework.lesson, list(homework.points_by_written.values())
    for index, heading in reversed(list(enumerate(find_written_headings(text)))):
        is_bare = heading[0].strip().lower().endswith("written question")
        number = f" {index + 1}" if is_bare and len(points) > 1 else ""
        suffix = f"{number} {_format_points(points[index])}"
        text = text[: heading.end()] + suffix + text[heading.end() :]
    return text


def _insert_answer_cells(parts: list[Part]) -> list[Part]:
    """Add a cell for the answer at the end of each written question."""
    answer_cell = Part(f"{written.LABEL}\n\n{written.PLACEHOLDER}", is_code=False)
    result, is_pending = [], False
    for part in parts:
        if is_pending and not part.is_code and part.source.startswith("#"):
            result.append(answer_cell)
            is_pending = False
        result.append(part)
        is_pending |= not part.is_code and bool(WRITTEN_HEADING.search(part.source))
    return result + [answer_cell] * is_pending


def _split_cells(text: str) -> list[Part]:
    cells = jupytext.reads(text, {"extension": ".md", "split_at_heading": True}).cells
    return [Part(cell.source, cell.cell_type == "code") for cell in cells]


def _parse_lesson(homework: Homework) -> list[Part]:
    points = {test.name: test.points for test in homework.tests}
    checks = homework.read_checks()

    def append_points(heading: re.Match[str]) -> str:
        name = f"q{heading[1]}"
        return f"{heading[0]} {_format_points(points[name])}" if name in points else heading[0]

    text = QUESTION_HEADING.sub(append_points, _label_written_headings(homework))
    parts = []
    pending_by_question = {test.name: set(test.answers) for test in homework.tests}
    for part in _split_cells(text):
        if ID_MARKER.fullmatch(part.source.strip()):
            explanation = Part(render_template("student_id.md"), is_code=False)
            parts += [explanation, Part(f'{STUDENT_ID} = ""', answer=STUDENT_ID)]
            continue
        if not (marker := MARKER.fullmatch(part.source.strip())):
            parts.append(part)
            continue
        parts.append(Part("", answer=marker[1]))
        for question, pending in pending_by_question.items():
            if pending == {marker[1]} and question in checks:
                parts.append(Part(f'grader.check("{question}")'))
            pending.discard(marker[1])
    return parts


class Handout:
    """A homework's cells and the pool that `key` gives, ready to be filled with answers."""

    def __init__(self, homework: Homework, key: str = PRACTICE_KEY) -> None:
        self.homework = homework
        self.investigations = load_investigations(homework)
        self.pool = create_pool(homework, self.investigations, key)
        self.archive_name = f"{homework.name}_tables.zip"
        self.parts = self._create_parts(standalone=False)

    def as_standalone(self) -> "Handout":
        """Return the handout whose first cell unpacks all the other files."""
        return self._copy_with(self._create_parts(standalone=True))

    def with_walkthrough(self) -> "Handout":
        """Return the handout with the plots from which each personal answer is read."""
        sections, parts = read_walkthroughs(self.homework.secret), []
        unstated = self._render_true_answers(INSTRUCTOR_ID)
        for part in self.parts:
            unstated.pop(part.answer or "", None)
            if part.answer in sections:
                # In a composed homework, it may read an answer that is later or not asked for.
                cells = _split_cells(sections[part.answer])
                names = analyze_cell("\n".join(x.source for x in cells if x.is_code)).free
                parts += [Part(unstated.pop(name)) for name in sorted(names & unstated.keys())]
                parts += cells
            parts.append(part)
        return self._copy_with(parts)

    def _copy_with(self, parts: list[Part]) -> "Handout":
        handout = copy.copy(self)
        handout.parts = parts
        return handout

    def read_public_files(self) -> dict[str, bytes]:
        """Return the files in the directory of a student's notebook, by relative path."""
        tables = {self.archive_name: self.pool.archive} if self.pool else {}
        return self.homework.read_public_files() | tables

    def _render_set_up(self, standalone: bool) -> str:
        locations, personal = STANDALONE_LOCATIONS if standalone else DEFAULT_LOCATIONS, ""
        if self.pool:
            names = {"library": LIBRARY_FILENAME, "archive": self.archive_name}
            root = "FILES" if standalone else "Path()"
            personal = render_template(
                "load_table.py.txt", build=self.pool.build, root=root, **names
            )
        return render_template("set_up.py.txt", definitions=f"{locations}\n{personal}".strip())

    def _create_parts(self, standalone: bool) -> list[Part]:
        homework = self.homework
        parts = _parse_lesson(homework)
        first_code_index = next((i for i, part in enumerate(parts) if part.is_code), len(parts))
        if first_code_index > 1 and parts[first_code_index - 1].source.startswith("#"):
            first_code_index -= 1  # keep a heading with the cell that it introduces
        parts[first_code_index:first_code_index] = [
            Part(
                render_template("how_it_works.md", libraries=_name_libraries(homework)),
                is_code=False,
            ),
            Part(self._render_set_up(standalone), is_collapsed=True),
        ]
        parts = _insert_answer_cells(parts)
        parts.append(Part(render_template("hand_in.md", name=homework.name), is_code=False))
        if standalone:
            packed = b64encode(build_zip(self.read_public_files())).decode()
            source = render_template(
                "unpack.py.txt",
                name=homework.name,
                otter=get_otter_pin(),
                dependencies=" ".join(list_otter_dependencies()),
                packed=packed,
            )
            parts.insert(0, Part(source, is_collapsed=True))
        return parts

    def _add_missing_imports(self, name: str, source: str) -> str:
        """Prepend to `source` those of its imports that no earlier cell has."""
        answer_index = next(i for i, part in enumerate(self.parts) if part.answer == name)
        code = "\n".join(part.source for part in self.parts[:answer_index] if part.is_code)
        imported = " ".join(re.findall(r"(?m)^(?:from \S+ )?import (\([^)]*\)|.*)", code))
        missing = set(re.findall(r"\w+", source)) - set(re.findall(r"\w+", imported))
        imports = self.homework.answers[name].imports
        return prepend_imports(source, [line for name, line in imports.items() if name in missing])

    def _render_true_answers(self, student_id: str) -> dict[str, str]:
        truths = self.pool.truths[self.pool.select_variant(student_id)] if self.pool else {}
        return {
            name: render_assignment(name, truths[investigation.name][name], form)
            for investigation in self.investigations
            for name, form in investigation.forms.items()
        }

    def get_personal_solution(self, student_id: str) -> dict[str, str]:
        """Return the source of the id's cell, and of each personal answer for that id."""
        if not self.pool:
            return {}
        answers = self._render_true_answers(student_id)
        asked = {name: answers[name] for name in answers if name in self.homework.answers}
        return {STUDENT_ID: render_assignment(STUDENT_ID, student_id), **asked}

    def get_solution(self, student_id: str = INSTRUCTOR_ID) -> dict[str, str]:
        answers = self.homework.answers.items()
        sources = {name: self._add_missing_imports(name, answer.source) for name, answer in answers}
        return sources | self.get_personal_solution(student_id)

    def make_submission(
        self, answers: Mapping[str, str], *written_answers: str
    ) -> ParsedSubmission:
        """Return the handout with these answers filled in and the others blank."""
        cells, remaining = [], iter(written_answers)
        for number, part in enumerate(self.parts, 1):
            source = part.source
            if written.PLACEHOLDER in source and (text := next(remaining, "")):
                source = source.replace(written.PLACEHOLDER, text)
            if part.answer == STUDENT_ID:
                source = answers.get(STUDENT_ID) or source
            elif name := part.answer:
                blank = self.homework.answers[name].blank
                source = answers.get(name) or self._add_missing_imports(name, blank)
            cells.append(Cell(number, source, part.is_code))
        return ParsedSubmission(tuple(cells))

    def compute_data_digests(self) -> dict[str, str]:
        files = self.homework.read_public_files().items()
        digests = {path: hashlib.sha256(content).hexdigest()[:12] for path, content in files}
        return {path: digest for path, digest in digests.items() if path.startswith("data/")}

    def render_notebook(self, answers: Mapping[str, str], *written_answers: str) -> bytes:
        cells: list[dict[str, object]] = [
            {
                "cell_type": "code" if cell.is_code else "markdown",
                "id": f"cell-{cell.number}",
                "metadata": COLLAPSED_METADATA if part.is_collapsed else {},
                "source": cell.source,
                **({"execution_count": None, "outputs": []} if cell.is_code else {}),
            }
            for part, cell in zip(
                self.parts, self.make_submission(answers, *written_answers).cells, strict=True
            )
        ]
        metadata = {
            "featurelab": {"data": self.compute_data_digests()},
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
        }
        notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
        return (nbformat.v4.writes(nbformat.from_dict(notebook)) + "\n").encode()
