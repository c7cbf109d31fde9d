"""From each system's download to its gradebook, through the real commands.

The class: Zoë is right and resubmitted after a wrong try, one Ada Okafor is right but late, the
other handed in the starter, and Bo handed in nothing.
"""

import zipfile

import pytest
from helpers import (
    load_handout,
    make_blank_notebook,
    make_solved_notebook,
    read_grades,
    run_featurelab,
    write_files,
)

from autograder.models.archives import build_zip
from autograder.models.errors import UnreadableSubmissionError, UserError
from autograder.submissions.discovery import discover_submissions

RIGHT, ADAS = make_solved_notebook(student_id="zoe"), make_solved_notebook(student_id="ada")
STARTER = make_blank_notebook()
WRONG = load_handout().render_notebook(
    {name: f"{name} = 0" for name in load_handout().get_solution()}
)
POINTS = f"{sum(test.points for test in load_handout().homework.tests):g}"


def grade_download(tmp_path, files):
    write_files(tmp_path, {"download.zip": build_zip(files)})
    run_featurelab("grade", "hw2", tmp_path / "download.zip", "--out", tmp_path / "out")
    return read_grades(tmp_path / "out")


def summarize_rows(rows):
    return {key: (row["name"], row["id"], row["score"]) for key, row in rows.items()}


def assert_exported(tmp_path, template, expected, encoding="utf-8"):
    """Require that the three gaps in `template` get the `expected` grades, and nothing else."""
    source, filled = tmp_path / "gradebook.csv", tmp_path / "filled.csv"
    source.write_bytes(template.format("", "", "").encode(encoding))
    printed = run_featurelab("export", tmp_path / "out", source, "--out", filled, "--no-scale")
    assert filled.read_bytes() == template.format(*expected).encode(encoding)
    assert "Bo" in printed.partition("No submission (1):")[2]
    return printed


def list_feedback_entries(tmp_path):
    with zipfile.ZipFile(tmp_path / "out" / "feedback.zip") as archive:
        return archive.namelist()


def test_canvas(tmp_path):
    rows = grade_download(
        tmp_path,
        {
            "núñezzoë_48211_999_hw2.ipynb": WRONG,
            "núñezzoë_48211_1002_hw2-1.ipynb": RIGHT,
            "okaforada_LATE_48212_1003_hw2.ipynb": ADAS,
            "okaforada_48213_1001_hw2.ipynb": STARTER,
        },
    )
    assert summarize_rows(rows) == {
        "núñezzoë_48211": ("núñezzoë", "48211", POINTS),
        "okaforada_48212": ("okaforada", "48212", POINTS),
        "okaforada_48213": ("okaforada", "48213", "0"),
    }
    assert [key for key, row in rows.items() if row["late"]] == ["okaforada_48212"]
    assert "the latest attempt" in rows["núñezzoë_48211"]["note"]
    assert "núñezzoë_48211_1002_hw2-1.ipynb" in list_feedback_entries(tmp_path)
    gradebook = (
        "Student,ID,SIS User ID,Section,HW1 (55122),HW2 (55123),Current Score\n"
        "    Points Possible,,,,20.00,25.00,(read only)\n"
        '"Núñez, Zoë",48211,007,A,19.00,{},95.00\n'
        '"Okafor, Ada",48212,008,A,EX,{},\n'
        '"Okafor, Ada",48213,009,B,11.50,{},57.50\n'
        '"Li, Bo",48214,010,B,,,\n'
    )
    printed = assert_exported(tmp_path, gradebook, [POINTS, POINTS, 0], "utf-8-sig")
    assert "Late, with no penalty applied (1):\n  okaforada_48212" in printed


def test_moodle(tmp_path):
    rows = grade_download(
        tmp_path,
        {
            "Zoë Núñez_70411_assignsubmission_file/hw2.ipynb": WRONG,
            "Zoë Núñez_70411_assignsubmission_file/hw2 (1).ipynb": RIGHT,
            "Zoë Núñez_70411_assignsubmission_onlinetext/onlinetext.html": b"<p>Second try</p>",
            "Ada Okafor_70412_assignsubmission_file_hw2.ipynb": ADAS,
            "Ada Okafor_70413_assignsubmission_file_/hw2.ipynb": STARTER,
        },
    )
    assert summarize_rows(rows) == {
        "Zoë Núñez_70411": ("Zoë Núñez", "70411", POINTS),
        "Ada Okafor_70412": ("Ada Okafor", "70412", POINTS),
        "Ada Okafor_70413": ("Ada Okafor", "70413", "0"),
    }
    assert list_feedback_entries(tmp_path) == [
        "Ada Okafor_70412_assignsubmission_file_feedback.html",
        "Ada Okafor_70413_assignsubmission_file_/feedback.html",
        "Zoë Núñez_70411_assignsubmission_file/feedback.html",
    ]
    marks = "student;adjustment\nAda Okafor_70413;0,5\n"
    write_files(tmp_path, {"out/marks/jo.csv": marks})
    worksheet = (
        'Identifiant,"Nom complet",Statut,Note,"Note maximale","Dernière modification (note)"\n'
        'Participant70411,"Zoë Núñez",Remis,{},"25,00",-\n'
        'Participant70412,"Ada Okafor","Remis, 2 heures en retard",{},"25,00",-\n'
        'Participant70413,"Ada Okafor",Remis,{},"25,00",-\n'
        'Participant70414,"Bo Li","Pas de travail remis",,"25,00",-\n'
    )
    assert_exported(tmp_path, worksheet, [POINTS, POINTS, '"0,5"'], "utf-8-sig")


