"""Find a course and read a homework from it, rejecting one whose files are inconsistent."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import yaml
from natsort import natsorted
from pydantic import TypeAdapter, ValidationError

from autograder.course.markup import (
    FENCED_BLOCK,
    ID_MARKER,
    QUESTION_HEADING,
    WRITTEN_HEADING,
    Section,
    parse_sections,
    resolve_markup,
)
from autograder.course.requirements import read_course_requirements
from autograder.course.scaling import apportion_points, scale_test
from autograder.course.solutions import (
    Answer,
    HiddenTest,
    make_unknown_answer_error,
    read_attempts,
    read_hidden_test,
    read_reference,
    read_text,
)
from autograder.course.student_library import LIBRARY_FILENAME, build_library
from autograder.models.assignment import get_written_name
from autograder.models.errors import CourseError, UserError
from autograder.models.manifest import Attempt
from autograder.models.points import Points, round_points
from autograder.models.requirements import Requirements
from autograder.models.settings import Settings, describe_invalid_setting

COURSE_DIRECTORIES = ("assignments", "solutions", "data")
ENGINE_DIRECTORY = Path(__file__).parent.parent
MARKER = re.compile(r"^# *ANSWER\b:? *(.*?) *$", re.MULTILINE)


def is_course(directory: Path) -> bool:
    return all((directory / name).is_dir() for name in COURSE_DIRECTORIES)


def get_packaged_course() -> Path:
    kit = ENGINE_DIRECTORY / "kit"
    return kit if is_course(kit) else ENGINE_DIRECTORY.parent


def find_course(directory: Path | None) -> Path:
    course = directory or (Path() if is_course(Path()) else get_packaged_course())
    if not is_course(course):
        raise UserError(f"{course} is not a course: it needs assignments/, solutions/ and data/.")
    return course


def list_homework_names(course: Path) -> list[str]:
    return natsorted(path.parent.name for path in course.glob("assignments/*/lesson.md"))


def find_homework(course: Path, prefix: str) -> str:
    """Return the directory name that equals or starts with `prefix`. `hw1` does not mean `hw10`."""
    names = list_homework_names(course)
    lowercase_prefix = Path(prefix).name.lower()
    for suffix in ("$", "_", r"(?!(?<=\d)\d)"):
        matches = [
            name for name in names if re.match(re.escape(lowercase_prefix) + suffix, name.lower())
        ]
        if len(matches) == 1:
            return matches[0]
    raise UserError(f"`{prefix}` does not name one homework. Choose from: {', '.join(names)}.")


@dataclass(frozen=True)
class Homework:
    course: Path
    name: str
    title: str
    settings: Settings
    lesson: str  # without its front matter and its markup
    answers: dict[str, Answer]
    tests: list[HiddenTest]
    titles: dict[str, str]  # by question
    sections: list[Section]
    points_by_written: dict[str, Points]  # scaled to `total_points`, as are those of `tests`
    generated_checks: dict[str, bytes] = field(default_factory=dict)  # newer than their files

    @cached_property
    def requirements(self) -> Requirements:
        return read_course_requirements(self.course)

    @property
    def written_points(self) -> Points:
        return round_points(sum(self.points_by_written.values()))

    def get_unscaled_points(self, written_name: str) -> Points:
        points, index = self.settings.written_points, [*self.points_by_written].index(written_name)
        return points[index] if isinstance(points, list) else points

    @property
    def public(self) -> Path:
        return self.course / "assignments" / self.name

    @property
    def secret(self) -> Path:
        return self.course / "solutions" / self.name

    @property
    def investigation_names(self) -> list[str]:
        """The module name of each variants.py, if a question is personal."""
        paths = sorted(self.secret.glob("**/variants.py")) * any(x.is_personal for x in self.tests)
        return [".".join(path.relative_to(self.course).with_suffix("").parts) for path in paths]

    @property
    def notebook(self) -> Path:
        return self.public / f"{self.name}.ipynb"

    def load_attempts(self) -> list[Attempt]:
        return read_attempts(self.secret / "attempts.py", self.answers)

    def list_cells(self, text: str) -> list[str]:
        """Return the Python cells of `text`, with the reference's code for each answer's marker."""
        cells = [block[3] for block in FENCED_BLOCK.finditer(text) if block[2].startswith("python")]
        markers = [MARKER.fullmatch(cell.strip()) for cell in cells]
        return [
            self.answers[marker[1]].source if marker else cell
            for marker, cell in zip(markers, cells, strict=True)
        ]

    def get_questions(self) -> list[Section]:
        """Return the sections that a selection can name: autograded and written questions."""
        names = [test.name for test in self.tests]
        return [x for x in self.sections if x.name in names or x.kind == "written"]

    def get_question(self, answer: str) -> str:
        return next(test.name for test in self.tests if answer in test.answers)

    def read_checks(self) -> dict[str, bytes]:
        """Return the source of each public check, by question."""
        paths = sorted(self.public.glob("tests/[!.]*.py"))
        return {path.stem: path.read_bytes() for path in paths} | self.generated_checks

    def read_public_files(self) -> dict[str, bytes]:
        """Return the files in the directory of a student's notebook, by relative path."""
        files = {f"tests/{name}.py": check for name, check in self.read_checks().items()}
        if any(LIBRARY_FILENAME.encode() in check for check in files.values()):
            files[f"tests/{LIBRARY_FILENAME}"] = build_library()
        paths = {f"data/{name}": self.course / "data" / name for name in self.settings.data}
        return files | {name: path.read_bytes() for name, path in paths.items()}


