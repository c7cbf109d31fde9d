"""Check the `STUDENT_ID` that a notebook states against who handed it in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from autograder.checks.tables import normalize_student_id
from autograder.gradebook.store import ResultStore, read_record
from autograder.models.results import Result
from autograder.models.storage import serialize_record, write_atomically

NOT_OWN_ID = "The notebook's STUDENT_ID, {}, is not the submitter's email address, login or id."
SHARED_ID = "Another submission has the same STUDENT_ID, {}."
OTHER_VARIANT = "The investigation's answers are right for other data than STUDENT_ID selects."


@dataclass(frozen=True)
class _SubmitterRecord:
    """The names, logins and email addresses in the gradebooks, which only `export` sees."""

    identifiers: dict[str, list[str]] = field(default_factory=dict)  # by key


def load_identifiers(store: ResultStore) -> dict[str, list[str]]:
    path, advice = store.path / "submitters.json", "Delete it and run `export` again."
    return read_record(_SubmitterRecord, path, advice).identifiers if path.exists() else {}


def add_identifiers(store: ResultStore, new_identifiers: Mapping[str, Iterable[str]]) -> None:
    """Keep the stored ones too, so that a gradebook with fewer columns releases no grade."""
    identifiers = load_identifiers(store)
    for key, texts in new_identifiers.items():
        identifiers[key] = sorted({*identifiers.get(key, []), *texts} - {""})
    record = _SubmitterRecord(identifiers)
    write_atomically(store.path / "submitters.json", serialize_record(record))


def is_own_id(student_id: str, identifiers: Iterable[str]) -> bool:
    return student_id in map(normalize_student_id, identifiers)


def contradicts_submitter(student_id: str, identifiers: list[str]) -> bool:
    """Return whether the id is none of `identifiers`, though they include an email address."""
    return any("@" in text for text in identifiers) and not is_own_id(student_id, identifiers)


class IdRegistry:
    """Collects the ids of a class. Students who share one file are a group, and may use any id."""

    def __init__(self) -> None:
        self._keys: dict[tuple[str, str], list[str]] = defaultdict(list)  # by id and file
        self._identifiers: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._fits_other_keys: list[str] = []

    def add_result(self, result: Result, gradebook_identifiers: Iterable[str] = ()) -> None:
        if result.personal:
            student = result.student
            group = (result.personal.student_id, result.file if student.lms else student.key)
            self._keys[group].append(student.key)
            self._identifiers[group] += [student.email, student.id, student.name, student.key]
            self._identifiers[group] += gradebook_identifiers
            self._fits_other_keys += [student.key] * result.personal.fits_other_variant

    def list_reasons(self) -> Iterator[tuple[str, str]]:
        """Yield a student's key and a reason for review. An id's evident owner is not held."""
        group_counts = Counter(student_id for student_id, _ in self._keys)
        for group, keys in self._keys.items():
            student_id, identifiers = group[0], self._identifiers[group]
            # First, so that a gradebook's email address does not reopen a decided shared id.
            if group_counts[student_id] > 1 and not is_own_id(student_id, identifiers):
                yield from ((key, SHARED_ID.format(student_id)) for key in keys)
            elif contradicts_submitter(student_id, identifiers):
                yield from ((key, NOT_OWN_ID.format(student_id)) for key in keys)
        yield from ((key, OTHER_VARIANT) for key in self._fits_other_keys)
