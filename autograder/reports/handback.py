"""Pack a student's feedback in the form in which their LMS hands it back.

Canvas attaches a re-uploaded file under the name of the file that the student submitted, so there
the feedback must be of that file's type, or it would not open.
"""

import json
from dataclasses import replace
from pathlib import PurePosixPath

from autograder.gradebook.finals import FinalGrade
from autograder.models.archives import build_zip
from autograder.models.assignment import Assignment
from autograder.models.results import Result
from autograder.reports.marking.feedback import render_written_text
from autograder.reports.text import render_debrief_text, render_feedback_text
from autograder.submissions.cell_media import fence_text


def _render_text(assignment: Assignment, result: Result, grade: FinalGrade) -> str:
    lines = [f"Adjustment: {item.points:+} {item.comment}".strip() for item in grade.adjustments]
    if grade.penalty:
        lines.append(f"Late penalty: -{grade.penalty} (days late: {grade.late_days})")
    if grade.final is not None:
        lines.append(f"Final: {grade.final}")
    lines += [f"Held for review: {reason}" for reason in grade.review]
    if grade.comment:
        lines.append(f"From your marker: {grade.comment}")
    result = replace(result, review=[])  # `grade.review` has those that are still open
    debrief = render_debrief_text(result.personal) if result.personal else ""
    parts = [render_feedback_text(result), debrief, render_written_text(assignment, result, grade)]
    return "\n\n".join(filter(None, [assignment.title, *parts, "\n".join(lines)]))


def _render_notebook(text: str) -> str:
    cell = {"cell_type": "markdown", "metadata": {}, "source": fence_text(text, "text")}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def pack_feedback(
    assignment: Assignment, result: Result, grade: FinalGrade, page: bytes
) -> tuple[str, bytes] | None:
    """Return the entry's name and content, or None if no feedback can open under its name."""
    name = result.student.handback or f"{result.student.key}.html"
    suffix = PurePosixPath(name).suffix.lower()
    if result.student.lms != "canvas" or suffix in (".html", ".htm"):
        return name, page
    if suffix == ".zip":
        return name, build_zip({"feedback.html": page})
    text = _render_text(assignment, result, grade)
    if suffix in (".ipynb", ".json"):
        text = _render_notebook(text)
    elif suffix == ".py":
        text = "".join(f"# {line}\n" for line in text.splitlines())
    elif suffix not in (".txt", ".md", ""):
        return None
    return name, text.encode(errors="replace")
