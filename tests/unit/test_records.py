"""Each grade stays with its student and its work through resubmissions, renames and regrades."""

import json
import shutil
import zipfile

import nbformat
import pytest
from gradebook_helpers import Term, get_column, make_work

from autograder.gradebook.ledger import compute_answer_digest
from autograder.gradebook.store import WorkRecord
from autograder.models.archives import build_zip
from autograder.models.errors import UserError
from autograder.models.results import Student, SubmissionAttempt
from autograder.models.submission import Cell, ParsedSubmission

GRADEBOOK = "Name,HW2\nkim,{}\n"


@pytest.fixture
def term(tmp_path):
    return Term(tmp_path)


def grade_kim(term, content):
    term.write_files({"class/kim.ipynb": content})
    return term.grade_paths("class")["kim"]


def test_a_file_is_parsed_again_only_if_it_or_the_grader_changed(term):
    grade_kim(term, make_work(20))
    # Stored work that differs from the file shows which of the two was used.
    path = term.store.get_work_path("kim")
    path.write_text(path.read_text().replace("points = 20", "points = 7"))
    assert grade_kim(term, make_work(20))["score"] == "7"
    term.grader.setup_digest = "second"
    assert grade_kim(term, make_work(20))["score"] == "20"
    assert grade_kim(term, make_work(21))["score"] == "21"


@pytest.mark.parametrize("new_answer", ["Another reason.", ""], ids=["changed", "deleted"])
@pytest.mark.parametrize(
    ("decision", "final"),
    [
        ("kim,3\nkim,,0\n", "23"),
        ("kim,1\n", "21"),
        ("kim,3\nkim,1\n", "21"),
        ("kim,3\nkim,3\n", "23"),
    ],
    ids=["adjustment", "typed over", "new row", "same mark again"],
)
def test_a_mark_on_a_changed_answer_is_held_until_decided(term, new_answer, decision, final):
    grade_kim(term, make_work(20, "A reason."))
    term.enter_marks("kim,3\n")
    row = grade_kim(term, make_work(20, new_answer))
    assert (row["score"], row["written"], row["final"]) == ("20", "", "")
    assert "changed after it was marked 3" in row["review"]
    text, printed = term.export_gradebook(GRADEBOOK.format(""))
    assert text == GRADEBOOK.format("")
    assert "Held for review, so left as it was (1):\n  kim: The written answer changed" in printed
    term.enter_marks(decision)
    row = term.publish_results()["kim"]
    assert (row["final"], row["review"]) == (final, "")
    assert term.export_gradebook(GRADEBOOK.format(""))[0] == GRADEBOOK.format(final)


def test_a_mark_stays_when_only_the_code_changes(term):
    grade_kim(term, make_work(10, "A reason."))
    term.enter_marks("kim,3\n")
    assert grade_kim(term, make_work(20, "A  reason.\n"))["final"] == "23"


def test_a_sheet_that_is_away_for_a_run_is_still_tied_to_the_earlier_answer(term):
    grade_kim(term, make_work(20, "A reason."))
    term.enter_marks("kim,3\n")
    term.publish_results()
    term.enter_marks("")
    grade_kim(term, make_work(20, "Another reason."))
    term.enter_marks("kim,3\n")
    assert "changed after" in term.publish_results()["kim"]["review"]


def test_a_sheet_may_say_which_answer_it_marks(term):
    grade_kim(term, make_work(20, "Second."))
    for answer, final in [("First.", ""), ("Second.", "22")]:
        sheet = f"student,written,digest\nkim,2,{compute_answer_digest(answer)}\n"
        term.write_files({"out/marks/saved.csv": sheet})
        assert term.publish_results()["kim"]["final"] == final


def test_points_for_unreadable_work_are_not_added_to_its_resubmission(term):
    term.write_files({"class/kim.pdf": b"%PDF"})
    term.grade_paths("class")
    term.enter_marks("kim,,18\n")
    assert term.publish_results()["kim"]["final"] == "18"
    (term.root / "class/kim.pdf").unlink()
    row = grade_kim(term, make_work(21))
    assert (row["score"], row["adjustment"], row["final"]) == ("21", "", "")
    assert "adjusted by +18" in row["review"]
    term.enter_marks("kim,,18\nkim,,0\n")
    assert term.publish_results()["kim"]["final"] == "21"


def test_points_for_a_grader_error_are_not_added_to_the_later_score(term):
    term.grader.is_broken = True
    grade_kim(term, make_work(21))
    term.enter_marks("kim,,18\n")
    term.grader.is_broken = False
    assert "adjusted by +18" in term.grade_paths("class")["kim"]["review"]


