"""Tie each mark to the work that its marker saw, and merge the sheets into one `Mark` a student.

A typed sheet does not say which attempt it is about. So when a number is first read, `ledger.json`
ties it to the work that was last published, which is what the pages showed the marker. A number
is known by its student, column and value, so it may move between rows and sheets.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from autograder.gradebook.marks import Entry
from autograder.gradebook.store import ResultStore, read_record
from autograder.models.errors import UserError
from autograder.models.results import Result
from autograder.models.rubric import compute_text_id
from autograder.models.storage import serialize_record, write_atomically


@dataclass(frozen=True)
class Snapshot:
    """What a marker sees of one student."""

    work_digest: str
    score: float | None
    answer_digests: dict[str, str]  # by the written question's column
    is_score_doubted: bool  # by the grader, so an adjustment may be a correction of `score`
    reasons: list[str] = field(default_factory=list)  # for review, as they were published

    @property
    def has_score(self) -> bool:
        return self.score is not None


@dataclass
class Ledger:
    published: dict[str, Snapshot] = field(default_factory=dict)  # by key
    # By key and `column=value`: one for each row that gives it, the oldest first.
    # None is a repeated adjustment of format 1, which counted once.
    bindings: dict[str, dict[str, list[Snapshot | None]]] = field(default_factory=dict)
    is_migrating: bool = False  # the sheets have not been read since format 1


@dataclass(frozen=True)
class Adjustment:
    points: float
    comment: str = ""


@dataclass
class Mark:
    """One student's marks. Those for earlier work are kept apart."""

    numbers: dict[str, float] = field(default_factory=dict)  # by column, but for `adjustment`
    stale_numbers: dict[str, float] = field(default_factory=dict)
    adjustments: list[Adjustment] = field(default_factory=list)
    stale_adjustments: list[Adjustment] = field(default_factory=list)
    seen_reason_ids: set[str] = field(default_factory=set)  # when `adjustments` were entered
    comments: list[str] = field(default_factory=list)
    locations: dict[str, str] = field(default_factory=dict)  # of `numbers` in the sheets

    def has_decided(self, reason: str) -> bool:
        """An adjustment decides only the reasons that were published before it was entered."""
        return compute_text_id(reason) in self.seen_reason_ids


def compute_answer_digest(answer: str) -> str:
    """The prefix keeps a spreadsheet from reading the digest as a number."""
    return "x" + hashlib.sha256(ascii(answer.split()).encode()).hexdigest()[:16]


def take_snapshot(result: Result) -> Snapshot:
    answers = result.written_answers
    digests = {column: compute_answer_digest(answer) for column, answer in answers.items()}
    is_score_doubted = bool(result.review or result.kept_because)
    return Snapshot(result.attempt.work_digest, result.score, digests, is_score_doubted)


def load_ledger(store: ResultStore) -> Ledger:
    path = store.path / "ledger.json"
    advice = "Restore it, or delete it to tie every mark to the work that is now stored."
    return read_record(Ledger, path, advice) if path.exists() else Ledger()


def save_ledger(store: ResultStore, ledger: Ledger) -> None:
    write_atomically(store.path / "ledger.json", serialize_record(ledger))


def migrate_store(store: ResultStore) -> None:
    """Record what the markers of a format 1 store saw, before any of its results is replaced."""
    if not store.assignment_path.exists():
        return
    assignment = store.load_assignment()
    if json.loads(store.assignment_path.read_bytes())["format"] == 1:
        results = filter(None, map(store.find_result, store.list_keys()))
        published = {result.student.key: take_snapshot(result) for result in results}
        save_ledger(store, Ledger(published, is_migrating=True))
        store.save_assignment(assignment)  # last: until then, the migration starts over


