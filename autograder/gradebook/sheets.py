"""Read a CSV file as a spreadsheet or an LMS saved it, and fill one column without other changes.

Cells stay text, so ids keep their leading zeros. Whatever could be read in two ways is a
`UserError` that names the file, the line and the cause.
"""

import codecs
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from autograder.models.errors import UserError
from autograder.models.points import round_points

SAVE_AS = 'Open it in your spreadsheet program and save it as "CSV UTF-8".'
UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

PREAMBLE = re.compile(r'\ufeff*(?:"?sep=(?P<separator>[^\r\n])"?(?=[\r\n]))?', re.IGNORECASE)
LINE_END = re.compile(r"\r\n?|\n")
QUOTED = r' *"((?:[^"]++|"")*+)" *'
NUMBER = re.compile(r"[+-]?(?:\d{1,9}|\d{0,9}(?P<mark>[.,])\d+)")
THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
FLOAT_ID = re.compile(r"\d(?:[.,]\d+)?[Ee]\+\d+|\d+[.,]0+")
FORMULA = re.compile(r"['\s]*[=+\-@]")


class MissingHeaderError(UserError):
    """A file holds no table of the expected kind."""


def escape_formula(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{text}" if FORMULA.match(text) else text


def unescape_formula(cell: str) -> str:
    """Undo `escape_formula`."""
    return cell.removeprefix("'") if FORMULA.match(cell) else cell


def normalize_header(cell: str) -> str:
    """Return a header cell without regard to case or spacing."""
    return " ".join(cell.casefold().split())


@dataclass(frozen=True)
class Row:
    line: int
    start: int  # where the row begins in the sheet's text
    raw: tuple[str, ...]  # the cells with their quotes and spaces

    @cached_property
    def cells(self) -> list[str]:
        """The cells without their quotes and the spaces around them."""
        return [
            (quoted[1].replace('""', '"') if (quoted := re.fullmatch(QUOTED, raw)) else raw).strip()
            for raw in self.raw
        ]

    @property
    def names(self) -> list[str]:
        return [normalize_header(cell) for cell in self.cells]

    def __getitem__(self, column: int) -> str:
        """Return a cell. Those beyond the end of a short row are empty."""
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    path: Path
    text: str
    encoding: str
    separator: str
    header: Row
    rows: list[Row]  # those below the header that are not empty

    def locate_row(self, row: Row) -> str:
        return f"{self.path}:{row.line}"

    def make_error(self, row: Row, cause: str) -> UserError:
        return UserError(f"{self.locate_row(row)}: {cause}")

    def check_id(self, row: Row, column: int) -> None:
        """Raise if a spreadsheet has rewritten the id in this cell as a float."""
        if FLOAT_ID.fullmatch(row[column]):
            raise self.make_error(
                row,
                f"`{row[column]}` is an id that a spreadsheet turned into a decimal or "
                "scientific notation. Start from the original file, and import the column as text.",
            )

    def find_column(self, name: str) -> int | None:
        """Return the index of the column called `name`, or None if there is none."""
        matches = [i for i, cell in enumerate(self.header.names) if cell == normalize_header(name)]
        if len(matches) > 1:
            cause = f"{len(matches)} columns are called `{name}`. Keep one."
            raise self.make_error(self.header, cause)
        return matches[0] if matches else None

    @cached_property
    def _decimal_marks(self) -> set[str]:
        """The decimal marks that the numbers show, or else the one that the separator implies."""
        cells = (cell for row in self.rows for cell in row.cells if not THOUSANDS.fullmatch(cell))
        marks = {number["mark"] for number in map(NUMBER.fullmatch, cells) if number} - {None}
        return marks or {"," if self.separator == ";" else "."}

    def parse_number(self, row: Row, column: int) -> float | None:
        """Read a cell with a decimal point or comma. An empty one gives None."""
        cell = unescape_formula(row[column]).replace("\N{MINUS SIGN}", "-")
        if not cell:
            return None
        label = f"`{row[column]}` under `{self.header[column]}`"
        if not (number := NUMBER.fullmatch(cell)):
            raise self.make_error(row, f"{label} is not a number such as 2, 1.5 or -0.5.")
        if THOUSANDS.fullmatch(cell) and self._decimal_marks != {number["mark"]}:
            raise self.make_error(
                row, f"{label} may be decimals or thousands. Use 2 or 4 decimals."
            )
        return round_points(float(cell.replace(",", ".")))

    def format_number(self, number: float) -> str:
        """Write `number` with the decimal mark that the sheet uses."""
        text = f"{number:.5f}".rstrip("0").rstrip(".")
        if "." in text and len(self._decimal_marks) > 1:
            raise UserError(
                f"{self.path} has both decimal points and decimal commas, so it is not clear how "
                f"to write {text}. Use one of them throughout."
            )
        return text.replace(".", min(self._decimal_marks))

    def fill_column(self, column: int, values: Mapping[Row, str]) -> bytes:
        """Return the file with `values` in `column` of their rows, and every other byte kept."""
        pieces, offset = [], 0
        for row in sorted(values, key=lambda row: row.start):
            raw = [*row.raw, *[""] * (column + 1 - len(row.raw))]
            value = values[row]
            if raw[column].startswith('"') or set(value) & {self.separator, '"', "\r", "\n"}:
                value = '"' + value.replace('"', '""') + '"'
            raw[column] = value
            pieces += [self.text[offset : row.start], self.separator.join(raw)]
            offset = row.start + len(self.separator.join(row.raw))
        return "".join([*pieces, self.text[offset:]]).encode(self.encoding)


def read_sheet(path: Path, is_header: Callable[[list[str]], bool], expected: str) -> Sheet:
    """Read `path`, whose header is the first row that `is_header` accepts.

    `is_header` gets a row's `names`. `expected` completes the message "no header row with ...".
    """
    text, encoding = _decode_file(path)
    preamble = PREAMBLE.match(text)
    assert preamble  # all its parts are optional
    candidates = []
    for separator in preamble["separator"] or ",;\t":
        rows = (row for row in _split_rows(text, preamble.end(), separator) if any(row.cells))
        if header := next((row for row in rows if is_header(row.names)), None):
            candidates.append(Sheet(path, text, encoding, separator, header, list(rows)))
    if not candidates:
        raise MissingHeaderError(
            f"{path}: no header row with {expected}, separated by commas, semicolons or tabs."
        )
    # With the wrong separator the whole header is one cell, which a loose test may still accept.
    sheet = max(candidates, key=lambda candidate: len(candidate.header.raw))
    for row in [sheet.header, *sheet.rows]:
        _check_shape(sheet, row)
    return sheet


def _decode_file(path: Path) -> tuple[str, str]:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}.") from error
    if content.startswith(WORKBOOK_SIGNATURES):
        raise UserError(f"{path} is a workbook, not a CSV file. {SAVE_AS}")
    # These codecs keep a BOM in the text, so encoding it again gives the same bytes.
    encoding = UTF_16.get(content[:2], "utf-8")
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(LINE_END.findall(content[: error.start].decode(encoding))) + 1
        raise UserError(f"{path}:{line}: this is not UTF-8 text. {SAVE_AS}") from error
    if "\0" in text:
        raise UserError(f"{path}:1: this is not UTF-8 text. {SAVE_AS}")
    return text, encoding


