"""Every use of otter's internals: loading, running and scoring its test files."""

import copy
import re
import sys
from collections.abc import Callable, Sequence
from types import CodeType, SimpleNamespace
from typing import Any

# Nothing is exported while grading, and otter's PDF export would take a third of its import time.
sys.modules.setdefault("otter.export", SimpleNamespace(export_notebook=None))  # type: ignore[arg-type]

# ruff: noqa: E402
from otter import Notebook
from otter.run import AutograderConfig
from otter.test_files import GradingResults, TestFile, test_case
from otter.test_files.abstract_test import TestCase, TestCaseResult
from otter.test_files.exception_test import ExceptionTestFile
from otter.test_files.ok_test import OKTestFile

from autograder.checks.decorators import Probe
from autograder.checks.personal import PersonalCase
from autograder.models.errors import GraderError
from autograder.runtime.modules import SolutionsImporter
from autograder.runtime.replies import CaseDescription, TestDescription, TestsDescribed

__all__ = ["TestFile"]


def execute_test(code: CodeType, namespace: dict[str, Any]) -> TestFile:
    """Execute a test file of either format. otter's own loader does not take a `namespace`."""
    exec(code, namespace)
    if namespace.get("OK_FORMAT"):
        return OKTestFile.from_spec(namespace["test"], code.co_filename)
    name = namespace["name"]
    cases = [x.to_dataclass() for x in namespace.values() if isinstance(x, test_case)]
    for number, case in enumerate(cases, 1):
        case.name = case.name or f"{name} - {number}"
    cases = TestFile.resolve_test_file_points(namespace.get("points"), cases)
    return ExceptionTestFile(name, code.co_filename, cases, namespace.get("all_or_nothing", False))


def load_test(name: str, source: bytes, importer: SolutionsImporter | None = None) -> TestFile:
    code = compile(source, f"tests/{name}.py", "exec", dont_inherit=True)
    return execute_test(code, importer.create_namespace() if importer else {})


def load_tests(
    sources: dict[str, bytes], kind: str, importer: SolutionsImporter | None = None
) -> dict[str, TestFile]:
    tests = {}
    for name, source in sources.items():
        try:
            tests[name] = load_test(name, source, importer)
        except (Exception, SystemExit) as error:
            raise GraderError(f"the {kind} {name} does not load: {error!r}") from error
    return tests


def describe_tests(sources: dict[str, bytes]) -> TestsDescribed:
    tests = {}
    for name, test in load_tests(sources, "test").items():
        cases = [
            CaseDescription(x.name, x.hidden, x.points, x.failure_message) for x in test.test_cases
        ]
        tests[name] = TestDescription(test.name, test.all_or_nothing, cases)
    return TestsDescribed(tests)


def rebuild_test(test: TestDescription) -> TestFile:
    """Return a test file that can be scored, but not run."""
    cases = [TestCase(body="", success_message=None, **case._asdict()) for case in test.cases]
    return OKTestFile(test.name, f"tests/{test.name}.py", cases, test.all_or_nothing)


def get_probes(test: TestFile) -> list[Probe]:
    return [case.body.test_func.probe for case in test.test_cases]


def get_personal_cases(test: TestFile) -> list[PersonalCase]:
    return [case.body.test_func.personal_case for case in test.test_cases]


def run_test(test: TestFile, namespace: dict[str, Any]) -> list[str | None]:
    """Return why each case failed, or None where it passed. No test source is quoted."""
    test.run(namespace)
    return [None if x.passed else _trim_failure(test, x.message) for x in test.test_case_results]


def _trim_failure(test: TestFile, message: str) -> str:
    if isinstance(test, ExceptionTestFile):  # a banner, the line's number and its source come first
        return message.split("\n", 3)[-1]
    # doctest logs every example. Only the reports of the failed ones hold `Expected` and `Got`.
    reports = re.findall(r"^Failed example:\n.*?(?=^Trying:|\Z)", message, re.M | re.S)
    return "".join(reports) or message.split("\n", 1)[-1]


def apply_verdicts(test: TestFile, passed: Sequence[bool]) -> TestFile:
    """Return a copy of `test` with these verdicts, whose `score` otter then works out."""
    test = copy.copy(test)
    cases = zip(test.test_cases, passed, strict=True)
    test.test_case_results = [TestCaseResult(case, "", verdict) for case, verdict in cases]
    return test


def compute_total(tests: list[TestFile], config: dict[str, Any]) -> float:
    """Return the score of tests with verdicts, after `points_possible` and `score_threshold`."""
    results = GradingResults(tests)
    scaling = {key: config.get(key) for key in ("points_possible", "score_threshold")}
    return results.to_gradescope_dict(AutograderConfig(scaling)).get("score", results.total)


def redirect_checks(check: Callable[[str], TestFile | None]) -> None:
    """Send every `grader.check` to `check`. Exporting, logging and plugins do nothing."""
    Notebook._grading_mode = True
    Notebook.__init__ = Notebook._log_event = lambda *args, **kwargs: None
    Notebook.check = lambda self, question, global_env=None: check(question)
