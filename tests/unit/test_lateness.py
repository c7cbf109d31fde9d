"""Late penalties: where the days come from, and what they cost."""

import pytest
from gradebook_helpers import Term, make_work
from pydantic import ValidationError

from autograder.gradebook.moodle import parse_late_days
from autograder.models.settings import Settings

DUE = "2027-03-13 23:59 America/New_York"  # summer time starts the next day
BLACKBOARD = "HW2_kim_attempt_{}_hw2.ipynb"


def grade_file(term, name, points=20):
    term.write_files({f"class/{name}": make_work(points)})
    [(key, row)] = term.grade_paths("class").items()
    return key, row


@pytest.mark.parametrize(
    ("name", "days", "final"),
    [
        (BLACKBOARD.format("2027-03-13-23-59-00"), "0", "20"),
        (BLACKBOARD.format("2027-03-13-23-59-01"), "1", "17.6"),
        (BLACKBOARD.format("2027-03-15-00-10-00"), "2", "15.2"),
        (BLACKBOARD.format("2027-04-13-00-00-00"), "31", "0"),
        ("1-2 - Kim - Mar 14, 2027 1158 PM/hw2.ipynb", "1", "17.6"),
        ("kim.ipynb", "0", "20"),
    ],
)
def test_each_day_begun_costs_a_share_of_the_total(tmp_path, name, days, final):
    _, row = grade_file(Term(tmp_path, due=DUE, late_penalty=10), name)
    assert (row["late_days"], row["final"], bool(row["late"])) == (days, final, days != "0")


@pytest.mark.parametrize(
    ("time", "days"), [("04:59:00.000000000 Z", "0"), ("00:00:00.0 -05:00", "1")]
)
def test_gradescope_times_have_their_own_zone(tmp_path, time, days):
    term = Term(tmp_path, due=DUE, late_penalty=10)
    entry = f"submission_1:\n  :submitters:\n  - :name: Kim\n  :created_at: 2027-03-14 {time}\n"
    term.write_files({"class/submission_metadata.yml": entry})
    assert grade_file(term, "submission_1/hw2.ipynb")[1]["late_days"] == days


@pytest.mark.parametrize(
    ("name", "due"),
    [
        ("1-2 - Kim - 14 xyz 2027 1158/hw2.ipynb", DUE),
        (BLACKBOARD.format("2027-03-13-23-59-00"), None),
    ],
)
def test_an_illegible_time_or_a_missing_due_asks_for_the_days(tmp_path, name, due):
    _, row = grade_file(Term(tmp_path, due=due, late_penalty=10), name)
    assert row["final"] == "" and "`late_days`" in row["review"]


def test_there_is_no_penalty_by_default(tmp_path):
    _, row = grade_file(Term(tmp_path, due=DUE), BLACKBOARD.format("2027-04-01-00-00-00"))
    assert (row["late"], row["final"]) == ("yes", "20")
    assert "penalty" not in row


def test_a_late_flag_asks_for_the_days_and_feedback_shows_the_sum(tmp_path):
    term = Term(tmp_path, late_penalty=10)
    key, row = grade_file(term, "kim_LATE_48213_9001_hw2.ipynb")
    assert row["final"] == "" and "`late_days`" in row["review"]
    term.enter_marks(f"{key},,1,Regrade of q2\n")
    assert term.publish_results()[key]["final"] == ""
    term.enter_marks(f"{key},,1,Regrade of q2\n{key},,,,3,1\n")
    row = term.publish_results()[key]
    assert [row[name] for name in ("late_days", "penalty", "final")] == ["2", "4.8", "16.2"]
    page = term.read_feedback(key)
    assert all(text in page for text in ["-4.8", "for 2 days", "Regrade of q2", "16.2"])
    _, row = grade_file(term, "kim_LATE_48213_9002_hw2.ipynb", 21)
    assert "`late_days`" in row["review"]


@pytest.mark.parametrize(
    ("status", "days"),
    [
        ("Submitted for grading -  - ", 0),
        ("Submitted for grading - 40 secs late -  - ", 1),
        ("Submitted for grading - 1 day 2 hours late -  - ", 2),
        ("Submitted for grading - Extension granted until: Friday, 8 January 2027, 9:00 AM", 0),
        ("Submitted for grading - 6 hours late - Extension granted until: 8 January 2027", 1),
        ("Zur Bewertung abgegeben - 3 Stunden zu spät -  - ", None),
    ],
)
def test_moodles_status(status, days):
    assert parse_late_days(status) == days


@pytest.mark.parametrize("due", ["2027-01-15 23:59", "2027-01-15", "2027-01-15 23:59 Mars", 5])
def test_due_needs_a_time_and_a_zone(due):
    with pytest.raises(ValidationError, match="America/New_York"):
        Settings(due=due)
