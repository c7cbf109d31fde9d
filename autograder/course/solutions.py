"""Read a homework's reference, attempts and hidden tests as text, without running them."""

import ast
import re
from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from autograder.checks.syntax import IMPORTS, find_bound_names, find_read_names
from autograder.models.errors import CourseError
from autograder.models.manifest import Attempt


@dataclass(frozen=True)
class Answer:
    name: str
    source: str
    blank: str
    is_function: bool
    imports: dict[str, str]  # the import statement for each imported name that it uses
    line: int
    is_personal: bool = False  # its value differs between variants, and is not in reference.py


@dataclass(frozen=True)
class HiddenTest:
    name: str
    points: float
    answers: list[str]
    source: str
    is_personal: bool = False


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise CourseError(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise CourseError(f"{path}: not UTF-8 text. Save it as UTF-8.") from error


def make_unknown_answer_error(location: str, name: str, answers: Collection[str]) -> CourseError:
    matches = get_close_matches(name, list(answers), 1)
    suggestion = f" (did you mean `{matches[0]}`?)" if matches else ""
    return CourseError(f"{location}: no answer named `{name}` in reference.py{suggestion}.")


def _parse_module(path: Path) -> tuple[list[str], list[ast.stmt]]:
    text = read_text(path)
    try:
        return text.split("\n"), ast.parse(text).body
    except SyntaxError as error:
        raise CourseError(f"{path}:{error.lineno}: {error.msg}.") from error


def _find_used_imports(source: str, module: list[ast.stmt]) -> dict[str, str]:
    read_names = find_read_names(source)
    imports = {}
    for node in module:
        if isinstance(node, IMPORTS):
            prefix = f"from {node.module} " if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                for name in find_bound_names(alias) & read_names:
                    imports[name] = f"{prefix}import {ast.unparse(alias)}"
    return imports


def prepend_imports(source: str, imports: Collection[str]) -> str:
    return "\n".join([*imports, "\n", source]) if imports else source


def _extract_header(lines: list[str], start: int, function: ast.FunctionDef) -> list[str]:
    """Return the lines of a function's decorators, signature and docstring."""
    first = function.body[0]
    before_body = lines[first.lineno - 1].encode()[: first.col_offset].decode()
    header = [*lines[start : first.lineno - 1], before_body.rstrip()]
    while not header[-1].strip() or header[-1].lstrip().startswith("#"):
        header.pop()
    if ast.get_docstring(function) is not None:
        docstring = ast.get_source_segment("\n".join(lines), first)
        header.append(f"    {docstring}")
    return header


def read_reference(path: Path) -> dict[str, Answer]:
    lines, module = _parse_module(path)
    answers = {}
    for node in module:
        start = node.lineno - 1
        match node:
            case ast.FunctionDef(name):
                start = node.decorator_list[0].lineno - 1 if node.decorator_list else start
                header = _extract_header(lines, start, node)
                blank = "\n".join([*header, "    # Your code here", "    ..."])
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), value=value):
                blank = f"{name} = ..."
                if isinstance(value, ast.Dict):
                    keys = (ast.get_source_segment("\n".join(lines), k) for k in value.keys if k)
                    blank = "\n".join([f"{name} = {{", *(f"    {key}: ...," for key in keys), "}"])
                while start and lines[start - 1].startswith("#"):
                    start -= 1
            case _:
                continue
        source = "\n".join(lines[start : node.end_lineno])
        is_function = isinstance(node, ast.FunctionDef)
        imports = _find_used_imports(source, module)
        answers[name] = Answer(name, source, blank, is_function, imports, node.lineno)
    return answers


