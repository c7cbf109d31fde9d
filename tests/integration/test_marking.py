"""Mark as a marker does: real notebooks, Chromium with no network, and the printed command."""

import base64
import csv
import io
import json
import random
import shlex
import shutil
import subprocess
import sys
import zipfile

import nbformat
import pytest
from helpers import (
    read_grades,
    read_result,
    replace_text,
    run_featurelab,
    write_files,
)
from PIL import Image

from autograder.course.handout import Handout
from autograder.course.loading import load_homework
from autograder.gradebook.store import ResultStore
from autograder.reports.gradescope import render_results

pytestmark = pytest.mark.xdist_group("marking")

COURSE = {
    "data/README.md": "",
    "assignments/own/lesson.md": """---
written_points: [3, 2]
---
# Squares

```python
import math
```

### Question 1: square

Write `square`.

```python
# ANSWER square
```

## Written question

Why is a square never negative?

## Written question

What is the square of a sum?
""",
    "assignments/own/tests/q1.py": """from otter.test_files import test_case
OK_FORMAT = False
name = "q1"

@test_case(points=0)
def example(square):
    assert square(3) == 9
""",
    "solutions/own/reference.py": "def square(x):\n    return x * x\n",
    "solutions/own/attempts.py": "",
    "solutions/own/tests/q1.py": """from autograder import hidden
OK_FORMAT = False
name = "q1"

@hidden(points=4)
def negative(square):
    \"\"\"A negative number\"\"\"
    return square(-3)
""",
    "solutions/own/written.md": """# Model answer
SECRET: equal signs cancel.
# Rubric
- 1 point: names the signs.
- 1 point: covers zero.
- 1 point: gives an example.

# Model answer
SECRET: there is a cross term.
# Rubric
Full points for the cross term.
""",
}
ACTIVE_MARKUP = (
    '<script>window.ran = 1</script><img src="x" onerror="window.ran = 1"> '
    '<b onmouseover="window.ran = 1">bold</b> ![remote](https://example.invalid/a.png) '
    "[link](javascript:window.ran=1) </script><!--"
)
GRADEBOOK = "Student,ID,SIS Login ID,Section,Squares (7)\nPoints Possible,,,,9\n" + "".join(
    f"{name},{number},{name},A,\n" for number, name in enumerate(["ada", "ben", "cy", "di"], 1)
)


def make_png(size=(40, 30)):
    pixels = random.Random(0).randbytes(size[0] * size[1])
    Image.frombytes("L", size, pixels).save(buffer := io.BytesIO(), "PNG")
    return base64.b64encode(buffer.getvalue()).decode()


def make_submission(course, *written_answers, code=None):
    handout = Handout(load_homework(course, "own"))
    answers = {"square": code} if code else handout.get_solution()
    notebook = json.loads(handout.render_notebook(answers, *written_answers))
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if "attachment:" in source:
            cell["attachments"] = {"image.png": {"image/png": make_png()}}
        if source.startswith("grader.check"):
            data = {"text/plain": "q1 results: All test cases passed!"}
            cell["outputs"] = [{"output_type": "execute_result", "data": data}]
    return json.dumps(notebook)


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    course = write_files(tmp_path_factory.mktemp("graded") / "course", COURSE)
    rich = "**Signs** cancel: $(-x)^2 = x^2$.\n\n| x |\n|---|\n| 0 |\n\n![](attachment:image.png)"
    submissions = {
        "class/ada.ipynb": make_submission(course, rich, "Ada's cross term."),
        "class/ben.ipynb": make_submission(course, ACTIVE_MARKUP, "Ben's cross term."),
        "class/cy.ipynb": make_submission(course, "Cy's reason.", "Cy's cross term."),
        "class/di.ipynb": make_submission(course, code="def square(x):\n    return 2 * x"),
    }
    write_files(course, submissions | {"gradebook.csv": GRADEBOOK})
    run_featurelab("grade", "own", "class", "--jobs", 1, cwd=course)
    return course


@pytest.fixture
def course(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "Ada's course $HOME")


@pytest.fixture
def results(course):
    return course / "graded/own"


