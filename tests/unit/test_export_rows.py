"""Which rows of a gradebook get a grade: groups, Moodle's worksheets, names and workbooks."""

import csv
import io
import re

import openpyxl
import pytest
from gradebook_helpers import Term, get_column, make_work

from autograder.gradebook.export import export_grades
from autograder.gradebook.matching import is_same_name
from autograder.models.errors import UserError

SUBMITTED = "Submitted for grading -  - "
HEADERS = {
    "English": "Identifier|Full name|Status|Group|Grade|Maximum grade|Grade can be changed"
    "|Last modified (submission)|Last modified (grade)",
    "German": "ID|Vollständiger Name|Status|Gruppe|Bewertung|Bestwertung"
    "|Bewertung kann geändert werden|Zuletzt geändert (Abgabe)|Zuletzt geändert (Bewertung)",
}


def make_row(number, name=None, group=None, status=SUBMITTED, can_change="Yes"):
    return [f"Participant {number}", name, status, group, "", "24.00", can_change, "-", "-"]


def export_worksheet(term, rows, language="English"):
    """Export to a worksheet without the columns that are None. Return its grades by number."""
    table = [HEADERS[language].split("|"), *rows]
    kept = [index for index, cell in enumerate(rows[0]) if cell is not None]
    buffer = io.StringIO()
    csv.writer(buffer).writerows([row[index] for index in kept] for row in table)
    text, printed = term.export_gradebook("\ufeff" + buffer.getvalue())
    _, *filled = csv.reader(io.StringIO(text))
    return {int(row[0].split()[1]): row[kept.index(4)] for row in filled}, printed


def grade_moodle(directory, points_by_prefix, **settings):
    term = Term(directory, **settings)
    entry = "class/{}_assignsubmission_file/hw2.ipynb"
    term.write_files({entry.format(key): make_work(n) for key, n in points_by_prefix.items()})
    term.grade_paths("class")
    return term


@pytest.mark.parametrize("language", HEADERS)
def test_a_moodle_group_reaches_each_member_and_nobody_else(tmp_path, language):
    term = grade_moodle(tmp_path, {"Oak_2": 10, "Team Elm_1": 15, "Default group": 5, "Ash_5": 1})
    rows = [
        make_row(1, "Ada Okafor", "Oak"),
        make_row(2, "Bo Li", "Team_Elm"),
        make_row(3, "Cy Diaz", "Oak"),
        make_row(4, "Di Roy", "Default group"),
        make_row(5, "Ash Grey", "Fir", "No submission -  - "),
    ]
    grades, printed = export_worksheet(term, rows, language)
    assert grades == {1: "10", 2: "15", 3: "10", 4: "5", 5: ""}
    assert "3 of 4 grades" in printed and "on 4 rows" in printed
    assert "Matches nobody in the gradebook (1):\n  Ash_5" in printed
    assert "No submission (1):\n  Ash Grey (5)" in printed


def test_groups_that_the_download_spells_alike_are_not_guessed(tmp_path):
    rows = [make_row(1, "Ada Okafor", "Team_A"), make_row(2, "Bo Li", "Team A")]
    grades, printed = export_worksheet(grade_moodle(tmp_path, {"Team A_9": 10}), rows)
    assert grades == {1: "", 2: ""}
    assert "Ambiguous" in printed


def test_drafts_locked_rows_and_other_names_are_listed(tmp_path):
    names = ["Ada Okafor_1", "Bo Li_2", "Ann Marie DArcy_3", "Oak_4", "Esi Roy_5"]
    rows = [
        make_row(1, "Ada Okafor", status="Draft (not submitted) -  - "),
        make_row(2, "Bo Li", can_change="No"),
        make_row(3, "Ann_Marie D'Arcy"),
        make_row(4, "Cy Diaz"),
        make_row(5, "Esi Roy-Berg"),
    ]
    grades, printed = export_worksheet(grade_moodle(tmp_path, dict.fromkeys(names, 9)), rows)
    assert grades == {1: "", 2: "", 3: "9", 4: "", 5: "9"}
    assert "2 of 5 grades" in printed
    assert "Ada Okafor_1: 9, Draft (not submitted)" in printed
    assert "Bo Li_2: 9, but the grade cannot be changed" in printed
    assert "Oak_4: 9, but that id is Cy Diaz (4)" in printed


@pytest.mark.parametrize("language", HEADERS)
@pytest.mark.parametrize(
    ("prefix", "name"), [("Participant_7", None), ("Participant_7", "Bo Li"), ("Bo Li_7", None)]
)
def test_blind_marking_on_either_side(tmp_path, prefix, name, language):
    term = grade_moodle(tmp_path, {prefix: 9})
    assert export_worksheet(term, [make_row(7, name)], language)[0] == {7: "9"}


