"""Grade a submission to one of our homeworks by comparing its probe results with the reference's.

The reference and the known mistakes run in the sandbox just as a submission does. Their values,
the comparison and the points stay in this process.
"""

from dataclasses import replace
from functools import partial

from autograder.course.bundle import Bundle
from autograder.grading.explanation import explain_case
from autograder.grading.follow_through import score_retry, select_substitutes
from autograder.grading.hints import complete_hints, compute_signature, select_hints
from autograder.grading.investigation import InvestigationScorer
from autograder.grading.personal_data import (
    InvestigationResult,
    explain_investigation,
    grade_investigation,
)
from autograder.grading.review import list_review_reasons
from autograder.grading.running import HomeworkRunner
from autograder.grading.scoring import score_question
from autograder.grading.value_forms import is_accepted_by
from autograder.models.assignment import Assignment, Question
from autograder.models.points import round_points
from autograder.models.results import QuestionResult, Result, Student
from autograder.models.submission import ParsedSubmission
from autograder.sandbox.host import Sandbox
from autograder.sandbox.probing import ProbeResult
from autograder.sandbox.runner import Run
from autograder.submissions.written_answers import WrittenAnswerReader


class ReferenceGrader:
    def __init__(self, bundle: Bundle, sandbox: Sandbox, deadline: float = float("inf")) -> None:
        self.runner = HomeworkRunner(bundle, sandbox, deadline)
        self.manifest = manifest = self.runner.manifest
        self.answers = [name for names in manifest.answers.values() for name in names]
        questions = [
            Question(name, manifest.titles.get(name, ""), round_points(test.possible))
            for name, test in self.runner.all_tests.items()
        ]
        total = round_points(sum(question.points for question in questions))
        self.assignment = Assignment(
            manifest.name,
            manifest.title,
            questions,
            total,
            manifest.written,
            further_written=manifest.further_written,
            build=manifest.pool.build if manifest.pool else "",
        )
        reference_source = bundle.files["files/reference.py"].decode()
        self._written_reader = WrittenAnswerReader(manifest, reference_source)
        self.investigation = manifest.pool and InvestigationScorer(
            bundle, self.runner.importer, self.runner.personal_tests
        )
        for name, form in self.investigation.forms.items() if self.investigation else []:
            self.runner.forms[name] = partial(is_accepted_by, form)
        self.expected = self.runner.expected
        self._scored: dict[tuple[object, ...], QuestionResult] = {}

    def prepare_grading(self, submission_count: int) -> None:
        self._reference_digest = self.runner.run_reference(submission_count).digest

    def _score_results(self, question: str, got: list[ProbeResult]) -> QuestionResult:
        """Score and hint `got`, once for all the students who have exactly these results."""
        key = (question, *(result.digest or result for result in got))
        if key not in self._scored:
            probes, expected = self.runner.probes[question], self.expected[question]
            failures = self.runner.find_failures(question, got)
            scored = score_question(self.runner.tests[question], got, failures)
            if any(failures):
                mistakes = self.runner.get_mistake_results(question)
                functions = self.manifest.functions
                scored.hints = select_hints(probes, got, expected, mistakes, functions)
                scored.signature = "" if scored.hints else compute_signature(got)
            self._scored[key] = scored
        return replace(self._scored[key])

    def grade_question(self, question: str, run: Run) -> QuestionResult:
        names = self.manifest.answers[question]
        if missing := next((run.missing[name] for name in names if name in run.missing), None):
            points = round_points(self.runner.tests[question].possible)
            result = QuestionResult(question, points, 0, missing.outcome, missing.message)
        else:
            result = self._score_results(question, self.runner.get_results(run, question))
        self._add_run_details(result, run)
        if not missing and result.outcome != "passed":
            got, expected = self.runner.get_results(run, question), self.expected[question]
            is_function = set(names) <= set(self.manifest.functions)
            probes = self.runner.probes[question]
            result.hints = complete_hints(result, probes, got, expected, is_function)
        return result

    def _add_run_details(self, result: QuestionResult, run: Run) -> None:
        """Add the answer's code, the public check's result and a waiver."""
        question, names = result.name, self.manifest.answers[result.name]
        missing = next((run.missing[name] for name in names if name in run.missing), None)
        result.code = "\n\n".join(run.code[name] for name in names if name in run.code)
        if termination := run.stopped_checks.get(question):
            result.public_passed = False
            result.public_message = f"The check was stopped: {termination.message}."
        elif question in run.checks:
            failures = list(filter(None, run.checks[question]))
            result.public_passed = not failures
            result.public_message = failures[0].removeprefix("AssertionError: ") if failures else ""
        if missing and result.public_message:
            result.public_message = missing.message
        if question in self.runner.settings.waived:
            result.waived, result.score = True, result.points

    def _follow_through(
        self,
        result: QuestionResult,
        earlier: list[QuestionResult],
        work: ParsedSubmission,
        run: Run,
    ) -> QuestionResult:
        """Return `result`, or a better one if it failed because of one of the `earlier` answers."""
        question, answers, reference = result.name, self.manifest.answers, self.runner.reference
        if result.outcome in ("passed", "blank"):
            return result
        # A typed value must not get a second guess, so there the reference decides what is read.
        is_typed = set(answers[question]).isdisjoint(self.manifest.functions)
        reads = (
            reference.find_dependencies(answers[question])
            if is_typed
            else run.reads.get(question, [])
        )
        if not (substitutes := select_substitutes(question, reads, earlier, answers, reference)):
            return result
        passed = self.runner.run_follow_through(work, run, question, list(substitutes))
        retry = score_retry(self.runner.tests[question], passed, substitutes)
        if retry.score <= result.score:
            return result
        return replace(
            retry,
            code=result.code,
            public_passed=result.public_passed,
            public_message=result.public_message,
        )

    def _list_review_reasons(
        self, questions: list[QuestionResult], work: ParsedSubmission, run: Run
    ) -> tuple[list[str], list[str]]:
        """Return the reasons to hold the grade, and those that no hidden result has influenced."""
        causes = {
            question: [run.missing[name].cause for name in names if name in run.missing]
            for question, names in self.manifest.answers.items()
        }
        failed_checks = [x.name for x in questions if x.public_passed is False]
        public_causes = {name: [*causes[name], *run.causes] for name in failed_checks}
        for question in self.runner.tests:
            causes[question] += [x.cause for x in self.runner.get_results(run, question)]
        failed = [question.name for question in questions if question.score < question.points]
        return (
            list_review_reasons(failed, work.cells, failed_checks, causes),
            list_review_reasons(failed_checks, work.cells, failed_checks, public_causes),
        )

    def grade_run(self, student: Student, work: ParsedSubmission, run: Run) -> Result:
        questions: list[QuestionResult] = []
        for name in self.runner.tests:
            questions.append(
                self._follow_through(self.grade_question(name, run), questions, work, run)
            )
        investigation = InvestigationResult([], [])
        if self.investigation:
            investigation = grade_investigation(self.investigation, work, run)
        for result in investigation.questions:
            self._add_run_details(result, run)
        order = list(self.runner.all_tests)
        questions = sorted(
            [*questions, *investigation.questions], key=lambda x: order.index(x.name)
        )
        is_blank = all(x.outcome == "blank" for x in questions) and not run.errors
        review, public_review = self._list_review_reasons(questions, work, run)
        graded = Result(
            student,
            "blank" if is_blank else "graded",
            score=round_points(sum(question.score for question in questions)),
            out_of=round_points(sum(question.points for question in questions)),
            questions=questions,
            first_error=run.errors[0] if run.errors else "",
            review=[*review, *investigation.review],
            public_review=[*public_review, *investigation.review],
            personal=investigation.personal,
            code_digest=run.digest,
            same_as_reference=run.digest == self._reference_digest != "",
        )
        return self._written_reader.add_answers(graded, work)

    def grade_work(self, student: Student, work: ParsedSubmission) -> Result:
        return self.grade_run(student, work, self.runner.run_submission(work))

    def explain_failures(self, work: ParsedSubmission) -> list[str]:
        run, lines = self.runner.run_submission(work), []
        for question, probes in self.runner.probes.items():
            if run.missing.keys() & self.manifest.answers[question]:
                continue
            got, expected = self.runner.get_results(run, question), self.expected[question]
            for index, failure in enumerate(self.runner.find_failures(question, got)):
                if failure:
                    label = self.runner.tests[question].test_cases[index].name
                    lines.append(f"{question}, {label}: {failure}")
                    lines += explain_case(probes[index], got[index], expected[index])
        return lines + (
            explain_investigation(self.investigation, work) if self.investigation else []
        )
