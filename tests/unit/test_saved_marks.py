"""Sheets that the marking page saves: rubric edits, disagreements and changed work."""

from dataclasses import replace
from itertools import permutations

import pytest
from helpers import write_files

from autograder.course.written import read_marking_guides
from autograder.gradebook import review
from autograder.gradebook.finals import compute_grades
from autograder.gradebook.ledger import take_snapshot
from autograder.gradebook.reconciliation import list_digests
from autograder.gradebook.store import ResultStore
from autograder.models.assignment import Assignment, WrittenQuestion
from autograder.models.errors import CourseError, UserError
from autograder.models.results import Result, Student
from autograder.models.rubric import RubricItem, compute_text_id, parse_rubric

RUBRIC = "- 1 point: a\n- 2 points: b\n- 4 points: c"
RESULT = Result(Student("ada"), "graded", score=10, out_of=10, written="Because.")
HEADER = "student,question,items,points,comment,marker,mark_id,replaces,digest,rubric\n"


def make_row(mark_id, items="", points="", replaces="", question="written", seen="abc", of=RESULT):
    digest, ids = list_digests(take_snapshot(of))[question], " ".join(map(compute_text_id, seen))
    return f"ada,{question},{items},{points},,Ann,{mark_id},{replaces},{digest},{ids}\n"


@pytest.fixture
def compute(tmp_path):
    def compute_grade(*rows, rubric=RUBRIC, result=RESULT, typed="", **fields):
        store, question = ResultStore(tmp_path), WrittenQuestion("Why?", "", rubric, 7)
        store.save_assignment(Assignment("hw", "", [], 10, question, **fields))
        store.save_result(result)
        sheets = {f"marks/{index}.csv": HEADER + row for index, row in enumerate(rows)}
        write_files(tmp_path, sheets | {"marks/typed.csv": f"student,written\n{typed}"})
        return compute_grades(store)[0]["ada"]

    return compute_grade


@pytest.mark.parametrize(
    ("rubric", "expected"),
    [
        (RUBRIC, 5),
        ("- 0.5 points: a\n- 2 points: b\n- 4 points: c", 4.5),
        ("- 2 points: b\n- 4 points: c\n- 1 point: a", 5),
        ("- 3 points: new\n- 1 point: a\n- 2 points: b\n- 1 point: c", 2),
        ("- 1 point: a, reworded\n- 2 points: b\n- 4 points: c", 5),
        ("- 3 points: a\n- 4 points: c", 7),
        ("- 5 points: a\n- 2 points: b\n- 4 points: c", 7),
        ("- 3 points: b\n- 4 points: c", None),
        ("Use your judgement.", None),
    ],
)
def test_a_mark_follows_its_items_through_a_rubric_edit(compute, rubric, expected):
    assert compute(make_row("m1", "1 3"), rubric=rubric).written == expected


def test_an_override_stands_whatever_the_items(compute):
    assert compute(make_row("m1", "1", 6.5)).final == 16.5


def test_equal_marks_and_repeated_rows_agree(compute):
    grade = compute(make_row("m1", "1 2"), make_row("m1", "1 2"), typed="ada,3")
    assert (grade.final, grade.marks["written"].accepted.items) == (13, (1, 2))


def test_different_marks_hold_the_grade(compute):
    grade = compute(make_row("m1", "none"), typed="ada,3")
    assert (grade.final, grade.review) == (None, [review.MARKERS_DISAGREE])
    assert [mark.points for mark in grade.marks["written"].current] == [0, 3]


def test_a_replacement_wins_in_any_order_of_sheets(compute):
    rows = [make_row("m1", "1"), make_row("m2", "2"), make_row("m3", "3", "", "m1 m2 typed:6")]
    assert {compute(*order, typed="ada,6").final for order in permutations(rows)} == {14}


def test_an_unmarked_answer_waits_again(compute):
    assert compute(make_row("m1", "1"), make_row("m2", replaces="m1")).written is None


def test_a_mark_for_an_earlier_answer_neither_counts_nor_replaces(compute):
    old = make_row("m1", "3", replaces="typed:2", of=replace(RESULT, written="Earlier."))
    assert "changed after it was marked 4" in compute(old).review[0]
    assert compute(old, typed="ada,2").final == 12


def test_a_decision_covers_only_the_reasons_and_work_that_its_marker_saw(compute):
    held = replace(RESULT, written="", review=["First."])
    row = make_row("m1", points=-1, question="review", seen=["First."])
    assert compute(row, result=held).final == 9
    assert compute(row, result=replace(held, review=["First.", "New."])).review == ["New."]
    changed = replace(held, attempt=replace(held.attempt, work_digest="other"))
    assert compute(row, result=changed).final is None


def test_days_late_can_be_entered_on_the_page(compute):
    late = replace(RESULT, written="", student=Student("ada", late=True))
    assert compute(result=late, late_penalty=10).review == [review.UNKNOWN_LATE_DAYS]
    row = make_row("m1", points=2, question="late_days")
    assert compute(row, result=late, late_penalty=10).final == 6.6


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (make_row("m1", "4"), "`items` is `4`, but must be `none` or numbers up to 3"),
        (make_row("m1", points=8), "`points` is 8, but it runs from 0 to 7"),
        (make_row("m1", "1").replace("written", "written2"), "no question `written2`"),
        (make_row("m1", "1").replace("ada", "bo"), "no student `bo`"),
    ],
)
def test_a_bad_row_names_its_line(compute, row, message):
    with pytest.raises(UserError, match=f"0.csv:2: {message}"):
        compute(row)


@pytest.mark.parametrize(
    "line",
    [
        "- 1.5 points: **says** why",
        "* **1,5 points**: **says** why",
        "- **1.5 points:** **says** why",
        "2. (1.5 pts) **says** why",
        "- [1.5 marks] - **says** why",
    ],
)
def test_rubric_items_as_people_write_them(line):
    rubric = parse_rubric(f"Be kind.\n\n{line}\n  it holds.\n- 1 point off for length.")
    assert rubric.items == (RubricItem(1.5, "**says** why\nit holds."),)
    assert rubric.notes == "Be kind.\n\n\n- 1 point off for length."


def test_each_written_question_needs_its_own_guide(tmp_path):
    write_files(tmp_path, {"written.md": "# Model answer\nSo.\n# Rubric (out of 3)\nProse."})
    assert read_marking_guides(tmp_path / "written.md", 1) == [("So.", "Prose.")]
    with pytest.raises(CourseError, match="Questions: 2; model answers: 1"):
        read_marking_guides(tmp_path / "written.md", 2)