class Marker:
    """One person's browser, in which any error or request fails the test."""

    def __init__(self, browser, results, name, errors, **options):
        self.results, self.errors = results, errors
        self.context = browser.new_context(offline=True, **options)
        self.open_tab()
        self.page.fill("#marker", name)
        self.page.keyboard.press("Enter")

    def open_tab(self):
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda x: x.type != "error" or self.errors.append(x.text))
        page.on("request", lambda x: x.is_navigation_request() or self.errors.append(x.url))
        page.goto((self.results / "written.html").as_uri())

    def press_keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def get_text(self, selector):
        return " ".join(self.page.inner_text(selector).split())

    def select_student(self, key, tab="Written answer"):
        self.page.locator("#tabs button", has_text=tab).first.click()
        self.page.check("#show-names")
        self.press_keys("k k k k")
        for _ in range(4):
            if self.get_text("#entry-title") == key:
                return
            self.press_keys("j")
        pytest.fail(f"{key} is not under {tab}")

    def save_sheet(self):
        with self.page.expect_download() as download:
            self.press_keys("s")
        directory = self.page.text_content("#marks-directory")
        download.value.save_as(f"{directory}/{download.value.suggested_filename}")

    def run_command(self):
        """Run the printed command in a shell, from an unrelated directory."""
        command = self.page.text_content("#command")
        function = f'featurelab() {{ {shlex.quote(sys.executable)} -P -m autograder "$@"; }}'
        return run_featurelab(command=["sh", "-c", f"{function}; {command}"], cwd="/")


@pytest.fixture
def open_marker(browser):
    errors, markers = [], []

    def open_page(results, name="Ann", **options):
        markers.append(Marker(browser, results, name, errors, **options))
        return markers[-1]

    yield open_page
    for marker in markers:
        marker.context.close()
    assert errors == []


def read_column(results, column):
    return {key: row[column] for key, row in read_grades(results).items()}


def test_marks_go_from_the_keyboard_to_the_gradebook(open_marker, course, results):
    marker = open_marker(results)
    assert not {"ada", "ben", "cy"} & set(marker.get_text("#workspace").split())
    marker.press_keys("1 2 3 Enter " * 3)
    assert marker.get_text("#progress-text") == "3 of 3 marked · 1 wrote nothing and get 0"
    marker.select_student("ada")
    marker.press_keys("2 c")
    marker.page.keyboard.type('=What of "0", Zoë?')
    marker.page.close()
    marker.open_tab()
    marker.page.reload()
    assert marker.get_text("#save-status") == "3 not yet saved to a sheet"
    assert marker.get_text("#total") == "2 / 3"
    marker.select_student("cy")
    marker.press_keys("c ArrowDown Enter o 2 , 5 Enter")
    marker.page.click("#tabs >> text=Written answer 2")
    marker.press_keys("2 Enter " * 3)
    marker.page.click("#tabs >> text=Review")
    assert "return 2 * x" in marker.get_text(".evidence pre")
    assert "A negative number" in marker.get_text(".evidence div")
    assert read_grades(results)["di"]["review"].replace("`", "") in marker.get_text("#answer")
    marker.press_keys("1")
    marker.save_sheet()
    assert marker.get_text("#save-status") == "Saved to a sheet, not yet in the grades"
    shutil.rmtree(course / "class")
    marker.run_command()

    expected = {"ada": "8", "ben": "9", "cy": "8.5", "di": "4"}
    assert read_column(results, "final") == expected
    marker.page.reload()
    assert marker.get_text("#save-status") == "Nothing to save"
    assert marker.get_text("#tabs").count("3/3") == 2
    marker.page.goto((results / "feedback/ada.html").as_uri())
    assert "Why is a square never negative? Signs cancel" in marker.get_text("#written")
    assert marker.get_text("#written .rubric") == (
        "✓ names the signs. 1 / 1 ✗ covers zero. 0 / 1 ✓ gives an example. 1 / 1"
    )
    assert marker.page.evaluate("document.images[0].naturalWidth") == 40
    assert "SECRET" not in marker.page.content()
    for key in ("cy", "ada"):
        marker.page.goto((results / f"feedback/{key}.html").as_uri())
        assert marker.get_text("#written .hint") == 'From your marker: =What of "0", Zoë?'
    run_featurelab("export", results, "gradebook.csv", "--out", "filled.csv", cwd=course)
    rows = list(csv.reader((course / "filled.csv").read_text().splitlines()))
    assert {row[0]: row[-1] for row in rows[2:]} == expected

    replace_text(course / "solutions/own/written.md", "1 point: names", "0.5 points: names")
    marker.open_tab()
    assert "add up to 2.5" in marker.run_command()
    assert read_column(results, "written") == {"ada": "3.5", "ben": "4.5", "cy": "4.5", "di": "0"}


