"""What `publish` writes, read as its users read it: in a browser, a spreadsheet or a terminal."""

import csv
import io
import subprocess
import sys
import tracemalloc
import zipfile
from dataclasses import replace

import pytest

from autograder.cli.terminal import print_summary
from autograder.gradebook.store import ResultStore
from autograder.models.assignment import Assignment, Question, WrittenQuestion
from autograder.models.results import CaseResult, QuestionResult, Result, Student
from autograder.reports.publishing import publish_results
from autograder.reports.text import BEYOND_PUBLIC, render_feedback_text, render_question_text

MARKUP = "</pre></title><script>window.ran = 1</script><img src=x.png>[/red]" + "w" * 200
ODD_KEY = "zoë #1 100%"
HINT = "The columns come from `train` alone."
WRAPPED = "A reason that is long enough for its writer to have broken the line\nand\n- a list."
HOMEWORK = Assignment(
    "hw",
    "One-hot encoding",
    [Question("q1", "encode a column", 2), Question("q2", "encode new data", 10)],
    12,
    WrittenQuestion(f"**Why?** {MARKUP}", "MODEL ANSWER ![plot](plot.png)", "- RUBRIC LINE", 3),
    simulated=True,
)


def make_question(name, points, score, **fields):
    if score == points:
        return QuestionResult(name, points, score, "passed", **fields)
    cases = [
        CaseResult("Sorted data", score, "passed" if score else "wrong", "it is off."),
        CaseResult("An unseen category", points - score, "wrong", "it has 3 columns."),
    ]
    return QuestionResult(name, points, score, "wrong", cases=cases, **fields)


def make_result(key, first, second, second_fields=(), **fields):
    questions = [
        make_question("q1", 2, first),
        make_question("q2", 10, second, **dict(second_fields)),
    ]
    student = Student(key, f"Name of {key}")
    result = Result(student, "graded", f"{key}.ipynb", "", first + second, 12, questions)
    return replace(result, **fields)


def make_class():
    hinted = {"hints": [HINT], "signature": "known", "public_passed": True, "code": "def f(): 0"}
    unhinted = {"signature": "new", "code": f"return 0  # {MARKUP}"}
    slow = QuestionResult("q1", 2, 0, "timeout", f"It took too long. {MARKUP}")
    blank = [QuestionResult(q.name, q.points, 0, "blank", "No answer.") for q in HOMEWORK.questions]
    return [
        make_result("ada", 2, 10, written=WRAPPED, same_as_reference=True, code_digest="r"),
        make_result("ben", 2, 7, hinted, written="Ben's reason.", code_digest="copy"),
        make_result("cy", 2, 7, hinted, code_digest="copy"),
        make_result("di", 0, 2, unhinted, file="pair.ipynb", code_digest="pair"),
        make_result("ed", 0, 2, unhinted, file="pair.ipynb", code_digest="pair"),
        make_result(
            ODD_KEY,
            0,
            0,
            student=Student(ODD_KEY, MARKUP, "007", late=True, handback="Zoë_7_file/feedback.html"),
            questions=[slow, make_question("q2", 10, 0, signature="alone", code=MARKUP)],
            first_error=MARKUP,
            written=MARKUP,
            note=MARKUP,
        ),
        make_result("idle", 0, 0, status="blank", questions=blank, code_digest="pair"),
        Result(Student("pdf", "=1+1", "-5"), "unreadable", "@a.pdf", "+ is a PDF.", out_of=12),
        Result(Student("unlucky"), "grader-error", "u.ipynb", "TEST SOURCE", out_of=12),
    ]


def save_results(path, results, assignment=HOMEWORK):
    store = ResultStore(path)
    store.save_assignment(assignment)
    for result in results:
        store.save_result(result)
    return store


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    store = save_results(tmp_path_factory.mktemp("site"), make_class())
    (store.path / "marks").mkdir()
    marks = f"student,written,adjustment,comment\nben,2.5,-1,Well argued.\n{ODD_KEY},1,,{MARKUP}\n"
    (store.path / "marks" / "marks.csv").write_text(marks, encoding="utf-8")
    publish_results(store)
    return store.path


@pytest.fixture
def page(browser):
    """A browser tab that fails its test if a page has an error or asks for anything."""
    # The pages' own policy is off: it would hide a request or script that escaping let through.
    page = browser.new_page(offline=True, bypass_csp=True)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: request.is_navigation_request() or errors.append(request))
    yield page
    page.close()
    assert errors == []


def open_page(page, path):
    page.goto(path.as_uri())
    page.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")


def get_texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def list_students(page):
    return page.locator("#students tbody th").all_text_contents()


