"""Each diagnosis rule, on questions that the course does not have and with no known mistakes."""

import ast
import json
import linecache
import textwrap
from itertools import count

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.checks import error_rules
from autograder.checks.codec import decode_value
from autograder.checks.display import NEXT_STEP, render_html, render_text
from autograder.checks.examples import find_failure
from autograder.checks.expectations import matches_outcome, store_outcome
from autograder.checks.mutations import list_mutations
from autograder.checks.observation import Observation
from autograder.checks.probe import Probe
from autograder.checks.value_rules import Mismatch, diagnose_values
from autograder.course.recording import ExampleSet, record_mistake, record_reference

IMPORTS = """
import numpy as np, pandas as pd
from autograder import Selection, public
from sklearn.linear_model import LinearRegression, Ridge
"""
CELL_NUMBERS = count()
# The parameters of `f`, the reference's result and the examples' expressions.
QUESTIONS = {
    "scale": (
        "x, by",
        "(x - x.mean()) / by",
        ["f(np.array([1.0, 2.5, 7.0, -3.0]), 3)", "f(np.array([5, 2, 4]), 7)"],
    ),
    "spread": ("x", "np.std(x)", ["f(np.array([1.0, 2.5, 7.0]))", "f(np.array([3.0, 9, 4, 1]))"]),
    "double": (
        "x",
        "x * 2",
        ["f(pd.Series([4.0, 1.0, 9.0], [2, 0, 1]))", "f(pd.Series([3.0, 8.0], [5, 5]))"],
    ),
    "ratio": ("a, b", "np.log(a) / b", ["f(2, 7)", "f(5, 3)"]),
    "sorted": ("x", "np.sort(x)", ["{'whether it is sorted': bool(np.diff(f([2, 1]))[0] > 0)}"]),
    "model": (
        "alpha",
        "Ridge(alpha)",
        [f"f({alpha}).fit([[0], [1], [3]], [1, 5, 6]).predict([[9]])" for alpha in (1, 5)],
    ),
}


def run_cell(source):
    """Run `source` as a notebook does, which keeps it in `linecache`."""
    source, filename = IMPORTS + source, f"<test cell {next(CELL_NUMBERS)}>"
    linecache.cache[filename] = (0, None, source.splitlines(keepends=True), filename)
    namespace = {"__name__": "__main__"}
    exec(compile(source, filename, "exec"), namespace)
    return namespace


def make_examples(question):
    parameters, result, expressions = QUESTIONS[question]
    source = "".join(
        f"@public\ndef example_{index}(f):\n    return {expression}\n"
        for index, expression in enumerate(expressions)
    )
    names = [f"example_{index}" for index in range(len(expressions))]
    reference = f"{IMPORTS}def f({parameters}):\n    return {result}"
    return ExampleSet(IMPORTS + source, names, {"f": parameters.split(", ")}, reference)


def check_answer(question, body, preamble="", mistakes=None):
    examples = make_examples(question)
    header = f"def f({QUESTIONS[question][0]}):\n"
    record = record_reference(examples)
    record["code"] = dict(zip(examples.names, QUESTIONS[question][2], strict=True))
    record["mistakes"] = [
        {"hint": hint, "outcomes": record_mistake(examples, f"{header}    {source}", record)}
        for hint, source in (mistakes or {}).items()
    ]
    env = run_cell(f"{preamble}\n{header}{textwrap.indent(body, '    ')}")
    return find_failure("q1", env, examples.load_examples(), json.loads(json.dumps(record)))


