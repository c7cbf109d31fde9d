"""Graders of different courses share one process and leave its global state alone."""

import os
import sys
import warnings

from faults import FULL
from helpers import copy_course, load_handout, replace_text
from test_other_courses import make_otter_zip

from autograder.course.building import make_bundle
from autograder.course.bundle import read_bundle
from autograder.course.handout import Handout
from autograder.course.loading import load_homework
from autograder.grading.otter_grader import OtterGrader
from autograder.grading.reference_grader import ReferenceGrader
from autograder.models.results import Student
from autograder.sandbox.host import Sandbox


def get_global_state():
    modules = [x for x in sys.modules if x.startswith(("solutions", "course_helper"))]
    return os.getcwd(), list(sys.path), list(sys.meta_path), list(warnings.filters), modules


def test_each_grader_uses_its_own_solutions_package(tmp_path):
    # In the other course, the shared view of a selection accepts any answer.
    course = copy_course(tmp_path / "course")
    replace_text(course / "solutions/inputs.py", "letter in chosen for", "True for")
    handouts = [load_handout(), Handout(load_homework(course, "hw2_one_hot"))]
    bundles = [make_bundle(handout) for handout in handouts]
    answers = handouts[0].get_solution() | {
        "encoding_facts": 'encoding_facts = {"a", "b", "c", "f", "h"}'
    }
    work = handouts[0].make_submission(answers)
    state = get_global_state()
    with Sandbox() as sandbox:
        graders = [ReferenceGrader(bundle, sandbox) for bundle in bundles]
        other = OtterGrader(read_bundle(make_otter_zip(tmp_path)), sandbox)
        for grader in graders:
            grader.prepare_grading(1)
        scores = [grader.grade_work(Student("a"), work).score for grader in graders]
    assert scores == [FULL - 0.5, FULL]
    assert other.assignment.out_of == 5
    assert get_global_state() == state
