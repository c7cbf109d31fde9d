"""Grade wrong answers one at a time, and report what each student would be told.

    uv run python tests/measure_hints.py tests/wrong_answers/hw*.py

A file's name starts with its homework's (`hw2.py`, `hw2_more.py`). It defines
`ANSWERS = [(answer_name, "what is wrong", "the whole notebook cell"), ...]`. Whether a hint is true
is for a reader to judge, against "what is wrong".
"""

import argparse
import runpy
from collections import Counter
from dataclasses import fields
from pathlib import Path

from autograder.checks.hint_text import split_hints
from autograder.cli.environment import open_sandbox
from autograder.cli.options import Environment
from autograder.course.building import make_bundle
from autograder.course.handout import Handout
from autograder.course.loading import Homework, load_homeworks
from autograder.course.public_checks import add_generated_checks
from autograder.grading.reference_grader import ReferenceGrader


class HomeworkWithoutAttempts(Homework):
    def load_attempts(self):
        return []


def grade_answers(homework, answers):
    """Yield the result of each answer's question, in a notebook whose other answers are right."""
    handout = Handout(add_generated_checks(homework))
    with open_sandbox(homework.requirements, Environment.CURRENT) as sandbox:
        grader = ReferenceGrader(make_bundle(handout), sandbox)
        grader.prepare_grading(len(answers))
        for name, _, source in answers:
            question = homework.get_question(name)
            work = handout.make_submission(handout.get_solution() | {name: source})
            yield grader.grade_question(question, grader.runner.run_submission(work, question))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--course", type=Path)
    parser.add_argument("--rules-only", action="store_true", help="ignore the known mistakes")
    arguments = parser.parse_args()
    totals = Counter()
    for path in arguments.files:
        [homework] = load_homeworks(arguments.course, [path.stem.partition("_")[0]])
        if arguments.rules_only:
            homework = HomeworkWithoutAttempts(
                *(getattr(homework, x.name) for x in fields(homework))
            )
        answers = runpy.run_path(str(path))["ANSWERS"]
        for (name, fault, _), result in zip(answers, grade_answers(homework, answers), strict=True):
            fails_check, loses_points = result.public_passed is False, result.score < result.points
            notebook_hints, _ = split_hints(result.public_message)
            check = "check fails" if fails_check else "CHECK PASSES"
            print(f"{path.stem} {name}: {fault} [{check}, {result.score:g}/{result.points:g}]")
            for hint in dict.fromkeys([*notebook_hints, *result.hints]):
                print(f"    {'notebook' if hint in notebook_hints else 'feedback'}: {hint}")
            if not notebook_hints and not result.hints:
                print("    NO HINT:", result.public_message.partition("\n")[0], flush=True)
            totals.update(
                {
                    "wrong answers": 1,
                    "fail the notebook's check": fails_check,
                    "get a hint in the notebook": bool(notebook_hints),
                    "get a hint in the notebook or in feedback": bool(
                        notebook_hints or result.hints
                    ),
                    "lose points": loses_points,
                    "pass the check and lose points": loses_points and not fails_check,
                }
            )
    print()
    for title, count in totals.items():
        print(f"{count:4}  {count / totals['wrong answers']:4.0%}  {title}")


if __name__ == "__main__":
    main()
