"""Rules that find a fault in the source of a function that is known to give a wrong result.

Each hint states a fact about the code. No rule is applied to an answer that passes.
"""

import ast
import linecache
from collections.abc import Callable, Mapping
from typing import Any

from .comparison import SEQUENCE
from .syntax import find_read_names

# Code that calls one of these can read a parameter without naming it.
DYNAMIC_READERS = {"eval", "locals", "vars", "query"}
Namespace = Mapping[str, Any]


def parse_function(function: Any) -> ast.FunctionDef | None:
    """Return the definition of a notebook's `function`, or None if its source is unavailable."""
    if (code := getattr(function, "__code__", None)) is None:
        return None
    try:
        module = ast.parse("".join(linecache.getlines(code.co_filename)))
    except SyntaxError:
        return None
    definitions = (node for node in ast.walk(module) if isinstance(node, ast.FunctionDef))
    position = code.co_name, code.co_firstlineno
    return next((node for node in definitions if (node.name, node.lineno) == position), None)


def find_globals(definition: ast.FunctionDef, namespace: Namespace) -> dict[str, Any]:
    names = find_read_names(ast.unparse(definition), in_functions_only=True)
    return {name: namespace[name] for name in sorted(names) if name in namespace}


def _is_estimator(value: Any) -> bool:
    return hasattr(type(value), "get_params")  # not `fit`, which scipy's distributions have too


def _is_data(value: Any) -> bool:
    return (
        isinstance(value, SEQUENCE | dict)
        or _is_estimator(value)
        or hasattr(type(value), "get_n_splits")
    )


def _join_names(names: list[str]) -> str:
    return " and ".join(f"`{name}`" for name in names)


def _list_unread_parameters(definition: ast.FunctionDef) -> list[str]:
    """Return the parameters that are never read, or are overwritten before they are."""
    nodes = list(ast.walk(definition))
    if DYNAMIC_READERS & {getattr(node, "id", getattr(node, "attr", "")) for node in nodes}:
        return []
    unread = [argument.arg for argument in definition.args.args]
    overwritten: set[str] = set()
    for statement in definition.body:
        for node in ast.walk(statement):
            match node:
                case ast.Name(name, ast.Load()) | ast.AugAssign(ast.Name(name)):
                    unread = [other for other in unread if other != name or other in overwritten]
                case ast.Constant(str(text)) if "~" in text:  # a formula reads variables by name
                    return []
        if isinstance(statement, ast.Assign):
            overwritten |= {
                target.id for target in statement.targets if isinstance(target, ast.Name)
            }
    return unread


def find_unread_parameter(definition: ast.FunctionDef, namespace: Namespace) -> str | None:
    if not (unread := _list_unread_parameters(definition)):
        return None
    hint = f"`{definition.name}` never uses the value that it is given for {_join_names(unread)}"
    names = [name for name, value in find_globals(definition, namespace).items() if _is_data(value)]
    if names:
        return f"{hint}. It reads the notebook's {_join_names(names)} instead."
    return f"{hint}. Where should that come in?"


def find_global_data(definition: ast.FunctionDef, namespace: Namespace) -> str | None:
    for name, value in find_globals(definition, namespace).items():
        if _is_estimator(value):
            return (
                f"`{definition.name}` uses the notebook's `{name}`, so all calls share that "
                "object and what it has been fitted to. Where should the model be created?"
            )
        if _is_data(value) and not name.isupper() and not isinstance(value, dict | tuple):
            return (
                f"`{definition.name}` reads the notebook's `{name}`, which is not one of its "
                "parameters. It must work for any arguments."
            )
    return None


def find_return_in_loop(definition: ast.FunctionDef, namespace: Namespace) -> str | None:
    for loop in ast.walk(definition):
        if (
            isinstance(loop, ast.For)
            and any(isinstance(statement, ast.Return) for statement in loop.body)
            and not any(isinstance(node, ast.Continue) for node in ast.walk(loop))
        ):
            return "Your `return` is inside the `for` loop, so the loop ends in its first pass."
    return None


def find_overwritten_method(definition: ast.FunctionDef, namespace: Namespace) -> str | None:
    for node in ast.walk(definition):
        match node:
            case ast.Attribute(attr=name, ctx=ast.Store()) if name.startswith("set_") or name in (
                "xlabel",
                "ylabel",
            ):
                return (
                    f"You assign to `{name}` with `=`, which calls nothing. Call a method instead."
                )
    return None


CODE_RULES: list[Callable[[ast.FunctionDef, Namespace], str | None]] = [
    find_unread_parameter,
    find_global_data,
    find_return_in_loop,
    find_overwritten_method,
]


def diagnose_code(definition: ast.FunctionDef, namespace: Namespace) -> str | None:
    """Return the first hint that is true of `definition`, whose globals are `namespace`."""
    return next(filter(None, (rule(definition, namespace) for rule in CODE_RULES)), None)
