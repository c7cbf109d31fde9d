"""Play a term at random against a simple model of who has which work and marks."""

import csv
import io
import shutil
import tempfile
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import pytest
from gradebook_helpers import Term, make_work
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from autograder.models.errors import UserError

indexes = st.integers(0, 2)
answers = st.sampled_from(["First.", "Second.", ""])


@dataclass(frozen=True)
class Upload:
    number: int  # unique and growing; also the points, so that a score identifies the upload
    answer: str
    path: str


@dataclass
class ModelStudent:
    id: int
    name: str
    uploads: list[Upload] = field(default_factory=list)
    graded_uploads: set[Upload] = field(default_factory=set)
    key: str | None = None
    stored: Upload | None = None
    published: Upload | None = None
    written: tuple[float, str] | None = None  # the points, and the answer that the marker saw
    adjustments: list[tuple[int, Upload]] = field(default_factory=list)

    def get_adjustments(self):
        return [points for points, upload in self.adjustments if upload == self.stored]

    def is_held(self):
        has_stale_mark = self.written and self.written[1] != self.stored.answer
        return bool(has_stale_mark or self.adjustments) and not self.get_adjustments()

    def compute_final(self, bonus):
        if self.is_held() or (self.stored.answer and not self.written):
            return None
        written = self.written[0] if self.written else 0
        return round(self.stored.number + bonus + written + sum(self.get_adjustments()), 2)


def parse_cell(cell):
    return float(cell) if cell else None


class TermMachine(RuleBasedStateMachine):
    """Three students, two of them namesakes."""

    def __init__(self, system):
        super().__init__()
        self.system, self.term = system, Term(Path(tempfile.mkdtemp()))
        self.students = [ModelStudent(11, "kim"), ModelStudent(12, "kim"), ModelStudent(13, "ada")]
        self.numbers, self.pending_ids = count(1), set()
        self.graded_bonus, self.rows = 0, None

    def teardown(self):
        shutil.rmtree(self.term.root)

    def list_stored(self):
        return [student for student in self.students if student.stored]

    @initialize()
    def submit_and_grade_first_attempts(self):
        for index in range(3):
            self.resubmit(index, "First.")
        self.grade_subset({1: 0, 2: 0}, None)

    @rule(index=indexes, answer=answers)
    def resubmit(self, index, answer):
        student, number = self.students[index], next(self.numbers)
        path = {
            "canvas": f"{number}/{student.name}_{student.id}_{9000 + number}_hw2.ipynb",
            "moodle": f"{number}/{student.name}_{student.id}_assignsubmission_file_hw2.ipynb",
            "plain": f"section{student.id}/{student.name}.ipynb",
        }[self.system]
        self.term.write_files({path: make_work(number, answer)})
        student.uploads.append(Upload(number, answer, path))

    @precondition(lambda self: self.system != "plain")
    @rule(index=indexes)
    def rename(self, index):
        student = self.students[index]
        student.name += " berg"
        self.resubmit(index, student.uploads[-1].answer)

    @rule()
    def change_a_test(self):
        self.term.grader.bonus += 100

    def choose_upload(self, student, age):
        """Only Canvas orders attempts. Moodle's are known to be old once they were replaced."""
        uploads = {
            "canvas": student.uploads,
            "moodle": [u for u in student.uploads[:-1] if u in student.graded_uploads],
            "plain": [],
        }[self.system]
        return uploads[age % len(uploads)] if age and uploads else student.uploads[-1]

    @rule(
        ages=st.dictionaries(indexes, st.integers(0, 3), min_size=1),
        stop_after=st.none() | st.none() | st.integers(1, 2),
    )
    def grade_subset(self, ages, stop_after):
        given = [(self.students[i], self.choose_upload(self.students[i], ages[i])) for i in ages]
        paths = [upload.path for _, upload in given]
        if stop_after:
            results = self.term.interrupt_grading(stop_after, *paths)
            self.pending_ids |= {student.id for student, _ in given}
        else:
            results = [result for _, result in self.term.start_run(*paths)]
            self.pending_ids -= {student.id for student, _ in given}
        for result in results:
            [student] = [
                s for s in self.students if result.score % 100 in [u.number for u in s.uploads]
            ]
            for owner, upload in given:
                if owner is student and (
                    not student.stored or upload.number > student.stored.number
                ):
                    student.stored = upload
                    student.graded_uploads.add(upload)
            student.key = student.key or result.student.key
            assert result.student.key == student.key
            assert result.score == student.stored.number + self.term.grader.bonus
        if not stop_after:
            self.graded_bonus = self.term.grader.bonus
            self.publish_results()

    def publish_results(self):
        self.rows = self.term.publish_results()
        for student in self.list_stored():
            student.published = student.stored
        assert self.rows.keys() == {student.key for student in self.list_stored()}
        for student in self.list_stored():
            row = self.rows[student.key]
            assert parse_cell(row["final"]) == student.compute_final(self.graded_bonus)
            assert bool(row["review"]) == student.is_held()

    @rule(index=indexes, is_adjustment=st.booleans())
    def enter_mark(self, index, is_adjustment):
        student = self.students[index]
        if not student.published:
            return
        if is_adjustment:
            student.adjustments.append((len(student.adjustments) % 2, student.published))
        else:
            student.written = (next(self.numbers) / 100, student.published.answer)
        rows = [f"{s.key},{s.written[0]}\n" for s in self.students if s.written]
        rows += [f"{s.key},,{points}\n" for s in self.students for points, _ in s.adjustments]
        self.term.enter_marks("".join(rows))

    @rule()
    def export(self):
        header, row = {
            "canvas": ("Student,ID,HW2", "{name},{id},"),
            "moodle": ("Identifier,Full name,Grade", "Participant {id},{name},"),
            "plain": ("Name,Email,HW2", "{name},{id}@example.edu,"),
        }[self.system]
        names = [
            Path(s.stored.path).name.split("_")[0] if s.stored else s.name for s in self.students
        ]
        lines = [
            row.format(name=n.removesuffix(".ipynb"), id=s.id)
            for n, s in zip(names, self.students, strict=True)
        ]
        gradebook = "\n".join([header, *lines])
        finals = {s.id: s.compute_final(self.graded_bonus) for s in self.list_stored()}
        is_unmarked = any(finals[s.id] is None and not s.is_held() for s in self.list_stored())
        if self.pending_ids or is_unmarked:
            with pytest.raises(UserError, match="unfinished" if self.pending_ids else "missing"):
                self.term.export_gradebook(gradebook)
            return
        _, *filled = csv.reader(io.StringIO(self.term.export_gradebook(gradebook)[0]))
        for student, cells in zip(self.students, filled, strict=True):
            is_ambiguous = self.system == "plain" and student.name == "kim"
            assert parse_cell(cells[2]) == (None if is_ambiguous else finals.get(student.id))
        self.publish_results()

    @invariant()
    def check_stored_work(self):
        for student in self.list_stored():
            work = self.term.store.find_work(student.key).work
            assert work.cells[0].source == f"points = {student.stored.number}"


@pytest.mark.parametrize("system", ["canvas", "moodle", "plain"])
def test_no_mark_is_lost_or_moved_and_no_newer_attempt_is_replaced(system):
    options = settings(
        derandomize=True, max_examples=10, stateful_step_count=40, deadline=None, database=None
    )
    run_state_machine_as_test(lambda: TermMachine(system), settings=options)
