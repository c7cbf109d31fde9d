"""The autograder zip and the course that 0.1.0 stored still give the same scores."""

from helpers import ROOT, extract_zip, read_grades, run_featurelab

FIXTURES = ROOT / "tests/fixtures/format1"


def read_scores(results_directory):
    columns = ["status", *(f"q{number}" for number in range(1, 10)), "score", "out_of"]
    rows = read_grades(results_directory).items()
    return {student: [row[column] for column in columns] for student, row in rows}


def test_the_stored_autograder_zip_gives_the_stored_scores(tmp_path):
    expected = read_scores(extract_zip(FIXTURES / "results.zip", tmp_path / "stored"))
    arguments = [FIXTURES / "autograder.zip", FIXTURES / "submissions.zip"]
    run_featurelab("grade", *arguments, "--out", tmp_path / "graded", "--jobs", 1)
    assert len(expected) == 5
    assert read_scores(tmp_path / "graded") == expected


def test_the_stored_course_builds_verifies_and_grades(tmp_path):
    course = extract_zip(FIXTURES / "course.zip", tmp_path)
    run_featurelab("build", cwd=course)
    assert "hw8_scaling: ok. Questions: 2;" in run_featurelab("verify", cwd=course)
    run_featurelab("grade", "hw8", "dist/hw8_scaling/solution.ipynb", cwd=course)
    row = read_grades(course / "graded/hw8_scaling")["solution"]
    assert (row["status"], row["score"], row["out_of"]) == ("graded", "4", "4")
