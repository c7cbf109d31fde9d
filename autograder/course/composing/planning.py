"""Decide which sections a selection of questions needs, in which order, and with which text."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from autograder.course.composing.catalog import Catalog
from autograder.course.composing.sources import list_answers, list_question_texts
from autograder.course.cross_references import (
    QUESTION_REFERENCE,
    list_referenced_questions,
    renumber_references,
)
from autograder.course.loading import MARKER, Homework
from autograder.course.markup import (
    ID_MARKER,
    LIST_ITEM,
    Section,
    get_item_conditions,
    resolve_markup,
)
from autograder.course.variables import trace_definitions
from autograder.models.errors import CourseError


class Dependency(NamedTuple):
    section: Section
    required: Section
    reason: str


class Plan:
    """The sections of a composed homework, in order."""

    def __init__(self, catalog: Catalog, selection: list[Section]) -> None:
        self.catalog, self.selection = catalog, selection
        self.sections: list[Section] = []
        self._dependencies: dict[Section, dict[Section, Dependency]] = defaultdict(dict)
        self.added: list[Dependency] = []  # the questions that were not chosen, or not so early
        # A section's conditional text depends on the other sections, and may itself need more.
        is_complete = False
        while not is_complete:
            self._order_sections()
            is_complete = True
            for dependency in list(self._find_dependencies()):
                known = self._dependencies[dependency.section]
                is_complete &= dependency.required in known
                known.setdefault(dependency.required, dependency)

    @property
    def homeworks(self) -> list[Homework]:
        names = dict.fromkeys(section.homework for section in self.sections)
        return [self.catalog.get_homework(name) for name in names]

    @property
    def questions(self) -> list[Section]:
        return [section for section in self.sections if section.kind == "question"]

    def get_homework(self, section: Section) -> Homework:
        return self.catalog.get_homework(section.homework)

    def get_number(self, name: str, homework: str) -> int | None:
        """Return the new number of the question that `homework` calls `name`, if it is present."""
        question, questions = self.catalog.find_section(name, homework), self.questions
        return questions.index(question) + 1 if question in questions else None

    def count_minutes(self) -> int:
        return sum(section.minutes or 0 for section in self.sections)

    def resolve_items(self, section: Section) -> list[str]:
        """Return the goals or summary items that hold. One with no `for` needs every question."""
        questions = [x for x in self.get_homework(section).sections if x.kind == "question"]
        is_whole = set(questions) <= set(self.sections)
        text = LIST_ITEM.sub(
            lambda x: x[0] if is_whole or get_item_conditions(x[0]) else "", section.text
        )
        text = self.resolve_text(replace(section, text=text))
        text = renumber_references(text, lambda name: self.get_number(name, section.homework))
        return LIST_ITEM.findall(text)

    def resolve_text(self, section: Section) -> str:
        """Return the text of `section` as it reads among these sections."""

        def is_met(keyword: str, names: list[str]) -> bool:
            targets = [self.catalog.find_section(name, section.homework) for name in names]
            present = [target for target in targets if target and target in self.sections]
            if len(present) < len(targets):
                return keyword == "unless"
            if keyword == "for" or section.kind in ("goals", "summary"):
                return keyword != "unless"
            index, position = self.sections.index, self.catalog.get_position
            is_earlier = [index(target) < index(section) for target in present]
            if keyword == "unless":
                return not all(is_earlier)
            # Text that looks back or ahead is true only if the order is the same as in the course.
            return is_earlier == [position(target) < position(section) for target in present]

        return resolve_markup(section.text, is_met)

    def _order_sections(self) -> None:
        """Give each ascending run of the selection, with what it needs, the course's order."""
        position = self.catalog.get_position
        runs: list[list[Section]] = []
        for question in sorted(self.selection, key=lambda section: section.kind == "written"):
            if runs and question.kind == "written":  # what it needs joins the rest of its lesson
                own_runs = [run for run in runs if question.homework in (x.homework for x in run)]
                (own_runs or runs)[-1].append(question)
            elif runs and position(question) > position(runs[-1][-1]):
                runs[-1].append(question)
            else:
                runs.append([question])
        self.sections, self.added = [], []
        for run in runs:
            members = [question for question in run if question not in self.sections]
            for member in members:  # the list grows during the loop
                for required, dependency in self._dependencies[member].items():
                    comes_later = required in self.selection and position(required) > position(
                        member
                    )
                    if not (required in self.sections or required in members or comes_later):
                        members.append(required)
                        self.added += [dependency] if required.kind == "question" else []
            self.sections += sorted(members, key=position)
        self.sections.sort(key=lambda section: section.kind == "written")

    def _find_dependencies(self) -> Iterator[Dependency]:
        for homework in self.homeworks:
            texts = {
                section: self.resolve_text(section)
                for section in homework.sections
                if section in self.sections
            }
            for section, text in texts.items():
                yield from self._find_named_dependencies(homework, section, text)
            cells = [
                (section, cell)
                for section in homework.sections
                for cell in homework.list_cells(texts.get(section, resolve_markup(section.text)))
            ]
            for reader, name, definer in trace_definitions([cell for _, cell in cells]):
                if definer is not None and cells[reader][0] in texts:
                    yield Dependency(cells[reader][0], cells[definer][0], f"uses `{name}`")

    def _find_named_dependencies(
        self, homework: Homework, section: Section, text: str
    ) -> Iterator[Dependency]:
        reasons = {x.name: "follows it" for x in homework.sections if x.kind == "opening"}
        reasons |= dict.fromkeys(section.needs, "lists it under `needs`")
        for answer in MARKER.findall(text):
            reasons[homework.get_question(answer)] = f"contains its answer `{answer}`"
        personal_names = [test.name for test in homework.tests if test.is_personal]
        is_investigated = any(
            str(x) == f"{homework.name}:{name}" for x in self.sections for name in personal_names
        )
        if ID_MARKER.search(text) and not is_investigated:
            reasons |= dict.fromkeys(personal_names[:1], "introduces its data")
        for other in homework.sections:
            if section.name in personal_names and ID_MARKER.search(other.text):
                reasons[other.name] = "needs the student's id"
            if set(list_answers(homework, section)) & set(MARKER.findall(other.text)):
                reasons[other.name] = "tests its answer"
        for filename, content in [("lesson.md", text), *list_question_texts(homework, section)]:
            for reference in QUESTION_REFERENCE.finditer(content):
                for name in list_referenced_questions(reference):
                    reasons.setdefault(name, f"mentions it in {filename}")
        for name, reason in reasons.items():
            required = self.catalog.find_section(name, homework.name)
            if not required:
                raise CourseError(
                    f"{homework.public / 'lesson.md'}:{section.line}: the course has no section or "
                    f"question `{name}`, and this section {reason}."
                )
            yield Dependency(section, required, reason)
