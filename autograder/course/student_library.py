"""The copy of `autograder.checks` that generated checks import, so students need no featurelab."""

import io
import zipfile
from functools import cache
from pathlib import Path

from autograder.models.archives import build_zip

LIBRARY_FILENAME = "checks.zip"


def _read_library_files() -> dict[str, bytes]:
    package = Path(__file__).parents[1]
    paths = [package / "__init__.py", *package.glob("checks/*.py")]
    return {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in paths}


@cache
def build_library() -> bytes:
    return build_zip(_read_library_files())


def is_current_library(path: Path) -> bool:
    """Compare the files in the zip at `path`: its bytes depend on the version of zlib."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
        return {name: archive.read(name) for name in archive.namelist()} == _read_library_files()
    except (OSError, zipfile.BadZipFile):
        return False
