"""Recognise the entries of a directory or zip that an LMS named."""

from autograder.submissions.lms import blackboard, brightspace, canvas, gradescope, moodle
from autograder.submissions.lms.upload import Entries, Upload

# The loosest pattern is last.
SYSTEMS = {
    "gradescope": gradescope,
    "moodle": moodle,
    "blackboard": blackboard,
    "brightspace": brightspace,
    "canvas": canvas,
}


def recognize_uploads(entries: Entries, layout: str | None = None) -> list[Upload]:
    """Try the system that `layout` names, or all if it is None."""
    uploads: list[Upload] = []
    for name, system in SYSTEMS.items():
        if layout in (None, name):
            taken = {upload.entry for upload in uploads}
            uploads += system.find_uploads({k: v for k, v in entries.items() if k not in taken})
    return uploads
