"""Turn one file's bytes into cells. Content decides what a file is, and nothing in it is run."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from autograder.models.submission import Cell, ParsedSubmission
from autograder.submissions.cell_media import inline_attachments, is_in_answer, render_outputs
from autograder.submissions.files import MB, File

MAX_SOURCE_BYTES = 5 * MB
MAX_CELLS = 10_000
MAX_JSON_ITEMS = 12_000_000  # parsed, each takes far more memory than its text does

DOCSTRING_OR_COMMENT = r'""".*?(?:"""|\Z)|' r"'''.*?(?:'''|\Z)|#[^\n]*"

_PYTHON = re.compile(
    r"^(def \w+\(|import \w|from [\w.]+ import |# In ?\[|# ?%%|# Databricks )", re.M
)
_DATABRICKS_MARKER = re.compile(r"\A# Databricks notebook source$|^# COMMAND -{5,}$", re.M)
_JUPYTER_MARKER = re.compile(r"^# In ?\[[ \d*]*\]:.*\n?", re.M)
_PERCENT_MARKER = re.compile(r"^# ?%%(?!\w)(.*)\n?", re.M)
_COLAB_MAGIC = re.compile(r"^# Commented out IPython magic.*\n(# %%.*\n(?:#.*\n?)*)", re.M)
_CONTINUATION = re.compile(r"(else|elif|except|finally)\b")
_TOKEN = re.compile(
    DOCSTRING_OR_COMMENT + r"""|"[^"\n]*"|'[^'\n]*'|(?P<start>(?<=\n\n)(?=[\w@!%]))|[][(){}]""",
    re.S,
)


def parse_file(file: File) -> ParsedSubmission:
    """Return the cells of a notebook, or a script as one cell. Raise if `file` is neither."""
    start = _decode_text(file.read_head(4096)).lstrip()
    name = file.name.lower()
    if not start and file.size <= 4096:
        raise file.make_error("is empty")
    if start.startswith("%PDF"):
        raise file.make_error("is a PDF, not a notebook")
    _reject_conflict_markers(file, start[:8])
    if start.startswith("<"):
        raise file.make_error("is an HTML page, not a notebook")
    if start.startswith("{") and not start.startswith("{\\rtf"):
        return _parse_notebook(file)
    could_be_script = re.search(r"^[^.]*$|\.(txt|ipynb)$", name) and _PYTHON.search(start)
    if "\0" in start or not (name.endswith((".py", ".py.txt")) or could_be_script):
        raise file.make_error("is not a notebook or a Python script")
    if file.size > MAX_SOURCE_BYTES:
        raise file.make_error(f"holds over {MAX_SOURCE_BYTES // MB} MB of code")
    source = _normalize_source(_decode_text(file.read_content()))
    return ParsedSubmission((Cell(1, source),), file.display_path, is_script=True)


def _reject_conflict_markers(file: File, text: str) -> None:
    if marker := re.search(r"^<{7} ", text, re.M):
        line = text.count("\n", 0, marker.start()) + 1
        raise file.make_error(f"has unresolved git conflict markers at line {line}")


def _decode_text(content: bytes) -> str:
    return content.decode(json.detect_encoding(content), errors="replace")


def _normalize_source(value: object) -> str:
    """Return a cell's text in a form that can be compiled, and written as UTF-8."""
    lines = value if isinstance(value, list) else [value]
    text = "".join(line for line in lines if isinstance(line, str))
    return text.encode(errors="replace").decode().replace("\0", "").replace("\r\n", "\n")


def _get_field(record: object, key: str, kind: type) -> Any:
    """Return `record[key]`, or an empty `kind` wherever the notebook breaks its schema."""
    value = record.get(key) if isinstance(record, dict) else None
    return value if isinstance(value, kind) else kind()


def _parse_notebook(file: File) -> ParsedSubmission:
    text = _decode_text(file.read_content())
    if sum(map(text.count, ",[{")) > MAX_JSON_ITEMS:
        raise file.make_error("holds too much stored output. Clear the outputs and save it again")
    try:
        notebook = json.loads(text, strict=False, parse_int=float)
    except json.JSONDecodeError as error:
        _reject_conflict_markers(file, text)
        raise file.make_error(f"is cut off or damaged at line {error.lineno}") from error
    except RecursionError as error:
        raise file.make_error("is nested too deeply to be a notebook") from error
    sheets = _get_field(notebook, "worksheets", list) or [notebook]  # nbformat 3 has worksheets
    records = [record for sheet in sheets for record in _get_field(sheet, "cells", list)]
    if not records:
        problem = "has no cells" if "cells" in notebook else "is JSON, but not a notebook"
        raise file.make_error(problem)
    if len(records) > MAX_CELLS:
        raise file.make_error(f"has over {MAX_CELLS:,} cells")
    cells = tuple(_parse_cells(records))
    if sum(len(cell.source) for cell in cells if cell.is_code) > MAX_SOURCE_BYTES:
        raise file.make_error(f"holds over {MAX_SOURCE_BYTES // MB} MB of code")
    otter = _get_field(_get_field(notebook, "metadata", dict), "otter", dict)
    return ParsedSubmission(
        cells,
        file.display_path,
        assignment_name=_normalize_source(otter.get("assignment_name")) or None,
    )


