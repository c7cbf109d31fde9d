"""Finding students in plain directories and zips, and reading what each handed in."""

import io
import json
import os
import stat
import tracemalloc
import unicodedata
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import jupytext
import nbformat
import pytest
from helpers import ROOT, write_files
from hypothesis import given, settings
from hypothesis import strategies as st
from nbconvert import PythonExporter

from autograder.course.student_library import build_library
from autograder.models.errors import UnreadableSubmissionError, UserError
from autograder.models.results import Student
from autograder.models.submission import Cell
from autograder.submissions.discovery import (
    discover_submissions,
    load_single_submission,
)
from autograder.submissions.files import File
from autograder.submissions.keys import KeyRequest, assign_unique_keys
from autograder.submissions.submission import Submission

ANSWERS = ["centre", "scale", "facts"]
FILLED = ["def centre(x):\n    return x - 1", "def scale(x):\n    return x / 2", "facts = {'a'}"]
STARTER = ['def centre(x):\n    """Doc."""\n    ...', "def scale(x):\n    ...", "facts = ..."]
seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)


def make_notebook(*sources, title="# Homework 8: Scaling"):
    cells = [{"cell_type": "markdown", "source": title}]
    cells += [{"cell_type": "code", "source": source} for source in sources]
    return json.dumps({"cells": cells, "nbformat": 4}, ensure_ascii=False).encode()


GOOD = make_notebook(*FILLED)
BUNDLE = {"hw8.ipynb": GOOD, "data/a.csv": b"x\n1", "tests/q1.py": b"OK_FORMAT = False"}
EXPORT = {"mine.ipynb": GOOD, "__zip_filename__": b"", ".OTTER_LOG": b"\x80", "notes.pdf": b"%PDF"}


