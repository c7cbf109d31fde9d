"""Find and renumber phrases such as "Question 3" and "questions 3 to 6 of Homework 2"."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from autograder.course.loading import Homework, find_homework, load_homework
from autograder.course.markup import list_named_sections
from autograder.course.public_checks import list_test_files
from autograder.course.solutions import read_text
from autograder.models.errors import UserError

RANGE_SEPARATOR = r"\s+(?:to|through)\s+|[–-]"
LIST_SEPARATOR = rf"(?:,?\s+(?:and|or)|,)\s+|{RANGE_SEPARATOR}"
QUESTION_REFERENCE = re.compile(
    rf"\b(?P<word>[Qq]uestion(?P<plural>s)?\s+)"
    rf"(?P<numbers>\d{{1,3}}(?(plural)(?:(?:{LIST_SEPARATOR})\d{{1,3}})*))(?!\d)"
    r"(?:\s+(?:of|in)\s+[Hh]omework\s+(?P<homework>\d+))?"
)
EXTERNAL_SUFFIX = " of another homework"
HOMEWORK_REFERENCE = re.compile(
    r"\b(?:homework\s+\d+|(?:next|previous|last|another)\s+homework|homeworks)\b", re.IGNORECASE
)


def list_referenced_questions(reference: re.Match[str]) -> list[str]:
    """Return the names of the questions in a reference: `q3`, or `hw2:q3` in another homework."""
    prefix = f"hw{reference['homework']}:" if reference["homework"] else ""
    ranges = re.findall(rf"(\d+)(?:(?:{RANGE_SEPARATOR})(\d+))?", reference["numbers"])
    numbers = (range(int(first), int(last or first) + 1) for first, last in ranges)
    return [f"{prefix}q{number}" for sequence in numbers for number in sequence]


def _format_numbers(numbers: list[int], conjunction: str) -> str:
    is_range = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[-1] + 1))
    if is_range and conjunction == "and":
        return f"{numbers[0]} to {numbers[-1]}"
    *others, last = map(str, numbers)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def renumber_references(text: str, get_number: Callable[[str], int | None]) -> str:
    """Rewrite each reference. One to a question that has no number is marked as external."""

    def renumber_match(reference: re.Match[str]) -> str:
        numbers = [get_number(name) or 0 for name in list_referenced_questions(reference)]
        if not all(numbers):
            return reference[0] + EXTERNAL_SUFFIX if not reference["homework"] else reference[0]
        conjunction = "or" if "or" in reference["numbers"] else "and"
        return reference["word"] + _format_numbers(sorted(numbers), conjunction)

    return QUESTION_REFERENCE.sub(renumber_match, text)


def _is_missing(homework: Homework, name: str) -> bool:
    """Return whether `name` is not in its homework. A homework outside the course is not known."""
    prefix, _, name = name.rpartition(":")
    if prefix:
        try:
            other_name = find_homework(homework.course, prefix)
        except UserError:
            return False
        homework = load_homework(homework.course, other_name)
    names = [part.name for parts in (homework.sections, homework.tests) for part in parts]
    # "Question 2" may stand for its parts 2a and 2b.
    return not any(re.fullmatch(f"{re.escape(name)}[a-z]?", known) for known in names)


def _search_files(
    homework: Homework, pattern: re.Pattern[str], *other_paths: Path
) -> Iterator[tuple[str, re.Match[str]]]:
    """Yield the location and quotation of each match in what students or markers read."""
    paths = [homework.public / "lesson.md", *sorted(homework.secret.rglob("*.md"))]
    paths += [homework.secret / "reference.py", *homework.secret.glob("attempts.py")]
    paths += [path for test in homework.tests for path in list_test_files(homework, test.name)]
    for path in [*paths, *other_paths]:
        text = read_text(path)
        for match in pattern.finditer(text):
            line = text.count("\n", 0, match.start()) + 1
            yield f'{path}:{line}: "{" ".join(match[0].split())}"', match


def find_homework_mentions(homework: Homework) -> Iterator[str]:
    """Yield a message for each phrase that points outside a composed homework."""
    for quotation, match in _search_files(homework, HOMEWORK_REFERENCE):
        if not match.string[: match.start()].endswith("\n# "):  # the title
            yield f"{quotation} refers to another homework."


def find_broken_references(homework: Homework) -> Iterator[str]:
    """Yield a message for each reference to a question or section that does not exist."""
    analyses = sorted(homework.secret.rglob("analyses.py"))
    for quotation, reference in _search_files(homework, QUESTION_REFERENCE, *analyses):
        if reference.string.startswith(EXTERNAL_SUFFIX, reference.end()):
            continue
        if any(_is_missing(homework, name) for name in list_referenced_questions(reference)):
            yield f"{quotation} refers to a question that does not exist."
    for section in homework.sections:
        for name in list_named_sections(section):
            if ":" in name and _is_missing(homework, name):
                path = homework.public / "lesson.md"
                yield f"{path}:{section.line}: no section or question `{name}`."
