"""A student's id selects their tables, and is checked against who handed the notebook in."""

from collections import Counter
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder import Line, Plot, Points
from autograder.checks.tables import ID_EXAMPLE, load_student_table, select_variant
from autograder.course.handout import render_template
from autograder.course.variants.cells import find_student_id, is_from_other_build
from autograder.course.variants.svg import render_svg
from autograder.gradebook.student_ids import IdRegistry
from autograder.models.archives import build_zip
from autograder.models.results import PersonalData, Result, Student
from autograder.models.submission import Cell
from autograder.submissions.notebook import split_script


@settings(max_examples=30, derandomize=True)
@given(st.from_regex(r"[a-z][a-z0-9._-]{0,20}", fullmatch=True))
def test_case_spaces_and_domain_do_not_change_the_variant(login):
    spellings = [login, f" {login.upper()} ", f"{login}@example.org", f"<{login}@EXAMPLE.edu>"]
    assert len({select_variant(text, "build", 100) for text in spellings}) == 1


def test_a_class_is_spread_over_the_pool():
    counts = Counter(select_variant(f"s{number}", "build", 100) for number in range(2000))
    assert len(counts) == 100
    assert max(counts.values()) < 40


@pytest.mark.parametrize(
    ("sources", "expected"),
    [
        (['STUDENT_ID = "Ada@x.edu"  # mine'], "ada"),
        (["STUDENT_ID: str = 'ada'", 'STUDENT_ID = ""'], "ada"),
        (['STUDENT_ID = "ada"', "STUDENT_ID=20261234"], "20261234"),
        (['STUDENT_ID = "..."', "STUDENT_ID = ...", "STUDENT_ID = ada@x.edu"], ""),
        ([f'STUDENT_ID = "{ID_EXAMPLE}"', '# STUDENT_ID = "ada"', "STUDENT_ID = " + "(" * 400], ""),
    ],
)
def test_the_last_usable_id_counts(sources, expected):
    assert find_student_id([Cell(1, source) for source in sources]) == expected


def test_the_build_is_found_in_a_script_whose_set_up_cell_is_split():
    cells = split_script(render_template("set_up.py.txt", definitions='BUILD = "abc"'))
    assert len(cells) > 1
    assert [is_from_other_build(cells, build) for build in ("abc", "xyz")] == [False, True]


def test_the_notebook_says_whose_table_it_loads_or_why_it_loads_none(tmp_path, capsys):
    archive = tmp_path / "tables.zip"
    archive.write_bytes(build_zip({f"b/{i}/t.csv": f"x\n{i}\n".encode() for i in range(5)}))
    assert load_student_table(archive, "b", "Bo@x", "t").x[0] == select_variant("bo", "b", 5)
    assert '"bo"' in capsys.readouterr().out
    for build, student_id, message in [
        ("b", "", "Set STUDENT_ID"),
        ("c", "bo", "another notebook"),
    ]:
        assert load_student_table(archive, build, student_id, "t") is ...
        assert message in capsys.readouterr().out


def list_held_keys(*submissions):
    registry = IdRegistry()
    for student, file, student_id in submissions:
        personal = PersonalData(student_id, True, False, [])
        registry.add_result(Result(student, "graded", file, personal=personal))
    return sorted(key for key, _ in registry.list_reasons())


def test_a_shared_id_holds_all_but_its_evident_owner():
    ada, bo, cy = (Student(name, name, lms="canvas") for name in ("ada", "bo", "cy"))
    assert list_held_keys((ada, "1", "ada"), (bo, "2", "ada"), (cy, "3", "other")) == ["bo"]
    assert list_held_keys((ada, "1", "x"), (bo, "2", "x")) == ["ada", "bo"]


def test_a_group_may_use_any_members_id():
    ada, bo = (Student(x, email=f"{x}.login@example.edu", lms="gradescope") for x in ("ada", "bo"))
    assert list_held_keys((ada, "1", "bo.login"), (bo, "1", "bo.login")) == []
    assert list_held_keys((ada, "1", "cy"), (bo, "1", "cy")) == ["ada", "bo"]


@pytest.mark.parametrize("y", [[1e-9, 3e-9, float("nan")], [5, 5, 5], [-2e7, 0, 1e7]])
def test_a_plot_is_valid_svg_at_any_scale_and_its_text_stays_text(y):
    layers = [Points("<b>&", [1, 2, 3], y), Line("fit", [1, 2], y[:2])]
    svg = render_svg(Plot("<script>", "x", "y", layers))
    texts = [element.text for element in ElementTree.fromstring(svg).findall("{*}text")]
    assert {"<script>", "<b>&", "fit", "1", "2"} <= set(texts)
    assert "nan" not in svg
