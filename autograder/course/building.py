"""Build what students and graders get from a homework. Two builds are the same, byte for byte."""

import ast
import re
from pathlib import Path

from autograder.checks.personal import TRUTH_FILENAME
from autograder.checks.syntax import IMPORTS, find_bound_names, find_changed_names
from autograder.course.bundle import Bundle
from autograder.course.files import read_solution_modules
from autograder.course.gradescope import get_gradescope_files
from autograder.course.handout import Handout
from autograder.course.hidden_tests import check_tests_load
from autograder.course.loading import Homework
from autograder.course.public_checks import add_generated_checks, list_stale_files
from autograder.course.reference import render_reference
from autograder.course.requirements import (
    REQUIREMENTS_FILE,
    list_student_libraries,
    render_requirements,
)
from autograder.course.written import read_written_questions
from autograder.models.archives import build_zip
from autograder.models.manifest import MANIFEST_FILENAME, Manifest, PoolDescription
from autograder.models.storage import serialize_record, write_atomically
from autograder.sandbox.environment import get_otter_pin

# Stock otter runs a test in the directory of the files. featurelab's importer has its own `DATA`.
DATA_DEFINITION = '__builtins__.setdefault("DATA", __import__("pathlib").Path("data"))\n'


def _analyze_provided_cells(handout: Handout) -> tuple[dict[str, object], list[str]]:
    """Describe the cells that grading may skip, and list the lesson's imports."""
    trees = {}
    for part in handout.parts:
        if part.is_code and not part.answer:
            try:
                trees[part.source.strip()] = ast.parse(part.source)
            except SyntaxError:
                continue  # IPython syntax: such a cell always runs
    imports = {
        source: [node for node in ast.walk(tree) if isinstance(node, IMPORTS)]
        for source, tree in trees.items()
    }
    all_imports = [node for nodes in imports.values() for node in nodes]
    imported = {name for node in all_imports for name in find_bound_names(node)}
    provided: dict[str, object] = {
        source: [
            "\n".join(map(ast.unparse, imports[source])),
            sorted(find_changed_names(tree) - imported - {"grader"}),
        ]
        # The set-up cell and the lesson's first cell always run: settings are made there.
        for source, tree in list(trees.items())[2:]
    }
    return provided, [ast.unparse(node) for node in all_imports]


def _describe_pool(handout: Handout) -> PoolDescription | None:
    homework = handout.homework
    questions = [test.name for test in homework.tests if test.is_personal]
    if not handout.pool:
        return None
    return PoolDescription(
        handout.pool.build, handout.archive_name, homework.investigation_names, questions
    )


def _insert_preamble(source: str, preamble: str) -> bytes:
    offset = max((x.end() for x in re.finditer(r"(?m)^from __future__ .*\n", source)), default=0)
    return (source[:offset] + preamble + source[offset:]).encode()


def make_bundle(handout: Handout) -> Bundle:
    """Return everything that grading needs from a homework."""
    homework = handout.homework
    public_files = handout.read_public_files()
    data_paths = [name for name in public_files if not name.startswith("tests/")]
    provided, imports = _analyze_provided_cells(handout)
    prose = "\n".join(part.source for part in handout.parts if not part.is_code)
    written_questions = read_written_questions(homework)
    code = [part.source for part in handout.parts if part.is_code and not part.is_collapsed]
    code += [source for x in homework.answers.values() for source in (x.blank, x.source)]
    manifest = Manifest(
        name=homework.name,
        title=homework.title,
        settings=homework.settings,
        titles=homework.titles,
        answers={test.name: test.answers for test in homework.tests},
        functions=[name for name, answer in homework.answers.items() if answer.is_function],
        mistakes=[attempt for attempt in homework.load_attempts() if attempt.hint],
        public=data_paths,
        provided=provided,
        imports=imports,
        written=next(iter(written_questions), None),
        further_written=written_questions[1:],
        provided_code=code,
        provided_lines=sorted({line.strip() for line in prose.split("\n")} - {""}),
        requirements=homework.requirements,
        pool=_describe_pool(handout),
    )
    modules = read_solution_modules(homework.secret)
    sources = [*(test.source.encode() for test in homework.tests), *modules.values()]
    preamble = DATA_DEFINITION if any(re.search(rb"\bDATA\b", x) for x in sources) else ""
    files = {
        MANIFEST_FILENAME: serialize_record(manifest),
        "files/reference.py": render_reference(homework).encode(),
        **{f"files/{name}": public_files[name] for name in data_paths},
        **{f"tests/{x.name}.py": _insert_preamble(x.source, preamble) for x in homework.tests},
        **{f"public/tests/{name}.py": check for name, check in homework.read_checks().items()},
        **{f"files/{path}": x for path, x in modules.items()},
    }
    if handout.pool:
        files[f"files/{TRUTH_FILENAME}"] = handout.pool.serialize_truths()
    return Bundle.from_files(homework.name, files)


def get_student_files(handout: Handout) -> dict[str, bytes]:
    libraries = list_student_libraries(handout.homework.requirements)
    packages = [*libraries, "ipykernel", "ipywidgets", get_otter_pin()]
    return {
        handout.homework.notebook.name: handout.render_notebook({}),
        REQUIREMENTS_FILE: render_requirements(packages),
        **handout.read_public_files(),
    }


def list_committed_files(handout: Handout) -> dict[Path, bytes]:
    """Return the notebook and tables that stay in the course, from the practice `handout`."""
    homework = handout.homework
    tables = {homework.public / handout.archive_name: handout.pool.archive} if handout.pool else {}
    return {homework.notebook: handout.render_notebook({}), **tables}


def build_homeworks(
    homeworks: list[Homework], output_directory: Path, key: str, refresh: bool = True
) -> dict[Path, bytes]:
    """Return each homework's four files and, if `refresh`, the generated files of the course."""
    outputs: dict[Path, bytes] = {}
    shared_files = get_gradescope_files(homeworks[0].requirements) if homeworks else {}
    for homework in map(add_generated_checks, homeworks):
        handout = Handout(homework, key)
        model_answers = [question.model_answer for question in read_written_questions(homework)]
        solved = handout.with_walkthrough().render_notebook(handout.get_solution(), *model_answers)
        bundle = make_bundle(handout)
        check_tests_load(homework, bundle)
        grader_files = {**shared_files, **bundle.files, "solution.ipynb": solved}
        directory = output_directory / homework.name
        outputs |= {
            directory / "student.zip": build_zip(get_student_files(handout)),
            directory / "standalone.ipynb": handout.as_standalone().render_notebook({}),
            directory / "autograder.zip": build_zip(grader_files),
            directory / "solution.ipynb": solved,
        }
        if refresh:
            outputs |= list_stale_files(homework)
            outputs |= list_committed_files(Handout(homework))
    return outputs


def write_changed_files(files: dict[Path, bytes]) -> None:
    for path, content in files.items():
        if not (path.is_file() and path.read_bytes() == content):
            write_atomically(path, content)
