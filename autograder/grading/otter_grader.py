"""Grade a submission to another course's otter assignment.

Plain otter tests run in the submission's own process, so it can forge their verdicts. The
sandbox protects everything else, and the points are added up here.
"""

import json

from autograder.course.bundle import Bundle
from autograder.grading.review import list_review_reasons
from autograder.models.assignment import Assignment, Question
from autograder.models.errors import GraderError, UnreadableSubmissionError, UserError
from autograder.models.points import round_points
from autograder.models.results import CaseResult, QuestionResult, Result, Student
from autograder.models.submission import ParsedSubmission
from autograder.runtime import otter_api
from autograder.runtime.protocol import DescribeTests, Job, WarmUp
from autograder.runtime.replies import TestsDescribed
from autograder.runtime.scratch import merge_files
from autograder.sandbox.host import Sandbox
from autograder.sandbox.runner import Run, describe_termination, run_notebook

LOAD_TIMEOUT = 120
COMMON_IMPORTS = ["import sklearn.linear_model", "import sklearn.model_selection"]


class OtterGrader:
    def __init__(self, bundle: Bundle, sandbox: Sandbox, deadline: float = float("inf")) -> None:
        self.bundle, self.sandbox, self._deadline = bundle, sandbox, deadline
        self.answers: list[str] = []
        try:
            config = json.loads(bundle.files.get("otter_config.json", b"{}"))
        except ValueError as error:
            raise UserError(f"The zip's otter_config.json is not JSON: {error}") from error
        for key in ("plugins", "grade_from_log"):
            if config.get(key):
                raise UserError(f"This zip sets `{key}`, which can change scores and is not run.")
        self.config = config
        self._sources = bundle.get_tests()
        tests = {
            f"tests/{name}": content for name, content in bundle.get_directory("tests").items()
        }
        self._files = {**bundle.get_directory("files"), **tests}
        # A test file may read or import the assignment's files as it loads, so a child loads it.
        settings = bundle.with_settings(timeout=LOAD_TIMEOUT).settings
        reply = sandbox.run_request(DescribeTests(self._sources), self._files, settings)
        if not isinstance(reply, TestsDescribed):
            raise GraderError(f"the tests do not load: {reply}")
        self.tests = {name: otter_api.rebuild_test(x) for name, x in reply.tests.items()}
        questions = [
            Question(name, "", round_points(test.possible)) for name, test in self.tests.items()
        ]
        out_of = self.config.get("points_possible") or sum(x.points for x in questions)
        title = self.config.get("assignment_name") or self.bundle.name
        self.assignment = Assignment(self.bundle.name, title, questions, round_points(out_of))

    def prepare_grading(self, submission_count: int) -> None:
        imports = COMMON_IMPORTS if submission_count > 1 else []
        self.sandbox.warm_up(WarmUp(imports, {}, submission_count))

    def _run_submission(self, work: ParsedSubmission) -> Run:
        # The rest of the configuration may hold a Gradescope token.
        seeding = {key: self.config.get(key) for key in ("seed", "seed_variable")}
        job = Job(work.cells, checks=self._sources, otter_config=seeding)
        # A student may fill in a supplied module, but may not replace data or tests.
        filled_in = {x for x in work.modules if x.endswith(".py") and not x.startswith("tests/")}
        supplied = {name: x for name, x in self._files.items() if name not in filled_in}
        files = merge_files(work.modules, supplied)
        return run_notebook(self.sandbox, job, files, self.bundle.settings, None, self._deadline)

    def _list_review_reasons(
        self, questions: list[QuestionResult], work: ParsedSubmission, run: Run
    ) -> list[str]:
        failed_checks, causes = set(run.stopped_checks), {}
        for name, test in self.tests.items():
            failures = run.checks.get(name, [])
            # A student's own copy of a test has only its public cases.
            if any(
                x and not case.hidden for case, x in zip(test.test_cases, failures, strict=False)
            ):
                failed_checks.add(name)
            # A failed import ends its cell, so it can be the cause of any later failure.
            lacks_package = any("No module named" in x for x in failures if x)
            causes[name] = [*run.causes, "package" if lacks_package else ""]
        failed = [question.name for question in questions if question.score < question.points]
        return list_review_reasons(failed, work.cells, failed_checks, causes)

    def _score_test(self, name: str, run: Run) -> tuple[QuestionResult, otter_api.TestFile]:
        test = self.tests[name]
        failures = run.checks.get(name, [])
        result = QuestionResult(name, round_points(test.possible), 0, "passed")
        if len(failures) != len(test.test_cases):
            termination = run.stopped_checks.get(name) or describe_termination(
                "total", self.bundle.settings, 0
            )
            result.outcome = termination.outcome
            result.message = f"The test did not finish: {termination.message}."
            return result, otter_api.apply_verdicts(test, [False] * len(test.test_cases))
        for case, failure in zip(test.test_cases, failures, strict=True):
            if failure is None:
                result.cases.append(CaseResult(case.name, case.points, "passed"))
                continue
            # A failed doctest quotes its source and the expected output.
            message = failure if self.config.get("show_hidden") or not case.hidden else "failed."
            result.cases.append(
                CaseResult(case.name, case.points, "wrong", case.failure_message or message)
            )
            result.outcome = "wrong"
        scored = otter_api.apply_verdicts(test, [failure is None for failure in failures])
        result.score = round_points(scored.score if scored.possible else 0)
        return result, scored

    def grade_work(self, student: Student, work: ParsedSubmission) -> Result:
        expected_name = self.config.get("assignment_name")
        if expected_name and not work.is_script and work.assignment_name != expected_name:
            raise UnreadableSubmissionError(
                f"The notebook is for `{work.assignment_name}`, not for `{expected_name}`."
            )
        run = self._run_submission(work)
        questions, tests = zip(*(self._score_test(name, run) for name in self.tests), strict=True)
        return Result(
            student,
            "graded",
            score=round_points(otter_api.compute_total(list(tests), self.config)),
            questions=list(questions),
            review=self._list_review_reasons(list(questions), work, run),
            first_error=run.errors[0] if run.errors else "",
        )

    def explain_failures(self, work: ParsedSubmission) -> list[str]:
        checks = self._run_submission(work).checks.items()
        return [
            f"{name}: {failure}" for name, failures in checks for failure in failures if failure
        ]
