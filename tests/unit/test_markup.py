"""Sections, conditional text, references to questions, and the scaling of points."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.course.cross_references import renumber_references
from autograder.course.markup import parse_sections, resolve_markup
from autograder.course.scaling import apportion_points, scale_rubric
from autograder.course.variables import analyze_cell, rename_in_code
from autograder.models.errors import CourseError

PATH = Path("hw1/lesson.md")
LESSON = """# Title

After this homework you can

- do it.

```python
# not a heading
```

<!-- section: data -->
A table.

## First
<!-- section: first, needs: [], minutes: 5 -->

### Question 1: one

#### A part of the question

## Second

### Question 2: two

<!-- needs: [q1, hw0:other] -->

## What to remember

## Written question

## Written question
"""


def test_a_lesson_divides_at_headings_and_section_comments():
    sections = parse_sections(LESSON, PATH, 1)
    assert "".join(section.text for section in sections) == LESSON
    assert [(section.name, section.kind, section.needs) for section in sections] == [
        ("opening", "opening", ()),
        ("line 3", "goals", ()),
        ("line 7", "opening", ()),
        ("data", "teaching", ()),
        ("first", "teaching", ()),
        ("q1", "question", ("first",)),
        ("line 21", "teaching", ("first",)),
        ("q2", "question", ("q1", "hw0:other")),
        ("line 27", "summary", ("line 21",)),
        ("written", "written", ("line 21",)),
        ("written2", "written", ("line 21",)),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<!-- needs: [absent] -->", ":3: no section or question `absent`"),
        ("<!-- if: q9 -->a<!-- end -->", ":3: no section or question `q9`"),
        ("<!-- need: [opening] -->", ":4: no keyword `need` .did you mean `needs`"),
        ("<!-- minutes: soon -->", ":3: a section takes one comment"),
        ("<!-- needs: [opening -->", ":3: a section takes one comment"),
        ("<!-- section: opening -->", ":3: the section name `opening` is already in use"),
        ("<!-- if: course -->\n## B\n<!-- end -->", ":4: `if` needs an `end` or an `else`"),
        ("a<!-- else: b -->", ":4: `else` has no `if`"),
        ("a <!-- for: opening -->", ":4: `for` belongs in a list item"),
    ],
)
def test_invalid_markup_is_reported_with_its_line(text, message):
    with pytest.raises(CourseError, match=f"lesson.md{message}"):
        parse_sections(f"# Title\n\n## A\n{text}\n", PATH, 1)


@pytest.mark.parametrize(
    ("text", "when_met", "when_not_met"),
    [
        ("a <!-- if: x -->b<!-- end --> c", "a b c", "a c"),
        ("a <!-- if: x -->b<!-- else: d --> c", "a b c", "a d c"),
        ("a <!-- if: x -->b<!-- end -->.", "a b.", "a."),
        ("<!-- if: x -->A.<!-- end --> B.", "A. B.", "B."),
        ("a\n<!-- if: x -->b<!-- end -->\nc", "a\nb\nc", "a\nc"),
        ("a\n\n<!-- if: x -->\nb\n<!-- end -->\n\nc", "a\n\nb\n\nc", "a\n\nc"),
        ("a\n\n<!-- if: x -->\n\nb\n\n<!-- end -->\n\nc", "a\n\nb\n\nc", "a\n\nc"),
        ("if a:\n<!-- if: x -->\n    b\n<!-- end -->\n c", "if a:\n    b\n c", "if a:\n c"),
        ("<!-- if: x -->a <!-- if: y -->b<!-- end --><!-- else: c -->", "a b", "c"),
        ("- a\n  b <!-- for: x -->\n- c", "- a\n  b\n- c", "- c"),
        ("a <!-- note: b --> c", "a <!-- note: b --> c", "a <!-- note: b --> c"),
    ],
)
def test_conditional_text_leaves_no_stray_whitespace(text, when_met, when_not_met):
    assert resolve_markup(text) == when_met
    assert resolve_markup(text, lambda keyword, names: not names) == when_not_met


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("as in Question 1, 2 rows", "as in Question 7, 2 rows"),
        ("Questions 1 and 2.", "Questions 3 and 7."),
        ("questions 2 to 4", "questions 3 to 5"),
        ("questions 1 to 3", "questions 3, 4 and 7"),
        ("Questions 2, 3 or 4", "Questions 3, 4 or 5"),
        ("question\n4", "question\n5"),
        ("Question 1 of Homework 2", "Question 1"),
        ("Question 9", "Question 9 of another homework"),
    ],
)
def test_references_are_renumbered(text, expected):
    numbers = {"q1": 7, "q2": 3, "q3": 4, "q4": 5, "hw2:q1": 1}
    assert renumber_references(text, numbers.get) == expected


@pytest.mark.parametrize(
    ("source", "free_names"),
    [
        ("a = 1\nb = a + c", {"c"}),
        ("a = a + 1", {"a"}),
        ("a += 1", {"a"}),
        ("b = [a for a in c]\na", {"a", "c"}),
        ("for a in b:\n    a.c", {"b"}),
        ("def f(a):\n    b = a\n    return b + c\nf(1)", {"c"}),
        ("%time 1\na", {"a"}),
    ],
)
def test_a_cell_reads_the_names_that_it_has_not_yet_set(source, free_names):
    assert analyze_cell(source).free == free_names


def test_renaming_skips_attributes_keywords_and_strings():
    source = 'é = f(a=a, b=c.a, d="a", e=f"{a}")\ndef a(): pass'
    expected = 'é = f(a=a_2, b=c.a, d="a", e=f"{a_2}")\ndef a_2(): pass'
    assert rename_in_code(source, "a", "a_2") == expected


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.lists(st.sampled_from([0, 0.25, 0.5, 1, 2, 3]), min_size=1, max_size=30).filter(any),
    st.sampled_from([1, 2.5, 10, 33.33, 100]),
)
def test_scaled_points_add_up_and_keep_their_proportions(weights, total):
    parts = apportion_points(weights, total)
    assert round(sum(parts), 5) == total
    for weight, part in zip(weights, parts, strict=True):
        assert part == pytest.approx(total * weight / sum(weights), rel=0.05, abs=0)
        assert part == pytest.approx(total * weight / sum(weights), abs=0.01)


def test_a_rubric_is_scaled_item_by_item():
    rubric = "- 1 point: names 2 points.\n- 2 points: says why."
    assert scale_rubric(rubric, 0.5) == "- 0.5 points: names 2 points.\n- 1 point: says why."