def _parse_cells(records: list[Any]) -> Iterator[Cell]:
    keeps_output = False
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            continue
        cell = _parse_cell(number, record)
        if not cell.is_code:
            keeps_output = is_in_answer(cell.source, keeps_output)
            attachments = _get_field(record, "attachments", dict)
            cell = replace(cell, source=inline_attachments(cell.source, attachments))
        elif keeps_output:
            output = render_outputs(_get_field(record, "outputs", list))
            cell = replace(cell, output=_normalize_source(output))
        yield cell


def _parse_cell(number: int, record: dict[str, Any]) -> Cell:
    metadata = _get_field(record, "metadata", dict)
    tags, otter = _get_field(metadata, "tags", list), _get_field(metadata, "otter", dict)
    kind = record.get("cell_type") or ("code" if "outputs" in record else "raw")
    source = _normalize_source(record.get("source") or record.get("input"))
    return Cell(
        number,
        f"# {source}" if kind == "heading" else source,
        is_code=kind == "code",
        skipped="otter_ignore" in tags or "skip-execution" in tags or bool(otter.get("ignore")),
        checks=tuple(filter(None, map(_normalize_source, _get_field(otter, "tests", list)))),
        passed_checks=_find_passed_checks(_get_field(record, "outputs", list)),
        is_read_only=metadata.get("editable") is False,
    )


def _find_passed_checks(outputs: list[Any]) -> tuple[str, ...]:
    """Return the questions whose check a cell's saved `outputs` show as passed."""
    texts = [_get_field(output, "data", dict).get("text/plain") for output in outputs]
    texts += [output.get("text") for output in outputs if isinstance(output, dict)]
    text = "\n".join(map(_normalize_source, texts))
    return tuple(re.findall(r"^(\S{1,100}) results: All test cases passed!", text, re.M)[:1000])


def split_script(script: str) -> tuple[Cell, ...]:
    """Recover the cells of a notebook saved as a script, so that one fault costs one cell."""
    if _DATABRICKS_MARKER.search(script):
        pieces = _split_databricks_script(script)
    elif _JUPYTER_MARKER.search(script):
        pieces = _split_jupyter_script(script)
    elif "Automatically generated by Colab" not in script[:500] and _PERCENT_MARKER.search(script):
        pieces = _split_percent_script(script)
    else:
        pieces = _split_paragraphs(_COLAB_MAGIC.sub(lambda m: _uncomment_lines(m[1]), script))
    kept = [(source.strip("\n"), is_code) for source, is_code in pieces if source.strip()]
    if len(kept) > MAX_CELLS:
        kept = [(script, True)]
    return tuple(Cell(number, *piece) for number, piece in enumerate(kept, 1))


def _uncomment_lines(text: str) -> str:
    return re.sub(r"^# ?", "", text, flags=re.M)


def _split_databricks_script(script: str) -> Iterator[tuple[str, bool]]:
    """Each line of a Markdown cell, or of a cell with a magic, starts with `# MAGIC`."""
    for section in _DATABRICKS_MARKER.split(script):
        source = re.sub(r"(?m)^# DBTITLE \d,.*|^# MAGIC ?", "", section).strip("\n")
        magic = re.match(r"%md(?:-sandbox)?\b\s*", source)
        yield source[magic.end() :] if magic else source, not magic


def _split_jupyter_script(script: str) -> Iterator[tuple[str, bool]]:
    """Each Markdown cell is a block of comments, below the code that comes before it."""
    for section in _JUPYTER_MARKER.split(script):
        blocks = section.split("\n\n")
        end = len(blocks)
        while end and all(line[:1] in "#" for line in blocks[end - 1].split("\n")):
            end -= 1
        yield "\n\n".join(blocks[:end]), True
        for block in blocks[end:]:
            if not block.startswith("#!"):
                yield _uncomment_lines(block), False


def _split_percent_script(script: str) -> Iterator[tuple[str, bool]]:
    """Not jupytext: it merges the cells after an unclosed string, and uncomments `# why?`."""
    first, *rest = _PERCENT_MARKER.split(script)
    yield first, True
    for title, body in zip(rest[::2], rest[1::2], strict=True):
        if re.search(r"\[(markdown|md|raw)\]", title):
            yield _uncomment_lines(body), False
        else:
            # A cell magic's body is commented out with it.
            yield _uncomment_lines(body) if body.startswith("# %%") else body, True


def _split_paragraphs(script: str) -> Iterator[tuple[str, bool]]:
    """Colab marks no cells: prose is a bare string, and code is cut at its empty lines."""
    cell_start = depth = 0
    for match in _TOKEN.finditer(script):
        offset, token = match.start(), match[0]
        if match["start"] is not None:
            starts_definition = script.startswith(("def ", "class ", "@"), offset)
            continues_statement = _CONTINUATION.match(script, offset)
            if starts_definition or not (depth or continues_statement):
                yield script[cell_start:offset], True
                cell_start, depth = offset, 0
        elif token.startswith('"""'):
            ends_line = script[match.end() : match.end() + 1] in "\n"
            if ends_line and script[max(offset - 1, 0) : offset] in "\n" and not depth:
                yield script[cell_start:offset], True
                yield token[3:].removesuffix('"""'), False
                cell_start = match.end()
        elif len(token) == 1:
            depth = max(0, depth + (token in "([{") - (token in ")]}"))
    yield script[cell_start:], True