@pytest.mark.parametrize("name", ["report.html", f"feedback/{ODD_KEY}.html"])
def test_markup_stays_text_and_pages_fit_the_screen(page, site, name):
    open_page(page, site / name)
    assert MARKUP in page.inner_text("main")
    assert page.evaluate("[window.ran, document.images.length]") == [None, 0]
    for width in [1280, 390, 320]:
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_report_can_be_projected_without_showing_a_name(page, site):
    page.goto((site / "report.html").as_uri())
    shown = page.inner_text("main")
    assert "simulated class" in shown
    assert not {result.student.key for result in make_class()} & set(
        shown.replace(",", " ").split()
    )
    assert "Name of" not in shown
    assert get_texts(page, "#scores .count") == ["2", "", "2", *[""] * 6, "2", "", "", "1"]
    # By hand: q1 is 2, 2, 2, 0, 0, 0 and q2 is 10, 7, 7, 2, 2, 0, so r = 20 / sqrt(6 * 75.33).
    assert get_texts(page, "#questions .number")[2:] == ["50%", "0.94", "47%", "0.94"]
    assert page.get_by_role("img", name="4 partly right").is_visible()
    assert get_texts(page, "#mistakes li") == ["2 q2 The columns come from train alone."]


def test_the_report_lists_what_needs_a_person_or_a_hint(page, site):
    open_page(page, site / "report.html")
    assert get_texts(page, "#attention li") == [
        "pdf (unreadable): + is a PDF.",
        "unlucky (grader-error): TEST SOURCE",
        f"{ODD_KEY}: q1",
        "As the reference solution: ada",
        "As each other: ben, cy",
    ]
    assert get_texts(page, "#unexplained :is(h3, a)") == ["q2: 2 students", "di", "ed"]
    assert page.inner_text("#unexplained pre") == f"return 0  # {MARKUP}"


def test_the_table_sorts_filters_and_links_under_the_pages_own_policy(browser, site):
    page = browser.new_page(offline=True)
    page.goto((site / "report.html").as_uri())
    page.click("#students summary")
    score = page.get_by_role("button", name="score")
    score.click()
    assert list_students(page) == [
        "idle",
        ODD_KEY,
        "di",
        "ed",
        "ben",
        "cy",
        "ada",
        "pdf",
        "unlucky",
    ]
    score.press("Enter")
    assert list_students(page) == [
        "ada",
        "ben",
        "cy",
        "di",
        "ed",
        "idle",
        ODD_KEY,
        "pdf",
        "unlucky",
    ]
    page.get_by_role("searchbox").fill("ZOE late")
    assert list_students(page) == [ODD_KEY]
    page.click("#students a")
    assert page.title() == f"One-hot encoding: feedback for {MARKUP}"
    page.go_back()
    assert page.get_by_role("searchbox").input_value() == "ZOE late"
    assert list_students(page) == [ODD_KEY]
    page.get_by_role("searchbox").fill("")
    assert list_students(page)[:3] == ["ada", "ben", "cy"]
    assert page.inner_text("[aria-sort=descending]") == "score (autograded)"
    page.close()


def test_feedback_shows_outcomes_hints_and_marks(page, site):
    open_page(page, site / "feedback" / "ben.html")
    assert get_texts(page, ".figures dd") == ["9 / 12", "2.5 / 3", "-1", "10.5 / 15"]
    assert "Well argued." in page.inner_text("main")
    shown = page.inner_text("#q2")
    assert "An unseen category: it has 3 columns." in shown
    assert "Hint: The columns come from train alone." in shown
    assert "covers only small examples" in shown
    assert shown.index("Hint:") < shown.index("An unseen category")


def test_a_rubric_in_prose_is_marked_by_typing_points(page, site):
    page.goto((site / "written.html").as_uri())
    assert get_texts(page, "#prompt strong")[0] == "Why?"
    assert MARKUP.removeprefix("</pre>") in page.inner_text("#prompt")
    assert get_texts(page, "#rubric-notes li, #answer li") == ["a list.", "RUBRIC LINE"]
    assert page.inner_text("#progress-text").startswith("2 of 3 marked")
    page.keyboard.type("1.5")
    assert page.inner_text("#total") == "1.5 / 3"
    page.keyboard.type("x")
    assert page.inner_text("#override-error") == "Enter a number from 0 to 3."
    page.click("#tabs >> text=Review")
    assert "Not graded" in page.inner_text("#answer")


def test_days_late_are_entered_on_the_marking_page(page, tmp_path):
    result = make_result("ada", 2, 10, student=Student("ada", late=True))
    store = save_results(tmp_path, [result], replace(HOMEWORK, written=None, late_penalty=25))
    publish_results(store)
    page.goto((tmp_path / "written.html").as_uri())
    page.keyboard.type("2\n")
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(tmp_path / "marks/saved.csv")
    assert [grade.final for grade in publish_results(store).grades] == [6]


def test_a_class_of_2000_needs_little_memory_and_stays_usable(page, tmp_path):
    results = (
        make_result(f"s{i}", i % 3, i % 11, {"code": f"{i} " * 500}, written=f"{i} " * 100)
        for i in range(2000)
    )
    publish_results(save_results(tmp_path, []))  # so that imports are not counted
    store = save_results(tmp_path, results)
    tracemalloc.start()
    publish_results(store)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 12e6
    open_page(page, tmp_path / "report.html")
    page.click("#students thead th >> nth=0")
    assert list_students(page) == [f"s{i}" for i in range(2000)]
    page.fill("#students input", "s199")
    assert page.inner_text("#students output") == "11 of 2000"


