"""Render a notebook's Markdown and LaTeX as sanitised HTML and MathML.

HTML other than a few formatting tags is shown as text. Import this module only on a cache miss:
its libraries are slow to load.
"""

import html
import re
from collections.abc import Sequence
from typing import Any
from xml.etree import ElementTree

import nh3
from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

MAX_FORMULA_CHARACTERS = 5_000

FORMATTING_TAGS = set(
    [
        "b",
        "i",
        "u",
        "s",
        "em",
        "strong",
        "sub",
        "sup",
        "br",
        "hr",
        "p",
        "code",
        "pre",
        "blockquote",
        "ul",
        "ol",
        "li",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
        "div",
        "span",
        "font",
        "center",
        "mark",
        "small",
    ]
)
MATH_TAGS = set(
    [
        "math",
        "mrow",
        "mi",
        "mn",
        "mo",
        "ms",
        "mtext",
        "mspace",
        "msub",
        "msup",
        "msubsup",
        "munder",
        "mover",
        "munderover",
        "mfrac",
        "msqrt",
        "mroot",
        "mtable",
        "mtr",
        "mtd",
        "mstyle",
        "mpadded",
        "menclose",
    ]
)
MATH_ATTRIBUTES = set(
    [
        "display",
        "displaystyle",
        "mathvariant",
        "accent",
        "accentunder",
        "stretchy",
        "fence",
        "form",
        "separator",
        "movablelimits",
        "linethickness",
        "columnalign",
    ]
)
_TAG = re.compile(r"</?(\w+)(?:\s+[\w-]+=(?:\"[^\"]*\"|'[^']*'|[#\w%]+))*\s*/?>")
_PRICE = re.compile(r"\$(?=\d[\d,.]*(?:/| +)[A-Za-z]{2,}[^$\\]*[\s(]\$\S)")
_BRACKETED_MATH = re.compile(r"\\{1,2}(?:\((.{1,2000}?)\\{1,2}\)|\[(.{1,2000}?)\\{1,2}\])", re.S)
# Macros can expand exponentially, and the other commands would hide text.
_UNSUPPORTED = re.compile(
    r"\\(?:(?:re)?new(?:command|environment)|def|let|DeclareMath\w*|href|[hv]?phantom)(?![a-z])"
)
_CLEANER = nh3.Cleaner(
    tags=FORMATTING_TAGS | MATH_TAGS | {"a", "img"},
    attributes={
        "a": {"href", "title"},
        "img": {"src", "alt"},
        "ol": {"start"},
        "td": {"colspan", "rowspan"},
        "th": {"colspan", "rowspan"},
        "mspace": {"width"},
        **dict.fromkeys(MATH_TAGS - {"mspace"}, MATH_ATTRIBUTES),
    },
    url_schemes={"http", "https", "attachment"},
    set_tag_attribute_values={"a": {"target": "_blank"}},
)


def _convert_formula(latex: str, is_block: bool) -> str:
    source = f"<code>{html.escape(latex.strip())}</code>"
    if len(latex) > MAX_FORMULA_CHARACTERS or _UNSUPPORTED.search(latex):
        return source
    # A bare % would start a comment, and the converter aligns only in `align`.
    latex = re.sub(r"(?<!\\)%", r"\\%", latex)
    latex = re.sub(
        r"(\\(?:begin|end))\{(?:aligned|split|eqnarray\*?|align)\}", r"\1{align*}", latex
    )
    latex = re.sub(r"\\(?:begin|end)\{equation\*?\}", "", latex)
    try:
        element = convert_to_element(latex, display="block" if is_block else "inline")
    except Exception:  # the converter has no common base class for its errors
        return source
    for node in element.iter():
        node.text = html.unescape(node.text or "")  # it stores entities as text
    return ElementTree.tostring(element, encoding="unicode", short_empty_elements=False)


def _render_math(_: object, tokens: Sequence[Token], index: int, *__: Any) -> str:
    return _convert_formula(tokens[index].content, tokens[index].type != "math_inline")


def _render_tag(_: object, tokens: Sequence[Token], index: int, *__: Any) -> str:
    tag = _TAG.fullmatch(content := tokens[index].content)
    return content if tag and tag[1].lower() in FORMATTING_TAGS else html.escape(content)


def _render_image(_: object, tokens: Sequence[Token], index: int, *__: Any) -> str:
    source, alt = str(tokens[index].attrs["src"]), html.escape(tokens[index].content)
    if re.fullmatch(r"attachment:[0-9a-f]{16}", source):
        return f'<img src="{source}" alt="{alt}">'
    return f"<strong>[Image {alt} {html.escape(source[:200])} is not shown.]</strong>"


def _parse_price(state: StateInline, silent: bool) -> bool:
    r"""Keep the first sign of `$2 an hour, so $\beta$` from opening a formula."""
    if not _PRICE.match(state.src, state.pos, state.posMax):
        return False
    state.pending += "" if silent else "$"
    state.pos += 1
    return True


def _parse_bracketed_math(state: StateInline, silent: bool) -> bool:
    if not (match := _BRACKETED_MATH.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("math_inline" if match[1] else "math_inline_double", "math", 0)
        token.content = match[1] or match[2]
    state.pos = match.end()
    return True


def _create_parser() -> MarkdownIt:
    # A link reference definition, such as `[1]: smith2020`, would not be shown.
    parser = MarkdownIt("js-default", {"html": True}).disable(["html_block", "reference"])
    parser.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_digits=False,
        double_inline=True,
        allow_blank_lines=False,
    )
    parser.use(amsmath_plugin)
    parser.inline.ruler.before("math_inline", "price", _parse_price)
    parser.inline.ruler.before("escape", "bracketed_math", _parse_bracketed_math)
    for name in ("math_inline", "math_inline_double", "math_block", "amsmath"):
        parser.add_render_rule(name, _render_math)
    parser.add_render_rule("html_inline", _render_tag)
    parser.add_render_rule("image", _render_image)
    return parser


_PARSER = _create_parser()


def render_markdown(text: str) -> str:
    """Return safe HTML, in which an image's `src` is `attachment:ID`."""
    return _CLEANER.clean(_PARSER.render(text)).strip()