@pytest.mark.parametrize(
    ("question", "body", "preamble", "hint"),
    [
        (
            "scale",
            "return (x - x.mean()) / 3",
            "",
            "never uses the value that it is given for `by`",
        ),
        ("scale", "by = 3\nreturn (x - x.mean()) / by", "", "given for `by`"),
        ("spread", "return np.std(trips)", "trips = np.ones(3)", "the notebook's `trips` instead"),
        ("scale", "return (x - t.mean()) / by", "t = np.ones(3)", "reads the notebook's `t`"),
        ("model", "return m.set_params(alpha=2 * alpha)", "m = Ridge()", "share that object"),
        ("scale", "for v in x:\n    return [(v - x.mean()) / by]", "", "inside the `for` loop"),
        ("spread", "f.set_xlabel = 'x'\nreturn x.min()", "", "assign to `set_xlabel`"),
        ("scale", "print((x - x.mean()) / by)", "", "prints, but returns nothing"),
        ("scale", "y = (x - x.mean()) / by", "", "Is `return` missing"),
        (
            "scale",
            "if by > 5:\n    return (x - x.mean()) / by",
            "",
            "On this input `f` returns None",
        ),
        ("model", "return [Ridge(alpha)]", "", "must return a model, and yours returns a list"),
        ("spread", "x.sort()\nreturn np.std(x)", "", "modifies the caller's `x`"),
        ("double", "return x['age'] * 2", "", 'the name "age" written into it'),
        ("model", "return Ridge(alpha, normalize=True)", "", "`normalize=` is gone"),
        ("spread", "return numpy.std(x)", "", "Nothing is named `numpy`"),
        ("scale", "return ((x - x.mean()) / by).astype(x.dtype)", "", "wrong on integers"),
        ("double", "return x + pd.Series(list(x))", "", "wrong under this index"),
        ("double", "return x + x.groupby(level=0).transform('max')", "", "labels repeat"),
        ("spread", "return np.var(x)", "", "the square of the right one"),
        ("spread", "return np.std(x, ddof=1)", "", "`ddof`"),
        ("spread", "return round(np.std(x), 2)", "", "is rounded"),
        ("scale", "return (x - np.median(x)) / by", "", "`np.median`, in line 2 of `f`"),
        ("ratio", "return np.log(b) / a", "", "with `a` and `b` exchanged"),
        ("spread", "return np.sqrt(np.sum((x - x.mean()) ** 2) / 4)", "", "/ 4`, in line 2"),
        ("sorted", "return np.ones(len(x)) * x", "", "should be true, and is not: it is sorted"),
        ("model", "return Ridge(alpha, fit_intercept=False)", "", "`fit_intercept=False`"),
    ],
)
def test_a_rule_finds_the_fault(question, body, preamble, hint):
    [actual] = check_answer(question, body, preamble).hints
    assert hint in actual


def test_a_changed_signature_is_named():
    examples = make_examples("scale")
    env = run_cell("def f(x):\n    return x")
    failure = find_failure("q1", env, examples.load_examples(), record_reference(examples))
    assert failure.hints == ["Keep the parameters that the question gives: `f(x, by)`."]


@pytest.mark.parametrize(
    ("body", "preamble"),
    [
        ("return np.sin(x) * np.cos(by)", ""),
        ("return np.sin(x) * np.cos(by) + tolerance", "tolerance = 1e-9"),
        ("return norm.pdf(x) * np.cos(by)", "from scipy.stats import norm"),
        ("return np.sin(eval('x * by'))", ""),
        ("for v in x:\n    if v < 0:\n        continue\n    return np.sin(x * by)", ""),
    ],
)
def test_an_unrecognised_fault_gets_no_hint_but_a_next_step(body, preamble):
    failure = check_answer("scale", body, preamble)
    text = render_text(failure)
    assert failure.hints == []
    assert text.startswith("Your result has the right shape, and is wrong in 4 of its 4 values.")
    assert "f(x=[1, 2.5, 7, -3], by=3)" in text
    assert "expected  [-0.291667, 0.208333, 1.70833, -1.625]" in text
    assert NEXT_STEP in text


@pytest.mark.parametrize(
    "body",
    [
        "return pd.Series(x - np.mean(x)).div(by).tolist()",
        "print(x)\nreturn (x - x.sum() / len(x)) * (1 / by)",
    ],
)
def test_a_right_answer_passes_silently(body, capsys):
    assert check_answer("scale", body) is None
    assert capsys.readouterr().out == ""


def test_edited_copies_never_touch_the_notebook():
    log = "log = {}\ndef note(key):\n    log[key] = 1"
    body = "note(1)\nreturn (x - np.median(x)) / by"
    examples = make_examples("scale")
    env = run_cell(f"{log}\ndef f(x, by):\n{textwrap.indent(body, '    ')}")
    find_failure("q1", env, examples.load_examples(), record_reference(examples))
    assert set(env["log"]) == {1}


MISTAKES = {"median": "return (x - np.median(x)) / by", "lookup": "return {}['mean' * by]"}


@pytest.mark.parametrize(
    ("body", "hints"),
    [
        ("return x / by - np.quantile(x, 0.5) / by", ["median"]),
        ("return np.sin(x) if by == 7 else (x - np.median(x)) / by", []),
        ("return dict(x=x)['mean' * by]", ["lookup"]),
        ("return dict(x=x)[by]", []),
    ],
)
def test_a_known_mistake_must_match_every_example(body, hints):
    assert check_answer("scale", body, mistakes=MISTAKES).hints == hints


