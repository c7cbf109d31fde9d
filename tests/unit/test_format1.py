"""A results directory that 0.1.0 stored opens with every score, mark and comment."""

import json
from itertools import count
from pathlib import Path

import pytest
from helpers import ROOT, extract_zip, read_grades

from autograder.gradebook.store import ResultStore
from autograder.reports.publishing import publish_results

COMMENTS = {
    "okaforada_48213": "Clear.",
    "nunezzoe_48214": "Late, by one day.",
    "dialloomar_48216": "Marked from the PDF.",
}


@pytest.fixture
def directory(tmp_path):
    return extract_zip(ROOT / "tests/fixtures/format1/results.zip", tmp_path / "results")


def is_subset(old, new):
    """Return whether the JSON value `new` holds all of `old`. It may have more keys."""
    if isinstance(old, dict):
        return all(is_subset(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_subset, old, new))
    return old == new


def test_every_score_mark_and_comment_is_kept(directory):
    expected = read_grades(directory)
    records = {path.stem: json.loads(path.read_bytes()) for path in directory.glob("results/*")}
    for path in [directory / "grades.csv", *directory.glob("feedback/*")]:
        path.unlink()
    store = ResultStore(directory)
    publish_results(store)
    grades = read_grades(directory)
    assert [row["final"] for row in grades.values()] == ["18", "", "0", "18.5", "24"]
    assert is_subset(expected, grades)
    for key, comment in COMMENTS.items():
        assert comment in (directory / f"feedback/{key}.html").read_text(encoding="utf-8")
    for key, record in records.items():
        result = store.load_result(key)
        assert result.written == record["written"]
        assert is_subset(
            record["questions"], json.loads(json.dumps(result.questions, default=vars))
        )


@pytest.mark.parametrize("completed_write_count", range(12))
def test_an_interrupted_migration_loses_nothing(directory, monkeypatch, completed_write_count):
    expected, store, writes = read_grades(directory), ResultStore(directory), count()
    replace_path = Path.replace

    def interrupt_write(source, target):
        if next(writes) == completed_write_count:
            raise KeyboardInterrupt
        return replace_path(source, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupt_write)
        publish_results(store)
    publish_results(store)
    assert is_subset(expected, read_grades(directory))
    assert json.loads(store.assignment_path.read_bytes())["format"] == 2


def test_a_repeated_adjustment_still_counts_once(directory):
    store, key = ResultStore(directory), "nunezzoe_48214"
    sheet = directory / "marks/second.csv"
    sheet.write_text(f"student,adjustment,comment\n{key},-2,Penalty.\n")
    for _ in range(2):
        publish_results(store)
        assert read_grades(directory)[key]["final"] == "18.5"
    assert "Penalty." in (directory / f"feedback/{key}.html").read_text(encoding="utf-8")


def test_the_attempt_is_recovered_from_the_file_name(directory):
    result = ResultStore(directory).load_result("okaforada_48213")
    assert (result.attempt.order, result.student.handback) == (9917345, result.file)
