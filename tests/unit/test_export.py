"""Filling a gradebook: who is matched, which column is chosen, and that nothing else changes."""

from dataclasses import replace

import pytest

from autograder.gradebook.export import export_grades
from autograder.gradebook.store import ResultStore
from autograder.models.assignment import Assignment, WrittenQuestion
from autograder.models.errors import UserError
from autograder.models.results import Result, Student

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,HW1 (55122),HW2 (55123),Current Score
,,,,,Manual Posting,Manual Posting,
    Points Possible,,,,,20.00,20.00,(read only)
"Okafor, Ada",48213,00123,ada@example.edu,A,19.00,{},95.00
"Núñez, Zoë",48214,123,zoe@example.edu,A,,{},
"Student, Test",48299,,,A,,,
"""
MOODLE = """Identifier,"Full name","Email address",Grade,"Maximum Grade","Last modified (grade)"
"Participant 48213","Ada Okafor",ada@example.edu,{},20.00,-
"Participant 48214","Zoë Núñez",zoe@example.edu,{},20.00,"Saturday, 2 January 2027, 4:54 PM"
"""
GERMAN = (
    'ID,"Vollständiger Name",Bewertung,Bestwertung,"Zuletzt geändert (Abgabe)",'
    '"Zuletzt geändert (Bewertung)"\n'
    'Teilnehmer/in48213,"Ada Okafor",{},"20,00",-,-\n'
    'Teilnehmer/in48214,"Zoë Núñez",{},"20,00",-,-\n'
)
BLACKBOARD = (
    '"Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: up to 20 Score] |664000"\t'
    '"Encoding [Total Pts: 20 Score] |664001"\r\n'
    '"Okafor"\t"Ada"\t"48213"\t""\t"{}"\r\n'
    '"Núñez"\t"Zoë"\t"48214"\t""\t"{}"\r\n'
)
BRIGHTSPACE = (
    "OrgDefinedId,Last Name,First Name,Homework 02 Points Grade <Numeric MaxPoints:20>,"
    "Homework 12 Points Grade <Numeric MaxPoints:9>,End-of-Line Indicator\n"
    "#48214,Okafor,Ada,{},,#\n"
    "#48213,Nunez,Zoe,{},,#\n"
)


def make_ada_result(lms="canvas", score=17.5, **fields):
    return Result(Student("ada", "Ada Okafor", "48213", lms=lms), "graded", score=score, **fields)


def make_zoe_result(lms="canvas", score=20, status="graded", **fields):
    return Result(Student("zoe", "Zoë Núñez", "48214", lms=lms), status, score=score, **fields)


@pytest.fixture
def run_export(tmp_path):
    """Export these results into this gradebook. Return the new text and what was printed."""

    def export_results(gradebook, *results, written=None, marks=None, encoding="utf-8", **options):
        store = ResultStore(tmp_path / "results")
        store.save_assignment(Assignment("hw2_one_hot", "One-hot encoding", [], 20, written))
        for result in results:
            store.save_result(replace(result, out_of=20))
        if marks:
            (store.path / "marks").mkdir(exist_ok=True)
            (store.path / "marks" / "marks.csv").write_text(marks)
        source, out = tmp_path / "gradebook.csv", tmp_path / options.pop("out", "filled.csv")
        source.write_bytes(gradebook.encode(encoding))
        lines = export_grades(store.path, source, out, **options)
        return out.read_bytes().decode(encoding), "\n".join(lines)

    return export_results


@pytest.mark.parametrize(
    ("lms", "template", "first", "encoding"),
    [
        ("canvas", CANVAS, "17.5", "utf-8"),
        ("moodle", MOODLE, "17.5", "utf-8-sig"),
        ("moodle", GERMAN, '"17,5"', "utf-8"),
        ("blackboard", BLACKBOARD, "17.5", "utf-16"),
        ("brightspace", BRIGHTSPACE, "17.5", "utf-8"),
    ],
    ids=["Canvas", "Moodle", "Moodle in German", "Blackboard", "Brightspace"],
)
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text,
        lambda text: text.replace("\r\n", "\n").replace("\n", "\r\n").rstrip(),
        lambda text: "Statistics 101 (2027)\n\n" + text.replace("\n", "\n\n"),
    ],
    ids=["as exported", "CRLF", "title and empty rows"],
)
def test_only_the_grades_change(run_export, lms, template, first, encoding, resave):
    text, printed = run_export(
        resave(template.format("", "")),
        make_ada_result(lms),
        make_zoe_result(lms),
        encoding=encoding,
    )
    assert text == resave(template.format(first, "20"))
    assert "2 of 2 grades" in printed
    assert "out of" not in printed and "No submission" not in printed


def test_semicolons_and_decimal_commas(run_export):
    template = CANVAS.replace(",", ";").replace(".00", ",00")
    assert run_export(template.format("", ""), make_ada_result(), make_zoe_result())[
        0
    ] == template.format("17,5", "20")


@pytest.mark.parametrize("mark", ["EX", "Excused", "Exempt", "N/A"])
def test_an_excused_mark_is_kept(run_export, mark):
    text, printed = run_export(CANVAS.format(mark, "3"), make_ada_result(), make_zoe_result())
    assert text == CANVAS.format(mark, "20")
    assert f"left as it was (1):\n  ada: {mark}" in printed
    assert "Replaced an earlier grade (1):\n  zoe: 20, was 3" in printed


def test_needs_grading_is_filled(run_export):
    text, _ = run_export(BLACKBOARD.format("Needs Grading", ""), make_ada_result("blackboard"))
    assert text == BLACKBOARD.format("17.5", "")


@pytest.mark.parametrize("status", ["unreadable", "grader-error"])
def test_work_that_was_not_graded_is_not_sent_as_zero(run_export, status):
    results = make_ada_result(), make_zoe_result(score=None, status=status, note="The cause.")
    text, printed = run_export(CANVAS.format("", ""), *results, auto_only=True)
    assert text == CANVAS.format("17.5", "")
    assert f"zoe: {status}: The cause." in printed


def test_a_namesake_with_another_id_gets_nothing(run_export):
    dropped = Result(Student("other", "Zoë Núñez", "99", lms="canvas"), "graded", score=1)
    text, printed = run_export(CANVAS.format("", ""), make_ada_result(), dropped)
    assert text == CANVAS.format("17.5", "")
    assert "Matches nobody in the gradebook (1):\n  other: 1" in printed
    assert printed.endswith("No submission (1):\n  Núñez, Zoë (48214)")


def test_one_name_on_two_rows_is_not_guessed(run_export):
    template = BRIGHTSPACE + "#7,Okafor,Ada,,,#\n"
    text, printed = run_export(
        template.format("", ""), make_ada_result("brightspace"), make_zoe_result("brightspace")
    )
    assert text == template.format("", "20")
    assert "Okafor Ada (#48214) on line 2 or Okafor Ada (#7) on line 4" in printed


def test_two_submissions_for_one_row_are_not_guessed(run_export):
    by_name, by_id = (Result(Student(key), "graded", score=1) for key in ("Ada Okafor", "48213"))
    text, printed = run_export(CANVAS.format("", ""), by_name, by_id)
    assert text == CANVAS.format("", "")
    assert "Ambiguous, so enter by hand (2)" in printed


def test_gradescope_students_are_found_by_student_id_or_email(run_export):
    by_id = Student("a", "A. Okafor", "00123", lms="gradescope")
    by_email = Student("z", "Z", "48213", "Zoe@Example.edu", lms="gradescope")
    results = Result(by_id, "graded", score=1), Result(by_email, "blank", score=0)
    assert run_export(CANVAS.format("", ""), *results)[0] == CANVAS.format("1", "0")


def test_a_sheet_of_the_instructors_own(run_export):
    template = "Name,Email,Quiz 2,hw 2\nZoë Núñez,z@example.edu,4,{}\n"
    result = Result(Student("nunez_zoe"), "graded", score=3)
    assert run_export(template.format(""), result)[0] == template.format("3")


def test_a_new_canvas_column_has_no_id_yet(run_export):
    template = "Student,ID,Section,HW2\nA. O.,48213,A,{}\n"
    assert run_export(template.format(""), make_ada_result())[0] == template.format("17.5")


def test_another_assignments_moodle_sheet_is_refused(run_export):
    with pytest.raises(UserError, match="anew for each assignment"):
        run_export(MOODLE.format("", "").replace("482", "777"), make_ada_result("moodle"))


def test_missing_written_marks_stop_the_export_unless_auto_only(run_export, tmp_path):
    results = make_ada_result(written="Because."), make_zoe_result(written="Since.")
    options = {
        "written": WrittenQuestion("", "", "", 3),
        "marks": "student,written,adjustment\nada,2,-1",
    }
    with pytest.raises(UserError, match=r"missing for 1: zoe\..*--auto-only"):
        run_export(CANVAS.format("", ""), *results, **options)
    assert not (tmp_path / "filled.csv").exists()
    text, printed = run_export(CANVAS.format("", ""), *results, **options, auto_only=True)
    assert text == CANVAS.format("16.5", "20")

    options["marks"] += "\nzoe,3,"
    with pytest.raises(UserError, match="out of 20 points, but these grades are out of 23"):
        run_export(CANVAS.format("", ""), *results, **options)
    text, printed = run_export(CANVAS.format("", ""), *results, **options, scale=False)
    assert text == CANVAS.format("18.5", "23")
    assert "may refuse (1):\n  zoe: 23" in printed


@pytest.mark.parametrize(
    ("lms", "template", "scaled", "unscaled"),
    [
        ("canvas", CANVAS, "87.5", "17.5"),
        ("moodle", GERMAN, '"87,5"', '"17,5"'),
        ("blackboard", BLACKBOARD, "87.5", "17.5"),
        ("brightspace", BRIGHTSPACE, "87.5", "17.5"),
    ],
    ids=["Canvas", "Moodle", "Blackboard", "Brightspace"],
)
def test_another_maximum_needs_scale_or_no_scale(run_export, lms, template, scaled, unscaled):
    template, result = template.replace("20", "100"), make_ada_result(lms)
    with pytest.raises(UserError, match=r"out of 100 points, .* out of 20.*--scale.*--no-scale"):
        run_export(template.format("", ""), result)
    for scale, expected in [(True, scaled), (False, unscaled)]:
        text, _ = run_export(template.format("", ""), result, scale=scale)
        assert text == template.format(expected, "")


@pytest.mark.parametrize("column", ["hw2 redo", "HW2 redo (55123)"])
def test_an_unclear_column_is_asked_for(run_export, column):
    template = CANVAS.replace("HW2", "HW2 redo").replace("HW1", "Homework 2")
    with pytest.raises(UserError, match=r"--column.*\n  Homework 2 \(55122\)\n  HW2 redo"):
        run_export(template.format("", ""), make_ada_result())
    assert run_export(template.format("", ""), make_ada_result(), column=column)[
        0
    ] == template.format("17.5", "")


@pytest.mark.parametrize(
    ("title", "mark"),
    [("HW1", "12"), ("HW1", ""), ("Midterm", "12"), ("Midterm", ""), ("Encoding", "12")],
)
def test_the_only_column_is_not_taken_if_it_may_be_another_assignments(run_export, title, mark):
    template, result = BLACKBOARD.replace("Encoding", title), make_ada_result("blackboard")
    with pytest.raises(UserError, match=r"no column fits.*--column"):
        run_export(template.format("", mark), result)
    text, printed = run_export(template.format("", mark), result, column=title)
    assert text == template.format("17.5", mark)
    assert ("Check the column" in printed) == (title == "HW1")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"column": "HW9"}, "no column fits `HW9`"),
        ({"column": "ID"}, "cannot take grades"),
        ({"out": "results/../gradebook.csv"}, "the gradebook itself"),
        ({"out": "results"}, "is a directory"),
    ],
)
def test_a_wrong_call_writes_nothing(run_export, tmp_path, options, message):
    with pytest.raises(UserError, match=message):
        run_export(CANVAS.format("", ""), make_ada_result(), **options)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["gradebook.csv", "results"]
    assert (tmp_path / "gradebook.csv").read_bytes() == CANVAS.format("", "").encode()
