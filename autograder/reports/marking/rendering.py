"""Render written text for the pages, reusing what the previous run rendered."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from autograder.gradebook.store import find_record
from autograder.models.storage import serialize_record, write_atomically

IMAGE_ID = re.compile(r"attachment:([0-9a-f]{16})")


@dataclass(frozen=True)
class _CacheRecord:
    renderer_digest: str
    html: dict[str, str]  # by the digest of the Markdown


class CachedRenderer:
    def __init__(self, directory: Path) -> None:
        self._path = directory / "cache" / "markdown.json"
        source = Path(__file__).with_name("markdown.py").read_bytes()
        self._current = _CacheRecord(hashlib.sha256(source).hexdigest(), {})
        stored = find_record(_CacheRecord, self._path)
        is_valid = stored and stored.renderer_digest == self._current.renderer_digest
        self._stored_html = stored.html if stored and is_valid else {}

    def render_html(self, text: str) -> str:
        """Return sanitised HTML, in which an image's `src` is `attachment:ID`."""
        if not text:
            return ""
        key = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
        html = self._current.html.get(key) or self._stored_html.get(key)
        if html is None:
            from autograder.reports.marking.markdown import render_markdown

            html = render_markdown(text.encode(errors="replace").decode())
        self._current.html[key] = html
        return html

    def render_markup(self, text: str, images: Mapping[str, str] | None = None) -> Markup:
        """Return the HTML with each of `images` embedded, once, so that repeats add no size."""
        remaining = dict(images or {})
        html = re.sub(
            f'<img src="{IMAGE_ID.pattern}"',
            lambda match: Markup('<img src="{}"').format(remaining.pop(match[1], "data:,")),
            self.render_html(text),
        )
        return Markup(html)

    def save_cache(self) -> None:
        """Store what this run used, which drops the entries of replaced answers."""
        if self._current.html != self._stored_html:
            write_atomically(self._path, serialize_record(self._current))
