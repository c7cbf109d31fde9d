"""Decide which of the handout's unchanged cells must run. The others run only their imports.

They all run unless every answer is self-contained: built from nothing but `def` statements,
imports and literals, so that no provided cell can affect it. Even then, a cell runs if any of the
student's code, or a later cell that runs, reads a name that it changes, so that skipping causes no
error in a scratch cell.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from autograder.checks.syntax import IMPORTS, find_bound_names, find_changed_names, find_read_names
from autograder.runtime.cells import ParsedCell, get_statement_source

# Code that uses one of these can reach a global without naming it.
DYNAMIC = {"eval", "exec", "globals", "locals", "vars", "__main__"}
LISTS_NAMES = re.compile(
    r"(?:\bin |\b(?:print|len|list|sorted)\()(?:globals|locals|vars)\(\)(?![.[])"
    r"|\b(?:globals|locals|vars)\(\)\.keys\(\)|^(?:globals|locals|vars)\(\)$"
)
PURE_BUILTINS = {"dict", "float", "frozenset", "int", "list", "round", "set", "sorted", "tuple"}
USES_SHARED_STATE = re.compile(r"\b(?:global|open|load\w*|read_\w+|\w*from(?:txt|file))\b")
CHANGES_SETTINGS = re.compile(r"\b(?:set_config|set_option|options\.|chdir)")


class _Statement(NamedTuple):
    node: ast.stmt
    source: str
    reads: set[str]
    changes: set[str]


def _analyze_statement(node: ast.stmt, lines: list[str]) -> _Statement:
    source, changes = get_statement_source(node, lines), find_changed_names(node)
    if isinstance(node, IMPORTS):
        return _Statement(node, "", DYNAMIC.intersection(source.split()), changes)
    try:
        reads = find_read_names(
            LISTS_NAMES.sub(lambda x: re.sub(r"globals|locals|vars", "dict", x[0]), source)
        )
    except SyntaxError:  # the statement shares a line with another
        reads = set(re.findall(r"\w+", source))
    if "get_ipython" in reads:  # a magic, whose code is in a string
        words = set(re.findall(r"\w+", source.replace("\\n", " ")))
        reads, changes = reads | words, changes | words
    return _Statement(node, source, reads, changes)


def _is_constant_definition(statement: _Statement, may_be_mutable: bool) -> bool:
    match statement.node:
        case ast.Import() | ast.ImportFrom():
            return True
        case ast.FunctionDef() | ast.Assign([ast.Name()], ast.Lambda()):
            return not USES_SHARED_STATE.search(statement.source)
        case ast.Assign([ast.Name()], value) | ast.AnnAssign(ast.Name(), value=ast.expr() as value):
            if may_be_mutable:
                return statement.reads <= PURE_BUILTINS
            try:
                return hash(ast.literal_eval(value)) is not None
            except (ValueError, TypeError):
                return False
    return False


def _find_imported_names(statements: Iterable[_Statement]) -> set[str]:
    return {name for x in statements if isinstance(x.node, IMPORTS) for name in x.changes}


def _is_self_contained(
    answers: Collection[str], statements: list[_Statement], provided_changes: set[str]
) -> bool:
    imported = _find_imported_names(statements)
    definitions = defaultdict(list)
    for statement in statements:
        # `plt.plot()` does not change `plt`.
        for name in (statement.changes - imported) | find_bound_names(statement.node):
            definitions[name].append(statement)
    seen, pending = set(answers), list(answers)
    while pending:
        name = pending.pop()
        if name in provided_changes:
            return False
        for statement in definitions[name]:
            if not _is_constant_definition(statement, may_be_mutable=name in answers):
                return False
            pending += statement.reads - seen
            seen |= statement.reads
    return True


def find_required_statements(
    cells: Mapping[int, ParsedCell], answers: Collection[str]
) -> set[tuple[int, int]]:
    """Return the cell number and index of each statement that `answers` are computed from."""
    statements = {
        (number, index): _analyze_statement(node, lines)
        for number, cell in sorted(cells.items())
        for lines in [cell.python_source.split("\n")]
        for index, node in enumerate(cell.statements)
    }
    imported = _find_imported_names(statements.values())
    names, required = set(answers), set()
    for position, statement in reversed(statements.items()):
        if (statement.changes - imported) & names:
            required.add(position)
            if isinstance(statement.node, ast.Assign):  # it replaces any earlier value
                names -= find_bound_names(statement.node)
            names |= {*statement.reads, *answers}
    return required


def select_provided_cells(
    provided: Mapping[int, tuple[str, Collection[str]]],
    student_cells: Iterable[ParsedCell],
    answers: Collection[str],
) -> set[int]:
    """Return the numbers of the `provided` cells to run, given each one's source and changes."""
    if not provided:
        return set()
    statements = []
    for cell in student_cells:
        lines = cell.python_source.split("\n")
        statements += [_analyze_statement(node, lines) for node in cell.statements]
    reads = {name for statement in statements for name in statement.reads}
    changes = {name for _, names in provided.values() for name in names}
    if reads & DYNAMIC or not _is_self_contained(answers, statements, changes):
        return set(provided)
    selected = set()
    for number, (source, names) in reversed(list(provided.items())):
        if reads.intersection(names) or CHANGES_SETTINGS.search(source):
            selected.add(number)
            reads.update(re.findall(r"\w+", source))
    return selected
