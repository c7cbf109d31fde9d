"""Find the cause of a failure by running the examples again with one thing changed.

A hint reports a change to the inputs or to the code with which every example passes.
"""

import ast
import re
import time
from collections.abc import Callable, Sequence
from types import FunctionType, ModuleType
from typing import Any

import numpy as np
import pandas as pd

from .code_rules import find_globals
from .codec import encode_value
from .expectations import Outcome, Trial, matches_outcome
from .mutations import Mutation, list_mutations
from .observation import Parameters, observe_example
from .syntax import IMPORTS

# How many edits are tried, by the slowest library in use. Unlike a time, a count is reproducible.
EDIT_LIMITS = {"matplotlib": 10, "sklearn": 40, "": 200}
MAX_CPU_SECONDS = 0.8
MAX_QUOTE_LENGTH = 70
PURE_LIBRARIES = {"numpy", "pandas", "scipy", "sklearn", "matplotlib", "math", "itertools"}


def _convert_integers(value: Any) -> Any:
    if isinstance(value, pd.DataFrame):
        return value.astype(dict.fromkeys(value.select_dtypes("integer"), float))
    is_integer = isinstance(value, np.ndarray | pd.Series) and value.dtype.kind in "iu"
    return value.astype(float) if is_integer else value


def _reset_index(value: Any) -> Any:
    return value.reset_index(drop=True) if isinstance(value, pd.Series | pd.DataFrame) else value


def _has_repeated_labels(trial: Trial) -> bool:
    arguments = [value for call in trial.observation.calls for value in call.arguments.values()]
    tables = [value for value in arguments if isinstance(value, pd.Series | pd.DataFrame)]
    return any(table.index.has_duplicates for table in tables)


def _passes_with(
    convert: Callable[[Any], Any], trial: Trial, answers: dict[str, Any], parameters: Parameters
) -> bool:
    observation = observe_example(trial.example, answers, parameters, convert)
    if matches_outcome(trial.example, observation, trial.expected):
        return True
    # A result that keeps its argument's index is expected to carry the converted one.
    converted: Outcome = {"value": encode_value(convert(trial.expected_value))}
    return matches_outcome(trial.example, observation, converted) and not matches_outcome(
        trial.example, trial.observation, converted
    )


def diagnose_inputs(
    failed: Sequence[Trial], answers: dict[str, Any], parameters: Parameters
) -> str | None:
    if all(_passes_with(_convert_integers, trial, answers, parameters) for trial in failed):
        return (
            "Your function is right on the same numbers as floats, and wrong on integers. "
            "Which step depends on the dtype? An integer array drops fractions and can overflow."
        )
    if not all(_passes_with(_reset_index, trial, answers, parameters) for trial in failed):
        return None
    if all(map(_has_repeated_labels, failed)):
        return (
            "Your function is right when the rows are labelled 0, 1, 2, ..., but here labels "
            "repeat. Which step selects or joins rows by label?"
        )
    return (
        "Your function is right when the rows are labelled 0, 1, 2, ..., and wrong under this "
        "index. pandas matches rows by label: which step loses the index, or relies on it?"
    )


def _list_libraries(definition: ast.FunctionDef, namespace: dict[str, Any]) -> set[str]:
    """Return the packages that `definition` uses. A variable or helper of the notebook gives ""."""
    modules = {
        getattr(node, "module", alias.name) or ""
        for node in ast.walk(definition)
        if isinstance(node, IMPORTS)
        for alias in node.names
    }
    for value in find_globals(definition, namespace).values():
        if isinstance(value, ModuleType):
            modules.add(value.__name__)
        elif not isinstance(value, int | float | str):
            modules.add(getattr(value, "__module__", "") or "" if callable(value) else "")
    return {name.partition(".")[0] for name in modules}


def _has_side_effects(definition: ast.FunctionDef) -> bool:
    """Return whether an edited copy might not end, or might change a file or a global."""
    return any(
        isinstance(node, ast.While | ast.Global)
        or getattr(node, "id", getattr(node, "attr", "")) in ("open", "to_csv", "save", "savefig")
        for node in ast.walk(definition)
    )


def _quote_mutation(mutation: Mutation, definition: ast.FunctionDef) -> str:
    node = mutation.context.test if isinstance(mutation.context, ast.If) else mutation.context
    if isinstance(node, ast.Call) and isinstance(mutation.replacement, ast.Call):
        removed = [item for item in node.keywords if item not in mutation.replacement.keywords]
        node = removed[0] if removed and mutation.replacement.func is node.func else node
    if isinstance(node, ast.BinOp) and mutation.replacement in (node.left, node.right):
        operand = node.right if mutation.replacement is node.left else node.left
        node = node if isinstance(operand, ast.Constant | ast.Name) else operand
    text = ast.unparse(node).partition("\n")[0]
    if len(text) > MAX_QUOTE_LENGTH:  # keep both ends, and cut no name in two
        start, end = text[: MAX_QUOTE_LENGTH // 2], text[-MAX_QUOTE_LENGTH // 2 :]
        text = " ... ".join([re.sub(r"\w+$", "", start), re.sub(r"^\w+", "", end)])
    return f"`{text}`, in line {node.lineno - definition.lineno + 1} of `{definition.name}`"


def _describe_mutation(mutation: Mutation, definition: ast.FunctionDef) -> str:
    if isinstance(mutation.node, ast.arguments):
        pairs = zip(mutation.node.args, mutation.replacement.args, strict=True)
        names = " and ".join(f"`{old.arg}`" for old, new in pairs if old is not new)
        return f"Every example passes with {names} exchanged. Which role does each of them have?"
    keywords = [getattr(node, "keywords", []) for node in (mutation.node, mutation.replacement)]
    is_new_option = type(mutation.node) is type(mutation.replacement) and len(keywords[1]) > len(
        keywords[0]
    )
    subject = "the options of " * is_new_option + _quote_mutation(mutation, definition)
    return f"Look at {subject}. One small change there makes every example pass."


def locate_fault(
    definition: ast.FunctionDef,
    trials: Sequence[Trial],
    answers: dict[str, Any],
    parameters: Parameters,
) -> str | None:
    """Return a hint that points at the code where one small edit makes all `trials` pass."""
    name = definition.name
    namespace = answers[name].__globals__
    libraries = _list_libraries(definition, namespace)
    if len(trials) < 2 or libraries - PURE_LIBRARIES or _has_side_effects(definition):
        return None
    for trial in trials:
        libraries |= {name.partition(".")[0] for name in trial.example.function.__code__.co_names}
    limit = min(EDIT_LIMITS.get(library, EDIT_LIMITS[""]) for library in {"", *libraries})
    ordered_trials = sorted(trials, key=lambda trial: trial.passed)
    deadline = time.process_time() + MAX_CPU_SECONDS
    for mutation in list_mutations(definition, namespace)[:limit]:
        if time.process_time() > deadline:
            break
        module = compile(ast.unparse(mutation.create_mutant(definition)), "<edited answer>", "exec")
        code = next(item for item in module.co_consts if getattr(item, "co_name", "") == name)
        edited = answers | {name: FunctionType(code, namespace, name, answers[name].__defaults__)}
        if all(
            Trial.run(trial.example, trial.expected, edited, parameters).passed
            for trial in ordered_trials
        ):
            return _describe_mutation(mutation, definition)
    return None
