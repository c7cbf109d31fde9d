"""Scale a homework's points to `total_points`, so that the rounded parts add up exactly."""

import ast
import math
import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from autograder.course.solutions import HiddenTest, find_points_literals
from autograder.models.points import Points, round_points
from autograder.models.rubric import ITEM_POINTS, parse_item_points


def apportion_points(weights: Sequence[float], total: float) -> list[Points]:
    """Return parts of `total` in proportion to `weights`, by the largest remainder method.

    The parts have two decimals, or up to five where that would move one by over 5%.
    """
    exact_total, exact_weights = Fraction(str(total)), [Fraction(str(x)) for x in weights]
    if not (total and any(weights)):
        return [0] * len(weights)
    shares = [exact_total * weight / sum(exact_weights) for weight in exact_weights]
    unit = Fraction(1, 100)
    while unit > 2e-5 and (min(filter(None, shares)) < 20 * unit or exact_total % unit):
        unit /= 10
    counts = [math.floor(share / unit) for share in shares]
    by_remainder = sorted(range(len(shares)), key=lambda index: -(shares[index] % unit))
    for index in by_remainder[: round(exact_total / unit) - sum(counts)]:
        counts[index] += 1
    return [round_points(float(count * unit)) for count in counts]


def scale_test(test: HiddenTest, points: Points) -> HiddenTest:
    """Return `test` with the `points=` of its cases rewritten to add up to `points`."""
    literals = find_points_literals(ast.parse(test.source))
    case_points = apportion_points([ast.literal_eval(literal) for literal in literals], points)
    lines = test.source.split("\n")  # ASCII, so a column in bytes is an index
    for literal, value in zip(literals, case_points, strict=True):
        line = lines[literal.lineno - 1]
        lines[literal.lineno - 1] = (
            f"{line[: literal.col_offset]}{value}{line[literal.end_col_offset :]}"
        )
    return replace(test, points=points, source="\n".join(lines))


def scale_rubric(rubric: str, factor: float) -> str:
    """Return `rubric` with the points at the start of each item multiplied by `factor`."""
    weights = [parse_item_points(item) for item in ITEM_POINTS.finditer(rubric)]
    scaled = iter(apportion_points(weights, round_points(sum(weights) * factor)))

    def scale_item(item: re.Match[str]) -> str:
        points = next(scaled)
        return f"{item['prefix']}{points} point{'' if points == 1 else 's'}"

    return rubric if factor == 1 else ITEM_POINTS.sub(scale_item, rubric)
