"""What `grade` prints: its progress, the changed scores and a summary of the class."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable

from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from autograder.gradebook.marks import HOW_TO_MARK
from autograder.gradebook.review import HOW_TO_DECIDE
from autograder.models.results import Result
from autograder.reports.summary import Summary
from autograder.reports.text import describe_rubric_problem, format_points

BAR_WIDTH = 40
MAX_LISTED = 10

ResultPairs = Iterable[tuple[Result | None, Result]]  # each student's previous and current result


def track_progress(pairs: ResultPairs, total: int) -> ResultPairs:
    console = Console(stderr=True)
    return track(pairs, "Grading", total, console=console, disable=not console.is_terminal)


def print_changes(pairs: ResultPairs) -> None:
    """Print how many were graded and whose score changed."""
    counts: Counter[bool] = Counter()  # by whether the result was reused
    changes = []
    for previous, result in pairs:
        counts[previous is not None and previous.graded_from == result.graded_from != ""] += 1
        if previous and previous.score != result.score:
            before, after = (format_points(row.score) or "none" for row in (previous, result))
            changes.append(f"  {result.student.key}: {before} -> {after}")
    print(f"Graded {counts[False]} now; {counts[True]} unchanged since the last run.")
    if changes:
        print("Marks that moved:", *sorted(changes), sep="\n")


def print_keys(heading: str, keys: list[str]) -> None:
    if keys:
        more = f" and {len(keys) - MAX_LISTED} more" if keys[MAX_LISTED:] else ""
        print(f"{heading} ({len(keys)}): {', '.join(sorted(keys)[:MAX_LISTED])}{more}")


def print_summary(summary: Summary) -> None:
    """Print the status counts, the score distribution and the commonest mistakes."""
    console = Console(markup=False, emoji=False, highlight=False)

    def make_printable(text: str) -> str:
        printable = "".join(character if character.isprintable() else " " for character in text)
        return printable.encode(console.encoding, "replace").decode(console.encoding)

    def print_paragraph(text: str, style: str = "") -> None:
        console.print("\n" + make_printable(text), style=style, soft_wrap=True)

    assignment = summary.assignment
    suffix = " (simulated class)" if assignment.simulated else ""
    print_paragraph(assignment.title + suffix, "bold")
    statuses = (f"{count} {status}" for status, count in summary.statuses.most_common())
    console.print(", ".join(statuses) or "No submissions")

    if held := summary.list_held():
        print_paragraph(f"Held for review, with no final grade: {len(held)}", "bold")
        for grade in held[:MAX_LISTED]:
            line = f"  {grade.student.key}: {' '.join(grade.review)}"
            console.print(make_printable(line), soft_wrap=True)
        console.print(f"grades.csv and the report list them all. {HOW_TO_DECIDE}", soft_wrap=True)

    if scores := summary.get_scores():
        mean, median = statistics.fmean(scores), format_points(statistics.median(scores))
        out_of = format_points(assignment.out_of)
        print_paragraph(f"Scores out of {out_of}: mean {mean:.1f}, median {median}", "bold")
        bins = summary.compute_histogram(max_bin_count=11)
        block = "#" if console.options.ascii_only else "\N{FULL BLOCK}"
        max_count = max(bin.student_count for bin in bins)
        chart = Table.grid(Column(justify="right"), Column(justify="right"), padding=(0, 2))
        chart.add_column(style="blue", overflow="crop")
        for bin in reversed(bins):
            bar = block * math.ceil(BAR_WIDTH * bin.student_count / max_count)
            chart.add_row(bin.label, str(bin.student_count), bar)
        console.print(chart)

    if summary.mistakes:
        print_paragraph("Commonest mistakes", "bold")
        table = Table.grid(Column(justify="right"), "", Column(overflow="fold"), padding=(0, 2))
        for (question, hint), count in summary.mistakes.most_common(5):
            table.add_row(str(count), make_printable(question), make_printable(hint))
        console.print(table)

    if count := summary.count_flagged():
        print_paragraph(f"Submissions that need a person: {count}. The report lists them.")
    if summary.unmarked:
        print_paragraph(f"Written answers without marks: {summary.unmarked}. {HOW_TO_MARK}")
    for problem in filter(None, map(describe_rubric_problem, assignment.written_questions)):
        print_paragraph(problem)
    if summary.conflicts:
        print_paragraph(f"Markers disagree: {len(summary.conflicts)}", "bold")
        for line in summary.conflicts[:MAX_LISTED]:
            console.print(f"  {make_printable(line)}", soft_wrap=True)
        console.print("written.html shows both marks of each. Choose one there.", soft_wrap=True)
