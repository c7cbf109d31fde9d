"""Static analysis of Python source: the names that it binds and reads, blanks, and digests."""

import ast
import hashlib
import symtable
from collections.abc import Iterator

DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
IMPORTS = ast.Import | ast.ImportFrom


def _walk_top_level(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, DEFINITIONS | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from _walk_top_level(child)


def find_bound_names(node: ast.AST) -> set[str]:
    """Return the global names that `node` assigns, defines, imports or deletes."""
    names = set()
    for part in _walk_top_level(node):
        if isinstance(part, DEFINITIONS):
            names.add(part.name)
        elif isinstance(part, ast.alias):
            names.add(part.asname or part.name.partition(".")[0])
        elif isinstance(part, ast.Name) and not isinstance(part.ctx, ast.Load):
            names.add(part.id)
    return names


def find_changed_names(node: ast.AST) -> set[str]:
    """Return the names that `node` binds, stores into, or calls a method of for its effect."""
    names = find_bound_names(node)
    for part in _walk_top_level(node):
        if isinstance(part, ast.Expr) and isinstance(part.value, ast.Call):
            target = part.value.func
        elif isinstance(part, ast.Subscript | ast.Attribute) and not isinstance(part.ctx, ast.Load):
            target = part
        else:
            continue
        while isinstance(target, ast.Subscript | ast.Attribute):
            target = target.value
            if isinstance(target, ast.Name):
                names.add(target.id)
    return names


def find_read_names(source: str, in_functions_only: bool = False) -> set[str]:
    """Return the global names that `source` reads."""
    module = symtable.symtable(source, "<cell>", "exec")
    scopes = module.get_children() if in_functions_only else [module]
    names = set()
    while scopes:
        scope = scopes.pop()
        scopes += scope.get_children()
        names |= {
            symbol.get_name()
            for symbol in scope.get_symbols()
            if symbol.is_referenced() and (scope is module or symbol.is_global())
        }
    return names


def is_blank_function(node: ast.AST) -> bool:
    """Return whether `node` defines a function with nothing but a docstring and a placeholder."""

    def is_placeholder(statement: ast.stmt) -> bool:
        match statement:
            case ast.Pass() | ast.Expr(ast.Constant()):
                return True
            case ast.Return(ast.Constant(value)):
                return value is ...
            case ast.Raise():
                return ast.unparse(statement).startswith("raise NotImplementedError")
        return False

    return isinstance(node, ast.FunctionDef) and all(map(is_placeholder, node.body))


def compute_code_digest(statements: list[ast.stmt]) -> str:
    """Return a digest that ignores layout, comments, docstrings, annotations and local names."""
    parts: list[object] = []
    for statement in statements:
        local: dict[str, int] = {}
        pending: list[ast.AST] = [statement]
        while pending:
            node = pending.pop()
            match node:
                case ast.Expr(ast.Constant()):
                    continue
                case ast.arg(name) | ast.Name(name, ast.Store()):
                    parts.append(local.setdefault(name, len(local)))
                    continue
                case ast.Name(name):
                    parts.append(local.get(name, name))
                    continue
                case ast.Attribute(attr=label) | ast.keyword(label) | ast.Constant(label):
                    parts.append(label)
            parts.append(type(node).__name__)
            returns = getattr(node, "returns", None)
            pending += reversed(
                [part for part in ast.iter_child_nodes(node) if part is not returns]
            )
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]
