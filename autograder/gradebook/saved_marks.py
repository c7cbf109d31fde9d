"""Read the sheets that the marking page saves, and merge them with the typed marks.

A row records the rubric items ticked, a digest of what was marked, and the ids of the marks that
its marker saw and replaced. Marks that no row replaces must agree, or the grade waits.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from autograder.gradebook.sheets import Row, Sheet, unescape_formula
from autograder.models.assignment import Assignment, WrittenQuestion
from autograder.models.points import round_points
from autograder.models.rubric import compute_text_id, parse_rubric

# Values of the `question` column, beside the written questions' names.
REVIEW = "review"
LATE_DAYS = "late_days"
REQUIRED_COLUMNS = ("student", "question", "items", "points", "mark_id")
OTHER_COLUMNS = ("comment", "marker", "replaces", "digest", "rubric")


@dataclass(frozen=True, slots=True)
class SavedMark:
    key: str
    question: str
    id: str
    marker: str
    digest: str
    points: float | None  # None for a comment alone, or if a ticked item no longer exists
    override: float | None = None
    items: tuple[int, ...] | None = None  # those ticked, numbered from 1 in today's rubric
    comment: str = ""
    has_removed_item: bool = False
    seen_ids: tuple[str, ...] = ()  # of a decision: its reasons for review, and the score
    replaces: tuple[str, ...] = ()
    location: str = ""


@dataclass(frozen=True, slots=True)
class QuestionMarks:
    """One student's marks for one question, apart from those that were replaced."""

    current: tuple[SavedMark, ...] = ()
    outdated: tuple[SavedMark, ...] = ()  # for other work, or with an item that was removed
    replaced_ids: tuple[str, ...] = ()

    @property
    def has_conflict(self) -> bool:
        return len({mark.points for mark in self.current} - {None}) > 1

    @property
    def accepted(self) -> SavedMark | None:
        """The mark that counts, preferring one with rubric items."""
        given = [mark for mark in self.current if mark.points is not None]
        if not given or self.has_conflict:
            return None
        return max(given, key=lambda mark: mark.items is not None)

    @property
    def comment(self) -> str:
        return "\n".join(dict.fromkeys(mark.comment for mark in self.current if mark.comment))

    def describe_conflict(self) -> str:
        return ", ".join(
            f"{mark.marker or 'a marker'} gave {mark.points} ({mark.location})"
            for mark in self.current
            if mark.points is not None
        )


def is_saved_header(cells: list[str]) -> bool:
    return all(name in cells for name in REQUIRED_COLUMNS)


def _resolve_items(numbers: list[int], seen: Sequence[str], ids: Sequence[str]) -> list[int] | None:
    """Return the numbers that the items of the rubric `seen` now have, or None if one is gone.

    An item is found by its text. It was reworded if its number now belongs to a new text in a
    rubric of the same length.
    """
    resolved = []
    for number in numbers:
        item_id, successor = seen[number - 1], ids[number - 1] if number <= len(ids) else None
        if item_id == successor:
            resolved.append(number)
        elif item_id in ids:
            resolved.append(ids.index(item_id) + 1)
        elif len(seen) == len(ids) and successor not in seen:
            resolved.append(number)
        else:
            return None
    return sorted(set(resolved))


def _parse_items(
    sheet: Sheet, row: Row, cells: dict[str, str], question: WrittenQuestion
) -> list[int] | None:
    ids = [compute_text_id(item.text) for item in parse_rubric(question.rubric).items]
    seen = cells["rubric"].split() or ids
    words = [] if cells["items"].lower() == "none" else re.split(r"[\s,;]+", cells["items"])
    if not set(words) <= set(map(str, range(1, len(seen) + 1))):
        cause = f"`items` is `{cells['items']}`, but must be `none` or numbers up to {len(seen)}."
        raise sheet.make_error(row, cause)
    return _resolve_items(list(map(int, words)), seen, ids)


def _parse_row(
    sheet: Sheet, row: Row, columns: dict[str, int], key: str, question: WrittenQuestion | None
) -> SavedMark:
    cells = defaultdict(str, {name: unescape_formula(row[i]) for name, i in columns.items()})
    points = override = sheet.parse_number(row, columns["points"])
    maximum = question.max_points if question else float("inf")
    if override is not None and cells["question"] != REVIEW and not 0 <= override <= maximum:
        raise sheet.make_error(row, f"`points` is {override}, but it runs from 0 to {maximum}.")
    items = _parse_items(sheet, row, cells, question) if question and cells["items"] else None
    if question and items is not None and override is None:
        rubric = parse_rubric(question.rubric)
        points = round_points(min(sum(rubric.items[i - 1].points for i in items), maximum))
    return SavedMark(
        key,
        cells["question"],
        cells["mark_id"] or f"line:{row.line}",
        cells["marker"],
        cells["digest"],
        points,
        override,
        None if items is None else tuple(items),
        cells["comment"],
        has_removed_item=bool(cells["items"]) and points is None,
        seen_ids=() if question else tuple(cells["rubric"].split()),
        replaces=tuple(cells["replaces"].split()),
        location=sheet.locate_row(row),
    )


def parse_saved_sheet(
    sheet: Sheet, assignment: Assignment, resolve_key: Callable[[Row], str]
) -> Iterator[SavedMark]:
    indexes = {name: sheet.find_column(name) for name in REQUIRED_COLUMNS + OTHER_COLUMNS}
    columns = {name: index for name, index in indexes.items() if index is not None}
    questions = {question.name: question for question in assignment.written_questions}
    names = [*questions, REVIEW, LATE_DAYS]
    for row in sheet.rows:
        if row.names == sheet.header.names:
            continue
        if (name := row[columns["question"]]) not in names:
            raise sheet.make_error(row, f"no question `{name}`. Choose from: {', '.join(names)}.")
        yield _parse_row(sheet, row, columns, resolve_key(row), questions.get(name))


def merge_marks(marks: Iterable[SavedMark], digest: str) -> QuestionMarks:
    """Merge one student's `marks` for a question whose work now has `digest`."""
    # A page saves a mark again in each sheet until `grade` has read it.
    unique = list({(x.id, x.points, x.items, x.comment): x for x in marks}.values())
    # A row for other work replaces no mark for this work.
    replaced = {(mark_id, x.digest == digest) for x in unique for mark_id in x.replaces}
    current, outdated, replaced_ids = [], [], []
    for mark in unique:
        is_same_work = mark.digest == digest
        if (mark.id, True) in replaced or (mark.id, is_same_work) in replaced:
            replaced_ids.append(mark.id)
        elif is_same_work and not mark.has_removed_item:
            current.append(mark)
        elif mark.points is not None or mark.has_removed_item:
            outdated.append(mark)
    # Also ids whose own sheet never arrived, so that a browser drops its draft of them.
    replaced_ids += [mark_id for mark_id, is_same_work in replaced if is_same_work]
    return QuestionMarks(tuple(current), tuple(outdated), tuple(sorted(set(replaced_ids))))
