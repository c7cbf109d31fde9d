"""A lesson's front matter is validated strictly, and an error names its line."""

import pytest
from helpers import ROOT, extract_zip

from autograder.course.loading import load_homework
from autograder.models.errors import CourseError


@pytest.fixture
def load_settings(tmp_path):
    course = extract_zip(ROOT / "tests/fixtures/format1/course.zip", tmp_path)
    path = course / "assignments/hw8_scaling/lesson.md"
    body = path.read_text().split("---\n", 2)[2]

    def load_with_line(line):
        path.write_text(f"---\ntotal_time: 300\n{line}\n---\n{body}")
        return load_homework(course, "hw8_scaling").settings

    return load_with_line


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("timout: 3", "no setting `timout`. Choose from: data, "),
        ("7: 3", "no setting `7`"),
        ("timeout: '3'", "`timeout` cannot be '3'. Input should be a valid number"),
        ("timeout: true", "`timeout` cannot be True"),
        ("timeout: 0", "`timeout` cannot be 0. Input should be greater than or equal to 0.1"),
        ("timeout: .nan", "`timeout` cannot be nan"),
        ("written_points: -1", "`written_points` cannot be -1"),
        ("practice: 1", "`practice` cannot be 1"),
        ("data: wages.csv", "`data` cannot be 'wages.csv'. Input should be a valid list"),
        ("data: [absent.csv]", "`data` lists `absent.csv`"),
        ("waived: [4]", "`waived` cannot be 4"),
        ("waived: [q4]", "`waived` lists `q4`"),
    ],
)
def test_an_invalid_setting_is_reported_with_its_line(load_settings, line, message):
    with pytest.raises(CourseError, match=f"lesson.md:3: {message}"):
        load_settings(line)


def test_a_number_keeps_its_type(load_settings):
    assert repr(load_settings("written_points: 0").written_points) == "0"
    assert load_settings("timeout: 2.5").timeout == 2.5
