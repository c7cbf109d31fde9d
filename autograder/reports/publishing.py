"""Write the grades, feedback and report, derived from a results directory and its marks sheets.

These files can be deleted and published again. They are replaced only when all inputs are valid.
"""

import tempfile
import zipfile

from autograder.gradebook.finals import FinalGrade, compute_grades
from autograder.gradebook.ledger import save_ledger
from autograder.gradebook.marks import write_blank_sheet
from autograder.gradebook.review import HOW_TO_DECIDE
from autograder.gradebook.store import ResultStore
from autograder.models.errors import UserError
from autograder.models.storage import open_atomically, write_atomically
from autograder.reports.grades import render_grades_csv
from autograder.reports.handback import pack_feedback
from autograder.reports.marking.feedback import list_written_feedback
from autograder.reports.marking.page import MarkingPage
from autograder.reports.marking.rendering import CachedRenderer
from autograder.reports.pages import render_page
from autograder.reports.summary import Summary


def publish_results(store: ResultStore) -> Summary:
    summary = Summary(store.load_assignment())
    try:
        final_grades, ledger = compute_grades(store)
    except UserError as error:
        outcome = "grades.csv, the feedback and the report were left as they were."
        raise UserError(f"{error}\n{outcome}") from error
    has_marking_page = _write_answer_pages(store, final_grades, summary)
    write_blank_sheet(store, summary.assignment, (grade.student for grade in summary.grades))
    write_atomically(store.path / "grades.csv", render_grades_csv(summary).encode())
    context = {
        "assignment": summary.assignment,
        "summary": summary,
        "load_result": store.load_result,  # for answers and code, which the summary omits
        "has_marking_page": has_marking_page,
        "how_to_decide": HOW_TO_DECIDE,
    }
    report = render_page("report.html", **context)
    write_atomically(store.path / "report.html", report.encode(errors="replace"))
    save_ledger(store, ledger)  # last: it says that markers now see these results
    return summary


def _write_answer_pages(
    store: ResultStore, final_grades: dict[str, FinalGrade], summary: Summary
) -> bool:
    """Write the feedback and the marking page. Return whether there is anything to mark."""
    with tempfile.TemporaryFile("w+", encoding="utf-8", dir=store.path) as spool:
        marking_page = MarkingPage(store, summary.assignment, CachedRenderer(store.path), spool)
        _write_feedback(store, final_grades, summary, marking_page)
        return marking_page.write_file(store.path / "written.html")


def _write_feedback(
    store: ResultStore,
    final_grades: dict[str, FinalGrade],
    summary: Summary,
    marking_page: MarkingPage,
) -> None:
    """Write the pages and their zip, and add each result to `summary` and `marking_page`."""
    assignment = summary.assignment
    points = [question.points for question in assignment.written_questions]
    is_total_known = not any(x.has_unknown_points for x in assignment.written_questions)
    # The template is not given the model answers, so it cannot show them.
    context: dict[str, object] = {
        "homework": assignment.title,
        "titles": {question.name: question.title for question in assignment.questions},
        "written_out_of": sum(points) if points else None,
        "is_total_known": is_total_known,
        "late_penalty": assignment.late_penalty,
    }
    feedback_directory = store.path / "feedback"
    for path in feedback_directory.glob("*.html"):
        if not store.get_result_path(path.stem).exists():
            path.unlink()
    zip_path = store.path / "feedback.zip"
    with open_atomically(zip_path) as file, zipfile.ZipFile(file, "w") as archive:
        for result in store:
            final_grade = final_grades[result.student.key]
            grade = summary.add_result(result, final_grade)
            marking_page.add_result(result, final_grade)
            written = list_written_feedback(assignment, result, final_grade, marking_page.renderer)
            context.update(result=result, grade=grade, written=written)
            page = render_page("feedback.html", **context).encode(errors="replace")
            path = feedback_directory / f"{result.student.key}.html"
            if not path.is_file() or path.read_bytes() != page:
                write_atomically(path, page)
            if packed := pack_feedback(assignment, result, final_grade, page):
                entry = zipfile.ZipInfo(packed[0])
                entry.external_attr = 0o100644 << 16
                archive.writestr(entry, packed[1], zipfile.ZIP_DEFLATED)
            else:
                summary.not_handed_back.append(result.student.key)
