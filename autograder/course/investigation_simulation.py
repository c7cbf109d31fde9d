"""Answer an investigation as a simulated student: by a sound method, or with a typical mistake."""

import random
from functools import cache
from typing import Any

from autograder.course.handout import Handout
from autograder.course.variants.cells import render_assignment

SIGNIFICANT_DIGITS = 4


class InvestigationSimulator:
    def __init__(self, handout: Handout) -> None:
        self._handout = handout
        self._get_wrong_values = cache(self._compute_wrong_values)

    def _compute_wrong_values(self, index: int, name: str) -> list[Any]:
        """Return the known mistakes' values for a variant, and another variant's true value."""
        pool = self._handout.pool
        assert pool
        investigation = next(x for x in self._handout.investigations if name in x.forms)
        tables = pool.read_tables(index)
        mistakes = [x for x in investigation.list_mistakes() if x.answer == name]
        values = [investigation.compute_wrong_value(mistake, tables) for mistake in mistakes]
        other_value = pool.truths[index - 1][investigation.name][name]
        return [*values, investigation.forms[name](other_value)]

    def choose_answers(
        self, student_id: str, mistake_rate: float, rng: random.Random
    ) -> dict[str, str]:
        """Return the source of the id's cell and of each personal answer."""
        answers, pool = self._handout.get_personal_solution(student_id), self._handout.pool
        for name in answers:
            if pool and name in self._handout.homework.answers and rng.random() < mistake_rate:
                value = rng.choice(self._get_wrong_values(pool.select_variant(student_id), name))
                if isinstance(value, float):
                    value = float(f"{value:.{SIGNIFICANT_DIGITS}g}")
                form = next(x.forms[name] for x in self._handout.investigations if name in x.forms)
                answers[name] = render_assignment(name, value, form)
        return answers
