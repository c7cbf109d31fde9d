"""Known mistakes and other right answers for homework 5."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import (
    FunctionTransformer,
    OneHotEncoder,
    SplineTransformer,
    StandardScaler,
)

from autograder import alternative, mistake


@mistake(
    "hinge",
    "Left of the knot your even powers are not zero. Which comes first, the clipping or the power?",
)
def power_before_clipping(x, knot, degree):
    return np.maximum(0.0, (x - knot) ** degree)


@mistake("hinge", "Your hinge opens to the left. On which side of the knot should it be zero?")
def mirrored(x, knot, degree):
    return np.maximum(0.0, knot - x) ** degree


@mistake(
    "hinge",
    "Your feature jumps at the knot. "
    "What should be raised to the power, if it is to start from zero?",
)
def not_shifted(x, knot, degree):
    return np.where(x > knot, x, 0.0) ** degree


@mistake(
    "hinge",
    "Python's `max` and `if` take single values, and yours got a whole array. Which NumPy "
    "function compares entry by entry?",
)
def builtin_max(x, knot, degree):
    return max(0.0, x - knot) ** degree


@mistake(
    "hinge",
    "You subtract the knot in place. What does `-=` do to the caller's array, and can it store "
    "fractions in an array of integers?",
)
def shifts_in_place(x, knot, degree):
    x -= knot
    return np.maximum(0.0, x) ** degree


@mistake("hinge", "Your feature is symmetric about the knot. What should it be on the left side?")
def takes_absolute_difference(x, knot, degree):
    return np.abs(x - knot) ** degree


@mistake(
    "hinge",
    "Left of the knot your feature is not zero. Which step replaces negative differences with 0?",
)
def omits_clipping(x, knot, degree):
    return (x - knot) ** degree


@mistake(
    "hinge",
    "You return one number, the largest. `np.max` reduces an array; which function compares "
    "entry by entry?",
)
def reduces_to_maximum(x, knot, degree):
    return np.max(x - knot, 0) ** degree


@mistake(
    "hinge",
    "The entries left of the knot are missing. The result needs a value for each entry of `x`.",
)
def drops_left_entries(x, knot, degree):
    return (x[x > knot] - knot) ** degree


@mistake(
    "hinge", "You subtract the knot after clipping x at zero. Which quantity should be clipped?"
)
def clips_before_subtracting(x, knot, degree):
    return (np.maximum(0, x) - knot) ** degree


@mistake(
    "hinge", "Degree 1 is right, but you multiply by the degree. Which operator raises to a power?"
)
def multiplies_by_degree(x, knot, degree):
    return np.maximum(0, x - knot) * degree


@mistake(
    "hinge", "You subtract one power from another. Is that the same as the power of `x - knot`?"
)
def subtracts_powers(x, knot, degree):
    return np.maximum(0, x**degree - knot**degree)


@mistake(
    "hinge",
    "Left of the knot your feature is a power of the knot, not zero. Where is the knot subtracted?",
)
def clips_at_knot(x, knot, degree):
    return np.maximum(x, knot) ** degree


@alternative("hinge")
def with_mask(x, knot, degree):
    return (x > knot) * (x - knot) ** degree


@alternative("hinge")
def with_list(x, knot, degree):
    return [(value - knot) ** degree if value > knot else 0 for value in x]


@mistake("spline_features", "You have one column too many. Which power do you start from?")
def with_ones(x, degree, knots):
    powers = [x**power for power in range(degree + 1)]
    return np.column_stack(powers + [np.maximum(0, x - knot) ** degree for knot in knots])


@mistake("spline_features", "The highest power is missing. Where does `range` stop?")
def top_power_missing(x, degree, knots):
    powers = [x**power for power in range(1, degree)]
    return np.column_stack(powers + [np.maximum(0, x - knot) ** degree for knot in knots])


@mistake(
    "spline_features",
    "Your hinges are straight at every degree, so the curve would have corners. "
    "What degree should they have?",
)
def straight_hinges(x, degree, knots):
    powers = [x**power for power in range(1, degree + 1)]
    return np.column_stack(powers + [np.maximum(0, x - knot) for knot in knots])


@mistake("spline_features", "Your features run along the rows. A design has one row for each x.")
def transposed(x, degree, knots):
    powers = [x**power for power in range(1, degree + 1)]
    return np.array(powers + [np.maximum(0, x - knot) ** degree for knot in knots])


@mistake(
    "spline_features",
    "At degree 2 your hinges are not zero left of their knots. "
    "Which comes first, the clipping or the power?",
)
def unclipped_even_hinges(x, degree, knots):
    powers = [x**power for power in range(1, degree + 1)]
    return np.column_stack(powers + [np.maximum(0, (x - knot) ** degree) for knot in knots])


@mistake(
    "spline_features",
    "A knot above the largest x has no column. Should the columns depend on the values in x?",
)
def skips_inactive_knots(x, degree, knots):
    powers = [x**power for power in range(1, degree + 1)]
    return np.column_stack(powers + [(x - k).clip(0) ** degree for k in knots if k <= x.max()])


@mistake("spline_features", "A knot at zero has no column. What does `if knot` do with 0?")
def skips_zero_knot(x, degree, knots):
    powers = [x**power for power in range(1, degree + 1)]
    return np.column_stack(powers + [(x - knot).clip(0) ** degree for knot in knots if knot])


@mistake(
    "spline_features",
    "With one row or one column, your result loses a dimension. Does something squeeze it?",
)
def squeezes_features(x, degree, knots):
    powers = [x**power for power in range(1, degree + 1)]
    return np.column_stack(powers + [(x - knot).clip(0) ** degree for knot in knots]).squeeze()


@mistake(
    "spline_features",
    "Your powers run from 0 to `degree - 1`. Where should they start, and where stop?",
)
def counts_powers_from_zero(x, degree, knots):
    powers = [x**power for power in range(degree)]
    return np.column_stack(powers + [(x - knot).clip(0) ** degree for knot in knots])


@mistake(
    "spline_features",
    "You make a hinge of every degree for each knot. How many columns does one knot get?",
)
def adds_hinges_of_every_degree(x, degree, knots):
    exponents = range(1, degree + 1)
    hinges = [(x - knot).clip(0) ** power for knot in knots for power in exponents]
    return np.column_stack([x**power for power in exponents] + hinges)


@mistake(
    "spline_features",
    "Your only power is the highest. Which lower powers does a polynomial of that degree have?",
)
def keeps_highest_power_only(x, degree, knots):
    return np.column_stack([x**degree] + [(x - knot).clip(0) ** degree for knot in knots])


@mistake(
    "spline_features",
    "Your hinges are not zero left of their knots. Which step replaces negative differences with "
    "0?",
)
def omits_hinge_clipping(x, degree, knots):
    powers = [x**power for power in range(1, degree + 1)]
    return np.column_stack(powers + [(x - knot) ** degree for knot in knots])


@alternative("spline_features")
def as_table(x, degree, knots):
    values = pd.Series(x)
    table = pd.DataFrame({f"power {power}": values**power for power in range(1, degree + 1)})
    for knot in knots:
        table[f"hinge {knot}"] = (values - knot).clip(lower=0) ** degree
    return table


@mistake(
    "fit_spline", "Your curve is forced through the origin. Which column lets it move up and down?"
)
def no_intercept(x, y, degree, knots):
    def features(points):
        powers = [points**power for power in range(1, degree + 1)]
        return np.column_stack(powers + [np.maximum(0, points - k) ** degree for k in knots])

    weights = np.linalg.lstsq(features(x), y)[0]
    return lambda new_x: features(new_x) @ weights


@mistake(
    "fit_spline",
    "Your function returns the fitted values whatever it is given. "
    "Which x does it make features from?",
)
def ignores_new_x(x, y, degree, knots):
    powers = [x**power for power in range(degree + 1)]
    design = np.column_stack(powers + [np.maximum(0, x - knot) ** degree for knot in knots])
    weights = np.linalg.lstsq(design, y)[0]
    return lambda new_x: design @ weights


@mistake(
    "fit_spline",
    "Your fit is right only at the training points. "
    "Is anything, such as a mean or a scale, worked out afresh from the new x?",
)
def rescales_new_x(x, y, degree, knots):
    def features(points):
        powers = [((points - points.mean()) / points.std()) ** p for p in range(degree + 1)]
        return np.column_stack(powers + [np.maximum(0, points - k) ** degree for k in knots])

    weights = np.linalg.lstsq(features(x), y)[0]
    return lambda new_x: features(new_x) @ weights


@mistake(
    "fit_spline",
    "What you return cannot be called. The caller writes `predict(new_x)` with plain x values, "
    "so return a function.",
)
def returns_estimator(x, y, degree, knots):
    powers = [x**power for power in range(1, degree + 1)]
    design = np.column_stack(powers + [np.maximum(0, x - knot) ** degree for knot in knots])
    return LinearRegression().fit(design, y)


@mistake(
    "fit_spline",
    "Outside the training range your curve goes flat. "
    "The first and last polynomial pieces should carry on.",
)
def flat_outside(x, y, degree, knots):
    basis = SplineTransformer(knots=np.c_[[x.min(), *knots, x.max()]], degree=degree)
    model = make_pipeline(basis, LinearRegression()).fit(x[:, None], y)
    return lambda new_x: model.predict(new_x[:, None])


@mistake(
    "fit_spline",
    "For a single new x your function returns a scalar, not an array. Does something squeeze it?",
)
def squeezes_predictions(x, y, degree, knots):
    def build_design(points):
        hinges = [(points - knot).clip(0) ** degree for knot in knots]
        return np.column_stack([np.vander(points, degree + 1), *hinges])

    weights = np.linalg.lstsq(build_design(x), y[:, None])[0]
    return lambda new_x: (build_design(new_x) @ weights).squeeze()


@mistake(
    "fit_spline",
    "The intercept is fitted, but missing from your predictions. Where is it added back?",
)
def predicts_without_intercept(x, y, degree, knots):
    def build_design(points):
        hinges = [(points - knot).clip(0) ** degree for knot in knots]
        return np.column_stack([np.vander(points, degree + 1), *hinges])

    weights = np.linalg.lstsq(build_design(x), y)[0]
    return lambda new_x: build_design(new_x) @ weights - weights[degree]


@mistake(
    "fit_spline",
    "Degree 1 is right, but your hinges stay straight at higher degrees. What power should they "
    "have?",
)
def fits_straight_hinges(x, y, degree, knots):
    def build_design(points):
        hinges = [(points - knot).clip(0) for knot in knots]
        return np.column_stack([np.vander(points, degree + 1), *hinges])

    weights = np.linalg.lstsq(build_design(x), y)[0]
    return lambda new_x: build_design(new_x) @ weights


@mistake(
    "fit_spline",
    "scikit-learn got a flat array where it needs a table of features. Do both the training x "
    "and the new x become spline features first?",
)
def returns_predict_method(x, y, degree, knots):
    def build_design(points):
        hinges = [(points - knot).clip(0) ** degree for knot in knots]
        return np.column_stack([np.vander(points, degree + 1), *hinges])

    return LinearRegression().fit(build_design(x), y).predict


@mistake(
    "fit_spline", "You fit one polynomial, with no hinges. Where do the knots enter your features?"
)
def fits_polynomial_only(x, y, degree, knots):
    return np.polynomial.Polynomial.fit(x, y, degree)


@mistake(
    "fit_spline",
    "The matrices in one of your products do not fit together. Do the new x get exactly the "
    "columns that the training x got, including the ones?",
)
def adds_ones_in_training_only(x, y, degree, knots):
    def build_features(points):
        powers = [points**power for power in range(1, degree + 1)]
        return np.column_stack(powers + [(points - knot).clip(0) ** degree for knot in knots])

    weights = np.linalg.lstsq(np.c_[np.ones(len(x)), build_features(x)], y)[0]
    return lambda new_x: build_features(new_x) @ weights


@mistake(
    "fit_spline",
    "You join arrays whose shapes do not fit together. Does each column, including the ones, "
    "have one entry for each x that it is built for?",
)
def reuses_training_ones(x, y, degree, knots):
    def build_features(points):
        powers = [points**power for power in range(1, degree + 1)]
        return np.column_stack(powers + [(points - knot).clip(0) ** degree for knot in knots])

    ones = np.ones(len(x))
    weights = np.linalg.lstsq(np.column_stack([ones, build_features(x)]), y)[0]
    return lambda new_x: np.column_stack([ones, build_features(new_x)]) @ weights


@mistake(
    "fit_spline",
    "You use a sequence of differently shaped items as one array. `np.linalg.lstsq` returns such "
    "a tuple: do you take only its first item?",
)
def keeps_solver_tuple(x, y, degree, knots):
    def build_features(points):
        powers = [points**power for power in range(1, degree + 1)]
        return np.column_stack(powers + [(points - knot).clip(0) ** degree for knot in knots])

    weights = np.linalg.lstsq(build_features(x), y)
    return lambda new_x: build_features(new_x) @ weights


@alternative("fit_spline")
def fits_with_statsmodels(x, y, degree, knots):
    def build_design(points):
        hinges = [(points - knot).clip(0) ** degree for knot in knots]
        return np.column_stack([np.vander(points, degree + 1), *hinges])

    fit = sm.OLS(y, build_design(x)).fit()
    return lambda new_x: fit.predict(build_design(new_x))


@alternative("fit_spline")
def with_linear_regression(x, y, degree, knots):
    def features(points):
        powers = [points**power for power in range(1, degree + 1)]
        return np.column_stack(powers + [(points - k).clip(0) ** degree for k in knots])

    model = LinearRegression().fit(features(x), y)
    return lambda new_x: model.predict(features(new_x))


@alternative("fit_spline")
def with_normal_equations(x, y, degree, knots):
    def features(points):
        hinges = [(points - knot).clip(0) ** degree for knot in knots]
        return np.column_stack([np.vander(points, degree + 1), *hinges])

    design = features(x)
    weights = np.linalg.inv(design.T @ design) @ design.T @ y
    return lambda new_x: features(new_x) @ weights


@mistake("basis_size", "You count a hinge for every knot. Do two pieces meet at a boundary knot?")
def boundaries_as_joins(n_knots, degree, periodic):
    return n_knots + 1 if periodic else n_knots + degree + 1


@mistake(
    "basis_size",
    "Each count is one short. With its bias, the basis can also make the constant function.",
)
def without_bias(n_knots, degree, periodic):
    return n_knots - 2 if periodic else n_knots + degree - 2


@mistake(
    "basis_size",
    "Your periodic count only makes the two ends meet. "
    "How many conditions does a smooth join impose?",
)
def ends_only_meet(n_knots, degree, periodic):
    return n_knots + degree - 2 if periodic else n_knots + degree - 1


@mistake(
    "basis_size", "Your ordinary count is right only for cubics. Where does the degree come in?"
)
def always_cubic(n_knots, degree, periodic):
    return n_knots - 1 if periodic else n_knots + 2


@mistake(
    "basis_size",
    "Your count is too high for the smallest periodic splines. "
    "Does the number of pieces and joins need a special case?",
)
def enforces_minimum_size(n_knots, degree, periodic):
    return max(degree + 1, n_knots - 1 if periodic else n_knots + degree - 1)


@mistake(
    "basis_size",
    "You treat each knot as the start of a piece. How many pieces lie between `n_knots` knots?",
)
def counts_piece_per_knot(n_knots, degree, periodic):
    return n_knots if periodic else n_knots + degree


@mistake(
    "basis_size",
    "Your ordinary count is right, and your periodic count is one too high. In a cycle, are the "
    "first and last knots two joins, or one?",
)
def counts_both_boundaries_as_joins(n_knots, degree, periodic):
    return n_knots if periodic else n_knots + degree - 1


@mistake(
    "basis_size",
    "Your periodic count is right only for cubics. How many conditions does the extra join "
    "impose at another degree?",
)
def assumes_cubic_periodic_join(n_knots, degree, periodic):
    return n_knots + degree - 1 - 3 * periodic


@mistake(
    "basis_size", "Your two counts are exchanged. Does a periodic spline have more joins, or fewer?"
)
def exchanges_counts(n_knots, degree, periodic):
    return n_knots + degree - 1 if periodic else n_knots - 1


@mistake(
    "basis_size",
    "Each of your joins removes one coefficient too many. Count the value and the first `degree "
    "- 1` derivatives.",
)
def overcounts_conditions(n_knots, degree, periodic):
    return 0 if periodic else degree + 1


@mistake(
    "basis_size",
    "Each of your joins removes one coefficient too few. The value must agree, as well as "
    "`degree - 1` derivatives.",
)
def omits_value_condition(n_knots, degree, periodic):
    return 2 * (n_knots - 1) + (0 if periodic else degree - 1)


@alternative("basis_size")
def by_asking(n_knots, degree, periodic):
    mode = "periodic" if periodic else "constant"
    basis = SplineTransformer(n_knots=n_knots, degree=degree, extrapolation=mode)
    return basis.fit([[0.0], [1.0]]).n_features_out_


@mistake(
    "b_spline_model",
    "You use the right number of knots, but not their positions. Where does `n_knots` put them?",
)
def counts_the_knots(knots, degree):
    return make_pipeline(SplineTransformer(n_knots=len(knots), degree=degree), LinearRegression())


@mistake(
    "b_spline_model",
    "Your transformer gets too few knots. Unlike hinges, B-splines need the two boundaries too.",
)
def inner_knots_only(knots, degree):
    basis = SplineTransformer(knots=np.c_[knots[1:-1]], degree=degree)
    return make_pipeline(basis, LinearRegression())


@mistake(
    "b_spline_model",
    "Your spline is cubic whatever is asked for. Does `degree` reach the transformer?",
)
def default_degree(knots, degree):
    return make_pipeline(SplineTransformer(knots=np.c_[knots]), LinearRegression())


@mistake(
    "b_spline_model",
    "`SplineTransformer` needs a two-dimensional array of knots, with one row for each knot. "
    "What shape have yours?",
)
def flat_knots(knots, degree):
    return make_pipeline(SplineTransformer(knots=knots, degree=degree), LinearRegression())


@mistake(
    "b_spline_model",
    "Your model cannot make a constant. Either the basis or the regression has to supply it.",
)
def no_constant(knots, degree):
    basis = SplineTransformer(knots=np.c_[knots], degree=degree, include_bias=False)
    return make_pipeline(basis, LinearRegression(fit_intercept=False))


@mistake("b_spline_model", "Above degree 3 your spline stays cubic. Does the question set a limit?")
def caps_degree(knots, degree):
    basis = SplineTransformer(knots=np.c_[knots], degree=min(degree, 3))
    return make_pipeline(basis, LinearRegression())


@mistake(
    "b_spline_model",
    "Fitting one of your models changes another. Does each call create all of its steps anew?",
)
def shares_b_spline_regression(knots, degree, regression=LinearRegression()):  # noqa: B008
    return make_pipeline(SplineTransformer(knots=np.c_[knots], degree=degree), regression)


@mistake(
    "b_spline_model", "Your knots form one row. `SplineTransformer` needs one row for each knot."
)
def passes_knots_as_row(knots, degree):
    basis = SplineTransformer(knots=[knots], degree=degree)
    return make_pipeline(basis, LinearRegression())


@mistake(
    "b_spline_model",
    "Your knots are evenly spaced between the boundaries. Do the given inner knots reach the "
    "transformer?",
)
def spaces_knots_evenly(knots, degree):
    positions = np.linspace(knots[0], knots[-1], len(knots))
    basis = SplineTransformer(knots=positions[:, None], degree=degree)
    return make_pipeline(basis, LinearRegression())


@mistake(
    "b_spline_model",
    "Your weights are shrunk towards zero. The question asks for least squares with no penalty.",
)
def penalizes_b_spline_weights(knots, degree):
    basis = SplineTransformer(knots=np.c_[knots], degree=degree, include_bias=False)
    return make_pipeline(basis, Ridge())


@mistake(
    "b_spline_model",
    "x is standardised, but the knots are still in its original unit. Do B-splines need a scaler?",
)
def scales_input_but_not_knots(knots, degree):
    basis = SplineTransformer(knots=np.c_[knots], degree=degree)
    return make_pipeline(StandardScaler(), basis, LinearRegression())


@mistake(
    "b_spline_model",
    "Your pipeline has one step, which is a list. `make_pipeline` takes each step as an argument "
    "of its own.",
)
def passes_step_list(knots, degree):
    return make_pipeline([SplineTransformer(knots=np.c_[knots], degree=degree), LinearRegression()])


@mistake(
    "b_spline_model",
    "`Pipeline` takes (name, step) pairs, and yours got bare steps. Which function names them "
    "for you?",
)
def omits_step_names(knots, degree):
    return Pipeline([SplineTransformer(knots=np.c_[knots], degree=degree), LinearRegression()])


@mistake("b_spline_model", "`n_knots` takes a count. Which argument takes the positions?")
def passes_positions_as_count(knots, degree):
    return make_pipeline(SplineTransformer(n_knots=knots, degree=degree), LinearRegression())


@alternative("b_spline_model")
def bias_and_intercept(knots, degree):
    return make_pipeline(SplineTransformer(knots=np.c_[knots], degree=degree), LinearRegression())


@alternative("b_spline_model")
def sparse_basis(knots, degree):
    basis = SplineTransformer(knots=np.c_[knots], degree=degree, sparse_output=True)
    return make_pipeline(basis, LinearRegression(fit_intercept=False))


@alternative("b_spline_model")
def from_hinges(knots, degree):
    def features(column):
        powers = [column**power for power in range(1, degree + 1)]
        return np.hstack(powers + [(column - knot).clip(0) ** degree for knot in knots[1:-1]])

    return make_pipeline(FunctionTransformer(features), LinearRegression())


@mistake(
    "quantile_spline_model",
    "Your knots are evenly spaced, which is the default. "
    "Which argument chooses how they are placed?",
)
def even_knots(n_knots, degree):
    return make_pipeline(SplineTransformer(n_knots=n_knots, degree=degree), LinearRegression())


@mistake(
    "quantile_spline_model",
    "Your knots move when the model predicts. They should be learned once, in `fit`.",
)
def knots_rebuilt(n_knots, degree):
    basis = SplineTransformer(n_knots=n_knots, degree=degree, knots="quantile")
    return make_pipeline(FunctionTransformer(basis.fit_transform), LinearRegression())


@mistake(
    "quantile_spline_model",
    "You have two knots too many. Does `n_knots` already count the boundaries?",
)
def extra_boundaries(n_knots, degree):
    basis = SplineTransformer(n_knots=n_knots + 2, degree=degree, knots="quantile")
    return make_pipeline(basis, LinearRegression())


@mistake(
    "quantile_spline_model",
    "Your fit is pulled towards the mean. The question asks for least squares with no penalty.",
)
def penalised(n_knots, degree):
    basis = SplineTransformer(n_knots=n_knots, degree=degree, knots="quantile")
    return make_pipeline(basis, Ridge())


@mistake("quantile_spline_model", "With `n_knots=2` you add an inner knot. Does a spline need one?")
def forces_inner_knot(n_knots, degree):
    basis = SplineTransformer(n_knots=max(n_knots, 3), degree=degree, knots="quantile")
    return make_pipeline(basis, LinearRegression())


@mistake(
    "quantile_spline_model",
    "Fitting one of your models changes another. Does each call create all of its steps anew?",
)
def shares_quantile_regression(n_knots, degree, regression=LinearRegression()):  # noqa: B008
    return make_pipeline(SplineTransformer(n_knots, degree, knots="quantile"), regression)


@mistake(
    "quantile_spline_model",
    "Your knots lie between 0 and 1. Those are the levels of the quantiles; which argument makes "
    "`fit` find their positions in the data?",
)
def uses_levels_as_knots(n_knots, degree):
    basis = SplineTransformer(knots=np.linspace(0, 1, n_knots)[:, None], degree=degree)
    return make_pipeline(basis, LinearRegression())


@mistake(
    "quantile_spline_model",
    "Your model cannot make a constant. Either the basis or the regression has to supply it.",
)
def omits_quantile_constant(n_knots, degree):
    basis = SplineTransformer(n_knots, degree, knots="quantile", include_bias=False)
    return make_pipeline(basis, LinearRegression(fit_intercept=False))


@mistake(
    "quantile_spline_model",
    "You have one knot too many. Does `n_knots` count pieces, or knots with both boundaries?",
)
def adds_one_quantile_knot(n_knots, degree):
    basis = SplineTransformer(n_knots + 1, degree, knots="quantile")
    return make_pipeline(basis, LinearRegression())


@alternative("quantile_spline_model")
def quantile_bias_and_intercept(n_knots, degree):
    return make_pipeline(SplineTransformer(n_knots, degree, knots="quantile"), LinearRegression())


@alternative("quantile_spline_model")
def own_transformer(n_knots, degree):
    class QuantileHinges(TransformerMixin, BaseEstimator):
        def fit(self, column, y=None):
            self.knots_ = np.quantile(column, np.linspace(0, 1, n_knots)[1:-1])
            return self

        def transform(self, column):
            powers = [column**power for power in range(1, degree + 1)]
            return np.hstack([*powers, (column - self.knots_).clip(0) ** degree])

    return make_pipeline(QuantileHinges(), LinearRegression())


@mistake(
    "hours_ahead",
    "You pair rows that are a fixed number of rows apart. "
    "After a gap, is that the same number of hours?",
)
def shifts_rows(weather, hours):
    table = weather.sort_values("time")
    table = table.assign(hour=table["time"].dt.hour, future_peak=table["wind_peak"].shift(-hours))
    return table[["hour", "future_peak"]].dropna().reset_index(drop=True)


@mistake(
    "hours_ahead",
    "Your peaks come from the past. Check the direction in which you move the timestamps.",
)
def looks_back(weather, hours):
    moved = weather.assign(time=weather["time"] + pd.Timedelta(hours=hours))
    pairs = weather[["time"]].merge(moved, on="time", sort=True)
    return pd.DataFrame({"hour": pairs["time"].dt.hour, "future_peak": pairs["wind_peak"]})


@mistake(
    "hours_ahead",
    "The pairs are right, but `hour` is not. "
    "Is it the hour of the earlier reading or of the later one?",
)
def later_hour(weather, hours):
    later_times = weather[["time"]] + pd.Timedelta(hours=hours)
    pairs = later_times.merge(weather, on="time", sort=True)
    return pd.DataFrame({"hour": pairs["time"].dt.hour, "future_peak": pairs["wind_peak"]})


@mistake(
    "hours_ahead", "Your result keeps the order of the input rows, which need not be time order."
)
def unsorted(weather, hours):
    moved = weather.assign(time=weather["time"] - pd.Timedelta(hours=hours))
    pairs = weather[["time"]].merge(moved, on="time")
    return pd.DataFrame({"hour": pairs["time"].dt.hour, "future_peak": pairs["wind_peak"]})


@mistake(
    "hours_ahead",
    "Your result has missing values. What should happen to a reading with no partner?",
)
def keeps_unpaired(weather, hours):
    moved = weather.assign(time=weather["time"] - pd.Timedelta(hours=hours))
    pairs = weather[["time"]].merge(moved, on="time", how="left", sort=True)
    return pd.DataFrame({"hour": pairs["time"].dt.hour, "future_peak": pairs["wind_peak"]})


@mistake("hours_ahead", "The pairs are right, but they still carry the row labels of `weather`.")
def old_index(weather, hours):
    times = weather["time"].sort_values()
    future = (times + pd.Timedelta(hours=hours)).map(weather.set_index("time")["wind_peak"])
    return pd.DataFrame({"hour": times.dt.hour, "future_peak": future}).dropna()


@mistake("hours_ahead", "The caller's table has gained a column. Work on a table of your own.")
def adds_column(weather, hours):
    weather["hour"] = weather["time"].dt.hour
    moved = weather.assign(time=weather["time"] - pd.Timedelta(hours=hours))
    pairs = weather[["time", "hour"]].merge(moved[["time", "wind_peak"]], on="time", sort=True)
    return pd.DataFrame({"hour": pairs["hour"], "future_peak": pairs["wind_peak"]})


@mistake("hours_ahead", "A pair whose future peak is zero is missing. Is zero a missing value?")
def drops_zero_peaks(weather, hours):
    peaks = dict(zip(weather["time"], weather["wind_peak"], strict=True))
    step = pd.Timedelta(hours=hours)
    rows = [(time.hour, peaks[time + step]) for time in sorted(peaks) if peaks.get(time + step)]
    return pd.DataFrame(rows, columns=["hour", "future_peak"])


@mistake("hours_ahead", "With no pair, your table has no columns. Where do their names come from?")
def omits_empty_columns(weather, hours):
    peaks = dict(zip(weather["time"], weather["wind_peak"], strict=True))
    step = pd.Timedelta(hours=hours)
    times = [time for time in sorted(peaks) if time + step in peaks]
    return pd.DataFrame([{"hour": time.hour, "future_peak": peaks[time + step]} for time in times])


@mistake(
    "hours_ahead",
    "Readings between the hours are lost. Do you need an hourly grid to match two timestamps?",
)
def resamples_hourly(weather, hours):
    peaks = weather.set_index("time")["wind_peak"].sort_index().asfreq("h")
    future = peaks.shift(-hours)[peaks.notna()].dropna()
    return pd.DataFrame({"hour": future.index.hour, "future_peak": future.to_numpy()})


@mistake("hours_ahead", "The caller's rows have changed order. What does `inplace=True` modify?")
def sorts_in_place(weather, hours):
    weather.sort_values("time", inplace=True)
    moved = weather.assign(time=weather["time"] - pd.Timedelta(hours=hours))
    pairs = weather[["time"]].merge(moved, on="time")
    return pd.DataFrame({"hour": pairs["time"].dt.hour, "future_peak": pairs["wind_peak"]})


@mistake(
    "hours_ahead",
    "More than a day ahead, some of your hours are negative. "
    "Can you read the hour from the earlier timestamp?",
)
def wraps_hour_once(weather, hours):
    pairs = (weather[["time"]] + pd.Timedelta(hours=hours)).merge(weather, on="time", sort=True)
    hour = pairs["time"].dt.hour - hours
    return pd.DataFrame({"hour": hour.mask(hour < 0, hour + 24), "future_peak": pairs["wind_peak"]})


@mistake(
    "hours_ahead",
    "You select rows by index label, and labels can repeat. Which column identifies a reading?",
)
def selects_by_label(weather, hours):
    times, step = weather["time"].sort_values(), pd.Timedelta(hours=hours)
    earlier = times.loc[times.index[(times + step).isin(times)]].reset_index(drop=True)
    future = (earlier + step).map(weather.set_index("time")["wind_peak"])
    return pd.DataFrame({"hour": earlier.dt.hour, "future_peak": future})


@mistake(
    "hours_ahead",
    "The pairs are right, but `future_peak` is the peak of the earlier reading. Which reading "
    "should it come from?",
)
def reports_earlier_peak(weather, hours):
    table = weather.sort_values("time")
    table = table[(table["time"] + pd.Timedelta(hours=hours)).isin(table["time"])]
    pairs = pd.DataFrame({"hour": table["time"].dt.hour, "future_peak": table["wind_peak"]})
    return pairs.reset_index(drop=True)


@mistake(
    "hours_ahead",
    "You find a partner only if it is exactly `hours` rows later. Where is it when a reading in "
    "between is missing?",
)
def filters_shifted_rows(weather, hours):
    table = weather.sort_values("time").reset_index(drop=True)
    later = table.shift(-hours)
    pairs = pd.DataFrame({"hour": table["time"].dt.hour, "future_peak": later["wind_peak"]})
    return pairs[later["time"] - table["time"] == pd.Timedelta(hours=hours)].reset_index(drop=True)


@mistake(
    "hours_ahead",
    "You pair rows by their position in the table. With gaps, or rows out of order, is that the "
    "same as pairing by time?",
)
def shifts_unsorted_rows(weather, hours):
    table = weather.assign(hour=weather["time"].dt.hour)
    table["future_peak"] = weather["wind_peak"].shift(-hours)
    return table[["hour", "future_peak"]].dropna().reset_index(drop=True)


@mistake(
    "hours_ahead",
    "You find no pair in any example. Is your offset `hours` hours? `pd.Timedelta` needs to be "
    "told the unit.",
)
def omits_time_unit(weather, hours):
    moved = weather.assign(time=weather["time"] - pd.Timedelta(hours))
    pairs = weather[["time"]].merge(moved, on="time", sort=True)
    return pd.DataFrame({"hour": pairs["time"].dt.hour, "future_peak": pairs["wind_peak"]})


@mistake(
    "hours_ahead",
    "Your rows are sorted by the hour of the day. Across midnight, is that time order?",
)
def sorts_by_hour_of_day(weather, hours):
    moved = weather.assign(time=weather["time"] - pd.Timedelta(hours=hours))
    pairs = weather[["time"]].merge(moved, on="time", sort=True)
    table = pd.DataFrame({"hour": pairs["time"].dt.hour, "future_peak": pairs["wind_peak"]})
    return table.sort_values("hour", ignore_index=True)


@alternative("hours_ahead")
def with_merge(weather, hours):
    moved = weather.assign(time=weather["time"] - pd.Timedelta(hours=hours))
    pairs = weather[["time"]].merge(moved, on="time", sort=True)
    return pd.DataFrame({"hour": pairs["time"].dt.hour, "future_peak": pairs["wind_peak"]})


@alternative("hours_ahead")
def with_dictionary(weather, hours):
    peak_at = dict(zip(weather["time"], weather["wind_peak"], strict=True))
    step = pd.Timedelta(hours=hours)
    rows = [(time.hour, peak_at[time + step]) for time in sorted(peak_at) if time + step in peak_at]
    return pd.DataFrame(rows, columns=["hour", "future_peak"])


@mistake(
    "periodic_model",
    "Your model takes its period from the range of the training data: 23 for the hours 0 to 23. "
    "What sets the period?",
)
def period_from_data(period, n_knots):
    basis = SplineTransformer(n_knots=n_knots, extrapolation="periodic")
    return make_pipeline(basis, LinearRegression())


@mistake(
    "periodic_model",
    "Your cycle is one unit too short. The last knot is where the next cycle begins.",
)
def period_one_short(period, n_knots):
    knots = np.linspace(0, period - 1, n_knots)[:, None]
    return make_pipeline(
        SplineTransformer(knots=knots, extrapolation="periodic"), LinearRegression()
    )


@mistake(
    "periodic_model",
    "Your knots are right, but the curve does not repeat. "
    "What does the transformer do beyond its boundaries?",
)
def not_periodic(period, n_knots):
    knots = np.linspace(0, period, n_knots)[:, None]
    return make_pipeline(SplineTransformer(knots=knots), LinearRegression())


@mistake(
    "periodic_model",
    "Your curve repeats, but jumps where one cycle ends. "
    "Taking the remainder does not join the two ends.",
)
def remainder_only(period, n_knots):
    wrap = FunctionTransformer(lambda column: column % period)
    knots = np.linspace(0, period, n_knots)[:, None]
    return make_pipeline(wrap, SplineTransformer(knots=knots), LinearRegression())


@mistake("periodic_model", "Your model always repeats after 24. Does `period` reach the knots?")
def always_daily(period, n_knots):
    knots = np.linspace(0, 24, n_knots)[:, None]
    return make_pipeline(
        SplineTransformer(knots=knots, extrapolation="periodic"), LinearRegression()
    )


@mistake(
    "periodic_model",
    "For a short period your knots continue past it. Which NumPy function takes both end points?",
)
def overshoots_period(period, n_knots):
    knots = np.arange(0, period + 1, period / (n_knots - 1))[:, None]
    basis = SplineTransformer(knots=knots, extrapolation="periodic")
    return make_pipeline(basis, LinearRegression())


@mistake(
    "periodic_model",
    "Fitting one of your models changes another. Does each call create all of its steps anew?",
)
def shares_periodic_regression(period, n_knots, regression=LinearRegression()):  # noqa: B008
    knots = np.linspace(0, period, n_knots)[:, None]
    return make_pipeline(SplineTransformer(knots=knots, extrapolation="periodic"), regression)


@mistake(
    "periodic_model", "You have one knot too many. `n_knots` already counts both 0 and `period`."
)
def adds_one_periodic_knot(period, n_knots):
    knots = np.linspace(0, period, n_knots + 1)[:, None]
    basis = SplineTransformer(knots=knots, extrapolation="periodic")
    return make_pipeline(basis, LinearRegression())


@mistake(
    "periodic_model",
    "Your last knot stops one step short of `period`, so the cycle is too short. Are both end "
    "points included?",
)
def excludes_end_point(period, n_knots):
    knots = np.linspace(0, period, n_knots, endpoint=False)[:, None]
    basis = SplineTransformer(knots=knots, extrapolation="periodic")
    return make_pipeline(basis, LinearRegression())


@mistake(
    "periodic_model",
    "`SplineTransformer` needs a two-dimensional array of knots, with one row for each knot. "
    "What shape have yours?",
)
def passes_flat_periodic_knots(period, n_knots):
    basis = SplineTransformer(knots=np.linspace(0, period, n_knots), extrapolation="periodic")
    return make_pipeline(basis, LinearRegression())


@mistake(
    "periodic_model",
    "Your model cannot make a constant. Either the basis or the regression has to supply it.",
)
def omits_periodic_constant(period, n_knots):
    knots = np.linspace(0, period, n_knots)[:, None]
    basis = SplineTransformer(knots=knots, extrapolation="periodic", include_bias=False)
    return make_pipeline(basis, LinearRegression(fit_intercept=False))


@mistake(
    "periodic_model",
    "Your knots span the range of the wrapped training data, which is shorter than one period. "
    "Which argument sets their positions?",
)
def learns_knots_from_phase(period, n_knots):
    wrap = FunctionTransformer(lambda column: column % period)
    basis = SplineTransformer(n_knots=n_knots, extrapolation="periodic")
    return make_pipeline(wrap, basis, LinearRegression())


@alternative("periodic_model")
def on_the_unit_interval(period, n_knots):
    phase = FunctionTransformer(lambda column: column / period % 1)
    basis = SplineTransformer(knots=np.c_[np.linspace(0, 1, n_knots)], extrapolation="periodic")
    return make_pipeline(phase, basis, LinearRegression())


@mistake(
    "compare_hour_models",
    "Your errors are negative. scikit-learn's scores are all arranged so that higher is better.",
)
def negative_scores(hour, y, cv):
    basis = SplineTransformer(knots=np.c_[0:25:4], extrapolation="periodic")
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        scores = cross_val_score(
            model, hour.to_frame(), y, cv=cv, scoring="neg_root_mean_squared_error"
        )
        errors[name] = scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_hour_models",
    "These are R squared values, which a regressor reports unless you ask for another score.",
)
def r_squared(hour, y, cv):
    basis = SplineTransformer(knots=np.c_[0:25:4], extrapolation="periodic")
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        scores = cross_val_score(model, hour.to_frame(), y, cv=cv)
        errors[name] = scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_hour_models",
    "You average the squared errors before taking the root. "
    "Each fold should have an RMSE of its own.",
)
def root_after_mean(hour, y, cv):
    basis = SplineTransformer(knots=np.c_[0:25:4], extrapolation="periodic")
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        scores = cross_val_score(model, hour.to_frame(), y, cv=cv, scoring="neg_mean_squared_error")
        errors[name] = np.sqrt(-scores.mean())
    return pd.Series(errors)


@mistake(
    "compare_hour_models",
    "Only `periodic` is off: it treats 23:00 as midnight. Where is its last knot?",
)
def period_23(hour, y, cv):
    basis = SplineTransformer(n_knots=7, extrapolation="periodic")
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        scores = cross_val_score(
            model, hour.to_frame(), y, cv=cv, scoring="neg_root_mean_squared_error"
        )
        errors[name] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_hour_models",
    "These are training errors, which flatter the model with most columns. "
    "Score each model on rows that it was not fitted on.",
)
def training_error(hour, y, cv):
    basis = SplineTransformer(knots=np.c_[0:25:4], extrapolation="periodic")
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        fitted = model.fit(hour.to_frame(), y).predict(hour.to_frame())
        errors[name] = np.sqrt(np.mean((y - fitted) ** 2))
    return pd.Series(errors)


@mistake(
    "compare_hour_models",
    "You make five folds, the default, whatever splitter is given. Where do you use `cv`?",
)
def default_folds(hour, y, cv):
    basis = SplineTransformer(knots=np.c_[0:25:4], extrapolation="periodic")
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        scores = cross_val_score(model, hour.to_frame(), y, scoring="neg_root_mean_squared_error")
        errors[name] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_hour_models",
    "You look up a column named `hour`, but the Series may have any name. "
    "How else can you make it a table?",
)
def selects_column_by_name(hour, y, cv):
    basis = SplineTransformer(knots=np.c_[0:25:4], extrapolation="periodic")
    table, errors = pd.DataFrame(hour)[["hour"]], {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        scores = cross_val_score(model, table, y, cv=cv, scoring="neg_root_mean_squared_error")
        errors[name] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_hour_models",
    "You make folds of your own, and keep only their number from `cv`. Can you pass the splitter "
    "itself?",
)
def keeps_only_fold_count(hour, y, cv):
    basis = SplineTransformer(knots=np.c_[0:25:4], extrapolation="periodic")
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        scores = cross_val_score(
            model, hour.to_frame(), y, cv=cv.get_n_splits(), scoring="neg_root_mean_squared_error"
        )
        errors[name] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_hour_models",
    "Only `periodic` is off: its spline does not join the end of the day to the start. Which "
    "argument does that?",
)
def omits_periodic_extrapolation(hour, y, cv):
    basis = SplineTransformer(knots=np.c_[0:25:4])
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        scores = cross_val_score(
            model, hour.to_frame(), y, cv=cv, scoring="neg_root_mean_squared_error"
        )
        errors[name] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_hour_models",
    "Only `periodic` is off: its knots span the hours 0 to 23, and its ends are not joined. "
    "Which two arguments make a period of 24?",
)
def uses_default_spline(hour, y, cv):
    basis = SplineTransformer(n_knots=7)
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        scores = cross_val_score(
            model, hour.to_frame(), y, cv=cv, scoring="neg_root_mean_squared_error"
        )
        errors[name] = -scores.mean()
    return pd.Series(errors)


@mistake("compare_hour_models", "These are mean absolute errors. Which `scoring` gives the RMSE?")
def scores_absolute_error(hour, y, cv):
    basis = SplineTransformer(knots=np.c_[0:25:4], extrapolation="periodic")
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        scores = cross_val_score(
            model, hour.to_frame(), y, cv=cv, scoring="neg_mean_absolute_error"
        )
        errors[name] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_hour_models",
    "These are MSEs, in the squared unit of `y`. Where is each fold's root taken?",
)
def omits_root(hour, y, cv):
    basis = SplineTransformer(knots=np.c_[0:25:4], extrapolation="periodic")
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        scores = cross_val_score(model, hour.to_frame(), y, cv=cv, scoring="neg_mean_squared_error")
        errors[name] = -scores.mean()
    return pd.Series(errors)


@mistake(
    "compare_hour_models",
    "These are R squared values with their sign changed. Which `scoring` gives the RMSE?",
)
def negates_r_squared(hour, y, cv):
    basis = SplineTransformer(knots=np.c_[0:25:4], extrapolation="periodic")
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        errors[name] = -cross_val_score(model, hour.to_frame(), y, cv=cv).mean()
    return pd.Series(errors)


@alternative("compare_hour_models")
def with_sparse_indicators(hour, y, cv):
    basis = SplineTransformer(knots=np.c_[0:25:4], extrapolation="periodic")
    errors = {}
    for name, step in [("number", None), ("one-hot", OneHotEncoder()), ("periodic", basis)]:
        model = make_pipeline(step, LinearRegression())
        scores = cross_val_score(model, hour.to_frame(), y, cv=cv, scoring="neg_mean_squared_error")
        errors[name] = np.sqrt(-scores).mean()
    return pd.Series(errors)


@alternative("compare_hour_models")
def with_own_loop(hour, y, cv):
    column, target = hour.to_numpy()[:, None], y.to_numpy()
    basis = SplineTransformer(knots=np.c_[0:25:4], extrapolation="periodic")
    designs = {
        "number": column ** [0, 1],
        "one-hot": np.eye(24)[hour],
        "periodic": basis.fit_transform(column),
    }
    folds = []
    for train, test in cv.split(column):
        fold = {}
        for name, design in designs.items():
            residuals = target - design @ np.linalg.lstsq(design[train], target[train])[0]
            fold[name] = np.sqrt(np.mean(residuals[test] ** 2))
        folds.append(fold)
    return pd.DataFrame(folds).mean()


@mistake(
    "spline_facts",
    "Statement a: differentiate a cubic hinge twice. "
    "What is the result just left and just right of the knot?",
)
def curvature_jumps():
    return {"d", "f", "g"}


@mistake("spline_facts", "Statement b: how much does a hinge add to the curve at its own knot?")
def lines_need_not_meet():
    return {"a", "b", "d", "f", "g"}


@mistake(
    "spline_facts",
    "Statement c: look again at the knots that the default `SplineTransformer` chose for age.",
)
def quantiles_by_default():
    return {"a", "c", "d", "f", "g"}


@mistake("spline_facts", "Statement d: write down that hinge's column for the training rows.")
def every_knot_helps():
    return {"a", "f", "g"}


@mistake("spline_facts", "Statement e: does a projection depend on the basis, or only on the span?")
def b_splines_fit_better():
    return {"a", "d", "e", "f", "g"}


@mistake(
    "spline_facts",
    "Statement f: it is about training error. Can the larger model still draw the old curve?",
)
def extra_knot_can_hurt():
    return {"a", "d", "g"}


@mistake(
    "spline_facts",
    "Statement g: what does the change of unit do to each column, to their span and "
    "to their relative sizes?",
)
def units_and_conditioning():
    return {"a", "d", "f"}


@mistake(
    "spline_facts",
    "Statement h: write down both sets of knots. Does the larger set contain the smaller?",
)
def even_knots_are_nested():
    return {"a", "d", "f", "g", "h"}
