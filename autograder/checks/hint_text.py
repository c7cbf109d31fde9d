"""What the grader recognises in the text of a failed check, which is all that otter passes on."""

from itertools import takewhile

HINT_PREFIX = "Hint: "
WRONG_FORM = "does not have the form that the question asks for"


def split_hints(text: str) -> tuple[list[str], str]:
    """Return the hints with which `text` starts, and the rest of it."""
    lines = text.split("\n")
    hints = list(takewhile(lambda line: line.startswith(HINT_PREFIX), lines))
    return [hint.removeprefix(HINT_PREFIX) for hint in hints], "\n".join(lines[len(hints) :])
