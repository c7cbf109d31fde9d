"""Everything that a student wrote reaches the marker, and nothing of the handout does."""

import base64
import io
import json
import random
import zipfile
from functools import cache

import jupytext
import nbformat
import pytest
from helpers import ROOT, load_handout, make_blank_notebook, make_solved_notebook
from PIL import Image

from autograder.course.building import make_bundle
from autograder.course.bundle import read_bundle
from autograder.course.written import LABEL, PLACEHOLDER
from autograder.models.results import Result, Student
from autograder.submissions import images
from autograder.submissions.discovery import load_single_submission
from autograder.submissions.written_answers import (
    MAX_CHARACTERS,
    MISPLACED,
    TRUNCATED,
    WrittenAnswerReader,
)

ANSWER = "The weight compares men with women, all else being equal."


def make_png(size=(8, 8), color="red"):
    Image.new("RGB", size, color).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


PNG = base64.b64encode(make_png()).decode()
PNG_URI = f"data:image/png;base64,{PNG}"


@cache
def get_bundle():
    return make_bundle(load_handout())


@pytest.fixture
def read(tmp_path):
    def read_written(content, name="hw2.ipynb", files=None, bundle=None):
        bundle, path = bundle or get_bundle(), tmp_path / ("hw2.zip" if files else name)
        if files:
            with zipfile.ZipFile(path, "w") as archive:
                for filename, data in {name: content, **files}.items():
                    archive.writestr(filename, data)
        else:
            path.write_bytes(content)
        manifest = bundle.manifest
        answers = [name for names in manifest.answers.values() for name in names]
        reader = WrittenAnswerReader(manifest, bundle.files["files/reference.py"].decode())
        work = load_single_submission(path).read_work(answers)
        return reader.add_answers(Result(Student("ada"), "graded"), work)

    return read_written


def make_cell(source, kind="markdown", **fields):
    return {"cell_type": kind, "metadata": {}, "source": source, **fields}


def edit_notebook(edit, written=""):
    """Call `edit(cells, index)` with the index of the written question's heading."""
    notebook = json.loads(make_solved_notebook(written=written))
    cells = notebook["cells"]
    for cell in cells:
        cell["source"] = "".join(cell["source"])
    edit(cells, next(i for i, x in enumerate(cells) if "# Written question" in x["source"]))
    return json.dumps(notebook).encode()


def append_to_heading(cells, index):
    cells[index]["source"] = cells[index]["source"].replace("\n", f" {ANSWER}\n", 1)


def append_to_prompt(cells, index):
    cells[index]["source"] += f"\n{ANSWER}"


def replace_section(cells, index):
    cells[index : index + 2] = [make_cell(ANSWER)]


def append_comment_to_last_answer(cells, index):
    [*_, cell] = (cell for cell in cells if cell["cell_type"] == "code")
    cell["source"] += f"\n# {ANSWER}"


def make_insertion(offset, source, kind="markdown"):
    return lambda cells, index: cells.insert(index + offset, make_cell(source, kind))


@pytest.mark.parametrize(
    ("edit", "is_misplaced"),
    [
        (append_to_heading, False),
        (append_to_prompt, False),
        (make_insertion(2, ANSWER), False),
        (make_insertion(2, ANSWER, "raw"), False),
        (make_insertion(2, ANSWER, "code"), False),
        (make_insertion(2, f"# {ANSWER}", "code"), False),
        (make_insertion(0, ANSWER), True),
        (make_insertion(0, ANSWER, "code"), True),
        (make_insertion(0, f'"""\n{ANSWER}\n"""', "code"), True),
        (make_insertion(99, f"# {ANSWER}", "code"), True),
        (make_insertion(99, ANSWER), True),
        (append_comment_to_last_answer, True),
        (replace_section, True),
    ],
)
def test_an_answer_is_found_wherever_it_is_typed(read, edit, is_misplaced):
    expected = f"{MISPLACED}\n\n{ANSWER}" if is_misplaced else ANSWER
    assert read(edit_notebook(edit)).written == expected


