"""Run one homework inside a child: the notebook's cells, its public checks, then the probes.

The child never receives an expected value, so code that takes it over can forge only the values
of its own answers.
"""

from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from autograder.checks.codec import encode_value
from autograder.checks.decorators import Probe
from autograder.checks.syntax import compute_code_digest
from autograder.runtime import otter_api, replies, shell
from autograder.runtime.answers import AnswerTracker, State
from autograder.runtime.channel import Channel, encode_reply
from autograder.runtime.failures import locate_error
from autograder.runtime.interpreter import NotebookShell
from autograder.runtime.modules import SolutionsImporter, load_code
from autograder.runtime.protocol import HiddenSuite, Job, Substitutes
from autograder.runtime.replies import ProbeRaised, ProbeReturned, Step
from autograder.runtime.session import Session

load_public_check = cache(otter_api.load_test)


def _load_substitutes(substitutes: Substitutes | None) -> dict[str, Any]:
    if substitutes is None:
        return {}
    namespace: dict[str, Any] = {"__name__": __name__}
    exec(load_code(substitutes.code), namespace)
    return {name: namespace[name] for name in substitutes.names}


class HomeworkExecution:
    def __init__(self, job: Job, channel: Channel, interpreter: NotebookShell) -> None:
        self._job, self._channel = job, channel
        self._session = Session(job, channel, interpreter)
        self._namespace = self._session.namespace
        self._tracker = AnswerTracker(job, self._namespace, _load_substitutes(job.substitutes))
        self._data_directory = Path("data").absolute()  # a cell may change the working directory
        self._states: dict[str, list[State]] = {}
        self._final_values: dict[str, Any] = {}

    def run_job(self) -> None:
        # The public checks wait for the last cell, and then run in the states that are graded.
        otter_api.redirect_checks(lambda question: None)
        self._session.run_cells(self._tracker)
        with self._channel.report_step(Step("resolve")):
            shell.reset_process()
            self._report_answers()
        for question, source in self._job.checks.items():
            self._run_check(question, source)
        self._channel.send(replies.ReadyForProbes())
        self._run_probes(self._channel.receive())

    def _offer_value(self, name: str, value: Any) -> bool:
        """Ask the grader whether `value` has the form that `name`'s question asks for."""
        reply = replies.ValueOffered(name, ["opaque", type(value).__name__])
        with suppress(Exception):
            encoded = replies.ValueOffered(name, encode_value(value))
            reply = encoded if len(encode_reply(encoded)) < replies.MAX_REPLY_BYTES else reply
        self._channel.send(reply)
        return bool(self._channel.receive())

    def _report_answers(self) -> None:
        answers, nodes = dict.fromkeys(self._job.answers), []
        for name in answers:
            if binding := self._tracker.select_binding(name, partial(self._offer_value, name)):
                nodes += [binding.node] * (name in self._job.functions)
            else:
                failure = self._tracker.explain_missing(name, self._session.failures)
                self._channel.send(replies.AnswerMissing(name, *failure))
        if len(nodes) * 2 > len(self._job.functions):  # a few short answers match by chance
            self._channel.send(replies.CodeDigest(compute_code_digest(nodes)))
        self._final_values = dict(self._namespace)
        for question in self._job.questions:
            states = self._states[question] = self._tracker.list_states(question)
            code = [{name: x.source[:4000] for name, x in s.bindings.items()} for s in states]
            reads = [name for name in answers if any(name in x.names for x in states)]
            self._channel.send(replies.StatesFound(question, code, reads))

    def _restore_state(self, question: str, index: int) -> None:
        states = self._states[question]
        # A rerun skips statements, so it may find fewer states than the first run did.
        snapshot = states[min(index, len(states) - 1)].snapshot
        snapshot.restore_state(self._namespace, self._final_values)

    def _run_check(self, question: str, source: bytes) -> None:
        """Run a public check in each state until it passes."""
        for index in range(len(self._states.get(question, ()))):
            if (step := Step("check", question, state=index)) in self._job.stopped:
                continue
            with self._channel.report_step(step):
                self._restore_state(question, index)
                shell.seed_generators()
                failures = otter_api.run_test(load_public_check(question, source), self._namespace)
                self._channel.send(replies.CheckFinished(question, failures))
                shell.close_figures()
            if not any(failures):
                return

    def _describe_exception(self, error: BaseException) -> ProbeRaised:
        failures = self._session.failures
        classes = [kind.__name__ for kind in type(error).__mro__]
        _, detail, cause = failures.describe_error(error)
        _, cell, line = locate_error(error)
        return ProbeRaised(classes, detail, cell, line, failures.get_origin(error), cause)

    def _run_probes(self, hidden: HiddenSuite) -> None:
        importer = SolutionsImporter(hidden.modules, self._data_directory)

        @cache
        def load_probes(question: str) -> list[Probe]:
            code = load_code(hidden.tests[question])
            return otter_api.get_probes(otter_api.execute_test(code, importer.create_namespace()))

        @cache
        def load_source(key: str) -> dict[str, Any]:
            namespace = importer.create_namespace()
            exec(hidden.sources[key], namespace)
            return namespace

        def run_probe(question: str, step: Step) -> ProbeReturned | ProbeRaised:
            shell.seed_generators()
            try:
                probe = load_probes(question)[step.position]
                if question in hidden.sources:
                    return ProbeReturned(encode_value(probe.run_with(load_source(question))))
                self._restore_state(question, step.state)
                return ProbeReturned(encode_value(probe.run_with(self._namespace)))
            except MemoryError:
                raise
            except BaseException as error:
                return self._describe_exception(error)
            finally:
                shell.close_figures()

        while steps := self._channel.receive():
            for step in steps:
                with self._channel.report_step(step):
                    self._channel.send(run_probe(str(step.owner), step))
            self._channel.send(replies.ReadyForProbes())
