"""Make small mechanical changes to each reference function and see whether its tests notice.

Run `python tests/mutation.py [HW...]`. It prints each change that still gets full marks.
"""

import ast
import copy
import sys
from concurrent.futures import ThreadPoolExecutor

from joblib import cpu_count

from autograder.course.building import make_bundle
from autograder.course.handout import Handout
from autograder.course.loading import find_course, find_homework, list_homework_names, load_homework
from autograder.course.solutions import prepend_imports
from autograder.grading.reference_grader import ReferenceGrader
from autograder.models.submission import Cell, ParsedSubmission
from autograder.sandbox.host import Sandbox

OTHER_OPERATOR = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.Pow: ast.Mult,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.And: ast.Or,
    ast.Or: ast.And,
}
OTHER_NAME = {"min": "max", "max": "min", "mean": "sum", "sum": "mean", "maximum": "minimum"}
OTHER_NAME |= {"log": "exp", "exp": "log", "ones": "zeros", "sorted": "list", "sqrt": "abs"}


def replace_fields(node, **fields):
    node = copy.copy(node)
    vars(node).update(fields)
    return node


def generate_variants(node):
    """Yield replacements for `node`."""
    match node:
        case ast.BinOp(left, _, right):
            yield from (left, right)
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.Compare(ops=[operator]) if type(operator) in OTHER_OPERATOR:
            yield replace_fields(node, ops=[OTHER_OPERATOR[type(operator)]()])
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Attribute(attr=name) if name in OTHER_NAME:
            yield replace_fields(node, attr=OTHER_NAME[name])
        case ast.Name(name, ast.Load()) if name in OTHER_NAME:
            yield replace_fields(node, id=OTHER_NAME[name])
        case ast.Call(keywords=keywords):
            for dropped in keywords:
                yield replace_fields(node, keywords=[x for x in keywords if x is not dropped])
        case ast.Expr(ast.Call()) | ast.AugAssign() | ast.Assign([ast.Subscript()]):
            yield ast.Pass()
    if type(getattr(node, "op", None)) in OTHER_OPERATOR:
        yield replace_fields(node, op=OTHER_OPERATOR[type(node.op)]())


def generate_mutants(source):
    """Yield a description and the source of each changed function."""
    function = ast.parse(source).body[0]
    for node in [part for statement in function.body for part in ast.walk(statement)]:
        for variant in generate_variants(node):
            # A deep copy takes whatever its memo holds for an object in place of that object.
            mutant = copy.deepcopy(function, {id(node): variant})
            yield f"{ast.unparse(node)} -> {ast.unparse(variant)}", ast.unparse(mutant)


def find_survivors(homework, sandbox):
    grader = ReferenceGrader(make_bundle(Handout(homework)).with_settings(timeout=2), sandbox)
    grader.prepare_grading(submission_count=100)

    def is_accepted(trial):
        answer, _, source = trial
        question = homework.get_question(answer.name)
        cell = Cell(1, prepend_imports(source, answer.imports.values()))
        run = grader.runner.run_submission(ParsedSubmission((cell,)), question, checks=False)
        return not any(
            grader.runner.find_failures(question, grader.runner.get_results(run, question))
        )

    functions = [answer for answer in homework.answers.values() if answer.is_function]
    trials = [
        (answer, *mutant) for answer in functions for mutant in generate_mutants(answer.source)
    ]
    with ThreadPoolExecutor(cpu_count()) as pool:
        verdicts = zip(trials, pool.map(is_accepted, trials), strict=True)
        return len(trials), [f"{x[0].name}: {x[1]}" for x, survived in verdicts if survived]


if __name__ == "__main__":
    course = find_course(None)
    with Sandbox() as sandbox:
        for name in [find_homework(course, x) for x in sys.argv[1:]] or list_homework_names(course):
            total, missed = find_survivors(load_homework(course, name), sandbox)
            print(f"{name}: {total - len(missed)} of {total} changes caught", *missed, sep="\n  ")
