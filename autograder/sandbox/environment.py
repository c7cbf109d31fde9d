"""Provide an interpreter that has a course's declared libraries.

That is the running Python if it satisfies them, and otherwise a cached environment that uv builds
once, from wheels only, so that no package's build script runs.
"""

import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Callable
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path

from filelock import FileLock
from packaging.requirements import Requirement
from platformdirs import user_cache_path
from uv import find_uv_bin

from autograder.models.errors import UserError
from autograder.models.requirements import Requirements
from autograder.models.storage import write_atomically
from autograder.sandbox import interpreter
from autograder.sandbox.interpreter import Interpreter, describe_running_interpreter

# The engine's dependencies that the zygote and its children import.
CHILD_DEPENDENCIES = {"ipython", "landlock", "matplotlib", "numpy", "pyseccomp", "scikit-learn"}
DESCRIPTION_FILE = "interpreter.json"  # written last, so it also marks a complete environment
BUILD_FAILED = """\
Nothing was graded, because the declared libraries could not be installed:
{cause}
Connect to the package index and try again, or correct the requirements. `--environment current` \
uses this Python's libraries instead, which can change scores."""


def list_dependencies(distribution: str) -> list[Requirement]:
    """Return what an installed distribution requires on this system, without its extras."""
    requirements = map(Requirement, requires(distribution) or [])
    return [item for item in requirements if _is_applicable(item)]


def list_otter_dependencies() -> list[str]:
    """Return their names alone: otter's bounds would replace Colab's ipywidgets, for example."""
    return sorted(requirement.name for requirement in list_dependencies("otter-grader"))


def get_otter_pin() -> str:
    return f"otter-grader=={version('otter-grader')}"


def _is_applicable(requirement: Requirement) -> bool:
    return not requirement.marker or requirement.marker.evaluate({"extra": ""})


def _is_satisfied(requirement: Requirement) -> bool:
    try:
        return requirement.specifier.contains(version(requirement.name), prereleases=True)
    except PackageNotFoundError:
        return False


def _install_environment(directory: Path, python: str, packages: list[str]) -> None:
    def run_command(*command: str | Path) -> bytes:
        # In the cache, no project's uv settings apply. The user's own, such as a mirror, do.
        options = {"cwd": directory.parent, "capture_output": True, "check": True}
        return subprocess.run(command, **options).stdout  # type: ignore[call-overload]

    uv = find_uv_bin()
    executable = directory / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    install = [uv, "pip", "install", "--python", str(executable), "--only-binary", ":all:"]
    shutil.rmtree(directory, ignore_errors=True)
    run_command(uv, "venv", "--no-project", "--python", python, directory)
    run_command(*install, *packages)
    run_command(*install, "--no-deps", "--compile-bytecode", get_otter_pin())
    description = run_command(executable, "-I", interpreter.__file__)
    write_atomically(directory / DESCRIPTION_FILE, description)


def _build_environment(directory: Path, requirements: Requirements) -> None:
    engine = [item for item in list_dependencies("featurelab") if item.name in CHILD_DEPENDENCIES]
    # Their lower bounds are left out, because another course may declare older versions.
    packages = [str(item) if item.marker else item.name for item in engine]
    packages += [*list_otter_dependencies(), *requirements.packages]
    causes = []
    # Pinned versions have no wheels for a Python that was released after them.
    for python in filter(None, [sys.executable, requirements.python_version]):
        try:
            return _install_environment(directory, python, packages)
        except subprocess.CalledProcessError as error:
            causes.append(error.stderr.decode(errors="replace").strip())
    shutil.rmtree(directory, ignore_errors=True)
    raise UserError(BUILD_FAILED.format(cause=causes[0]))


def provide_interpreter(
    requirements: Requirements, report_progress: Callable[[str], None]
) -> Interpreter:
    """Return an interpreter that satisfies `requirements`. Raises `UserError` if there is none."""
    if all(map(_is_satisfied, filter(_is_applicable, map(Requirement, requirements.packages)))):
        return describe_running_interpreter()
    identity = (sorted(requirements.packages), get_otter_pin(), sys.version, sys.base_prefix)
    cache = user_cache_path("featurelab", ensure_exists=True)
    directory = cache / hashlib.sha256(repr(identity).encode()).hexdigest()[:16]
    with FileLock(directory.with_suffix(".lock")):
        if not (directory / DESCRIPTION_FILE).is_file():
            report_progress(f"Installing the declared libraries in {directory}. This happens once.")
            _build_environment(directory, requirements)
    return Interpreter(**json.loads((directory / DESCRIPTION_FILE).read_bytes()))