def test_feedback_holds_nothing_meant_for_staff_or_for_others(site):
    for result in make_class():
        text = (site / "feedback" / f"{result.student.key}.html").read_text(encoding="utf-8")
        for secret in ["MODEL ANSWER", "RUBRIC LINE", "TEST SOURCE", "reference"]:
            assert secret not in text + render_feedback_text(result)
        for bens in ["Name of ben", "Ben's reason", "Well argued"]:
            assert (bens in text) == (result.student.key == "ben")


def test_grades_csv(site):
    header, *rows = csv.reader(io.StringIO((site / "grades.csv").read_bytes().decode()))
    assert ",".join(header) == (
        "student,file,status,q1,q2,score,out_of,note,name,id,late,written,adjustment,final,review"
    )
    lines = {row[0]: ",".join(row[1:]) for row in rows}
    assert len(rows) == 9
    assert lines["ada"] == "ada.ipynb,graded,2,10,12,12,,Name of ada,,,,,,"
    assert lines["ben"] == "ben.ipynb,graded,2,7,9,12,,Name of ben,,,2.5,-1,10.5,"
    assert lines["pdf"] == "'@a.pdf,unreadable,,,,12,'+ is a PDF.,'=1+1,'-5,,,,,"
    assert lines[ODD_KEY].endswith(",007,yes,1,,1,")


def test_the_zip_has_each_page_where_the_lms_expects_it(site):
    with zipfile.ZipFile(site / "feedback.zip") as archive:
        assert len(archive.namelist()) == 9
        for entry, key in [("ada.html", "ada"), ("Zoë_7_file/feedback.html", ODD_KEY)]:
            assert archive.read(entry) == (site / "feedback" / f"{key}.html").read_bytes()


def test_publishing_again_touches_only_what_changed(tmp_path):
    store = save_results(tmp_path, make_class()[:3])
    publish_results(store)
    before = {path.stem: path.stat().st_ino for path in (tmp_path / "feedback").iterdir()}
    store.save_result(make_result("ben", 2, 10))
    store.get_result_path("cy").unlink()
    publish_results(store)
    same = {p.stem: p.stat().st_ino == before[p.stem] for p in (tmp_path / "feedback").iterdir()}
    assert same == {"ada": True, "ben": False}


@pytest.mark.parametrize(
    "results",
    [[], make_class()[-2:], make_class()[-3:], [make_result(str(i), 2, 10) for i in range(6)]],
    ids=["nobody", "nothing readable", "only blank", "all alike"],
)
def test_a_class_with_nothing_to_correlate(tmp_path, results):
    summary = publish_results(
        save_results(tmp_path, results, replace(HOMEWORK, written=None, simulated=False))
    )
    print_summary(summary)
    assert [item.discrimination for item in summary.compute_question_statistics()] == [None, None]
    assert "simulated" not in (tmp_path / "report.html").read_text(encoding="utf-8")
    has_ungraded = any(result.score is None for result in results)
    assert (tmp_path / "written.html").exists() == has_ungraded


@pytest.mark.parametrize("encoding", ["ascii", "utf-8"])
def test_the_terminal_summary_is_plain_text_in_any_encoding(tmp_path, monkeypatch, encoding):
    results = [*make_class(), make_result("x", 2, 0, {"hints": ["é [/red] :smile: \x1b[2J"]})]
    terminal = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", terminal)
    print_summary(publish_results(save_results(tmp_path, results)))
    shown = " ".join(terminal.buffer.getvalue().decode(encoding).split())
    assert "7 graded, 1 blank, 1 unreadable, 1 grader-error" in shown
    assert f"2 q2 {HINT}" in shown
    assert "[/red] :smile: [2J" in shown
    assert "Written answers without marks: 3." in shown


def test_feedback_as_text():
    result = make_result(
        "ben",
        2,
        7,
        {"hints": [HINT], "public_passed": True, "code": "def f(): 0"},
        first_error="Cell 3.",
    )
    assert render_feedback_text(result).splitlines() == [
        "Cell 3.",
        "",
        "q1  2/2   passed",
        f"q2  7/10  Hint: {HINT}",
        "          An unseen category: it has 3 columns.",
        f"          {BEYOND_PUBLIC}",
        "",
        "Score: 9/12",
    ]
    waived = QuestionResult("q3", 2, 2, "blank", "`f` holds the starter code.", waived=True)
    assert render_question_text(waived).splitlines() == [
        "q3  2/2  blank: `f` holds the starter code.",
        "         This question was waived: everyone gets its full points.",
    ]


def test_feedback_as_text_loads_no_heavy_package():
    code = "import sys, autograder.reports.text; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"jinja2", "rich", "markdown_it", "numpy", "pandas"} & set(loaded)
