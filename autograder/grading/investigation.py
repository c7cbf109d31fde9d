"""Score the questions whose right answers depend on the student's variant.

The sandbox returns only the typed values. The truth and the verdicts stay in this process.
"""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from typing import Any

from autograder.checks.codec import decode_value
from autograder.checks.forms import Form
from autograder.checks.personal import TRUTH_FILENAME, PersonalCase
from autograder.course.bundle import Bundle
from autograder.course.variants.investigation import Investigation, Mistake
from autograder.course.variants.pool import Pool
from autograder.grading.scoring import score_question
from autograder.models.errors import CourseError, GraderError
from autograder.models.results import Debrief, QuestionResult
from autograder.runtime import otter_api
from autograder.runtime.modules import SolutionsImporter
from autograder.sandbox.probing import ProbeResult

WRONG_VALUE = "this is not what your data show."
HINT_TOLERANCE = 0.03  # relative; students round what they type
MAX_COLLISION_RATE = 0.05  # of variants whose true answers are right for another variant too
COLLISION_SAMPLE_SIZE = 100
Values = Mapping[str, Any]  # by answer, normalised by its form


def is_same_value(value: Any, other: Any) -> bool:
    """Return whether two normalised values are equal, or numbers that a rounding would equate."""
    if isinstance(value, float) and isinstance(other, float):
        are_whole = value.is_integer() and other.is_integer()
        return math.isclose(value, other, rel_tol=0 if are_whole else HINT_TOLERANCE)
    return bool(value == other)


class InvestigationScorer:
    def __init__(
        self, bundle: Bundle, importer: SolutionsImporter, tests: dict[str, otter_api.TestFile]
    ) -> None:
        assert bundle.manifest and bundle.manifest.pool
        info, files = bundle.manifest.pool, bundle.get_directory("files")
        self.pool = Pool.from_files(files[TRUTH_FILENAME], files[info.archive_name])
        self.tests, self.answers = tests, {name: bundle.manifest.answers[name] for name in tests}
        self.investigations = [Investigation(importer, name) for name in info.investigations]
        self._owners = {name: item for item in self.investigations for name in item.forms}
        self.forms: dict[str, Form] = {
            name: self._owners[name].forms[name] for x in self.answers.values() for name in x
        }
        self._cases: dict[str, list[PersonalCase]] = {
            name: otter_api.get_personal_cases(test) for name, test in tests.items()
        }
        # Students who have the same variant share these.
        self.get_debriefs = cache(self._create_debriefs)
        self.get_mistake_values = cache(self._compute_mistake_values)

    def normalize_values(self, encoded: Mapping[str, Any]) -> tuple[Values, dict[str, str]]:
        """Return the answers that have their form, and an instruction for each that has not."""
        values, instructions = {}, {}
        for name in self.forms.keys() & encoded.keys():
            value = None
            with suppress(ValueError):
                value = decode_value(encoded[name])
            try:
                values[name] = self.forms[name](value)
            except ValueError as error:
                instructions[name] = (
                    f"`{name}` has another form than the question asks for. {error}"
                )
        return values, instructions

    def get_true_values(self, index: int) -> Values:
        truths = self.pool.truths[index]
        return {
            name: form(truths[self._owners[name].name][name]) for name, form in self.forms.items()
        }

    def _check_case(self, case: PersonalCase, values: Values, index: int) -> bool:
        truth = self.pool.truths[index][self._owners[case.answers[0]].name]
        try:
            return case.accepts_answers(values, truth)
        except (ArithmeticError, ValueError):
            # `values` are outside the case's domain, as 0 is for a logarithm, unless this raises.
            case.accepts_answers(self.get_true_values(index), truth)
            return False

    def check_cases(self, question: str, values: Values, index: int) -> list[bool]:
        """Return each case's verdict. Raise `GraderError` if a case itself is faulty."""
        try:
            return [self._check_case(case, values, index) for case in self._cases[question]]
        except Exception as error:
            raise GraderError(f"a @personal case of {question} raised {error!r}") from error

    def is_right_for_variant(self, values: Values, index: int) -> bool:
        return all(all(self.check_cases(question, values, index)) for question in self.tests)

    def _list_fitting_variants(self, values: Values) -> list[int]:
        return [i for i in range(len(self.pool.truths)) if self.is_right_for_variant(values, i)]

    @cached_property
    def _collision_rate(self) -> float:
        indexes = range(min(len(self.pool.truths), COLLISION_SAMPLE_SIZE))
        counts = [len(self._list_fitting_variants(self.get_true_values(i))) for i in indexes]
        return sum(count > 1 for count in counts) / len(counts)

    def is_copied_from_variant(self, values: Values) -> bool:
        """Return whether the wrong `values` fit another variant too well for chance.

        Where there are few answers, such as one choice, most wrong ones fit some variant. Only
        a variant's exact fractions are evidence then.
        """
        if not (indexes := self._list_fitting_variants(values)):
            return False
        has_fraction = any(isinstance(x, float) and not x.is_integer() for x in values.values())
        is_exact = has_fraction and values in map(self.get_true_values, indexes)
        return is_exact or self._collision_rate <= MAX_COLLISION_RATE

    def _compute_mistake_values(self, question: str, index: int) -> list[tuple[Mistake, Any]]:
        investigation = self._owners[self.answers[question][0]]
        tables = self.pool.read_tables(index)
        return [
            (x, investigation.compute_wrong_value(x, tables))
            for x in investigation.list_mistakes()
            if x.answer in self.answers[question]
        ]

    def _select_hints(self, question: str, values: Values, index: int) -> Iterator[str]:
        true_values = self.get_true_values(index)
        for mistake, wrong_value in self.get_mistake_values(question, index):
            name = mistake.answer
            if name not in values or not is_same_value(values[name], wrong_value):
                continue
            # The hint is true only if this answer, and not another, loses the points.
            if not all(self.check_cases(question, {**true_values, name: values[name]}, index)):
                yield mistake.hint

    def score_question(
        self, question: str, values: Values, index: int, problems: Mapping[str, str]
    ) -> QuestionResult:
        """Score `values` against variant `index`. `problems` says why an answer has no value."""
        verdicts = self.check_cases(question, values, index)
        failures = [
            None if passed else next(filter(None, map(problems.get, case.answers)), WRONG_VALUE)
            for case, passed in zip(self._cases[question], verdicts, strict=True)
        ]
        results = [ProbeResult("value", None)] * len(failures)
        result = score_question(self.tests[question], results, failures)
        if any(failures):
            with suppress(CourseError):  # a faulty analysis costs the hints, and `verify` fails
                result.hints = list(dict.fromkeys(self._select_hints(question, values, index)))
        return result

    def _create_debriefs(self, index: int) -> list[Debrief]:
        tables, truths = self.pool.read_tables(index), self.pool.truths[index]
        debriefs = (x.explain_variant(tables, truths[x.name]) for x in self.investigations)
        return [debrief for debrief in debriefs if debrief]
