"""What `compose` makes of a small course whose two homeworks use the same names."""

import pytest
from helpers import replace_text, write_files

from autograder.course.composing.catalog import Catalog
from autograder.course.composing.planning import Plan
from autograder.course.cross_references import find_broken_references, find_homework_mentions
from autograder.course.loading import find_homework, load_homework
from autograder.course.scaffolding import compose_homework
from autograder.course.written import read_written_questions
from autograder.models.errors import UserError

LESSON = """---
data: [{topic}.csv]
timeout: {number}0
---

# Homework {number}: {topic}

After this homework you can

- do {topic} once, and <!-- for: q1 -->
- do all of {topic}.

Allow an hour, most of it for Question 3.

```python
import math
from math import {function}
```

## Basics of {topic}
<!-- section: basics, minutes: 5 -->

`size` is small. <!-- if: q3 -->Question 3 doubles it.<!-- end -->

```python
size = {number}
```

### Question 1: first {topic}
<!-- minutes: 10 -->

Write `first(x)`. It comes first.

```python
# ANSWER first
```

## Tables of {topic}
<!-- section: tables, needs: [] -->

```python
table = DATA / "{topic}.csv"
```

### Question 2: second {topic}
<!-- minutes: 10 -->

```python
# ANSWER second_{topic}
```

### Question 3: third {topic}
<!-- needs: [], minutes: 10 -->

<!-- if: q2 -->As in Question 2.<!-- else: As usual. -->

```python
# ANSWER third_{topic}
```

```python
print(2 * size)
```

## What to remember

- Remember {topic}. <!-- for: basics -->

## Written question
<!-- needs: [] -->

Explain Question 1.
"""
TEST = """from autograder import hidden
from solutions.{homework}.inputs import VALUE

OK_FORMAT = False
name = "{question}"


@hidden(points=1)
def case({answer}):
    return {answer}(VALUE)
"""
ATTEMPTS = """from autograder import mistake


@mistake("first", "What does `first` return?")
def zero(x):
    return 0


@mistake("second_{topic}", "Compare with Question 1.")
def one(x):
    return 1
"""


@pytest.fixture
def course(tmp_path):
    for number, topic, function in [(1, "cats", "sin"), (2, "dogs", "cos")]:
        homework = f"hw{number}_{topic}"
        answers = {"q1": "first", "q2": f"second_{topic}", "q3": f"third_{topic}"}
        functions = [f"def {name}(x):\n    return x + {number}\n" for name in answers.values()]
        files = {
            "reference.py": "\n".join(functions),
            "attempts.py": ATTEMPTS.format(topic=topic),
            "inputs.py": f"VALUE = {number}",
            "written.md": "# Model answer\nSee Question 1.\n# Rubric\n- 3 points: all.",
        }
        for question, answer in answers.items():
            source = TEST.format(homework=homework, question=question, answer=answer)
            files[f"tests/{question}.py"] = source
        write_files(tmp_path / "solutions" / homework, files)
        lesson = LESSON.format(number=number, topic=topic, function=function)
        write_files(
            tmp_path, {f"assignments/{homework}/lesson.md": lesson, f"data/{topic}.csv": ""}
        )
    return tmp_path


def make_plan(course, selection):
    catalog = Catalog(course)
    return Plan(catalog, catalog.parse_selection(selection.split()))


def compose_selection(course, selection, total_points=None):
    homework = compose_homework(make_plan(course, selection), "week_1", None, total_points)
    assert [*find_broken_references(homework), *find_homework_mentions(homework)] == []
    return homework


def test_one_question_gets_only_what_it_needs(course):
    homework = compose_selection(course, "hw1:q3")
    assert homework.lesson.split("\n\n") == [
        "# Week 1",
        "It takes about 15 minutes.",
        "```python\nimport math\nfrom math import sin\n```",
        "## cats",
        "## Basics of cats",
        "`size` is small. Question 1 doubles it.",
        "```python\nsize = 1\n```",
        "### Question 1: third cats",
        "As usual.",
        "```python\n# ANSWER third_cats\n```",
        "```python\nprint(2 * size)\n```",
        "## What to remember",
        "- Remember cats.",
    ]
    assert (homework.settings.data, list(homework.answers)) == ([], ["third_cats"])


def test_a_question_that_a_hint_mentions_is_brought_along(course):
    [dependency] = make_plan(course, "hw1:q2").added
    assert (str(dependency.required), dependency.reason) == (
        "hw1_cats:q1",
        "mentions it in attempts.py",
    )
    homework = compose_selection(course, "hw2:q3 hw1:q2")
    assert list(homework.titles.values()) == ["third dogs", "first cats", "second cats"]
    assert homework.load_attempts()[-1].hint == "Compare with Question 2."
    assert (homework.settings.data, homework.settings.timeout) == (["cats.csv"], 20)


