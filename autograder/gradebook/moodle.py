"""Read what Moodle's grading worksheet says of each row: status, group and whether it is locked.

Moodle translates every header and cell, so a column is found by its English name, else by its
position or shape.
"""

import re

from autograder.gradebook.sheets import Row, Sheet

_STATUS_HEADERS = {"status", "statut", "estado", "stato"}
_DRAFT = re.compile(r"draft|entwurf|brouillon|borrador|bozza|rascunho|concept|черновик|草稿", re.I)
_NOT_SUBMITTED = re.compile(r"no submission|reopened", re.I)
_NO = {"no", "nein", "non", "não", "nee", "нет", "否"}
_YEAR = re.compile(r"(?<!\d)20\d\d(?!\d)")
_ENGLISH_DELAY = re.compile(r"(?:\d+ (?:year|day|hour|min|sec)s? )+late")


def find_status_column(sheet: Sheet) -> int | None:
    for index, name in enumerate(sheet.header.names):
        if name in _STATUS_HEADERS or 2 * sum(" - " in r[index] for r in sheet.rows) > len(
            sheet.rows
        ):
            return index
    return None


def find_group_column(sheet: Sheet, status_column: int, grade_column: int) -> int | None:
    """In a translated worksheet, the group follows the status, as dates otherwise do."""
    index = status_column + 1
    is_named = all(row[index] and not re.search(r"\d:\d\d", row[index]) for row in sheet.rows)
    return index if is_named and index < grade_column else None


def is_unsubmitted(status: str) -> bool:
    state = status.split(" - ")[0]
    return bool(_DRAFT.search(state) or _NOT_SUBMITTED.match(state))


def is_locked(row: Row, grade_column: int) -> bool:
    """`Grade can be changed` follows `Maximum grade`, or else the marking workflow's state."""
    return any(row[grade_column + offset].casefold() in _NO for offset in (2, 3))


def parse_late_days(status: str) -> float | None:
    """Return the days begun after the student's own deadline, or None if they are not legible."""
    if match := _ENGLISH_DELAY.search(status):
        units = {unit: int(count) for count, unit in re.findall(r"(\d+) ([a-z]{3})", match[0])}
        # Moodle rounds down to two units, so even "1 day late" is in the second day.
        return 365 * units.get("yea", 0) + units.get("day", 0) + 1
    # Any other part with a number, but no date, is a delay in another language.
    parts = status.split(" - ")
    return None if any(re.search(r"\d", p) and not _YEAR.search(p) for p in parts) else 0
