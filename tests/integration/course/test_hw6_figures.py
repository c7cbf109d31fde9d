"""The numbers in homework 6's prose, and what its mystery question promises."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score
from sklearn.preprocessing import PolynomialFeatures, SplineTransformer

from solutions.hw6_interactions import mystery, reference
from solutions.hw6_interactions.inputs import generate_mystery_inputs

DATA = Path(__file__).parents[3] / "data"
FOLDS = KFold(5, shuffle=True, random_state=0)
INPUTS = ["education", "experience", "female", "union", "married"]
# The table in Question 9, by the number of secret features found.
HELD_OUT_RMSE = [4.2, 3.7, 3.1, 2.3, 1.0]


def approximate_printed(value, decimals=3):
    return pytest.approx(value, abs=0.5 * 10**-decimals)


@pytest.fixture(scope="module")
def workers():
    survey = pd.read_csv(DATA / "wages.csv")
    frame = survey.assign(
        female=(survey["sex"] == "female").astype(int),
        union=(survey["union"] == "member").astype(int),
        married=(survey["marital"] == "Married").astype(int),
    )
    frame = reference.add_interaction(frame, "education", "female")
    return reference.add_interaction(frame, "experience", "female")


def compute_fold_errors(workers, columns):
    folds = list(FOLDS.split(workers))
    return reference.fold_rmse(LinearRegression(), workers[columns], workers["wage"], folds)


def test_published_weights_and_the_two_lines(workers):
    features = workers[["education", "female", "education x female"]]
    weights = LinearRegression().fit(features, workers["wage"]).coef_
    assert weights == approximate_printed([0.683, -4.370, 0.173])
    assert weights[1] + weights[2] * np.array([12, 16]) == approximate_printed([-2.30, -1.61], 2)
    assert workers["education"].min() > 0
    slopes = reference.group_slopes(*workers[["education", "female", "wage"]].to_numpy().T)
    assert slopes == approximate_printed((0.683, 0.856))


def test_published_cross_validation_errors(workers):
    feature_sets = {
        "education": ["education"],
        "without": ["education", "female"],
        "with": ["education", "female", "education x female"],
        "experience": ["education", "female", "experience"],
    }
    errors = reference.compare_feature_sets(workers, feature_sets, "wage", FOLDS)
    assert errors.to_numpy() == approximate_printed([4.740, 4.621, 4.626, 4.437])


def test_training_error_with_every_product(workers):
    designs = [workers[INPUTS], reference.pairwise_products(workers[INPUTS])]
    all_rows = [(np.arange(534), np.arange(534))]
    errors = [
        reference.fold_rmse(LinearRegression(), X, workers["wage"], all_rows) for X in designs
    ]
    assert np.ravel(errors) == approximate_printed([4.397, 4.324])


def test_folds_and_paired_differences(workers):
    base, product, experience = (
        compute_fold_errors(workers, ["education", "female", *extra])
        for extra in ([], ["education x female"], ["experience"])
    )
    assert reference.paired_difference(product, base) == approximate_printed((0.005, 0.008))
    assert reference.paired_difference(experience, base) == approximate_printed((-0.184, 0.040))
    assert (experience < np.minimum(base, product)).all()
    assert base.argmax() == product.argmax() == experience.argmax() == 1
    _, second_fold = list(FOLDS.split(workers))[1]
    assert workers["wage"].iloc[second_fold].max() == workers["wage"].max() == 44.50


def test_best_product_of_the_wage_inputs(workers):
    assert reference.best_interaction(workers, INPUTS, "wage", FOLDS) == ("experience", "female")
    columns = [*INPUTS, "experience x female"]
    before, after = compute_fold_errors(workers, INPUTS), compute_fold_errors(workers, columns)
    assert (before.mean(), after.mean()) == approximate_printed((4.404, 4.386))
    assert reference.paired_difference(after, before) == approximate_printed((-0.018, 0.038))
    assert LinearRegression().fit(workers[columns], workers["wage"]).coef_[-1] < 0


def test_t_statistic_of_the_best_product(workers):
    base, full = (
        sm.OLS(workers["wage"], sm.add_constant(workers[columns])).fit()
        for columns in (INPUTS, [*INPUTS, "experience x female"])
    )
    assert full.tvalues.iloc[-1] == approximate_printed(-2.7, 1)
    slopes = full.params[["experience", "experience x female"]].cumsum()
    assert slopes.to_numpy() == approximate_printed([0.145, 0.060])
    assert 1 - full.ssr / base.ssr == approximate_printed(0.014)


def test_selection_on_pure_noise():
    rng = np.random.default_rng(2)
    y, features = rng.normal(size=60), rng.normal(size=(60, 465))
    selected = SelectKBest(f_regression, k=10).fit_transform(features, y)
    r_squared = cross_val_score(LinearRegression(), selected, y, cv=FOLDS).mean()
    assert r_squared == approximate_printed(0.51, 2)
    folds = list(FOLDS.split(y))
    zero_rmse = np.mean([np.sqrt(np.mean(y[test] ** 2)) for _, test in folds])
    for k in (1, 3, 5, 10, 15):
        errors = reference.fold_rmse(reference.selection_pipeline(k), features[:, :30], y, folds)
        assert errors.mean() > zero_rmse


def test_mystery_file_is_what_its_script_makes():
    made = mystery.generate_table().reset_index(drop=True)
    pd.testing.assert_frame_equal(pd.read_csv(DATA / "mystery.csv"), made)


def list_discoveries(features):
    """Return the secret features for which `features` earns a point."""
    expected = {"the number of new columns": True, "the feature": "found"}
    names = mystery.SECRET_FEATURES
    return [name for name in names if mystery.assess_features(features, name) == expected]


def test_reference_has_every_secret_feature():
    features = reference.mystery_features(generate_mystery_inputs())
    assert list_discoveries(features) == mystery.SECRET_FEATURES


@pytest.mark.parametrize("count", range(5))
def test_each_discovery_earns_one_point_and_lowers_the_held_out_rmse(count):
    fresh, public = generate_mystery_inputs(), mystery.generate_table()
    y = public.pop("y").to_numpy()
    for found in map(list, combinations(mystery.SECRET_FEATURES, count)):
        assert list_discoveries(fresh.join(mystery.compute_terms(fresh)[found])) == found
        features = public.join(mystery.compute_terms(public)[found])
        folds = [(np.arange(150), np.arange(150, 600))]
        [rmse] = reference.fold_rmse(LinearRegression(), features, y, folds)
        assert rmse == pytest.approx(HELD_OUT_RMSE[count], abs=0.25), found
        assert count or rmse == approximate_printed(4.20, 2)


@pytest.mark.parametrize("column_count", [1, 8, 50])
def test_constant_and_random_features_earn_nothing(column_count):
    noise = np.random.default_rng(column_count).normal(size=(1000, column_count))
    assert list_discoveries(noise) == list_discoveries(np.full_like(noise, 0.1)) == []


@pytest.mark.parametrize(
    "expansion",
    [
        PolynomialFeatures(2),
        PolynomialFeatures(2, interaction_only=True),
        PolynomialFeatures(3),
        SplineTransformer(),
        SplineTransformer(n_knots=11, degree=1),
    ],
    ids=str,
)
def test_generic_expansions_earn_nothing(expansion):
    assert list_discoveries(expansion.fit_transform(generate_mystery_inputs())) == []


def test_approximations_within_the_limit_earn_nothing():
    fresh = generate_mystery_inputs()
    assert list_discoveries(fresh**2) == []
    for knot, period in [(5, 3), (7, 5)]:
        angle = 2 * np.pi * fresh["x1"] / period
        columns = [np.maximum(0, fresh["x2"] - knot), np.sin(angle), np.cos(angle)]
        assert list_discoveries(np.column_stack(columns)) == []


def test_limit_counts_only_independent_new_columns():
    fresh = generate_mystery_inputs()
    solved = reference.mystery_features(fresh)
    spare = np.random.default_rng(0).normal(size=(len(fresh), 5))
    at_limit = np.column_stack([np.ones(len(fresh)), fresh, solved, 3 * solved, spare[:, :4]])
    assert list_discoveries(at_limit.astype(np.float32)) == mystery.SECRET_FEATURES
    assert list_discoveries(np.column_stack([solved, spare])) == []
    quadratic = PolynomialFeatures(2).fit_transform(fresh)
    assert np.linalg.matrix_rank(quadratic) - 7 == 20


def test_features_outside_the_contract_are_refused():
    fresh = generate_mystery_inputs()
    for features in (fresh.iloc[:200], fresh.where(fresh > 1), fresh["x1"]):
        with pytest.raises(ValueError, match="finite matrix with 1000 rows"):
            mystery.assess_features(features, "wave")
