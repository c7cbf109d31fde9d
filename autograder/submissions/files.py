"""List the files of a directory or a zip in one shape, without reading or extracting them.

Links are never followed and special files are never opened: they are listed with a problem.
"""

import calendar
import os
import re
import stat
import threading
import unicodedata
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO
from zipfile import BadZipFile

from autograder.models.errors import UnreadableSubmissionError

MB = 2**20
MAX_FILE_BYTES = 150 * MB
ZIP_MAGIC = b"PK\x03\x04"
OFFICE_MARKER = "[Content_Types].xml"  # Word and Excel files are zips too
FROM_HANDOUT = "came with the homework, and is not a notebook"

_IGNORED_NAME = re.compile(
    r"\..*|~\$.*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|Icon\r|site-packages|node_modules",
    re.I | re.S,
)
# The first member's name, after its 30-byte header, in NAME_tables.zip and in tests/checks.zip.
_HANDOUT_ARCHIVE = re.compile(rb"PK\x03\x04.{26}([0-9a-f]{12}/0/|autograder/__init__\.py)", re.S)
_HANDOUT_ARCHIVE_NAME = re.compile(r"(.*_tables.*|checks)\.zip")
_READ_ERRORS = (OSError, EOFError, ValueError, OverflowError, RuntimeError, BadZipFile, zlib.error)
_UTF8_FLAG = 0x800
_ENCRYPTED_FLAG = 0x1


@dataclass(frozen=True)
class File:
    parts: tuple[str, ...]  # the path below the directory or zip being listed
    display_path: str  # relative to the path on the command line
    size: int = 0
    modified: float = 0
    attempt: float = 0  # grows from one attempt to the next, where the LMS reports it
    problem: str = ""  # why it cannot be read, as the end of a sentence
    unsafe: bool = False  # the problem makes the whole submission unreadable
    path: Path | None = None  # None inside a zip
    read_bytes: Callable[[int], bytes] = bytes

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def is_from_handout(self) -> bool:
        return self.problem == FROM_HANDOUT

    @property
    def is_named_as_work(self) -> bool:
        return bool(re.search(r"\.(ipynb|zip$)", self.name, re.I)) and not self.is_from_handout

    def make_error(self, problem: str) -> UnreadableSubmissionError:
        return UnreadableSubmissionError(f"{self.name} {problem}.")

    def read_head(self, byte_count: int) -> bytes:
        if self.problem:
            raise self.make_error(self.problem)
        try:
            return self.read_bytes(byte_count)
        except _READ_ERRORS as error:
            cause = getattr(error, "strerror", None) or "its zip is damaged"
            raise self.make_error(f"cannot be read: {cause}") from error

    def read_content(self) -> bytes:
        if self.size > MAX_FILE_BYTES:
            limit = MAX_FILE_BYTES // MB
            raise self.make_error(f"is too large: {self.size // MB} MB, over {limit} MB")
        return self.read_head(self.size)

    def is_zip(self) -> bool:
        try:
            return self.read_head(len(ZIP_MAGIC)) == ZIP_MAGIC
        except UnreadableSubmissionError:
            return False


def _flag_handout_archive(file: File) -> File:
    """Keep the handout's own zips from being opened as a submission, or stored as a student's."""
    with suppress(UnreadableSubmissionError):
        name_matches = _HANDOUT_ARCHIVE_NAME.fullmatch(file.name)
        if name_matches and _HANDOUT_ARCHIVE.match(file.read_head(64)):
            return replace(file, problem=FROM_HANDOUT)
    return file


def decode_filename(name: str) -> str:
    """Return a name from the disk as NFC text, whatever the locale and its encoding."""
    try:
        text = os.fsencode(name).decode()
    except UnicodeDecodeError:
        text = os.fsencode(name).decode("cp1252", errors="replace")
    return unicodedata.normalize("NFC", text)


def _read_head(path: Path, byte_count: int) -> bytes:
    with path.open("rb") as stream:
        return stream.read(byte_count)


def stat_file(path: Path, parts: tuple[str, ...], display_path: str) -> File:
    file = File(parts, display_path, path=path, read_bytes=partial(_read_head, path))
    try:
        status = path.lstat()
    except OSError as error:
        return replace(file, problem=f"cannot be read: {error.strerror}")
    if stat.S_ISREG(status.st_mode):
        return _flag_handout_archive(replace(file, size=status.st_size, modified=status.st_mtime))
    if stat.S_ISLNK(status.st_mode):
        return replace(file, problem="is a link, and links are not followed")
    return replace(file, problem="is not an ordinary file")


