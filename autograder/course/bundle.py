"""What is in `autograder.zip`: otter's layout, and for our own homeworks a manifest.

Grading starts from a bundle, whether that was just made from a course or read from a zip.
"""

import zipfile
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from natsort import natsorted
from pydantic import ValidationError

from autograder.course.requirements import read_zip_requirements
from autograder.models.errors import UserError
from autograder.models.manifest import MANIFEST_FILENAME, Manifest
from autograder.models.requirements import Requirements
from autograder.models.settings import Settings, describe_invalid_setting
from autograder.models.storage import parse_record

MAX_UNPACKED_BYTES = 2**31
# Other courses' notebooks train real models, so their limits are higher than ours.
OTTER_SETTINGS = Settings(timeout=60, memory_mb=4096, disk_mb=1000)


@dataclass(frozen=True)
class Bundle:
    name: str
    files: dict[str, bytes]
    settings: Settings
    manifest: Manifest | None  # None for another course's otter assignment

    @classmethod
    def from_files(cls, name: str, files: dict[str, bytes]) -> "Bundle":
        if MANIFEST_FILENAME not in files:
            return cls(name, files, OTTER_SETTINGS, None)
        manifest = parse_record(Manifest, files[MANIFEST_FILENAME], f"The manifest of {name}")
        return cls(manifest.name, files, manifest.settings, manifest)

    @property
    def requirements(self) -> Requirements:
        return self.manifest.requirements if self.manifest else read_zip_requirements(self.files)

    def with_settings(self, **changes: Any) -> "Bundle":
        """Return the bundle with those of `changes` that are not None."""
        overrides = {key: value for key, value in changes.items() if value is not None}
        try:
            return replace(self, settings=replace(self.settings, **overrides))
        except ValidationError as error:
            raise UserError(describe_invalid_setting(error)[1]) from error

    def get_directory(self, name: str) -> dict[str, bytes]:
        prefix = f"{name}/"
        paths = (path for path in self.files if path.startswith(prefix))
        return {path.removeprefix(prefix): self.files[path] for path in paths}

    def get_tests(self, directory: str = "tests") -> dict[str, bytes]:
        """Return the source of each test file by question, in natural order."""
        files = self.get_directory(directory)
        names = natsorted(name for name in files if name.endswith(".py") and "/" not in name)
        return {name.removesuffix(".py"): files[name] for name in names if name[0] != "."}

    @cached_property
    def digest(self) -> str:
        digests = sorted((path, sha256(data).hexdigest()) for path, data in self.files.items())
        return sha256(repr((digests, self.settings)).encode()).hexdigest()


def read_bundle(path: Path) -> Bundle:
    """Read an autograder zip, or the directory that one was unpacked into."""
    try:
        if path.is_dir():
            paths = (file for file in path.rglob("*") if file.is_file())
            files = {file.relative_to(path).as_posix(): file.read_bytes() for file in paths}
        else:
            with zipfile.ZipFile(path) as archive:
                entries = [entry for entry in archive.infolist() if not entry.is_dir()]
                if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
                    raise UserError(f"{path} unpacks to over 2 GB.")
                files = {entry.filename: archive.read(entry) for entry in entries}
        bundle = Bundle.from_files(path.stem, files)
    except (OSError, zipfile.BadZipFile, ValueError) as error:
        raise UserError(f"{path} cannot be read as an autograder zip: {error}") from error
    if any(".." in Path(name).parts or Path(name).anchor or "//" in name for name in files):
        raise UserError(f"{path} contains a path that leads outside it.")
    if not bundle.get_tests():
        raise UserError(f"{path} is not an otter autograder zip: it has no tests/*.py.")
    if bundle.manifest is None and _is_student_zip(files):
        raise UserError(f"{path} is the students' zip. Give autograder.zip instead.")
    return bundle


def _is_student_zip(files: dict[str, bytes]) -> bool:
    has_notebook = any("/" not in name and name.endswith(".ipynb") for name in files)
    return has_notebook and "run_autograder" not in files and "otter_config.json" not in files
