"""Turn the files, directories and zips that an instructor gives into one submission a student.

Two people are never merged: where it is unclear whose a file is, it gets a row of its own.
A submission holds no content until it is read, so a class of any size takes little memory.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse
from pathlib import Path

from autograder.course.requirements import REQUIREMENTS_FILE
from autograder.models.errors import UnreadableSubmissionError, UserError
from autograder.models.results import Student
from autograder.submissions.files import (
    OFFICE_MARKER,
    File,
    decode_filename,
    get_stem,
    group_by_entry,
    list_directory,
    list_zip,
    stat_file,
    strip_top_directory,
)
from autograder.submissions.keys import assign_unique_keys, sanitize_filename
from autograder.submissions.lms.recognition import SYSTEMS, recognize_uploads
from autograder.submissions.notebook import parse_file
from autograder.submissions.selection import find_imports
from autograder.submissions.submission import Submission, get_lms_identity

MAX_WRAPPERS = 10
MAX_ATTACHMENTS = 3  # unexplained files beside a notebook; more are probably other students'

HOMEWORK_NAME = re.compile(r"(hw|homework|lab|assignment|pset|ps)[ _-]?\d|untitled\d*\b", re.I)
_SCRATCH = re.compile(r"(Untitled\d*|.*-Copy\d+)\.ipynb")
_ATTACHMENT = re.compile(r"(^readme.*|\.(csv|png|jpe?g|md|yml|toml))$", re.I)


def load_single_submission(path: Path) -> Submission:
    """Take a whole file or directory as one student's."""
    name = decode_filename(path.absolute().name)
    if path.is_dir():
        files = list(list_directory(path))
    else:
        name, files = get_stem(name), [_stat_argument(path)] if path.exists() else []
    return _assign_key(_make_plain_submission(name, files, name), sanitize_filename(name))


def discover_submissions(
    paths: Sequence[Path], ignore: Sequence[Path] = (), layout: str | None = None
) -> list[Submission]:
    """Return a submission for each student in `paths`, in order of key.

    `layout` is an LMS's name, `plain` (each entry of a path is a student) or `single` (each path
    is one). With None it is recognised.
    """
    ignored = {path.resolve() for path in ignore}
    sources: list[list[Submission]] = []
    loose: dict[Path, list[File]] = defaultdict(list)
    for resolved, path in {path.resolve(): path for path in paths}.items():
        parent = path.absolute().parent.resolve()
        if not resolved.exists():
            raise UserError(f"{path} does not exist.")
        if resolved in ignored:
            raise UserError(f"{path} is also the directory for the results. Choose another --out.")
        if resolved.is_dir():
            sources.append(_set_root(_discover_in_directory(resolved, ignored, layout), resolved))
        elif found := _discover_in_zip(_stat_argument(path), layout):
            sources.append(_set_root(found, parent))
        else:
            loose[parent].append(_stat_argument(path))
    sources.append([])  # files named one by one rank below those in a directory or zip
    for parent, files in loose.items():
        found = list(_discover_in_class(files, decode_filename(parent.name), layout))
        sources[-1] += _set_root(found, parent)
    if not any(sources):
        raise UserError(f"No submissions were found in {', '.join(map(str, paths))}.")
    submissions = _merge_uploads(sources)
    if layout in SYSTEMS and not any(submission.student.lms for submission in submissions):
        raise UserError(f"No file is named as in a download from {layout}. Check --layout.")
    keys = assign_unique_keys([submission.key_request for submission in submissions])
    return sorted(map(_assign_key, submissions, keys), key=lambda item: item.student.key)


def _set_root(submissions: list[Submission], root: Path) -> list[Submission]:
    return [replace(item, path=root / item.path) if item.path else item for item in submissions]


def _stat_argument(path: Path) -> File:
    """Follow a link that is named on the command line, unlike one found in a directory."""
    name = decode_filename(path.name)
    return stat_file(path.resolve(), (name,), name)


def _make_plain_submission(
    name: str, files: list[File], container: str, path: str = ""
) -> Submission:
    return Submission(Student(name, name), files, container, Path(path))


def _strip_wrappers(files: list[File]) -> tuple[list[str], list[File]]:
    """Strip the directories that hold all files, up to one that an LMS named."""
    wrappers: list[str] = []
    while len(wrappers) < MAX_WRAPPERS:
        entries = group_by_entry(file for file in files if not file.unsafe)
        if len(entries) != 1 or recognize_uploads(entries):
            break
        [(name, entry)] = entries.items()
        if len(strip_top_directory(entry)) < len(entry):
            break
        wrappers.append(name)
        outside = [file for file in files if file.parts[0] != name or len(file.parts) == 1]
        files = outside + strip_top_directory(file for file in files if file.parts[0] == name)
    return wrappers, files


def _discover_in_directory(path: Path, ignored: set[Path], layout: str | None) -> list[Submission]:
    name = decode_filename(path.name)
    wrappers, files = _strip_wrappers(list(list_directory(path, ignored)))
    if layout == "single":
        return [_make_plain_submission(name, files, name)]
    if not layout and _is_single_submission(files, packed=bool(wrappers)):
        owner = next((w for w in wrappers if not HOMEWORK_NAME.match(w)), name)
        return [_make_plain_submission(owner, files, name)]
    return list(_discover_in_class(files, name, layout))


def _list_members(file: File) -> list[File]:
    """Return what a zip on the disk holds. A damaged one is reported when it is read."""
    try:
        return _strip_wrappers(list_zip(file, file.path))[1] if file.path and file.is_zip() else []
    except UnreadableSubmissionError:
        return []


