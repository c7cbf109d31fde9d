"""Separate a student's own text from the handout's, and assign it to the written questions.

No own text is discarded. What is under no question's heading is kept as `other_prose`, and an
answer is empty only if the student wrote no prose anywhere.
"""

import ast
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from autograder.course.written import LABEL, PLACEHOLDER
from autograder.models.assignment import WrittenQuestion
from autograder.models.results import Result
from autograder.models.submission import Cell, ParsedSubmission
from autograder.submissions.cell_media import fence_text
from autograder.submissions.images import ImageCollector

MAX_CHARACTERS = 100_000
MIN_COMMENT_WORDS = 4  # a shorter comment outside an answer is a label for code
TRUNCATED = f"> **[Cut at {MAX_CHARACTERS:,} characters. The rest is in the submitted notebook.]**"
MISPLACED = "> *[Nothing is under this question. This is the student's text from elsewhere.]*"

_HEADING = re.compile(r"#+ +Written question\b(?: \d+\b)?", re.IGNORECASE)
_POINTS = re.compile(r"\([\d.]+ points?\)")
_GENERATED_CELL = re.compile(r"# ?(@title )?Run this cell first")
_COMMENT_OR_STRING = re.compile(
    r"""(?P<quotes>"{3}|'{3})(?P<string>(?s:.*?))(?:(?P=quotes)|\Z)"""
    r"""|"[^"\n]*"|'[^'\n]*'|(?P<comment>#.*(?:\n[ \t]*#.*)*)"""
)


def normalize_line(line: str) -> str:
    return " ".join(line.split())


def _uncomment_lines(text: str) -> str:
    return re.sub(r"(?m)^[ \t]*#+?(?!#) ?", "", text)


def _iterate_comments(code: str) -> Iterator[str]:
    """Yield each run of comment lines, and each triple-quoted string that is not a docstring."""
    for match in _COMMENT_OR_STRING.finditer(code):
        if match["comment"]:
            yield _uncomment_lines(match["comment"])
        elif (
            match["quotes"] and not code[max(0, match.start() - 2) : match.start()].isspace()
        ) or (match["quotes"] and code[match.start() - 1] == "\n"):
            yield match["string"]


def _is_code(text: str) -> bool:
    """Return whether `text` is Python that does more than name a word or hold a string."""
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(re.sub(r"(?m)^[%!].*", "pass", text.strip())).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return any(
        not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Name | ast.Constant))
        for node in statements
    )


def render_code_cell(cell: Cell) -> str:
    """Return a code cell of an answer as Markdown. Prose that was typed into one stays prose."""
    source = cell.source.strip()
    if all(line.lstrip()[:1] in "#" for line in source.split("\n")):
        return _uncomment_lines(source)
    if len(source) <= MAX_CHARACTERS and not _is_code(source):
        return source
    return f"{fence_text(source, 'python')}\n\n{cell.output}"


class HandoutText:
    """The lines of a handout, which are no student's own."""

    def __init__(self, prose: Iterable[str], code: Iterable[str] = ()) -> None:
        sources = list(code)
        comments = [comment for source in sources for comment in _iterate_comments(source)]
        texts = [*prose, *sources, *comments, "", LABEL, PLACEHOLDER]
        self.lines = {normalize_line(line) for text in texts for line in text.split("\n")}

    def contains(self, text: str) -> bool:
        return all(normalize_line(line) in self.lines for line in text.split("\n"))

    def select_own_lines(self, paragraph: str) -> str:
        """Keep lines such as `$$` and `|---|` beside own lines, though the handout has them too."""
        if self.contains(paragraph):
            return ""
        lines = paragraph.split("\n")
        return "\n".join(x for x in lines if not (re.search(r"\w", x) and self.contains(x)))

    def select_own_text(self, text: str) -> str:
        return "\n\n".join(filter(None, map(self.select_own_lines, text.split("\n\n"))))

    def select_own_comments(self, cell: Cell) -> str:
        """Return the prose in a code cell that is not part of an answer."""
        if self.contains(cell.source) or _GENERATED_CELL.match(cell.source):
            return ""
        own = map(self.select_own_text, _iterate_comments(cell.source))
        texts = [text for text in own if len(text.split()) >= MIN_COMMENT_WORDS]
        prose = [text.strip() for text in texts if not _is_code(text[:MAX_CHARACTERS])]
        sentence = re.fullmatch(r"[^\W\d]+,?( [^\s=]+){3,}", cell.source.strip().split("\n")[0])
        if sentence and not _is_code(cell.source[:MAX_CHARACTERS]):
            return self.select_own_text(cell.source)
        return "\n\n".join(prose)


@dataclass(frozen=True)
class ExtractedText:
    answers: dict[str, str]  # by the question's name
    other_prose: str


