"""What `check` takes from one notebook: its homework, and the files beside it."""

from types import SimpleNamespace

import pytest
from helpers import write_files

from autograder.course.recognition import recognize_homework
from autograder.models.submission import Cell, ParsedSubmission
from autograder.submissions.adjacent_files import read_adjacent_files

HOMEWORKS = [
    SimpleNamespace(name=name, title=title, answers=dict.fromkeys(answers.split()))
    for name, title, answers in [
        ("source", "Homework 2: one-hot", "one_hot encode_like gap"),
        ("one_week", "Features", "one_hot hinge"),
        ("two_weeks", "Features", "one_hot encode_like gap hinge"),
    ]
]


@pytest.mark.parametrize(
    ("prose", "defined", "expected"),
    [
        ("# Homework 2: one-hot\nFeatures such as a hinge", "one_hot encode_like gap", "source"),
        ("# Features\nMind the gap, as `encode_like` does", "one_hot hinge", "one_week"),
        ("# Features", "one_hot encode_like gap hinge", "two_weeks"),
        ("a hinge", "one_hot encode_like gap", "source"),
        ("# Features", "unrelated", None),
    ],
)
def test_a_composed_homework_is_told_from_its_sources(prose, defined, expected):
    cells = [Cell(1, prose, False), *(Cell(2, f"def {name}(): ...") for name in defined.split())]
    assert getattr(recognize_homework(HOMEWORKS, cells), "name", None) == expected


def test_only_modules_and_named_files_come_along(tmp_path):
    expected = ["helpers.py", "my notes.csv", "tools/fit.py"]
    others = ["hw.ipynb", "private/notes.csv", "taxes.csv", ".tools/fit.py"]
    write_files(tmp_path, dict.fromkeys([*expected, *others], ""))
    work = ParsedSubmission((Cell(1, "import tools.fit\nopen('my notes.csv')"),))
    assert sorted(read_adjacent_files(tmp_path / "hw.ipynb", work)) == expected