def _split_rows(text: str, start: int, separator: str) -> Iterator[Row]:
    """Yield the rows. The `csv` module cannot serve: it drops each cell's quoting."""
    terminators = re.escape(separator) + r"\r\n"
    cell = re.compile(rf"(?P<raw>(?:{QUOTED})?[^{terminators}]*)(?P<end>\r\n|[{terminators}]|\Z)")
    line, raw = 1, []
    for match in cell.finditer(text, start):
        raw.append(match["raw"])
        if match["end"] != separator:
            yield Row(line, start, tuple(raw))
            line += len(LINE_END.findall(text, start, match.end()))
            start, raw = match.end(), []


def _check_shape(sheet: Sheet, row: Row) -> None:
    if any(raw.lstrip(" ").startswith('"') and not re.fullmatch(QUOTED, raw) for raw in row.raw):
        raise sheet.make_error(row, "a cell opens with a quotation mark but does not end with one.")
    width = len(sheet.header.raw)
    surplus = row.cells[width:]
    # An unquoted 1,5 shifts the cells after it, even if only an empty one falls off the end.
    if any(surplus) or (surplus and sheet.separator == ","):
        raise sheet.make_error(
            row,
            f"this row has {len(row.raw)} cells and the header has {width}. "
            f"A number or text that holds {sheet.separator!r} needs double quotes around it.",
        )
    if len(row.raw) == 1 < width and not row.raw[0].startswith('"') and set(row[0]) & set(",;\t"):
        raise sheet.make_error(
            row, f"this row is not separated by {sheet.separator!r} as the header is."
        )
