"""A student's work once it has been read: cells in order, whatever file they came from."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Cell:
    number: int  # counted from 1 over all cells, as a person scrolling the notebook would
    source: str
    is_code: bool = True
    skipped: bool = False  # tagged `otter_ignore` or `skip-execution`, or `otter.ignore` is set
    checks: tuple[str, ...] = ()  # tests that the cell's `otter.tests` metadata runs after it
    passed_checks: tuple[str, ...] = ()  # checks that its saved outputs show as passed
    is_read_only: bool = False  # as otter makes the cells of a question's prompt
    output: str = ""  # the saved outputs as Markdown; kept only under a written question


@dataclass(frozen=True)
class ParsedSubmission:
    cells: tuple[Cell, ...]
    file: str = ""  # the chosen file, as the instructor would find it in what they gave us
    note: str = ""  # which file was chosen and why, when there was a choice
    is_script: bool = False
    assignment_name: str | None = None  # from the notebook's `otter` metadata
    # The student's own modules, packages and data, by path relative to the notebook.
    modules: dict[str, bytes] = field(default_factory=dict)