def test_the_worksheet_supplies_the_late_days_for_the_export_and_the_feedback(tmp_path):
    term = grade_moodle(tmp_path, {"Ada Okafor_1": 20, "Bo Li_2": 20}, late_penalty=10)
    late = "Submitted for grading - 1 day 5 hours late -  - "
    grades, _ = export_worksheet(
        term, [make_row(1, "Ada Okafor", status=late), make_row(2, "Bo Li")]
    )
    assert grades == {1: "15.2", 2: "20"}
    assert get_column(term.grade_paths("class"), "final") == {
        "Ada Okafor_1": "15.2",
        "Bo Li_2": "20",
    }


def test_moodles_course_gradebook_states_no_maximum(tmp_path):
    term = grade_moodle(tmp_path, {"Ann Marie DArcy_3": 9})
    template = "First name,Last name,Assignment: Homework 2 (Real)\nAnn_Marie,D'Arcy,{}\n"
    with pytest.raises(UserError, match=r"does not state its maximum.*worksheet"):
        term.export_gradebook(template.format("-"))
    assert term.export_gradebook(template.format("-"), scale=False)[0] == template.format("9")


def test_a_canvas_group_needs_a_group_column(tmp_path):
    term = Term(tmp_path)
    term.write_files({"class/lab3_11_9001_hw2.ipynb": make_work(9)})
    term.grade_paths("class")
    template = 'Student,ID,Section,HW2 (5)\n"Li, Bo",11,Lab 3,{0}\n"Roy, Di",12,Lab 3,{0}\n'
    text, printed = term.export_gradebook(template.format(""))
    assert text == template.format("")
    assert "lab3_11: 9, but that id is Li, Bo (11)" in printed and "`Group` column" in printed
    assert "or a member of a group (1):\n  Roy, Di (12)" in printed
    template = template.replace("Section", "Group")
    assert term.export_gradebook(template.format(""))[0] == template.format("9")


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("okaforada", "Okafor, Ada", True),
        ("nezzo", "Núñez, Zoë", True),
        ("王小明", "小明 王", True),
        ("A. Okafor", "Okafor, Ada", True),
        ("Ada Okafor", "Ben Okafor", False),
        ("libo", "Li, Di", False),
        ("Red", "Frederick Lee", False),
        ("李华", "小明 王", False),
    ],
)
def test_is_same_name(first, second, expected):
    assert is_same_name(first, second) == is_same_name(second, first) == expected


@pytest.fixture
def term(tmp_path):
    term = Term(tmp_path, name="hw2_mix")
    term.write_files({"class/007.ipynb": make_work(9)})
    term.grade_paths("class")
    return term


@pytest.mark.parametrize("columns", ["Homework 8,Homework 3", "Homework 8,Quiz"])
def test_a_directory_and_a_title_that_disagree_ask_for_the_column(tmp_path, columns):
    term = Term(tmp_path, name="hw8_mix", title="Homework 3")
    term.write_files({"kim.ipynb": make_work(9)})
    term.grade_paths("kim.ipynb")
    with pytest.raises(UserError, match="--column"):
        term.export_gradebook(f"Name,{columns}\nkim,,\n")


@pytest.mark.parametrize("cell", ["2.026E+14", "7.0"])
def test_an_id_that_became_a_float_is_named(term, cell):
    with pytest.raises(UserError, match=re.escape(f"csv:2: `{cell}` is an id that a spreadsheet")):
        term.export_gradebook(f"SID,HW2\n{cell},\n")


@pytest.mark.parametrize("name", ["marks/marks.csv", "marks/new.csv", "ledger.json", "grades.csv"])
def test_the_output_cannot_replace_part_of_the_results(term, name):
    term.write_files({"gradebook.csv": "SID,HW2\n007,\n"})
    before = {path: path.read_bytes() for path in term.store.path.rglob("*.*")}
    with pytest.raises(UserError, match="part of the results"):
        export_grades(term.store.path, term.root / "gradebook.csv", term.store.path / name)
    assert {path: path.read_bytes() for path in term.store.path.rglob("*.*")} == before


def test_a_workbook_is_filled_with_numbers_and_keeps_its_formulas(term):
    workbook, source, target = openpyxl.Workbook(), term.root / "a.xlsx", term.root / "b.xlsx"
    for row in [["Statistics"], [], ["SID", "HW2", "Sum"], [7, None, "=B4"], [8, 1.5]]:
        workbook.active.append(row)
    workbook.active["A4"].number_format = "000"
    workbook.save(source)
    export_grades(term.store.path, source, target)
    assert list(openpyxl.load_workbook(target).active.values)[3:] == [(7, 9, "=B4"), (8, 1.5, None)]
    with pytest.raises(UserError, match="same extension"):
        export_grades(term.store.path, source, term.root / "b.csv")