def _locate_setting(path: Path, key: str) -> str:
    """Return `path:line` of a key in the lesson's front matter."""
    lines = enumerate(read_text(path).split("\n"), 1)
    return f"{path}:{next((number for number, line in lines if line.startswith(f'{key}:')), 2)}"


def _read_settings(path: Path, front_matter: str) -> Settings:
    try:
        values = yaml.safe_load(front_matter) or {}
    except yaml.YAMLError as error:
        raise CourseError(f"{path}:2: the front matter is not YAML: {error}") from error
    if not isinstance(values, dict):
        raise CourseError(f"{path}:2: the front matter must be `key: value` lines.")
    values.pop("jupyter", None)  # jupytext's own header
    try:
        return TypeAdapter(Settings).validate_python({str(key): values[key] for key in values})
    except ValidationError as error:
        key, message = describe_invalid_setting(error)
        raise CourseError(f"{_locate_setting(path, key)}: {message}") from error


def _check_markers(path: Path, text: str, answers: dict[str, Answer], reference: Path) -> None:
    marked = set()
    for marker in MARKER.finditer(text):
        before, after = text[: marker.start()], text[marker.end() :]
        line = before.count("\n") + 1
        if marker[1] not in answers:
            raise make_unknown_answer_error(f"{path}:{line}", marker[1], answers)
        if marker[1] in marked:
            raise CourseError(f"{path}:{line}: a second marker for `{marker[1]}`.")
        if not (before.rstrip().endswith("```python") and after.lstrip().startswith("```")):
            raise CourseError(f"{path}:{line}: a marker must be alone in a python cell.")
        marked.add(marker[1])
    for name in answers.keys() - marked:
        source = reference.with_name("tests") if answers[name].is_personal else reference
        raise CourseError(f"{source}:{answers[name].line}: no `# ANSWER {name}` in {path}.")


def _check_investigation(path: Path, text: str, secret: Path) -> None:
    if not any(secret.glob("**/variants.py")):
        raise CourseError(f"{secret}: @personal cases need a variants.py.")
    if len(ID_MARKER.findall(text)) != 1:
        raise CourseError(f"{path}:1: an investigation needs one python cell with `# STUDENT_ID`.")


