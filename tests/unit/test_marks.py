"""Marks sheets reach the grades unchanged, or stop with the location and the cause."""

import os
import re

import openpyxl
import pytest
from helpers import read_grades

from autograder.gradebook.finals import compute_grades
from autograder.gradebook.ledger import Adjustment
from autograder.gradebook.store import ResultStore
from autograder.models.assignment import Assignment, WrittenQuestion
from autograder.models.errors import UserError
from autograder.models.results import Result, Student
from autograder.reports.publishing import publish_results

HOMEWORK = Assignment("hw", "Homework", [], 10, WrittenQuestion("Why?", "Because.", "A reason.", 3))
NO_WRITTEN = Assignment("hw", "Homework", [], 10)
HEADER = "student,written,adjustment,comment\n"


def make_result(key, score=8, written="An answer."):
    status = "unreadable" if score is None else "graded"
    return Result(Student(key), status, score=score, out_of=10, written=written)


@pytest.fixture
def store(tmp_path):
    store = ResultStore(tmp_path)
    store.save_assignment(HOMEWORK)
    for key in ["007", "ada", "zoë", "-x"]:
        store.save_result(make_result(key))
    return store


def write_sheet(store, text, name="marks.csv"):
    path = store.path / "marks" / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())
    return path


def read_marks(store):
    grades, _ = compute_grades(store)
    return {key: (g.written, g.adjustment, g.comment) for key, g in grades.items()}


def read_columns(out, *columns):
    return {key: [row[name] for name in columns] for key, row in read_grades(out).items()}


@pytest.mark.parametrize(
    "text",
    [
        HEADER + '007,1.5,-0.5,"Good, but late"\nada,,,\n',
        "\ufeffWeek 2;;\r\n\r\n Student ;Name;COMMENT;Written;Adjustment\r\n;;;;\r\n"
        "007;Jo;Good, but late;1,5;-0,5\r\n",
        HEADER + '7,1.5,-0.5,"Good, but late"\nleft the course,,,\n',
        HEADER + "007,1.5,-0.5\n" + HEADER + '007,1.5,-0.5,"Good, but late"\n',
    ],
    ids=["plain", "from a spreadsheet", "zeros stripped", "pasted together"],
)
def test_sheets_give_the_same_marks(store, text):
    write_sheet(store, text)
    marks = read_marks(store)
    assert marks.pop("007") == (1.5, -0.5, "Good, but late")
    assert marks == dict.fromkeys(["ada", "zoë", "-x"], (None, None, ""))


def test_markers_sheets_are_merged_and_what_they_repeat_counts_once(store):
    write_sheet(store, HEADER + "ada,2,1,Clear.\n", "first.csv")
    write_sheet(store, HEADER + "ADA,2,1,Clear.\nzoe\u0308,0,,\n", "first copy.CSV")
    write_sheet(store, "student,comment\nada,Well plotted.\n", "second.csv")
    write_sheet(store, "held open by a spreadsheet", "~$first.csv")
    marks = read_marks(store)
    assert marks["ada"] == (2, 1, "Clear.\nWell plotted.")
    assert marks["zoë"] == (0, None, "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "adda,1,,\n", ":2: no student `adda` has a result (did you mean `ada`?)"),
        (HEADER + ",1,,\n", ":2: this row has a mark but no `student`"),
        (HEADER + "ada,two,,\n", ":2: `two` under `written` is not a number"),
        (HEADER + "ada,,NaN,\n", ":2: `NaN` under `adjustment` is not a number"),
        (HEADER + "ada,3.5,,\n", ":2: `written` is 3.5, but it runs from 0 to 3"),
        (HEADER + "ada,-1,,\n", ":2: `written` is -1, but it runs from 0 to 3"),
        (HEADER + "ada,1,5,,\n", ":2: this row has 5 cells and the header has 4"),
        ("student,written,adjustmnet\nada,1,1\n", ":1: if `adjustmnet` is the `adjustment` column"),
        ("student,written (0-3),comment\n", ":1: if `written (0-3)` is the `written` column"),
        (HEADER + "2.026E+14,1,,\n", ":2: `2.026E+14` is an id that a spreadsheet turned into"),
        ("student,late_days\nada,-1\n", ":2: `late_days` is -1, but it cannot be negative"),
        ("who,points\nada,1\n", ": no header row with `student`"),
    ],
)
def test_a_doubtful_mark_is_refused(store, text, message):
    write_sheet(store, text)
    with pytest.raises(UserError, match=re.escape("marks.csv" + message)):
        read_marks(store)


def test_a_conflict_names_both_locations(store):
    write_sheet(store, HEADER + "ada,2,,\n", "a.csv")
    write_sheet(store, HEADER + "\nada,0,,\n", "b.csv")
    with pytest.raises(UserError, match=r"b\.csv:3: `written` for ada is 0 here but 2 .*a\.csv:2"):
        read_marks(store)


def test_lost_zeros_never_give_one_student_the_mark_of_another(store):
    store.save_result(make_result("7"))
    write_sheet(store, HEADER + "7,1,,\n")
    with pytest.raises(UserError, match=r"`7` could be 007 or 7\. If leading zeros were lost"):
        read_marks(store)
    write_sheet(store, HEADER + "7,1,,\n007,,,\n")
    marks = read_marks(store)
    assert (marks["7"][0], marks["007"][0]) == (1, None)


