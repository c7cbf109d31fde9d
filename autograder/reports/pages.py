"""Render the HTML templates. Every value is escaped, and no page loads anything else."""

import re
import statistics
from base64 import b64encode
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from autograder.models.storage import open_atomically
from autograder.reports.summary import MIN_CORRELATION_COUNT, classify_outcome
from autograder.reports.text import NOT_A_ZERO, explain_score, format_points, get_failed_example


def render_page(template_name: str, **values: object) -> str:
    return ENVIRONMENT.get_template(template_name).render(values)


def write_page(path: Path, template_name: str, **values: object) -> None:
    """Write each part as it is rendered, so that a large page is never all in memory."""
    with open_atomically(path) as file:
        for part in ENVIRONMENT.get_template(template_name).generate(values):
            file.write(part.encode(errors="replace"))


def render_prose(text: str) -> Markup:
    """Set `names` as code. This text may quote a student, so nothing else in it is markup."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


ENVIRONMENT = Environment(
    loader=PackageLoader("autograder.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
ENVIRONMENT.filters.update(
    feedback_url=lambda key: f"feedback/{quote(key, safe='')}.html",
    svg_url=lambda svg: f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}",
    get_failed_example=get_failed_example,
    mean=statistics.fmean,
    median=statistics.median,
    other_name=lambda student: student.name if student.name != student.key else "",
    points=format_points,
    prose=render_prose,
    explain_score=explain_score,
    classify_outcome=classify_outcome,
)
ENVIRONMENT.globals.update(MIN_CORRELATION_COUNT=MIN_CORRELATION_COUNT, NOT_A_ZERO=NOT_A_ZERO)
