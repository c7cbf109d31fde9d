"""Load a bundle's hidden tests in this process, where their views run."""

import tempfile
from pathlib import Path

from autograder.course.bundle import Bundle
from autograder.course.loading import Homework
from autograder.models.errors import CourseError, GraderError
from autograder.runtime import otter_api
from autograder.runtime.modules import SolutionsImporter, compile_sources
from autograder.runtime.scratch import write_files_to


def create_importer(bundle: Bundle, data_directory: Path) -> SolutionsImporter:
    """Return the bundle's `solutions` package, and write its `DATA` to `data_directory`."""
    files = bundle.get_directory("files")
    sources = {path: files[path] for path in files if path.startswith("solutions/")}
    write_files_to(data_directory, bundle.get_directory("files/data"))
    return SolutionsImporter(compile_sources(sources), data_directory)


def check_tests_load(homework: Homework, bundle: Bundle) -> None:
    """Raise `CourseError` for a hidden test that raises when it is imported."""
    try:
        with tempfile.TemporaryDirectory() as directory:
            importer = create_importer(bundle, Path(directory))
            otter_api.load_tests(bundle.get_tests(), "hidden test", importer)
    except GraderError as error:
        raise CourseError(f"{homework.secret}: {error}.") from error
