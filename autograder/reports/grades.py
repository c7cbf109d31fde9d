"""Render `grades.csv`."""

import csv
import io

from autograder.gradebook.sheets import escape_formula
from autograder.reports.summary import Summary
from autograder.reports.text import format_points


def render_grades_csv(summary: Summary) -> str:
    questions = [question.name for question in summary.assignment.questions]
    text = io.StringIO()
    writer = csv.writer(text)
    autograded = ["student", "file", "status", *questions, "score", "out_of", "note"]
    manual = ["name", "id", "late", "written", "adjustment", "final"]
    has_penalty = bool(summary.assignment.late_penalty)
    writer.writerow(
        [*autograded, *manual, *(["late_days", "penalty"] if has_penalty else []), "review"]
    )
    for grade in summary.grades:
        student = grade.student
        writer.writerow(
            [
                *map(escape_formula, [student.key, grade.file, grade.status]),
                *map(format_points, [*grade.scores, grade.score, summary.assignment.out_of]),
                *map(escape_formula, [grade.note, student.name, student.id]),
                "yes" if grade.is_late else "",
                *map(format_points, [grade.written, grade.adjustment, grade.final]),
                *map(format_points, [grade.late_days, grade.penalty] if has_penalty else []),
                escape_formula(" ".join(grade.review)),
            ]
        )
    return text.getvalue()