def test_blackboard(tmp_path):
    files = {}
    for name, username, day, content in [
        ("Zoë Núñez", "z_nunez", "2026-12-31", WRONG),
        ("Zoë Núñez", "z_nunez", "2027-01-02", RIGHT),
        ("Ada Okafor", "0042", "2027-01-09", ADAS),
        ("Ada Okafor", "42", "2027-01-02", STARTER),
    ]:
        prefix = f"Homework_2_{username}_attempt_{day}-16-54-46"
        files[f"{prefix}.txt"] = f"Name: {name} ({username})\nAssignment: Homework_2\n".encode()
        files[f"{prefix}_hw2.ipynb"] = content
    assert summarize_rows(grade_download(tmp_path, files)) == {
        "Zoë Núñez_z_nunez": ("Zoë Núñez", "z_nunez", POINTS),
        "Ada Okafor_0042": ("Ada Okafor", "0042", POINTS),
        "Ada Okafor_42": ("Ada Okafor", "42", "0"),
    }
    gradebook = (
        '"Last Name"\t"First Name"\t"Username"\t"Homework_2 [Total Pts: 25 Score] |664001"\r\n'
        '"Núñez"\t"Zoë"\t"z_nunez"\t"{}"\r\n'
        '"Okafor"\t"Ada"\t"0042"\t"{}"\r\n'
        '"Okafor"\t"Ada"\t"42"\t"{}"\r\n'
        '"Li"\t"Bo"\t"bli"\t""\r\n'
    )
    assert_exported(tmp_path, gradebook, [POINTS, POINTS, 0], "utf-16")


def test_brightspace(tmp_path):
    rows = grade_download(
        tmp_path,
        {
            "index.html": b"<html>",
            "20411-88031 - Zoë Núñez - Jan 2, 2027 1154 AM/hw2.ipynb": WRONG,
            "20411-88031 - Zoë Núñez - Jan 2, 2027 104 PM/hw2.ipynb": RIGHT,
            "20412-88031 - Ada Okafor - Jan 9, 2027 454 PM - hw2.ipynb": ADAS,
            "20413-88031 - Ada Okafor - Jan 2, 2027 454 PM/hw2.ipynb": STARTER,
        },
    )
    assert summarize_rows(rows) == {
        "Zoë Núñez_20411": ("Zoë Núñez", "20411", POINTS),
        "Ada Okafor_20412": ("Ada Okafor", "20412", POINTS),
        "Ada Okafor_20413": ("Ada Okafor", "20413", "0"),
    }
    assert "20411-88031 - Zoë Núñez - Jan 2, 2027 104 PM/feedback.html" in list_feedback_entries(
        tmp_path
    )
    gradebook = (
        "OrgDefinedId,Last Name,First Name,HW2 Points Grade <Numeric MaxPoints:25>,"
        "End-of-Line Indicator\r\n"
        "#007,Núñez,Zoë,{},#\r\n#008,Okafor,Ada,{},#\r\n#009,Okafor,Ada,{},#\r\n#010,Li,Bo,,#\r\n"
    )
    assert "Ambiguous, so enter by hand (2)" in assert_exported(
        tmp_path, gradebook, [POINTS, "", ""]
    )


GRADESCOPE = """---
submission_8:
  :submitters:
  - :name: Zoë Núñez
    :sid: '007'
    :email: zoe@example.edu
submission_12:
  :submitters:
  - :name: Zoë Núñez
    :sid: '007'
    :email: zoe@example.edu
  :created_at: 2027-01-02 16:54:46.000000000 Z
submission_13:
  :submitters:
  - :name: Ada Okafor
    :sid: '008'
    :email: ada@example.edu
  - :name: Cy Partner
    :sid:
    :email: cy@example.edu
  :created_at: 2027-01-09 16:54:46.000000000 Z
submission_9:
  :submitters:
  - :name: Ada Okafor
    :sid: 009
    :email: ada2@example.edu
"""


