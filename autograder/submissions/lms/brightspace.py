"""Brightspace: `20417-88031 - Ada Okafor - Jan 2, 2027 454 PM/hw1.ipynb`, or the same flat."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache

from autograder.submissions.lms import upload

_ENTRY = re.compile(
    r"(?P<prefix>(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<time>(?:(?! - ).)*?20\d\d.*?))"
    r"(?: - (?P<file>.+))?"
)
_LOCALES = ("en", "en_GB", "cy", "da", "de", "es", "fr", "fr_CA", "it", "nl", "pt", "sv", "tr")


def find_uploads(entries: upload.Entries) -> Iterator[upload.Upload]:
    matches = upload.match_entries(_ENTRY, entries)
    times = [_parse_time(match["time"]) for match in matches]
    # A time that was not parsed cannot be ranked, so that student's attempts go by file times.
    unranked_ids = {match["id"] for match, time in zip(matches, times, strict=True) if not time}
    for match, time in zip(matches, times, strict=True):
        handback = upload.get_feedback_path(match, " - ")
        student = upload.make_student("brightspace", match["name"], match["id"], handback)
        attempt = (
            time.replace(tzinfo=UTC).timestamp() if time and match["id"] not in unranked_ids else 0
        )
        files = upload.restore_names(entries[match.string], match["file"], attempt)
        yield upload.Upload(match.string, student, files, time.isoformat() if time else "")
    if matches and "index.html" in entries:
        yield upload.Upload("index.html", None, [])


@cache
def _load_month_numbers() -> dict[str, int]:
    from babel.dates import get_month_names  # only Brightspace's downloads should pay for it

    return {
        name.casefold().rstrip("."): number
        for locale in _LOCALES
        for width in ("abbreviated", "wide")
        for number, name in get_month_names(width, locale=locale).items()
    }


def _parse_time(text: str) -> datetime | None:
    """Parse `Jan 2, 2027 454 PM` or `2 Mai 2027 1654`. Return None for any other form."""
    text, numbers = text.casefold(), _load_month_numbers()
    match = re.search(r"(20\d\d),? (\d\d?)\D?(\d\d)\s?([ap]?)", text)
    months = [numbers[word] for word in re.findall(r"[^\W\d]+", text) if word in numbers]
    day = re.search(r"\b\d\d?\b", text)
    if not (match and day and len(months) == 1):
        return None
    year, hour, minute = map(int, match.groups()[:3])
    hour = hour % 12 + 12 * (match[4] == "p") if match[4] else hour
    try:
        return datetime(year, months[0], int(day[0]), hour, minute)
    except ValueError:
        return None