class _SectionSplitter:
    """Reads a notebook from the top, tracking the question that the current line is under."""

    def __init__(self, handout: HandoutText, questions: Sequence[WrittenQuestion]) -> None:
        self.handout = handout
        self.sections: list[list[str]] = [[] for _ in questions]
        self.other_lines: list[str] = []
        prompts = [set(map(normalize_line, x.prompt.split("\n"))) for x in questions]
        counts = Counter(line for lines in prompts for line in lines)
        # A sentence of a prompt identifies its question, also when the heading was deleted.
        self.indexes = {
            line: index
            for index, lines in enumerate(prompts)
            for line in lines
            if counts[line] == 1 and len(line.split()) > 3 and line[0].isalpha()
        }
        self.index = -1
        self.is_open = False  # under a question's heading
        self.is_below_label = False  # where text is the student's even if the handout has it too

    @property
    def output(self) -> list[str]:
        return self.sections[self.index] if self.is_open else self.other_lines

    def _open_section(self, index: int) -> None:
        self.index = min(index, len(self.sections) - 1)
        self.is_open, self.is_below_label = True, False

    def _consume_marker(self, line: str) -> str | None:
        """Follow a heading, prompt or label. Return the rest of its line; None for other text."""
        normalized = normalize_line(line)
        is_provided = normalized in self.handout.lines
        if heading := _HEADING.match(normalized):
            points = _POINTS.search(normalized)
            if self.is_open and not (is_provided or points):
                return None  # the student's own subheading
            number = re.search(r"\d+$", heading[0])
            is_valid = number and 0 < int(number[0][:4]) <= len(self.sections)
            self._open_section(int(number[0]) - 1 if number and is_valid else self.index + 1)
            if points and self.handout.contains(normalized[: points.end()]):
                return normalized[points.end() :].lstrip(" :")
            return (
                ""
                if is_provided
                else _POINTS.sub("", normalized[heading.end() :], count=1).lstrip(" :")
            )
        if LABEL in line:
            if not self.is_open:
                self._open_section(self.index + 1)
            self.is_below_label = True
            return line.replace(LABEL, "")
        if self.indexes.get(normalized, -1) > self.index:
            self._open_section(self.indexes[normalized])
            return ""
        if is_provided and re.match("#+ ", normalized):
            self.is_open = self.is_below_label = False
            return ""
        return None

    def add_prose(self, text: str) -> None:
        is_provided = self.handout.contains(text)
        for paragraph in text.replace(PLACEHOLDER, "").split("\n\n"):
            own_lines = set(self.handout.select_own_lines(paragraph).split("\n"))
            for line in paragraph.split("\n"):
                if (rest := self._consume_marker(line)) is not None:
                    self.output.append(rest)
                elif line in own_lines or (self.is_below_label and not is_provided):
                    self.output.append(line)
            self.output.append("")

    def add_cell(self, cell: Cell) -> None:
        if not cell.is_code:
            self.add_prose(cell.source)
        elif self.is_open and not self.handout.contains(cell.source):
            text = render_code_cell(cell)
            if text.startswith("```"):
                self.output.append(f"{text}\n")
            else:
                self.add_prose(text)
        elif comments := self.handout.select_own_comments(cell):
            self.other_lines.append(f"{comments}\n")


def _join_lines(lines: Iterable[str]) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def extract_written_text(
    cells: Sequence[Cell], handout: HandoutText, questions: Sequence[WrittenQuestion]
) -> ExtractedText:
    splitter = _SectionSplitter(handout, questions)
    for cell in cells:
        splitter.add_cell(cell)
    sections = zip(questions, splitter.sections, strict=True)
    answers = {question.name: _join_lines(lines) for question, lines in sections}
    return ExtractedText(answers, _join_lines(splitter.other_lines))


def _truncate_text(text: str) -> str:
    if len(text) <= MAX_CHARACTERS:
        return text
    # The notice comes first, because the cut may fall inside a code block.
    return f"{TRUNCATED}\n\n{text[:MAX_CHARACTERS]}"


def add_written_answers(result: Result, text: ExtractedText, work: ParsedSubmission) -> Result:
    """Return `result` with the answers in `text`, and with the images that they show."""
    collector = ImageCollector(work.modules)
    answers = {name: collector.collect_images(answer) for name, answer in text.answers.items()}
    other_prose = collector.collect_images(text.other_prose)
    other_prose = _join_lines([other_prose, "", collector.collect_unused_files()])
    if own_text := _join_lines(f"{part}\n" for part in [other_prose, *answers.values()]):
        other_prose = other_prose if any(answers.values()) else ""
        answers = {name: answer or f"{MISPLACED}\n\n{own_text}" for name, answer in answers.items()}
    answers = {name: _truncate_text(answer) for name, answer in answers.items()}
    return replace(
        result,
        written=answers.pop("written"),
        further_written=answers,
        other_prose=_truncate_text(other_prose),
        images=collector.images,
    )
