"""`build`, `verify`, `start`, `check`, `init` and `new`, on our course and on a changed one."""

import json
import re
import zipfile

import nbformat
import pytest
from faults import FULL, ONE_HOT
from helpers import (
    HOMEWORKS,
    ROOT,
    copy_course,
    load_handout,
    make_solved_notebook,
    read_grades,
    replace_text,
    run_featurelab,
)

LESSON = "assignments/hw2_one_hot/lesson.md"
SECRET = "solutions/hw2_one_hot"


@pytest.mark.parametrize("name", HOMEWORKS)
def test_every_homework_verifies(name):
    output = run_featurelab("verify", name)
    assert f"{name}: ok" in output
    assert "advice" not in output


def test_the_course_has_all_questions_and_mistakes():
    assert len(re.findall(r"(?m)^  q\d", run_featurelab("list"))) == 66 + 28  # investigations
    attempts = [
        attempt for name in HOMEWORKS for attempt in load_handout(name).homework.load_attempts()
    ]
    assert sum(bool(attempt.hint) for attempt in attempts) >= 110


def test_verify_names_the_question_that_no_longer_holds(tmp_path):
    course = copy_course(tmp_path)
    test = course / SECRET / "tests/q7.py"
    test.write_text(test.read_text().replace("@hidden(", "@hidden(atol=1e9, "))
    replace_text(course / LESSON, "### Question 3: ", "### Question 3: now ")
    replace_text(course / LESSON, "## What to", f"{ONE_HOT.splitlines()[-1].strip()}\n\n## What to")
    replace_text(course / "data/wages.csv", "\n5.1,", "\n6.1,")
    replace_text(
        course / SECRET / "tests/q4.py", "@public\n", "@public(view=lambda pair: pair[0])\n"
    )
    replace_text(course / SECRET / "tests/q8.py", '"site"], 0.5)', '"site"], 3.0)')
    replace_text(
        course / SECRET / "tests/q1.py",
        "return one_hot(pd.Series([10, 2, 0, 10]))",
        "return one_hot(pd.Series([10, 2])).dtypes.astype(str)",
    )
    output = run_featurelab("verify", cwd=course, status=1)
    assert "hw2_one_hot/tests/q4.py is stale" in output
    assert "q8: no public example varies `alpha`" in output
    assert re.search(
        r"q1: the alternative `\w+` gets full points, but fails the public check", output
    )
    assert re.search(r"q7: the mistake `\w+` loses no points", output)
    assert "q1: lesson.md gives away" in output
    assert "is stale, first at q3" in output
    assert "data/wages.csv has changed" in output


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (LESSON, "ANSWER one_hot", "ANSWER one_hots", r"lesson.md:\d+: .*did you mean `one_hot`"),
        (LESSON, "# ANSWER one_hot", "# ANSWR one_hot", r"reference.py:\d+: no `# ANSWER one_hot`"),
        (LESSON, "data:", "dta:", r"lesson.md:2: no setting `dta`"),
        (LESSON, "\n---", "\npractice: 1\n---", r"lesson.md:\d+: `practice` cannot be 1"),
        (f"{SECRET}/tests/q1.py", 'name = "q1"', 'name = "q2"', r"q1.py:1: set"),
        (f"{SECRET}/attempts.py", '"one_hot"', '"onehot"', r"attempts.py:\d+: no answer named"),
    ],
)
def test_an_error_stops_the_build_with_file_and_line(tmp_path, file, old, new, message):
    course = copy_course(tmp_path)
    replace_text(course / file, old, new)
    assert re.search(
        f"{message}.*Nothing was written", run_featurelab("build", cwd=course, status=2)
    )
    assert not (course / "dist").exists()


def test_an_answer_without_a_test_stops_the_build(tmp_path):
    (copy_course(tmp_path) / SECRET / "tests/q3.py").unlink()
    assert "no hidden test takes `encode_like`" in run_featurelab("build", cwd=tmp_path, status=2)


def test_two_builds_are_the_same(dist, tmp_path):
    run_featurelab("build", cwd=copy_course(tmp_path))
    for path in (dist / "hw2_one_hot").iterdir():
        assert path.read_bytes() == (tmp_path / "dist/hw2_one_hot" / path.name).read_bytes()


@pytest.mark.parametrize("name", HOMEWORKS)
def test_the_student_zip_holds_only_public_files(dist, name):
    with zipfile.ZipFile(dist / name / "student.zip") as archive:
        for file in set(archive.namelist()) - {"requirements.txt", "tests/checks.zip"}:
            directory = ROOT if file.startswith("data/") else ROOT / "assignments" / name
            assert archive.read(file) == (directory / file).read_bytes()
            assert not re.search(rb"(?:from|import) (?:solutions|reference)", archive.read(file))
    for file in ("standalone.ipynb", "solution.ipynb"):
        nbformat.validate(json.loads((dist / name / file).read_bytes()))


def test_a_learner_starts_works_and_gets_hints(tmp_path):
    run_featurelab("start", "hw2", cwd=tmp_path)
    path = tmp_path / "hw2_one_hot/hw2_one_hot.ipynb"
    mistake = next(
        attempt
        for attempt in load_handout().homework.load_attempts()
        if attempt.hint and attempt.answer == "one_hot"
    )
    path.write_bytes(content := make_solved_notebook(one_hot=mistake.source))
    assert "left as it is" in run_featurelab("start", "hw2", cwd=tmp_path)
    assert path.read_bytes() == content
    output = run_featurelab("check", path, cwd=tmp_path)
    assert f"Hint: {mistake.hint}" in output
    assert f"/{FULL}" in output


def test_the_documented_question_works_in_a_new_homework(tmp_path):
    run_featurelab("init", tmp_path)
    run_featurelab("new", "hw8_scaling", cwd=tmp_path)
    assert "hw8_scaling: ok" in run_featurelab("verify", "hw8", cwd=tmp_path)
    assert "already exists" in run_featurelab("new", "hw8_scaling", cwd=tmp_path, status=2)

    manual = (ROOT / "docs/writing-questions.md").read_text(encoding="utf-8")
    [statement] = re.findall(r"(?s)````markdown\n(.*?)````", manual)
    blocks = re.findall(r"(?s)```python\n(.*?)```", manual.replace(statement, ""))
    files = ["reference.py", "tests/q2.py", "attempts.py"]
    paths = [f"solutions/hw8_scaling/{file}" for file in files]
    paths += ["solutions/hw8_scaling/tests/q2.py", "assignments/hw8_scaling/lesson.md"]
    for path, text in zip(paths, [*blocks, statement], strict=True):
        with open(tmp_path / path, "a", encoding="utf-8") as file:
            file.write(f"\n{text}")
    run_featurelab("build", "hw8", cwd=tmp_path)
    assert "ok. Questions: 2;" in run_featurelab("verify", "hw8", cwd=tmp_path)
    run_featurelab("grade", "hw8", "dist/hw8_scaling/solution.ipynb", cwd=tmp_path)
    assert read_grades(tmp_path / "graded/hw8_scaling")["solution"]["score"] == "4"
