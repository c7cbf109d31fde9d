"""Trace which cell defines each variable that a cell reads, and rename variables."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from autograder.checks.syntax import (
    DEFINITIONS,
    find_bound_names,
    find_changed_names,
    find_read_names,
)

COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass
class NameUsage:
    free: set[str] = field(default_factory=set)  # read before the cell binds them
    bound: set[str] = field(default_factory=set)
    mutated: set[str] = field(default_factory=set)


def parse_cell(source: str) -> ast.Module:
    """Parse a cell, ignoring IPython's `%` and `!` lines. A cell that is not Python is empty."""
    for candidate in (source, re.sub(r"(?m)^(\s*)[%!]", r"\1#", source)):
        try:
            return ast.parse(candidate)
        except SyntaxError:
            continue
    return ast.Module([], [])


class Statement(NamedTuple):
    node: ast.stmt
    source: str  # with its decorators and the comments directly above it


@cache
def split_statements(source: str) -> list[Statement]:
    lines, statements = source.split("\n"), []
    for node in parse_cell(source).body:
        start = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]) - 1
        while start and lines[start - 1].startswith("#"):
            start -= 1
        statements.append(Statement(node, "\n".join(lines[start : node.end_lineno])))
    return statements


def _visit_in_execution_order(node: ast.AST, usage: NameUsage) -> None:
    children: Iterable[ast.AST] = ()
    match node:
        case ast.Name(name, ast.Store()):
            usage.bound.add(name)
        case ast.Name(name):
            usage.free |= {name} - usage.bound
        case ast.alias():
            usage.bound |= find_bound_names(node)
        case ast.Assign(targets, value):
            children = [value, *targets]
        case ast.AugAssign(ast.Name(name) as target, _, value):
            children = [ast.Name(name, ast.Load()), value, target]
        case ast.For():
            children = [node.iter, node.target, *node.body, *node.orelse]
        case _ if isinstance(node, DEFINITIONS | ast.Lambda | COMPREHENSIONS):
            own_names = find_bound_names(node)
            usage.free |= find_read_names(ast.unparse(node)) - own_names - usage.bound
            usage.bound |= own_names if isinstance(node, DEFINITIONS) else set()
        case _:
            children = ast.iter_child_nodes(node)
    for child in children:
        _visit_in_execution_order(child, usage)


@cache
def analyze_cell(source: str) -> NameUsage:
    module, usage = parse_cell(source), NameUsage()
    _visit_in_execution_order(module, usage)
    usage.mutated = find_changed_names(module) & usage.free
    return usage


def trace_definitions(cells: list[str]) -> Iterator[tuple[int, str, int | None]]:
    """Yield (index of a cell, name that it reads, index of the cell that last set that name)."""
    last_definitions: dict[str, int] = {}
    variables: set[str] = set()  # a call such as `plt.show()` does not redefine an imported module
    for index, source in enumerate(cells):
        usage = analyze_cell(source)
        yield from ((index, name, last_definitions.get(name)) for name in sorted(usage.free))
        last_definitions |= dict.fromkeys(usage.bound | usage.mutated & variables, index)
        variables |= usage.bound - find_imported_names(source)


def list_dependencies(sources: list[str], reader_count: int = 1) -> list[str]:
    """Return the earlier `sources` that the last `reader_count` depend on, directly or not."""
    definers: dict[int, list[int]] = defaultdict(list)
    for reader, _, definer in trace_definitions(sources):
        definers[reader] += [] if definer is None else [definer]
    first_reader = len(sources) - reader_count
    indices = set(range(first_reader, len(sources)))
    for index in reversed(range(len(sources))):
        indices.update(definers[index] if index in indices else [])
    return [sources[index] for index in sorted(indices) if index < first_reader]


@cache
def find_imported_names(source: str) -> set[str]:
    aliases = (node for node in ast.walk(parse_cell(source)) if isinstance(node, ast.alias))
    return {name for alias in aliases for name in find_bound_names(alias)}


def rename_in_code(source: str, old: str, new: str) -> str:
    """Rename a variable or function, but no attribute, keyword argument or word in a string."""
    lines = source.encode().split(b"\n")  # `col_offset` counts bytes
    nodes = [
        node
        for node in ast.walk(parse_cell(source))
        if isinstance(node, ast.Name | ast.arg | DEFINITIONS)
        and old in (getattr(node, attribute, None) for attribute in ("id", "arg", "name"))
    ]
    for node in sorted(nodes, key=lambda node: -node.col_offset):
        line, column = lines[node.lineno - 1], node.col_offset
        tail = re.sub(rf"\b{old}\b".encode(), new.encode(), line[column:], count=1)
        lines[node.lineno - 1] = line[:column] + tail
    return b"\n".join(lines).decode()


def rename_in_prose(text: str, old: str, new: str) -> str:
    """Rename an identifier wherever it stands in inline code."""
    identifier = re.compile(rf"(?<![\w.\"']){old}\b")
    return re.sub(r"`[^`]+`", lambda code: identifier.sub(new, code[0]), text)


def make_unique_name(name: str, used_names: set[str]) -> str:
    candidates = (f"{name}_{number}" for number in range(2, len(used_names) + 3))
    return next(candidate for candidate in candidates if candidate not in used_names)
