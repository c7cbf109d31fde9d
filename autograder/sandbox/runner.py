"""Run one notebook in the sandbox and collect its replies.

A child that dies is run again without the step that it died in, so a crash or a timeout comes
back as an outcome. Nothing that a child sends is trusted to be true, small or well formed.
"""

import time
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any

from autograder.models.settings import Settings
from autograder.runtime import replies
from autograder.runtime.protocol import Case, Job, Termination
from autograder.runtime.replies import AnswerMissing, Cause, Limit, Reply, Step
from autograder.sandbox.connection import Child
from autograder.sandbox.exceptions import describe_exception, get_standard_exception
from autograder.sandbox.host import Sandbox
from autograder.sandbox.probing import ProbePlan, ProbeResult, ProbeSchedule

MAX_RERUNS = 200
MAX_STATES = 5
# A homework's public check earns nothing and has small inputs, so it gets a share of the timeout.
CHECK_TIMEOUT_RATIO = 0.25
MIN_CHECK_TIMEOUT = 2


@dataclass
class Run:
    # These are complete before the first probe is sent, so they cannot carry a hidden input.
    errors: list[str] = field(default_factory=list)
    causes: set[Cause] = field(default_factory=set)  # of `errors`
    values: dict[str, Any] = field(default_factory=dict)  # each value answer, encoded
    reads: dict[str, list[str]] = field(default_factory=dict)  # by question: the answers it reads
    missing: dict[str, AnswerMissing] = field(default_factory=dict)  # by answer
    digest: str = ""
    checks: dict[str, list[str | None]] = field(default_factory=dict)  # each case's failure
    stopped_checks: dict[str, Termination] = field(default_factory=dict)
    # These may show hidden inputs.
    results: dict[Case, ProbeResult] = field(default_factory=dict)  # in each question's best state
    code: dict[str, str] = field(default_factory=dict)  # by answer, in the same state
    stopped: dict[Step, Termination] = field(default_factory=dict)


def sanitize_text(text: str, limit: int = 1000) -> str:
    """Truncate a child's `text`, and replace control characters and lone surrogates."""
    text = text[:limit]
    return text.translate({ord(c): " " for c in set(text) if not (c.isprintable() or c in "\n\t")})


def describe_termination(limit: Limit | None, settings: Settings, timeout: float) -> Termination:
    message = {
        "time": f"it ran for more than {timeout:g} seconds",
        "total": "the notebook used up its total time",
        "memory": "it used more memory than is allowed",
        "disk": f"it wrote more than {settings.disk_mb:g} MB, or too many files",
        "output": "its result is too large",
        None: "Python crashed or was told to exit",
    }[limit]
    return Termination(
        "timeout" if limit in ("time", "total") else "error", limit or "crash", message
    )


