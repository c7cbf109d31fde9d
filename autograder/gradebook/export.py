"""Fill one column of the gradebook that an instructor exported, and keep every other byte.

A grade is entered only where student, column and scale are certain. Everyone who is left out is
listed with the cause.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from autograder.gradebook import moodle
from autograder.gradebook.columns import (
    choose_column,
    choose_factor,
    find_maximum,
    parse_grade,
    parse_homework_number,
)
from autograder.gradebook.finals import FinalGrade, compute_grades
from autograder.gradebook.lateness import ReportedLateness, load_lateness, save_lateness
from autograder.gradebook.lms_gradebook import NO_MARK_YET, Gradebook, read_gradebook
from autograder.gradebook.marks import HOW_TO_MARK
from autograder.gradebook.matching import Match, match_rows
from autograder.gradebook.review import HOW_TO_DECIDE
from autograder.gradebook.sheets import Row, normalize_header
from autograder.gradebook.store import ResultStore
from autograder.gradebook.student_ids import add_identifiers
from autograder.models.assignment import Assignment
from autograder.models.errors import UserError
from autograder.models.points import round_points
from autograder.models.results import Result
from autograder.models.storage import write_atomically

HELD = "Held for review, so left as it was"
NAME_DISAGREES = "The id matches but the name does not, so enter by hand"
GROUP_ADVICE = (
    "For a Canvas group, the download names no other member. Add a `Group` column with each "
    "member's group to the gradebook, and export again."
)


@dataclass
class _Plan:
    book: Gradebook
    target: int  # the index of the column to fill
    maximum: float | None
    factor: float
    values: dict[Row, str] = field(default_factory=dict)
    entered_keys: set[str] = field(default_factory=set)
    notices: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # by heading


def export_grades(
    results_directory: Path,
    gradebook: Path,
    output_path: Path,
    column: str | None = None,
    auto_only: bool = False,
    scale: bool | None = None,
) -> list[str]:
    """Write `gradebook` with the final grades to `output_path`. Return the lines to print."""
    store = ResultStore(results_directory)
    assignment = store.load_assignment()
    store.require_finished()
    book = read_gradebook(gradebook)
    _check_output_path(output_path, gradebook, store)
    target = choose_column(book, assignment, column)
    results = [_strip_details(result) for result in store]
    matches = match_rows(book, [result.student for result in results])
    _require_matches(book, matches)
    if book.status_column is not None:
        _record_lateness(store, book, results, matches)
    if assignment.build:
        _record_identifiers(store, book, matches)
    grades, _ = compute_grades(store, auto_only)
    if keys := [key for key, grade in grades.items() if grade.written is None and not grade.review]:
        raise UserError(
            f"Written marks are missing for {len(keys)}: {', '.join(keys)}. {HOW_TO_MARK} "
            "Or send the autograded points alone with --auto-only. Nothing was written."
        )
    factor = choose_factor(book, target, assignment, auto_only, scale)
    plan = _Plan(book, target, find_maximum(book, target), factor)
    for result in results:
        key = result.student.key
        _plan_student(plan, result, grades[key], matches[key])
    _list_unmatched_rows(plan, matches)
    content = book.sheet.fill_column(target, plan.values)
    try:
        write_atomically(output_path, content)
    except OSError as error:
        raise UserError(f"{output_path} cannot be written: {error.strerror}.") from error

    count = f"{len(plan.entered_keys)} of {len(grades)} grades"
    row_count = f", on {len(plan.values)} rows" if len(plan.values) > len(plan.entered_keys) else ""
    lines = [f"Wrote {output_path}: {count} in `{book.sheet.header[target]}`{row_count}."]
    if factor != 1:
        lines.append(f"They were scaled to {plan.maximum} points.")
    lines += _list_warnings(book, target, assignment, results, matches)
    for title in sorted(plan.notices, key=lambda title: (title != HELD, title)):
        items = plan.notices[title]
        lines += [f"{title} ({len(items)}):", *(f"  {item}" for item in items)]
        lines += [HOW_TO_DECIDE] if title == HELD else []
    return lines


def _strip_details(result: Result) -> Result:
    """Drop the answers and images, so that a large class fits in memory."""
    return Result(result.student, result.status, note=result.note, attempt=result.attempt)


def _check_output_path(output_path: Path, gradebook: Path, store: ResultStore) -> None:
    if output_path.exists() and output_path.samefile(gradebook):
        raise UserError(f"--out names the gradebook itself. Keep {gradebook}, and name a new file.")
    if output_path.is_dir():
        raise UserError(f"{output_path} is a directory. Give --out the name of a file.")
    reserved = [store.path / name for name in ("marks", "results", "work", "grades.csv")]
    for path in [*reserved, *store.path.glob("*.json")]:
        if output_path.resolve().is_relative_to(path.resolve()):
            raise UserError(f"--out cannot be in {path}, which is part of the results.")
    if (output_path.suffix.lower() == ".xlsx") != (gradebook.suffix.lower() == ".xlsx"):
        raise UserError(f"--out gets a copy of {gradebook.name}, so give it the same extension.")


def _require_matches(book: Gradebook, matches: dict[str, Match]) -> None:
    if not all(match.rows for match in matches.values()):
        book.check_ids()
    if not any(match.rows for match in matches.values()):
        advice = "Is it this class's, and exported with the students' ids and names?"
        if book.lms == "moodle":
            advice = "Moodle numbers participants anew for each assignment: use this one's sheet."
        raise UserError(f"No submission matches a row of {book.sheet.path}. {advice}")


def _record_identifiers(store: ResultStore, book: Gradebook, matches: dict[str, Match]) -> None:
    """Store whom each submission is from, so that every page checks its STUDENT_ID against that."""
    identifiers = {
        key: [text for row in match.rows for text in book.list_identifiers(row)]
        for key, match in matches.items()
        if match.is_certain
    }
    add_identifiers(store, identifiers)


def _record_lateness(
    store: ResultStore, book: Gradebook, results: list[Result], matches: dict[str, Match]
) -> None:
    """Store the lateness in Moodle's worksheet, so that `grades.csv` and the feedback have it."""
    record = load_lateness(store)
    for result in results:
        match = matches[result.student.key]
        statuses = [s for s in map(book.get_status, match.rows) if not moodle.is_unsubmitted(s)]
        if statuses and match.is_certain:
            delays = {moodle.parse_late_days(status) for status in statuses}
            days = delays.pop() if len(delays) == 1 else None  # members' extensions may differ
            record.students[result.student.key] = ReportedLateness(result.attempt.work_digest, days)
    save_lateness(store, record)


