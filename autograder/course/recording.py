"""Run a question's examples on the reference and the known mistakes, in a worker process.

The worker has the course's environment, so this module imports only from `checks`.
"""

import os
import pickle
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autograder.checks.examples import describe_form
from autograder.checks.expectations import Outcome, Record, matches_outcome, store_outcome
from autograder.checks.formatting import format_value
from autograder.checks.observation import Call, describe_object, observe_example, wrap_answers
from autograder.checks.probe import Probe


@dataclass(frozen=True)
class ExampleSet:
    source: str  # a module that defines the examples
    names: list[str]
    parameters: dict[str, list[str]]
    reference: str  # the source of the question's answers

    def load_examples(self) -> list[Probe]:
        namespace = _run_source(self.source)
        namespace.setdefault("DATA", Path("data"))  # as in a notebook, only an example sees it
        return [namespace[name] for name in self.names]


def _run_source(source: str) -> dict[str, Any]:
    namespace: dict[str, Any] = {}
    exec(source, namespace)
    return namespace


def _find_constant_parameters(calls: list[Call], parameters: dict[str, list[str]]) -> list[str]:
    def identify_argument(call: Call, name: str) -> str:
        value = call.arguments.get(name)
        return repr([call.snapshots.get(name), format_value(value), getattr(value, "__code__", "")])

    return [
        parameter
        for answer, names in parameters.items()
        for parameter in names
        if len({identify_argument(call, parameter) for call in calls if call.name == answer}) < 2
    ]


def record_reference(examples: ExampleSet) -> Record:
    """Return the reference's outcomes. Raise `ValueError` if an example fails on it."""
    answers, parameters = _run_source(examples.reference), examples.parameters
    record: Record = {"parameters": parameters, "expected": {}, "forms": {}}
    calls = []
    for example in examples.load_examples():
        observation = observe_example(example, answers, parameters)
        if observation.error:
            raise ValueError(f"`{example.name}` fails on the reference: {observation.error!r}")
        if set(example.answer_names) - set(parameters):  # storing a value answer would reveal it
            record["forms"][example.name] = (
                None if example.view else describe_form(observation.value)
            )
            continue
        outcome = record["expected"][example.name] = store_outcome(example, observation)
        if not observation.calls:
            raise ValueError(f"`{example.name}` never calls its answer")
        if not matches_outcome(example, observation, outcome):
            raise ValueError(f"`{example.name}` must return plain data, with a tolerance above 0")
        calls += observation.calls
    record["result_types"] = {
        name: sorted({describe_object(call.result) for call in calls if call.name == name})
        for name in parameters
    }
    record["constant_parameters"] = _find_constant_parameters(calls, parameters)
    return record


def record_mistake(examples: ExampleSet, source: str, record: Record) -> dict[str, Outcome]:
    """Return the outcomes of the examples that the answer in `source` fails."""
    answers = _run_source(f"{examples.reference}\n{source}")
    outcomes = {}
    for example in examples.load_examples():
        if expected := record["expected"].get(example.name):
            observation = observe_example(example, answers, examples.parameters)
            if not matches_outcome(example, observation, expected):
                outcomes[example.name] = store_outcome(example, observation)
    return outcomes


def find_constant_parameters_of_test(examples: ExampleSet) -> list[str]:
    """Return the parameters that a hand-written otter test in `examples.source` never varies."""
    from otter.test_files.exception_test import ExceptionTestFile

    answers = _run_source(examples.reference)
    test = ExceptionTestFile.from_string(examples.source)
    calls: list[Call] = []
    test.run(answers | wrap_answers(answers, examples.parameters, calls))
    return _find_constant_parameters(calls, examples.parameters)


def serve_calls() -> None:
    """Answer each pickled function call on stdin with its value and error text, on stdout."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for descriptor in (0, 1):  # the course's code may print, or read input
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    while requests.peek(1):
        function, arguments = pickle.load(requests)
        try:
            reply = pickle.dumps((function(*arguments), None))
        except Exception as error:
            reply = pickle.dumps((None, str(error) or repr(error)))
        replies.write(reply)
        replies.flush()
