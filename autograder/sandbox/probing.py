"""Schedule a submission's hidden cases over its states, and keep each question's best results."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from autograder.runtime.protocol import HiddenSuite
from autograder.runtime.replies import Cause, StatesFound, Step

# Once an answer has used up a whole timeout, its other cases get this share of one.
REPEAT_TIMEOUT_RATIO = 0.05
MIN_REPEAT_TIMEOUT = 0.5


class ProbeResult(NamedTuple):
    kind: Literal["value", "error", "timeout"]
    data: Any  # the encoded value, or the name of the exception
    message: str = ""
    size: int = 0
    digest: bytes = b""  # of a value, as it was sent
    detail: str = ""  # an exception's own text, for staff only
    cause: Cause = ""


OUT_OF_TIME = ProbeResult(
    "timeout", "total", "the notebook had used all its time before this case."
)


@dataclass(frozen=True)
class ProbePlan:
    """The hidden cases to run, and the decisions about them that a child must not make."""

    hidden: HiddenSuite
    case_counts: dict[str, int]  # by question
    # What a question's results lose, which is 0 only if every case passes.
    compute_loss: Callable[[str, list[ProbeResult]], float] = lambda question, results: 0
    # Whether an encoded value has the form that the named answer's question asks for.
    has_form: Callable[[str, Any], bool] = lambda name, data: True


@dataclass
class ProbeSchedule:
    plan: ProbePlan
    questions: Mapping[str, list[str]]  # each one's answers
    states: dict[str, StatesFound] = field(default_factory=dict)  # by question
    results: dict[Step, ProbeResult] = field(default_factory=dict)

    def _list_steps(self, question: str, state: int) -> list[Step]:
        return [
            Step("case", question, i, state) for i in range(self.plan.case_counts.get(question, 0))
        ]

    def _get_results(self, question: str, state: int) -> list[ProbeResult]:
        return [self.results.get(step, OUT_OF_TIME) for step in self._list_steps(question, state)]

    def _get_code(self, question: str) -> list[dict[str, str]]:
        """Return the source of the question's answers in each of its states."""
        return self.states[question].code if question in self.states else [{}]

    def _list_pending_steps(self, question: str) -> list[Step]:
        for state in range(len(self._get_code(question))):
            if state and not self.plan.compute_loss(
                question, self._get_results(question, state - 1)
            ):
                break
            if steps := [x for x in self._list_steps(question, state) if x not in self.results]:
                return steps
        return []

    def list_next_steps(self, missing: Collection[str], slow: Collection[str]) -> list[Step]:
        """Return the cases to run now, given the `missing` answers and the `slow` questions."""
        timeout_counts: dict[object, int] = defaultdict(int, dict.fromkeys(slow, 1))
        for step, result in self.results.items():
            timeout_counts[step.owner] += result.kind == "timeout"
        # Questions that hang go last, so that they cannot use up the others' time.
        return [
            step
            for question in sorted(self.plan.case_counts, key=timeout_counts.__getitem__)
            if not any(name in missing for name in self.questions.get(question, ()))
            for step in self._list_pending_steps(question)
        ]

    def get_timeout(self, step: Step, timeout: float) -> float:
        """Return `timeout`, or a share of it if the same answer or one that it calls has hung."""
        question = str(step.owner)
        reads = self.states[question].reads if question in self.states else []
        code = self._get_code(question)
        for other, result in self.results.items():
            if result[:2] != ("timeout", "time"):
                continue
            if other.owner == question:
                has_hung = code[other.state] == code[step.state]
            else:  # a question that calls an earlier one gets the full time in its follow-through
                order = list(self.plan.case_counts)
                is_earlier = order.index(str(other.owner)) < order.index(question)
                names = self.questions.get(str(other.owner), ())
                is_final = len(self._get_code(str(other.owner))) == 1
                has_hung = is_earlier and is_final and any(name in reads for name in names)
            if has_hung:
                return min(timeout, max(timeout * REPEAT_TIMEOUT_RATIO, MIN_REPEAT_TIMEOUT))
        return timeout

    def select_best_state(self, question: str) -> tuple[dict[str, str], list[ProbeResult]]:
        """Return the code and the results of the first state that loses least."""
        code = self._get_code(question)
        tried = [i for i in range(len(code)) if Step("case", question, 0, i) in self.results] or [0]
        if len(tried) > 1:
            tried.sort(
                key=lambda i: self.plan.compute_loss(question, self._get_results(question, i))
            )
        return code[tried[0]], self._get_results(question, tried[0])