def test_mistakes_that_the_examples_confuse_give_neither_hint():
    mistakes = {"first": "return np.sin(x)", "second": "return np.sin(x + 0)"}
    assert check_answer("scale", "return np.sin(x) + 0 * by", mistakes=mistakes).hints == []


NUMBERS = np.array([1.2345678, 4.5678912, 9.8765432, 2.7182818])
MATRIX = np.array([[1, 2.5, 7], [1, 4.5, 3], [1, 8.5, 6], [1, 0.5, 9]])
SERIES = pd.Series([1.5, 2.5, 4.0], [2, 10, 33])


@pytest.mark.parametrize(
    ("actual", "expected", "hint"),
    [
        (-NUMBERS, NUMBERS, "opposite sign"),
        (NUMBERS * 3, NUMBERS, "is 3 times"),
        (NUMBERS - 2, NUMBERS, "too low by 2"),
        (NUMBERS**2, NUMBERS, "the square of"),
        (NUMBERS**0.5, NUMBERS, "the square root of"),
        (-(NUMBERS**2), NUMBERS, "minus the square"),
        (1 / NUMBERS, NUMBERS, "reciprocal"),
        (np.log(NUMBERS), NUMBERS, "logarithm"),
        (np.exp(NUMBERS), NUMBERS, "exponential"),
        (NUMBERS * 7, NUMBERS, "too large by a factor of the length"),
        (NUMBERS / 7, NUMBERS, "too small by a factor of the length"),
        (NUMBERS * 7 / 6, NUMBERS, "`ddof`"),
        (NUMBERS.round(3), NUMBERS, "is rounded"),
        (NUMBERS.astype(int), NUMBERS, "fractional part"),
        (NUMBERS[::-1], NUMBERS, "reverse order"),
        (np.sort(NUMBERS), NUMBERS, "another order"),
        (np.append(0, NUMBERS[:-1]), NUMBERS, "shifted by one"),
        (NUMBERS[:-1], NUMBERS, "lacks the last value"),
        (NUMBERS[:, None], NUMBERS, "more axes"),
        ([NUMBERS, 2, NUMBERS[:2]], NUMBERS, "one item of the tuple"),
        (MATRIX.T, MATRIX, "transposed"),
        (MATRIX[:3].T, MATRIX[:3], "transposed"),
        (MATRIX[:, 1:], MATRIX, "lacks a column of ones"),
        (MATRIX, MATRIX[:, 1:], "right without a column of ones"),
        (MATRIX[1:], MATRIX, "lacks the first row"),
        (np.array([1, np.nan]), np.array([1, 0]), "NaN where it should have 0"),
        (SERIES.to_numpy(), SERIES, "asks for a Series"),
        (SERIES.reset_index(drop=True), SERIES, "labels are lost"),
        (SERIES.rename(str), SERIES, "another type"),
        (SERIES.rename("x{}".format), SERIES, "named otherwise"),
        (SERIES[[10, 2, 33]], SERIES, "sorted as text"),
        (SERIES.set_axis([10, 2, 33]), SERIES, "labels are not in theirs"),
        (SERIES.iloc[1:], SERIES, "the first is missing"),
        (SERIES, SERIES.iloc[1:], "not asked for"),
        ({"a": 1, "b": -NUMBERS}, {"a": 1, "b": NUMBERS}, "opposite sign"),
        # Too few numbers to exclude chance, or no single relation:
        (NUMBERS + np.array([0, 2, 2, 0]), NUMBERS, None),
        (np.full(3, np.nan), np.zeros(3), None),
        ([-NUMBERS[::-1], NUMBERS], [NUMBERS, NUMBERS**3], None),
        (4.0, 2.0, None),
        (NUMBERS[0] * 3, NUMBERS[0], None),
        (0.0, NUMBERS[0] / 10, None),
        (np.array([1, 0, 0]), np.array([0, 0, 1]), None),
        (NUMBERS * [2, 2, 2, 3], NUMBERS, None),
        (SERIES.reset_index(drop=True) ** 3, SERIES, None),
    ],
)
def test_a_value_rule_names_the_relation(actual, expected, hint):
    found = diagnose_values([Mismatch(actual, expected, 1e-6, 1e-8, lengths=(7,))])
    assert found is None if hint is None else hint in found


