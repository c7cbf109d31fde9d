"""Run a submission, the reference or the known mistakes against a homework's hidden tests."""

import re
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from autograder.checks.codec import decode_value
from autograder.checks.decorators import Probe
from autograder.checks.forms import Form
from autograder.course.bundle import Bundle
from autograder.course.hidden_tests import create_importer
from autograder.grading.follow_through import ReferenceModule
from autograder.grading.scoring import find_failures, validate_reference_result
from autograder.grading.value_forms import has_structure_of, is_accepted_by
from autograder.models.errors import GraderError
from autograder.models.manifest import Attempt
from autograder.models.submission import Cell, ParsedSubmission
from autograder.runtime import otter_api
from autograder.runtime.modules import compile_sources
from autograder.runtime.protocol import HiddenSuite, Job, WarmUp
from autograder.runtime.scratch import merge_files
from autograder.sandbox.host import Sandbox
from autograder.sandbox.probing import OUT_OF_TIME, ProbePlan, ProbeResult
from autograder.sandbox.runner import Run, run_notebook


class HomeworkRunner:
    """Holds one homework's tests. `deadline` is a `time.monotonic` value that ends every run."""

    def __init__(self, bundle: Bundle, sandbox: Sandbox, deadline: float) -> None:
        assert bundle.manifest
        self.manifest, self.settings = bundle.manifest, bundle.settings
        self._sandbox, self._deadline = sandbox, deadline
        files = bundle.get_directory("files")
        self._public_files = {name: files[name] for name in self.manifest.public}
        self._reference_source = files["reference.py"].decode("utf-8-sig")
        inputs = [path for path in files if re.fullmatch(r"solutions/(.*/)?inputs\.py", path)]
        self.importer = create_importer(bundle, sandbox.create_directory())
        self.all_tests = otter_api.load_tests(bundle.get_tests(), "hidden test", self.importer)
        # A personal question has no probes: it is scored from the values that a run reports.
        personal = self.manifest.pool.questions if self.manifest.pool else []
        self.personal_tests = {name: self.all_tests[name] for name in personal}
        self.tests = {name: x for name, x in self.all_tests.items() if name not in personal}
        self.probes = {name: otter_api.get_probes(test) for name, test in self.tests.items()}
        code = compile_sources({f"tests/{x}.py": bundle.files[f"tests/{x}.py"] for x in self.tests})
        self._hidden = HiddenSuite(
            modules=compile_sources({path: files[path] for path in inputs}),
            tests=dict(zip(self.tests, code.values(), strict=True)),
        )
        self._checks = bundle.get_tests("public/tests")
        # A broken public check is the course's error, so it must not surface in a student's run.
        otter_api.load_tests(self._checks, "public check")
        # These two are filled by `run_reference`.
        self.expected: dict[str, list[ProbeResult]] = {}
        self.forms: dict[str, Callable[[Any], bool]] = {}  # whether a value has an answer's form
        self._mistake_results: dict[str, dict[Attempt, list[ProbeResult]]] = {}
        self._locks = {name: threading.Lock() for name in self.tests}

    def run_reference(self, submission_count: int) -> Run:
        """Warm up the sandbox for `submission_count` submissions, and run the reference."""
        self._sandbox.warm_up(WarmUp(self.manifest.imports, self._checks, submission_count))
        work = ParsedSubmission((Cell(1, self._reference_source),))
        run = self.run_submission(work, checks=False)
        names = {name for question in self.tests for name in self.manifest.answers[question]}
        for reason in [*run.errors, *(run.missing[x].message for x in names & run.missing.keys())]:
            raise GraderError(f"the reference does not load: {reason}")
        for question, probes in self.probes.items():
            self.expected[question] = self.get_results(run, question)
            for probe, result in zip(probes, self.expected[question], strict=True):
                if failure := validate_reference_result(probe, result):
                    case = f"{question}, case `{probe.function.__name__}`"
                    raise GraderError(f"{case}, fails on the reference: {failure}")
        self.reference = ReferenceModule(self._reference_source)
        for name, data in run.values.items():
            self.forms.setdefault(name, self._infer_form(name, decode_value(data)))
        return run

    def _infer_form(self, name: str, expected: Any) -> Callable[[Any], bool]:
        """Use the form that a case declares as its view, or else the structure of `expected`."""
        for question, probes in self.probes.items():
            if self.manifest.answers[question] != [name]:
                continue
            # A public example is a `Probe` among its test file's globals.
            module = probes[0].function.__globals__.values()
            for probe in [*probes, *(x for x in module if isinstance(x, Probe))]:
                if isinstance(probe.view, Form) and is_accepted_by(probe.view, expected):
                    return partial(is_accepted_by, probe.view)
        return partial(has_structure_of, expected, self.reference.has_literal_keys(name))

    def _has_form(self, name: str, data: Any) -> bool:
        try:
            return name not in self.forms or self.forms[name](decode_value(data))
        except (ValueError, TypeError):  # not plain data, or keys that cannot be hashed
            return False

    def find_failures(self, question: str, results: list[ProbeResult]) -> list[str | None]:
        """Return why each of `question`'s cases fails, or None where it passes."""
        return find_failures(self.probes[question], results, self.expected[question])

    def _compute_loss(self, question: str, results: list[ProbeResult]) -> float:
        if question not in self.expected:  # this is the reference's own run
            return 0
        cases = zip(
            self.tests[question].test_cases, self.find_failures(question, results), strict=True
        )
        return sum(case.points or 1e-9 for case, failure in cases if failure)

    def _create_job(self, work: ParsedSubmission) -> Job:
        provided = {} if self.settings.run_all_cells else self.manifest.provided
        return Job(work.cells, self.manifest.answers, self.manifest.functions, provided)

    def _run_job(self, job: Job, work: ParsedSubmission, question: str | None) -> Run:
        counts = {name: len(x) for name, x in self.probes.items() if question in (None, name)}
        plan = ProbePlan(self._hidden, counts, self._compute_loss, self._has_form)
        files = merge_files(work.modules, self._public_files)
        return run_notebook(self._sandbox, job, files, self.settings, plan, self._deadline)

    def run_submission(
        self,
        work: ParsedSubmission,
        question: str | None = None,
        checks: bool = True,
        every_cell: bool = False,
    ) -> Run:
        """Run `work` against `question`, or against every question if that is None."""
        job = self._create_job(work)
        sources = {k: v for k, v in self._checks.items() if checks and question in (None, k)}
        job = replace(job, checks=sources, provided={} if every_cell else job.provided)
        return self._run_job(job, work, question)

    def run_follow_through(
        self, work: ParsedSubmission, first_run: Run, question: str, names: list[str]
    ) -> list[bool]:
        """Return whether each case passes with the reference's versions of the answers `names`."""
        # A value may come from a statement that hung only because of one of these answers.
        has_values = not set(self.manifest.answers[question]) <= set(self.manifest.functions)
        stopped = {} if has_values else first_run.stopped
        substitutes = self.reference.extract_answers(names)
        job = replace(self._create_job(work), substitutes=substitutes, stopped=stopped)
        results = self.get_results(self._run_job(job, work, question), question)
        return [not failure for failure in self.find_failures(question, results)]

    def get_results(self, run: Run, question: str) -> list[ProbeResult]:
        """Return the result of each of `question`'s cases, in order."""
        indices = range(len(self.probes[question]))
        return [run.results.get((question, index), OUT_OF_TIME) for index in indices]

    def get_mistake_results(self, question: str) -> dict[Attempt, list[ProbeResult]]:
        """Return each known mistake's results. The mistakes run on the first call."""
        with self._locks[question]:
            if question not in self._mistake_results:
                self._mistake_results[question] = self._run_mistakes(question)
        return self._mistake_results[question]

    def _run_mistakes(self, question: str) -> dict[Attempt, list[ProbeResult]]:
        names, indices = self.manifest.answers[question], range(len(self.probes[question]))
        mistakes = {str(i): x for i, x in enumerate(self.manifest.mistakes) if x.answer in names}
        # A mistaken value may be computed from other answers.
        is_alone = len(names) == 1 and names[0] in self.manifest.functions
        other_answers = "" if is_alone else self._reference_source
        hidden = HiddenSuite(
            self._hidden.modules,
            tests=dict.fromkeys(mistakes, self._hidden.tests[question]),
            sources={key: f"{other_answers}\n{x.source}" for key, x in mistakes.items()},
        )
        files, plan = self._public_files, ProbePlan(hidden, dict.fromkeys(mistakes, len(indices)))
        run = run_notebook(self._sandbox, Job(()), files, self.settings, plan, self._deadline)
        return {
            mistake: [run.results.get((key, index), OUT_OF_TIME) for index in indices]
            for key, mistake in mistakes.items()
        }
