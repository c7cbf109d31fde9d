"""Generate a class of distinct notebooks from a homework's answers, known mistakes and new ones."""

import ast
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from autograder.checks.mutations import list_mutations
from autograder.course.handout import Handout
from autograder.course.investigation_simulation import InvestigationSimulator
from autograder.course.written import read_written_questions
from autograder.models.errors import UserError
from autograder.models.storage import write_atomically

# A file next to the notebooks. The report then says that the class is simulated.
SIMULATED_MARKER = ".simulated"
BLANK_RATE = 0.03
UNLISTED_SHARE = 0.35  # of wrong answers; all of them where an answer has no known mistake
UNLISTED_COUNT = 8  # for each answer, so that some students share one


def _list_mutants(source: str) -> Iterator[str]:
    """Yield copies of the notebook cell `source` with one small edit. A few are still right."""
    *preamble, answer = ast.parse(source).body
    is_function = isinstance(answer, ast.FunctionDef)
    definition = (
        answer if isinstance(answer, ast.FunctionDef) else ast.parse("def f(): pass").body[0]
    )
    assert isinstance(definition, ast.FunctionDef)
    if not is_function:
        definition.body = [answer]
    if any(isinstance(node, ast.While) for node in ast.walk(definition)):
        return  # an edit could make the loop endless
    for mutation in list_mutations(definition, {}):
        # Exchanged names and parameters would outnumber all other edits.
        if not isinstance(mutation.node, ast.Name | ast.arguments):
            mutant = mutation.create_mutant(definition)
            yield "\n".join(
                map(ast.unparse, [*preamble, *([mutant] if is_function else mutant.body)])
            )


def _choose_wrong_answer(known: list[str], unlisted: list[str], rng: random.Random) -> str:
    sources = unlisted if unlisted and (not known or rng.random() < UNLISTED_SHARE) else known
    # As in a real class, a few misconceptions are far more common than the rest.
    return rng.choices(sources, [1 / rank for rank in range(1, len(sources) + 1)])[0]


def _generate_notebooks(
    handout: Handout, student_count: int, seed: int
) -> Iterator[tuple[str, bytes]]:
    rng = random.Random(seed)
    attempts, personal = handout.homework.load_attempts(), handout.get_personal_solution("")
    solution = {name: x for name, x in handout.get_solution().items() if name not in personal}
    simulator = InvestigationSimulator(handout)
    alternatives: dict[str, list[str]] = defaultdict(list)
    mistakes: dict[str, list[str]] = defaultdict(list)
    for attempt in attempts:
        (mistakes if attempt.hint else alternatives)[attempt.answer].append(attempt.source)
    unlisted = {}
    for name, reference in solution.items():
        mutants = [x for source in [reference, *alternatives[name]] for x in _list_mutants(source)]
        unlisted[name] = rng.sample(mutants, min(len(mutants), UNLISTED_COUNT))
    difficulty = {name: rng.uniform(0.4, 1.6) for name in solution}
    questions = read_written_questions(handout.homework)
    model_answers = [re.split(r"(?<=\.)\s+", question.model_answer) for question in questions]
    for number in range(1, student_count + 1):
        student = f"student_{number:0{len(str(student_count))}}"
        mistake_rate = rng.betavariate(1.6, 3.5)
        answers = simulator.choose_answers(student, mistake_rate, rng)
        for name, reference in solution.items():
            if rng.random() < BLANK_RATE:
                continue
            if (mistakes[name] or unlisted[name]) and rng.random() < mistake_rate * difficulty[
                name
            ]:
                source = _choose_wrong_answer(mistakes[name], unlisted[name], rng)
            else:
                source = rng.choice([reference, *alternatives[name]])
            answers[name] = f"# {student}, simulated with seed {seed}\n{source}"
        excerpts = [sentences[: rng.randint(1, len(sentences))] for sentences in model_answers]
        written_answers = [" ".join(["(Simulated.)", *excerpt]) for excerpt in excerpts]
        yield student, handout.render_notebook(answers, *written_answers)


def simulate_class(handout: Handout, student_count: int, output_directory: Path, seed: int) -> None:
    if any(output_directory.glob("*")) and not (output_directory / SIMULATED_MARKER).exists():
        raise UserError(
            f"{output_directory} is not empty. Simulated work must not mix with anything else."
        )
    write_atomically(output_directory / SIMULATED_MARKER, b"")
    for stale_path in output_directory.glob("student_*.ipynb"):
        stale_path.unlink()
    for student, notebook in _generate_notebooks(handout, student_count, seed):
        write_atomically(output_directory / f"{student}.ipynb", notebook)
