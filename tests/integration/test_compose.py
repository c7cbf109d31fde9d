"""`list` and `compose` on the course's own homeworks. tests/compose_sweep.py is the full sweep."""

import re
from argparse import Namespace

import pytest
from compose_sweep import (
    check_selection,
    compose_selection,
    draw_selections,
    find_static_problems,
    list_single_selections,
    read_ready_selections,
)
from helpers import ROOT, run_featurelab

from autograder.course.composing.catalog import Catalog
from autograder.course.composing.planning import Plan


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    run_featurelab("init", course)
    return Catalog(course)


def test_list_shows_what_to_choose_by():
    output = run_featurelab("list", "hw2")
    assert re.search(r"question +title +kind +points +minutes +brings along\n", output)
    assert re.search(r"q1 +one-hot encode a column +function +2\b", output)
    assert re.search(r"q9 +which statements are true\? +value +2\b", output)
    assert re.search(r"written +written +3\b", output)


def test_compose_says_what_it_adds_and_overwrites_nothing(catalog):
    arguments = ["compose", "week_1", "hw2:q12", "--points", 50, "--title", "Week 1: gaps"]
    output = run_featurelab(*arguments, cwd=catalog.course)
    assert re.search(r"Added hw2_one_hot:q11, because hw2_one_hot:q12 \w+", output)
    assert "50 points" in output
    assert "week_1  Week 1: gaps  (50 points)" in run_featurelab("list", "week", cwd=catalog.course)
    assert "already exists" in run_featurelab(*arguments, cwd=catalog.course, status=2)


def test_no_question_alone_refers_to_anything_absent(catalog):
    selections = [*list_single_selections(ROOT), *draw_selections(ROOT, 10)]
    for selection in selections:
        assert find_static_problems(compose_selection(catalog, selection)) == [], selection


@pytest.mark.parametrize("index", range(2))
def test_a_random_selection_builds_and_verifies(catalog, index):
    selection = draw_selections(ROOT, 2)[index]
    assert check_selection(catalog, selection, Namespace(static=False, kernel=False)) == []


@pytest.mark.parametrize("name", ["one_week", "two_weeks"])
def test_a_ready_selection_needs_no_other_question(catalog, name):
    command = read_ready_selections()[name]
    selection = command[2 : command.index("--points")]
    assert Plan(catalog, catalog.parse_selection(selection)).added == []
    assert find_static_problems(compose_selection(catalog, selection)) == []


def test_two_investigations_share_one_id_and_verify(catalog):
    selection = ["hw6:q11", "hw2:q10"]
    assert check_selection(catalog, selection, Namespace(static=False, kernel=False)) == []
    assert (catalog.course / "assignments/composed/lesson.md").read_text().count(
        "# STUDENT_ID"
    ) == 1


def test_a_walkthrough_runs_without_the_questions_that_it_was_written_after(catalog):
    selection = ["hw5:q14", "hw5:q11"]
    assert check_selection(catalog, selection, Namespace(static=False, kernel=False)) == []
