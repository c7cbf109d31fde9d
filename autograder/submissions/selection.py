"""Find the one notebook to grade among a student's files, or say why there is none."""

import io
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from autograder.models.errors import UnreadableSubmissionError
from autograder.models.submission import ParsedSubmission
from autograder.submissions.files import MB, OFFICE_MARKER, File, get_stem, list_zip
from autograder.submissions.lms.upload import TEXT_ONLY
from autograder.submissions.notebook import DOCSTRING_OR_COMMENT, parse_file, split_script

MAX_UNPACKED_BYTES = 500 * MB
MAX_FILES = 5_000
MAX_NESTING = 3
MAX_OWN_FILES = 1_000
MAX_OWN_BYTES = 50 * MB
MTIME_TOLERANCE = 60  # seconds: files closer than this were probably copied or unpacked together

_BLANK_ENDINGS = (":...", ":pass", ":return...", "=...", ":...}", ":...,}")


@dataclass(frozen=True)
class _Candidate:
    file: File
    work: ParsedSubmission
    code: str  # without comments and docstrings


class _FileScan:
    """Everything that one student's files hold, with zips opened in memory."""

    def __init__(self) -> None:
        self.candidates: list[_Candidate] = []
        self.errors: list[tuple[File, UnreadableSubmissionError]] = []
        self.files: list[File] = []
        self.file_count = self.unpacked_bytes = 0

    def add_files(self, files: list[File], depth: int = 0) -> None:
        self.file_count += len(files)
        self.unpacked_bytes += sum(file.size for file in files if file.path is None)
        if self.file_count > MAX_FILES:
            raise UnreadableSubmissionError(f"The submission has over {MAX_FILES:,} files.")
        if self.unpacked_bytes > MAX_UNPACKED_BYTES:
            raise UnreadableSubmissionError(
                f"The zip is too large: it unpacks to over {MAX_UNPACKED_BYTES // MB} MB."
            )
        for file in files:
            if file.unsafe:
                raise file.make_error(file.problem)
        self.files += files
        for file in sorted(files, key=lambda file: file.display_path):
            try:
                self._add_file(file, depth)
            except UnreadableSubmissionError as error:
                self.errors.append((file, error))

    def _add_file(self, file: File, depth: int) -> None:
        if file.is_zip():
            if depth == MAX_NESTING:
                raise file.make_error(f"is a zip nested more than {MAX_NESTING} deep")
            members = list_zip(file, file.path or io.BytesIO(file.read_content()))
            if not members or any(member.name == OFFICE_MARKER for member in members):
                raise file.make_error("holds no notebook")
            members = [replace(member, parts=(*file.parts, *member.parts)) for member in members]
            self.add_files(members, depth + 1)
            return
        work = parse_file(file)
        code = "\n".join(cell.source for cell in work.cells if cell.is_code)
        is_test = file.parts[-2:-1] == ("tests",) or re.search(r"^OK_FORMAT\b", code, re.M)
        if work.is_script and is_test:
            raise file.make_error("is a test file")
        code = re.sub(DOCSTRING_OR_COMMENT, "", code, flags=re.S)
        self.candidates.append(_Candidate(file, work, code))


def select_work(files: list[File], answers: Collection[str]) -> ParsedSubmission:
    scan = _FileScan()
    scan.add_files(files)
    if not scan.candidates:
        raise _explain_no_candidate(scan.errors)
    imported = {
        name for c in scan.candidates for name in find_imports(c.code) - {get_stem(c.file.name)}
    }
    candidates = [
        c
        for c in scan.candidates
        if not (c.work.is_script and imported & _list_module_names(c.file, scan))
    ] or scan.candidates
    chosen, reason = _choose_candidate(candidates, answers)
    # A damaged notebook is likelier to be the homework than an unrelated script in its directory.
    damaged = [error for file, error in scan.errors if _could_be_work(file)]
    work = chosen.work
    if answers:
        defined = _find_answers(chosen.code, answers)
        if damaged and not defined:
            raise damaged[0]
        if _is_other_homework(chosen, answers, defined):
            raise _explain_other_homework(chosen, min(set(answers) - set(defined)))
    notes = [f"Passed over: {error}" for error in damaged[:3]]
    if others := [c.file.display_path for c in candidates if c is not chosen]:
        listed = ", ".join(others[:3]) + (f" or {len(others) - 3} more" if others[3:] else "")
        notes.insert(0, f"Graded {chosen.file.display_path}, {reason}, and not {listed}.")
    cells = split_script(work.cells[0].source) if work.is_script and answers else work.cells
    modules, omitted_count = _read_own_files(chosen.file, scan.files)
    if omitted_count:
        limits = f"{MAX_OWN_FILES:,} files and {MAX_OWN_BYTES // MB} MB"
        notes.append(f"Left out the {omitted_count} largest files: the limit is {limits}.")
    return replace(work, cells=cells, note=" ".join(notes), modules=modules)


def _list_module_names(script: File, scan: _FileScan) -> set[str]:
    """Return the names that import `script`: its own, and those of the packages that hold it."""
    depth = min(len(candidate.file.parts) for candidate in scan.candidates) - 1
    return {*script.parts[depth:-1], get_stem(script.name)}


def _could_be_work(file: File) -> bool:
    return file.is_named_as_work and "data" not in file.parts[:-1]


def _explain_no_candidate(
    errors: list[tuple[File, UnreadableSubmissionError]],
) -> UnreadableSubmissionError:
    if not errors:
        return UnreadableSubmissionError("No file was handed in.")
    errors = [pair for pair in errors if pair[0].problem != TEXT_ONLY] or errors
    errors.sort(key=lambda pair: (not _could_be_work(pair[0]), -pair[0].attempt))
    file, error = errors[0]
    if _could_be_work(file) or (len(errors) == 1 and len(file.parts) == 1):
        return error
    return UnreadableSubmissionError(f"There is no notebook among the files. {error}")


