"""The HTML comments that tell `compose` how a lesson divides, and which text is conditional.

A lesson's own notebook shows all of the visible text and none of the comments.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, Field, ValidationError

from autograder.models.errors import CourseError

QUESTION_HEADING = re.compile(r"^#+ Question (\w+)[:.] *(.*?) *$", re.MULTILINE)
WRITTEN_HEADING = re.compile(r"^#+ Written question\b.*$", re.MULTILINE | re.IGNORECASE)
ID_MARKER = re.compile(r"^# *STUDENT_ID *$", re.MULTILINE)
GOALS_OPENER = "After this homework"
SUMMARY_HEADING = "## What to remember"
FENCED_BLOCK = re.compile(r"^(`{3,})(.*)\n((?s:.*?))^\1[ \t]*$", re.MULTILINE)
LIST_ITEM = re.compile(r"^[-*] .*(?:\n[ \t]+\S.*)*", re.MULTILINE)
COMMENT = re.compile(r"<!--\s*(?:(end)|(\w+):(.*?))\s*-->", re.DOTALL)
SECTION_KEYWORDS = ("section", "needs", "minutes")
CONDITION_KEYWORDS = ("if", "unless", "for")
KEYWORDS = (*SECTION_KEYWORDS, *CONDITION_KEYWORDS, "else", "end")
WHOLE_COURSE = "course"  # a condition that is false in every composed homework
REMOVED = "\0"  # stands for removed text until the whitespace around it is normalised

Kind = Literal["opening", "goals", "teaching", "question", "summary", "written"]
Condition = Callable[[str, list[str]], bool]  # takes a keyword and the sections that it names


class _SectionComment(BaseModel, strict=True, extra="forbid"):
    section: Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")] | None = None
    needs: list[str] | None = None
    minutes: Annotated[int, Field(ge=0)] | None = None


@dataclass(frozen=True)
class Section:
    homework: str
    line: int
    name: str  # `q3`, `written`, the author's name for it, or `line 12` if it has none
    kind: Kind
    text: str = field(repr=False)  # with its comments
    needs: tuple[str, ...]
    minutes: int | None

    def __str__(self) -> str:
        return f"{self.homework}:{self.name}"


def _split_names(comment: re.Match[str]) -> list[str]:
    return comment[3].strip().strip("[]").replace(",", " ").split()


def _is_section_comment(comment: re.Match[str] | None) -> bool:
    return bool(comment and comment[2] in SECTION_KEYWORDS)


def _find_section_starts(text: str) -> Iterator[int]:
    """Yield the offset of each heading, and of each section comment that follows no heading."""
    prose = FENCED_BLOCK.sub(lambda block: "x" * len(block[0]), text)
    question_level = heading_end = None
    for match in re.finditer(r"(?m)^(#+) .*|^<!--", prose):
        if not match[1]:
            follows_heading = heading_end and not prose[heading_end : match.start()].strip()
            if _is_section_comment(COMMENT.match(prose, match.start())) and not follows_heading:
                yield match.start()
            continue
        is_question = QUESTION_HEADING.match(match[0])
        is_title = heading_end is None and match[1] == "#"
        is_subheading = question_level and len(match[1]) > question_level and not is_question
        heading_end = match.end()
        if not (is_title or is_subheading):
            question_level = len(match[1]) if is_question else None
            yield match.start()


def _find_goals_bounds(opening: str) -> list[int]:
    """Return the offsets of the goals, which end at the next code cell, and of that cell."""
    goals = re.search(rf"(?ms)^{GOALS_OPENER}.*?(?:^(```)|\Z)", opening)
    return [offset for offset in (goals.start(), goals.start(1)) if offset > 0] if goals else []


def _parse_section_comment(text: str, location: str) -> _SectionComment:
    comments = list(filter(_is_section_comment, COMMENT.finditer(text)))
    if not comments:
        return _SectionComment()
    try:
        [comment] = comments
        values = yaml.safe_load(f"{{{comment[2]}: {comment[3]}}}")
        return _SectionComment.model_validate(values)
    except (yaml.YAMLError, ValidationError, ValueError) as error:
        raise CourseError(
            f"{location}: a section takes one comment, at the start of a line, of the form "
            "`<!-- section: name, needs: [other, q1], minutes: 10 -->`."
        ) from error


def _classify_section(text: str, earlier: list[Section]) -> tuple[Kind, str | None]:
    """Return a section's kind, and its name if the kind decides that."""
    if not earlier:
        return "opening", "opening"
    if len(earlier) == 1 and text.startswith(GOALS_OPENER):
        return "goals", None
    if earlier[-1].kind == "goals" and text.startswith("```"):
        return "opening", None
    if heading := QUESTION_HEADING.match(text):
        return "question", f"q{heading[1]}"
    if WRITTEN_HEADING.match(text):
        count = sum(section.kind == "written" for section in earlier)
        return "written", f"written{count + 1 if count else ''}"
    return ("summary" if text.startswith(SUMMARY_HEADING) else "teaching"), None


