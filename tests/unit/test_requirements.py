"""Declared libraries are read as names and versions, and reach every way of grading."""

import tomllib

import pytest
from helpers import ROOT

from autograder.course.gradescope import get_gradescope_files
from autograder.course.requirements import read_course_requirements, read_zip_requirements
from autograder.models.errors import CourseError, UserError
from autograder.models.requirements import Requirements


def test_the_checkout_and_gradescope_have_the_declared_versions():
    requirements = read_course_requirements(ROOT)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assert "pandas==2.2.3" in requirements.packages
    assert set(requirements.packages) <= set(project["tool"]["uv"]["constraint-dependencies"])
    files = get_gradescope_files(Requirements(["NumPy==2.0.0", "seaborn"]))
    pins = files["requirements.txt"].decode().splitlines()
    assert [pin for pin in pins if pin.lower().startswith("numpy")] == ["NumPy==2.0.0"]
    assert "seaborn" in pins
    assert files["python-version.txt"] == b"3.13\n"


def test_a_course_without_the_file_declares_nothing(tmp_path):
    assert read_course_requirements(tmp_path) == Requirements()


@pytest.mark.parametrize("line", ["-e .", "tool @ file:///tool", "numpy=2", "tool-1.0.tar.gz"])
def test_a_course_may_declare_only_names_and_versions(tmp_path, line):
    (tmp_path / "requirements.txt").write_text(f"# libraries\n\n{line}\n")
    with pytest.raises(CourseError, match=r"requirements.txt:3: expected a name"):
        read_course_requirements(tmp_path)


def test_a_zip_gives_names_and_versions_only():
    text = (
        "\ufeffseaborn >=0.12  # plots\r\n--extra-index-url file:///index\n-r more.txt\n./local\n"
        "tool @ file:///tool\notter_grader[grading]==5.0\ntqdm==4.66 \\\n  --hash=sha256:00\n"
    )
    conda = (
        "dependencies:\n- python=3.10.4\n- pip\n- conda-forge::numpy=1.24.*\n- scipy>=1.9\n"
        "- pandas==1.5.3=py310_0\n- pip:\n  - -r requirements.txt\n  - datascience\n"
    )
    files = {"requirements.txt": text.encode(), "environment.yml": conda.encode()}
    packages = "datascience numpy==1.24.* pandas==1.5.3.* scipy>=1.9 seaborn>=0.12 tqdm==4.66"
    assert read_zip_requirements(files) == Requirements(packages.split(), "3.10")


@pytest.mark.parametrize("content", [b"[1]", b"dependencies: [1]", b"a: ["])
def test_a_damaged_conda_file_is_named(content):
    with pytest.raises(UserError, match=r"environment\.yml"):
        read_zip_requirements({"environment.yml": content})