def test_text_that_looks_back_is_dropped_when_the_order_is_reversed(course):
    homework = compose_selection(course, "hw1:q3,q1,q2")
    assert list(homework.titles.values()) == ["third cats", "first cats", "second cats"]
    assert "As usual." in homework.lesson
    assert "- do cats once;\n- do all of cats.\n" in homework.lesson


def test_clashing_names_are_renamed_and_modules_kept_apart(course):
    homework = compose_selection(course, "hw1:q1 hw2:q1 hw1:q3")
    assert list(homework.answers) == ["first", "first_2", "third_cats"]
    assert "Write `first_2(x)`. It comes first." in homework.lesson
    cells = homework.list_cells(homework.lesson)
    assert cells[0] == "import math\nfrom math import cos, sin\n"
    assert [cell for cell in cells if "size" in cell] == [
        "size = 1\n",
        "size_2 = 2\n",
        "print(2 * size)\n",
    ]
    assert "`size_2` is small." in homework.lesson
    assert "# Part 3: cats, continued" in homework.lesson
    assert [(x.name, x.answer, x.hint) for x in homework.load_attempts()] == [
        ("zero", "first", "What does `first` return?"),
        ("zero_2", "first_2", "What does `first_2` return?"),
    ]
    assert "from solutions.week_1.hw2_dogs.inputs import" in homework.tests[1].source
    assert (homework.secret / "hw2_dogs/inputs.py").read_text() == "VALUE = 2"


def test_a_variable_cannot_overwrite_an_answer_or_an_import_of_another_homework(course):
    lesson_path = course / "assignments/hw2_dogs/lesson.md"
    replace_text(lesson_path, "print(2 * size)", "sin = third_cats = size\nprint(sin, third_cats)")
    lesson = compose_selection(course, "hw1:q3 hw2:q3").lesson
    assert "sin_2 = third_cats_2 = size\nprint(sin_2, third_cats_2)" in lesson


def test_the_written_question_comes_last_and_is_scaled(course):
    homework = compose_selection(course, "hw2:written hw1:q3", total_points=100)
    assert [test.points for test in homework.tests] == [20, 20]
    [question] = read_written_questions(homework)
    assert (question.prompt, question.model_answer) == ("Explain Question 2.", "See Question 2.")
    assert (question.points, question.rubric) == (60, "- 60 points: all.")


def test_several_written_questions_keep_their_own_points(course):
    path = course / "assignments/hw2_dogs/lesson.md"
    path.write_text(path.read_text().replace("---\n", "---\nwritten_points: 5\n", 1))
    homework = compose_selection(course, "hw1:q1,written hw2:written")
    assert homework.points_by_written == {"written": 3, "written2": 5}
    assert [question.points for question in read_written_questions(homework)] == [3, 5]


def test_a_composed_homework_composes_again(course):
    compose_selection(course, "hw1:q1 hw2:q1")
    homework = compose_homework(make_plan(course, "week_1:q2"), "quiz", None, None)
    assert "solutions.quiz.week_1.hw2_dogs.inputs" in homework.tests[0].source
    assert (homework.secret / "week_1/hw2_dogs/inputs.py").exists()


@pytest.mark.parametrize(
    ("selection", "message"),
    [
        ("hw1:q4", "`q4` is not a question of hw1_cats.*Choose from: q1, q2, q3, written"),
        ("hw1:q3-q1", "`q3-q1` is not a question of hw1_cats, or an ascending range"),
        ("hw3:q1", "`hw3` does not name one homework"),
        ("hw1:written", "at least one autograded question"),
    ],
)
def test_an_invalid_selection_is_refused(course, selection, message):
    with pytest.raises(UserError, match=message):
        make_plan(course, selection)


def test_a_homework_that_does_not_load_is_not_left_behind(course):
    with pytest.raises(UserError, match="`total_points` cannot be"):
        compose_selection(course, "hw1:q1", total_points=1e12)
    assert not list(course.glob("*/week_1"))


def test_a_reference_to_an_absent_question_is_found(course):
    path = course / "assignments/hw2_dogs/lesson.md"
    replace_text(path, "Explain Question 1", "See questions 2 to 4, Question 9 of Homework 1")
    replace_text(path, "<!-- needs: [] -->", "<!-- needs: [hw1:absent] -->")
    messages = find_broken_references(load_homework(course, "hw2_dogs"))
    assert [message.split(": ", 1)[1] for message in messages] == [
        '"questions 2 to 4" refers to a question that does not exist.',
        '"Question 9 of Homework 1" refers to a question that does not exist.',
        "no section or question `hw1:absent`.",
    ]


def test_hw1_does_not_select_hw10(tmp_path):
    write_files(tmp_path, {"assignments/hw10_x/lesson.md": ""})
    assert find_homework(tmp_path, "hw10") == find_homework(tmp_path, "hw") == "hw10_x"
    with pytest.raises(UserError, match="`hw1` does not name one homework"):
        find_homework(tmp_path, "hw1")