def make_zip(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            info = name if isinstance(name, zipfile.ZipInfo) else zipfile.ZipInfo(name)
            archive.writestr(info, content, compression)
    return buffer.getvalue()


def prefix_paths(directory, files):
    return {f"{directory}/{name}": content for name, content in files.items()}


def discover_keys(*paths):
    return [submission.student.key for submission in discover_submissions(paths)]


def read_submission(content, name="ada.ipynb", answers=ANSWERS):
    file = File((name,), name, len(content), read_bytes=lambda count: content[:count])
    return Submission(Student("ada"), [file]).read_work(answers)


def get_code(work):
    return [cell.source for cell in work.cells if cell.is_code]


def get_prose(work):
    return "\n".join(cell.source for cell in work.cells if not cell.is_code)


@pytest.fixture(params=["directory", "zip", "wrapped directory", "wrapped zip"])
def write_download(request, tmp_path):
    """Put files in each of the shapes in which a class can arrive."""

    def write_class(files):
        files = prefix_paths("download", files) if "wrapped" in request.param else files
        if "zip" in request.param:
            return write_files(tmp_path, {"given.zip": make_zip(files)}) / "given.zip"
        return write_files(tmp_path / "given", files)

    return write_class


def test_each_file_zip_and_directory_is_a_student(write_download):
    path = write_download(
        {
            unicodedata.normalize("NFD", "Zoë Núñez.ipynb"): GOOD,
            "hw8.ipynb": GOOD,
            "hw8 (1).ipynb": GOOD,
            "bo.ipynb.txt": GOOD,
            "J. Smith": GOOD,
            "cy.zip": make_zip(prefix_paths("deep/er", BUNDLE)),
            "hw [a] (b)+/hw8.ipynb": GOOD,
            "di.pdf": b"%PDF-1.7",
            "ed.ipynb": b"",
            **dict.fromkeys([".DS_Store", "Thumbs.db", "__MACOSX/._x", "data/a.csv"], b"x"),
            ".ipynb_checkpoints/hw8-checkpoint.ipynb": GOOD,
        }
    )
    found = {submission.student.key: submission for submission in discover_submissions([path])}
    readable = ["J. Smith", "Zoë Núñez", "bo", "cy", "hw [a] (b)+", "hw8", "hw8 (1)"]
    assert list(found) == sorted([*readable, "di", "ed"])
    assert all(get_code(found[key].read_work(ANSWERS)) == FILLED for key in readable)
    assert found["cy"].read_work(ANSWERS).file.endswith("cy.zip/deep/er/hw8.ipynb")
    assert found["di"].file.endswith("di.pdf")


@pytest.mark.parametrize(
    "files",
    [
        BUNDLE,
        EXPORT,
        {**BUNDLE, "hw8_2027_01_02T16_54_46_123456.zip": make_zip(EXPORT), "README.md": b"Hi"},
        {
            **BUNDLE,
            "Untitled.ipynb": make_notebook("1"),
            "hw8-Copy1.ipynb": make_notebook(*STARTER),
        },
        {"mine.ipynb": make_notebook("import helpers", *FILLED), "helpers.py": b"x = 1"},
    ],
)
def test_one_students_work_is_one_submission(write_download, files):
    [submission] = discover_submissions([write_download(files)])
    assert get_code(submission.read_work(ANSWERS))[-3:] == FILLED


@pytest.mark.parametrize(
    "names",
    [
        ["hw8_ada.ipynb", "hw8_bo.pdf"],
        ["bo.py", "hw8.ipynb"],
        ["ada.json", "bo.json"],
        ["stat_101_2027_ada.ipynb", "stat_101_2027_bo.ipynb"],
        ["hw8_2027_102_ada.ipynb", "hw8_2027_102_bo.py"],
        ["hw8_2027_01_02T16_54_46_123456.zip", "hw8_2027_01_02T16_55_01_654321.zip"],
    ],
)
def test_two_people_are_never_merged(write_download, names):
    assert discover_keys(write_download(dict.fromkeys(names, GOOD))) == [
        n.rpartition(".")[0] for n in names
    ]


def test_a_class_may_keep_data_and_tests_beside_the_notebooks(write_download):
    assert discover_keys(write_download({**BUNDLE, "bo.ipynb": GOOD})) == ["bo", "hw8"]


SUPPORT_FILES = {
    "hw8_tables.zip": (ROOT / "assignments/hw2_one_hot/hw2_one_hot_tables.zip").read_bytes(),
    "tests/checks.zip": build_library(),
    "tests/q1.py": b"OK_FORMAT = False",
    "requirements.txt": b"numpy",
}


@pytest.mark.parametrize("name", ["hw8.ipynb", "ada.ipynb"])
def test_an_unpacked_student_zip_is_one_submission_with_no_note(write_download, name):
    [submission] = discover_submissions([write_download({**SUPPORT_FILES, name: GOOD})])
    work = submission.read_work(ANSWERS)
    assert (get_code(work), work.note) == (FILLED, "")
    assert sorted(work.modules) == ["requirements.txt", "tests/q1.py"]


def test_the_handouts_zips_are_neither_students_nor_work(write_download):
    files = {
        "ada.ipynb": GOOD,
        "bo_tables.zip": make_zip({"hw8.ipynb": GOOD, **SUPPORT_FILES}),
        "cy.zip": make_zip(SUPPORT_FILES),
        "di_48213_9917345_hw8_tables.zip": SUPPORT_FILES["hw8_tables.zip"],
    }
    submissions = discover_submissions([write_download(SUPPORT_FILES | files)])
    assert [x.student.key for x in submissions] == ["ada", "bo_tables", "cy", "di_48213"]
    assert submissions[1].read_work(ANSWERS).note == ""
    for submission in submissions[2:]:
        with pytest.raises(UnreadableSubmissionError, match="came with the homework"):
            submission.read_work(ANSWERS)


def test_zips_given_one_by_one_are_named_after_themselves(tmp_path):
    files = {
        "ada.zip": make_zip({"hw8.ipynb": GOOD, "essay.pdf": b"%PDF"}),
        "bo.zip": make_zip(prefix_paths("hw8", BUNDLE)),
        "cy.zip": make_zip({"essay.pdf": b"%PDF"}),
        "di.zip": make_zip(BUNDLE)[:200],
        "ed.docx": make_zip({"[Content_Types].xml": b"<", "word/document.xml": b"<"}),
        "fay.zip": make_zip({"mine.ipynb": GOOD, "../x": b""}),
    }
    assert discover_keys(*write_files(tmp_path, files).iterdir()) == [
        "ada",
        "bo",
        "cy",
        "di",
        "ed",
        "fay",
    ]


def test_a_late_student_changes_no_key(tmp_path):
    first = write_files(tmp_path / "on time", {"hw8.ipynb": GOOD, "zed/hw8.ipynb": GOOD})
    late = write_files(tmp_path / "late", {"hw8.ipynb": GOOD})
    assert discover_keys(first, late, first) == ["hw8", "hw8 (late)", "zed"]
    (first / "hw8.ipynb").unlink()
    assert discover_keys(first) == ["zed"]


def test_names_that_differ_by_case_or_extension_stay_apart(tmp_path):
    path = tmp_path / "class.zip"
    path.write_bytes(make_zip(dict.fromkeys(["ada.ipynb", "ada.pdf", "bo.py", "BO.py"], GOOD)))
    found = {
        submission.student.key.lower(): submission.file
        for submission in discover_submissions([path])
    }
    assert len(found) == 4
    assert found["ada"] == "class.zip/ada.ipynb"


def test_the_results_directory_is_not_a_student(tmp_path):
    write_files(tmp_path, {"ada.ipynb": GOOD, "out/grades.csv": b"student"})
    assert len(discover_submissions([tmp_path], ignore=[tmp_path / "out"])) == 1
    with pytest.raises(UserError, match="another --out"):
        discover_submissions([tmp_path], ignore=[tmp_path])


def test_a_wrong_path_or_an_empty_directory_is_the_users_error(tmp_path):
    with pytest.raises(UserError, match="does not exist"):
        discover_submissions([tmp_path / "typo"])
    with pytest.raises(UserError, match="No submissions"):
        discover_submissions([tmp_path])


def test_links_pipes_and_empty_directories_get_a_row_and_are_not_opened(tmp_path):
    secret = write_files(tmp_path / "secret", {"solution.ipynb": GOOD})
    directory = tmp_path / "class"
    (directory / "empty").mkdir(parents=True)
    (directory / "file.ipynb").symlink_to(secret / "solution.ipynb")
    (directory / "linked").symlink_to(secret)
    os.mkfifo(directory / "pipe.ipynb")
    causes = ["empty directory", "is a link", "is a link", "not an ordinary file"]
    for submission, cause in zip(discover_submissions([directory]), causes, strict=True):
        with pytest.raises(UnreadableSubmissionError, match=cause):
            submission.read_work(ANSWERS)


def test_names_in_other_encodings(tmp_path):
    unflagged = make_zip({"ZoXX.ipynb": GOOD, "JosX.ipynb": GOOD})
    unflagged = unflagged.replace(b"ZoXX", "Zoë".encode()).replace(b"JosX", "José".encode("cp437"))
    write_files(tmp_path, {"class.zip": unflagged, os.fsdecode(b"class/Ren\xe9.ipynb"): GOOD})
    assert discover_keys(tmp_path / "class.zip", tmp_path / "class") == ["José", "René", "Zoë"]


def test_a_hostile_entry_in_a_class_zip_costs_only_its_student(tmp_path):
    files = prefix_paths("class", {"ada.ipynb": GOOD, "bo/hw8.ipynb": GOOD, "bo/../../../x": b""})
    write_files(tmp_path, {"class.zip": make_zip({**files, "../cy.ipynb": GOOD})})
    ada, *others = discover_submissions([tmp_path / "class.zip"])
    assert get_code(ada.read_work(ANSWERS)) == FILLED
    assert [submission.student.key for submission in others] == ["bo", "cy"]
    for submission in others:
        with pytest.raises(UnreadableSubmissionError, match="leads outside"):
            submission.read_work(ANSWERS)


def test_a_large_class_is_opened_once_held_lightly_and_read_from_threads(tmp_path, monkeypatch):
    files = {
        f"s{n:03}.ipynb": make_notebook(f"facts = {n}", title="x" * 100_000) for n in range(200)
    }
    write_files(tmp_path, {"class.zip": make_zip(files)})
    tracemalloc.start()
    submissions = discover_submissions([tmp_path / "class.zip"])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000
    monkeypatch.delattr(zipfile, "ZipFile")
    with ThreadPoolExecutor(8) as pool:
        read_back = list(
            pool.map(lambda submission: get_code(submission.read_work(ANSWERS)), submissions)
        )
    assert read_back == [[f"facts = {n}"] for n in range(200)]


def test_one_submission_takes_a_whole_directory(tmp_path):
    write_files(tmp_path, {"a.ipynb": make_notebook(*STARTER), "b/c.ipynb": GOOD})
    assert load_single_submission(tmp_path).read_work(ANSWERS).file == "b/c.ipynb"
    with pytest.raises(UnreadableSubmissionError, match="No file"):
        load_single_submission(tmp_path / "missing").read_work(ANSWERS)


@pytest.mark.parametrize("name", ["a.ipynb", "a.ipynb.txt", "a.json", "a", "a.pdf", "a.py"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_content_decides_what_a_file_is(name, encoding):
    work = read_submission(make_notebook("facts = 'é'").decode().encode(encoding), name)
    assert get_code(work) == ["facts = 'é'"]
    assert not work.is_script


def test_nbformat_3():
    cells = [
        {"cell_type": "heading", "level": 1, "source": ["Title"]},
        {"cell_type": "code", "input": ["facts = ", "1"]},
    ]
    work = read_submission(json.dumps({"worksheets": [{"cells": cells}], "nbformat": 3}).encode())
    assert work.cells == (Cell(1, "# Title", is_code=False), Cell(2, "facts = 1"))


def test_cells_that_break_the_schema_and_otters_metadata():
    cells = [
        None,
        {"cell_type": "code", "source": None, "metadata": []},
        {"cell_type": "code", "source": ["a\0 = '\ud800'\r\n", 5], "metadata": {"tags": "x"}},
        {"cell_type": "code", "source": "b", "metadata": {"tags": [{}, "otter_ignore"]}},
        {"cell_type": "code", "source": "c", "metadata": {"otter": {"tests": ["q1", 2]}}},
    ]
    metadata = {"kernelspec": 7, "otter": {"assignment_name": "lab1"}}
    work = read_submission(json.dumps({"cells": cells, "metadata": metadata}).encode())
    assert work.assignment_name == "lab1"
    assert work.cells == (
        Cell(2, ""),
        Cell(3, "a = '?'\n"),
        Cell(4, "b", skipped=True),
        Cell(5, "c", checks=("q1",)),
    )


def test_fifty_megabytes_of_plots():
    cell = {"cell_type": "code", "source": "facts = 1", "outputs": [{"png": "A" * 50 * 2**20}]}
    assert get_code(read_submission(json.dumps({"cells": [cell]}).encode())) == ["facts = 1"]


def patch_zip(offset, value):
    """Return a zip with other bytes at `offset` of its entry in the directory."""
    content = make_zip({"hw8.ipynb": GOOD})
    offset = content.index(b"PK\x01\x02") + offset
    return content[:offset] + value + content[offset + len(value) :]


def make_link_entry():
    info = zipfile.ZipInfo("data")
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    return info


def make_nested_zip(depth):
    return make_zip({"inner.zip": make_nested_zip(depth - 1)} if depth > 1 else {"hw8.ipynb": GOOD})


UNREADABLE = {
    "is empty": b" \n",
    "cut off": GOOD[:-20],
    "is a PDF": b"%PDF-1.7\n\xff",
    "HTML page": b"\n<!DOCTYPE html><pre>\ndef centre(x): pass",
    "JSON, but not a notebook": b'{"error": 403}',
    "has no cells": b'{"cells": []}',
    "not a notebook or a Python script": b"\x89PNG\r\n\x1a\n\0\0",
    "nested too deeply": b'{"cells": ' + b"[" * 200_000,
    "too much stored output": b'{"cells": [' + b"[]," * 6_000_001,
    "over 5 MB of code": make_notebook("1" * 6 * 2**20),
    "over 10,000 cells": make_notebook(*["1"] * 10_000),
    'another homework \\("Homework 3: Rank"\\)': make_notebook(
        "def f(): 1", title="# Homework 3: Rank"
    ),
    "no notebook among": make_zip({"a.pdf": b"%PDF", "tests/q1.py": b"def f(): pass"}),
    "cut-off zip": make_zip(BUNDLE)[:-30],
    "its zip is damaged": patch_zip(16, b"\0\0\0\0"),
    "needs a password": patch_zip(8, b"\x01"),
    "unsupported kind of compression": make_zip(BUNDLE, zipfile.ZIP_BZIP2),
    "unpacks to over 500 MB": patch_zip(24, (2**31).to_bytes(4, "little")),
    "too large: 256 MB": patch_zip(24, (2**28).to_bytes(4, "little")),
    "over 5,000 files": make_zip(dict.fromkeys(map(str, range(5001)), b""), zipfile.ZIP_STORED),
    "bashrc has a path that leads outside": make_zip({**BUNDLE, "..\\.bashrc": b""}),
    "passwd has a path that leads outside": make_zip({**BUNDLE, "/etc/passwd": b""}),
    "is a link": make_zip({"hw8.ipynb": GOOD, make_link_entry(): b"/etc"}),
    "more than 3 deep": make_nested_zip(4),
    "hw8.ipynb is cut off": make_zip({"hw8.ipynb": GOOD[:50], "scratch.py": b"x = 1"}),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_unreadable_files_give_their_cause(cause):
    with pytest.raises(UnreadableSubmissionError, match=cause):
        read_submission(UNREADABLE[cause])


def test_zips_within_zips():
    assert (
        read_submission(make_nested_zip(3), "a.zip").file == "a.zip/inner.zip/inner.zip/hw8.ipynb"
    )


@pytest.mark.parametrize(
    "source",
    [
        "if True:\n    def centre(x): return x",
        "centre, other = min, max",
        "facts: set = {'a'}",
        "from helpers import (\n    other,\n    scale,\n)",
        "from helpers import *",
        "print(centre(1), scale(2))",
    ],
)
def test_any_sign_of_this_homework_is_enough(source):
    assert source in get_code(read_submission(make_notebook("def other(): pass", source)))


@pytest.mark.parametrize("other_cells", [STARTER, ["def rank(x):\n    return 1"], FILLED[:1]])
@pytest.mark.parametrize("names", [("a.ipynb", "b.ipynb"), ("b.ipynb", "a.ipynb")])
def test_of_several_notebooks_the_one_with_the_answers_is_graded(other_cells, names):
    work = read_submission(
        make_zip({names[0]: GOOD, names[1]: make_notebook(*other_cells)}), "ada.zip"
    )
    assert work.file == f"ada.zip/{names[0]}"
    assert work.note.startswith(f"Graded {work.file}, which has this homework's answers")
    assert names[1] in work.note


def test_another_homework_is_refused_though_it_shares_a_name():
    helpers = [f"def other{n}(): pass" for n in range(4)]
    assert get_code(read_submission(make_notebook(FILLED[0], *helpers)))
    with pytest.raises(UnreadableSubmissionError, match="another homework"):
        read_submission(make_notebook(FILLED[0], *helpers, *['grader.check("q1")'] * 4))


def test_one_filled_answer_beats_the_whole_starter():
    work = read_submission(
        make_zip({"hw8.ipynb": make_notebook(*STARTER), "a.ipynb": make_notebook(FILLED[0])})
    )
    assert get_code(work) == FILLED[:1]


def test_of_equal_notebooks_the_latest_is_graded():
    assert read_submission(make_zip({"hw8 (2).ipynb": GOOD, "hw8.ipynb": GOOD})).file.endswith(
        "(2).ipynb"
    )
    newer = zipfile.ZipInfo("hw8.ipynb", (2027, 1, 2, 0, 0, 0))
    assert read_submission(make_zip({"hw8 (2).ipynb": GOOD, newer: GOOD})).file.endswith(
        "/hw8.ipynb"
    )


def test_a_damaged_notebook_beside_a_good_one_is_noted():
    assert (
        "b.ipynb is cut off"
        in read_submission(make_zip({"a.ipynb": GOOD, "b.ipynb": GOOD[:50]})).note
    )


def test_the_students_own_modules_come_along():
    helpers = "\n".join(FILLED).encode()
    files = {**BUNDLE, "hw8.ipynb": make_notebook("from helpers import *"), "helpers.py": helpers}
    own = {"helpers.py": helpers, "tools/__init__.py": b"x = 1", "mine/a.csv": b"x"}
    work = read_submission(make_zip({**files, **own, "big.csv": bytes(51 * 2**20)}))
    assert not work.is_script
    assert own.items() <= work.modules.items()
    assert "big.csv" not in work.modules
    assert "Left out the 1 largest" in work.note


def test_git_conflict_markers_are_named():
    for content, line in ((b'{\n<<<<<<< HEAD\n"cells": []}', 2), (b"<<<<<<< HEAD\n{}", 1)):
        with pytest.raises(UnreadableSubmissionError, match=f"conflict markers at line {line}"):
            read_submission(content)


def make_lesson():
    cells = [nbformat.v4.new_markdown_cell("# Homework 8\n\nIt's short.")]
    cells += map(nbformat.v4.new_code_cell, FILLED)
    cells += [nbformat.v4.new_markdown_cell("## Written question\n\nBecause.")]
    return nbformat.v4.new_notebook(cells=cells)


COLAB = '''# -*- coding: utf-8 -*-
"""hw8.ipynb

Automatically generated by Colab.

# Homework 8

It's short.
"""

def centre(x):
    return x - 1

# Commented out IPython magic to ensure Python compatibility.
# %%time
# def scale(x):
#     return x / 2

facts = {'a'}

"""## Written question

Because.
"""
'''


@pytest.mark.parametrize(
    "script",
    [
        lambda: PythonExporter().from_notebook_node(make_lesson())[0],
        lambda: jupytext.writes(make_lesson(), "py:percent").replace("\n", "\r\n"),
        lambda: COLAB,
    ],
    ids=["Jupyter", "VS Code", "Colab"],
)
def test_a_script_download_gets_its_cells_back(script):
    text = script()
    work = read_submission(text.encode(), "hw8.py")
    assert work.is_script
    assert [source.removeprefix("%%time\n") for source in get_code(work)][-3:] == FILLED
    assert "# Homework 8\n\nIt's short.\n## Written question\n\nBecause." in get_prose(work)
    assert get_code(read_submission(text.encode(), "hw8.py", answers=[])) == [
        text.replace("\r\n", "\n")
    ]


def test_a_plain_script_is_cut_only_between_statements():
    statements = [
        'text = """\n\ndef not_code(): pass\n"""',
        "values = [\n\n1, ']',\n\n2]",
        "if values:\n    pass\n\nelse:\n    pass",
        "broken = (",
        "@print\ndef centre(x):\n    y = x\n\n    return y",
    ]
    assert get_code(read_submission("\n\n".join(statements).encode(), "answers.txt")) == statements


def assert_read_or_refused(content, name="ada.ipynb"):
    try:
        text = json.dumps(asdict(read_submission(content, name)), ensure_ascii=False, default=len)
    except UnreadableSubmissionError as cause:
        text = str(cause)
    assert text.encode()


any_text = st.text(st.characters(exclude_categories=()), max_size=8)
fields = ["cells", "worksheets", "cell_type", "source", "metadata", "tags", "otter", "tests"]
any_json = st.recursive(
    st.none() | st.booleans() | st.floats() | st.just("code") | any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(fields), inner),
    max_leaves=12,
)


@seeded
@given(st.lists(any_json, max_size=4), any_json)
def test_any_json_is_read_or_refused(cells, metadata):
    assert_read_or_refused(json.dumps({"cells": cells, "metadata": metadata}).encode())


@seeded
@given(st.sampled_from([GOOD, make_zip(BUNDLE), make_nested_zip(2), COLAB.encode()]), st.data())
def test_any_damage_is_read_or_refused(content, data):
    offset = data.draw(st.integers(0, len(content)))
    noise = data.draw(st.binary(max_size=6))
    rest = data.draw(st.sampled_from([b"", content[offset:], content[offset + len(noise) :]]))
    assert_read_or_refused(content[:offset] + noise + rest)


@seeded
@given(st.lists(st.text(st.characters(exclude_characters="\0\r", codec="utf-8")), max_size=5))
def test_sources_come_back_as_they_were_saved(sources):
    assert get_code(read_submission(make_notebook(*sources), answers=[])) == sources


@seeded
@given(st.lists(st.sampled_from(['"""', "'", "\n", "\n\n", "(", ")", "def f", "x = 1", " ", "@"])))
def test_cutting_a_script_loses_nothing(pieces):
    script = "facts = 1\n" + "".join(pieces)
    kept = "".join(cell.source for cell in read_submission(script.encode(), "a.py").cells)
    assert "".join(kept.replace('"', "").split()) == "".join(script.replace('"', "").split())


@seeded
@given(st.lists(st.text("aAß./é\u0301 ~(", max_size=3) | st.sampled_from(["CON", "é" * 200])))
def test_keys_are_distinct_file_names(names):
    found = assign_unique_keys([KeyRequest(name, (0, False), "class", name) for name in names])
    assert len({unicodedata.normalize("NFD", key.casefold()) for key in found}) == len(names)
    for key in found:
        assert 0 < len(key.encode()) <= 120
        assert "/" not in key and key == key.strip(". ") and key != "CON"