def test_gradescope(tmp_path):
    files = {
        "submission_metadata.yml": GRADESCOPE.encode(),
        "submission_8/hw2.ipynb": WRONG,
        "submission_12/hw2.ipynb": RIGHT,
        "submission_13/hw2.ipynb": ADAS,
        "submission_9/hw2.ipynb": STARTER,
    }
    rows = grade_download(tmp_path, {f"assignment_5_export/{name}": files[name] for name in files})
    assert summarize_rows(rows) == {
        "Zoë Núñez_007": ("Zoë Núñez", "007", POINTS),
        "Ada Okafor_008": ("Ada Okafor", "008", POINTS),
        "Cy Partner_cy@example.edu": ("Cy Partner", "cy@example.edu", POINTS),
        "Ada Okafor_009": ("Ada Okafor", "009", "0"),
    }
    roster = "Name,SID,HW2\nZoë Núñez,007,{}\nAda Okafor,008,{}\nAda Okafor,009,{}\nBo Li,010,\n"
    assert "Cy Partner" in assert_exported(tmp_path, roster, [POINTS, POINTS, 0])


@pytest.mark.parametrize(
    ("name", "key", "late"),
    [
        ("de_la_cruzana_late_48213_9917345_hw_2_300_x.ipynb", "de_la_cruzana_48213", True),
        ("anon_Xk3pQ_9917345_hw2.ipynb", "anon_Xk3pQ", False),
        ("anon_LATE_Xk3pQ_9917345_hw2.ipynb", "anon_Xk3pQ", True),
        ("Participant_70412_assignsubmission_file/hw2.ipynb", "Participant_70412", False),
        ("HW 2_ada_attempt_2027-01-02-16-54-46_hw2.ipynb", "HW 2_ada", False),
        ("1-2 - Ada Okafor-Li - 2 janvier 2027 1654 - my - hw2.ipynb", "Ada Okafor-Li_1", False),
    ],
)
def test_other_forms_of_name_in_an_unpacked_download(tmp_path, name, key, late):
    [submission] = discover_submissions([write_files(tmp_path, {name: RIGHT})])
    assert (submission.student.key, submission.student.late) == (key, late)
    assert submission.read_work(load_handout().get_solution()).file == name


@pytest.mark.parametrize(
    "name",
    [
        "okaforada_48213_text.html",
        "okaforada_48213_9917345_link.html",
        "Ada Okafor_70412_assignsubmission_onlinetext/onlinetext.html",
        "HW 2_ada_attempt_2027-01-02-16-54-46.txt",
    ],
)
def test_a_text_entry_alone_is_unreadable(tmp_path, name):
    [submission] = discover_submissions([write_files(tmp_path, {name: "<p>Sorry</p>"})])
    assert submission.file == name
    with pytest.raises(UnreadableSubmissionError, match="text entry"):
        submission.read_work([])


def test_a_second_download_adds_attempts_and_students(tmp_path):
    first = {"okaforada_48213_101_hw2.ipynb": WRONG, "libo_48214_102_hw2.ipynb": RIGHT}
    second = {
        "okaforada_LATE_48213_103_hw2-1.ipynb": RIGHT,
        "okaforada_LATE_48213_104_helpers-1.py": b"x = 1",
    }
    write_files(tmp_path, {"a/download.zip": build_zip(first), "a/emailed.ipynb": RIGHT})
    emailed, bo, ada = discover_submissions(
        [tmp_path / "a", *write_files(tmp_path / "b", second).iterdir()]
    )
    assert [s.student.late for s in (emailed, bo, ada)] == [False, False, True]
    work = ada.read_work(load_handout().get_solution())
    assert (work.file, list(work.modules)) == (next(iter(second)), ["helpers.py"])


@pytest.mark.parametrize("metadata", ["a: [", "- 1", "[" * 100_000], ids=["cut", "list", "deep"])
def test_damaged_gradescope_metadata_stops_only_its_own_export(tmp_path, metadata):
    files = {"ada/submission_metadata.yml": metadata, "ada/submission_1/hw2.ipynb": RIGHT}
    write_files(tmp_path, {**files, "bo.ipynb": RIGHT})
    assert [submission.student.key for submission in discover_submissions([tmp_path])] == [
        "ada",
        "bo",
    ]
    with pytest.raises(UserError, match="Export the submissions again"):
        discover_submissions([tmp_path / "ada"])
