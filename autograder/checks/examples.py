"""Run a question's public examples on a student's answers. A generated otter test calls this."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .code_rules import parse_function
from .comparison import describe_difference, describe_type, make_sentence
from .diagnosis import describe_error, diagnose_trials
from .display import Failure, register_failure, render_text
from .expectations import Record, Trial
from .hint_text import WRONG_FORM
from .probe import Probe
from .syntax import is_blank_function


def describe_form(value: Any) -> Any:
    """Return the keys and types of `value`, and nothing of its content."""
    if isinstance(value, dict):
        return {str(key): describe_form(item) for key, item in value.items()}
    return (
        "a set or list"
        if isinstance(value, set | frozenset | list | tuple)
        else describe_type(value)
    )


def _find_blank(name: str, env: Mapping[str, Any], is_function: bool) -> str | None:
    if name not in env:
        return f"`{name}` is not defined. Run the cell that defines it, then this check."
    value = env[name]
    if is_function and not callable(value):
        return f"`{name}` is no longer a function. Run the cell that defines it again."
    if is_function:
        definition = parse_function(value)
        is_blank = definition is not None and is_blank_function(definition)
    else:
        is_blank = any(item is ... for item in (value.values() if type(value) is dict else [value]))
    return f"`{name}` still holds the starter code." if is_blank else None


def _find_form_error(example: Probe, env: Mapping[str, Any], form: Any) -> str | None:
    names = ", ".join(f"`{name}`" for name in example.answer_names)
    try:
        value = example.run_with(env)
        if example.view:
            example.view(value)
            return None
    except Exception as error:
        instruction = str(error) if type(error) is ValueError else "See the question."
        return f"{names} {WRONG_FORM}. {instruction}"
    actual = describe_form(value)
    if actual == form:
        return None
    if not isinstance(form, dict):
        return f"{names} {WRONG_FORM}. Give {form}."
    keys = ", ".join(form)
    types = " or ".join(
        sorted({item if isinstance(item, str) else "a dict" for item in form.values()})
    )
    return f"{names} {WRONG_FORM}. Give a dict with the keys {keys}, and {types} for each."


def _describe_trial(trial: Trial, answers: Mapping[str, Any]) -> str:
    if trial.observation.error:
        return describe_error(trial.observation, answers)
    example = trial.example
    value, expected = trial.observation.value, trial.expected_value
    if reason := describe_difference(value, expected, example.rtol, example.atol):
        return make_sentence(reason)
    if trial.modified:
        return "your result is right, but the call modified an argument."
    return "your result is right, but the call must modify its argument."


def find_failure(
    name: str, env: Mapping[str, Any], examples: Sequence[Probe], record: Record
) -> Failure | None:
    parameters = record["parameters"]
    names = dict.fromkeys(name for example in examples for name in example.answer_names)
    for answer in names:
        if message := _find_blank(answer, env, answer in parameters):
            return Failure(name, message)
    answers = {answer: env[answer] for answer in names}
    trials = []
    for example in examples:
        if expected := record["expected"].get(example.name):
            trials.append(Trial.run(example, expected, answers, parameters))
        elif message := _find_form_error(example, env, record.get("forms", {}).get(example.name)):
            return Failure(name, message)
    failed = [trial for trial in trials if not trial.passed]
    if not failed:
        return None
    return Failure(
        name,
        _describe_trial(failed[0], answers),
        hints=diagnose_trials(trials, answers, record),
        trial=failed[0],
        code=record.get("code", {}).get(failed[0].example.name, ""),
        other_failed=[trial.example.label for trial in failed[1:]],
        passed=[trial.example.label for trial in trials if trial.passed],
    )


def check_examples(
    name: str, env: Mapping[str, Any], examples: Sequence[Probe], record: str
) -> None:
    """Raise `AssertionError` if an answer in `env` fails an example. `record` is JSON."""
    for example in examples:
        example.function.__globals__.setdefault("DATA", env.get("DATA", Path("data")))
    if failure := find_failure(name, env, examples, json.loads(record)):
        register_failure(failure)
        raise AssertionError(render_text(failure))
