"""Find the evidence that a score may be unfair, so that a person decides.

Students read these reasons, so they quote nothing from a run.
"""

from collections.abc import Collection, Iterable, Mapping

from autograder.models.submission import Cell

REASONS = {
    "check": "The saved notebook shows the check passing for {}, but it fails in the grader.",
    "package": "A package that the grader does not have may have cost points in {}.",
    "syntax": "Syntax that the grader's version of Python cannot read may have cost points in {}.",
}


def list_review_reasons(
    questions: Iterable[str],
    cells: Iterable[Cell],
    failed_checks: Collection[str],
    causes: Mapping[str, Collection[str]],
) -> list[str]:
    """Return a sentence for each kind of evidence on `questions`, given each one's error causes."""
    saved_passes = {name for cell in cells for name in cell.passed_checks}
    affected: dict[str, list[str]] = {kind: [] for kind in REASONS}
    for question in questions:
        kinds = set(causes.get(question, ())) - {""}
        if question in saved_passes and question in failed_checks:
            kinds.add("check")
        for kind in kinds:
            affected[kind].append(question)
    return [REASONS[kind].format(", ".join(names)) for kind, names in affected.items() if names]