class ReplyCollector:
    """Builds one submission's `Run` from its children's replies, over any number of reruns."""

    def __init__(self, job: Job, plan: ProbePlan | None, timeout: float) -> None:
        self._job, self._timeout = job, timeout
        self.schedule = plan and ProbeSchedule(plan, job.questions)
        self.run = Run()
        self.has_sent_probes = False
        self.step: Step | None = None
        self.step_timeout = timeout
        self.requested: set[Step] = set()  # the cases that the current child has yet to answer

    def _record_states(self, reply: replies.StatesFound) -> None:
        question, names = reply.question, self._job.questions[reply.question]
        has_function = any(name in self._job.functions for name in names)
        code = [
            {name: sanitize_text(sources[name], 4000) for name in names if name in sources}
            for sources in reply.code[: MAX_STATES if has_function else 1]
        ]
        self.run.reads[question] = [name for name in self._job.answers if name in reply.reads]
        if self.schedule:
            reads = self.run.reads[question]
            self.schedule.states[question] = reply._replace(code=code or [{}], reads=reads)

    def _record_public_reply(self, reply: Reply | None, run: Run, child: Child) -> bool:
        match reply:
            case replies.CellFailed(message, cause) if len(run.errors) < replies.MAX_CELL_FAILURES:
                run.errors.append(sanitize_text(message))
                run.causes.add(cause)
            case replies.ValueOffered(name, data) if self.schedule and name in self._job.answers:
                child.send(has_form := self.schedule.plan.has_form(name, data))
                if has_form or name not in run.values:
                    run.values[name] = data
            case replies.StatesFound(question) if question in self._job.questions:
                if not self.has_sent_probes:
                    self._record_states(reply)
            case AnswerMissing(name, _, message) if name in self._job.answers:
                run.missing[name] = reply._replace(message=sanitize_text(message))
            case replies.CodeDigest(digest):
                run.digest = sanitize_text(digest, 16)
            case replies.CheckFinished(question, failures) if question in self._job.checks:
                # A homework reports the first state's failure unless a later state passes.
                if not (self.schedule and question in run.checks and any(failures)):
                    run.checks[question] = [x and sanitize_text(x, 4000) for x in failures[:1000]]
                if self.schedule and not any(failures):
                    run.stopped_checks.pop(question, None)
            case _:
                return False
        return True

    def _get_timeout(self, step: Step) -> float:
        if self.schedule and step in self.requested:
            return self.schedule.get_timeout(step, self._timeout)
        if self.schedule and step.kind == "check":
            return min(self._timeout, max(self._timeout * CHECK_TIMEOUT_RATIO, MIN_CHECK_TIMEOUT))
        return self._timeout

    def record_result(self, result: ProbeResult) -> None:
        """Record `result` for the current step, which must be a requested case."""
        assert self.schedule and self.step
        self.requested.remove(self.step)
        self.schedule.results[self.step] = result

    def collect_replies(self, child: Child) -> bool:
        """Read `child`'s replies until it ends, and return whether it finished its job."""
        # After the first probe has gone out, nothing more may reach what students see early.
        public = Run()
        if not self.has_sent_probes:
            public.stopped_checks, self.run = self.run.stopped_checks, public
        self.step, self.requested = None, set()
        is_probing = False
        while True:
            match reply := child.receive():
                case Step():
                    self.step, self.step_timeout = reply, self._get_timeout(reply)
                    child.start_step(self.step_timeout)
                case replies.ReadyForProbes() if self.schedule and not self.requested:
                    self.step = None
                    child.start_step(self._timeout)
                    if not is_probing:
                        self.has_sent_probes = is_probing = True
                        child.total_limit *= 2
                        child.send(self.schedule.plan.hidden)
                    steps = self.schedule.list_next_steps(self.run.missing, self.run.stopped_checks)
                    if not steps:
                        return True
                    self.requested = set(steps)
                    child.send(steps)
                case replies.ProbeReturned(data) if self.step in self.requested:
                    size, digest = len(child.last_line), sha256(child.last_line).digest()
                    self.record_result(ProbeResult("value", data, "", size, digest))
                case replies.ProbeRaised() if self.step in self.requested:
                    message = describe_exception(reply, self._job.cells, self.run.errors)
                    result = ProbeResult(
                        "error", get_standard_exception(reply), sanitize_text(message)
                    )
                    self.record_result(
                        result._replace(detail=sanitize_text(reply.detail), cause=reply.cause)
                    )
                case replies.Finished() if not self.schedule:
                    return True
                case replies.LimitExceeded(limit):
                    child.exceeded = limit
                    return False
                case _ if is_probing or not self._record_public_reply(reply, public, child):
                    return False

    def finish_run(self) -> Run:
        """Return the run, with the code and the results of each question's best state."""
        if self.schedule:
            for question in dict.fromkeys([*self.schedule.plan.case_counts, *self._job.questions]):
                code, results = self.schedule.select_best_state(question)
                self.run.code |= code
                self.run.results |= {(question, i): x for i, x in enumerate(results)}
        return self.run


def run_notebook(
    sandbox: Sandbox,
    job: Job,
    files: dict[str, bytes],
    settings: Settings,
    plan: ProbePlan | None = None,
    deadline: float = float("inf"),
) -> Run:
    """Run `job`, then `plan`'s cases of each question whose answers all exist."""
    collector = ReplyCollector(job, plan, settings.timeout)
    stopped = dict(job.stopped)
    crashed: set[Step | None] = set()
    seconds_left, halfway = settings.total_seconds, (time.monotonic() + deadline) / 2
    definitions_only = False
    for rerun in range(MAX_RERUNS):
        checks = {} if plan and (collector.has_sent_probes or definitions_only) else job.checks
        attempt = replace(
            job, stopped=dict(stopped), definitions_only=definitions_only, checks=checks
        )
        with sandbox.start_child(attempt, files, settings) as child:
            # Cells get half of what is left, so that there is always time to try the answers.
            child.total_limit = seconds_left / 2 if plan else seconds_left
            child.deadline = deadline if definitions_only or not plan else halfway
            has_finished = collector.collect_replies(child)
            child.require_disk_space()
        if has_finished:
            break
        seconds_left -= child.used_seconds
        step = collector.step
        termination = describe_termination(child.exceeded, settings, collector.step_timeout)
        if child.exceeded == "total" and plan and not definitions_only:
            definitions_only = True  # the step that was running is not the cause
        elif child.exceeded is None and step not in crashed:
            crashed.add(step)  # the system may have killed it, so only a second crash counts
        elif step in collector.requested:
            message = f"your code was stopped: {termination.message}."
            collector.record_result(ProbeResult(termination.outcome, termination.cause, message))
        elif step and step not in stopped:
            stopped[step] = termination
            if step.kind == "check" and not collector.has_sent_probes:
                collector.run.stopped_checks[str(step.owner)] = termination
        elif definitions_only or not plan:
            break  # skipping more would change nothing
        else:
            definitions_only = True
        if seconds_left <= 0 or time.monotonic() > deadline:
            break
        if seconds_left < settings.total_seconds / 2 or rerun > MAX_RERUNS / 3:
            definitions_only |= bool(plan and not collector.has_sent_probes)
    collector.run.stopped = stopped
    return collector.finish_run()
