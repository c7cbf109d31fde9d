"""An adjustment decides the reasons that its author saw, for the score that they saw."""

import json
import re

import pytest
from gradebook_helpers import Term, get_column, make_work


@pytest.fixture
def term(tmp_path):
    return Term(tmp_path, build="0123456789ab")


def read_page_entry(term, question, key="kim"):
    page = (term.store.path / "written.html").read_text(encoding="utf-8")
    texts = re.findall(f'<script data-question="{question}" [^>]*>(.*?)</script>', page)
    [entry] = [entry for entry in map(json.loads, texts) if entry["key"] == key]
    return entry


def save_page_mark(term, question, entry, points):
    """Write the sheet that the marking page saves for `entry`."""
    replaces = " ".join(mark["id"] for mark in entry["marks"])
    mark_id, seen = f"m{term.clock}", " ".join(entry.get("reasonIds", []))
    row = f"{entry['key']},{question},,{points},{mark_id},{replaces},{entry['digest']},{seen},"
    header = "student,question,items,points,mark_id,replaces,digest,rubric,comment"
    term.write_files({f"out/marks/{mark_id}.csv": f"{header}\n{row}\n"})


def decide_on_page(term, points):
    save_page_mark(term, "review", read_page_entry(term, "review"), points)


def decide_in_sheet(term, points):
    path = term.store.path / "marks/decisions.csv"
    text = path.read_text() if path.exists() else "student,adjustment\n"
    path.write_text(f"{text}kim,{points}\n")


each_way_to_decide = pytest.mark.parametrize("decide", [decide_on_page, decide_in_sheet])


@each_way_to_decide
def test_an_earlier_adjustment_does_not_decide_a_shared_id(term, decide):
    term.write_files({"class/kim.ipynb": make_work(20, student_id="bo")})
    term.grade_paths("class")
    term.enter_marks("kim,,-1,Style\n")
    term.write_files({"class/bo.ipynb": make_work(20, student_id="bo")})
    rows = term.grade_paths("class")
    assert get_column(rows, "final") == {"bo": "20", "kim": ""}
    assert "same STUDENT_ID, bo" in rows["kim"]["review"]
    decide(term, 0)
    assert term.publish_results()["kim"]["final"] == "19"


def test_an_adjustment_from_before_the_first_run_decides_nothing(term):
    term.grader.review = ["A package is missing."]
    term.write_files({"class/kim.ipynb": make_work(20)})
    term.enter_marks("kim,,-1,Style\n")
    assert term.grade_paths("class")["kim"]["review"] == "A package is missing."


@each_way_to_decide
def test_an_earlier_adjustment_does_not_confirm_a_mark_for_another_answer(term, decide):
    term.write_files({"class/kim.ipynb": make_work(20, "First.")})
    term.grade_paths("class")
    first_entry = read_page_entry(term, "written")
    term.write_files({"class/kim.ipynb": make_work(20, "Second.")})
    term.grade_paths("class")
    term.enter_marks("kim,,-1,Resubmitted\n")
    term.publish_results()
    save_page_mark(term, "written", first_entry, 3)
    row = term.publish_results()["kim"]
    assert (row["written"], row["final"]) == ("", "")
    assert "changed after it was marked 3" in row["review"]
    decide(term, 0)
    assert term.publish_results()["kim"]["final"] == "22"


@each_way_to_decide
def test_points_given_in_review_are_not_added_to_a_regrade_that_gives_them_too(term, decide):
    term.grader.review = ["A package is missing."]
    term.write_files({"class/kim.ipynb": make_work(18)})
    term.grade_paths("class")
    decide(term, 3)
    assert term.grade_paths("class")["kim"]["final"] == "21"
    term.grader.review, term.grader.bonus = [], 3
    row = term.grade_paths("class")["kim"]
    assert (row["score"], row["adjustment"], row["final"]) == ("21", "", "")
    assert "its score did, after it was adjusted by +3" in row["review"]
    decide(term, 0)
    assert term.publish_results()["kim"]["final"] == "21"


@each_way_to_decide
def test_a_decision_to_keep_the_score_survives_a_regrade(term, decide):
    term.grader.review = ["A package is missing."]
    term.write_files({"class/kim.ipynb": make_work(18)})
    term.grade_paths("class")
    decide(term, 0)
    term.grader.bonus = 1
    assert term.grade_paths("class")["kim"]["final"] == "19"


@each_way_to_decide
def test_an_id_that_the_gradebook_contradicts_is_held_on_every_page(term, decide):
    book = "Name,Email,HW2\nkim,k.lee@example.edu,{}\n"
    term.write_files({"class/kim.ipynb": make_work(20, student_id="other")})
    term.grade_paths("class")
    term.enter_marks("kim,,-1,Style\n")
    text, printed = term.export_gradebook(book.format(""))
    assert text == book.format("")
    assert "is not the submitter's" in printed and "Decide each in `written.html`" in printed
    row = term.publish_results()["kim"]
    assert row["final"] == "" and "is not the submitter's" in row["review"]
    assert term.export_gradebook("Name,HW2\nkim,\n")[0] == "Name,HW2\nkim,\n"
    decide(term, 0)
    assert term.export_gradebook(book.format(""))[0] == book.format(19)


def test_the_gradebook_releases_a_shared_ids_owner_and_reopens_no_decision(term):
    book = "Name,Email,HW2\nkim,k.lee@example.edu,{}\nbo,b.li@example.edu,{}\n"
    term.write_files(
        {f"class/{key}.ipynb": make_work(20, student_id="b.li") for key in ("kim", "bo")}
    )
    assert get_column(term.grade_paths("class"), "final") == {"bo": "", "kim": ""}
    decide_in_sheet(term, -5)
    assert term.export_gradebook(book.format("", ""))[0] == book.format(15, 20)


def test_a_brightspace_username_is_the_students_own_id(term):
    book = "Username,First Name,Last Name,Email,HW2 Points Grade\n#kl7,Kim,Lee,k.lee@example.edu,"
    entry = "class/1-2 - Kim Lee - Jan 2, 2027 454 PM/hw2.ipynb"
    term.write_files({entry: make_work(20, student_id="kl7")})
    term.grade_paths("class")
    assert term.export_gradebook(book)[0] == f"{book}20"


def test_a_changed_written_answer_does_not_hold_the_autograded_points(term):
    term.write_files({"class/kim.ipynb": make_work(10, "First.")})
    term.grade_paths("class")
    term.enter_marks("kim,3\n")
    term.write_files({"class/kim.ipynb": make_work(20, "Second.")})
    assert "changed after it was marked" in term.grade_paths("class")["kim"]["review"]
    assert term.export_gradebook("Name,HW2\nkim,", auto_only=True)[0] == "Name,HW2\nkim,20"
