"""Carry the course inside the wheel. A checkout reads the course where it lies."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COURSE_DIRECTORIES = ("assignments", "solutions", "data")


class IncludeCourseHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        paths = [path for name in COURSE_DIRECTORIES for path in (root / name).rglob("*")]
        for path in [*paths, root / "requirements.txt"]:
            name = path.relative_to(root)
            is_ignored = any(part.startswith((".", "__pycache__")) for part in name.parts)
            if path.is_file() and not is_ignored:
                build_data["force_include"][str(path)] = f"autograder/kit/{name.as_posix()}"
