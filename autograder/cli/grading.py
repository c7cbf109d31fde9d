"""The commands that run notebooks: `grade`, `demo`, `check` and `verify`."""

import shlex
import zipfile
from dataclasses import replace
from pathlib import Path

from autograder.cli.environment import open_sandbox
from autograder.cli.marking import publish_and_summarize
from autograder.cli.options import Environment
from autograder.cli.terminal import print_changes, print_keys, track_progress
from autograder.course.building import build_homeworks, make_bundle, write_changed_files
from autograder.course.bundle import read_bundle
from autograder.course.handout import Handout
from autograder.course.loading import (
    find_course,
    find_homework,
    list_homework_names,
    load_homework,
    load_homeworks,
)
from autograder.course.recognition import recognize_homework
from autograder.course.requirements import read_course_requirements
from autograder.course.simulation import SIMULATED_MARKER, simulate_class
from autograder.course.variants.cells import is_from_other_build
from autograder.course.variants.key import PRACTICE_KEY, get_key_path, read_key
from autograder.gradebook import location
from autograder.gradebook.recording import GradingRun, record_failure
from autograder.gradebook.rubrics import list_source_paths
from autograder.gradebook.store import open_store
from autograder.grading.batch import BatchGrader
from autograder.grading.verification import verify_homework
from autograder.models.assignment import Assignment
from autograder.models.errors import CourseError, GraderError, UserError
from autograder.reports.publishing import publish_results
from autograder.reports.text import render_debrief_text, render_feedback_text
from autograder.submissions.adjacent_files import read_adjacent_files
from autograder.submissions.discovery import (
    discover_submissions,
    load_single_submission,
)

DEMO_HOMEWORK = "hw2_one_hot"
DEMO_STUDENT_COUNT = 60
NO_SANDBOX = """\
Nothing was graded, because students' code cannot be confined here: {reasons}.

Grade in Docker instead. In featurelab's source directory, run once:
    docker build -t featurelab .
Then, from a directory that holds the submissions:
    docker run --rm --network none -v "$PWD:/root/work" featurelab grade {arguments}

Or add --no-sandbox, which lets every submission read the answers and change your files."""


def _grade_and_publish(run: GradingRun, assignment: Assignment, job_count: int | None) -> None:
    print_changes(track_progress(run.grade_all(assignment, job_count), len(run.keys)))
    if absent_count := len(run.keys) - len(run.submissions):
        print(f"Kept {absent_count} students who were not in this run.")
    print_keys("Not graded again until their files are given once more", run.keys_without_work)
    print_keys("The stored attempt is newer than the given one, so it stands", run.outdated_keys)
    publish_and_summarize(run.store)
    if run.errors:
        raise GraderError("\n".join(sorted(run.errors)))


def _print_explanations(run: GradingRun) -> None:
    for key, submission in run.submissions.items():
        result, record = run.store.load_result(key), run.store.find_work(key)
        print(f"\n== {key} ==\n{render_feedback_text(result)}\n")
        if record and record.work and any(x.outcome != "passed" for x in result.questions):
            print(*run.grader.explain_submission(replace(submission, work=record.work)), sep="\n")


def grade_submissions(
    course: Path | None,
    assignment: str,
    paths: list[Path],
    *,
    output_directory: Path | None,
    job_count: int | None,
    timeout: float | None,
    explain: bool,
    no_sandbox: bool,
    environment: Environment,
    layout: str | None,
) -> None:
    """Grade `paths` against `assignment`, which is a homework's name or an autograder zip."""
    course = find_course(course)
    is_zip = assignment.lower().endswith(".zip") or Path(assignment).is_file()
    bundle = read_bundle(Path(assignment)) if is_zip else None
    name = bundle.name if bundle else find_homework(course, assignment)
    if bundle and not bundle.manifest:
        output_directory = output_directory or location.find_zip_directory(bundle, Path(assignment))
    output_directory = output_directory or location.get_default_directory(name)
    submissions = discover_submissions(paths, [output_directory], layout)
    requirements = bundle.requirements if bundle else read_course_requirements(course)
    with open_sandbox(requirements, environment) as sandbox:
        store = open_store(output_directory, name)
        stored_count = len(store.list_keys())
        try:
            bundle = bundle or make_bundle(Handout(load_homework(course, name), read_key(course)))
            grader = BatchGrader(
                bundle.with_settings(timeout=timeout), sandbox, max(len(submissions), stored_count)
            )
        except (CourseError, GraderError) as error:
            if stored_count:
                outcome = f"The results in {store.path} were kept."
                raise GraderError(f"Nobody was graded: {error}\n{outcome}") from error
            record_failure(name, str(error), submissions, store)
            publish_results(store)
            raise GraderError(f"Nobody was graded: {error}") from error
        secrets = [Path(assignment) if is_zip else course / "solutions", *paths, output_directory]
        secrets += [path for path in [get_key_path(course)] if path.exists()]
        if not no_sandbox and (reasons := sandbox.apply_isolation(secrets)):
            arguments = shlex.join([assignment, *map(str, paths)])
            raise UserError(NO_SANDBOX.format(reasons="; ".join(reasons), arguments=arguments))
        simulated = all((path / SIMULATED_MARKER).exists() for path in paths)
        settings = bundle.settings
        described = replace(
            grader.assignment,
            simulated=simulated,
            due=settings.due,
            late_penalty=settings.late_penalty,
            source_paths=list_source_paths(Path(assignment) if is_zip else course, store.path),
        )
        if not bundle.manifest:
            described = location.add_zip_identity(described, bundle, Path(assignment), store.path)
        run = GradingRun(grader, submissions, store)
        _grade_and_publish(run, described, job_count)
        if explain:
            _print_explanations(run)


