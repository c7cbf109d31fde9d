"""Read the marks that people give: written points, adjustments, late days and comments.

They live in the sheets of the results directory's `marks/`, one for each marker if they like.
A sheet is never rewritten, so marks survive every regrade.
"""

import csv
import difflib
import io
import string
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from autograder.gradebook.saved_marks import SavedMark, is_saved_header, parse_saved_sheet
from autograder.gradebook.sheets import (
    SAVE_AS,
    MissingHeaderError,
    Row,
    Sheet,
    escape_formula,
    unescape_formula,
)
from autograder.gradebook.store import ResultStore
from autograder.gradebook.workbooks import read_sheets
from autograder.models.assignment import Assignment
from autograder.models.errors import UserError
from autograder.models.results import Student
from autograder.models.storage import write_atomically

COLUMNS = ("written", "adjustment", "comment")
LATE_COLUMNS = ("late_days", "extension_days")
READABLE_SUFFIXES = {".csv", ".tsv", ".txt", ".xlsx"}
UNREADABLE_SUFFIXES = {".xls", ".xlsm", ".ods", ".numbers"}
HOW_TO_MARK = (
    "Open `written.html` to mark them, or enter points under `written` in a sheet in the `marks` "
    "directory, adding a row for any student who has none."
)


@dataclass(frozen=True)
class Entry:
    """One number in a sheet, or a comment that is not about an adjustment."""

    key: str
    column: str
    value: float  # 0 for a comment
    comment: str
    digest: str  # of the written answer that was marked, if the sheet records it
    sheet_index: int  # a sheet that is pasted below another counts as a new one
    location: str


def get_written_maximums(assignment: Assignment) -> dict[str, float]:
    """Return the points of each written question, by its column."""
    return {x.name: x.max_points for x in assignment.written_questions} or {"written": 0}


def _list_columns(assignment: Assignment) -> tuple[str, ...]:
    late_columns = LATE_COLUMNS if assignment.late_penalty else ()
    return (*get_written_maximums(assignment), "adjustment", "comment", *late_columns)


def write_blank_sheet(
    store: ResultStore, assignment: Assignment, students: Iterable[Student]
) -> None:
    """Write `marks/marks.csv` with a row for each student, unless there is a sheet already."""
    if any(path.suffix.lower() != ".txt" for path in _list_sheet_paths(store)) or any(
        _read_sheets(store)
    ):
        return
    columns = _list_columns(assignment)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["student", "name", *columns])
    for student in students:
        writer.writerow([*map(escape_formula, [student.key, student.name]), *[""] * len(columns)])
    # Without a BOM, Excel opens and saves the sheet in the system's legacy encoding.
    write_atomically(store.path / "marks" / "marks.csv", text.getvalue().encode("utf-8-sig"))


def read_entries(store: ResultStore, assignment: Assignment) -> Iterator[Entry | SavedMark]:
    keys, sheet_index = store.list_keys(), 0
    written_columns = get_written_maximums(assignment)
    for sheet in _read_sheets(store):
        if is_saved_header(sheet.header.names):
            resolver = _KeyResolver(sheet, sheet.header.names.index("student"), keys)
            yield from parse_saved_sheet(sheet, assignment, resolver.resolve_key)
            continue
        columns = _locate_columns(sheet, assignment)
        resolver = _KeyResolver(sheet, columns["student"], keys)
        sheet_index += 1
        for row in sheet.rows:
            if row.names == sheet.header.names:
                sheet_index += 1
                continue
            cells = {name: row[column] for name, column in columns.items()}
            if not any(cells.get(name) for name in (*written_columns, *COLUMNS, *LATE_COLUMNS)):
                continue
            key, values = resolver.resolve_key(row), _parse_numbers(sheet, row, columns, assignment)
            comment = unescape_formula(cells.get("comment", ""))
            if comment and ("adjustment" not in values or values.keys() & written_columns):
                values["comment"] = 0
            for name, value in values.items():
                digest = cells.get("digest", "") if name == "written" else ""
                yield Entry(key, name, value, comment, digest, sheet_index, sheet.locate_row(row))


def _list_sheet_paths(store: ResultStore) -> list[Path]:
    """List the sheets, without the lock files that spreadsheet programs keep beside them."""
    paths = sorted((store.path / "marks").glob("[!.~]*"))
    return [
        path for path in paths if path.suffix.lower() in READABLE_SUFFIXES | UNREADABLE_SUFFIXES
    ]


