"""Show staff the student's and the reference's value for a failed hidden case."""

from autograder.checks.codec import decode_value
from autograder.checks.decorators import Probe
from autograder.sandbox.probing import ProbeResult


def _format_result(probe: Probe, result: ProbeResult) -> str:
    if result.kind != "value":
        return result.detail or result.message
    try:
        value = decode_value(result.data)
        viewed = f"\ncompared as {probe.view(value)!r}" if probe.view else ""
    except Exception as error:
        return f"cannot be compared: {error!r}"
    return f"{value!r}{viewed}"[:4000].replace("\n", "\n      ")


def explain_case(probe: Probe, got: ProbeResult, expected: ProbeResult) -> list[str]:
    return [
        f"  student:\n      {_format_result(probe, got)}",
        f"  reference:\n      {_format_result(probe, expected)}",
        f"  tolerance: rtol={probe.rtol:g}, atol={probe.atol:g}",
    ]