def _insert_subtitle(lesson: str, settings: Settings) -> str:
    subtitle = " · ".join(filter(None, [settings.course, settings.due and f"Due {settings.due}"]))
    title = re.search(r"^# .+", lesson, re.MULTILINE)
    offset = title.end() if title else 0
    return (
        f"{lesson[:offset]}\n\n{subtitle}\n\n{lesson[offset:].lstrip()}".lstrip()
        if subtitle
        else lesson
    )


def find_written_headings(lesson: str) -> list[re.Match[str]]:
    fences = [range(*block.span()) for block in FENCED_BLOCK.finditer(lesson)]
    headings = WRITTEN_HEADING.finditer(lesson)
    return [x for x in headings if not any(x.start() in fence for fence in fences)]


def _list_written_points(path: Path, lesson: str, settings: Settings) -> list[Points]:
    points, count = settings.written_points, len(find_written_headings(lesson))
    if isinstance(points, list) and len(points) != count:
        cause = f"`written_points` lists {len(points)} numbers for {count} written questions."
        raise CourseError(f"{_locate_setting(path, 'written_points')}: {cause}")
    return points if isinstance(points, list) else [points] * count


def load_homework(course: Path, name: str) -> Homework:
    path, secret = course / "assignments" / name / "lesson.md", course / "solutions" / name
    text = read_text(path)
    front = re.match(r"---\n(.*?)^---\n", text, re.DOTALL | re.MULTILINE)
    settings = _read_settings(path, front[1] if front else "")
    body = text[front.end() if front else 0 :].lstrip()
    sections = parse_sections(body, path, text.count("\n") - body.count("\n") + 1)
    lesson = _insert_subtitle(resolve_markup(body).strip(), settings)
    reference = secret / "reference.py"
    answers = read_reference(reference)
    files = natsorted(secret.glob("tests/*.py"), key=lambda file: file.stem)
    tests = [read_hidden_test(file, answers) for file in files]
    for answer in (answer for test in tests if test.is_personal for answer in test.answers):
        blank = f"{answer} = ..."
        answers[answer] = Answer(answer, blank, blank, False, {}, 1, is_personal=True)
    _check_markers(path, text, answers, reference)
    if any(test.is_personal for test in tests):
        _check_investigation(path, text, secret)
    for answer in answers.keys() - {answer for test in tests for answer in test.answers}:
        raise CourseError(f"{reference}:{answers[answer].line}: no hidden test takes `{answer}`.")
    for question in set(settings.waived) - {test.name for test in tests}:
        location = _locate_setting(path, "waived")
        raise CourseError(f"{location}: `waived` lists `{question}`, which is not a question.")
    for file in settings.data:
        if ".." in Path(file).parts or Path(file).anchor or not (course / "data" / file).is_file():
            location = _locate_setting(path, "data")
            raise CourseError(f"{location}: `data` lists `{file}`, which is not a file in data/.")
    heading = re.search(r"^# (.+)", lesson, re.MULTILINE)
    titles = {f"q{number}": title for number, title in QUESTION_HEADING.findall(lesson)}
    title = heading[1] if heading else name
    written_points = _list_written_points(path, lesson, settings)
    if settings.total_points:
        weights = [*(test.points for test in tests), *written_points]
        points = apportion_points(weights, settings.total_points)
        test_points, written_points = points[: len(tests)], points[len(tests) :]
        tests = list(map(scale_test, tests, test_points))
    points_by_written = {get_written_name(i): x for i, x in enumerate(written_points)}
    return Homework(
        course, name, title, settings, lesson, answers, tests, titles, sections, points_by_written
    )


def load_homeworks(course: Path | None, prefixes: list[str] | None = None) -> list[Homework]:
    """Return the homeworks that `prefixes` name, or all of the course's."""
    course = find_course(course)
    names = [find_homework(course, prefix) for prefix in prefixes or []] or list_homework_names(
        course
    )
    return [load_homework(course, name) for name in names]
