"""Drive the real store, marks and reports in process, with a grader that runs no code."""

import json
import os
import re
from dataclasses import replace
from itertools import islice

from helpers import read_grades, write_files

from autograder.gradebook.export import export_grades
from autograder.gradebook.recording import GradingRun
from autograder.gradebook.store import open_store
from autograder.models.assignment import Assignment, WrittenQuestion
from autograder.models.results import Debrief, PersonalData, Result
from autograder.reports.publishing import publish_results
from autograder.submissions.discovery import discover_submissions

HOMEWORK = Assignment("hw2", "Homework 2", [], 21, WrittenQuestion("Why?", "So.", "A reason.", 3))
SHEET_HEADER = "student,written,adjustment,comment,late_days,extension_days\n"


def make_work(points, answer="", student_id=""):
    """Return a notebook that `StubGrader` gives `points`."""
    cells = [
        {
            "cell_type": "code",
            "source": f"points = {points}" + f"  # {student_id}" * bool(student_id),
        },
        {"cell_type": "markdown", "source": answer},
    ]
    return json.dumps({"cells": cells}).encode()


class StubGrader:
    answers, setup_digest = ("points",), "first"

    def __init__(self, assignment):
        self.assignment, self.bonus, self.review, self.is_broken = assignment, 0, [], False

    def grade_submission(self, submission, previous):
        work, student = submission.read_work(self.answers), submission.student
        if self.is_broken:
            return Result(student, "grader-error", work.file, "The reference raised.")
        score = int(re.search(r"\d+", work.cells[0].source)[0]) + self.bonus
        result = Result(student, "graded", work.file, work.note, score, self.assignment.out_of)
        student_id = work.cells[0].source.partition("# ")[2]
        debriefs = [Debrief("The sensor drifts.", {})]
        personal = PersonalData(student_id, True, False, debriefs) if student_id else None
        return replace(result, written=work.cells[1].source, review=self.review, personal=personal)


class Term:
    """One homework's directories, and what an instructor does with them."""

    def __init__(self, root, **settings):
        self.root, self.grader = root, StubGrader(replace(HOMEWORK, **settings))
        self.store = open_store(root / "out", HOMEWORK.name)
        self.clock = 1_800_000_000

    def write_files(self, files):
        """Write the files, each call a minute later than the last."""
        write_files(self.root, files)
        self.clock += 60
        for name in files:
            os.utime(self.root / name, (self.clock, self.clock))

    def start_run(self, *paths, layout=None):
        submissions = discover_submissions([self.root / path for path in paths], layout=layout)
        self.run = GradingRun(self.grader, submissions, self.store)
        return self.run.grade_all(self.grader.assignment, job_count=1)

    def grade_paths(self, *paths, layout=None):
        list(self.start_run(*paths, layout=layout))
        return self.publish_results()

    def interrupt_grading(self, result_count, *paths):
        """Stop a run once it has saved `result_count` results, and return them."""
        pairs = self.start_run(*paths)
        results = [result for _, result in islice(pairs, result_count)]
        pairs.close()
        return results

    def publish_results(self):
        self.summary = publish_results(self.store)
        return read_grades(self.store.path)

    def enter_marks(self, rows):
        write_files(self.store.path, {"marks/marks.csv": SHEET_HEADER + rows})

    def export_gradebook(self, gradebook, **options):
        """Return the filled gradebook and what was printed."""
        source, target = self.root / "gradebook.csv", self.root / "filled.csv"
        source.write_bytes(gradebook.encode())
        lines = export_grades(self.store.path, source, target, **options)
        return target.read_bytes().decode(), "\n".join(lines)

    def read_feedback(self, key):
        return (self.store.path / f"feedback/{key}.html").read_text(encoding="utf-8")


def get_column(rows, name):
    return {key: row[name] for key, row in rows.items()}