def test_the_graders_reason_holds_the_grade_until_a_later_adjustment(term):
    grade_kim(term, make_work(20))
    term.enter_marks("kim,,-1,Style\n")
    term.publish_results()
    term.grader.review = ["A package is missing."]
    row = term.grade_paths("class")["kim"]
    assert (list(row)[-1], row["review"], row["final"]) == ("review", "A package is missing.", "")
    assert "A package is missing." in term.read_feedback("kim")
    assert "A package is missing." in (term.store.path / "report.html").read_text(encoding="utf-8")
    term.enter_marks("kim,,-1,Style\nkim,,0\n")
    assert term.publish_results()["kim"]["final"] == "19"


def test_a_final_below_zero_is_held(term):
    grade_kim(term, make_work(1))
    term.enter_marks("kim,,-2\n")
    assert "below 0" in term.publish_results()["kim"]["review"]
    assert term.export_gradebook(GRADEBOOK.format(""))[0] == GRADEBOOK.format("")


@pytest.mark.parametrize("paths", [("mon", "tue"), ("mon",)])
def test_a_key_and_its_mark_stay_with_the_path_that_first_gave_the_name(term, paths):
    term.write_files(
        {"tue/kim.ipynb": make_work(20, "Tue."), "mon/kim.ipynb": make_work(10, "Mon.")}
    )
    term.grade_paths("tue")
    term.enter_marks("kim,3\n")
    for _ in range(2):
        rows = term.grade_paths(*paths)
        assert get_column(rows, "score") == {"kim": "20", "kim (mon)": "10"}
        assert get_column(rows, "final") == {"kim": "23", "kim (mon)": ""}


@pytest.mark.parametrize("transfer", [shutil.move, shutil.copytree])
def test_a_moved_or_copied_class_is_the_same_class(term, transfer):
    term.write_files({f"first/{name}.ipynb": make_work(i) for i, name in enumerate("abc")})
    term.grade_paths("first")
    transfer(term.root / "first", term.root / "second")
    term.write_files({"second/a.ipynb": make_work(9), "second/d.ipynb": make_work(3)})
    assert get_column(term.grade_paths("second"), "score") == {
        "a": "9",
        "b": "1",
        "c": "2",
        "d": "3",
    }


def test_a_student_is_the_same_whether_given_alone_or_in_the_class(term):
    term.write_files({"class/a.ipynb": make_work(1), "class/b.ipynb": make_work(2)})
    term.grade_paths("class")
    term.write_files({"class/a.ipynb": make_work(5)})
    assert get_column(term.grade_paths("class/a.ipynb"), "score") == {"a": "5", "b": "2"}


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("kim_48213_9001_hw2.ipynb", "kim_48213_9002_hw2-1.ipynb"),
        ("Kim_7_assignsubmission_file/hw2.ipynb",) * 2,
        ("1-2 - Kim - 30 April 2027 1654/a.ipynb", "1-2 - Kim - 2 Mai 2027 0900/a.ipynb"),
    ],
    ids=["Canvas", "Moodle", "Brightspace"],
)
def test_the_newer_attempt_stands_and_is_graded_under_the_current_tests(term, older, newer):
    term.write_files({"first.zip": build_zip({older: make_work(10)})})
    term.write_files({"second.zip": build_zip({newer: make_work(15)})})
    term.grade_paths("first.zip")
    term.grade_paths("second.zip")
    term.grader.bonus = 1
    [(key, row)] = term.grade_paths("first.zip").items()
    assert (row["score"], row["file"]) == ("16", f"second.zip/{newer}")
    assert term.run.outdated_keys == [key]


def test_a_student_may_hand_in_an_earlier_version_again(term):
    assert [grade_kim(term, make_work(n))["score"] for n in (1, 2, 1)] == ["1", "2", "1"]


def test_students_who_are_not_given_are_regraded_and_see_no_note(term):
    term.write_files({"class/a.ipynb": make_work(1), "class/b.ipynb": make_work(2)})
    term.grade_paths("class")
    page = term.read_feedback("a")
    shutil.rmtree(term.root / "class")
    term.write_files({"late/c.ipynb": make_work(3)})
    assert get_column(term.grade_paths("late"), "note") == {"a": "", "b": "", "c": ""}
    assert term.read_feedback("a") == page
    term.grader.bonus = 10
    assert get_column(term.grade_paths("late"), "score") == {"a": "11", "b": "12", "c": "13"}


def test_an_unreadable_file_keeps_the_result_and_holds_it(term):
    grade_kim(term, make_work(20))
    row = grade_kim(term, b"%PDF")
    assert (row["status"], row["score"], row["final"]) == ("graded", "20", "")
    assert "is a PDF" in row["review"]
    assert grade_kim(term, make_work(21))["final"] == "21"