def read_attempts(path: Path, answers: dict[str, Answer]) -> list[Attempt]:
    if not path.exists():
        return []
    lines, module = _parse_module(path)
    attempts = []
    for node in module:
        if not isinstance(node, ast.FunctionDef):
            continue
        location = f"{path}:{node.lineno}"
        match node.decorator_list:
            case [
                ast.Call(ast.Name("mistake"), [ast.Constant(str(name)), ast.Constant(str(hint))])
            ]:
                pass
            case [ast.Call(ast.Name("alternative"), [ast.Constant(str(name))])]:
                hint = ""
            case _:
                raise CourseError(
                    f'{location}: mark `{node.name}` with @mistake("answer", "hint") '
                    'or @alternative("answer"), in literal strings.'
                )
        if name not in answers:
            raise make_unknown_answer_error(location, name, answers)
        if answers[name].is_function:
            text = "\n".join(lines[node.lineno - 1 : node.end_lineno])
            source = re.sub(r"def \w+", f"def {name}", text, count=1)
        elif isinstance(last := node.body[-1], ast.Return) and last.value:
            source = f"{name} = {ast.unparse(last.value)}"
        else:
            raise CourseError(f"{location}: `{name}` is a value, so `{node.name}` must return one.")
        source = prepend_imports(source, _find_used_imports(source, module).values())
        attempts.append(Attempt(node.name, name, source, hint or None))
    return attempts


def find_points_literals(module: ast.Module) -> list[ast.expr]:
    """Return the `points=` argument of each case in a test file."""
    functions = (node for node in module.body if isinstance(node, ast.FunctionDef))
    calls = (
        call for node in functions for call in node.decorator_list if isinstance(call, ast.Call)
    )
    return [keyword.value for call in calls for keyword in call.keywords if keyword.arg == "points"]


def _list_personal_answers(
    location: str, arguments: list[str], reference_answers: Collection[str]
) -> list[str]:
    names = [name for name in arguments if name != "truth"]
    if not names or names == arguments:
        raise CourseError(f"{location}: a @personal case takes answers by name, and `truth`.")
    for name in set(names).intersection(reference_answers):
        raise CourseError(f"{location}: `{name}` is personal, so remove it from reference.py.")
    return names


def read_hidden_test(path: Path, answers: Collection[str]) -> HiddenTest:
    _, module = _parse_module(path)
    if not read_text(path).isascii():
        raise CourseError(f"{path}: otter reads tests in the locale's encoding. Keep it ASCII.")
    constants = {}
    points: dict[str, float] = {}
    answer_names, kinds = [], set()
    for node in module:
        location = f"{path}:{node.lineno}"
        if "points" in find_bound_names(node):
            raise CourseError(
                f"{location}: otter takes a global `points` for the total. Rename it."
            )
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(value)):
                constants[name] = value
            case ast.FunctionDef(decorator_list=[ast.Call(ast.Name("test_case"))]):
                raise CourseError(
                    f"{location}: use @hidden here. A plain otter case can be forged."
                )
            case ast.FunctionDef(
                name, decorator_list=[ast.Call(ast.Name("hidden" | "personal" as kind), _, options)]
            ):
                kinds.add(kind)
                if len(kinds) > 1:
                    raise CourseError(f"{location}: use @hidden or @personal in a file, not both.")
                if name in points:
                    raise CourseError(f"{location}: a second case named `{name}` hides the first.")
                match {option.arg: option.value for option in options}.get("points"):
                    case ast.Constant(int(number) | float(number)):
                        points[name] = number
                    case _:
                        raise CourseError(f"{location}: give `points=` as a plain number.")
                arguments = [argument.arg for argument in node.args.args]
                if kind == "personal":
                    answer_names += _list_personal_answers(location, arguments, answers)
                    continue
                for argument in arguments:
                    if argument not in answers:
                        raise make_unknown_answer_error(location, argument, answers)
                answer_names += arguments
    if constants.get("OK_FORMAT") is not False or constants.get("name") != path.stem:
        raise CourseError(f'{path}:1: set `OK_FORMAT = False` and `name = "{path.stem}"`.')
    if not answer_names:
        raise CourseError(f"{path}:1: no @hidden case takes an answer.")
    return HiddenTest(
        path.stem,
        sum(points.values()),
        list(dict.fromkeys(answer_names)),
        read_text(path),
        "personal" in kinds,
    )
