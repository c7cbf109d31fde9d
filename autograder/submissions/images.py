"""Collect the images of written answers, from data URIs and from the student's own files.

The text then refers to each as `attachment:ID`. The id is a digest of the original bytes, so a
changed image is a changed answer.
"""

import base64
import hashlib
import io
import posixpath
import re
from collections.abc import Mapping
from urllib.parse import unquote

from autograder.submissions.files import MB

MAX_IMAGE_COUNT = 40  # in one submission's answers
MAX_IMAGE_BYTES = 25 * MB
MAX_PIXELS = 64_000_000
MAX_SVG_BYTES = 2 * MB
MAX_UNCHANGED_BYTES = 100_000  # a larger image is stored as WebP within `MAX_DIMENSIONS`
MAX_DIMENSIONS = (1600, 3200)
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
IMAGE_FILENAME = re.compile(r"\.(png|jpe?g|gif|webp|bmp|svg|heic|tiff?)$", re.IGNORECASE)

# The data may be wrapped into lines, of which the last is short.
_DATA_URI = (
    r"data:image/[\w.+-]{1,30};base64,[A-Za-z0-9+/]++"
    r"(?:\n[A-Za-z0-9+/]{60,}+)*+(?:\n[A-Za-z0-9+/]*+(?=[=)\"']))?=*"
)
_IMAGE = re.compile(
    r"!\[(?P<alt>[^\][\n]{0,300})\]\(\s*<?"
    rf"(?P<target>{_DATA_URI}|(?:[^()\n<>\"]|\([^()\n]{{0,50}}\)){{1,500}})"
    r">?(?:\s*\"[^\"\n]{0,300}\")?\s*\)"
    r"|<img\s[^<>]{0,300}?src\s*=\s*(?P<quote>[\"']?)"
    rf"(?P<src>{_DATA_URI}|[^\"'<>]{{1,500}}?)(?P=quote)(?:\s[^<>]{{0,300}}|/)?>"
    rf"|(?P<uri>{_DATA_URI})",
    re.IGNORECASE,
)


class _UnusableImageError(Exception):
    """Its message completes "because ..." in the notice that replaces the image."""


def make_data_uri(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _encode_image(content: bytes) -> str:
    """Return `content` as a data URI, small enough for a page that holds a whole class."""
    from PIL import Image, ImageOps

    if len(content) > MAX_IMAGE_BYTES:
        raise _UnusableImageError(f"it is over {MAX_IMAGE_BYTES // MB} MB")
    if content.lstrip().startswith(b"<") and b"<svg" in content[:2000]:
        if len(content) > MAX_SVG_BYTES:
            raise _UnusableImageError(f"it is an SVG of over {MAX_SVG_BYTES // MB} MB")
        # In an `img` element, a browser runs no script of an SVG and loads nothing for it.
        return make_data_uri("image/svg+xml", content)
    too_large = _UnusableImageError(f"it has over {MAX_PIXELS // 10**6} megapixels")
    try:
        with Image.open(io.BytesIO(content), formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            if len(content) <= MAX_UNCHANGED_BYTES:
                return make_data_uri(Image.MIME[str(image.format)], content)
            image.draft(None, (MAX_DIMENSIONS[0],) * 2)
            upright = ImageOps.exif_transpose(image)
            scaled = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
            scaled.thumbnail(MAX_DIMENSIONS)
            scaled.save(buffer := io.BytesIO(), "WEBP", quality=75, method=1)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise _UnusableImageError(
            "it is damaged, or not PNG, JPEG, GIF, WebP, BMP or SVG"
        ) from error
    return make_data_uri("image/webp", buffer.getvalue())


class ImageCollector:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self.images: dict[str, str] = {}  # data URIs by id
        self._used_paths: set[str] = set()
        self._attempt_count = 0

    def _read_target(self, target: str) -> bytes:
        if target.lower().startswith("data:"):
            try:
                return base64.b64decode(target.partition(",")[2] + "==")
            except ValueError as error:
                raise _UnusableImageError("its data are cut off") from error
        if re.match(r"(?i)(https?:)?//", target):
            raise _UnusableImageError("it is on another site")
        path = posixpath.normpath(unquote(target).replace("\\", "/")).casefold()
        # The path may be an absolute one on the student's computer.
        matches = [x for x in self.files if x.casefold() == path] or [
            x for x in self.files if posixpath.basename(x).casefold() == posixpath.basename(path)
        ]
        if not matches:
            raise _UnusableImageError("its file was not handed in, or is too large")
        self._used_paths.add(matches[0])
        return self.files[matches[0]]

    def _store_image(self, target: str, alt: str) -> str:
        """Return the Markdown that shows the image at `target`, or a notice of why none does."""
        try:
            self._attempt_count += 1
            if self._attempt_count > MAX_IMAGE_COUNT:
                raise _UnusableImageError(f"there are over {MAX_IMAGE_COUNT} images")
            content = self._read_target(target)
            image_id = hashlib.sha256(content).hexdigest()[:16]
            if image_id not in self.images:
                self.images[image_id] = _encode_image(content)
        except _UnusableImageError as error:
            source = "" if target.lower().startswith("data:") else target
            label = " ".join(filter(None, ["Image", alt, source]))
            return f"**[{label} is not shown, because {error}. See the submitted files.]**"
        return f"![{alt}](attachment:{image_id})"

    def collect_images(self, text: str) -> str:
        """Return `text` with each image stored in `images` and referred to by its id."""

        def replace_image(match: re.Match[str]) -> str:
            target = match["target"] or match["src"] or match["uri"]
            return self._store_image(target.strip(), match["alt"] or "")

        return _IMAGE.sub(replace_image, text)

    def collect_unused_files(self) -> str:
        """Return Markdown for the image files that no text refers to, such as a scanned page."""
        paths = [x for x in self.files if IMAGE_FILENAME.search(x) and x not in self._used_paths]
        return "\n\n".join(f"`{path}`\n\n{self._store_image(path, '')}" for path in paths)
