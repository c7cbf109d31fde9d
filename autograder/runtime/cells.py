"""Turn a notebook cell into Python statements, keeping as much of an invalid cell as parses."""

import ast
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

# These only measure their cell. Without them, its statements can fail and be reported one by one.
MEASURING_MAGIC = re.compile(r"\A(?:[ \t]*(?:#.*)?\n)*[ \t]*%%(time|prun)\b.*")
LEADING_COMMENTS = re.compile(r"\A(?:[ \t]*(?:#.*)?\n)+(?=[ \t]*%%)")
BARE_MAGIC = re.compile(r"\s*(?:ls|pwd|cd /\S+)\s*")  # valid Python, but meant as a magic
STARTS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
DEFINES = re.compile(r"^[ \t]*def +(\w+)|^(\w+) *(?::[^=\n]*)?=(?!=)", re.MULTILINE)
# By Python version, what a line may hold that no earlier version can parse.
NEW_SYNTAX = {
    (3, 12): r"""(?i:\b(?:fr?|rf))["'].*\{|^\s*(?:type \w+|(?:def|class) \w+\[)""",
    (3, 13): r"^\s*(?:type|def|class) \w+\[[^]]*=",
    (3, 14): r"""\bt["']|^\s*except [\w.]+,""",
}
MAX_SYNTAX_ERRORS = 30


class InvalidBlock(NamedTuple):
    error: SyntaxError
    names: set[str]  # that the block would have defined
    may_be_newer_python: bool = False


@dataclass
class ParsedCell:
    source: str = ""  # as typed
    python_source: str = ""  # with magics transformed and invalid blocks blanked
    statements: list[ast.stmt] = field(default_factory=list)
    invalid_blocks: list[InvalidBlock] = field(default_factory=list)


def guess_defined_names(text: str) -> set[str]:
    """Return the names that `text` seems to define, whether or not it is valid Python."""
    return {function or value for function, value in DEFINES.findall(text)}


def get_statement_source(node: ast.stmt, lines: list[str]) -> str:
    first = min(x.lineno for x in [node, *getattr(node, "decorator_list", [])])
    return "\n".join(lines[first - 1 : node.end_lineno])


def _has_new_syntax(line: str) -> bool:
    patterns = (x for version, x in NEW_SYNTAX.items() if sys.version_info < version)
    return any(re.search(pattern, line[:1000]) for pattern in patterns)


def _transform_magics(source: str, transform_cell: Callable[[str], str]) -> str:
    for pattern in (MEASURING_MAGIC, LEADING_COMMENTS):
        source = pattern.sub(lambda match: "\n" * match[0].count("\n"), source)
    # IPython drops leading empty lines, which would shift the line numbers in feedback.
    empty_line_count = source[: len(source) - len(source.lstrip())].count("\n")
    return "\n" * empty_line_count + transform_cell(source)


def parse_cell(source: str, transform_cell: Callable[[str], str], lenient: bool) -> ParsedCell:
    """Parse a cell. If `lenient`, a syntax error loses only the top-level block around it."""
    parsed, lines = ParsedCell(source), source.split("\n")
    while len(parsed.invalid_blocks) < (MAX_SYNTAX_ERRORS if lenient else 1):
        text = "\n".join(lines)
        try:
            try:
                tree = ast.parse(text)
            except SyntaxError:  # most cells are plain Python, and IPython's pass is slow
                tree = None
            if tree is None or BARE_MAGIC.fullmatch(text):
                text = _transform_magics(text, transform_cell)
                tree = ast.parse(text)
        except SyntaxError as error:
            starts = [i for i, line in enumerate(lines) if STARTS_STATEMENT.match(line)]
            line = min(error.lineno or 1, len(lines)) - 1
            if "expected an indented block" in error.msg and line in starts[1:]:
                line -= 1  # Python points at the next block, which is not the cause
            first = max((i for i in starts if i <= line), default=0)
            end = min((i for i in starts if i > line), default=len(lines))
            block = "\n".join(lines[first:end])
            is_new = _has_new_syntax(lines[line])
            parsed.invalid_blocks.append(InvalidBlock(error, guess_defined_names(block), is_new))
            if not block.strip():
                break
            lines[first:end] = [""] * (end - first)
        else:
            parsed.python_source, parsed.statements = text, tree.body
            break
    return parsed
