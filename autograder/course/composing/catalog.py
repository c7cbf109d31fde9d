"""Look up the sections of a course by name, loading each homework once."""

import re
from pathlib import Path

from autograder.course.loading import Homework, find_homework, list_homework_names, load_homework
from autograder.course.markup import Section
from autograder.models.errors import UserError


class Catalog:
    def __init__(self, course: Path) -> None:
        self.course = course
        self._names = list_homework_names(course)
        self._homeworks: dict[str, Homework] = {}

    def get_homework(self, name: str) -> Homework:
        if name not in self._homeworks:
            self._homeworks[name] = load_homework(self.course, name)
        return self._homeworks[name]

    def get_position(self, section: Section) -> tuple[int, int]:
        """Return a sort key for the order of the whole course."""
        return self._names.index(section.homework), section.line

    def find_section(self, name: str, homework: str) -> Section | None:
        """Return the section `HW:NAME`, or the section `NAME` of `homework`."""
        prefix, _, name = name.rpartition(":")
        try:
            homework = find_homework(self.course, prefix) if prefix else homework
        except UserError:
            return None
        sections = self.get_homework(homework).sections
        return next((section for section in sections if section.name == name), None)

    def parse_selection(self, arguments: list[str]) -> list[Section]:
        """Return the questions that arguments such as `hw2:q1,q3-q5,written` or `hw2` name."""
        selection = []
        for argument in arguments:
            prefix, _, items = argument.partition(":")
            homework = self.get_homework(find_homework(self.course, prefix))
            questions = homework.get_questions()
            names = [question.name for question in questions]
            for item in filter(None, re.split(r"[,\s]+", items.lower())):
                bounds = [f"q{end}" if end.isdecimal() else end for end in item.split("-", 1)]
                if not set(bounds) <= set(names) or bounds != sorted(bounds, key=names.index):
                    raise UserError(
                        f"`{item}` is not a question of {homework.name}, or an ascending range. "
                        f"Choose from: {', '.join(names)}."
                    )
                selection += questions[names.index(bounds[0]) : names.index(bounds[-1]) + 1]
            selection += [] if items else questions
        if not any(section.kind == "question" for section in selection):
            raise UserError("Choose at least one autograded question, such as hw2:q1.")
        return list(dict.fromkeys(selection))
