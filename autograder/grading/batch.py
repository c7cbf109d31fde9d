"""Give each submission a result, and reuse a previous one whose inputs have not changed."""

import hashlib
import threading
from dataclasses import replace

from autograder.course.bundle import Bundle
from autograder.course.loading import ENGINE_DIRECTORY
from autograder.grading.otter_grader import OtterGrader
from autograder.grading.protocol import Grader
from autograder.grading.reference_grader import ReferenceGrader
from autograder.models.errors import GraderError, UnreadableSubmissionError
from autograder.models.results import Result
from autograder.sandbox.host import Sandbox
from autograder.sandbox.preloading import LibraryPreloader
from autograder.submissions.submission import Submission


def _compute_digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()[:24]


class BatchGrader:
    """Gives each submission a result, whatever goes wrong with it, the course or ourselves."""

    def __init__(
        self,
        bundle: Bundle,
        sandbox: Sandbox,
        submission_count: int = 1,
        deadline: float = float("inf"),
    ) -> None:
        grader_class = ReferenceGrader if bundle.manifest else OtterGrader
        self._grader: Grader = grader_class(bundle, sandbox, deadline)
        self._sandbox, self.assignment = sandbox, self._grader.assignment
        self.answers = self._grader.answers
        files = (
            x
            for x in sorted(ENGINE_DIRECTORY.glob("**/*.py"))
            if not x.is_relative_to(ENGINE_DIRECTORY / "kit")
        )
        engine = hashlib.sha256(b"".join(path.read_bytes() for path in files)).digest()
        software = (sandbox.interpreter.version, sandbox.interpreter.distributions, engine)
        self.setup_digest = _compute_digest(bundle.digest, software)
        self._submission_count = submission_count
        self._lock = threading.Lock()
        self._preloader = LibraryPreloader(sandbox)
        self._prepared = False
        self._failure: GraderError | None = None

    def prepare_grading(self) -> None:
        """Prepare the grader on the first call, so that a fully cached batch never does."""
        with self._lock:
            if not (self._prepared or self._failure):
                try:
                    self._grader.prepare_grading(self._submission_count)
                    self._prepared = True
                except GraderError as error:
                    self._failure = error
        if self._failure:
            raise GraderError(*self._failure.args)

    def explain_submission(self, submission: Submission) -> list[str]:
        self.prepare_grading()
        return self._grader.explain_failures(submission.read_work(self._grader.answers))

    def grade_submission(self, submission: Submission, previous: Result | None = None) -> Result:
        """Return the submission's result, which is `previous` if its inputs are unchanged."""
        student, file = submission.student, submission.file
        setup = (self.setup_digest, self._sandbox.policy.mechanism == "none")
        try:
            work = submission.read_work(self._grader.answers)
            file = work.file or file
            graded_from = _compute_digest(setup, replace(work, file="", note=""))
            if previous and previous.graded_from == graded_from:
                result = previous
            else:
                self.prepare_grading()
                self._preloader.record_uses(work.cells)
                result = self._grader.grade_work(student, work)
            result = replace(
                result,
                student=student,
                note=work.note,
                graded_from=graded_from,
            )
        except UnreadableSubmissionError as error:
            result = Result(student, "unreadable", note=str(error))
        except Exception as error:
            cause = error if isinstance(error, GraderError) else f"featurelab failed: {error!r}"
            result = Result(student, "grader-error", note=f"Not graded, because {cause}")
        return replace(result, file=file, out_of=result.out_of or self.assignment.out_of)
