"""Check that a homework is fit to hand out, by grading its own answers and mistakes."""

import ast
import json
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from joblib import cpu_count

from autograder.course.building import get_student_files, list_committed_files, make_bundle
from autograder.course.cross_references import find_broken_references
from autograder.course.handout import Handout
from autograder.course.loading import QUESTION_HEADING, Homework
from autograder.course.public_checks import (
    add_generated_checks,
    find_constant_parameters,
    list_stale_files,
    read_record,
)
from autograder.course.reference import find_required_answers
from autograder.course.solutions import Answer, Attempt
from autograder.course.variants.key import read_key
from autograder.course.written import find_rubric_problems, read_written_questions
from autograder.grading.reference_grader import ReferenceGrader
from autograder.grading.variant_verification import describe_pool, find_variant_problems
from autograder.models.errors import CourseError, GraderError
from autograder.models.results import QuestionResult, Student
from autograder.sandbox.host import Sandbox


@dataclass
class Verdict:
    problems: list[str]
    advice: list[str]  # gaps that do not make any mark wrong
    mistakes: int
    alternatives: int
    variants: str  # what was found on the pool of variants, if there is one


def _find_stale_notebook(handout: Handout) -> Iterator[str]:
    homework, fresh = handout.homework, handout.render_notebook({})
    committed = homework.notebook.read_bytes() if homework.notebook.exists() else b""
    if committed == fresh:
        return
    try:
        old = json.loads(committed)
        old_cells, old_data = old["cells"], old["metadata"]["featurelab"]["data"]
    except (ValueError, KeyError):
        old_cells, old_data = [], {}
    advice = f"Run `featurelab build {homework.name}`."
    for file, digest in handout.compute_data_digests().items():
        if old_data.get(file, digest) != digest:
            yield f"{file} has changed, so what the lesson says of it may not hold. {advice}"
    location = "the opening"
    for i, cell in enumerate(json.loads(fresh)["cells"]):
        if heading := QUESTION_HEADING.search("".join(cell["source"])):
            location = f"q{heading[1]}"
        if old_cells[i : i + 1] != [cell]:
            break
    else:
        location = "its metadata or its end"
    yield f"{homework.notebook} is stale, first at {location}. {advice}"


def _find_stale_files(handout: Handout) -> Iterator[str]:
    homework = handout.homework
    missing = [path for path in list_committed_files(handout) if not path.exists()]
    for path in [*list_stale_files(homework), *(x for x in missing if x != homework.notebook)]:
        yield f"{path} is stale. Run `featurelab build {homework.name}`."


def _normalize_code(text: str) -> str:
    return re.sub(r"\s+", "", text).replace("'", '"')


def _list_revealing_fragments(answer: Answer) -> Iterator[str]:
    """Yield the pieces of an answer that would give some of it away."""
    node = ast.parse(answer.source).body[0]
    if not isinstance(node, ast.FunctionDef):
        yield ast.get_source_segment(answer.source, node) or ""
        yield ast.unparse(node)
        return
    arguments = {argument.arg for argument in node.args.args}
    for part in ast.walk(node):
        if isinstance(part, ast.Return | ast.Assign | ast.AugAssign | ast.Expr):
            text = ast.get_source_segment(answer.source, part) or ""
            own = isinstance(part, ast.Return) or arguments.intersection(re.findall(r"\w+", text))
            if len(_normalize_code(text)) >= (16 if own else 40) and text not in answer.blank:
                yield text
            if isinstance(part, ast.Return) and len(_normalize_code(text)) >= 36:
                yield text.removeprefix("return")


def _find_leaks(handout: Handout) -> Iterator[str]:
    homework = handout.homework
    public = {name: x for name, x in get_student_files(handout).items() if name.endswith(".py")}
    public["lesson.md"] = homework.lesson.encode()
    for file, content in public.items():
        text = _normalize_code(content.decode())
        for name, answer in homework.answers.items():
            for line in [] if answer.is_personal else _list_revealing_fragments(answer):
                if _normalize_code(line) in text:
                    yield f"{homework.get_question(name)}: {file} gives away `{line.strip()}`."
                    break


def _describe_failure(result: QuestionResult) -> str:
    failed = [f"{case.label}: {case.message}" for case in result.cases if case.message]
    return " ".join([result.message, *failed]).strip()


