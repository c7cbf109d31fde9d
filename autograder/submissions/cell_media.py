"""Turn a cell's attachments and saved outputs into Markdown, for the written answers."""

import base64
import re
from collections.abc import Iterable, Mapping
from urllib.parse import quote

MAX_OUTPUT_CHARACTERS = 20_000
_ANSWER_START = re.compile(r"(?im)^#+ Written question\b|Your written answer:|<!-- *BEGIN QUESTION")
_ANSWER_END = re.compile(r"<!-- *END QUESTION")


def _join_text(value: object) -> str:
    lines = value if isinstance(value, list) else [value]
    return "".join(line for line in lines if isinstance(line, str))


def _find_image_uri(bundle: object) -> str:
    """Return the first image of a MIME bundle as a data URI, or an empty string."""
    for media_type, value in bundle.items() if isinstance(bundle, dict) else ():
        if re.fullmatch(r"image/[\w.+-]{1,30}", media_type, re.ASCII):
            data = _join_text(value)
            if "<" in data:  # an SVG is stored as text
                data = base64.b64encode(data.encode(errors="replace")).decode()
            return f"data:{media_type};base64,{re.sub(r'[^A-Za-z0-9+/=]+', '', data)}"
    return ""


def inline_attachments(source: str, attachments: Mapping[str, object]) -> str:
    """Return `source` with the first reference to each attachment replaced by its data URI."""
    remaining = {quote(name, errors="replace"): bundle for name, bundle in attachments.items()}

    def inline_attachment(match: re.Match[str]) -> str:
        name = quote(match[1].strip(), safe="/%")
        return _find_image_uri(remaining.pop(name, None)) or match[0]

    pattern = r"attachment:((?:[^()\"'<>\n]|\([^()\n]{0,20}\)){1,300}?)(?=[)\"'>]| \")"
    return re.sub(pattern, inline_attachment, source) if attachments else source


def is_in_answer(markdown: str, was_in_answer: bool) -> bool:
    """Return whether the cells after this Markdown cell may belong to a written answer."""
    *earlier, last = _ANSWER_END.split(markdown)
    return bool(_ANSWER_START.search(last)) or (was_in_answer and not earlier)


def fence_text(text: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def render_outputs(outputs: Iterable[object]) -> str:
    parts = []
    for output in (x for x in outputs if isinstance(x, dict)):
        bundle = output["data"] if isinstance(output.get("data"), dict) else {}
        text = _join_text(output.get("text") or bundle.get("text/plain")).rstrip()
        if uri := _find_image_uri(bundle):
            parts.append(f"![output]({uri})")
        elif text:
            notice = "\n[Cut. See the submitted notebook.]" * (len(text) > MAX_OUTPUT_CHARACTERS)
            parts.append(fence_text(text[:MAX_OUTPUT_CHARACTERS] + notice))
    return "\n\n".join(parts)
