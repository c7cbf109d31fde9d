"""Choose the gradebook's column for an assignment, and the factor that scales grades to it."""

import re

from autograder.gradebook.finals import compute_total
from autograder.gradebook.lms_gradebook import Gradebook
from autograder.gradebook.sheets import NUMBER, normalize_header
from autograder.models.assignment import Assignment
from autograder.models.errors import UserError
from autograder.models.points import round_points

HOMEWORK_NUMBER = re.compile(r"(?<![a-z])(?:hw|homework|assignment|problem set|ps)[ _#-]*(\d+)")
GENERIC_WORDS = {"assignment", "grade", "homework", "mark", "points", "score"}


def parse_grade(cell: str) -> float | None:
    return round_points(float(cell.replace(",", "."))) if NUMBER.fullmatch(cell) else None


def parse_homework_number(text: str) -> int | None:
    match = HOMEWORK_NUMBER.search(text.casefold())
    return int(match[1]) if match else None


def _find_columns(book: Gradebook, assignment: Assignment) -> list[int]:
    if book.lms == "moodle":  # a worksheet is for one assignment
        return list(book.choices)
    titles = (normalize_header(assignment.name), normalize_header(assignment.title))
    numbers = set(map(parse_homework_number, titles)) - {None}
    numbered = [i for i, title in book.choices.items() if parse_homework_number(title) in numbers]
    if len(numbers) > 1:  # the directory and the title disagree
        return numbered if numbered[1:] else []
    if found := [i for i, title in book.choices.items() if title in titles] or numbered:
        return found
    # The only column is taken if it has no marks to lose and could be this assignment's.
    if len(book.choices) == 1:
        [(index, title)] = book.choices.items()
        own_words = GENERIC_WORDS.union(re.findall(r"[^\W\d_]{4,}", " ".join(titles)))
        has_marks = any(NUMBER.fullmatch(row[index]) for row in book.list_students())
        is_related = own_words.intersection(re.findall(r"[^\W\d_]+", title))
        if is_related and not has_marks and parse_homework_number(title) is None:
            return [index]
    return []


def choose_column(book: Gradebook, assignment: Assignment, requested: str | None) -> int:
    sheet = book.sheet
    if requested is None:
        found = _find_columns(book, assignment)
    elif (exact := sheet.find_column(requested)) is None:
        found = [i for i, title in book.choices.items() if title == normalize_header(requested)]
    elif exact in (book.id_column, book.group_column, *book.other_ids, *book.names):
        raise UserError(f"`{requested}` says who a student is, so it cannot take grades.")
    else:
        found = [exact]
    if len(found) == 1:
        return found[0]
    listed = book.choices or [i for i, cell in enumerate(sheet.header.cells) if cell]
    raise UserError(
        f"{sheet.path}: {'more than one' if found else 'no'} column fits "
        f"`{requested or assignment.name}`. Nothing was written. Give --column with one of:\n"
        + "\n".join(f"  {sheet.header[i]}" for i in listed)
    )


def find_maximum(book: Gradebook, column: int) -> float | None:
    if book.lms == "canvas":
        cells = [row[column] for row in book.sheet.rows if not book.get_id(row)]
    elif book.lms == "moodle":
        cells = [row[column + 1] for row in book.sheet.rows[:1]]
    else:
        cells = re.findall(r"(?:MaxPoints:|\[[^\]\d]*:) ?([\d.,]+)", book.sheet.header[column])
    return next(filter(None, map(parse_grade, cells)), None)


def choose_factor(
    book: Gradebook, column: int, assignment: Assignment, auto_only: bool, scale: bool | None
) -> float:
    """Return what to multiply grades by. `scale` is None if the user has not chosen."""
    maximum, total = find_maximum(book, column), compute_total(assignment, auto_only)
    header = f"{book.sheet.path}: `{book.sheet.header[column]}`"
    if scale is False:
        return 1
    if not auto_only and any(x.has_unknown_points for x in assignment.written_questions):
        raise UserError(
            "The total is not known, because a manual question has no points in the results "
            "directory's written.md. Enter them, or give --no-scale. Nothing was written."
        )
    if maximum is None:
        # Moodle's course gradebook has a maximum, 100 by default, that its export leaves out.
        is_moodle = book.sheet.header.names[column].endswith("(real)")
        if scale or is_moodle:
            advice = "Use the assignment's grading worksheet, or give" if is_moodle else "Give"
            raise UserError(
                f"{header} does not state its maximum. {advice} --no-scale to enter points out "
                f"of {total}. Nothing was written."
            )
        return 1
    if scale and total:
        return maximum / total
    if maximum in (total, compute_total(assignment)):
        return 1
    raise UserError(
        f"{header} is out of {maximum} points, but these grades are out of {total}. Give --scale "
        f"to convert them, or --no-scale to enter them as they are. Nothing was written."
    )
