"""Merge the import statements of several files or cells into one block."""

import ast
import sys
import textwrap
from collections import defaultdict
from collections.abc import Collection, Iterable

from autograder.checks.syntax import IMPORTS, find_bound_names
from autograder.models.errors import UserError

LINE_LENGTH = 100


def _get_group(module: str) -> int:
    """Return 0 for the standard library, 1 for other libraries and 2 for the course's modules."""
    package = module.partition(".")[0]
    return 0 if package in sys.stdlib_module_names else 1 + (package in ("autograder", "solutions"))


def _format_from_import(module: str, aliases: list[str]) -> str:
    line = f"from {module} import {', '.join(aliases)}"
    wrapped = textwrap.indent("".join(f"{alias},\n" for alias in aliases), "    ")
    return line if len(line) <= LINE_LENGTH else f"from {module} import (\n{wrapped})"


def merge_imports(nodes: Iterable[ast.AST], used_names: Collection[str] | None = None) -> str:
    """Return the imports among `nodes`, sorted. With `used_names`, omit all other names."""
    aliases: dict[tuple[bool, str], set[str]] = defaultdict(set)
    origins: dict[str, str] = {}
    for node in nodes:
        for alias in node.names if isinstance(node, IMPORTS) else []:
            [name] = find_bound_names(alias)
            if used_names is not None and name not in used_names and name != "*":
                continue
            is_from = isinstance(node, ast.ImportFrom)
            module = getattr(node, "module", alias.name)
            aliases[is_from, module].add(ast.unparse(alias))
            # One library may export an object from several of its modules.
            package = module.partition(".")[0]
            if origins.setdefault(name, package) != package and name != "*" and _get_group(module):
                raise UserError(
                    f"The homeworks import `{name}` from both {origins[name]} and {package}. "
                    "Give one of them another name with `as`."
                )
    groups: dict[int, list[str]] = defaultdict(list)
    for (is_from, module), names in sorted(aliases.items()):
        lines = [f"import {name}" for name in sorted(names)]
        groups[_get_group(module)] += (
            [_format_from_import(module, sorted(names))] if is_from else lines
        )
    return "\n\n".join("\n".join(groups[group]) for group in sorted(groups))