def test_markers_who_disagree_lose_no_mark(open_marker, results):
    write_files(results, {"marks/marks.csv": "student,written,written2\nada,,2\nben,1,2\n"})
    ann, bo = open_marker(results), open_marker(results, "Bo")
    for marker, keys in [(ann, "a"), (bo, "1")]:
        marker.select_student("ada")
        marker.press_keys(keys)
        marker.save_sheet()
    output = ann.run_command()
    assert "Markers disagree: 1" in output and "Ann gave 3" in output and "Bo gave 1" in output
    assert read_column(results, "final") == {"ada": "", "ben": "7", "cy": "", "di": ""}
    ann.page.reload()
    ann.page.select_option("#filter", "conflict")
    assert ann.get_text("#position") == "1 of 1"
    ann.page.locator("#other-marks div", has_text="Bo gave 1").get_by_role("button").click()
    ann.page.select_option("#filter", "all")
    ann.select_student("ben")
    assert ann.get_text("#total") == "1 / 3"
    ann.press_keys("1 2")
    ann.save_sheet()
    assert "Markers disagree" not in ann.run_command()
    assert read_column(results, "final") == {"ada": "7", "ben": "8", "cy": "", "di": ""}


def test_changed_work_comes_back_and_shares_stay(open_marker, course, results):
    marker = open_marker(results)

    def list_shares():
        marker.page.check("#show-names")
        shares = []
        for share in "12":
            for field, value in {"#share-count": "2", "#share": share}.items():
                marker.page.fill(field, value)
                marker.press_keys("Enter")
            marker.press_keys("k k")
            keys = [marker.get_text("#entry-title")]
            while marker.get_text("#position").split()[0] != marker.get_text("#position")[-1]:
                marker.press_keys("j")
                keys.append(marker.get_text("#entry-title"))
            shares.append(keys)
        return shares

    marker.press_keys("a Enter " * 3)
    marker.save_sheet()
    before = list_shares()
    assert sorted(before[0] + before[1]) == ["ada", "ben", "cy"]
    late = {key: make_submission(course, "New.", "Cy's cross term.") for key in ("cy", "al")}
    write_files(course, {f"class/{key}.ipynb": content for key, content in late.items()})
    run_featurelab("grade", "own", "class", "--jobs", 1, cwd=course)
    assert "changed after it was marked 3" in read_grades(results)["cy"]["review"]
    marker.page.reload()
    assert list_shares() == [[*before[0], "al"], before[1]]
    for field in ("#share", "#share-count"):
        marker.page.fill(field, "1")
        marker.press_keys("Enter")
    marker.page.select_option("#filter", "changed")
    assert (marker.get_text("#answer"), marker.get_text("#position")) == ("New.", "1 of 1")
    marker.press_keys("0")
    marker.save_sheet()
    moved = shutil.move(results, course.parent / "moved")
    shutil.rmtree(course)
    assert "the rubric is that of the last run" in open_marker(moved).run_command()
    assert read_grades(moved)["cy"]["review"] == ""


@pytest.mark.parametrize("bypass_csp", [False, True])
def test_answers_are_rendered_and_inert(open_marker, results, bypass_csp):
    marker = open_marker(results, bypass_csp=bypass_csp)
    marker.select_student("ada")
    page = marker.page
    for selector in ("strong", "math msup", "table td", "img"):
        assert page.locator(f"#answer {selector}").first.is_visible()
    assert page.evaluate("document.querySelector('#answer img').naturalWidth") == 40
    for width in (1280, 768, 390):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    marker.select_student("ben")
    for url, selector in [(None, "#answer"), (results / "feedback/ben.html", ".answer >> nth=0")]:
        if url:
            page.goto(url.as_uri())
        page.hover("b:text-is('bold')")
        assert "<script>window.ran = 1</script>" in marker.get_text(selector)
        assert "because it is on another site" in marker.get_text(selector)
        assert page.evaluate("[window.ran, document.images.length]") == [None, 0]


