"""`grade --out DIR`: publish the marks in the sheets. It needs no sandbox and no submissions."""

from dataclasses import replace
from pathlib import Path

from autograder.cli.terminal import print_keys, print_summary
from autograder.gradebook.ledger import migrate_store
from autograder.gradebook.manual_questions import update_manual_questions
from autograder.gradebook.rubrics import list_source_paths, reload_rubrics
from autograder.gradebook.store import ResultStore
from autograder.reports.publishing import publish_results


def publish_and_summarize(store: ResultStore) -> None:
    update_manual_questions(store)
    summary = publish_results(store)
    print_summary(summary)
    print(f"\nIn {store.path}: grades.csv, report.html, feedback/ and results/")
    heading = "Not in feedback.zip, as Canvas would name it after a file of another type"
    print_keys(heading, summary.not_handed_back)


def publish_marks(results_directory: Path, course: Path | None) -> None:
    store = ResultStore(results_directory)
    assignment = store.load_assignment()
    store.require_finished()
    migrate_store(store)
    if course:
        assignment = replace(assignment, source_paths=list_source_paths(course, store.path))
    if assignment.written and not assignment.zip_path:
        if reloaded := reload_rubrics(store, assignment):
            store.save_assignment(reloaded)
        else:
            print(
                f"The course or zip of {assignment.name} was not found, so the rubric is that of "
                "the last run. To read written.md again, add --course DIR."
            )
    publish_and_summarize(store)
