"""Read the files beside a learner's own notebook, for `check`."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from autograder.models.errors import UnreadableSubmissionError
from autograder.models.submission import ParsedSubmission
from autograder.submissions.files import decode_filename, list_directory, stat_file
from autograder.submissions.selection import MAX_OWN_BYTES, MAX_OWN_FILES


def read_adjacent_files(notebook: Path, work: ParsedSubmission) -> dict[str, bytes]:
    """Return the modules beside `notebook`, and the files or directories that its code names.

    Nothing else is read, because the directory may be the user's home.
    """
    code = "\n".join(cell.source for cell in work.cells if cell.is_code)
    words, files = set(re.findall(r"\w+", code)), []
    for entry in notebook.absolute().parent.glob("[!.]*"):
        name = decode_filename(entry.name)
        if not (name.endswith(".py") or words.issuperset(re.findall(r"\w+", name))):
            continue
        if entry.is_dir():
            members = islice(list_directory(entry), MAX_OWN_FILES)
            files += [replace(member, parts=(name, *member.parts)) for member in members]
        else:
            files.append(stat_file(entry, (name,), name))
    contents, total_bytes = {}, 0
    for file in sorted(files, key=lambda file: file.size)[:MAX_OWN_FILES]:
        if (total_bytes := total_bytes + file.size) <= MAX_OWN_BYTES:
            with suppress(UnreadableSubmissionError):
                contents["/".join(file.parts)] = file.read_content()
    return contents