def test_a_hint_on_unseen_cases_must_be_true_of_them_all():
    expected = np.array([[1.5, 2.0, 7.0], [3.0, 4.5, 9.0]])
    cases = [Mismatch(x, expected, 1e-6, 1e-8) for x in (expected[:, 1:], expected[:, 1:] ** 3)]
    assert "otherwise right" in diagnose_values(cases)
    assert "otherwise right" in diagnose_values(cases[:1], is_first_shown=False)
    assert diagnose_values(cases, is_first_shown=False) is None


def test_unrelated_numbers_get_no_hint():
    rng = np.random.default_rng(0)
    for shape in [(), (2,), (5,), (3, 3)] * 50:
        assert diagnose_values([Mismatch(*rng.normal(3, 2, (2, *shape)), 1e-6, 1e-8)]) is None


def get_error_text(expression):
    with pytest.raises(Exception) as raised:
        exec(
            f"{IMPORTS}from sklearn import metrics, pipeline, preprocessing as pre\n{expression}",
            {},
        )
    return f"{raised.typename}: {raised.value}"


REMOVED_API_CASES = {
    "pre.OneHotEncoder(sparse=False)": "`sparse_output=`",
    "pre.OneHotEncoder().get_feature_names()": "`get_feature_names_out`",
    "metrics.mean_squared_error([1], [2], squared=False)": "`root_mean_squared_error`",
    "LinearRegression(normalize=True)": "`StandardScaler`",
    "np.histogram([1], normed=True)": "`density=`",
    "pre.OneHotEncoder(categorical_features=[0])": "`ColumnTransformer`",
    "np.float(1)": "plain `float`",
    "np.NaN": "`np.nan`",
    "np.product([1])": "`np.prod`",
    "pd.DataFrame().as_matrix()": "`to_numpy()`",
    "pd.DataFrame().append": "`pd.concat`",
    "pd.Series().iteritems()": "`items()`",
    "pd.DataFrame().ix": "`iloc`",
    "import sklearn.cross_validation": "`sklearn.model_selection`",
}
SLIP_CASES = {
    "undefined": "`undefined`",
    "def g():\n  y += 1\ng()": "`y` is read before",
    "max(0, np.ones(2))": "`np.maximum`",
    "np.ones(2) ^ 2": "`**`",
    "x = np.arange(2); x -= 0.5": "array of integers",
    "Ridge().fit([1, 2], [1, 2])": "flat sequence",
    "pre.OneHotEncoder().fit([[1]]).transform([[2]])": "`handle_unknown`",
    "pipeline.make_pipeline(pre.StandardScaler, Ridge()).fit([[1]], [1])": "parentheses",
    "Ridge(strength=1)": "`Ridge` has no parameter `strength`",
    "np.ones(0)[0]": "is empty",
    "'a' + 1": "f-string",
    "pd.Series([1, 2], [0])": "2 values with 1 labels",
    "np.hstack([])": "stack or concatenate",
    "np.ones(2).iloc": "belongs to pandas",
    "pd.Series([1]).reshape(-1, 1)": "you have a Series",
    "np.ones(2) * np.ones(3)": "shapes (2,) and (3,)",
    "Ridge().predict([[1]])": "before its `fit`",
    "Ridge().fit([[1], [2]], [1, 2, 3])": "2 rows in one argument and 3",
    "Ridge(-1).fit([[1]], [1])": "`Ridge` does not accept the value that it gets for `alpha`",
    "1 / 0": "divide by is 0",
    "np.linalg.inv(np.ones((2, 2)))": "dependent columns",
    "np.ones(3)[3]": "one past the end",
    "np.ones(3).copy[0]": "without being called",
    "[].sort()[0]": "is None",
}


@pytest.mark.parametrize(("expression", "replacement"), REMOVED_API_CASES.items())
def test_a_removed_api_gets_its_replacement(expression, replacement):
    assert replacement in error_rules.find_removed_api(get_error_text(expression))


@pytest.mark.parametrize(("expression", "hint"), SLIP_CASES.items())
def test_a_common_error_is_explained(expression, hint):
    text = get_error_text(expression)
    assert error_rules.find_removed_api(text) is None
    assert hint in error_rules.find_slip(text)


def test_every_error_rule_has_a_case():
    assert len(REMOVED_API_CASES) == len(error_rules.REMOVED_APIS)
    assert len(SLIP_CASES) == len(error_rules.SLIPS)


