"""Find the homework that a notebook was made from."""

import re
from collections.abc import Sequence

from autograder.course.loading import Homework
from autograder.models.submission import Cell
from autograder.runtime.cells import guess_defined_names


def recognize_homework(homeworks: Sequence[Homework], cells: Sequence[Cell]) -> Homework | None:
    """Return the best match, or None if the notebook names no answer of any homework.

    A composed homework shares answers with its sources, and a lesson's text may name others. So
    the title decides, and then the share of answers that the code defines.
    """
    text = "\n".join(cell.source for cell in cells)
    words, titles = set(re.findall(r"\w+", text)), re.findall(r"(?m)^# (.*\S)", text)
    defined = guess_defined_names("\n".join(cell.source for cell in cells if cell.is_code))

    def rank_homework(homework: Homework) -> tuple[float, ...]:
        count = len(defined & homework.answers.keys())
        return (
            homework.title.strip() in titles,
            count * count / len(homework.answers),  # recall times precision
            len(words & homework.answers.keys()),
        )

    return max((x for x in homeworks if words & x.answers.keys()), key=rank_homework, default=None)