@pytest.mark.parametrize("text", ["this is not causal", "Answer: no"])
def test_a_short_comment_that_parses_as_python_is_prose(read, text):
    assert read(edit_notebook(make_insertion(99, f"# {text}", "code"))).written.endswith(text)


@pytest.mark.parametrize("make_content", [make_blank_notebook, make_solved_notebook])
def test_a_notebook_without_own_prose_has_an_empty_answer(read, make_content):
    result = read(make_content())
    assert (result.written, result.other_prose) == ("", "")


def test_a_zip_of_format_1_recognises_its_own_handout(read):
    bundle = read_bundle(ROOT / "tests/fixtures/format1/autograder.zip")
    with zipfile.ZipFile(ROOT / "tests/fixtures/format1/submissions.zip") as submissions:
        contents = {name.split("_")[0]: submissions.read(name) for name in submissions.namelist()}
    with zipfile.ZipFile(ROOT / "tests/fixtures/format1/results.zip") as results:
        paths = [name for name in results.namelist() if name.startswith("results/") and "." in name]
        records = [json.loads(results.read(path)) for path in paths]
    readable = [record for record in records if record["score"] is not None]
    assert len(readable) == 4
    for record in readable:
        content = contents[record["student"]["key"].split("_")[0]]
        assert read(content, bundle=bundle).written == record["written"]


def test_prose_elsewhere_is_kept_beside_the_answer(read):
    result = read(edit_notebook(make_insertion(0, ANSWER), written="See above."))
    assert (result.written, result.other_prose) == ("See above.", ANSWER)


def test_an_added_heading_drops_nothing(read):
    text = f"First part.\n\n### Written question, part 2\n\n{ANSWER}\n\n## More\n\nLast part."
    assert read(make_solved_notebook(written=text)).written == text


def test_lines_that_the_lesson_has_too_stay_in_an_answer(read):
    quotation = next(x for x in get_bundle().manifest.provided_lines if x.startswith("The "))
    text = f"$$\nx^2\n$$\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n{quotation}"
    assert read(make_solved_notebook(written=text)).written == text


def test_a_code_cell_in_the_answer_comes_with_its_plot(read):
    outputs = [{"output_type": "display_data", "data": {"image/png": f"{PNG}\n"}}]
    cell = make_cell("plt.plot(x)", "code", outputs=outputs)
    result = read(edit_notebook(lambda cells, index: cells.insert(index + 2, cell)))
    [(image_id, uri)] = result.images.items()
    assert result.written == f"```python\nplt.plot(x)\n```\n\n![output](attachment:{image_id})"
    assert uri == PNG_URI


@pytest.mark.parametrize(
    "markup",
    [
        "![](attachment:my%20plot.png)",
        "![](attachment:my plot.png)",
        '<img width="300" src="attachment:my plot.png"/>',
        f"![]({PNG_URI})",
        f'<img src="{PNG_URI}">',
        "![](figures/plot.png)",
        '![](./Figures/plot.png "A title")',
        r"![](C:\Users\ada\plot.png)",
        "<img src=figures/plot.png width=300>",
    ],
)
def test_an_image_is_stored_with_the_answer(read, markup):
    def attach_image(cells, index):
        cells[index + 1]["attachments"] = {"my plot.png": {"image/png": PNG}}

    content = edit_notebook(attach_image, written=f"Before. {markup} After.")
    result = read(content, files={"figures/plot.png": make_png()} if "plot.png" in markup else None)
    [(image_id, uri)] = result.images.items()
    assert (result.written, uri) == (f"Before. ![](attachment:{image_id}) After.", PNG_URI)


def test_an_image_file_alone_is_an_answer(read):
    result = read(make_solved_notebook(), files={"my answer (1).png": make_png()})
    assert list(result.images.values()) == [PNG_URI]
    assert f"attachment:{next(iter(result.images))}" in result.written


