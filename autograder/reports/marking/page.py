"""Assemble `written.html`: one static file with every answer to mark and every grade to decide."""

import base64
import hashlib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from autograder.gradebook import review
from autograder.gradebook.finals import FinalGrade
from autograder.gradebook.ledger import take_snapshot
from autograder.gradebook.reconciliation import format_score_id, list_digests
from autograder.gradebook.saved_marks import LATE_DAYS, REVIEW, QuestionMarks, SavedMark
from autograder.gradebook.store import ResultStore, find_record
from autograder.models.assignment import Assignment, WrittenQuestion
from autograder.models.points import round_points
from autograder.models.results import QuestionResult, Result
from autograder.models.rubric import compute_text_id, parse_rubric
from autograder.models.storage import serialize_record, write_atomically
from autograder.reports.marking.rendering import CachedRenderer
from autograder.reports.pages import render_page, render_prose, write_page
from autograder.reports.text import describe_rubric_problem, get_written_title

MAX_CODE_CHARACTERS = 50_000
MAX_CODE_LINE_CHARACTERS = 500
SCRIPTS = ("marking_state.js", "marking_view.js")
ENTRY_ELEMENT = Markup('<script data-question="{}" type="application/json">{}</script>\n')
IMAGE_ELEMENT = Markup('<script id="image-{}" type="text/plain">{}</script>\n')

Json = dict[str, Any]


@dataclass(frozen=True)
class _MarkingOrder:
    keys: list[str]


def _assign_numbers(store: ResultStore, assignment: Assignment) -> dict[str, int]:
    """Number the students in a shuffled order. Later arrivals go last, so no share changes."""
    path = store.path / "marking_order.json"
    keys = (find_record(_MarkingOrder, path) or _MarkingOrder([])).keys
    if new_keys := set(store.list_keys()) - set(keys):
        keys += sorted(
            new_keys,
            key=lambda key: hashlib.sha256(ascii((assignment.name, key)).encode()).digest(),
        )
        write_atomically(path, serialize_record(_MarkingOrder(keys)))
    return {key: number for number, key in enumerate(keys, 1)}


def _describe_mark(mark: SavedMark, is_current: bool) -> Json:
    fields = ("id", "marker", "items", "override", "points", "comment")
    return {name: getattr(mark, name) for name in fields} | {"isCurrent": is_current}


def _describe_failure(question: QuestionResult, title: str) -> Json:
    cases = [f"✗ {x.label}: {x.message}" for x in question.cases if x.outcome != "passed"]
    hints = [f"Hint: {hint}" for hint in question.hints]
    return {
        "title": f"{question.name} {title} ({question.score} / {question.points})",
        "code": question.code,
        "messages": list(filter(None, [question.message, *hints, *cases])),
        "publicMessage": question.public_message,
    }


