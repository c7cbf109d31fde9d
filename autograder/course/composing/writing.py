"""Write a plan as an ordinary homework: a lesson, tests and solution files."""

import ast
import re
from collections.abc import Callable
from dataclasses import asdict

import yaml

from autograder.checks.syntax import IMPORTS, find_bound_names, find_read_names
from autograder.course.composing.clashes import ClashResolver
from autograder.course.composing.imports import merge_imports
from autograder.course.composing.lesson import render_lesson
from autograder.course.composing.planning import Plan
from autograder.course.composing.sources import (
    list_answers,
    read_attempt_statements,
    read_reference_statements,
    read_statements,
    read_written_solution,
)
from autograder.course.composing.walkthrough import render_walkthrough
from autograder.course.cross_references import renumber_references
from autograder.course.loading import Homework
from autograder.course.markup import QUESTION_HEADING, Section
from autograder.course.public_checks import list_test_files
from autograder.course.solutions import read_text
from autograder.course.variables import Statement, make_unique_name, rename_in_code, rename_in_prose
from autograder.models.settings import Settings

MERGED_FILENAMES = ("reference.py", "attempts.py", "written.md")
INVESTIGATION_FILENAMES = ("variants.py", "analyses.py", "walkthrough.md")
LIMIT_SETTINGS = ("timeout", "total_time", "memory_mb", "disk_mb", "run_all_cells")


class Composer:
    def __init__(self, plan: Plan, name: str) -> None:
        self.plan, self.name = plan, name
        self.clashes = ClashResolver(plan)
        self.numbers = {question: number for number, question in enumerate(plan.questions, 1)}

    def _adapt_source(self, homework: Homework, source: str) -> str:
        """Give a solution or test file its new module paths and answer names."""
        source = re.sub(
            rf"\bsolutions\.{homework.name}\b", f"solutions.{self.name}.{homework.name}", source
        )
        for old, new in self.clashes.renamed_answers[homework.name].items():
            source = rename_in_prose(rename_in_code(source, old, new), old, new)
            source = re.sub(rf"(@\w+\(\s*[\"']){old}\b", rf"\g<1>{new}", source)
        return source

    def _renumber_text(self, homework: Homework, text: str) -> str:
        return renumber_references(text, lambda name: self.plan.get_number(name, homework.name))

    def _merge_modules(
        self, filename: str, read: Callable[[Homework, Section], list[Statement]]
    ) -> str:
        imports: list[str] = []
        sources: dict[str, str] = {}
        for question in self.plan.questions:
            homework = self.plan.get_homework(question)
            for node, source in read_statements(homework.secret / filename):
                imports += (
                    [self._adapt_source(homework, source)] if isinstance(node, IMPORTS) else []
                )
            for statement in read(homework, question):
                source = self._renumber_text(
                    homework, self._adapt_source(homework, statement.source)
                )
                name = min(find_bound_names(ast.parse(source)))
                if sources.get(name, source) != source:  # two attempts may have one name
                    unique_name = make_unique_name(name, set(sources))
                    name, source = unique_name, rename_in_code(source, name, unique_name)
                sources[name] = source
        body = "\n\n\n".join(sources.values())
        header = merge_imports(ast.parse("\n".join(imports)).body, find_read_names(body))
        return f"{header}\n\n\n{body}".strip() + "\n"

    def _render_tests(self) -> dict[str, str]:
        files = {}
        for question, number in self.numbers.items():
            homework = self.plan.get_homework(question)
            for path in list_test_files(homework, question.name):
                source = self._renumber_text(
                    homework, self._adapt_source(homework, read_text(path))
                )
                source = re.sub(r"(?m)^name *=.*", f'name = "q{number}"', source)
                files[f"{path.parents[2].name}/{self.name}/tests/q{number}.py"] = source
        return files

    def _copy_modules(self, homework: Homework) -> dict[str, str]:
        """Return the other solution files of `homework`, in a subdirectory that has its name."""
        questions = [x for x in self.plan.questions if x.homework == homework.name]
        answers = {name for question in questions for name in list_answers(homework, question)}
        files = {}
        for path in sorted(homework.secret.rglob("*")):
            relative = path.relative_to(homework.secret)
            if path.suffix not in (".py", ".md") or relative.parts[0] in (
                "tests",
                *MERGED_FILENAMES,
            ):
                continue
            if path.name in INVESTIGATION_FILENAMES:
                variants = path.with_name("variants.py")
                literals = re.findall(r"[\"'](\w+)[\"']", read_text(variants))
                if not answers.intersection(literals):
                    continue
            target = f"solutions/{self.name}/{homework.name}/{relative.as_posix()}"
            text = read_text(path)
            if path.name == "walkthrough.md":
                sections = [x for x in self.plan.sections if x.homework == homework.name]
                text = render_walkthrough(homework, list(map(self.plan.resolve_text, sections)))
            files[target] = self._renumber_text(homework, self._adapt_source(homework, text))
        return files if questions else {}

    def _select_data(self, content: str) -> list[str]:
        """Return the data files that `content` names, and those that no lesson names in full."""
        return list(
            dict.fromkeys(
                name
                for homework in self.plan.homeworks
                for name in homework.settings.data
                if name in content or name not in homework.lesson
            )
        )

    def _render_front_matter(self, content: str, total_points: float | None) -> str:
        sources = [homework.settings for homework in self.plan.homeworks]
        values: dict[str, object] = {
            "data": self._select_data(content),
            "total_points": total_points,
        }
        values["course"] = sources[0].course
        for key in LIMIT_SETTINGS:
            values[key] = max(filter(None, (getattr(x, key) for x in sources)), default=None)
        written = [section for section in self.plan.sections if section.kind == "written"]
        points = [self.plan.get_homework(x).get_unscaled_points(x.name) for x in written]
        values["written_points"] = points if len(set(points)) > 1 else next(iter(points), None)
        defaults = asdict(Settings()) | {"data": None}
        values = {key: x for key, x in values.items() if x is not None and x != defaults[key]}
        text = yaml.safe_dump(values, default_flow_style=None, allow_unicode=True, sort_keys=False)
        return f"---\n{text}---\n\n"

    def render_files(self, title: str, total_points: float | None) -> dict[str, str]:
        """Return the homework's files by their path in the course."""
        secret = f"solutions/{self.name}"
        files = self._render_tests()
        files[f"{secret}/reference.py"] = self._merge_modules(
            "reference.py", read_reference_statements
        )
        files[f"{secret}/attempts.py"] = self._merge_modules("attempts.py", read_attempt_statements)
        for homework in self.plan.homeworks:
            files |= self._copy_modules(homework)
        texts, solutions = {}, []
        for section, text in self.clashes.texts.items():
            homework = self.plan.get_homework(section)
            if heading := QUESTION_HEADING.match(text):
                prefix = f"{text[: heading.start(1)]}{self.numbers[section]}"
                texts[section] = prefix + self._renumber_text(homework, text[heading.end(1) :])
            else:
                texts[section] = self._renumber_text(homework, text)
            if section.kind == "written":
                solutions.append(
                    self._renumber_text(homework, read_written_solution(homework, section))
                )
        if solutions:
            files[f"{secret}/written.md"] = "\n\n".join(solutions) + "\n"
        lesson = render_lesson(self.plan, texts, title)
        code = [
            source for path, source in files.items() if "/tests/" in path or "reference" in path
        ]
        front_matter = self._render_front_matter("\n".join([lesson, *code]), total_points)
        return {f"assignments/{self.name}/lesson.md": front_matter + lesson, **files}
