"""Make copies of a function that each differ by one small edit.

Diagnosis looks among them for one that passes, and simulation for ones that do not.
"""

import ast
import copy
import inspect
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any, NamedTuple

OPERATOR_SWAPS: dict[type, list[Any]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.MatMult],
    ast.Div: [ast.Mult],
    ast.FloorDiv: [ast.Div],
    ast.MatMult: [ast.Mult],
    ast.BitXor: [ast.Pow],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
}
# Groups of functions and methods that are easily confused.
SIMILAR_NAMES = [
    ("mean", "sum", "median"),
    ("min", "max"),
    ("argmin", "argmax"),
    ("idxmin", "idxmax"),
    ("maximum", "minimum", "max"),
    ("std", "var"),
    ("log", "log1p", "log10", "log2"),
    ("loc", "iloc"),
    ("any", "all"),
    ("transform", "fit_transform"),
    ("axhline", "axvline"),
]
# Calls that return something like their input, so that the code still runs without them.
REMOVABLE_CALLS = {
    *("abs", "astype", "clip", "copy", "dropna", "drop_duplicates", "fillna", "int", "log", "exp"),
    *("max", "maximum", "min", "minimum", "reset_index", "round", "set", "sort", "sort_index"),
    *("sort_values", "sorted", "sqrt", "squeeze", "str", "unique", "reversed", "ravel", "flatten"),
}
IRRELEVANT_OPTIONS = ("copy", "sparse", "order", "solver", "warm", "positive", "feature_name")


class Mutation(NamedTuple):
    node: Any  # the part of the original function that is replaced
    replacement: Any
    context: Any  # the smallest expression or statement around `node` that is worth quoting

    def create_mutant(self, definition: ast.FunctionDef) -> ast.FunctionDef:
        return copy.deepcopy(definition, {id(self.node): self.replacement})


def _replace_fields(node: Any, **fields: Any) -> Any:
    replacement = copy.copy(node)
    vars(replacement).update(fields)
    return replacement


def _list_without_one(items: list[Any]) -> Iterator[list[Any]]:
    return (items[:index] + items[index + 1 :] for index in range(len(items)))


def _list_replacements(node: ast.AST, parameters: list[str]) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + step) for step in (1, -1))
            for name in parameters * (value > 2):  # a size that is right for one example only
                yield ast.Call(ast.Name("len", ast.Load()), [ast.Name(name, ast.Load())], [])
        case ast.Constant(float(value)) if value:
            yield ast.Constant(0.0)
        case ast.Name(name, ast.Load()) if name in parameters:
            yield from (ast.Name(other, ast.Load()) for other in parameters if other != name)
        case ast.Attribute(value, name):
            yield from [value] * (name == "T")
            for group in (group for group in SIMILAR_NAMES if name in group):
                yield from (_replace_fields(node, attr=other) for other in group if other != name)
        case ast.UnaryOp(operand=operand) | ast.Subscript(operand, ast.Slice(), ast.Load()):
            yield operand
        case ast.Subscript(operand, ast.Tuple([ast.Slice(), ast.Slice() | ast.List()]), ast.Load()):
            yield operand
        case ast.BinOp(left, operator, right):
            yield from (left, right)
            yield from (
                ast.BinOp(left, op(), right) for op in OPERATOR_SWAPS.get(type(operator), [])
            )
            if isinstance(operator, ast.Sub | ast.Div):
                yield ast.BinOp(right, operator, left)
        case ast.Compare(ops=[operator]):
            swaps = OPERATOR_SWAPS.get(type(operator), [])
            yield from (_replace_fields(node, ops=[swap()]) for swap in swaps)
        case ast.Set(elements) | ast.List(elements, ast.Load()) if len(elements) > 1:
            yield from (_replace_fields(node, elts=rest) for rest in _list_without_one(elements))
        case ast.BoolOp(values=values):
            yield from values
        case ast.IfExp(_, body, orelse):
            yield from (body, orelse)
        case ast.comprehension(ifs=[_, *_]):
            yield _replace_fields(node, ifs=[])
        case ast.If():
            yield from (_replace_fields(node, test=ast.Constant(value)) for value in (False, True))
        case ast.Expr(ast.Call()) | ast.AugAssign():
            yield ast.Pass()
        case ast.Call():
            yield from _list_call_replacements(node)


