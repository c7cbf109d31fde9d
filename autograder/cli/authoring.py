"""The commands that read or write a course without running a notebook."""

from pathlib import Path

from natsort import natsorted

from autograder.course.building import build_homeworks, write_changed_files
from autograder.course.composing.catalog import Catalog
from autograder.course.composing.planning import Plan
from autograder.course.cross_references import find_homework_mentions
from autograder.course.handout import Handout
from autograder.course.loading import Homework, find_course, load_homeworks
from autograder.course.scaffolding import (
    compose_homework,
    copy_packaged_course,
    create_homework,
    write_working_copy,
)
from autograder.course.simulation import simulate_class
from autograder.course.variants.key import generate_key, get_key_path, read_key, save_key
from autograder.models.errors import CourseError
from autograder.models.points import round_points


def list_homeworks(course: Path | None, names: list[str] | None) -> None:
    """Print each homework's questions; for those in `names`, as a table to choose from."""
    for homework in load_homeworks(course, names):
        total = sum(test.points for test in homework.tests)
        print(f"{homework.name}  {homework.title}  ({total:g} points)")
        if names:
            _print_questions(homework)
            continue
        for test in homework.tests:
            print(f"  {test.name:<4}{test.points:>3g}  {', '.join(test.answers)}")


def _get_answer_kind(homework: Homework, answers: list[str]) -> str:
    if homework.answers[answers[0]].is_personal:
        return "investigation"
    return "function" if any(homework.answers[name].is_function for name in answers) else "value"


def _print_questions(homework: Homework) -> None:
    catalog = Catalog(homework.course)
    tests = {test.name: test for test in homework.tests}
    rows = [["question", "title", "kind", "points", "minutes", "brings along"]]
    for question in homework.get_questions():
        test = tests.get(question.name)
        added = [str(x.required) for x in Plan(catalog, [question]).added]
        rows.append(
            [
                question.name,
                homework.titles.get(question.name, ""),
                _get_answer_kind(homework, test.answers) if test else "written",
                f"{test.points if test else homework.points_by_written[question.name]:g}",
                "" if question.minutes is None else str(question.minutes),
                ", ".join(natsorted(name.removeprefix(f"{homework.name}:") for name in added)),
            ]
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(" ", "  ".join(map(str.ljust, row, widths)).rstrip())


def compose_questions(
    course: Path | None, name: str, selection: list[str], title: str | None, points: float | None
) -> None:
    catalog = Catalog(find_course(course))
    plan = Plan(catalog, catalog.parse_selection(selection))
    homework = compose_homework(plan, name, title, points and round_points(points))
    for section, required, reason in plan.added:
        action = "Moved up" if required in plan.selection else "Added"
        print(f"{action} {required}, because {section} {reason}.")
    for question, test in zip(plan.questions, homework.tests, strict=True):
        print(f"  {test.name:<4}{test.points:>6g}  {homework.titles[test.name]} ({question})")
    for message in find_homework_mentions(homework):
        print(f"Reword {message}")
    total = sum(test.points for test in homework.tests) + homework.written_points
    print(f"Wrote {homework.public} and {homework.secret}: {total:g} points.")
    print(f"Read it, edit it, then: featurelab build {name} && featurelab verify {name}")


def start_homework(course: Path | None, name: str, directory: Path | None) -> None:
    [homework] = load_homeworks(course, [name])
    directory = directory or Path(homework.name)
    notebook = directory / homework.notebook.name
    if notebook in write_working_copy(Handout(homework), directory):
        print(f"{notebook} is already there, and was left as it is.")
    print(
        f"Open {notebook} in Jupyter or VS Code. For a score and hints: featurelab check {notebook}"
    )


def build_course(course: Path | None, names: list[str] | None, output_directory: Path) -> None:
    try:
        homeworks = load_homeworks(course, names)
        key_path = get_key_path(find_course(course))
        needs_key = not key_path.exists() and any(x.investigation_names for x in homeworks)
        key = generate_key() if needs_key else read_key(find_course(course))
        files = build_homeworks(homeworks, output_directory, key)
    except CourseError as error:
        raise CourseError(f"{error} Nothing was written.") from error
    if needs_key:
        save_key(key_path, key)
        print(f"Made {key_path}, which seeds the students' data. Keep it, and keep it secret.")
    write_changed_files(files)
    for homework in homeworks:
        print(f"Built {output_directory / homework.name}")
    print(
        "Hand out student.zip or standalone.ipynb. Keep autograder.zip and solution.ipynb secret."
    )


def simulate_submissions(
    course: Path | None, name: str, student_count: int, output_directory: Path, seed: int
) -> None:
    [homework] = load_homeworks(course, [name])
    simulate_class(
        Handout(homework, read_key(homework.course)), student_count, output_directory, seed
    )
    print(f"Wrote {student_count} simulated notebooks to {output_directory}")


def init_course(directory: Path) -> None:
    copy_packaged_course(directory)
    print(f"Copied the course to {directory}. Commands run from there use it. Keep it private.")


def add_homework(course: Path | None, name: str) -> None:
    print(*create_homework(find_course(course), name), sep="\n")
    print(f"Edit these, then: featurelab build {name} && featurelab verify {name}")