def run_demo(course: Path | None, output_directory: Path) -> None:
    course = find_course(course)
    names = list_homework_names(course)
    if not names:
        raise UserError(f"{course} has no homework yet. Add one with `featurelab new`.")
    homework = load_homework(course, DEMO_HOMEWORK if DEMO_HOMEWORK in names else names[0])
    class_directory = output_directory / "submissions"
    print(
        f"Building {homework.name} and simulating {DEMO_STUDENT_COUNT} students "
        f"in {output_directory}"
    )
    with open_sandbox(homework.requirements, Environment.DECLARED) as sandbox:
        simulate_class(Handout(homework), DEMO_STUDENT_COUNT, class_directory, seed=0)
        write_changed_files(
            build_homeworks([homework], output_directory, PRACTICE_KEY, refresh=False)
        )
        store = open_store(output_directory, homework.name)
        # The code is the course's own, so it also runs where confinement is not available.
        sandbox.apply_isolation([course / "solutions", output_directory])
        bundle = read_bundle(output_directory / homework.name / "autograder.zip")
        grader = BatchGrader(bundle, sandbox, DEMO_STUDENT_COUNT)
        submissions = discover_submissions([class_directory])
        run = GradingRun(grader, submissions, store)
        source_paths = list_source_paths(course, store.path)
        assignment = replace(grader.assignment, simulated=True, source_paths=source_paths)
        _grade_and_publish(run, assignment, job_count=None)


def check_notebook(course: Path | None, notebook: Path, environment: Environment) -> None:
    submission = load_single_submission(notebook)
    cells = submission.read_work([]).cells
    if not (homework := recognize_homework(load_homeworks(course), cells)):
        raise UserError(f"{notebook} names no answer of any homework in this course.")
    if notebook.is_file() and not zipfile.is_zipfile(notebook):
        work = submission.read_work(list(homework.answers))
        submission = replace(
            submission, work=replace(work, modules=read_adjacent_files(notebook, work))
        )
    with open_sandbox(homework.requirements, environment) as sandbox:
        handout = Handout(homework)
        if handout.pool and is_from_other_build(cells, handout.pool.build):
            handout = Handout(homework, read_key(homework.course))
        grader = BatchGrader(make_bundle(handout), sandbox)
        # The code is the user's own, so it also runs where confinement is not available.
        sandbox.apply_isolation([homework.course / "solutions"])
        result = grader.grade_submission(submission)
    if result.score is None:
        raise (GraderError if result.status == "grader-error" else UserError)(result.note)
    print(f"{homework.title}\n\n{render_feedback_text(result)}")
    if result.personal and result.personal.is_solved:
        print(f"\n{render_debrief_text(result.personal)}")


def verify_course(course: Path | None, names: list[str] | None, environment: Environment) -> None:
    homeworks = load_homeworks(course, names)
    failed_names = []
    with open_sandbox(read_course_requirements(find_course(course)), environment) as sandbox:
        sandbox.apply_isolation([homework.secret for homework in homeworks])
        for homework in homeworks:
            verdict = verify_homework(homework, sandbox)
            print(
                f"{homework.name}: {'FAILED' if verdict.problems else 'ok'}. "
                f"Questions: {len(homework.tests)}; known mistakes: {verdict.mistakes}; "
                f"other right answers: {verdict.alternatives}. {verdict.variants}".strip()
            )
            for line in [*verdict.problems, *(f"(advice) {x}" for x in verdict.advice)]:
                print(f"  {line}")
            failed_names += [homework.name] if verdict.problems else []
    if failed_names:
        raise GraderError(f"Not fit to hand out: {', '.join(failed_names)}")
