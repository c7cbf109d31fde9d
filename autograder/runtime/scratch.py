"""Fill, measure and remove a directory that untrusted code has written in."""

import os
import shutil
import stat
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path, PurePosixPath

MAX_ENTRIES = 5000


def write_files_to(directory: str | Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        Path(directory, name).parent.mkdir(parents=True, exist_ok=True)
        Path(directory, name).write_bytes(content)


def merge_files(own: dict[str, bytes], course: dict[str, bytes]) -> dict[str, bytes]:
    """Return the `course`'s files, and those of a student's `own` whose paths do not conflict."""
    directories = {parent for name in course for parent in PurePosixPath(name).parents}
    files = {PurePosixPath(name) for name in [*course, *own]}
    return {
        name: content
        for name, content in own.items()
        if PurePosixPath(name) not in directories and files.isdisjoint(PurePosixPath(name).parents)
    } | course


def measure_directory_bytes(directory: str) -> float:
    """Return the size of `directory`; infinity if it is unreadable or exceeds `MAX_ENTRIES`."""
    size = entries = 0
    pending = [directory]
    while pending:
        try:
            with os.scandir(pending.pop()) as listing:
                for entry in listing:
                    status = entry.stat(follow_symlinks=False)
                    size, entries = size + status.st_size, entries + 1
                    if entries > MAX_ENTRIES:
                        return float("inf")
                    if stat.S_ISDIR(status.st_mode):
                        pending.append(entry.path)
        except FileNotFoundError:
            continue  # removed while we looked
        except OSError:
            return float("inf")
    return size


def can_write_bytes(directory: str, size: int) -> bool:
    """Return whether the disk has space for a new file of `size` bytes in `directory`."""
    try:
        with tempfile.TemporaryFile(dir=directory) as file:
            for start in range(0, size, 2**20):
                file.write(bytes(min(size - start, 2**20)))
    except OSError:
        return False
    return True


def remove_tree(directory: str) -> None:
    """Remove `directory`, whatever its depth and the modes of its subdirectories."""
    with suppress(RecursionError):
        shutil.rmtree(directory, ignore_errors=True)
    if os.name == "posix" and os.path.exists(directory):
        for command in (["chmod", "-R", "u+rwx", directory], ["rm", "-rf", directory]):
            subprocess.run(command, capture_output=True, check=False)