def _read_sheets(store: ResultStore) -> Iterator[Sheet]:
    expected = "`student` and `written`, `adjustment` or `comment`"
    for path in _list_sheet_paths(store):
        suffix, csv_path = path.suffix.lower(), path.with_suffix(".csv")
        if suffix in READABLE_SUFFIXES:
            try:
                yield from read_sheets(path, _is_header, expected)
            except MissingHeaderError:
                # A text file with no tab is a note to the markers, not a spreadsheet's export.
                if suffix != ".txt" or b"\t" in path.read_bytes():
                    raise
        elif not csv_path.exists() or csv_path.stat().st_mtime < path.stat().st_mtime:
            raise UserError(f"{path} may hold marks that are not in {csv_path.name}. {SAVE_AS}")


def _is_header(cells: list[str]) -> bool:
    return "student" in cells and any(
        cell.rstrip(string.digits) in COLUMNS + LATE_COLUMNS for cell in cells
    )


def _locate_columns(sheet: Sheet, assignment: Assignment) -> dict[str, int]:
    """Locate the columns. A misspelled one must not pass for an extra one, which is ignored."""
    known = ("student", *_list_columns(assignment))
    columns = {}
    for name in dict.fromkeys([*known, *LATE_COLUMNS, "digest"]):
        if (column := sheet.find_column(name)) is not None:
            columns[name] = column
        elif name in known:
            for cell in (cell for cell in sheet.header.names if cell not in known):
                if name in cell or difflib.get_close_matches(cell, [name], cutoff=0.75):
                    cause = f"if `{cell}` is the `{name}` column, call it that."
                    raise sheet.make_error(sheet.header, cause)
    return columns


def _normalize_student_key(key: str) -> str:
    """Drop the leading zeros and the case, which a spreadsheet or a marker may change."""
    return key.lstrip("0") if key.isdigit() else unicodedata.normalize("NFC", key).casefold()


class _KeyResolver:
    """Finds the student whom a row of one sheet names."""

    def __init__(self, sheet: Sheet, column: int, keys: list[str]) -> None:
        self.sheet, self.column, self.keys = sheet, column, keys
        self.keys_by_normal_form = defaultdict(list)
        for key in keys:
            self.keys_by_normal_form[_normalize_student_key(key)].append(key)
        cells = (row[column] for row in sheet.rows)
        self.keeps_zeros = any(cell.isdigit() and cell.startswith("0") for cell in cells)

    def resolve_key(self, row: Row) -> str:
        sheet, cell = self.sheet, unescape_formula(row[self.column])
        if not cell:
            raise sheet.make_error(row, "this row has a mark but no `student`.")
        matches = self.keys_by_normal_form.get(_normalize_student_key(cell), [])
        if cell in matches and (self.keeps_zeros or not cell.isdigit()):
            return cell
        if len(matches) > 1:
            advice = "If leading zeros were lost, format the column as text and restore them."
            raise sheet.make_error(row, f"`{cell}` could be {' or '.join(matches)}. {advice}")
        if not matches:
            sheet.check_id(row, self.column)
            close = difflib.get_close_matches(cell, self.keys, n=1)
            guess = f" (did you mean `{close[0]}`?)" if close else ""
            advice = "Use the `student` column of grades.csv, formatted as text."
            raise sheet.make_error(row, f"no student `{cell}` has a result{guess}. {advice}")
        return matches[0]


def _parse_numbers(
    sheet: Sheet, row: Row, columns: dict[str, int], assignment: Assignment
) -> dict[str, float]:
    maximums, values = get_written_maximums(assignment), {}
    for name in (*maximums, "adjustment", *LATE_COLUMNS):
        if name not in columns or (value := sheet.parse_number(row, columns[name])) is None:
            continue
        if (maximum := maximums.get(name)) is not None and not 0 <= value <= maximum:
            rule = f"it runs from 0 to {maximum}" if maximum else "no written question has points"
            cause = f"`{name}` is {value}, but {rule}. Use `adjustment` for more."
            raise sheet.make_error(row, cause)
        if name in LATE_COLUMNS and value < 0:
            raise sheet.make_error(row, f"`{name}` is {value}, but it cannot be negative.")
        values[name] = value
    return values
