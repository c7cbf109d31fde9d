"""The `export` command."""

from pathlib import Path

from autograder.gradebook.export import export_grades
from autograder.gradebook.manual_questions import update_manual_questions
from autograder.gradebook.store import ResultStore
from autograder.reports.publishing import publish_results


def export_gradebook(
    results: Path,
    gradebook: Path,
    output_path: Path,
    column: str | None,
    auto_only: bool,
    scale: bool | None,
) -> None:
    store = ResultStore(results)
    store.require_finished()
    update_manual_questions(store)
    try:
        lines = export_grades(results, gradebook, output_path, column, auto_only, scale)
    finally:
        # Afterwards, because Moodle's worksheet says who was late. New marks show either way.
        publish_results(store)
    print("\n".join(lines))
