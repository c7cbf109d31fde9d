"""Blackboard: `Homework 1_aokafor_attempt_2027-01-02-16-54-46_hw1.ipynb` and its receipt."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from autograder.models.errors import UnreadableSubmissionError
from autograder.submissions.files import File
from autograder.submissions.lms import upload

_ENTRY = re.compile(r"(?P<stem>.+_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)")


def find_uploads(entries: upload.Entries) -> Iterator[upload.Upload]:
    matches = upload.match_entries(_ENTRY, entries)
    # Titles and usernames may both hold underscores, so only a receipt says where one ends.
    receipts = {m["stem"]: _read_receipt(entries[m.string][0]) for m in matches if not m["file"]}
    for match in matches:
        stem, file, attempt = match["stem"], match["file"], int(match["time"].replace("-", ""))
        name, username = receipts.get(stem) or ("", stem.rpartition("_")[2])
        student = upload.make_student("blackboard", name, username)
        files = upload.restore_names(entries[match.string], file, attempt, is_text=not file)
        student = student if name else replace(student, key=stem)
        yield upload.Upload(match.string, student, files, _parse_time(match["time"]))


def _parse_time(text: str) -> str:
    try:
        return datetime.strptime(text, "%Y-%m-%d-%H-%M-%S").isoformat()
    except ValueError:
        return ""


def _read_receipt(file: File) -> tuple[str, str] | None:
    try:
        text = file.read_head(500).decode("utf-8-sig", errors="replace")
    except UnreadableSubmissionError:
        return None
    match = re.match(r"[^:\n]+: *(.+) \(([^()\n]+)\)", text)
    return (match[1], match[2]) if match else None
