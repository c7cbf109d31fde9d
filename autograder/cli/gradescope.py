"""Grade one submission where Gradescope puts it, and always leave a valid `results.json`."""

import json
import time
import traceback
from pathlib import Path
from typing import Any

from autograder.course.bundle import read_bundle
from autograder.gradebook.student_ids import NOT_OWN_ID, contradicts_submitter
from autograder.grading.batch import BatchGrader
from autograder.models.errors import GraderError, UserError
from autograder.models.storage import write_atomically
from autograder.reports.gradescope import render_failure, render_results
from autograder.sandbox.host import Sandbox
from autograder.submissions.discovery import load_single_submission

# Gradescope's defaults are 10 minutes and 768 MB for the whole container.
DEADLINE_SECONDS = 420
MEMORY_MB = 256


def _read_submitters(path: Path) -> list[str]:
    """Return the email address, id and name of each member of the submitting group."""
    users = json.loads(path.read_bytes()).get("users") if path.exists() else None
    return [str(user.get(key) or "") for user in users or [] for key in ("email", "sid", "name")]


def _grade_submission(root: Path, sandbox: Sandbox, deadline: float) -> dict[str, Any]:
    names = ("source", "submission", "results", "submission_metadata.json")
    secrets = [root / name for name in names if (root / name).exists()]
    for path in secrets:
        path.chmod(path.stat().st_mode & ~0o077)
    bundle = read_bundle(root / "source")
    bundle = bundle.with_settings(memory_mb=bundle.settings.memory_mb or MEMORY_MB)
    if not bundle.manifest:
        raise GraderError("source/ is not a zip that `featurelab build` made")
    grader = BatchGrader(bundle, sandbox, deadline=deadline)
    # The container holds one submission and is then thrown away, so /tmp can carry nothing.
    if breaches := sandbox.apply_isolation(secrets, shared_machine=False):
        raise GraderError(f"the sandbox does not hold: {'; '.join(breaches)}")
    result = grader.grade_submission(load_single_submission(root / "submission"))
    identifiers = _read_submitters(root / "submission_metadata.json")
    if result.personal and contradicts_submitter(result.personal.student_id, identifiers):
        for reasons in (result.review, result.public_review):
            reasons.append(NOT_OWN_ID.format(result.personal.student_id))
    return render_results(result, grader.assignment, bundle.settings.practice)


def run_gradescope(root: Path, require_full_marks: bool) -> None:
    if not (root / "source").is_dir():
        raise UserError(f"{root} has no source/ directory with an unpacked autograder.zip.")
    started = time.monotonic()
    path = root / "results" / "results.json"
    write_atomically(
        path, json.dumps(render_failure("The grader was stopped before it finished.")).encode()
    )
    try:
        with Sandbox() as sandbox:
            results = _grade_submission(root, sandbox, started + DEADLINE_SECONDS)
    except Exception:
        results = render_failure(traceback.format_exc())
    write_atomically(path, json.dumps(results, indent=1, allow_nan=False).encode())
    status = results["extra_data"]["status"]
    failures = [test["output"] for test in results["tests"] if test.get("status") == "failed"]
    print(f"{status}: {results['score']} points")
    if status == "grader-error" or (require_full_marks and (failures or status != "graded")):
        raise GraderError("\n".join([results["output"], *failures]))
