"""Find the `manual` questions of an otter assignment in a student's notebook.

Otter's autograder zip records neither these questions nor their points. `otter assign` puts
`<!-- BEGIN QUESTION -->` at the top of a question's first cell, `<!-- END QUESTION -->` at the top
of the cell after its last, and makes the prompt's cells read-only.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from autograder.models.assignment import WrittenQuestion
from autograder.models.submission import Cell
from autograder.submissions.written_answers import (
    ExtractedText,
    HandoutText,
    normalize_line,
    remove_script_header,
    render_code_cell,
)

PLACEHOLDER = "_Type your answer here, replacing this text._"
DELIMITER = re.compile(r"<!-- *(BEGIN|END) QUESTION *-->")
_CHECK = re.compile(r"""grader\.check\(["'](.+)["']\)""")


@dataclass
class QuestionBlock:
    prompt_cells: list[Cell] = field(default_factory=list)
    answer_cells: list[Cell] = field(default_factory=list)
    checks: set[str] = field(default_factory=set)

    @property
    def prompt(self) -> str:
        return "\n\n".join(cell.source.strip() for cell in self.prompt_cells).strip()

    def add_cell(self, cell: Cell) -> None:
        is_first = not (self.prompt_cells or self.answer_cells)
        if check := _CHECK.fullmatch(cell.source.strip()):
            self.checks.add(check[1])
        elif not cell.is_code and (is_first or (cell.is_read_only and not self.answer_cells)):
            self.prompt_cells.append(cell)
        elif cell.source.strip() and not (cell.is_code and cell.is_read_only and not cell.output):
            self.answer_cells.append(cell)

    def is_manual(self, test_names: Collection[str]) -> bool:
        """An autograded question has the same delimiters if it sets `export: true`."""
        has_prose = any(not cell.is_code for cell in self.answer_cells)
        return has_prose or self.checks.isdisjoint(test_names)


def split_blocks(cells: Sequence[Cell]) -> tuple[list[QuestionBlock], list[Cell]]:
    """Return the delimited blocks, and the cells outside them."""
    blocks: list[QuestionBlock] = []
    outside: list[Cell] = []
    add_cell = outside.append
    for cell in cells:
        first, *rest = [cell.source] if cell.is_code else DELIMITER.split(cell.source)
        if first.strip():
            add_cell(replace(cell, source=first))
        for keyword, text in zip(rest[::2], rest[1::2], strict=True):
            blocks += [QuestionBlock()] if keyword == "BEGIN" else []
            add_cell = blocks[-1].add_cell if keyword == "BEGIN" else outside.append
            add_cell(replace(cell, source=text))
    return blocks, outside


def _render_answer(block: QuestionBlock, prompt: str) -> str:
    """Return all of `block` that is not `prompt`: a student may type into the prompt's cell."""
    handout = HandoutText([prompt])
    parts = [handout.select_own_text(block.prompt)]
    for cell in block.answer_cells:
        if cell.source.strip() != "..." and not handout.contains_text(cell.source):
            parts.append(render_code_cell(cell) if cell.is_code else cell.source)
    return "\n\n".join(part.replace(PLACEHOLDER, "").strip() for part in parts).strip()


def extract_manual_text(
    cells: Sequence[Cell], handout: HandoutText, questions: Sequence[WrittenQuestion]
) -> ExtractedText:
    """Match the blocks to `questions` by their prompts. The others' text is `other_prose`."""
    blocks, outside = split_blocks(remove_script_header(cells))
    answers = dict.fromkeys((question.name for question in questions), "")
    for question in questions:
        prompt = normalize_line(question.prompt)
        matches = [
            x for x in blocks if prompt in normalize_line(x.prompt) and (prompt or not x.prompt)
        ]
        if matches:
            block = min(matches, key=lambda x: normalize_line(x.prompt) != prompt)
            answers[question.name] = _render_answer(block, question.prompt)
            blocks.remove(block)
    outside += [cell for x in blocks for cell in x.prompt_cells + x.answer_cells]
    own = (
        handout.select_own_comments(cell)
        if cell.is_code
        else handout.select_own_text(cell.source.replace(PLACEHOLDER, "")).strip()
        for cell in sorted(outside, key=lambda cell: cell.number)
    )
    return ExtractedText(answers, "\n\n".join(filter(None, own)))
