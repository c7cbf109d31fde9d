"""Select a variant by student id, in the notebook and in the grader, and load its tables."""

import hashlib
import numbers
import unicodedata
import zipfile
from pathlib import Path
from typing import Any

MAX_ID_LENGTH = 100
ID_EXAMPLE = "ada.okafor@example.edu"


def normalize_student_id(student_id: Any) -> str:
    """Return the id without case, spaces and the email's domain. It is empty if there is none."""
    if not isinstance(student_id, str | numbers.Integral):
        return ""
    text = unicodedata.normalize("NFKC", str(student_id)).casefold().partition("@")[0]
    return "".join(text.split()).strip("<>\"'")[:MAX_ID_LENGTH]


def is_usable_id(student_id: Any) -> bool:
    """Reject a missing id, a placeholder such as `...`, and the notebook's own example."""
    has_characters = any(character.isalnum() for character in normalize_student_id(student_id))
    return has_characters and str(student_id).strip().casefold() != ID_EXAMPLE


def select_variant(student_id: Any, build: str, variant_count: int) -> int:
    """Return the variant's index. `build` is hashed too, so two students rarely share twice."""
    digest = hashlib.sha256(f"{build} {normalize_student_id(student_id)}".encode(errors="replace"))
    return int(digest.hexdigest(), 16) % variant_count


def load_student_table(archive: Path, build: str, student_id: Any, name: str) -> Any:
    """Return the student's table `name`. If there is none, print the reason and return `...`."""
    import pandas as pd  # the grader imports this module at start-up for the ids alone

    if not is_usable_id(student_id):
        print(f'Set STUDENT_ID to your own email address, as in "{ID_EXAMPLE}", and run again.')
        return ...
    with zipfile.ZipFile(archive) as tables:
        indexes = {x.split("/")[1] for x in tables.namelist() if x.startswith(f"{build}/")}
        if not indexes:
            print(f"{archive} came with another notebook. Use the one that came with this one.")
            return ...
        index = select_variant(student_id, build, len(indexes))
        print(f'Loaded `{name}` for "{normalize_student_id(student_id)}". Is that spelled right?')
        return pd.read_csv(tables.open(f"{build}/{index}/{name}.csv"))