def _list_default_needs(kind: Kind, earlier: list[Section]) -> list[str]:
    """Return the last teaching section. A written question skips an investigation."""
    teaching = [section for section in earlier if section.kind == "teaching"]
    if kind == "written":
        teaching = list(takewhile(lambda section: not ID_MARKER.search(section.text), teaching))
    return [section.name for section in teaching[-1:]]


def parse_sections(lesson: str, path: Path, first_line: int) -> list[Section]:
    """Split `lesson`, which starts at `first_line` of `path`, and validate its comments."""
    _check_spans(lesson, path, first_line)
    starts = list(_find_section_starts(lesson))
    starts = [0, *_find_goals_bounds(lesson[: min(starts, default=None)]), *starts]
    sections: list[Section] = []
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        text, line = lesson[start:end], first_line + lesson.count("\n", 0, start)
        _check_spans(text, path, line)
        comment = _parse_section_comment(text, f"{path}:{line}")
        kind, name = _classify_section(text, sections)
        name = name or comment.section or f"line {line}"
        if name in (WHOLE_COURSE, *(section.name for section in sections)):
            raise CourseError(f"{path}:{line}: the section name `{name}` is already in use.")
        needs = tuple(
            _list_default_needs(kind, sections) if comment.needs is None else comment.needs
        )
        sections.append(Section(path.parent.name, line, name, kind, text, needs, comment.minutes))
    names = [WHOLE_COURSE, *(section.name for section in sections)]
    for section in sections:
        for name in list_named_sections(section):
            if ":" not in name and name not in names:
                raise CourseError(f"{path}:{section.line}: no section or question `{name}`.")
    return sections


def list_named_sections(section: Section) -> list[str]:
    """Return each name in the `needs` and the conditions of `section`."""
    conditions = (
        match for match in COMMENT.finditer(section.text) if match[2] in CONDITION_KEYWORDS
    )
    return [*section.needs, *(name for match in conditions for name in _split_names(match))]


def _check_spans(text: str, path: Path, first_line: int) -> None:
    def make_error(comment: re.Match[str], message: str) -> CourseError:
        line = first_line + text.count("\n", 0, comment.start())
        return CourseError(f"{path}:{line}: {message}")

    open_spans = []
    for comment in COMMENT.finditer(text):
        keyword = comment[1] or comment[2]
        if keyword in ("if", "unless"):
            open_spans.append(comment)
        elif keyword in ("else", "end"):
            if not open_spans:
                raise make_error(comment, f"`{keyword}` has no `if` or `unless` before it.")
            open_spans.pop()
        elif keyword == "for":
            if not any(x.start() < comment.start() < x.end() for x in LIST_ITEM.finditer(text)):
                raise make_error(comment, "`for` belongs in a list item.")
        elif keyword not in KEYWORDS and (matches := get_close_matches(keyword, KEYWORDS, 1, 0.8)):
            raise make_error(comment, f"no keyword `{keyword}` (did you mean `{matches[0]}`?).")
    for comment in open_spans:
        raise make_error(comment, f"`{comment[2]}` needs an `end` or an `else` in its own section.")


def get_item_conditions(item: str) -> list[str]:
    """Return the sections that the `for` comments of a list item name."""
    comments = (comment for comment in COMMENT.finditer(item) if comment[2] == "for")
    return [name for comment in comments for name in _split_names(comment)]


def resolve_markup(text: str, is_met: Condition = lambda keyword, names: True) -> str:
    """Return `text` without its comments, and without the spans whose condition is not met."""

    def resolve_item(item: re.Match[str]) -> str:
        return item[0] if is_met("for", get_item_conditions(item[0])) else REMOVED

    text = LIST_ITEM.sub(resolve_item, text)
    result, offset, open_spans = "", 0, []
    for comment in COMMENT.finditer(text):
        keyword = comment[1] or comment[2]
        if keyword not in KEYWORDS:
            continue
        result, offset = result + text[offset : comment.start()], comment.end()
        if keyword in ("if", "unless"):
            open_spans.append((len(result), is_met(keyword, _split_names(comment))))
        elif keyword in ("else", "end"):
            start, is_kept = open_spans.pop()
            result = result if is_kept else result[:start] + (comment[3] or "").strip()
        result += REMOVED
    return _normalize_whitespace(result + text[offset:])


def _normalize_whitespace(text: str) -> str:
    # jupytext starts a new cell after two blank lines, and Markdown a new paragraph after one.
    text = re.sub(r"(?:\A|(?<=\n\n))(?: *\0[ \0]*\n+)+", "", text)
    text = re.sub(r"(?m)^ *\0[ \0]*\n", "", text)
    text = re.sub(r"(?m)(?<=\S) \0+(?=[ .,;:]|$)|(?:^|(?<=^  ))\0+ (?! )", "", text)
    return text.replace(REMOVED, "")
