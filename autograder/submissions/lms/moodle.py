"""Moodle: `Ada Okafor_70412_assignsubmission_file/hw1.ipynb`, or the same flat.

In a group assignment the name and number are the group's, and the default group has no number.
"""

import re
from collections.abc import Iterator

from autograder.submissions.lms import upload

_ENTRY = re.compile(
    r"(?P<prefix>(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?P<kind>[a-z]+)_?)"
    r"(?P<file>.*)"
)


def find_uploads(entries: upload.Entries) -> Iterator[upload.Upload]:
    for match in upload.match_entries(_ENTRY, entries):
        is_text = match["kind"] != "file"
        handback = "" if is_text else upload.get_feedback_path(match)
        student = upload.make_student("moodle", match["name"], match["id"] or "", handback)
        files = upload.restore_names(entries[match.string], match["file"], is_text=is_text)
        yield upload.Upload(match.string, student, files)
