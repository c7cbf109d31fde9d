"""Check each variant of a pool: sound methods pass, mistakes fail, and copying earns little."""

import statistics
from collections import defaultdict
from collections.abc import Iterator

from autograder.course.variants.investigation import Investigation
from autograder.grading.investigation import InvestigationScorer, Values

MAX_UNEARNED_SHARE = 0.25
MIN_VARIANTS_FOR_SHARES = 100  # in a smaller pool, the best guess fits by chance
MAX_GUESS_COUNT = 100


def _list_failed_questions(scorer: InvestigationScorer, values: Values, index: int) -> list[str]:
    return [name for name in scorer.tests if not all(scorer.check_cases(name, values, index))]


def _check_methods(
    scorer: InvestigationScorer, investigation: Investigation, index: int
) -> Iterator[str]:
    tables, names = scorer.pool.read_tables(index), investigation.forms.keys() & scorer.forms.keys()
    for method in investigation.list_methods():
        answers = investigation.run_analysis(method, tables)
        try:
            values = {name: scorer.forms[name](answers.get(name)) for name in names}
        except (ValueError, AttributeError):
            yield f"the method `{method.__name__}` does not return every answer in its form"
            continue
        for question in _list_failed_questions(
            scorer, {**scorer.get_true_values(index), **values}, index
        ):
            yield f"{question}: the method `{method.__name__}` loses points"


def _check_variant(scorer: InvestigationScorer, index: int) -> Iterator[str]:
    true_values = scorer.get_true_values(index)
    for question in _list_failed_questions(scorer, true_values, index):
        yield f"{question}: the truth's own answer loses points"
    for investigation in scorer.investigations:
        yield from _check_methods(scorer, investigation, index)
    for question in scorer.tests:
        for mistake, value in scorer.get_mistake_values(question, index):
            values = {**true_values, mistake.answer: value}
            result, name = (
                scorer.score_question(question, values, index, {}),
                mistake.function.__name__,
            )
            if result.score == result.points:
                yield f"{question}: the mistake `{name}` loses no points"
            elif result.hints != [mistake.hint]:
                yield f"{question}: the mistake `{name}` does not get its own hint alone"
    scorer.get_debriefs(index)  # raises if explain_variant does


def find_variant_problems(scorer: InvestigationScorer) -> Iterator[str]:
    indexes_by_problem = defaultdict(list)
    for index in range(variant_count := len(scorer.pool.truths)):
        for problem in _check_variant(scorer, index):
            indexes_by_problem[problem].append(index)
    for problem, indexes in indexes_by_problem.items():
        yield f"{problem} on {len(indexes)} of {variant_count} variants, first on {indexes[0]}."
    for investigation in scorer.investigations:
        if len(investigation.list_methods()) < 2:
            yield f"{investigation.name}: its analyses.py needs two independent @method functions."


def measure_unearned_shares(scorer: InvestigationScorer) -> tuple[float, float]:
    """Return the mean share of the points for another variant's answers, and for the best guess.

    For each question, the guess is the best true answer of the first `MAX_GUESS_COUNT` variants.
    """
    indexes = range(len(scorer.pool.truths))
    guesses = [scorer.get_true_values(index) for index in indexes[:MAX_GUESS_COUNT]]
    copied_points = guessed_points = 0.0
    for question, test in scorer.tests.items():
        points = [
            [
                sum(
                    case.points
                    for case, passed in zip(test.test_cases, verdicts, strict=True)
                    if passed
                )
                for verdicts in (scorer.check_cases(question, guess, index) for index in indexes)
            ]
            for guess in guesses
        ]
        guessed_points += max(map(statistics.fmean, points))
        copied_points += statistics.fmean(
            row[index] for source, row in enumerate(points) for index in indexes if index != source
        )
    total = sum(test.possible for test in scorer.tests.values())
    return copied_points / total, guessed_points / total


def describe_pool(scorer: InvestigationScorer) -> tuple[str, bool]:
    """Return what was checked, and whether copying or guessing earns too much."""
    method_count = sum(len(item.list_methods()) for item in scorer.investigations)
    mistake_count = sum(len(scorer.get_mistake_values(name, 0)) for name in scorer.tests)
    text = (
        f"Variants: {len(scorer.pool.truths)}; methods: {method_count}; mistakes: {mistake_count}."
    )
    if len(scorer.pool.truths) < MIN_VARIANTS_FOR_SHARES:
        return text, False
    copied, guessed = measure_unearned_shares(scorer)
    text += f" Another student's answers earn {copied:.0%}, and the best guess {guessed:.0%}."
    return text, max(copied, guessed) > MAX_UNEARNED_SHARE
