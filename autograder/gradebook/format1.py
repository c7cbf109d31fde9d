"""Open the results of stored format 1, which knew neither their attempt nor their work.

A result is upgraded in memory and stays as it is on disk until its student is graded again, so
an interrupted migration has nothing to lose. `ledger.migrate_store` ties the marks to it.
"""

import re
from dataclasses import replace

from autograder.models.results import Result, SubmissionAttempt
from autograder.submissions.files import File
from autograder.submissions.lms.recognition import recognize_uploads

_ABSENT_NOTE = "Not among the submissions of the latest run; this is an earlier result."


def is_format1(result: Result) -> bool:
    return not result.attempt.files_digest


def upgrade_result(result: Result) -> Result:
    """Recover the attempt, and the name for Canvas's feedback, from the graded file's path."""
    if not is_format1(result):
        return result
    student, attempt = result.student, result.attempt
    for name in result.file.split("/") if student.lms else ():
        if student.lms == "gradescope" and (match := re.fullmatch(r"submission_(\d{1,18})", name)):
            attempt = SubmissionAttempt(int(match[1]))
        for upload in recognize_uploads({name: [File((name,), name)]}):
            if upload.student and upload.student.lms == student.lms:
                attempt = SubmissionAttempt(upload.files[0].attempt, upload.submitted_at)
                student = replace(student, handback=name) if student.lms == "canvas" else student
    note = result.note.replace(_ABSENT_NOTE, "").strip()
    return replace(result, student=student, attempt=attempt, note=note)


def is_same_work(old: Result, new: Result) -> bool:
    """Return whether `new` is for the work of the format 1 result `old`, as far as that shows."""
    if old.score is None or new.score is None:
        return old.status == new.status and old.file.split("/")[-1] == new.file.split("/")[-1]
    code = {question.name: question.code for question in new.questions}
    return old.written.split() == new.written.split() and all(
        code.get(question.name, question.code).split() == question.code.split()
        for question in old.questions
    )
