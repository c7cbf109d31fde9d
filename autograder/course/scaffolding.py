"""Write editable copies and templates. No existing file is overwritten."""

import keyword
import re
import shutil
from importlib.metadata import version
from pathlib import Path

from autograder.course.building import get_student_files, list_committed_files, write_changed_files
from autograder.course.composing.planning import Plan
from autograder.course.composing.writing import Composer
from autograder.course.handout import Handout
from autograder.course.loading import (
    COURSE_DIRECTORIES,
    ENGINE_DIRECTORY,
    Homework,
    get_packaged_course,
    load_homework,
)
from autograder.course.public_checks import add_generated_checks, list_stale_files
from autograder.course.requirements import REQUIREMENTS_FILE
from autograder.course.solutions import read_text
from autograder.models.errors import UserError
from autograder.models.storage import write_atomically

KIT_VERSION_FILENAME = "kit-version.txt"


def write_working_copy(handout: Handout, directory: Path) -> list[Path]:
    """Write a learner's copy, and return the files that already existed and were skipped."""
    skipped_paths = []
    for name, content in get_student_files(handout).items():
        if (directory / name).exists():
            skipped_paths.append(directory / name)
        else:
            write_atomically(directory / name, content)
    return skipped_paths


def copy_packaged_course(directory: Path) -> None:
    for name in [*COURSE_DIRECTORIES, REQUIREMENTS_FILE]:
        if (directory / name).exists():
            raise UserError(f"{directory / name} already exists. Nothing was written.")
    ignore = shutil.ignore_patterns(".*", "__pycache__")
    for name in COURSE_DIRECTORIES:
        shutil.copytree(get_packaged_course() / name, directory / name, ignore=ignore)
    shutil.copyfile(get_packaged_course() / REQUIREMENTS_FILE, directory / REQUIREMENTS_FILE)
    write_atomically(directory / KIT_VERSION_FILENAME, f"{version('featurelab')}\n".encode())


def _check_new_name(course: Path, name: str) -> None:
    if course.resolve() == (ENGINE_DIRECTORY / "kit").resolve():
        raise UserError("There is no course here. Make one with `featurelab init DIR` first.")
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,60}", name) or keyword.iskeyword(name):
        raise UserError("A homework's name is letters, digits and _, such as hw8_scaling.")
    for directory in (course / "assignments" / name, course / "solutions" / name):
        if directory.exists():
            raise UserError(f"{directory} already exists. Nothing was written.")


def _write_homework(course: Path, name: str, files: dict[str, str]) -> Homework:
    """Write `files` and the notebook. If they are not a valid homework, remove them again."""
    try:
        for path, text in files.items():
            write_atomically(course / path, text.encode())
        homework = add_generated_checks(load_homework(course, name))
        for check_path, content in list_stale_files(homework).items():
            write_atomically(check_path, content)
        write_changed_files(list_committed_files(Handout(homework)))
    except BaseException:
        for directory in ("assignments", "solutions"):
            shutil.rmtree(course / directory / name, ignore_errors=True)
        raise
    return homework


def compose_homework(
    plan: Plan, name: str, title: str | None, total_points: float | None
) -> Homework:
    _check_new_name(plan.catalog.course, name)
    title = title or name.replace("_", " ").capitalize()
    files = Composer(plan, name).render_files(title, total_points)
    return _write_homework(plan.catalog.course, name, files)


def create_homework(course: Path, name: str) -> list[Path]:
    """Write a working one-question homework, and return its files."""
    _check_new_name(course, name)
    source = ENGINE_DIRECTORY / "templates" / "homework"
    files = {}
    for path in sorted(source.glob("**/*.txt")):
        directory, *parts = path.relative_to(source).with_suffix("").parts
        files["/".join([directory, name, *parts])] = read_text(path).replace("HOMEWORK_NAME", name)
    _write_homework(course, name, files)
    return [course / path for path in files]
