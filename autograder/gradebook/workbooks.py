"""Read an `.xlsx` workbook as sheets of text, and fill one of its columns."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autograder.gradebook.sheets import MissingHeaderError, Row, Sheet, read_sheet
from autograder.models.errors import UserError
from autograder.models.points import round_points

MAX_UNPACKED_MB = 200


@dataclass(frozen=True)
class Worksheet(Sheet):
    title: str

    def locate_row(self, row: Row) -> str:
        return f"{self.path}[{self.title}]:{row.line}"

    def format_number(self, number: float) -> str:
        return str(round_points(number))

    def fill_column(self, column: int, values: Mapping[Row, str]) -> bytes:
        workbook = _load_workbook(self.path)
        for row, value in values.items():
            workbook[self.title].cell(row.line, column + 1, float(value.replace(",", ".")))
        buffer = io.BytesIO()
        workbook.save(buffer)
        return buffer.getvalue()


def read_sheets(path: Path, is_header: Callable[[list[str]], bool], expected: str) -> list[Sheet]:
    """Return a text file's one sheet, or each worksheet with a header. See `read_sheet`."""
    if path.suffix.lower() != ".xlsx":
        return [read_sheet(path, is_header, expected)]
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(info.file_size for info in archive.infolist())
        tables = _read_tables(path) if size <= MAX_UNPACKED_MB * 2**20 else None
    except FileNotFoundError as error:
        raise UserError(f"{path}: {error.strerror}.") from error
    except Exception as error:  # openpyxl raises many kinds for a damaged file
        raise UserError(f"{path} is not a workbook, or is damaged or has a password.") from error
    if tables is None:
        raise UserError(f"{path} unpacks to over {MAX_UNPACKED_MB} MB.")
    sheets: list[Sheet] = []
    for title, table in tables.items():
        rows = iter(table)
        if header := next((row for row in rows if is_header(row.names)), None):
            sheets.append(Worksheet(path, "", "", ",", header, list(rows), title))
    if not sheets:
        raise MissingHeaderError(f"{path}: no header row with {expected}.")
    return sheets


def _load_workbook(path: Path, **options: bool) -> Any:
    import openpyxl  # takes 0.2 s, which only a workbook should cost

    with warnings.catch_warnings(action="ignore"):  # about features that it does not read
        return openpyxl.load_workbook(io.BytesIO(path.read_bytes()), **options)


def _read_tables(path: Path) -> dict[str, list[Row]]:
    values = _load_workbook(path, read_only=True, data_only=True)
    formulas = _load_workbook(path, read_only=True)
    return {s.title: list(_iterate_rows(s, formulas[s.title])) for s in values.worksheets}


def _iterate_rows(values: Any, formulas: Any) -> Iterator[Row]:
    values.reset_dimensions()  # the stated ones may be wrong, or span a million empty rows
    formulas.reset_dimensions()
    for line, pair in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        cells = [_format_cell(value, formula) for value, formula in zip(*pair, strict=True)]
        row = Row(line, line, tuple('"' + cell.replace('"', '""') + '"' for cell in cells))
        if any(row.cells):
            yield row


def _format_cell(cell: Any, formula: Any) -> str:
    value = cell.value
    if value is None:
        # A formula that was never calculated must not pass for an empty cell.
        is_uncalculated = formula.data_type == "f" and cell.data_type == "n"
        return str(formula.value) if is_uncalculated else ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if value % 1:
        return f"{value:.5f}"  # with five decimals, 1.125 cannot be read as thousands
    is_padded = re.fullmatch("0+", cell.number_format)  # as ids with leading zeros are
    return str(int(value)).zfill(len(cell.number_format) if is_padded else 0)
