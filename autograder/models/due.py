"""The `due` setting: a date and time with a time zone."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

_ZONE_NAME = re.compile(r"(?P<time>.+:\d\d) +(?P<zone>[A-Za-z][\w/+-]+)")


def parse_due(text: str) -> datetime:
    """Parse an ISO date and time, followed by an IANA zone name or a UTC offset."""
    try:
        if match := _ZONE_NAME.fullmatch(text):
            return datetime.fromisoformat(match["time"]).replace(tzinfo=ZoneInfo(match["zone"]))
        if (due := datetime.fromisoformat(text)).tzinfo:
            return due
    except (ValueError, OSError, ZoneInfoNotFoundError):
        pass
    raise ValueError("write it as `2027-01-15 23:59 America/New_York` or `2027-01-15 23:59-05:00`")


def validate_due(value: object) -> str:
    """Return `value` as text that `parse_due` accepts. YAML may have made it a `datetime`."""
    parse_due(str(value))
    return str(value)