def find_imports(code: str) -> set[str]:
    """Return the words of each `import` or `%run` line, which include the modules it loads."""
    lines = re.findall(r"^[ \t]*(?:import |%run |from (?=\w))((?:(?! import ).)*)", code, re.M)
    return set(re.findall(r"\w+", re.sub(r" as \w+", "", " ".join(lines))))


def _find_answers(code: str, answers: Collection[str]) -> dict[str, bool]:
    """Map each answer that `code` defines to whether it is filled in. This is a heuristic."""
    found: dict[str, bool] = {}
    for statement in re.split(r"\n(?=[^\s)\]}])", code):
        if not any(name in statement for name in answers):
            continue
        names = re.findall(r"^[ \t]*(?:def|class) +(\w+)", statement, re.M)
        for target in re.findall(r"^([\w \t,:\[\].]*)=(?!=)", statement, re.M):
            names += re.findall(r"\w+", target)
        if statement.startswith(("import ", "from ")):
            names += re.findall(r"\w+", statement)
        filled = not "".join(statement.split()).endswith(_BLANK_ENDINGS)
        for name in set(names).intersection(answers):
            found[name] = found.get(name, False) or filled
    return found


def _choose_candidate(
    candidates: list[_Candidate], answers: Collection[str]
) -> tuple[_Candidate, str]:
    """Return the best candidate, and the criterion that singled it out."""
    if len(candidates) == 1:
        return candidates[0], "the only one"
    found = {c.file: _find_answers(c.code, answers) for c in candidates}
    filled = {file: sum(names.values()) for file, names in found.items()}
    criteria = {
        "which has this homework's answers": lambda c: (
            filled[c.file] > 0,
            2 * len(found[c.file]) > len(answers),
            bool(found[c.file]),
            bool(found[c.file]) or not c.work.is_script,
        ),
        "the latest attempt": lambda c: c.file.attempt,
        "the notebook": lambda c: not c.work.is_script,
        "which has the most answers": lambda c: filled[c.file],
    }
    for reason, criterion in criteria.items():
        best = max(map(criterion, candidates))
        candidates = [c for c in candidates if criterion(c) == best]
        if len(candidates) == 1:
            return candidates[0], reason
    newest = max(c.file.modified for c in candidates)
    recent = [c for c in candidates if c.file.modified + MTIME_TOLERANCE >= newest]
    return max(recent, key=lambda c: _get_version(c.file)), "the latest"


def _get_version(file: File) -> tuple[int, float, str]:
    copy = re.search(r"(?:\((\d{1,3})\)|-(\d{1,2}))$", get_stem(file.name))
    return int(copy[1] or copy[2]) if copy else 0, file.modified, file.display_path


def _is_other_homework(
    chosen: _Candidate, answers: Collection[str], defined: Collection[str]
) -> bool:
    """Distinguish another homework from a blank or partial attempt at this one."""
    if 2 * len(defined) > len(answers):
        return False
    words = {word for cell in chosen.work.cells for word in re.findall(r"\w+", cell.source)}
    if 2 * len(words.intersection(answers)) > len(answers):
        return False
    if re.search(r"import ?\*|^%run ", chosen.code, re.M):
        return False
    functions = len(set(re.findall(r"^def (\w+)", chosen.code, re.M)).difference(answers))
    checks = chosen.code.count("grader.check")
    if not defined:
        return bool(functions or checks)
    # Two homeworks may share a name, but then each has several questions of its own.
    return len(defined) == 1 and min(functions, checks) > 3


def _explain_other_homework(chosen: _Candidate, missing: str) -> UnreadableSubmissionError:
    work = chosen.work
    cells = split_script(work.cells[0].source) if work.is_script else work.cells
    prose = "\n".join(cell.source for cell in cells if not cell.is_code)
    heading = re.search(r"^#+ +(\S.{0,99})", prose, re.M)
    title = f' ("{heading[1].strip()}")' if heading else ""
    return chosen.file.make_error(
        f"looks like another homework{title}: it lacks this one's answers, such as `{missing}`"
    )


def _read_own_files(chosen: File, files: Iterable[File]) -> tuple[dict[str, bytes], int]:
    """Return the files in and below `chosen`'s directory, and how many exceed the limits."""
    depth = len(chosen.parts) - 1
    by_path = {
        path: file
        for file in sorted(files, key=lambda file: file.attempt)
        if file.parts[:depth] == chosen.parts[:-1] and file.parts != chosen.parts
        if _is_usable_path(path := "/".join(file.parts[depth:])) and not file.problem
    }
    contents: dict[str, bytes] = {}
    total_bytes = 0
    for index, path in enumerate(sorted(by_path, key=lambda path: (by_path[path].size, path))):
        total_bytes += by_path[path].size
        if index == MAX_OWN_FILES or total_bytes > MAX_OWN_BYTES:
            return contents, len(by_path) - index
        with suppress(UnreadableSubmissionError):
            contents[path] = by_path[path].read_content()
    return contents, 0


def _is_usable_path(path: str) -> bool:
    """Return whether `path` is safe to create, and could be an input rather than a hand-in."""
    parts = path.split("/")
    is_safe = all(re.fullmatch(r"[^.\\:\0][^\\:\0]*", x) and len(x.encode()) < 200 for x in parts)
    is_document = re.search(r"\.(ipynb|pdf|html)$|\.zip/", path, re.I)
    return is_safe and len(parts) <= 10 and not is_document