def test_a_grader_error_keeps_the_result_and_the_new_work(term):
    grade_kim(term, make_work(10))
    term.grader.is_broken = True
    row = grade_kim(term, make_work(20))
    assert (row["score"], row["final"], term.run.errors) == ("10", "", {"The reference raised."})
    term.grader.is_broken = False
    term.write_files({"late/bo.ipynb": make_work(1)})
    assert term.grade_paths("late")["kim"]["final"] == "20"


@pytest.mark.parametrize("first_name", ["Esi Mensah", "Participant"])
def test_a_rename_or_the_end_of_blind_marking_keeps_one_row(term, first_name):
    entry, work = "{}_33_assignsubmission_file/hw2.ipynb", make_work(20, "A reason.")
    term.write_files({"a/" + entry.format(first_name): work, "b/" + entry.format("Esi Berg"): work})
    term.grade_paths("a")
    term.enter_marks(f"{first_name}_33,3\n")
    [(key, row)] = term.grade_paths("b").items()
    assert (key, row["name"], row["final"]) == (f"{first_name}_33", "Esi Berg", "23")


def test_export_refuses_until_the_interrupted_students_are_graded(term):
    term.write_files(
        {f"class/s{i}.ipynb": make_work(i) for i in range(5)} | {"kim.ipynb": make_work(7)}
    )
    term.interrupt_grading(2, "class")
    term.grade_paths("kim.ipynb")
    with pytest.raises(UserError, match="unfinished"):
        term.export_gradebook(GRADEBOOK.format(""))
    term.grade_paths("class")
    assert term.export_gradebook(GRADEBOOK.format(""))[0] == GRADEBOOK.format("7")


@pytest.mark.parametrize("path", ["class", "bo.ipynb"])
@pytest.mark.parametrize("content", ['{"format": 1}', ""])
def test_a_damaged_result_is_graded_again(term, path, content):
    grade_kim(term, make_work(20, "A reason."))
    term.enter_marks("kim,3\n")
    term.write_files({"out/results/kim.json": content, "bo.ipynb": make_work(1)})
    with pytest.raises(UserError, match=r"kim\.json is damaged"):
        term.publish_results()
    assert term.grade_paths(path)["kim"]["final"] == "23"


def test_deleting_a_result_drops_the_student_and_their_work(term):
    term.write_files({"a.ipynb": make_work(1), "b.ipynb": make_work(2)})
    term.grade_paths("a.ipynb", "b.ipynb")
    term.store.get_result_path("a").unlink()
    assert list(term.grade_paths("b.ipynb")) == ["b"]
    assert not term.store.get_work_path("a").exists()


def test_stored_work_keeps_binary_files(term):
    work = ParsedSubmission((Cell(1, "é", checks=("q1",)),), modules={"a": bytes(range(256))})
    record = WorkRecord(Student("kim"), SubmissionAttempt(), work)
    term.store.save_work(record)
    assert term.store.find_work("kim") == record


def test_canvas_feedback_says_what_was_in_the_students_data(term):
    term.write_files({"class/kim_11_9001_hw2.ipynb": make_work(20, student_id="kim")})
    term.grade_paths("class")
    with zipfile.ZipFile(term.store.path / "feedback.zip") as archive:
        assert b"The sensor drifts." in archive.read("kim_11_9001_hw2.ipynb")


def test_canvas_feedback_is_of_the_type_that_was_submitted(term):
    work = make_work(20)
    files = {
        "a_11_9001_hw2.ipynb": work,
        "b_12_9002_hw2.zip": build_zip({"hw2.ipynb": work}),
        "c_13_9003_hw2.py": b'points = 20\n\n"""Prose."""\n',
        "d_14_9004_hw2.pdf": b"%PDF",
        "a_11_9005_helpers.py": b"x = 1",
    }
    term.write_files({"download.zip": build_zip(files)})
    term.grade_paths("download.zip")
    term.enter_marks("a_11,,-1,``` Untidy\n")
    term.publish_results()
    with zipfile.ZipFile(term.store.path / "feedback.zip") as archive:
        assert archive.namelist() == list(files)[:3]
        notebook, packed, script = (archive.open(name) for name in archive.namelist())
        document = json.load(notebook)
        nbformat.validate(document)
        source = document["cells"][0]["source"]
        assert source.startswith("````text\n") and "Final: 19" in source and "Untidy" in source
        assert zipfile.ZipFile(packed).read("feedback.html").decode() == term.read_feedback("b_12")
        assert {line[:1] for line in script} == {b"#"}
    assert term.summary.not_handed_back == ["d_14"]
