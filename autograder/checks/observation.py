"""Run a public example, and record the calls that it makes and what comes of them.

The build observes the reference and the known mistakes, and a check observes the student's answer.
"""

import sys
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from IPython.utils.capture import capture_output

from .codec import decode_value, encode_value
from .comparison import describe_type
from .error_rules import summarize_error
from .probe import Function, Probe

Parameters = Mapping[str, list[str]]  # the parameter names of each answer that is a function


@dataclass
class Call:
    name: str
    arguments: dict[str, Any]
    snapshots: dict[str, Any]  # the encoded arguments before the call
    has_returned: bool = False
    result: Any = None

    def get_original_arguments(self) -> dict[str, Any]:
        modified = {name: decode_value(self.snapshots[name]) for name in self.list_modified()}
        return self.arguments | modified

    def list_modified(self) -> list[str]:
        # Compared as text, because NaN is not equal to itself.
        return [
            name
            for name, value in self.arguments.items()
            if repr(_take_snapshot(value)) != repr(self.snapshots[name])
        ]


@dataclass
class Observation:
    calls: list[Call] = field(default_factory=list)
    value: Any = None  # plain data, after the example's view
    is_direct: bool = False  # the example returns the answer's result as it is
    error: Exception | None = None
    is_view_error: bool = False
    modified: list[str] = field(default_factory=list)  # names of parameters
    output: str = ""

    def summarize_error(self) -> str:
        return summarize_error(f"{type(self.error).__name__}: {self.error}") if self.error else ""


def _take_snapshot(value: Any) -> Any:
    try:
        return encode_value(value)
    except ValueError:  # over the codec's limits
        return None


def describe_object(value: Any) -> str:
    """Name the type of an answer's result, without naming the class that implements a model."""
    library = type(value).__module__.partition(".")[0]
    if hasattr(type(value), "fit") and library != "statsmodels":
        is_transformer = hasattr(value, "transform") and not hasattr(value, "predict")
        return "a transformer, which cannot predict" if is_transformer else "a model"
    if library in ("matplotlib", "plotly", "seaborn"):
        return f"a {library} {type(value).__name__}"
    if callable(value):
        return "a class" if isinstance(value, type) else "a function"
    return describe_type(value)


@contextmanager
def _close_new_figures() -> Iterator[None]:
    def list_figures() -> set[int]:
        pyplot = sys.modules.get("matplotlib.pyplot")
        return set(pyplot.get_fignums() if pyplot else ())

    previous_figures = list_figures()
    try:
        yield
    finally:
        for number in list_figures() - previous_figures:
            sys.modules["matplotlib.pyplot"].close(number)


def wrap_answers(
    answers: Mapping[str, Any],
    parameters: Parameters,
    calls: list[Call],
    convert_argument: Function | None = None,
) -> dict[str, Function]:
    """Return stand-ins for the functions among `answers`, which append each call to `calls`."""

    def record_call(name: str, /, *positional: Any, **keywords: Any) -> Any:
        if convert_argument:
            positional = tuple(map(convert_argument, positional))
            keywords = {key: convert_argument(value) for key, value in keywords.items()}
        arguments = dict(zip(parameters[name], positional, strict=False)) | keywords
        call = Call(name, arguments, {key: _take_snapshot(arguments[key]) for key in arguments})
        calls.append(call)
        call.result, call.has_returned = answers[name](*positional, **keywords), True
        return call.result

    return {name: partial(record_call, name) for name in parameters}


def observe_example(
    example: Probe,
    answers: Mapping[str, Any],
    parameters: Parameters,
    convert_argument: Function | None = None,
) -> Observation:
    """Run `example`, passing each argument through `convert_argument`. Nothing is displayed."""
    observation = Observation()
    wrapped = wrap_answers(answers, parameters, observation.calls, convert_argument)
    with capture_output() as output, warnings.catch_warnings(action="ignore"), _close_new_figures():
        try:
            value = example.run_with({**answers, **wrapped})
            observation.value = decode_value(encode_value(value))
            if example.view:
                observation.is_view_error = True
                observation.value = decode_value(encode_value(example.view(observation.value)))
                observation.is_view_error = False
            else:
                observation.is_direct = any(call.result is value for call in observation.calls)
        except Exception as error:
            observation.error = error
    observation.modified = sorted(
        {name for call in observation.calls for name in call.list_modified()}
    )
    observation.output = output.stdout
    return observation