def test_marks_left_in_an_unreadable_workbook_are_not_overlooked(store):
    workbook = write_sheet(store, "PK", "marks.ods")
    with pytest.raises(UserError, match=r"marks\.ods may hold marks that are not in marks\.csv"):
        read_marks(store)
    sheet = write_sheet(store, HEADER + "ada,1,,\n")
    os.utime(workbook, (100, 100))
    assert read_marks(store)["ada"][0] == 1
    os.utime(sheet, (50, 50))
    with pytest.raises(UserError, match="CSV UTF-8"):
        read_marks(store)


@pytest.mark.parametrize(
    ("work", "cells", "assignment", "expected"),
    [
        (make_result("a", 0.1), "0.2,1", HOMEWORK, 1.3),
        (make_result("a", 0.1), "0.2,-1", HOMEWORK, None),
        (make_result("a"), "0,", HOMEWORK, 8),
        (make_result("a"), ",1", HOMEWORK, None),
        (make_result("a", written=" \n"), ",", HOMEWORK, 8),
        (make_result("a", written=""), "2,", HOMEWORK, 10),
        (make_result("a"), ",", NO_WRITTEN, 8),
        (make_result("a", None, ""), ",", HOMEWORK, None),
        (make_result("a", None, ""), "2,", HOMEWORK, None),
        (make_result("a", None, ""), "2,5", HOMEWORK, 7),
        (make_result("a", None, ""), ",0", HOMEWORK, 0),
    ],
)
def test_final(tmp_path, work, cells, assignment, expected):
    store = ResultStore(tmp_path)
    store.save_assignment(assignment)
    store.save_result(work)
    write_sheet(store, f"{HEADER}a,{cells},\n")
    assert compute_grades(store)[0]["a"].final == expected


def test_adjustments_add_up_and_a_copied_sheet_does_not_count_twice(store):
    rows = "ada,,-2,Late\nada,,1,Regrade of q1\nada,,1,Regrade of q2\n"
    write_sheet(store, HEADER + rows, "a.csv")
    write_sheet(store, HEADER + rows.replace("Late", "Late by a day"), "a copy.csv")
    write_sheet(store, HEADER + "ada,,1,Bonus\nzoë,,-1,\nzoë,,-1,\n", "b.csv")
    grades, _ = compute_grades(store)
    assert (grades["ada"].adjustment, grades["zoë"].adjustment) == (1, -2)
    assert grades["ada"].adjustments == [
        Adjustment(-2, "Late by a day"),
        Adjustment(1, "Regrade of q1"),
        Adjustment(1, "Regrade of q2"),
        Adjustment(1, "Bonus"),
    ]


def test_unicode_text_and_workbooks_are_read(store):
    text = "\ufeffstudent\twritten\r\nzoë\t2,5\r\n"
    write_sheet(store, "", "unicode.txt").write_bytes(text.encode("utf-16-le"))
    write_sheet(store, "Please finish by Friday.", "README.txt")
    workbook = openpyxl.Workbook()
    workbook.active.append(["Notes on the rubric"])
    for title, row in [("Jo", [7, 1.125, None]), ("Max", ["ada", 3, -1])]:
        worksheet = workbook.create_sheet(title)
        for cells in [["Week 2"], [], ["Student", "written", "adjustment"], row]:
            worksheet.append(cells)
    workbook.save(store.path / "marks/marks.xlsx")
    marks = read_marks(store)
    assert [marks[key][:2] for key in ("zoë", "007", "ada")] == [
        (2.5, None),
        (1.125, None),
        (3, -1),
    ]
    workbook["Max"]["B4"] = "=1+1"
    workbook.save(store.path / "marks/marks.xlsx")
    with pytest.raises(UserError, match=re.escape("marks.xlsx[Max]:4: `=1+1` under `written`")):
        read_marks(store)
    write_sheet(store, "PK", "marks.xlsx")
    with pytest.raises(UserError, match="is not a workbook"):
        read_marks(store)


def test_the_starter_is_written_once_and_reads_back(store):
    publish_results(store)
    sheet = store.path / "marks" / "marks.csv"
    edited = sheet.read_bytes().replace(b"'-x,,,,", b"'-x,,2,-1,")
    sheet.write_bytes(edited)
    store.save_result(make_result("newcomer"))
    assert publish_results(store).unmarked == 4
    assert sheet.read_bytes() == edited
    assert read_columns(store.path, "written", "adjustment", "final")["'-x"] == ["2", "-1", "9"]
    sheet.rename(sheet.with_name("mine.csv"))
    publish_results(store)
    assert not sheet.exists()


def test_a_bad_cell_leaves_the_last_good_files(store):
    sheet = write_sheet(store, HEADER + "007,1,,Good.\n")
    publish_results(store)
    before = {path: path.read_bytes() for path in store.path.rglob("*.*") if path != sheet}
    write_sheet(store, HEADER + "007,1,,Good.\nada,2/3,,\n")
    with pytest.raises(UserError, match=r"marks\.csv:3: `2/3`"):
        publish_results(store)
    assert {path: path.read_bytes() for path in before} == before
    assert read_columns(store.path, "final")["007"] == ["9"]
