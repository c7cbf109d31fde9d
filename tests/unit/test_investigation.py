"""Scoring an investigation in process, with faulty course code and doubtful ids."""

from pathlib import Path

import pytest

from autograder.course.bundle import Bundle
from autograder.course.hidden_tests import create_importer
from autograder.course.variants.investigation import Investigation
from autograder.course.variants.pool import generate_pool
from autograder.grading.investigation import InvestigationScorer
from autograder.grading.personal_data import CONFLICTING_IDS, NO_ID, grade_investigation
from autograder.grading.variant_verification import find_variant_problems
from autograder.models.errors import CourseError, GraderError
from autograder.models.manifest import PoolDescription
from autograder.models.submission import Cell, ParsedSubmission
from autograder.runtime import otter_api
from autograder.runtime.replies import AnswerMissing
from autograder.sandbox.runner import Run

VARIANTS = """
from autograder import Number
ANSWERS = {"rate": Number()}
def generate_variant(rng):
    rate = rng.uniform(1, 2)
    return {"table": {"x": [rate]}}, {"rate": rate}
"""
TEST = """
import math
from autograder import personal
name = "q1"
@personal(points=2)
def case(rate, truth):
    return {verdict}
"""
MISTAKE = "from autograder import mistake\n@mistake('rate', 'Hint')\ndef slip(tables): return {}"


def make_scorer(verdict="abs(math.log(rate / truth['rate'])) < 0.05", variants="", analyses=""):
    module = "solutions.hw.variants"

    class Manifest:
        pool = PoolDescription("", "tables.zip", [module], ["q1"])
        answers = {"q1": ["rate"]}  # noqa: RUF012

    files = {
        "files/solutions/hw/variants.py": (VARIANTS + variants).encode(),
        "files/solutions/hw/analyses.py": analyses.encode(),
    }
    bundle = Bundle("hw", files, None, Manifest)
    importer = create_importer(bundle, Path("data"))  # the bundle has none to write
    pool = generate_pool([Investigation(importer, module)], "key", 30)
    files |= {"files/truth.json": pool.serialize_truths(), "files/tables.zip": pool.archive}
    tests = otter_api.load_tests({"q1": TEST.format(verdict=verdict).encode()}, "test", importer)
    return InvestigationScorer(bundle, importer, tests)


def get_true_rate(scorer, student_id="ada"):
    return scorer.get_true_values(scorer.pool.select_variant(student_id))["rate"]


def grade_rate(scorer, rate, source='STUDENT_ID = "ada"'):
    work = ParsedSubmission((Cell(1, source),))
    return grade_investigation(scorer, work, Run(values={"rate": rate}))


@pytest.mark.parametrize("rate", [0, -1])
def test_an_answer_outside_a_cases_domain_is_wrong(rate):
    assert grade_rate(make_scorer(), rate).questions[0].outcome == "wrong"


@pytest.mark.parametrize("verdict", ["rate / 0", "rate == truth['rate'] or undefined"])
def test_a_faulty_case_is_a_grader_error(verdict):
    with pytest.raises(GraderError, match="case of q1 raised"):
        grade_rate(make_scorer(verdict), 7)


@pytest.mark.parametrize(
    "fault",
    [
        {"variants": "def explain_variant(tables, truth): return 1 / 0"},
        {"analyses": MISTAKE.format("1 / 0")},
        {"analyses": MISTAKE.format("float('nan')")},
    ],
)
def test_a_faulty_debrief_or_analysis_fails_verify_and_changes_no_score(fault):
    scorer = make_scorer(**fault)
    scores = [grade_rate(scorer, rate).questions[0].score for rate in (get_true_rate(scorer), 7)]
    assert scores == [2, 0]
    with pytest.raises(CourseError, match=r"solutions/hw/\w+\.py"):
        list(find_variant_problems(scorer))


@pytest.mark.parametrize(("tolerance", "is_flagged"), [(0.05, False), (1e-7, True)])
def test_fitting_another_variant_is_flagged_only_where_chance_is_excluded(tolerance, is_flagged):
    scorer = make_scorer(f"abs(rate - truth['rate']) < {tolerance}")
    rates = [scorer.get_true_values(index)["rate"] for index in range(30)]
    other_rate = max(rates, key=lambda rate: abs(rate - get_true_rate(scorer)))
    assert grade_rate(scorer, other_rate + 1e-8).personal.fits_other_variant == is_flagged
    assert grade_rate(scorer, other_rate).personal.fits_other_variant


@pytest.mark.parametrize(
    ("second_id", "review"),
    [('"ADA@example.edu"', []), ('"bo"', [CONFLICTING_IDS]), ("login", [CONFLICTING_IDS])],
)
def test_conflicting_ids_are_held_whatever_the_score(second_id, review):
    scorer, source = make_scorer(), f'STUDENT_ID = "ada"\nSTUDENT_ID = {second_id}'
    for rate in (get_true_rate(scorer), 7):
        assert grade_rate(scorer, rate, source).review == review


@pytest.mark.parametrize(("outcome", "review"), [("error", [NO_ID]), ("blank", [])])
def test_an_answer_that_fails_for_lack_of_an_id_is_held(outcome, review):
    run = Run(missing={"rate": AnswerMissing("rate", outcome, "no value")})
    assert grade_investigation(make_scorer(), ParsedSubmission(()), run).review == review
