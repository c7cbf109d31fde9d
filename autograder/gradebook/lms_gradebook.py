"""Read a gradebook that an LMS exported: its system, id columns and grade columns."""

import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

from autograder.gradebook import moodle
from autograder.gradebook.sheets import Row, Sheet
from autograder.gradebook.workbooks import read_sheets
from autograder.models.errors import UserError

# How each system marks a column that takes grades. What comes before is the assignment's title.
GRADE_COLUMNS = {
    "blackboard": re.compile(r"(?P<title>.+?) ?(\[[^\[\]]*\])? ?\|\d+"),
    "brightspace": re.compile(r"(?P<title>.+?) points grade( <.*>)?"),
    "canvas": re.compile(r"(?P<title>.+) \(\d+\)"),
}
ID_COLUMN = re.compile(r"id|sid|.* id|orgdefinedid|id number|user ?name|e-?mail( address)?")
NAME_COLUMN = re.compile(r"student|(full |first |last |student )?name|surname")
# Moodle translates every header, but `Last modified (grade)` keeps its shape.
MOODLE_STAMP = re.compile(r".+[(（](\D+)[)）]")
PARTICIPANT = re.compile(r"\D+(\d+)")
EMAIL = re.compile(r"[^@\s]+@\S+")
GROUP_COLUMN = re.compile(r"group([ _]name)?|team")
NO_MARK_YET = re.compile(r"-?|(needs (grading|marking)|in progress|ready to post).*")


@dataclass(frozen=True)
class Gradebook:
    sheet: Sheet
    lms: str  # empty for a sheet of the instructor's own
    id_column: int | None  # the ids that this LMS also puts in its file names
    other_ids: list[int]
    names: list[int]
    choices: dict[int, str]  # the title of each column that takes grades
    group_column: int | None = None
    status_column: int | None = None  # of Moodle's grading worksheet

    def get_group(self, row: Row) -> str:
        return "" if self.group_column is None else row[self.group_column]

    def get_status(self, row: Row) -> str:
        return "" if self.status_column is None else row[self.status_column]

    def check_ids(self) -> None:
        for column in [self.id_column, *self.other_ids]:
            if column is not None:
                for row in self.sheet.rows:
                    self.sheet.check_id(row, column)

    def get_id(self, row: Row) -> str:
        cell = "" if self.id_column is None else row[self.id_column]
        participant = PARTICIPANT.fullmatch(cell) if self.lms == "moodle" else None
        return participant[1] if participant else normalize_id(cell)

    def get_name(self, row: Row) -> str:
        return " ".join(filter(None, (row[column] for column in self.names)))

    def list_identifiers(self, row: Row) -> list[str]:
        other_ids = [normalize_id(row[column]) for column in self.other_ids]
        return [self.get_name(row), self.get_id(row), *other_ids]

    def get_label(self, row: Row) -> str:
        ids = filter(None, (self.get_id(row), *(row[column] for column in self.other_ids)))
        name, id = self.get_name(row), next(ids, "")
        return f"{name} ({id})" if name and id else name or id

    def list_students(self) -> list[Row]:
        """Return the rows but for Canvas's points and posting policy, and a repeated header."""
        rows = (row for row in self.sheet.rows if row.cells != self.sheet.header.cells)
        return [
            row for row in rows if (self.get_id if self.lms == "canvas" else self.get_label)(row)
        ]


def normalize_id(text: str) -> str:
    """Brightspace puts `#` before an id. Leading zeros count: 042 and 42 are two people."""
    return unicodedata.normalize("NFC", text).removeprefix("#").casefold()


def read_gradebook(path: Path) -> Gradebook:
    sheets = read_sheets(path, _is_header, "the columns of a gradebook, such as `ID` or `Username`")
    if len(sheets) > 1:
        locations = " and ".join(sheet.locate_row(sheet.header) for sheet in sheets)
        raise UserError(f"{locations} could each be the gradebook. Save a copy with one of them.")
    book = _locate_columns(sheets[0])
    groups = (i for i, cell in enumerate(book.sheet.header.names) if GROUP_COLUMN.fullmatch(cell))
    group_column = next(groups, book.group_column)
    choices = {index: title for index, title in book.choices.items() if index != group_column}
    return replace(book, group_column=group_column, choices=choices)


def _locate_columns(sheet: Sheet) -> Gradebook:
    headers = sheet.header.names
    ids = [i for i, cell in enumerate(headers) if ID_COLUMN.fullmatch(cell)]
    names = [i for i, cell in enumerate(headers) if NAME_COLUMN.fullmatch(cell)]
    others = {i: cell for i, cell in enumerate(headers) if cell and i not in ids + names}
    marked = {lms: _extract_titles(headers, pattern) for lms, pattern in GRADE_COLUMNS.items()}
    first = next(i for i, cell in enumerate(headers) if cell)

    def get_index(name: str, default: int) -> int:
        """Where the headers are translated, a column is still at its default index."""
        return headers.index(name) if name in headers else default

    if choices := marked["blackboard"]:
        own = get_index("username", first + 2)
        return Gradebook(
            sheet, "blackboard", own, [own, *ids], names or [first, first + 1], choices
        )
    if choices := marked["brightspace"]:
        return Gradebook(sheet, "brightspace", None, ids, names, choices)
    if {"student", "id"} <= set(headers) or (marked["canvas"] and not names):
        own = get_index("id", first + 1)
        ids = [i for i in ids if i != own]
        names = names or ([] if first == own else [first])
        return Gradebook(sheet, "canvas", own, ids, names, marked["canvas"] or others)
    stamps = {m[1] for cell in headers if (m := MOODLE_STAMP.fullmatch(cell))}
    participants = _find_matching_columns(sheet, PARTICIPANT)
    if "identifier" in headers or (stamps and participants and not names):
        own = get_index("identifier", min(participants, default=first))
        ids += _find_matching_columns(sheet, EMAIL)
        choices = {i: cell for i, cell in others.items() if cell in {"grade", *stamps}}
        status, group = moodle.find_status_column(sheet), None
        if "identifier" not in headers:
            names = names or ([] if status == own + 1 else [own + 1])  # blind, it has no names
            if status is not None:
                group = moodle.find_group_column(sheet, status, min(choices, default=0))
        return Gradebook(sheet, "moodle", own, ids, names, choices, group, status)
    return Gradebook(sheet, "", None, ids, names, others)


def _extract_titles(headers: list[str], pattern: re.Pattern[str]) -> dict[int, str]:
    titles = {i: m["title"] for i, cell in enumerate(headers) if (m := pattern.fullmatch(cell))}
    return {i: title for i, title in titles.items() if title not in ("total", "weighted total")}


def _find_matching_columns(sheet: Sheet, pattern: re.Pattern[str]) -> list[int]:
    """Return the columns in which most cells fit `pattern`."""
    return [
        i
        for i in range(len(sheet.header.cells))
        if 2 * sum(bool(pattern.fullmatch(row[i])) for row in sheet.rows) > len(sheet.rows)
    ]


def _is_header(cells: list[str]) -> bool:
    """Accept a known column, or a known shape in a row too full to be a title."""
    filled = [cell for cell in cells if cell]
    known = (ID_COLUMN, NAME_COLUMN, re.compile("identifier"))
    shapes = (*GRADE_COLUMNS.values(), MOODLE_STAMP)
    return (len(filled) > 1 and any(p.fullmatch(cell) for p in known for cell in filled)) or (
        len(filled) > 3 and any(p.fullmatch(cell) for p in shapes for cell in filled[2:])
    )