class MarkingPage:
    """Collects what the page shows of each result. Its JSON is what marking_state.js reads.

    Answers and images wait in the file `spool`, so that a large class needs little memory.
    """

    def __init__(
        self, store: ResultStore, assignment: Assignment, renderer: CachedRenderer, spool: IO[str]
    ) -> None:
        self.store, self.assignment, self.renderer = store, assignment, renderer
        self._numbers = _assign_numbers(store, assignment)
        self._spool = spool
        self._entry_counts: Counter[str] = Counter()  # by question
        self._empty_counts: Counter[str] = Counter()
        self._image_ids: set[str] = set()

    def _add_images(self, images: dict[str, str]) -> None:
        for image_id in sorted(images.keys() - self._image_ids):
            self._spool.write(IMAGE_ELEMENT.format(image_id, images[image_id]))
        self._image_ids.update(images)

    def _add_entry(
        self,
        name: str,
        result: Result,
        grade: FinalGrade,
        is_reopened: bool = False,
        **fields: object,
    ) -> None:
        student, marks = result.student, grade.marks.get(name, QuestionMarks())
        entry = {
            "key": student.key,
            "label": " · ".join(dict.fromkeys(filter(None, [student.name, student.key]))),
            "number": self._numbers[student.key],
            "digest": list_digests(take_snapshot(result))[name],
            "marks": [
                *(_describe_mark(mark, not is_reopened) for mark in marks.current),
                *(_describe_mark(mark, False) for mark in marks.outdated),
            ],
            "replacedIds": marks.replaced_ids,
            **fields,
        }
        self._spool.write(ENTRY_ELEMENT.format(name, htmlsafe_json_dumps(entry)))
        self._entry_counts[name] += 1

    def _read_code(self, key: str) -> str:
        record = self.store.find_work(key)
        cells = record.work.cells if record and record.work else ()
        code = "\n\n".join(f"# Cell {x.number}\n{x.source}" for x in cells if x.is_code)
        limit = MAX_CODE_LINE_CHARACTERS
        code = "\n".join(x[:limit] + " [cut]" * (len(x) > limit) for x in code.split("\n"))
        notice = f"\n[Cut at {MAX_CODE_CHARACTERS:,} characters. See the submitted notebook.]"
        return code[:MAX_CODE_CHARACTERS] + notice * (len(code) > MAX_CODE_CHARACTERS)

    def _add_review(self, result: Result, grade: FinalGrade) -> None:
        open_reasons = [x for x in grade.review if x not in review.REASONS_FOR_OTHER_MARKS]
        if result.score is None and grade.adjustment is None:
            open_reasons.append(f"Not graded ({result.status}): {result.note}")
        if not (open_reasons or REVIEW in grade.marks):
            return
        lines = dict.fromkeys([*open_reasons, *grade.shown_reasons])
        score = "none" if result.score is None else f"{result.score} / {result.out_of}"
        notes = [f"Autograded: {score}.", result.first_error]
        notes += [f"Adjustments that count now: {grade.adjustment:+}."] if grade.adjustment else []
        html = [Markup("<p><b>{}</b></p>").format(render_prose(line)) for line in lines]
        html += [Markup("<p>{}</p>").format(render_prose(note)) for note in notes if note]
        titles = {question.name: question.title for question in self.assignment.questions}
        failed = [question for question in result.questions if question.score < question.points]
        items = [
            {
                "id": x.name,
                "points": round_points(x.points - x.score),
                "html": escape(f"Give {x.name} its full points"),
            }
            for x in failed
        ]
        has_decision = REVIEW in grade.marks and grade.marks[REVIEW].accepted
        self._add_entry(
            REVIEW,
            result,
            grade,
            is_reopened=bool(has_decision and open_reasons),
            html="".join(html),
            items=items,
            reasonIds=[*map(compute_text_id, grade.shown_reasons), format_score_id(result.score)],
            failures=[_describe_failure(x, titles.get(x.name, "")) for x in failed],
            code=self._read_code(result.student.key),
        )

    def add_result(self, result: Result, grade: FinalGrade) -> None:
        for question in self.assignment.written_questions:
            answer = result.written_answers.get(question.name, "")
            if not (answer.strip() or question.name in grade.marks):
                self._empty_counts[question.name] += result.score is not None
            elif question.max_points:
                html, other_html = map(self.renderer.render_html, (answer, result.other_prose))
                self._add_entry(
                    question.name, result, grade, html=html, otherHtml=other_html, source=answer
                )
                self._add_images(result.images)
        self._add_review(result, grade)
        if review.UNKNOWN_LATE_DAYS in grade.review or LATE_DAYS in grade.marks:
            html = Markup("<p>Enter how many days late <b>{}</b> was.</p>").format(result.file)
            self._add_entry(LATE_DAYS, result, grade, html=html)

    def _describe_question(self, name: str, title: str, **fields: object) -> Json:
        defaults: Json = {"kind": name, "points": None, "items": [], "notes": "", "notice": ""}
        return {"name": name, "title": title, **defaults, **fields}

    def _describe_written_question(self, question: WrittenQuestion) -> Json:
        rubric, render = parse_rubric(question.rubric), self.renderer.render_html
        return self._describe_question(
            question.name,
            get_written_title(self.assignment, question),
            kind="written",
            points=None if question.has_unknown_points else question.points,
            prompt=render(question.prompt),
            modelAnswer=render(question.model_answer),
            items=[
                {"id": compute_text_id(item.text), "points": item.points, "html": render(item.text)}
                for item in rubric.items
            ],
            notes=render(rubric.notes),
            notice=describe_rubric_problem(question).replace("`", ""),
            emptyCount=self._empty_counts[question.name],
        )

    def write_file(self, path: Path) -> bool:
        """Write the page. If there is nothing to mark or decide, remove it and return False."""
        written = [x for x in self.assignment.written_questions if x.max_points]
        questions = list(map(self._describe_written_question, written))
        for name, title in {REVIEW: "Review", LATE_DAYS: "Days late"}.items():
            questions += [self._describe_question(name, title)] if self._entry_counts[name] else []
        self.renderer.save_cache()
        if not questions:
            path.unlink(missing_ok=True)
            return False
        script = "\n".join(map(render_page, SCRIPTS))
        data = {
            "assignment": [self.assignment.name, self.assignment.title],
            "directory": self.store.path.resolve().as_posix(),
            "questions": questions,
        }
        self._spool.seek(0)
        write_page(
            path,
            "marking.html",
            assignment=self.assignment,
            data=data,
            elements=map(Markup, self._spool),
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
        return True