class _Trials:
    def __init__(self, handout: Handout, grader: ReferenceGrader) -> None:
        self.handout, self.grader, self.homework = handout, grader, handout.homework
        self.solution = handout.get_solution()
        self.checks = handout.homework.read_checks()
        self.advice: list[str] = []

    def _grade_in_isolation(
        self, question: str, answers: dict[str, str], checks: bool = True
    ) -> QuestionResult:
        """Mark one question of a notebook in which all answers that it does not use are blank."""
        names = self.grader.manifest.answers[question]
        required = [other for name in names for other in find_required_answers(self.homework, name)]
        given = {name: self.solution[name] for name in [*names, *required]}
        run = self.grader.runner.run_submission(
            self.handout.make_submission(given | answers), question, checks
        )
        return self.grader.grade_question(question, run)

    def check_notebook(self, solved: bool) -> Iterator[str]:
        handout = self.handout.with_walkthrough() if solved else self.handout
        work = handout.make_submission(self.solution if solved else {})
        run = self.grader.runner.run_submission(work, every_cell=True)
        result = self.grader.grade_run(Student("verify"), work, run)
        yield from (f"the {'solved' if solved else 'blank'} notebook: {x}" for x in run.errors[:3])
        for question in result.questions:
            if question.outcome != ("passed" if solved else "blank"):
                which = "the solution does not pass" if solved else "the blank is not seen as blank"
                yield f"{question.name}: {which}. {_describe_failure(question)}"
            if question.public_passed is False and solved:
                yield f"{question.name}: the solution fails its check: {question.public_message}"
            if question.public_passed and not solved:
                yield f"{question.name}: the blank passes the public check."

    def check_right_answer(
        self, question: str, what: str, answers: dict[str, str]
    ) -> Iterator[str]:
        result = self._grade_in_isolation(question, answers)
        if result.outcome != "passed":
            yield f"{question}: {what} is not accepted. {_describe_failure(result)}"
        elif result.public_passed is False:
            finding = f"{question}: {what} gets full points, but fails the public check: "
            if read_record(self.checks[question]) is None and answers:
                self.advice.append(finding + result.public_message)
            else:
                yield finding + result.public_message

    def check_none_answer(self, question: str) -> Iterator[str]:
        functions = self.grader.manifest.functions
        answers = {
            name: f"def {name}(*args, **kwargs):\n    return None"
            if name in functions
            else f"{name} = None"
            for name in self.grader.manifest.answers[question]
        }
        for case in self._grade_in_isolation(question, answers).cases:
            if case.outcome == "passed":
                yield f"{question}: an answer that gives None passes the case `{case.label}`."

    def check_mistake(self, question: str, mistake: Attempt) -> Iterator[str]:
        result = self._grade_in_isolation(question, {mistake.answer: mistake.source}, checks=False)
        others = [
            x.name
            for x in self.grader.runner.get_mistake_results(question)
            if x.hint in result.hints
        ]
        if (
            all(case.outcome == "passed" or not case.points for case in result.cases)
            and result.cases
        ):
            yield f"{question}: the mistake `{mistake.name}` loses no points."
        elif mistake.hint not in result.hints:
            reason = _describe_failure(result)
            yield f"{question}: the mistake `{mistake.name}` does not get its hint. {reason}"
        elif duplicates := [name for name in others if name != mistake.name]:
            yield f"{question}: `{mistake.name}` has the outcomes or the hint of `{duplicates[0]}`."

    def list_trials(self) -> Iterator[Callable[[], Iterator[str]]]:
        yield from (partial(self.check_notebook, solved) for solved in (True, False))
        for question in self.grader.runner.tests:
            yield partial(
                self.check_right_answer, question, "the solution, with all else blank,", {}
            )
            yield partial(self.check_none_answer, question)
        for attempt in self.homework.load_attempts():
            question = self.homework.get_question(attempt.answer)
            if attempt.hint:
                yield partial(self.check_mistake, question, attempt)
            else:
                what = f"the alternative `{attempt.name}`"
                yield partial(
                    self.check_right_answer, question, what, {attempt.answer: attempt.source}
                )


def _list_advice(homework: Homework, attempts: list[Attempt]) -> Iterator[str]:
    for name, answer in homework.answers.items():
        hints = [bool(attempt.hint) for attempt in attempts if attempt.answer == name]
        if answer.is_function and (hints.count(True) < 2 or False not in hints):
            yield f"{homework.get_question(name)}: give `{name}` two mistakes and an alternative."
    checks = homework.read_checks()
    for test in homework.tests:
        if test.name not in checks:
            yield f"{test.name}: it has no public check."
            continue
        mistakes = (read_record(checks[test.name]) or {}).get("mistakes", [])
        names = {attempt.hint: attempt.name for attempt in attempts}
        for first, second in combinations(mistakes, 2):
            if first["outcomes"] == second["outcomes"] and first["hint"] != second["hint"]:
                pair = " and ".join(f"`{names[mistake['hint']]}`" for mistake in (first, second))
                yield f"{test.name}: no public example tells {pair} apart: neither gets its hint."


def verify_homework(homework: Homework, sandbox: Sandbox) -> Verdict:
    executable = sandbox.interpreter.executable
    homework = add_generated_checks(homework, executable)
    handout, attempts = Handout(homework), homework.load_attempts()
    problems = [
        *_find_leaks(handout),
        *_find_stale_notebook(handout),
        *_find_stale_files(handout),
        *find_broken_references(homework),
        *find_rubric_problems(read_written_questions(homework)),
    ]
    advice = list(_list_advice(homework, attempts))
    for question, parameters, is_generated in find_constant_parameters(homework, executable):
        findings = problems if is_generated else advice
        findings += [f"{question}: no public example varies `{name}`." for name in parameters]
    variants = ""
    try:
        handout = Handout(homework, read_key(homework.course))
        grader = ReferenceGrader(make_bundle(handout), sandbox)
        grader.prepare_grading(len(attempts))
        with ThreadPoolExecutor(cpu_count()) as pool:
            trials = _Trials(handout, grader)
            for found in pool.map(lambda trial: list(trial()), trials.list_trials()):
                problems += found
        advice += sorted(trials.advice)
        if grader.investigation:
            problems += find_variant_problems(grader.investigation)
            variants, is_guessable = describe_pool(grader.investigation)
            advice += ["Make the answers differ more between variants."] * is_guessable
    except (CourseError, GraderError) as error:
        problems.append(str(error))
    mistakes = sum(bool(attempt.hint) for attempt in attempts)
    return Verdict(problems, advice, mistakes, len(attempts) - mistakes, variants)