def _drop_copies(entries: list[Entry]) -> list[Entry]:
    """Of `entries` with one value, drop those that repeat a row of another sheet.

    An adjustment is a repeat if either comment contains the other, as after a marker adds to it.
    """
    groups: list[list[Entry]] = []
    for entry in entries:
        for group in groups:
            shorter, longer = sorted([entry.comment, group[0].comment], key=len)
            is_same = entry.column != "adjustment" or shorter in longer
            if is_same and all(other.sheet_index != entry.sheet_index for other in group):
                group.append(entry)
                break
        else:
            groups.append([entry])
    return [max(group, key=lambda entry: len(entry.comment)) for group in groups]


def _is_current(entry: Entry, seen: Snapshot, current: Snapshot) -> bool:
    column = entry.column
    if entry.digest:
        return entry.digest == current.answer_digests[column]
    # Points for work that had no score stand in for that score, so they must not be added to it.
    is_same_work = (seen.work_digest, seen.has_score) == (current.work_digest, current.has_score)
    if column in current.answer_digests:
        return is_same_work or seen.answer_digests.get(column) == current.answer_digests[column]
    if column == "late_days":
        return seen.work_digest == current.work_digest
    return is_same_work or column == "extension_days"


def merge_entries(key: str, entries: Iterable[Entry], current: Snapshot, ledger: Ledger) -> Mark:
    """Return the student's `Mark`, and tie the entries that are new to `ledger`."""
    mark, groups = Mark(), defaultdict(list)
    for entry in entries:
        if entry.column == "comment":
            mark.comments.append(entry.comment)
        else:
            groups[f"{entry.column}={entry.value}", entry.digest].append(entry)
    bindings = ledger.bindings.setdefault(key, {})
    accepted: dict[str, Entry] = {}
    for (name, digest), group in groups.items():
        rows = _drop_copies(group)
        snapshots: list[Snapshot | None] = [current] * len(rows)
        if not digest:
            snapshots = bindings[name] = _bind_rows(rows, bindings.get(name, []), current, ledger)
        for entry, seen in zip(rows, snapshots, strict=True):
            if seen is None:
                mark.comments.append(entry.comment)
            elif entry.column == "adjustment":
                _add_adjustment(mark, entry, seen, current)
            elif not _is_current(entry, seen, current):
                mark.stale_numbers[entry.column] = entry.value
            elif (first := accepted.setdefault(entry.column, entry)).value != entry.value:
                raise UserError(
                    f"{entry.location}: `{entry.column}` for {key} is {entry.value} here but "
                    f"{first.value} at {first.location}. Keep one."
                )
    mark.numbers = {column: entry.value for column, entry in accepted.items()}
    mark.locations = {column: entry.location for column, entry in accepted.items()}
    mark.comments = list(dict.fromkeys(filter(None, mark.comments)))
    # A number that was typed over is forgotten. One whose sheet is merely missing is not.
    for name in bindings.keys() - {name for name, _ in groups}:
        column = name.partition("=")[0]
        if column in accepted or (column == "adjustment" and mark.adjustments):
            del bindings[name]
    return mark


def _bind_rows(
    rows: list[Entry], snapshots: list[Snapshot | None], current: Snapshot, ledger: Ledger
) -> list[Snapshot | None]:
    """Return a snapshot for each of `rows`, which give one student the same value."""
    seen = ledger.published.get(rows[0].key, current)
    if ledger.is_migrating:
        return [*[None] * (len(rows) - 1), seen]
    return [*snapshots[-len(rows) :], *[seen] * (len(rows) - len(snapshots))]


def _add_adjustment(mark: Mark, entry: Entry, seen: Snapshot, current: Snapshot) -> None:
    adjustment = Adjustment(entry.value, entry.comment)
    corrects_other_score = entry.value and seen.is_score_doubted and seen.score != current.score
    if _is_current(entry, seen, current) and not corrects_other_score:
        mark.adjustments.append(adjustment)
        mark.seen_reason_ids.update(map(compute_text_id, seen.reasons))
    else:
        mark.stale_adjustments.append(adjustment)