def test_a_large_inline_image_is_scaled_and_cuts_no_text(read):
    noise = Image.frombytes("L", (2000, 400), random.Random(0).randbytes(800_000))
    noise.save(buffer := io.BytesIO(), "PNG")
    uri = images.make_data_uri("image/png", buffer.getvalue())
    result = read(make_solved_notebook(written=f"![]({uri})\n\n{'word ' * 5000}{ANSWER}"))
    assert result.written.endswith(ANSWER) and TRUNCATED not in result.written
    [stored] = result.images.values()
    assert Image.open(io.BytesIO(base64.b64decode(stored.split(",")[1]))).size == (1600, 320)


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        ("![](https://example.invalid/a.png)", "it is on another site"),
        ("![](missing.png)", "its file was not handed in"),
        ("![](data:image/png;base64,AAAA)", "it is damaged"),
        (f"![]({PNG_URI}) " * (images.MAX_IMAGE_COUNT + 1), "there are over 40 images"),
    ],
    ids=["remote", "missing", "damaged", "too many"],
)
def test_an_image_that_is_not_shown_leaves_a_notice(read, markup, cause):
    assert f"is not shown, because {cause}" in read(make_solved_notebook(written=markup)).written


def test_an_answer_over_the_limit_says_so(read):
    written = read(make_solved_notebook(written="word " * MAX_CHARACTERS)).written
    assert written.startswith(TRUNCATED) and len(written) < MAX_CHARACTERS + 100


def export_databricks(notebook):
    sections = [
        cell.source
        if cell.cell_type == "code"
        else "\n".join(f"# MAGIC {line}".strip() for line in ["%md", *cell.source.split("\n")])
        for cell in notebook.cells
    ]
    return "# Databricks notebook source\n" + "\n\n# COMMAND ----------\n\n".join(sections)


def export_colab(notebook):
    sections = [x.source if x.cell_type == "code" else f'"""{x.source}"""' for x in notebook.cells]
    body = "\n\n".join(sections).replace('"""\n\n"""', "\n\n")
    return (
        f'# -*- coding: utf-8 -*-\n"""hw2.ipynb\n\nAutomatically generated by Colab.\n\n{body[3:]}'
    )


def export_jupyter(notebook):
    from nbconvert import PythonExporter

    return PythonExporter().from_notebook_node(notebook)[0]


@pytest.mark.parametrize("written", [ANSWER, ""])
@pytest.mark.parametrize(
    "export",
    [export_databricks, export_colab, export_jupyter, lambda x: jupytext.writes(x, "py:percent")],
)
def test_a_script_gives_the_answer_and_no_lesson_text(read, export, written):
    notebook = nbformat.reads(make_solved_notebook(written=written).decode(), 4)
    assert read(export(notebook).encode(), "hw2.py").written == written


@pytest.mark.parametrize("seed", range(20))
def test_no_own_sentence_is_dropped_by_any_edit(read, seed):
    rng, sentences = random.Random(seed), [f"Own sentence number {i} is here." for i in range(6)]

    def edit_randomly(cells, index):
        for _ in range(rng.randrange(3)):
            del cells[rng.randrange(index - 1, len(cells))]
        for sentence in sentences:
            position = rng.choice([rng.randrange(len(cells)), len(cells) - rng.randint(1, 3)])
            if rng.random() < 0.5:
                prefix = rng.choice(["", "## Written question\n", f"{LABEL} ", PLACEHOLDER, "# "])
                cells.insert(position, make_cell(prefix + sentence))
            else:
                prefix = "# " if cells[position]["cell_type"] == "code" else ""
                cells[position]["source"] += f"\n{prefix}{sentence}"

    result = read(edit_notebook(edit_randomly))
    assert [x for x in sentences if x not in result.written + result.other_prose] == []
