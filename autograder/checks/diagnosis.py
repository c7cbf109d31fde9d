"""Choose the hint for an answer that fails a public example.

The sources are tried in a fixed order, and each gives a hint only if it is true of this answer.
"""

import ast
import inspect
import linecache
import re
from collections.abc import Iterator, Mapping, Sequence, Sized
from traceback import walk_tb
from typing import Any

from .code_rules import diagnose_code, parse_function
from .error_rules import find_removed_api, find_slip
from .expectations import Record, Trial, matches_outcome
from .experiments import diagnose_inputs, locate_fault
from .observation import Observation, describe_object
from .value_rules import Mismatch, diagnose_values, find_unmet_requirement, list_mismatches

MAX_ERROR_LENGTH = 300


def describe_error(observation: Observation, answers: Mapping[str, Any]) -> str:
    """Describe `observation.error`, with the last line of the notebook that it passed through."""
    error = observation.error
    assert error
    message = " ".join(str(error)[:MAX_ERROR_LENGTH].split()).rstrip(".")
    text = f"{type(error).__name__}: {message}".removesuffix(": ")
    namespaces = [getattr(answer, "__globals__", None) for answer in answers.values()]
    lines = [
        linecache.getline(frame.f_code.co_filename, line_number).strip()
        for frame, line_number in walk_tb(error.__traceback__)
        if any(frame.f_globals is namespace for namespace in namespaces)
    ]
    if lines and lines[-1]:
        return f"your line `{lines[-1]}` raised {text}."
    if not observation.calls or not observation.calls[-1].has_returned:
        return f"the call raised {text}."
    call = observation.calls[-1]
    result = f"`{call.name}` returned {describe_object(call.result)}"
    # These errors come from the example's own code, and mean nothing to the student.
    if call.result is None or observation.is_view_error or isinstance(error, AttributeError):
        return f"{result}, which is not what this example needs."
    return f"{result}, and using it raised {text}."


def _find_known_mistake(trials: Sequence[Trial], record: Record) -> str | None:
    hints = [
        mistake["hint"]
        for mistake in record.get("mistakes", [])
        if all(
            matches_outcome(
                trial.example,
                trial.observation,
                mistake["outcomes"].get(trial.example.name, trial.expected),
            )
            for trial in trials
        )
    ]
    # Of two mistakes that the examples cannot tell apart, one hint would be false.
    return hints[0] if len(set(hints)) == 1 else None


def _find_wrong_signature(trial: Trial, answers: Mapping[str, Any], record: Record) -> str | None:
    for call in trial.observation.calls:
        try:
            inspect.signature(answers[call.name]).bind(*call.arguments.values())
        except TypeError:
            parameters = ", ".join(record["parameters"][call.name])
            return f"Keep the parameters that the question gives: `{call.name}({parameters})`."
        except ValueError:  # a built-in function without a signature
            continue
    return None


def _find_wrong_result_type(trials: Sequence[Trial], record: Record) -> str | None:
    observation = next(trial for trial in trials if not trial.passed).observation
    for call in observation.calls:
        types = record.get("result_types", {}).get(call.name, [])
        if not call.has_returned or (actual := describe_object(call.result)) in types:
            continue
        if call.result is None:
            if observation.output:
                return f"`{call.name}` prints, but returns nothing. Give the result to `return`."
            if any(
                other.result is not None for trial in trials for other in trial.observation.calls
            ):
                return f"On this input `{call.name}` returns None. Follow it through your branches."
            return f"`{call.name}` returns None. Is `return` missing, or is its value None?"
        if observation.error and not observation.is_view_error and len(types) == 1:
            return f"`{call.name}` must return {types[0]}, and yours returns {actual}."
    return None


def _find_fixed_label(error: Exception | None, definition: ast.FunctionDef) -> str | None:
    literals = [node.value for node in ast.walk(definition) if isinstance(node, ast.Constant)]
    match error:
        case KeyError(args=[str(text)]):
            labels = [text, *re.findall(r"^None of \[Index\(\['(.+?)'", text)]
            if (label := next((label for label in labels if label in literals), None)) is None:
                return None
            return (
                f'Your code has the name "{label}" written into it, and nothing has that name in '
                "this example. Where can the name, or the position, come from instead?"
            )
    return None


def _make_mismatch(trial: Trial) -> Mismatch:
    arguments = [value for call in trial.observation.calls for value in call.arguments.values()]
    sequences = [
        value for value in arguments if isinstance(value, Sized) and getattr(value, "ndim", True)
    ]
    lengths = tuple(sorted({len(value) for value in sequences if not isinstance(value, str)}))
    example = trial.example
    value, expected = trial.observation.value, trial.expected_value
    return Mismatch(value, expected, example.rtol, example.atol, lengths=lengths)


def _list_hints(
    trials: Sequence[Trial], answers: dict[str, Any], record: Record
) -> Iterator[str | None]:
    failed = [trial for trial in trials if not trial.passed]
    first, parameters = failed[0], record["parameters"]
    error = first.observation.error
    error_text = f"{type(error).__name__}: {error}" * (not first.observation.is_view_error)
    definitions = {name: parse_function(answers[name]) for name in parameters}
    parsed = [node for name, node in definitions.items() if node and node.name == name]

    yield _find_wrong_signature(first, answers, record)
    if first.observation.output:  # printing in place of returning looks like any other None
        yield _find_wrong_result_type(trials, record)
    yield _find_known_mistake(trials, record)
    yield _find_wrong_result_type(trials, record)
    yield find_removed_api(error_text)
    yield from (diagnose_code(node, answers[node.name].__globals__) for node in parsed)
    yield from (_find_fixed_label(error, node) for node in parsed)
    for name in (name for trial in failed for name in trial.modified):
        yield (
            f"Your function modifies the caller's `{name}`. Work on a copy: `-=`, `sort()`, "
            "`inplace=True` and assigning to an element or a column all change the original."
        )
    yield diagnose_inputs(failed, answers, parameters)
    yield find_slip(error_text)
    if not error:
        yield diagnose_values([_make_mismatch(x) for x in failed if not x.observation.error])
    yield from (locate_fault(node, trials, answers, parameters) for node in parsed)
    if not error:
        yield from map(find_unmet_requirement, list_mismatches(_make_mismatch(first))[:1])


def diagnose_trials(trials: Sequence[Trial], answers: dict[str, Any], record: Record) -> list[str]:
    """Return the hint for `trials`, of which at least one failed, or no hint."""
    try:
        return [next(filter(None, _list_hints(trials, answers, record)))]
    except Exception:  # no hint; a rule that cannot handle a value must not hide the failure
        return []
