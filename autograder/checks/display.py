"""Show a failed check as text and as HTML.

The HTML sets no text colour and uses translucent backgrounds, so it suits light and dark themes.
"""

import re
import textwrap
from dataclasses import dataclass, field
from html import escape
from typing import Any

import numpy as np
import pandas as pd
from IPython.core.getipython import get_ipython
from otter.test_files.exception_test import ExceptionTestFile

from .comparison import convert_to_array, describe_difference
from .expectations import Trial
from .formatting import MAX_ITEMS, format_value
from .hint_text import HINT_PREFIX
from .observation import Call

NEXT_STEP = "Run this example in a new cell, and print each step until one is not what you expect."
MAX_OUTPUT_LENGTH = 400
BOX = "margin:.5em 0;padding:.4em .8em;border-left:4px solid {0};background:{0}22"
PRE = "margin:.4em 0;white-space:pre-wrap;overflow-wrap:anywhere;word-break:normal;background:none"
CELL = "padding:.2em .6em;text-align:right;border:1px solid #8885"
MARK = ";background:#e8912d55;font-weight:700;text-decoration:underline"


@dataclass
class Failure:
    name: str  # of the question
    message: str
    hints: list[str] = field(default_factory=list)
    trial: Trial | None = None  # the first example that fails
    code: str = ""  # of that example
    other_failed: list[str] = field(default_factory=list)  # labels of examples, as is `passed`
    passed: list[str] = field(default_factory=list)


def _format_call(call: Call) -> str:
    arguments = call.get_original_arguments().items()
    return f"{call.name}({', '.join(f'{key}={format_value(value)}' for key, value in arguments)})"


def _list_comparisons(trial: Trial) -> list[tuple[str, Any, Any]]:
    """Return a title, the expected and the actual value, for each part that differs."""
    observation, expected = trial.observation, trial.expected_value
    if observation.error:
        return []
    parts = [("", expected, observation.value)]
    is_composite = isinstance(expected, dict) and not observation.is_direct
    if is_composite and isinstance(observation.value, dict):
        parts = [(str(key), expected[key], observation.value.get(key)) for key in expected]
    tolerances = trial.example.rtol, trial.example.atol
    parts = [part for part in parts if describe_difference(part[2], part[1], *tolerances)]
    call = observation.calls[-1]
    for name in call.list_modified():
        if name in trial.modified:
            original = call.get_original_arguments()[name]
            parts.append((f"`{name}` after the call", original, call.arguments[name]))
    return parts[:3]


def _choose_digits(expected: Any, actual: Any) -> int:
    return 6 if format_value(expected) != format_value(actual) else 12


def _describe_call(failure: Failure, trial: Trial) -> str:
    """Return the call, or the example's code if that does more than make one call."""
    calls = trial.observation.calls
    last_line = failure.code.rpartition("\n")[2]
    is_one_call = len(calls) == 1 and (
        trial.observation.is_direct or (not calls[0].has_returned and calls[0].name in last_line)
    )
    return _format_call(calls[0]) if is_one_call else failure.code


def _list_footnotes(failure: Failure) -> list[str]:
    groups = {"Also fails": failure.other_failed, "Passes": failure.passed}
    notes = [f"{title}: {'; '.join(labels)}." for title, labels in groups.items() if labels]
    return notes if failure.hints else [NEXT_STEP, *notes]


def _capitalize_sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def render_text(failure: Failure) -> str:
    lines = [HINT_PREFIX + hint for hint in failure.hints]
    lines.append(_capitalize_sentence(failure.message))
    if trial := failure.trial:
        lines.append(f"Example: {trial.example.label}")
        lines.append(textwrap.indent(_describe_call(failure, trial), "    "))
        for title, expected, actual in _list_comparisons(trial):
            digits = _choose_digits(expected, actual)
            lines += [f"    {title}:"] if title else []
            lines.append(f"    expected  {format_value(expected, digits)}")
            lines.append(f"    got       {format_value(actual, digits)}")
        if output := trial.observation.output.strip()[:MAX_OUTPUT_LENGTH]:
            lines.append("    printed   " + textwrap.indent(output, " " * 14).lstrip())
        lines += _list_footnotes(failure)
    return "\n".join(lines)


def _escape_text(text: str) -> str:
    # A front end may typeset what stands between two dollar signs in one text node.
    return escape(text).replace("$", "<span>$</span>")


def _render_prose(text: str) -> str:
    return re.sub(r"`([^`\n]+)`", r"<code>\1</code>", _escape_text(text))


def _convert_to_table(value: Any) -> pd.DataFrame | None:
    if isinstance(value, pd.Series | pd.DataFrame):
        return value.to_frame("") if isinstance(value, pd.Series) else value
    if isinstance(value, list | np.ndarray):
        try:
            array = convert_to_array(np.array(value, dtype=object))
        except ValueError:  # ragged
            return None
        if array.dtype != object and array.size and array.ndim in (1, 2):
            return pd.DataFrame(np.atleast_2d(array))
    return None


