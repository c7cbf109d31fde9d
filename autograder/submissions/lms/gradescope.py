"""Gradescope: `submission_<n>/` directories, which `submission_metadata.yml` maps to students."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any

import yaml

from autograder.models.errors import UnreadableSubmissionError, UserError
from autograder.submissions.files import File
from autograder.submissions.lms import upload

_INDEX = "submission_metadata.yml"


def find_uploads(entries: upload.Entries) -> Iterator[upload.Upload]:
    if _INDEX not in entries or not any(re.fullmatch(r"submission_\d+", name) for name in entries):
        return
    yield upload.Upload(_INDEX, None, [])
    file = entries[_INDEX][0]
    try:
        for entry, record in _parse_yaml(file.read_head(file.size)).items():
            missing = File((entry,), entry, problem="is missing from the export")
            attempt = int(re.sub(r"\D", "", entry)[:18] or 0)
            files = upload.restore_names(entries.get(entry, [missing]), None, attempt)
            for person in record.get(":submitters") or ():
                name, email = person.get(":name", ""), person.get(":email", "")
                id = person.get(":sid") or email or entry
                student = replace(upload.make_student("gradescope", name, id), email=email)
                yield upload.Upload(
                    entry, student, files, _parse_time(record.get(":created_at", ""))
                )
    except (yaml.YAMLError, UnreadableSubmissionError, AttributeError, TypeError) as error:
        raise UserError(f"{file.display_path} is damaged. Export the submissions again.") from error


def _parse_time(text: str) -> str:
    """Parse Ruby's `2027-01-02 16:54:46.000000000 Z`."""
    try:
        return datetime.fromisoformat(re.sub(r" (?=[Z+-])", "", text)).isoformat()
    except ValueError:
        return ""


def _parse_yaml(content: bytes) -> Any:
    """Load every value as text, so that ids keep their leading zeros."""
    # The export may put YAML's document markers between the entries of its one mapping.
    content = re.sub(rb"(?m)^(\.\.\.|---) *\r?$", b"", content)
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    depth = 0
    for event in yaml.parse(content, loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > 100:  # the C loader would overflow its stack
            raise yaml.YAMLError
    return yaml.load(content, loader)
