"""Read the libraries that a course, or another course's otter zip, declares.

Only names and versions are kept: no index, URL, local path or other file is followed.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from autograder.course.solutions import read_text
from autograder.models.errors import CourseError, UserError
from autograder.models.requirements import COLAB_PYTHON_VERSION, Requirements

REQUIREMENTS_FILE = "requirements.txt"
CONDA_SPECIFIER = re.compile(r"(?:\S+::)?([\w.-]+)[ =]+(\d[\w.]*?)(?:\.?\*)?(?:[ =]\S+)?")
# Otter adds these to each environment for its own grader. The sandbox brings its own otter.
GRADER_PACKAGES = {"jupyter-server", "nb-conda-kernels", "otter-grader", "pip"}


def _parse_requirement(line: str) -> Requirement | None:
    """Return None unless `line` is a name and versions."""
    try:
        requirement = Requirement(line)
    except InvalidRequirement:
        return None
    is_file = requirement.name.endswith((".whl", ".zip", ".tar.gz"))
    return None if requirement.url or is_file else requirement


def _strip_comments(text: str) -> list[str]:
    return [re.split(r"#|\s--hash|\\$", line)[0].strip() for line in text.splitlines()]


def _is_library(requirement: Requirement) -> bool:
    return canonicalize_name(requirement.name) not in GRADER_PACKAGES


def read_course_requirements(course: Path) -> Requirements:
    """Read the course's `requirements.txt`. A course without one declares nothing."""
    path = course / REQUIREMENTS_FILE
    packages = []
    for number, line in enumerate(_strip_comments(read_text(path) if path.exists() else ""), 1):
        if not line:
            continue
        if not (requirement := _parse_requirement(line)):
            raise CourseError(f"{path}:{number}: expected a name and version, as in numpy==2.1.3.")
        packages += [str(requirement)] if _is_library(requirement) else []
    return Requirements(packages)


def _list_conda_lines(content: bytes) -> Iterator[str]:
    """Yield the dependencies of an `environment.yml` in pip's syntax."""
    try:
        for entry in (yaml.safe_load(content) or {}).get("dependencies") or []:
            if isinstance(entry, dict):
                yield from map(str, entry.get("pip") or [])
            else:  # to conda, `numpy=1.26` is any 1.26.x
                match = CONDA_SPECIFIER.fullmatch(entry)
                yield f"{match[1]}=={match[2]}.*" if match else entry.rpartition("::")[2]
    except (yaml.YAMLError, AttributeError, TypeError) as error:
        raise UserError(f"The zip's environment.yml is not a conda environment: {error}") from error


def read_zip_requirements(files: dict[str, bytes]) -> Requirements:
    """Read the `requirements.txt` and `environment.yml` of another course's otter zip."""
    text = files.get(REQUIREMENTS_FILE, b"").decode("utf-8-sig", errors="replace")
    lines = [*_strip_comments(text), *_list_conda_lines(files.get("environment.yml", b""))]
    packages, python_version = set(), COLAB_PYTHON_VERSION
    for requirement in filter(None, map(_parse_requirement, lines)):
        if requirement.name == "python":
            python_version = [*re.findall(r"3\.\d+", str(requirement)), python_version][0]
        elif _is_library(requirement):
            packages.add(str(requirement))
    return Requirements(sorted(packages), python_version)


def list_student_libraries(requirements: Requirements) -> list[str]:
    """Return what students install and may use. A course that declares nothing has the basics."""
    return requirements.packages or ["matplotlib", "numpy", "pandas", "scikit-learn", "scipy"]


def render_requirements(packages: list[str]) -> bytes:
    return "".join(f"{package}\n" for package in packages).encode()
