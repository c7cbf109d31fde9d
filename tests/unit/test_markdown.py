"""A student's Markdown is rendered, and all else that they typed stays visible text."""

import html
import random
import re

import pytest

from autograder.reports.marking import markdown
from autograder.reports.marking.markdown import render_markdown
from autograder.reports.marking.rendering import CachedRenderer

IMAGE_ID = "0123456789abcdef"


def get_visible_text(source):
    return html.unescape(re.sub(r"<[^>]+>", "", render_markdown(source)))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("*a* **b**", "<em>a</em> <strong>b</strong>"),
        ("| a |\n|---|\n| 1 |", "<td>1</td>"),
        ("a<br><b>b</b>", "a<br><b>b</b>"),
        ("$x_1^2$", "<msubsup><mi>x</mi><mn>1</mn><mn>2</mn></msubsup>"),
        ("$ a*b*c $", "<math"),
        (r"\(\beta\)", "<mi>β</mi>"),
        ("$$\n\\frac{a}{b}\n$$", '<math display="block"><mrow><mfrac>'),
        (r"text $$\begin{aligned}a&=b\\c&=d\end{aligned}$$", "<mtable"),
        ("\\begin{align}\na&=b\n\\end{align}", "<mtable"),
        (r"$\text{a<b}$", "<mtext>a&lt;b</mtext>"),
        (r"$1.94 an hour, so $\beta$", "$1.94 an hour, so <math"),
        (r"$\frac{1}{$", r"<code>\frac{1}{</code>"),
        (r"$\def\a{\a\a}\a$", "<code>"),
    ],
)
def test_markup_is_rendered(source, expected):
    assert expected in render_markdown(source)


@pytest.mark.parametrize(
    "source",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "<iframe src=x></iframe><style>* { display: none }</style>",
        "if a<b and c>d",
        "<!-- my answer -->",
        "[x](javascript:alert(1))",
        "[1]: smith2020",
        "between $1.94 and $2.10",
    ],
)
def test_other_text_stays_text(source):
    assert render_markdown(source) == f"<p>{html.escape(source, quote=False)}</p>"


def test_a_percent_sign_hides_nothing_of_a_formula():
    assert get_visible_text("$50% + x$") == "50%+x"


@pytest.mark.parametrize("seed", range(5))
def test_no_combination_yields_an_active_element_or_attribute(seed):
    pieces = [
        *["$", "$$", "\n", "\n\n", "`", "<b>", "</p>", "<table>", "}", "\\text{", "\\style{a:b}{"],
        *['<div onclick="x()">', '<span style="top:0">', "<script>", "<svg onload=x>", '"', "<"],
        *["![a](https://example.invalid/a.png)", "[a](javascript:x)", "\\href{javascript:x}{"],
    ]
    rng = random.Random(seed)
    for _ in range(100):
        tags = re.findall(r"<[^>]+>", render_markdown("".join(rng.choices(pieces, k=12))))
        assert not re.search(r"<(script|svg|img)| (on\w+|style|href|src)=", " ".join(tags))


def test_an_image_is_embedded_once(tmp_path):
    source = f"![a](attachment:{IMAGE_ID})" * 2
    page = CachedRenderer(tmp_path).render_markup(source, {IMAGE_ID: "data:image/png;base64,AA"})
    assert re.findall('src="([^"]*)"', page) == ["data:image/png;base64,AA", "data:,"]


def test_a_second_run_renders_only_new_text(tmp_path, monkeypatch):
    first = CachedRenderer(tmp_path)
    expected = first.render_html("*old*")
    first.save_cache()
    monkeypatch.setattr(markdown, "render_markdown", str.upper)
    second = CachedRenderer(tmp_path)
    assert [second.render_html(text) for text in ("*old*", "new")] == [expected, "NEW"]