def list_directory(root: Path, ignore: Collection[Path] = ()) -> Iterator[File]:
    """Yield the files below `root`. An empty directory is listed too: it may be a student."""
    pending: list[tuple[Path, tuple[str, ...]]] = [(root, ())]
    while pending:
        directory, parent_parts = pending.pop()
        try:
            with os.scandir(directory) as listing:
                entries = [entry for entry in listing if not _IGNORED_NAME.fullmatch(entry.name)]
            problem = "is an empty directory"
        except OSError as error:
            entries, problem = [], f"cannot be read: {error.strerror}"
        if parent_parts and not entries:
            yield File(parent_parts, "/".join(parent_parts), problem=problem)
        for entry in entries:
            path, parts = Path(entry.path), (*parent_parts, decode_filename(entry.name))
            if path in ignore:
                continue
            if entry.is_dir(follow_symlinks=False):
                pending.append((path, parts))
            else:
                yield stat_file(path, parts, "/".join(parts))


def list_zip(file: File, source: Path | IO[bytes]) -> list[File]:
    """List the zip `file`, whose bytes are at `source`. It stays open while its files are held."""
    try:
        archive = zipfile.ZipFile(source)
    except _READ_ERRORS as error:
        raise file.make_error("is a damaged or cut-off zip") from error
    lock = threading.Lock()  # ZipFile counts its open members without one

    def read_bytes(info: zipfile.ZipInfo, byte_count: int) -> bytes:
        with lock, archive.open(info) as stream:
            return stream.read(byte_count)

    members = []
    for info in archive.infolist():
        name = info.filename
        if not info.flag_bits & _UTF8_FLAG:
            with suppress(UnicodeError):  # macOS and some LMSs write UTF-8 without the flag
                name = name.encode("cp437").decode()
        name = unicodedata.normalize("NFC", name)
        components = name.replace("\\", "/").split("/")
        parts = tuple(component for component in components if component not in ("", ".", ".."))
        escapes = ".." in components or bool(re.match(r"[/\\].|[A-Za-z]:[/\\]", name))
        if not parts or (not escapes and any(map(_IGNORED_NAME.fullmatch, parts))):
            continue
        violation = "has a path that leads outside its zip" if escapes else ""
        if stat.S_ISLNK(info.external_attr >> 16):
            violation = "is a link inside a zip"
        year, month, *rest = info.date_time
        members.append(
            File(
                parts,
                f"{file.display_path}/{'/'.join(parts)}",
                info.file_size,
                calendar.timegm((year, min(max(month, 1), 12), *rest)),
                file.attempt,
                problem=violation or _describe_unsupported_entry(info),
                unsafe=bool(violation),
                read_bytes=partial(read_bytes, info),
            )
        )
    directories = {
        member.parts[:depth] for member in members for depth in range(1, min(len(member.parts), 50))
    }
    return [_flag_handout_archive(x) for x in members if x.unsafe or x.parts not in directories]


def _describe_unsupported_entry(info: zipfile.ZipInfo) -> str:
    if info.filename.endswith(("/", "\\")):
        return "is an empty directory"
    if info.flag_bits & _ENCRYPTED_FLAG:
        return "is encrypted: its zip needs a password"
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile unpacks the other methods with no bound on memory.
        return "is in a zip with an unsupported kind of compression"
    return ""


def group_by_entry(files: Iterable[File]) -> dict[str, list[File]]:
    """Group files by the top-level file or directory that they belong to, in order of name."""
    entries = defaultdict(list)
    for file in sorted(files, key=lambda file: file.parts):
        entries[file.parts[0]].append(file)
    return entries


def strip_top_directory(entry: Iterable[File]) -> list[File]:
    """Return the files of one top-level directory, relative to it."""
    return [replace(file, parts=file.parts[1:]) for file in entry if len(file.parts) > 1]


def get_stem(name: str) -> str:
    """Return a file's name without its extension, or the two of `.ipynb.txt`."""
    return re.sub(r"(?<=.)(\.ipynb|\.py)?\.[a-z][a-z0-9]{0,4}$", "", name, flags=re.I)
