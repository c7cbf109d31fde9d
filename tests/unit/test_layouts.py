"""Downloads whose names are unusual, or could be read in two ways."""

import pytest
from gradebook_helpers import make_work
from helpers import write_files

from autograder.models.errors import UnreadableSubmissionError, UserError
from autograder.submissions.discovery import discover_submissions


def discover_files(directory, names, layout=None):
    write_files(directory, {name: make_work(index) for index, name in enumerate(names)})
    return discover_submissions([directory], layout=layout)


def get_keys(submissions):
    return [submission.student.key for submission in submissions]


def test_files_that_share_a_file_id_are_not_from_canvas(tmp_path):
    names = ["stat_101_2027_ada", "stat_101_2027_bo"]
    assert get_keys(discover_files(tmp_path, [f"{name}.zip" for name in names])) == names


@pytest.mark.parametrize(
    ("name", "id", "late"),
    [
        ("LATE_anon_Ab9Zz_9917346_hw2.ipynb", "Ab9Zz", True),
        ("lab3_48213_9917_a.ipynb", "48213", False),
    ],
)
def test_canvas_names(tmp_path, name, id, late):
    [submission] = discover_files(tmp_path, [name])
    student = submission.student
    assert (student.lms, student.id, student.late) == ("canvas", id, late)


@pytest.mark.parametrize(
    "names",
    [
        ["stat_101_2027_ada"],
        ["stat_101_2027_ada", "stat_101_2028_bo"],
        [f"stat_101_{n}_hw2" for n in (70411, 70412, 70413)],
    ],
)
def test_an_ambiguous_layout_is_asked_for(tmp_path, names):
    files = [f"{name}.ipynb" for name in names]
    with pytest.raises(UserError, match="--layout canvas or --layout plain"):
        discover_files(tmp_path, files)
    assert get_keys(discover_files(tmp_path, files, "plain")) == names
    assert get_keys(discover_files(tmp_path, files, "canvas")) == ["stat_101"]


def test_a_named_layout_is_followed_or_refused(tmp_path):
    directory, names = tmp_path / "kim", ["a.ipynb", "b.ipynb"]
    assert get_keys(discover_files(directory, names, "single")) == ["kim"]
    with pytest.raises(UserError, match="download from moodle"):
        discover_files(directory, names, "moodle")


@pytest.mark.parametrize(
    ("older", "newer"),
    [("30 April", "2 Mai"), ("31 janv.", "1 févr."), ("30 de abril de", "2 de mayo de")],
)
def test_brightspace_dates_in_other_languages(tmp_path, older, newer):
    names = [f"1-2 - Kim - {date} 2027 1654/hw2.ipynb" for date in (newer, older)]
    [submission] = discover_files(tmp_path, names)
    work = submission.read_work(["points"])
    assert work.file == names[0]
    assert "the latest attempt" in work.note


def test_gradescope_metadata_with_document_markers(tmp_path):
    entry = (
        "submission_{0}:\n  :submitters:\n  - :name: S\n    :sid: '{0}'\n  :output: |+\n    a\n\n"
    )
    write_files(
        tmp_path, {"submission_metadata.yml": "---\n" + "...\n".join(map(entry.format, "12"))}
    )
    names = ["submission_1/a.ipynb", "submission_2/a.ipynb"]
    assert get_keys(discover_files(tmp_path, names)) == ["S_1", "S_2"]


@pytest.mark.parametrize("start", ["", '{"cells": [\n'])
def test_git_conflict_markers_are_named(tmp_path, start):
    write_files(tmp_path, {"kim.ipynb": start + "<<<<<<< HEAD\n1\n=======\n2\n>>>>>>> main\n]}"})
    [submission] = discover_submissions([tmp_path])
    with pytest.raises(UnreadableSubmissionError, match="git conflict markers"):
        submission.read_work([])
