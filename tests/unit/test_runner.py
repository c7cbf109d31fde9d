"""The runner's reruns and its validation of replies, against scripted children."""

import io
from contextlib import contextmanager

import pytest

from autograder.models.settings import Settings
from autograder.runtime import replies
from autograder.runtime.channel import encode_reply
from autograder.runtime.protocol import HiddenSuite, Job
from autograder.runtime.replies import Step
from autograder.sandbox.connection import Child, decode_reply
from autograder.sandbox.probing import ProbePlan, ProbeResult, ProbeSchedule
from autograder.sandbox.runner import MAX_STATES, run_notebook

JOB = Job((), questions={"q1": ["f"]}, functions=["f"])
PLAN = ProbePlan(
    HiddenSuite({}, {}), {"q1": 2}, lambda question, results: sum(x.data != 1 for x in results)
)


def answer_cases(*values, state=0):
    pairs = [(Step("case", "q1", i, state), replies.ProbeReturned(x)) for i, x in enumerate(values)]
    return [*(reply for pair in pairs for reply in pair), replies.ReadyForProbes()]


FINISH = [replies.ReadyForProbes(), *answer_cases(1, 1)]
STATEMENT = Step("statement", 3, 0)


class ScriptedSandbox:
    """Each child sends the replies of the next script, then dies."""

    def __init__(self, *scripts):
        self.scripts, self.jobs = iter(scripts), []

    @contextmanager
    def start_child(self, job, files, settings):
        self.jobs.append(job)
        yield Child(io.BytesIO(b"".join(map(encode_reply, next(self.scripts)))), io.BytesIO())


def run_scripts(*scripts):
    sandbox = ScriptedSandbox(*scripts)
    return run_notebook(sandbox, JOB, {}, Settings(), PLAN), sandbox.jobs


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"[]",
        b'["Unknown", []]',
        b'["Step", ["no such kind"]]',
        b'["CellFailed", [1]]',
        b"[[], 1]",
    ],
)
def test_an_invalid_reply_is_rejected(line):
    assert decode_reply(line) is None


def test_text_with_a_lone_surrogate_is_accepted_and_sanitized():
    run, _ = run_scripts([replies.CellFailed("a\ud800b"), *FINISH])
    assert run.errors == ["a b"]


def test_a_statement_that_exceeds_a_limit_is_skipped_in_the_rerun():
    _, jobs = run_scripts([STATEMENT, replies.LimitExceeded("memory")], [*FINISH])
    assert jobs[1].stopped[STATEMENT].cause == "memory"


def test_only_a_second_crash_counts_against_a_statement():
    assert run_scripts([STATEMENT], [*FINISH])[1][-1].stopped == {}
    assert STATEMENT in run_scripts([STATEMENT], [STATEMENT], [*FINISH])[1][-1].stopped


def test_a_rerun_keeps_earlier_cases_and_cannot_add_public_text():
    first = [replies.ReadyForProbes(), Step("case", "q1", 0), replies.ProbeReturned(1)]
    second = [replies.ReadyForProbes(), Step("case", "q1", 1), replies.ProbeReturned(2)]
    run, _ = run_scripts(
        first, [replies.CellFailed("a hidden input"), *second, replies.ReadyForProbes()]
    )
    assert [result.data for result in run.results.values()] == [1, 2]
    assert run.errors == []


def start_states(count):
    code = [{"f": f"state {i}"} for i in range(count)]
    return [replies.StatesFound("q1", code, []), replies.ReadyForProbes()]


def test_a_later_state_is_tried_only_after_a_failure():
    run, _ = run_scripts([*start_states(3), *answer_cases(0, 1), *answer_cases(1, 1, state=1)])
    assert run.code == {"f": "state 1"}


def test_the_best_state_counts_as_a_whole():
    run, _ = run_scripts([*start_states(2), *answer_cases(0, 1), *answer_cases(1, 0, state=1)])
    assert [result.data for result in run.results.values()] == [0, 1]


def test_a_child_cannot_claim_unlimited_states():
    attempts = [x for state in range(MAX_STATES) for x in answer_cases(0, 0, state=state)]
    run, _ = run_scripts([*start_states(9), *attempts, *answer_cases(1, 1, state=MAX_STATES)])
    assert [result.data for result in run.results.values()] == [0, 0]


def test_the_text_of_an_exception_is_for_staff_only():
    raised = replies.ProbeRaised(["secret", "KeyError"], "secret", 1, 99, origin="secret")
    cases = [x for i in range(2) for x in (Step("case", "q1", i), raised)]
    run, _ = run_scripts([replies.ReadyForProbes(), *cases, replies.ReadyForProbes()])
    assert {(x.data, x.message, x.detail) for x in run.results.values()} == {
        ("KeyError", "KeyError.", "secret")
    }


def test_only_code_that_has_hung_gets_a_shorter_timeout():
    plan = ProbePlan(HiddenSuite({}, {}), {"q1": 2, "q2": 1})
    schedule = ProbeSchedule(plan, {"q1": ["f"], "q2": ["g"]})
    schedule.states["q1"] = replies.StatesFound("q1", [{"f": "a"}, {"f": "a"}, {"f": "b"}], [])
    steps = [*(Step("case", "q1", 1, state) for state in range(3)), Step("case", "q2")]
    assert [schedule.get_timeout(step, 10) for step in steps] == [10] * 4
    schedule.results[Step("case", "q1")] = ProbeResult("timeout", "time")
    assert [schedule.get_timeout(step, 10) for step in steps] == [0.5, 0.5, 10, 10]
