"""A CSV file gives the same cells however it was saved, or a message that names the cause."""

import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.gradebook.sheets import escape_formula, read_sheet, unescape_formula
from autograder.models.errors import UserError

PLAIN = 'id,name,grade\n007,"Núñez, Zoë",1.5\n12,Ada,GRADE\n'
SEMICOLONS = "id;name;grade\n007;Núñez, Zoë;1,5\n12;Ada;GRADE\n"
# Each dialect has its encoding, and how 2.25 must be written where it says GRADE.
DIALECTS = {
    "plain": (PLAIN, "utf-8", "2.25"),
    "bom": ("\ufeff" + PLAIN, "utf-8", "2.25"),
    "crlf": (PLAIN.replace("\n", "\r\n"), "utf-8", "2.25"),
    "cr": (PLAIN.replace("\n", "\r"), "utf-8", "2.25"),
    "no last line end": (PLAIN.rstrip(), "utf-8", "2.25"),
    "semicolons": (SEMICOLONS, "utf-8", "2,25"),
    "semicolons and points": (SEMICOLONS.replace("1,5", "1.5"), "utf-8", "2.25"),
    "quoted decimal comma": (PLAIN.replace("1.5", '"1,5"'), "utf-8", '"2,25"'),
    "sep line": ("\ufeffsep=|\r\n" + SEMICOLONS.replace(";", "|"), "utf-8", "2,25"),
    "utf-16-le": ("\ufeff" + SEMICOLONS.replace(";", "\t"), "utf-16-le", "2,25"),
    "utf-16-be": ("\ufeff" + PLAIN, "utf-16-be", "2.25"),
    "title": ('Marks, "final", term 1\n\n' + SEMICOLONS, "utf-8", "2,25"),
    "empty rows": ("\n" + PLAIN.replace("\n", "\n,,\n \n"), "utf-8", "2.25"),
    "case and spaces": (PLAIN.replace("id,name,grade", " ID , Name,GrAdE "), "utf-8", "2.25"),
    "all quoted": (
        '"id","name","grade"\n"007","Núñez, Zoë","1.5"\n"12","Ada","GRADE"\n',
        "utf-8",
        "2.25",
    ),
}


def read_content(directory, content):
    path = directory / "sheet.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_sheet(path, lambda cells: "id" in cells, "`id`")


@pytest.mark.parametrize(("text", "encoding", "formatted"), DIALECTS.values(), ids=DIALECTS)
def test_every_dialect_is_read_alike_and_filled_in_place(tmp_path, text, encoding, formatted):
    sheet = read_content(tmp_path, text.replace("GRADE", "").encode(encoding))
    key, name, grade = map(sheet.find_column, ["id", "name", "grade"])
    assert [(row[key], row[name], sheet.parse_number(row, grade)) for row in sheet.rows] == [
        ("007", "Núñez, Zoë", 1.5),
        ("12", "Ada", None),
    ]
    filled = sheet.fill_column(grade, {sheet.rows[1]: sheet.format_number(2.25)})
    assert filled == text.replace("GRADE", formatted).encode(encoding)


@settings(max_examples=60, deadline=None)
@given(
    rows=st.lists(st.lists(st.text(' a,;\t"\r\n\u2028é'), min_size=2, max_size=2), max_size=4),
    separator=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_agrees_with_the_csv_module(tmp_path_factory, rows, separator, quoting):
    def write_csv(grade):
        text = io.StringIO()
        table = [["id", "a", "grade", "b"], *(["1", a, grade, b] for a, b in rows)]
        csv.writer(text, delimiter=separator, quoting=quoting).writerows(table)
        return text.getvalue().encode()

    sheet = read_content(tmp_path_factory.getbasetemp(), write_csv("0"))
    assert [row.cells for row in sheet.rows] == [["1", a.strip(), "0", b.strip()] for a, b in rows]
    assert sheet.fill_column(2, dict.fromkeys(sheet.rows, "10")) == write_csv("10")


def test_a_short_row_is_read_as_empty_and_padded_when_filled(tmp_path):
    sheet = read_content(tmp_path, "id,name,grade\n1\n2\n")
    assert sheet.parse_number(sheet.rows[0], 2) is None
    assert sheet.fill_column(2, {sheet.rows[0]: "3"}) == b"id,name,grade\n1,,3\n2\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,name\n1,Zoë\n".encode("cp1252"), ":2: this is not UTF-8 text. Open it"),
        ("id,name\n".encode("utf-16-le"), ":1: this is not UTF-8"),
        ("id,name\n".encode("utf-32"), ":1: this is not UTF-8"),
        ("id,name\n".encode("utf-16")[:-1], ":1: this is not UTF-8"),
        (b"PK\x03\x04\x14\x00", " is a workbook, not a CSV file. Open it"),
        ("", ": no header row with `id`"),
        ("key,name\n1,Ada\n", ": no header row with `id`"),
        ('id,note\n1,"two\nlines"\n2,1,5\n', ":4: this row has 3 cells and the header has 2"),
        ("id,grade,note\n1,1,5,\n", ":2: this row has 4 cells and the header has 3"),
        ('id,note\n1,"good\n2,"fine"\n', ":2: a cell opens with a quotation mark"),
        ('id,note\n1,"good\n2,fine\n', ":2: a cell opens with a quotation mark"),
        ("id,grade\n1,2\n2;3\n", ":3: this row is not separated by ','"),
    ],
)
def test_an_unusable_file_is_refused_with_line_and_cause(tmp_path, content, message):
    with pytest.raises(UserError, match=re.escape("sheet.csv" + message)):
        read_content(tmp_path, content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"none\.csv: No such file"):
        read_sheet(tmp_path / "none.csv", any, "anything")


def test_two_columns_of_one_name_are_refused(tmp_path):
    with pytest.raises(UserError, match="2 columns are called `grade`"):
        read_content(tmp_path, "id,grade,Grade\n").find_column("grade")


@pytest.mark.parametrize(
    ("cell", "number"), [("+1", 1), ("−0,5", -0.5), ("'-2", -2), (".5", 0.5), ("1,125", 1.125)]
)
def test_numbers_as_people_type_them(tmp_path, cell, number):
    sheet = read_content(tmp_path, f"id;grade\n1;{cell}\n")
    assert sheet.parse_number(sheet.rows[0], 1) == number


@pytest.mark.parametrize(
    "cell", ["nan", "inf", "1e400", "9" * 400, "1_0", "2/3", "50%", "-", "02. Jan", "1.125"]
)
def test_what_is_not_clearly_a_number_is_refused(tmp_path, cell):
    sheet = read_content(tmp_path, f"id;grade\n1;{cell}\n")
    with pytest.raises(UserError, match=re.escape(f"sheet.csv:2: `{cell}` under `grade`")):
        sheet.parse_number(sheet.rows[0], 1)


def test_mixed_decimal_marks_are_not_guessed_when_writing(tmp_path):
    sheet = read_content(tmp_path, "id;grade\n1;1,5\n2;2.5\n")
    assert sheet.format_number(20) == "20"
    with pytest.raises(UserError, match="both decimal points and decimal commas"):
        sheet.format_number(1.5)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-x", "@SUM(A1)", "\t=1", " =1", "'=1"])
def test_formulas_become_text_and_come_back(text):
    assert escape_formula(text) == "'" + text
    assert unescape_formula(escape_formula(text)) == text


@pytest.mark.parametrize("text", ["", "007", "'t Hooft", "a=b"])
def test_other_text_is_left_alone(text):
    assert escape_formula(text) == unescape_formula(text) == text
