"""The files that make a bundle installable on Gradescope: scripts, the engine and its pins."""

import re
from importlib.metadata import distribution

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from autograder.course.files import read_files
from autograder.course.loading import ENGINE_DIRECTORY
from autograder.course.requirements import REQUIREMENTS_FILE, render_requirements
from autograder.models.requirements import Requirements


def _pin_requirement(name: str) -> str:
    installed = distribution(name)
    # A system's Python may be an older patch release than this package admits. It gets no pin.
    minimum = re.search(
        r">= ?(3\.\d+\.[1-9]\d*)", str(installed.metadata.get_all("Requires-Python"))
    )
    marker = f'; python_full_version >= "{minimum[1]}"' if minimum else ""
    return f"{name}=={installed.version}{marker}"


def _list_pins(declared_packages: list[str]) -> list[str]:
    """Return the course's libraries, and all else that the engine needs on Linux as it is here."""
    linux_markers = {"extra": "", "sys_platform": "linux", "platform_system": "Linux"}
    declared_names = {canonicalize_name(Requirement(line).name) for line in declared_packages}
    lines: dict[str, str] = {}
    pending = ["featurelab"]
    while pending:
        for requirement in map(Requirement, distribution(pending.pop()).requires or []):
            name, marker = canonicalize_name(requirement.name), requirement.marker
            if name in lines or name in declared_names:
                continue
            if not marker or (marker.evaluate(linux_markers) and marker.evaluate({"extra": ""})):
                lines[name] = _pin_requirement(name)
                pending.append(name)
            elif marker.evaluate(linux_markers):  # not installed on this system
                lines[name] = f"{name}{requirement.specifier}"
    return sorted([*declared_packages, *lines.values()])


def get_gradescope_files(requirements: Requirements) -> dict[str, bytes]:
    engine = read_files(ENGINE_DIRECTORY, "**/*", "files/autograder/")
    return {
        # An installed engine carries the built-in course, which must not go along.
        **{path: engine[path] for path in engine if not path.startswith("files/autograder/kit/")},
        **read_files(ENGINE_DIRECTORY / "templates" / "gradescope", "*", ""),
        "files/solutions/__init__.py": b"",
        "otter_config.json": b'{"show_hidden": true}\n',
        "python-version.txt": f"{requirements.python_version}\n".encode(),
        REQUIREMENTS_FILE: render_requirements(_list_pins(requirements.packages)),
    }
