"""The commands and their arguments.

Each command imports its group's module when it runs, so that `--help` does not load pandas.
"""

from importlib.metadata import version
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from autograder.cli.options import Environment, Layout
from autograder.models.errors import UserError

app = Typer(
    help="Autograded homework on feature engineering for linear models. Try `featurelab demo`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

HomeworkName = Annotated[
    str, Argument(metavar="HW", help="A homework's directory name or its prefix: hw2.")
]
HomeworkNames = Annotated[
    list[str] | None, Argument(metavar="[HW]...", help="Default: all homeworks.")
]
EnvironmentOption = Annotated[
    Environment, Option(help="The libraries that the course declares, or this Python's.")
]
CourseDirectory = Annotated[
    Path | None,
    Option(metavar="DIR", help="Default: this directory if it is a course, else the built-in one."),
]


def _print_version(is_requested: bool) -> None:
    if is_requested:
        print("featurelab", version("featurelab"))
        raise Exit


@app.callback()
def parse_global_options(
    _: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


@app.command("demo")
def run_demo(
    out: Annotated[Path, Option(metavar="DIR", help="The output directory.")] = Path("demo"),
    course: CourseDirectory = None,
) -> None:
    """Build a homework, simulate a class of 60 and grade it."""
    from autograder.cli import grading

    grading.run_demo(course, out)


@app.command("list")
def list_homeworks(hw: HomeworkNames = None, course: CourseDirectory = None) -> None:
    """Show the homeworks, or each question of HW with its kind, points and minutes."""
    from autograder.cli import authoring

    authoring.list_homeworks(course, hw)


@app.command("start")
def start_homework(
    hw: HomeworkName,
    directory: Annotated[Path | None, Argument(metavar="[DIR]", help="Default: HW's name.")] = None,
    course: CourseDirectory = None,
) -> None:
    """Make a working copy for a learner. Existing files are left alone."""
    from autograder.cli import authoring

    authoring.start_homework(course, hw, directory)


@app.command("check")
def check_notebook(
    notebook: Annotated[Path, Argument(exists=True, help="Your own notebook.")],
    environment: EnvironmentOption = Environment.DECLARED,
    course: CourseDirectory = None,
) -> None:
    """Score your own notebook and show the hints."""
    from autograder.cli import grading

    grading.check_notebook(course, notebook, environment)


@app.command("build")
def build_course(
    hw: HomeworkNames = None,
    out: Annotated[Path, Option(metavar="DIR", help="Gets a directory for each homework.")] = Path(
        "dist"
    ),
    course: CourseDirectory = None,
) -> None:
    """Write the student zip, the standalone and solved notebooks and the autograder zip."""
    from autograder.cli import authoring

    authoring.build_course(course, hw, out)


@app.command("grade")
def grade_submissions(
    hw: Annotated[
        str | None, Argument(metavar="HW-or-ZIP", help="A homework or an otter autograder zip.")
    ] = None,
    paths: Annotated[
        list[Path] | None,
        Argument(metavar="PATH...", help="Notebooks, directories, zips or LMS downloads."),
    ] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Default: graded/HW.")] = None,
    jobs: Annotated[int | None, Option(min=1, metavar="N", help="Default: all cores.")] = None,
    timeout: Annotated[
        float | None, Option(min=0.1, metavar="S", help="CPU seconds for a cell or a test case.")
    ] = None,
    explain: Annotated[
        bool, Option("--explain", help="For staff: print each failed case with both values.")
    ] = False,
    no_sandbox: Annotated[
        bool, Option("--no-sandbox", help="Run students' code with all your rights.")
    ] = False,
    layout: Annotated[
        Layout | None,
        Option(help="An LMS; plain: each entry is a student; single: each PATH is one."),
    ] = None,
    environment: EnvironmentOption = Environment.DECLARED,
    course: CourseDirectory = None,
) -> None:
    """Grade a class: grades.csv, a feedback page each, and a report.

    Run it again at any time: only new or changed work is graded, and manual marks are kept.
    With --out alone it runs no notebook, and brings in new marks and rubric points.
    """
    if out and not hw:
        from autograder.cli import marking

        return marking.publish_marks(out, course)
    if not (hw and paths):
        raise UserError("Give a homework or zip and then the submissions, or --out DIR alone.")

    from autograder.cli import grading

    grading.grade_submissions(
        course,
        hw,
        paths,
        output_directory=out,
        job_count=jobs,
        timeout=timeout,
        explain=explain,
        no_sandbox=no_sandbox,
        environment=environment,
        layout=layout,
    )


@app.command("export")
def export_gradebook(
    results: Annotated[Path, Argument(help="The directory that `grade` wrote.")],
    gradebook: Annotated[Path, Argument(help="The gradebook file exported from your LMS.")],
    out: Annotated[Path, Option(metavar="FILE", help="The filled copy, to import into the LMS.")],
    column: Annotated[str | None, Option(help="The column to fill, if that is unclear.")] = None,
    auto_only: Annotated[
        bool, Option("--auto-only", help="Leave out the written question's marks.")
    ] = False,
    scale: Annotated[
        bool | None,
        Option("--scale/--no-scale", help="Convert grades to the column's maximum, or do not."),
    ] = None,
) -> None:
    """Fill the final scores into a gradebook from Canvas, Moodle, Blackboard or Brightspace."""
    from autograder.cli import exporting

    exporting.export_gradebook(results, gradebook, out, column, auto_only, scale)


@app.command("verify")
def verify_course(
    hw: HomeworkNames = None,
    environment: EnvironmentOption = Environment.DECLARED,
    course: CourseDirectory = None,
) -> None:
    """Check that the solution passes, each mistake gets its hint, and nothing leaks."""
    from autograder.cli import grading

    grading.verify_course(course, hw, environment)


@app.command("simulate")
def simulate_submissions(
    hw: HomeworkName,
    students: Annotated[int, Option(min=1, max=100_000, metavar="N", help="The class's size.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where the notebooks go.")],
    seed: Annotated[int, Option(metavar="S", help="The same seed gives the same class.")] = 0,
    course: CourseDirectory = None,
) -> None:
    """Make up a class from a homework's right answers and known mistakes."""
    from autograder.cli import authoring

    authoring.simulate_submissions(course, hw, students, out, seed)


@app.command("gradescope")
def run_gradescope(
    root: Annotated[Path, Argument(help="Holds source/ and submission/.")] = Path("/autograder"),
    require_full_marks: Annotated[
        bool, Option("--require-full-marks", help="Fail otherwise, as setup.sh does.")
    ] = False,
) -> None:
    """Grade one submission on Gradescope: what run_autograder calls."""
    from autograder.cli import gradescope

    gradescope.run_gradescope(root, require_full_marks)


@app.command("init")
def init_course(
    directory: Annotated[Path, Argument(metavar="DIR", help="The new course.")],
) -> None:
    """Make an editable copy of the course."""
    from autograder.cli import authoring

    authoring.init_course(directory)


@app.command("compose")
def compose_questions(
    name: Annotated[str, Argument(help="The new homework, such as week_1.")],
    selection: Annotated[
        list[str], Argument(metavar="HW:QUESTIONS...", help="Such as hw2:q1,q3 hw5:q1-q3,written.")
    ],
    points: Annotated[
        float | None, Option(min=0.1, metavar="N", help="Scale all points to this total.")
    ] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="Default: from NAME.")] = None,
    course: CourseDirectory = None,
) -> None:
    """Add a homework made of chosen questions, with the teaching and data that they need."""
    from autograder.cli import authoring

    authoring.compose_questions(course, name, selection, title, points)


@app.command("new")
def add_homework(
    name: Annotated[str, Argument(help="Such as hw8_scaling.")], course: CourseDirectory = None
) -> None:
    """Add a working one-question homework to your course."""
    from autograder.cli import authoring

    authoring.add_homework(course, name)
