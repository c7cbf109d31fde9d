"""Let one mistake cost one question: retry an answer with the reference's earlier answers.

The retry runs in a child of its own, which gets no code of its own question or of a later one.
Only each case's verdict is kept, so nothing that the reference holds reaches the student.
"""

import ast
from collections.abc import Collection, Mapping, Sequence

from autograder.checks.syntax import IMPORTS, find_bound_names, find_changed_names, find_read_names
from autograder.grading.scoring import score_question
from autograder.models.results import QuestionResult
from autograder.runtime import otter_api
from autograder.runtime.modules import dump_code
from autograder.runtime.protocol import Substitutes
from autograder.sandbox.probing import ProbeResult


class ReferenceModule:
    """The statements of reference.py, and the names that each changes and reads."""

    def __init__(self, source: str) -> None:
        self._nodes = ast.parse(source).body
        imported = {
            x for node in self._nodes if isinstance(node, IMPORTS) for x in find_bound_names(node)
        }
        self._changes = [
            find_bound_names(x) | (find_changed_names(x) - imported) for x in self._nodes
        ]
        self._reads = [find_read_names(ast.unparse(node)) for node in self._nodes]
        self.names = set().union(*self._changes)

    def has_literal_keys(self, name: str) -> bool:
        """Return whether `name` is a dict literal, whose keys the handout's blank shows."""
        return any(
            name in changes and isinstance(getattr(node, "value", None), ast.Dict)
            for node, changes in zip(self._nodes, self._changes, strict=True)
        )

    def find_dependencies(self, names: Collection[str]) -> set[str]:
        """Return `names` and every name that their statements read or change, transitively."""
        found, size = set(names), 0
        while len(found) > size:
            size = len(found)
            for node, changes, reads in zip(self._nodes, self._changes, self._reads, strict=True):
                if changes & found and not isinstance(node, IMPORTS):
                    found |= changes | reads
        return found

    def extract_answers(self, names: list[str]) -> Substitutes:
        """Compile the statements that `names` depend on, and no others."""
        required = self.find_dependencies(names)
        nodes = [
            x
            for x, changes in zip(self._nodes, self._changes, strict=True)
            if changes & (required | {"*", "annotations"})
        ]
        return Substitutes(dump_code(ast.unparse(ast.Module(nodes, [])), "<reference>"), names)


def select_substitutes(
    question: str,
    reads: Collection[str],
    earlier: Sequence[QuestionResult],
    answers: Mapping[str, list[str]],
    reference: ReferenceModule,
) -> dict[str, str]:
    """Return the failed `earlier` answers that `question` reads, each with its question's name."""
    allowed = {name for result in earlier for name in answers[result.name]} - {*answers[question]}
    forbidden = {name for names in answers.values() for name in names} - allowed
    return {
        name: result.name
        for result in earlier
        if result.outcome != "passed"
        for name in answers[result.name]
        if name in reads and name in reference.names
        if not reference.find_dependencies([name]) & forbidden
    }


def score_retry(
    test: otter_api.TestFile, passed: Sequence[bool], substitutes: Mapping[str, str]
) -> QuestionResult:
    """Score a retry from its verdicts alone."""
    names = " and ".join(f"`{name}` ({question})" for name, question in substitutes.items())
    failures = [None if x else f"it also fails with a correct {names}." for x in passed]
    result = score_question(test, [ProbeResult("value", None)] * len(passed), failures)
    result.message = (
        f"This answer uses {names}, which lost points, so it was graded with a correct version "
        f"instead. Fix {names}, and this answer will give the same results in your notebook."
    )
    return result