def _render_value(value: Any, other: Any, trial: Trial, digits: int) -> str:
    """Render `value`, marking the cells and labels that differ from `other`'s at that position."""
    table, other_table = _convert_to_table(value), _convert_to_table(other)
    if table is None:
        return f"<pre style='{PRE}'>{_escape_text(format_value(value, digits))}</pre>"

    def render_cell(tag: str, item: Any, others: Any, *position: int) -> str:
        exists = others is not None and all(np.less(position, others.shape))
        tolerances = (trial.example.rtol, trial.example.atol) if tag == "td" else (0, 0)
        differs = others is not None and (
            not exists or describe_difference(item, others[position], *tolerances)
        )
        text = format_value(item, digits) if item != "" else ""
        return f"<{tag} style='{CELL}{MARK if differs else ''}'>{_escape_text(text)}</{tag}>"

    cells = row_labels = column_labels = None
    if other_table is not None:
        cells = other_table.to_numpy()
        row_labels, column_labels = (axis.to_numpy() for axis in other_table.axes)
    has_labels = isinstance(value, pd.Series | pd.DataFrame)
    shown = table.iloc[:MAX_ITEMS, :MAX_ITEMS]
    rows = []
    if isinstance(value, pd.DataFrame):
        labels = enumerate(shown.columns)
        rows.append(["<th></th>", *(render_cell("th", x, column_labels, j) for j, x in labels)])
    for i, (label, *items) in enumerate(shown.itertuples(name=None)):
        heading = [render_cell("th", label, row_labels, i)] if has_labels else []
        rows.append([*heading, *(render_cell("td", x, cells, i, j) for j, x in enumerate(items))])
    body = "".join(f"<tr style='background:none'>{''.join(row)}</tr>" for row in rows)
    note = f"<small>part of {len(table)} by {table.shape[1]}</small>" * (shown.shape != table.shape)
    return f"<table style='border-collapse:collapse;margin:.4em 0'>{body}</table>{note}"


def render_html(failure: Failure) -> str:
    heading = f"<b>\N{BALLOT X} {_escape_text(failure.name)}</b> "
    parts = [f"<p>{heading}{_render_prose(_capitalize_sentence(failure.message))}</p>"]
    for hint in failure.hints:
        parts.append(
            f"<div style='{BOX.format('#3b8ad9')}'><b>Hint:</b> {_render_prose(hint)}</div>"
        )
    if trial := failure.trial:
        call = _describe_call(failure, trial)
        parts.append(f"<div><b>Example:</b> {_render_prose(trial.example.label)}</div>")
        parts.append(f"<pre style='{PRE}'>{_escape_text(call)}</pre>")
        for title, expected, actual in _list_comparisons(trial):
            digits = _choose_digits(expected, actual)
            sides = (
                f"<div style='overflow-x:auto'><b>{side}</b>"
                f"{_render_value(*pair, trial, digits)}</div>"
                for side, pair in {
                    "Expected": (expected, actual),
                    "Got": (actual, expected),
                }.items()
            )
            parts.append(f"<div><i>{_render_prose(title)}</i></div>")
            parts.append(
                f"<div style='display:flex;flex-wrap:wrap;gap:0 2em'>{''.join(sides)}</div>"
            )
        if output := trial.observation.output.strip()[:MAX_OUTPUT_LENGTH]:
            parts.append(f"<b>Printed</b><pre style='{PRE}'>{_escape_text(output)}</pre>")
        parts += [
            f"<div style='opacity:.8'>{_render_prose(x)}</div>" for x in _list_footnotes(failure)
        ]
        if call != failure.code:
            code = f"<pre style='{PRE}'>{_escape_text(failure.code)}</pre>"
            parts.append(f"<details><summary>The example's code</summary>{code}</details>")
    return f"<div style='line-height:1.5'>{''.join(parts)}</div>"


def register_failure(failure: Failure) -> None:
    """Make IPython show `failure` in place of otter's report of the failed assertion.

    The formatters stay registered, and show any other test result as otter does.
    """
    if (shell := get_ipython()) is None or shell.display_formatter is None:
        return
    text = render_text(failure)

    def is_failure(test: ExceptionTestFile) -> bool:
        return any(text.strip("'") in result.message for result in test.test_case_results)

    def format_html(test: ExceptionTestFile) -> str:
        return render_html(failure) if is_failure(test) else test._repr_html_()

    def format_plain(test: ExceptionTestFile, printer: Any, is_cycle: bool) -> None:
        printer.text(f"{failure.name} failed.\n{text}" if is_failure(test) else repr(test))

    formatters = shell.display_formatter.formatters
    formatters["text/html"].for_type(ExceptionTestFile, format_html)
    formatters["text/plain"].for_type(ExceptionTestFile, format_plain)
