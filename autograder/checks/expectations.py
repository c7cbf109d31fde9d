"""The outcomes that a generated check stores, and whether an observation matches one.

The stored form is JSON, with numbers rounded to a tenth of the example's tolerance or finer, so
that it does not depend on the machine or on the versions of the libraries.
"""

import math
from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

from .codec import DTYPES, decode_value, encode_value
from .comparison import describe_difference
from .observation import Observation, Parameters, observe_example
from .probe import Probe


class Outcome(TypedDict, total=False):
    value: Any  # encoded
    error: str  # from `Observation.summarize_error`
    modified: list[str]


class StoredMistake(TypedDict):
    hint: str
    outcomes: dict[str, Outcome]  # only for the examples that it fails


class Record(TypedDict):
    parameters: dict[str, list[str]]
    expected: dict[str, Outcome]  # by example; none for an example that checks only a form
    forms: NotRequired[dict[str, Any]]  # by example that has no view: from `describe_form`
    result_types: NotRequired[dict[str, list[str]]]  # by answer: from `describe_object`
    code: NotRequired[dict[str, str]]  # by example: its body
    mistakes: NotRequired[list[StoredMistake]]
    constant_parameters: NotRequired[list[str]]  # for `verify`


def _round_number(number: float, rtol: float, atol: float) -> float:
    if not math.isfinite(number):
        return number
    tolerance = max(atol + rtol * abs(number), 1e-11 * abs(number), 1e-300)
    return round(number, min(max(1 - math.floor(math.log10(tolerance)), 2), 300)) + 0.0


def _round_encoded(data: Any, rtol: float, atol: float) -> Any:
    match data:
        case float():
            return _round_number(data, rtol, atol)
        case [str(dtype), list(shape), str()] if dtype in DTYPES.values():
            numbers = [_round_number(float(item), rtol, atol) for item in decode_value(data).flat]
            return [
                "objects",
                shape,
                [int(n) if n % 1 == 0 and abs(n) < 1e15 else n for n in numbers],
            ]
        case ["table", values, *axes]:  # labels are compared exactly
            labels = [["objects", axis[1], decode_value(axis).tolist()] for axis in axes]
            exact = [
                axis if axis[0] == "objects" else plain
                for axis, plain in zip(axes, labels, strict=True)
            ]
            return ["table", _round_encoded(values, rtol, atol), *exact]
        case ["dict", keys, values]:
            return ["dict", keys, [_round_encoded(value, rtol, atol) for value in values]]
        case ["list" | "objects" as tag, *shape, items]:
            return [tag, *shape, [_round_encoded(item, rtol, atol) for item in items]]
    return data


def store_outcome(example: Probe, observation: Observation) -> Outcome:
    if observation.error:
        return {"error": observation.summarize_error()}
    value = _round_encoded(encode_value(observation.value), example.rtol, example.atol)
    outcome: Outcome = {"value": value}
    return outcome | {"modified": observation.modified} if observation.modified else outcome


def matches_outcome(example: Probe, observation: Observation, outcome: Outcome) -> bool:
    if observation.error or "error" in outcome:
        return observation.summarize_error() == outcome.get("error")
    expected = decode_value(outcome["value"])
    return observation.modified == outcome.get("modified", []) and not describe_difference(
        observation.value, expected, example.rtol, example.atol
    )


@dataclass
class Trial:
    """One example, tried on the student's answer."""

    example: Probe
    expected: Outcome
    observation: Observation

    @classmethod
    def run(
        cls, example: Probe, expected: Outcome, answers: dict[str, Any], parameters: Parameters
    ) -> "Trial":
        return cls(example, expected, observe_example(example, answers, parameters))

    @property
    def passed(self) -> bool:
        return matches_outcome(self.example, self.observation, self.expected)

    @property
    def expected_value(self) -> Any:
        return decode_value(self.expected["value"])

    @property
    def modified(self) -> list[str]:
        """The parameters whose arguments the answer modifies, though the reference does not."""
        return sorted({*self.observation.modified} - {*self.expected.get("modified", [])})