def _discover_in_zip(file: File, layout: str | None) -> list[Submission]:
    """Return the students of a class's zip, and none for any other file."""
    if layout == "single" or recognize_uploads({file.name: [file]}, layout):
        return []
    files = _list_members(file)
    students = list(_discover_in_class(files, get_stem(file.name), layout))
    if layout == "plain" or any(found.student.lms for found in students):
        return students
    safe_files = [file for file in files if not file.unsafe]
    safe_names = [file.name for file in safe_files]
    work_count = sum(file.is_named_as_work or file.name.endswith(".py") for file in safe_files)
    is_unsafe = work_count < 2 and len(safe_names) < len(files)
    is_document = not work_count and (len(files) == 1 or OFFICE_MARKER in safe_names)
    return [] if is_document or is_unsafe or _is_single_submission(files, packed=True) else students


def _discover_in_class(
    files: list[File], container: str, layout: str | None
) -> Iterator[Submission]:
    entries = group_by_entry(files)
    for upload in recognize_uploads(entries, layout):
        entries.pop(upload.entry, None)
        if upload.student and upload.is_ambiguous and not layout:
            raise UserError(
                f"{upload.entry} could be from a {upload.student.lms} download, from the user "
                f"{upload.student.id}, or be a name that a student chose. Give --layout "
                f"{upload.student.lms} or --layout plain. Nothing was graded."
            )
        if upload.student:
            yield Submission(
                upload.student, upload.files, container, submitted_at=upload.submitted_at
            )
    for name, entry in entries.items():
        children = strip_top_directory(entry)
        nested = _strip_wrappers(children)[1] if children else _list_members(entry[0])
        path = entry[0].display_path.rsplit("/", len(entry[0].parts) - 1)[0]
        if _is_download(nested, layout):
            yield from _discover_in_class(nested, name, layout)
        elif not children:
            for file in filterfalse(_is_support_file, entry):
                yield _make_plain_submission(get_stem(name), [file], container, path)
        elif name not in ("data", "tests") or any(file.is_named_as_work for file in entry):
            children += [file for file in entry if len(file.parts) == 1]
            yield _make_plain_submission(name, children, container, path)


def _is_support_file(file: File) -> bool:
    """Return whether student.zip puts `file` beside the notebook."""
    return file.is_from_handout or file.name == REQUIREMENTS_FILE


def _is_download(files: list[File], layout: str | None) -> bool:
    """Distinguish an LMS's download, saved in the class's directory, from one student's files."""
    try:
        uploads = recognize_uploads(group_by_entry(files), layout)
    except UserError:
        return False
    return len({upload.student.key for upload in uploads if upload.student}) > 1


def _is_single_submission(files: list[File], packed: bool) -> bool:
    """Distinguish one notebook and its files from a class. `packed`: in a zip or wrapper."""
    top_names = {file.parts[0] for file in files}
    if "tests" in top_names:
        files = [file for file in files if not _SCRATCH.fullmatch(file.name)]
    notebooks = [file for file in files if ".ipynb" in file.name.lower()]
    is_download = recognize_uploads(group_by_entry(files))
    if is_download or len(notebooks) != 1 or len(notebooks[0].parts) > 1:
        return False
    notebook = notebooks[0]
    export = re.compile(re.escape(get_stem(notebook.name)) + r"(_\d{4}_[\dT_]+)?")
    others = [
        file
        for file in files
        if not export.fullmatch(get_stem(file.parts[0]))
        and file.parts[0] not in ("data", "tests")
        and not (_ATTACHMENT.search(file.name) or _is_support_file(file))
    ]
    modules = _find_imported_files(notebook, others)
    unexplained = {file for file in others if file not in modules}
    if "__zip_filename__" in top_names or (not unexplained and (modules or "tests" in top_names)):
        return True
    return (
        bool(HOMEWORK_NAME.match(notebook.name))
        and (packed or "tests" in top_names)
        and len({file.parts[0] for file in unexplained}) <= MAX_ATTACHMENTS
        and not any(f.is_named_as_work or HOMEWORK_NAME.match(f.name) for f in unexplained)
        and ("tests" in top_names or not any(file.name.endswith(".py") for file in unexplained))
    )


def _find_imported_files(notebook: File, files: list[File]) -> set[File]:
    scripts = [file for file in files if file.name.endswith(".py")]
    try:
        code = "\n".join(cell.source for cell in parse_file(notebook).cells) if scripts else ""
    except UnreadableSubmissionError:
        return set()
    imported = find_imports(code)
    return {file for file in scripts if get_stem(file.parts[0]) in imported}


def _merge_uploads(sources: list[list[Submission]]) -> list[Submission]:
    """Merge each LMS student's uploads, and rank the others by the path that they came from."""
    merged = []
    uploads = defaultdict(list)
    for rank, source in enumerate(sources):
        for found in source:
            if found.student.lms:
                uploads[get_lms_identity(found.student)].append(found)
            else:
                merged.append(replace(found, rank=rank))
    for parts in uploads.values():
        latest = max(parts, key=lambda part: (part.files[0].attempt, part.files[0].modified))
        files = [file for part in parts for file in part.files]
        merged.append(replace(latest, files=files, uploads=parts))
    return merged


def _assign_key(submission: Submission, key: str) -> Submission:
    return replace(submission, student=replace(submission.student, key=key))