def _find_obstacle(
    book: Gradebook, row: Row, target: int, result: Result, grade: FinalGrade
) -> tuple[str, str] | None:
    """Return a heading and a detail if the grade must not be entered in the student's `row`."""
    old, status = row[target], book.get_status(row)
    if parse_grade(old) is None and not NO_MARK_YET.fullmatch(normalize_header(old)):
        return "Excused or marked in words, so left as it was", old
    if grade.review:
        return HELD, " ".join(grade.review)
    if grade.final is None:
        return "Not graded, so left as it was", f"{result.status}: {result.note}"
    if moodle.is_unsubmitted(status):
        return "Not submitted in Moodle, so left as it was", f"{grade.final}, {status.strip(' -')}"
    if book.lms == "moodle" and moodle.is_locked(row, target):
        heading = "Locked or overridden in Moodle's gradebook, so left as it was"
        return heading, f"{grade.final}, but the grade cannot be changed"
    return None


def _plan_student(plan: _Plan, result: Result, grade: FinalGrade, match: Match) -> None:
    book, target, factor = plan.book, plan.target, plan.factor
    key, notices, points = result.student.key, plan.notices, grade.final
    if points is not None and factor != 1:
        points = round_points(round(points * factor, 2))
    entry = f"{key}: {'no final grade' if points is None else points}"
    if not match.rows:
        notices["Matches nobody in the gradebook"].append(entry)
        return
    if not match.is_certain:
        rows = " or ".join(f"{book.get_label(row)} on line {row.line}" for row in match.rows)
        if match.name_disagrees:
            notices[NAME_DISAGREES].append(f"{entry}, but that id is {rows}")
        else:
            notices["Ambiguous, so enter by hand"].append(f"{entry}, could be {rows}")
        return
    for row in match.rows:
        label = f"{book.get_label(row)} of {key}" if match.is_group else key
        if obstacle := _find_obstacle(book, row, target, result, grade):
            notices[obstacle[0]].append(f"{label}: {obstacle[1]}")
            continue
        assert points is not None  # or there would be an obstacle
        old, entry = parse_grade(row[target]), f"{label}: {points}"
        plan.values[row] = row[target] if old == points else book.sheet.format_number(points)
        plan.entered_keys.add(key)
        if old not in (None, points):
            notices["Replaced an earlier grade"].append(f"{entry}, was {row[target]}")
        if grade.penalty:
            notices["Late, with the penalty applied"].append(entry)
        elif grade.late_days != 0 and points:
            notices["Late, with no penalty applied"].append(entry)
        if plan.maximum and points > plan.maximum:
            notices["Outside the column's range, which the LMS may refuse"].append(entry)


def _list_unmatched_rows(plan: _Plan, matches: dict[str, Match]) -> None:
    book, target = plan.book, plan.target
    matched_rows = {row for match in matches.values() for row in match.rows}
    heading = "No submission"
    if book.lms == "canvas" and any(match.name_disagrees for match in matches.values()):
        heading += ", or a member of a group"
    for row in book.list_students():
        if row not in matched_rows and book.get_name(row) not in ("Student, Test", "Test Student"):
            mark = f": {row[target]}" if row[target] else ""
            plan.notices[heading].append(book.get_label(row) + mark)


def _list_warnings(
    book: Gradebook,
    target: int,
    assignment: Assignment,
    results: list[Result],
    matches: dict[str, Match],
) -> list[str]:
    lines = []
    numbers = map(parse_homework_number, [assignment.name, assignment.title])
    if parse_homework_number(book.sheet.header[target]) not in (None, *numbers):
        lines.append(f"Check the column: these are the grades of {assignment.name}.")
    if book.lms == "canvas" and any(match.name_disagrees for match in matches.values()):
        lines.append(GROUP_ADVICE)
    if book.lms == "moodle":
        lines.append(
            "Upload this before feedback.zip. Moodle skips a grade that changed after the row's "
            "last-modified date, or whose date it cannot read, unless the upload allows updating "
            "more recently modified records."
        )
    elif assignment.late_penalty and any(result.student.lms == "moodle" for result in results):
        lines.append("Only Moodle's grading worksheet says who was late, and this is not one.")
    return lines
