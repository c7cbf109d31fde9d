"""The decorators of an investigation, whose right answers differ between students."""

import importlib
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from .probe import Function

TRUTH_FILENAME = "truth.json"


class PersonalCase(NamedTuple):
    function: Function

    @property
    def answers(self) -> list[str]:
        code = self.function.__code__
        return [name for name in code.co_varnames[: code.co_argcount] if name != "truth"]

    def accepts_answers(self, values: Mapping[str, Any], truth: Mapping[str, Any]) -> bool:
        """Return whether the normalised `values` are right. A missing one fails the case."""
        arguments = {name: values[name] for name in self.answers if name in values}
        return len(arguments) == len(self.answers) and bool(self.function(**arguments, truth=truth))


def _check_in_stock_otter(case: PersonalCase, namespace: dict[str, Any]) -> None:
    from .tables import is_usable_id, select_variant

    student_id, pool = namespace.get("STUDENT_ID"), json.loads(Path(TRUTH_FILENAME).read_bytes())
    assert is_usable_id(student_id), "STUDENT_ID is not set."
    truths = pool["truths"][select_variant(student_id, pool["build"], len(pool["truths"]))]
    for module, truth in truths.items():
        forms = importlib.import_module(module).ANSWERS
        if case.answers[0] in forms:
            values = {name: forms[name](namespace.get(name)) for name in case.answers}
            assert case.accepts_answers(values, truth), "This is not what your data show."


def personal(*, points: float) -> Callable[[Function], Any]:
    """Make an otter test case from a predicate on typed answers and `truth`."""

    def decorate(function: Function) -> Any:
        from otter.test_files import test_case

        case = PersonalCase(function)

        # Only stock otter calls this. featurelab calls `case` outside the sandbox.
        def check_answers(env: dict[str, Any]) -> None:
            _check_in_stock_otter(case, env)

        vars(check_answers)["personal_case"] = case
        label = " ".join((function.__doc__ or function.__name__).split())
        return test_case(name=label, points=points, hidden=True)(check_answers)

    return decorate


def method(function: Function) -> Function:
    """Mark a sound analysis, which takes a variant's tables and returns every answer."""
    vars(function)["is_method"] = True
    return function
