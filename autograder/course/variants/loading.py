"""Load a homework's investigations from its course, and make its pool."""

from autograder.course.files import read_solution_modules
from autograder.course.loading import Homework
from autograder.course.variants.investigation import Investigation
from autograder.course.variants.key import PRACTICE_KEY
from autograder.course.variants.pool import Pool, generate_pool
from autograder.models.errors import CourseError, GraderError
from autograder.runtime.modules import SolutionsImporter, compile_sources

PRACTICE_VARIANT_COUNT = 10


def load_investigations(homework: Homework) -> list[Investigation]:
    """Return the investigations, which must give a form for each personal answer."""
    if not homework.investigation_names:
        return []
    try:
        code = compile_sources(read_solution_modules(homework.secret))
    except GraderError as error:
        raise CourseError(f"{error}.") from error
    importer = SolutionsImporter(code, homework.course / "data")
    investigations = [Investigation(importer, name) for name in homework.investigation_names]
    for test in (test for test in homework.tests if test.is_personal):
        if not any(item.forms.keys() >= set(test.answers) for item in investigations):
            names = ", ".join(f"`{name}`" for name in test.answers)
            path = homework.secret / "tests" / f"{test.name}.py"
            raise CourseError(f"{path}:1: no variants.py has {names} in its ANSWERS.")
    return investigations


def create_pool(homework: Homework, investigations: list[Investigation], key: str) -> Pool | None:
    """Return the pool that `key` gives, or None for a homework without personal data."""
    variant_count = PRACTICE_VARIANT_COUNT if key == PRACTICE_KEY else homework.settings.variants
    return generate_pool(investigations, key, variant_count) if investigations else None
