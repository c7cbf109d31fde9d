"""The items of a rubric, which is Markdown in which each item starts with its points."""

import hashlib
import re
import textwrap
from dataclasses import dataclass
from functools import cache

from autograder.models.points import Points, round_points

# The start of a list item such as `- 1 point: ...`, `2. (0.5 pts) ...` or `* **2 marks**: ...`.
# `- 1 point off for ...` is prose.
ITEM_POINTS = re.compile(
    r"^(?P<prefix>(?:[-*+]|\d+[.)]) +[*(\[]*\+?)(?P<points>\d*[.,]?\d+) *(?:point|pt|mark)s?\b"
    r"(?! +(?:off|deducted)\b)",
    re.MULTILINE | re.IGNORECASE,
)
_ITEM = re.compile(
    ITEM_POINTS.pattern + r"[*)\]]*[ :.,–—-]*(?:(?<=:)\*\*(?= ))?"
    r"(?P<text>.*(?:\n(?![-*+] |\d+[.)] |#).+|\n\n +\S.*)*)",
    ITEM_POINTS.flags,
)


@dataclass(frozen=True)
class RubricItem:
    points: Points
    text: str  # Markdown


@dataclass(frozen=True)
class Rubric:
    items: tuple[RubricItem, ...]
    notes: str  # the Markdown that is not an item

    @property
    def total(self) -> Points:
        return round_points(sum(item.points for item in self.items))


def parse_item_points(item: re.Match[str]) -> Points:
    return round_points(float(item["points"].replace(",", ".")))


@cache
def parse_rubric(text: str) -> Rubric:
    items = []
    for match in _ITEM.finditer(text):
        first_line, _, rest = match["text"].partition("\n")
        item_text = f"{first_line}\n{textwrap.dedent(rest)}".strip()
        items.append(RubricItem(parse_item_points(match), item_text))
    return Rubric(tuple(items), _ITEM.sub("", text).strip())


@cache
def compute_text_id(text: str) -> str:
    """Return the id of a rubric item or a review reason. No spreadsheet reads it as a number."""
    return "i" + hashlib.sha256(ascii(text.split()).encode()).hexdigest()[:6]