def _list_call_replacements(call: ast.Call) -> Iterator[ast.AST]:
    name = getattr(call.func, "attr", getattr(call.func, "id", ""))
    if name in REMOVABLE_CALLS:
        yield from call.args[:2]
        if isinstance(call.func, ast.Attribute) and ast.unparse(call.func.value) not in (
            "np",
            "pd",
        ):
            yield call.func.value
    if name in ("range", "arange") and call.args:
        index = min(len(call.args) - 1, 1)
        stop = ast.BinOp(call.args[index], ast.Add(), ast.Constant(1))
        yield _replace_fields(call, args=[*call.args[:index], stop, *call.args[index + 1 :]])
    if name == "len":
        yield from (ast.BinOp(call, operator(), ast.Constant(1)) for operator in (ast.Sub, ast.Add))
    if len(call.args) > 1 and name not in ("isinstance", "range"):
        yield _replace_fields(call, args=[call.args[1], call.args[0], *call.args[2:]])
    if name == "make_pipeline":
        yield from (_replace_fields(call, args=rest) for rest in _list_without_one(call.args))
    yield from (_replace_fields(call, keywords=rest) for rest in _list_without_one(call.keywords))


def _list_option_changes(call: ast.Call, namespace: Mapping[str, Any]) -> Iterator[ast.AST]:
    """Yield `call` with one more option set, where its function has a fixed choice of values."""
    name = getattr(call.func, "attr", getattr(call.func, "id", ""))
    options: dict[str, list[Any]] = {"ddof": [0, 1]} if name in ("std", "var", "cov") else {}
    # scikit-learn's estimators declare the values that each of their parameters accepts.
    declared = getattr(namespace.get(name), "_parameter_constraints", {})
    for option, constraints in declared.items():
        texts = [
            text for item in constraints for text in sorted(getattr(item, "options", []), key=str)
        ]
        options[option] = [True, False] if constraints == ["boolean"] else texts
    defaults = inspect.signature(namespace[name]).parameters if declared else {}
    for option, values in options.items():
        others = [keyword for keyword in call.keywords if keyword.arg != option]
        for value in values:
            is_default = option in defaults and defaults[option].default == value
            if not is_default and not option.startswith(IRRELEVANT_OPTIONS):
                keyword = ast.keyword(option, ast.Constant(value))
                yield _replace_fields(call, keywords=[*others, keyword])


def list_mutations(definition: ast.FunctionDef, namespace: Mapping[str, Any]) -> list[Mutation]:
    """Return the edits of `definition`'s body, likeliest first. `namespace` has its globals."""
    parameters = [argument.arg for argument in definition.args.args]
    mutations, later_mutations = [], []
    for first, second in combinations(range(len(parameters)), 2):
        swapped = list(definition.args.args)
        swapped[first], swapped[second] = swapped[second], swapped[first]
        signature = _replace_fields(definition.args, args=swapped)
        later_mutations.append(Mutation(definition.args, signature, definition))
    pending: list[tuple[Any, Any]] = [(node, node) for node in definition.body]
    while pending:
        node, parent = pending.pop(0)
        is_leaf = isinstance(node, ast.Constant | ast.Name | ast.comprehension | ast.Slice)
        context = parent if is_leaf else node
        replacements = _list_replacements(node, parameters)
        mutations += [Mutation(node, replacement, context) for replacement in replacements]
        if isinstance(node, ast.Call):
            later_mutations += [
                Mutation(node, x, node) for x in _list_option_changes(node, namespace)
            ]
        pending += [(child, context) for child in ast.iter_child_nodes(node)]
    return sorted(
        mutations + later_mutations, key=lambda mutation: isinstance(mutation.node, ast.Name)
    )
