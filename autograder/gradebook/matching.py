"""Match students and groups to the rows of a gradebook."""

import re
import unicodedata
from collections import Counter, defaultdict
from typing import NamedTuple

from autograder.gradebook.lms_gradebook import Gradebook, normalize_id
from autograder.gradebook.sheets import Row
from autograder.models.results import Student

# Moodle's file names drop these, where other systems keep them or put a separator.
_DROPPED = re.compile(r"['’`&\"]")


class Match(NamedTuple):
    rows: list[Row]  # a group's members, or else the rows that could be the student's
    is_group: bool = False
    is_ambiguous: bool = False
    name_disagrees: bool = False

    @property
    def is_certain(self) -> bool:
        return not (self.is_ambiguous or self.name_disagrees)


def _split_name(text: str) -> list[str]:
    """Return the words without case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _list_name_forms(text: str) -> set[str]:
    """Make `Núñez, Zoë` equal `zoe nunez`. Looser matching finds more namesakes, not fewer."""
    return {" ".join(sorted(_split_name(form))) for form in (text, _DROPPED.sub("", text))}


def _normalize_group(text: str) -> str:
    return "".join(_split_name(text))


def is_same_name(first: str, second: str) -> bool:
    """Allow for order, initials, an added name, and Canvas's `okaforada`."""
    words = [_split_name(_DROPPED.sub("", name)) for name in (first, second)]
    # Older Canvas downloads drop every letter that is not ASCII.
    ascii_letters = [sorted(re.findall("[a-z]", name.casefold())) for name in (first, second)]
    if sorted("".join(words[0])) == sorted("".join(words[1])):
        return True
    if ascii_letters[0] == ascii_letters[1] != []:
        return True
    shorter, longer = sorted(words, key=len)
    return all(any(a.startswith(b) or b.startswith(a) for b in longer) for a in shorter) and (
        len(shorter) > 1 or any(word.startswith("".join(shorter)) for word in longer)
    )


def _list_lookups(book: Gradebook, student: Student) -> list[tuple[str, str]]:
    """Return the indexes and values to look up. One with a usable id is never found by name."""
    if student.lms == book.lms and book.id_column is not None:
        return [("own", normalize_id(student.id))]
    if student.lms in ("blackboard", "gradescope"):
        return [("id", normalize_id(student.id)), ("id", normalize_id(student.email))]
    name = student.name or student.key
    by_name = [("name", form) for form in _list_name_forms(name)]
    if student.lms:  # its numbers mean nothing in this gradebook
        return by_name
    return [("own", normalize_id(name)), ("id", normalize_id(name)), *by_name]


def _has_other_name(book: Gradebook, student: Student, row: Row) -> bool:
    """Return whether both sides state a name, and these differ. Blind marking states none."""
    if not (student.lms and student.name and book.get_name(row)):
        return False
    identifier = "" if book.id_column is None else row[book.id_column]
    is_blind = _normalize_group(student.name + student.id) == _normalize_group(identifier)
    return not (is_blind or is_same_name(student.name, book.get_name(row)))


def match_rows(book: Gradebook, students: list[Student]) -> dict[str, Match]:
    """Return each student's match by key."""
    index: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in book.list_students():
        lookups = {("own", book.get_id(row)), ("group", _normalize_group(book.get_group(row)))}
        lookups |= {("name", form) for form in _list_name_forms(book.get_name(row))}
        lookups |= {("id", normalize_id(row[column])) for column in book.other_ids}
        for lookup in lookups:
            index[lookup] += [row] if lookup[1] else []
    members = {s.key: index["group", _normalize_group(s.name or s.key)] for s in students}
    # In a group assignment, the number in Moodle's file names is a group's and no participant's.
    has_group_ids = book.lms == "moodle" and any(members[s.key] for s in students if s.lms)
    matches = {}
    for student in students:
        rows = list(dict.fromkeys(r for key in _list_lookups(book, student) for r in index[key]))
        rows = [] if has_group_ids and student.lms == "moodle" else rows
        name_disagrees = len(rows) == 1 and _has_other_name(book, student, rows[0])
        if (group := members[student.key]) and (name_disagrees or not rows):
            is_ambiguous = len({book.get_group(row) for row in group}) > 1
            matches[student.key] = Match(group, is_group=True, is_ambiguous=is_ambiguous)
        else:
            matches[student.key] = Match(rows, False, len(rows) > 1, name_disagrees)
    counts = Counter(row for m in matches.values() if not m.name_disagrees for row in m.rows)
    return {
        key: match._replace(is_ambiguous=True) if any(counts[r] > 1 for r in match.rows) else match
        for key, match in matches.items()
    }
