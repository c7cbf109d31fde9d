"""Join the sections of a plan into the text of one lesson."""

import ast
import re
from itertools import groupby

from autograder.checks.syntax import IMPORTS
from autograder.course.composing.imports import merge_imports
from autograder.course.composing.planning import Plan
from autograder.course.markup import (
    FENCED_BLOCK,
    GOALS_OPENER,
    SUMMARY_HEADING,
    Kind,
    Section,
)
from autograder.course.variables import (
    Statement,
    analyze_cell,
    find_imported_names,
    split_statements,
)

STUDENT_ID_CELL = re.compile(r"```python\s+# *STUDENT_ID\s+```\n*")


def _extract_preamble(text: str) -> tuple[list[Statement], str]:
    """Take the imports out of the first cell, with its calls that only configure a library."""
    block = next((x for x in FENCED_BLOCK.finditer(text) if x[2].startswith("python")), None)
    if not block or not (imported := find_imported_names(block[3])):
        return [], text
    preamble, code = [], block[3]
    for statement in split_statements(code):
        is_call = isinstance(statement.node, ast.Expr)
        configures = is_call and analyze_cell(statement.source).free <= imported
        if configures or isinstance(statement.node, IMPORTS):
            preamble.append(statement)
            code = re.sub(rf"(?m)^{re.escape(statement.source)}\n", "", code, count=1)
    cell = f"```{block[2]}\n{code.strip()}\n```\n\n" if code.strip() else ""
    return preamble, text[: block.start()] + cell + text[block.end() :].lstrip()


def _render_preamble(statements: list[Statement]) -> str:
    calls = dict.fromkeys(x.source for x in statements if not isinstance(x.node, IMPORTS))
    code = "\n\n".join([merge_imports(x.node for x in statements), "\n".join(calls)]).strip()
    return f"```python\n{code}\n```" if code else ""


def _list_items(plan: Plan, kind: Kind) -> list[str]:
    sections = (x for homework in plan.homeworks for x in homework.sections if x.kind == kind)
    return [item for section in sections for item in plan.resolve_items(section)]


def _render_goals(plan: Plan) -> str:
    goals = [re.sub(r"[,;.]?(\s+and)?\s*\Z", "", item) for item in _list_items(plan, "goals")]
    return f"{GOALS_OPENER} you can\n\n" + ";\n".join(goals) + "." if goals else ""


def _render_duration(plan: Plan) -> str:
    if any(question.minutes is None for question in plan.questions):
        return ""
    minutes = plan.count_minutes()
    if minutes < 90:
        return f"It takes about {max(5, round(minutes / 5) * 5)} minutes."
    return f"It takes about {round(minutes / 30) / 2:g} hours."


def _render_section(section: Section, text: str) -> str:
    if section.kind in ("question", "written") and section.minutes is not None:
        return text.replace("\n", f"\n<!-- minutes: {section.minutes} -->\n", 1)
    return text


def render_lesson(plan: Plan, texts: dict[Section, str], title: str) -> str:
    """Return the lesson without front matter. `texts` holds each section's final text."""
    preamble, texts = [], dict(texts)
    for homework in plan.homeworks:
        openings = [section for section in homework.sections if section.kind == "opening"]
        texts[openings[0]] = re.sub(r"(?m)^# .*", "", texts[openings[0]], count=1)
        statements, texts[openings[-1]] = _extract_preamble(texts[openings[-1]])
        preamble += statements
    blocks = [f"# {title}", _render_goals(plan), _render_duration(plan), _render_preamble(preamble)]
    body = [section for section in plan.sections if section.kind != "written"]
    started = []
    for name, sections in groupby(body, lambda section: section.homework):
        topic = re.sub(r"^Homework \w+: *", "", plan.catalog.get_homework(name).title)
        suffix = ", continued" if name in started else ""
        started.append(name)
        is_only_part = len(plan.homeworks) == 1
        blocks += [f"## {topic}" if is_only_part else f"# Part {len(started)}: {topic}{suffix}"]
        blocks += [_render_section(section, texts[section]) for section in sections]
    if summary := _list_items(plan, "summary"):
        blocks += [SUMMARY_HEADING, "\n".join(summary)]
    blocks += [_render_section(x, texts[x]) for x in plan.sections if x.kind == "written"]
    lesson = "\n\n".join(block.strip() for block in blocks if block.strip()) + "\n"
    first_cell = STUDENT_ID_CELL.search(lesson)
    offset = first_cell.end() if first_cell else 0
    return lesson[:offset] + STUDENT_ID_CELL.sub("", lesson[offset:])
