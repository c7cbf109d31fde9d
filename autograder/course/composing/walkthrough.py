"""Let each chosen answer's walkthrough run without the questions that were left out."""

from autograder.checks.syntax import IMPORTS
from autograder.course.loading import MARKER, Homework
from autograder.course.variables import list_dependencies, split_statements
from autograder.course.variants.cells import read_walkthroughs


def _list_statements(homework: Homework, text: str) -> list[str]:
    """Return the statements of `text` but for imports, which a composed lesson keeps."""
    statements = (x for cell in homework.list_cells(text) for x in split_statements(cell))
    return [source for node, source in statements if not isinstance(node, IMPORTS)]


def render_walkthrough(homework: Homework, texts: list[str]) -> str:
    """Return the sections for the answers in `texts`, the composed lesson's part of `homework`.

    Each starts with the statements of the original solution that it needs and that have not run.
    """
    sections = read_walkthroughs(homework.secret)
    solution = MARKER.sub(
        lambda marker: f"```\n\n{sections.get(marker[1], '')}\n```python\n{marker[0]}",
        homework.lesson,
    )
    # The build states a personal answer wherever a walkthrough reads it.
    present = {answer.source for answer in homework.answers.values() if answer.is_personal}
    statements, parts = _list_statements(homework, solution), []
    for text in texts:
        present.update(_list_statements(homework, text))
        for name in filter(sections.__contains__, MARKER.findall(text)):
            own = _list_statements(homework, sections[name])
            present.update(own)
            earlier = statements[: statements.index(homework.answers[name].source)]
            required = [x for x in list_dependencies(earlier, len(own)) if x not in present]
            present.update(required)
            cell = "\n\n```python\n{}\n```".format("\n".join(required)) if required else ""
            parts.append(f"## {name}{cell}{sections[name]}")
    return "".join(parts)
