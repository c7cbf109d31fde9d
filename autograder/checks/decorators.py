"""The decorators that a course's hidden tests and attempts are written with.

Heavy imports are deferred until a decorator is used, so that importing `autograder` is fast.
"""

import importlib
from collections.abc import Callable
from typing import Any

from .probe import Function, Probe


def hidden(
    *, points: float, view: Function | None = None, rtol: float = 1e-6, atol: float = 1e-8
) -> Callable[[Function], Any]:
    """Make an otter test case that passes when a probe returns the reference's value."""

    def decorate(function: Function) -> Any:
        from otter.test_files import test_case

        probe = Probe(function, view, rtol, atol)

        # Only stock otter calls this. featurelab runs the probe and compares in two processes.
        def compare_with_reference(env: dict[str, Any]) -> None:
            from .codec import decode_value, encode_value
            from .comparison import describe_mismatch

            reference = vars(importlib.import_module("reference"))
            actual, expected = (
                decode_value(encode_value(probe.run_with(names))) for names in (env, reference)
            )
            if reason := describe_mismatch(probe, actual, expected):
                raise AssertionError(reason)

        # otter pickles the case without its function, so the probe is stored on the function.
        vars(compare_with_reference)["probe"] = probe
        return test_case(name=probe.label, points=points, hidden=True)(compare_with_reference)

    return decorate


def public(
    function: Function | None = None,
    *,
    view: Function | None = None,
    rtol: float = 1e-6,
    atol: float = 1e-8,
) -> Any:
    """Make an example, from which `featurelab build` generates the check that students run."""
    if function is None:
        return lambda function: Probe(function, view, rtol, atol)
    return Probe(function, view, rtol, atol)


def mistake(answer: str, hint: str) -> Callable[[Function], Function]:
    """Mark a whole wrong answer. A student whose cases all give the same values gets `hint`."""

    def decorate(function: Function) -> Function:
        vars(function)["mistake"] = (answer, hint)
        return function

    return decorate


def alternative(answer: str) -> Callable[[Function], Function]:
    """Mark another right answer, which `featurelab verify` requires the tests to accept."""
    return lambda function: function