def test_several_written_questions_are_built_verified_and_simulated(course, results):
    assert read_result(results, "ada")["further_written"] == {"written2": "Ada's cross term."}
    store = ResultStore(results)
    tests = render_results(store.load_result("ada"), store.load_assignment(), False)["tests"]
    assert [x["name"][:16] for x in tests[-2:]] == ["Written answer 1", "Written answer 2"]
    assert tests[-1]["output"] == "Ada's cross term."
    run_featurelab("build", cwd=course)
    solution = (course / "dist/own/solution.ipynb").read_text()
    expected = ["question 1 (3 points)", "signs cancel", "question 2 (2 points)", "a cross term"]
    assert sorted(expected, key=solution.index) == expected
    run_featurelab("simulate", "own", "--students", 1, "--out", "simulated", cwd=course)
    assert (course / "simulated/student_1.ipynb").read_text().count("(Simulated.)") == 2
    replace_text(course / "solutions/own/written.md", "1 point: names", "2 points: names")
    output = run_featurelab("verify", cwd=course, status=1)
    assert "add up to 4, but `written_points` gives it 3" in output


def make_otter_source():
    raw, markdown = nbformat.v4.new_raw_cell, nbformat.v4.new_markdown_cell
    output = nbformat.v4.new_output("execute_result", {"text/plain": "True"})

    def make_question(config, prompts, solution, *more):
        solution_cells = [raw("# BEGIN SOLUTION"), solution, raw("# END SOLUTION")]
        cells = [raw(f"# BEGIN QUESTION\n{config}"), *map(markdown, prompts), *solution_cells]
        return [*cells, *more, raw("# END QUESTION")]

    code = nbformat.v4.new_code_cell
    tests = [raw("# BEGIN TESTS"), code("x == 1", outputs=[output]), raw("# END TESTS")]
    cells = [
        raw("# ASSIGNMENT CONFIG\ngenerate: true\nrun_tests: false\nexport_cell: false"),
        markdown("This lab is about the number one."),
        *make_question("name: q1\nexport: true", ["Set `x`."], code("x = 1  # SOLUTION"), *tests),
        *make_question("name: q2\nmanual: true\npoints: 2", ["Why? (2 points)"], markdown("So.")),
        *make_question(
            "name: q3\nmanual: true\npoints: 5", ["Explain.", "Be brief."], markdown("No.")
        ),
        markdown("That is the end of the lab."),
    ]
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}))


def test_manual_questions_of_an_otter_assignment(open_marker, tmp_path):
    write_files(tmp_path, {"lab.ipynb": make_otter_source()})
    command = [sys.executable, "-m", "otter", "assign", "lab.ipynb", "dist"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    [archive] = tmp_path.glob("dist/autograder/*.zip")
    with zipfile.ZipFile(archive) as contents:
        assert [name for name in contents.namelist() if "tests/" in name] == ["tests/q1.py"]
    handout = (tmp_path / "dist/student/lab.ipynb").read_text().replace("x = ...", "x = 1")
    placeholder = "_Type your answer here, replacing this text._"
    submissions = {
        "class/ada.ipynb": handout.replace(placeholder, "Ada one.", 1).replace(placeholder, "Two."),
        "class/ben.ipynb": handout.replace("end of the lab.", "end of the lab.\\nBen typed here."),
        "class/cy.ipynb": handout,
    }
    write_files(tmp_path, submissions)
    arguments = ["class", "--out", "out", "--jobs", 1, "--environment", "current"]
    output = run_featurelab("grade", archive, *arguments, cwd=tmp_path)
    assert "points of its manual question `written2`" in output
    results = tmp_path / "out"
    assert read_column(results, "final") == {"ada": "", "ben": "", "cy": "1"}
    ada = read_result(results, "ada")
    assert (ada["written"], ada["further_written"]) == ("Ada one.", {"written2": "Two."})
    assert read_result(results, "ben")["written"].endswith("]*\n\nBen typed here.")
    replace_text(results / "written.md", "? points", "5 points")
    marker = open_marker(results)
    marker.run_command()
    marker.page.reload()
    for tab in ("Written answer 1", "Written answer 2"):
        marker.select_student("ada", tab)
        marker.press_keys("1")
    assert marker.get_text("#prompt") == "Question Explain. Be brief."
    marker.save_sheet()
    marker.run_command()
    assert read_grades(results)["ada"]["final"] == "8"