def test_each_mutation_compiles_and_leaves_the_original():
    source = (
        "def f(x, y):\n    if x < 1:\n        y += 1\n    return sorted(x[1:], reverse=True) - y"
    )
    [definition] = ast.parse(source).body
    mutants = {
        ast.unparse(edit.create_mutant(definition)) for edit in list_mutations(definition, {})
    }
    assert ast.unparse(definition) == source
    assert source not in mutants
    assert {source.replace("<", "<="), source.replace("[1:]", "")} < mutants
    for mutant in mutants:
        compile(mutant, "mutant", "exec")


@settings(derandomize=True, deadline=None, database=None)
@given(st.floats(-1e12, 1e12), st.sampled_from([(1e-6, 1e-8), (1e-2, 1e-8), (0, 0.5), (1e-9, 0)]))
def test_a_stored_number_stays_within_a_tenth_of_the_tolerance(number, tolerances):
    rtol, atol = tolerances
    example, observation = Probe(print, None, rtol, atol), Observation(value=np.array([number]))
    outcome = json.loads(json.dumps(store_outcome(example, observation)))
    [stored] = decode_value(outcome["value"])
    assert abs(stored - number) <= (atol + rtol * abs(number)) / 10 + 1e-290
    assert abs(number) < 1e-280 or matches_outcome(example, observation, outcome)


def test_float_noise_and_dtypes_do_not_change_what_is_stored():
    example = Probe(print, None, 1e-6, 1e-8)
    exact = pd.DataFrame({"a": [1, 0], "b": [1 / 3, 0]})
    noisy = pd.DataFrame({"a": [1.0, -1e-15], "b": [1 / 3 + 1e-13, 1e-14]})
    first, second = (store_outcome(example, Observation(value=value)) for value in (exact, noisy))
    assert json.dumps(first) == json.dumps(second)


def test_the_table_marks_only_what_differs_and_escapes_text():
    failure = check_answer("double", "return (x * [2, 5, 2][: len(x)]).rename({1: '<img src=x>'})")
    html = render_html(failure)
    marked = [cell.partition(">")[2].partition("<")[0] for cell in html.split("underline")[1:]]
    assert marked == ["2", "1", "5", "&quot;&lt;img src=x&gt;&quot;"]
    assert "<img" not in html


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("facts = {'A', 'c'}; ranks = {'a': 9}", None),
        ("facts = {'a, b'}; ranks = {'a': 1.5}", None),
        ("ranks = {'a': 1}", "`facts` is not defined"),
        ("facts = ...; ranks = {'a': 1}", "`facts` still holds the starter code"),
        ("facts = {'a'}; ranks = {'a': ...}", "`ranks` still holds the starter code"),
        ("facts = {'z'}; ranks = {'a': 1}", "Give a set of any of: 'a', 'b', 'c'."),
        ("facts = {'a'}; ranks = {'a': 'two'}", "a dict with the keys a, and a number for each"),
    ],
)
def test_a_value_is_checked_for_its_form_only(cell, message):
    source = (
        "@public(view=Selection(*'abc'))\ndef first(facts):\n    return facts\n"
        "@public\ndef second(ranks):\n    return ranks"
    )
    reference = "facts = {'b'}; ranks = {'a': 7421}"
    examples = ExampleSet(IMPORTS + source, ["first", "second"], {}, reference)
    record = record_reference(examples)
    assert record["expected"] == {}
    assert "7421" not in json.dumps(record)
    failure = find_failure("q1", run_cell(cell), examples.load_examples(), record)
    assert failure is None if message is None else message in failure.message


def test_an_imported_class_is_not_taken_for_a_notebook_variable():
    preamble = "from sklearn.model_selection import KFold"
    [hint] = check_answer("scale", "return (x - x.mean()) / KFold(3).n_splits", preamble).hints
    assert hint.endswith("given for `by`. Where should that come in?")


@pytest.mark.parametrize(
    ("steps", "is_transformer"), [("[Ridge(alpha)]", False), ("Binarizer()", True)]
)
def test_only_a_pipeline_that_transforms_is_called_a_transformer(steps, is_transformer):
    preamble = (
        "from sklearn.pipeline import make_pipeline\nfrom sklearn.preprocessing import Binarizer"
    )
    failure = check_answer("model", f"alpha\nreturn make_pipeline({steps})", preamble)
    assert ("a transformer" in render_text(failure)) == is_transformer


def test_a_known_mistake_that_lacks_another_attribute_gives_no_hint():
    mistakes = {"Known.": "return Ridge(alpha).coef_"}
    assert check_answer("model", "return Ridge(alpha).coef_", mistakes=mistakes).hints == ["Known."]
    assert check_answer("model", "return Ridge(alpha).fitt", mistakes=mistakes).hints != ["Known."]
