"""Known mistakes and other right answers for homework 3."""

import numpy as np
import pandas as pd
from scipy.linalg import null_space
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import OneHotEncoder

from autograder import alternative, mistake


@mistake(
    "ranks",
    "Design a: you counted the columns. What do the five weekday indicators add up to?",
)
def counts_columns():
    return {"a": 8, "b": 6, "c": 3, "d": 9, "e": 5}


@mistake(
    "ranks",
    "Design b: a full block is redundant only if something else supplies the same direction. Does "
    "anything here?",
)
def block_always_loses_one():
    return {"a": 7, "b": 5, "c": 3, "d": 9, "e": 5}


@mistake(
    "ranks",
    "Design c: h determines its square, but is the square a weighted sum of the other columns?",
)
def square_is_dependent():
    return {"a": 7, "b": 6, "c": 2, "d": 9, "e": 5}


@mistake(
    "ranks",
    "Design c: a shifted column is no multiple of the original, but a weighted sum may use the "
    "ones too.",
)
def shift_is_independent():
    return {"a": 7, "b": 6, "c": 4, "d": 9, "e": 5}


@mistake(
    "ranks",
    "Design d: you removed one column in all. How many different ways are there to make the "
    "column of ones?",
)
def one_loss_in_all():
    return {"a": 7, "b": 6, "c": 3, "d": 11, "e": 5}


@mistake(
    "ranks",
    "Design e: the columns are those of design a, but how many independent rows can there be?",
)
def forgets_the_rows():
    return {"a": 7, "b": 6, "c": 3, "d": 9, "e": 7}


@mistake(
    "ranks",
    "These are the numbers of columns. In each design, which columns can be built from the others?",
)
def counts_all_columns():
    return {"a": 8, "b": 6, "c": 5, "d": 12, "e": 8}


@mistake(
    "ranks",
    "Design d: each block adds one direction fewer than it has categories. Did you also count the "
    "column of ones?",
)
def omits_ones_direction():
    return {"a": 7, "b": 6, "c": 3, "d": 8, "e": 5}


@mistake(
    "ranks",
    "Design e: write down the five indicators on these five rows. Does any depend on the other "
    "four?",
)
def subtracts_one_from_row_count():
    return {"a": 7, "b": 6, "c": 3, "d": 9, "e": 4}


@mistake(
    "design_rank",
    "That is the number of columns. Which of them can be built from the others?",
)
def number_of_columns(levels, n_numeric, intercept, drop_first):
    return int(intercept) + n_numeric + sum(levels) - drop_first * len(levels)


@mistake(
    "design_rank",
    "You lose at most one rank, however many blocks there are. Each full block adds up to the "
    "same column.",
)
def one_lost_rank(levels, n_numeric, intercept, drop_first):
    columns = int(intercept) + n_numeric + sum(levels) - drop_first * len(levels)
    return columns - int(intercept and bool(levels) and not drop_first)


@mistake(
    "design_rank",
    "Without an intercept your rank is too low. What else can supply the column of ones?",
)
def ones_only_from_intercept(levels, n_numeric, intercept, drop_first):
    return int(intercept) + n_numeric + sum(levels) - len(levels)


@mistake(
    "design_rank",
    "You always count the direction of the ones. Which designs have no way to make it?",
)
def ones_always_spanned(levels, n_numeric, intercept, drop_first):
    return 1 + n_numeric + sum(levels) - len(levels)


@mistake(
    "design_rank",
    "With no intercept and an empty `levels`, where would the column of ones come from?",
)
def ones_from_no_block(levels, n_numeric, intercept, drop_first):
    return int(intercept or not drop_first) + n_numeric + sum(levels) - len(levels)


@mistake(
    "design_rank",
    "Leaving out the intercept does not cure several full blocks. Compare the sums of two of them.",
)
def no_intercept_no_trap(levels, n_numeric, intercept, drop_first):
    if intercept or drop_first:
        return int(intercept) + n_numeric + sum(levels) - len(levels)
    return n_numeric + sum(levels)


@mistake(
    "design_rank",
    "A variable with one category adds nothing in your count, even with no intercept. What does "
    "its one indicator look like?",
)
def ignores_single_category(levels, n_numeric, intercept, drop_first):
    spans_ones = intercept or (not drop_first and any(count > 1 for count in levels))
    return int(spans_ones) + n_numeric + sum(levels) - len(levels)


@mistake(
    "design_rank",
    "You never return 0. What is the rank of a design with no columns?",
)
def returns_at_least_one(levels, n_numeric, intercept, drop_first):
    spans_ones = intercept or (bool(levels) and not drop_first)
    return max(1, int(spans_ones) + n_numeric + sum(levels) - len(levels))


@mistake(
    "design_rank",
    "With an intercept and full blocks, your rank is 1 too high. Both supply the column of ones: "
    "how often does it count?",
)
def counts_ones_twice(levels, n_numeric, intercept, drop_first):
    has_full_block = bool(levels) and not drop_first
    return int(intercept) + int(has_full_block) + n_numeric + sum(levels) - len(levels)


@mistake(
    "design_rank",
    "Your code indexes `levels`, which may be empty. What is the rank with no block?",
)
def reads_first_level(levels, n_numeric, intercept, drop_first):
    if intercept or drop_first:
        return int(intercept) + n_numeric + sum(levels) - len(levels)
    return n_numeric + levels[0] + sum(count - 1 for count in levels[1:])


@alternative("design_rank")
def columns_minus_dependencies(levels, n_numeric, intercept, drop_first):
    if drop_first:
        return intercept + n_numeric + sum(levels) - len(levels)
    ways_to_make_ones = intercept + len(levels)
    return intercept + n_numeric + sum(levels) - max(ways_to_make_ones - 1, 0)


@alternative("design_rank")
def measures_an_example(levels, n_numeric, intercept, drop_first):
    rng = np.random.default_rng(0)
    blocks = [np.eye(k)[rng.permutation(90) % k][:, int(drop_first) :] for k in levels]
    numeric = rng.normal(size=(90, n_numeric))
    ones = np.full((90, 1), int(intercept))
    return np.linalg.matrix_rank(np.hstack([ones, numeric, *blocks]))


@mistake(
    "null_vector",
    "Your verdict changes with the size of the entries, as a determinant's does. What measures "
    "rank whatever the scale?",
)
def judges_by_determinant(X):
    if abs(np.linalg.det(X.T @ X)) > 1e-8:
        return None
    return np.linalg.svd(X)[2][-1]


@mistake(
    "null_vector",
    "X @ v is not 0 for your vector. NumPy returns V transposed, and the singular values from "
    "largest to smallest: which row or column is the direction that you need?",
)
def column_of_vt(X):
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    return np.linalg.svd(X)[2][:, -1]


@mistake(
    "null_vector",
    "Solving Xv = 0 by least squares finds the vector of zeros, which works for every X. Which "
    "direction does X flatten?",
)
def solves_for_zero(X):
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    return np.linalg.lstsq(X, np.zeros(len(X)))[0]


@mistake(
    "null_vector",
    "A matrix with fewer rows than columns got None. Can its columns be independent, even if no "
    "listed singular value is zero?",
)
def full_rank_of_either_kind(X):
    _, values, directions = np.linalg.svd(X)
    return directions[-1] if values[-1] < 1e-10 * values[0] else None


@mistake(
    "null_vector",
    "Your vector is wrong when X has fewer rows than columns. The null directions then have no "
    "listed singular value, and a reduced SVD leaves them out.",
)
def reduced_svd(X):
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    return np.linalg.svd(X, full_matrices=False)[2][-1]


@mistake(
    "null_vector",
    "Your result is not None when the columns are independent. How can you test for full column "
    "rank first?",
)
def never_none(X):
    return np.linalg.svd(X)[2][-1]


@mistake(
    "null_vector",
    "Your verdict changes with the size of the entries, as it does when a fixed number is the "
    "threshold for zero. What should the threshold be relative to?",
)
def uses_absolute_threshold(X):
    _, values, directions = np.linalg.svd(X)
    return None if (values > 1e-10).sum() == X.shape[1] else directions[-1]


@mistake(
    "null_vector",
    "Your vector is wrong when the first and last columns take no part in the dependency. Do you "
    "assume which column depends on the others?",
)
def regresses_last_column(X):
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    return np.append(np.linalg.lstsq(X[:, :-1], X[:, -1])[0], -1)


@mistake(
    "null_vector",
    "You divide the vector by its first entry. What is that entry when the first column takes no "
    "part in the dependency?",
)
def divides_by_first_entry(X):
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    v = np.linalg.svd(X)[2][-1].round(12)
    return v / v[0]


@mistake(
    "null_vector",
    "Your vector has one entry for each row of X, and X @ v needs one for each column. Which "
    "factor of the SVD holds such vectors?",
)
def returns_column_of_u(X):
    rank = np.linalg.matrix_rank(X)
    if rank == X.shape[1]:
        return None
    return np.linalg.svd(X)[0][:, -1]


@mistake(
    "null_vector",
    "You return a two-dimensional array, with a row for each column of X. Select one of its "
    "columns.",
)
def returns_basis_columns(X):
    basis = null_space(X)
    return basis if basis.size else None


@mistake(
    "null_vector",
    "You return a two-dimensional array, with a column for each column of X. Select one of its "
    "rows.",
)
def returns_basis_rows(X):
    rank = np.linalg.matrix_rank(X)
    if rank == X.shape[1]:
        return None
    return np.linalg.svd(X)[2][rank:]


@mistake(
    "null_vector",
    "You return None even for dependent columns. Is a `return` missing, or do you test for exactly "
    "0? Rounding error makes a computed singular value or determinant differ from 0.",
)
def tests_for_exact_zero(X):
    _, values, directions = np.linalg.svd(X)
    return directions[-1] if values[-1] == 0 else None


@mistake(
    "null_vector",
    "Your verdict is wrong for very small or large entries, and for fewer rows than columns. "
    "Compare the rank with the number of columns, not a singular value with a fixed number.",
)
def compares_last_value_with_constant(X):
    _, values, directions = np.linalg.svd(X)
    return directions[-1] if values[-1] < 1e-10 else None


@alternative("null_vector")
def with_scipy(X):
    basis = null_space(X)
    return basis[:, 0] if basis.shape[1] else None


@alternative("null_vector")
def with_eigenvectors(X):
    values, vectors = np.linalg.eigh(X.T @ X)
    return vectors[:, 0] if values[0] < 1e-10 * values[-1] else None


@alternative("null_vector")
def regresses_on_the_other_columns(X):
    for j in range(X.shape[1]):
        others = np.delete(X, j, axis=1)
        recipe = np.linalg.lstsq(others, X[:, j])[0]
        if np.allclose(others @ recipe, X[:, j], atol=1e-8 * np.abs(X).max()):
            return list(np.insert(recipe, j, -1))
    return None


@mistake(
    "shift_weights",
    "Your predictions move by twice c. If the intercept goes up, which way must a category's "
    "weight go?",
)
def shifts_the_same_way(w, block, c):
    shifted = w.astype(float)
    shifted[0] += c
    shifted[block] += c
    return shifted


@mistake(
    "shift_weights",
    "You share c among the block. How many of its indicators are 1 in any one row?",
)
def shares_out_the_shift(w, block, c):
    shifted = w.astype(float)
    shifted[0] += c
    shifted[block] -= c / len(block)
    return shifted


@mistake(
    "shift_weights",
    "Weights outside the block changed too. Which columns take part in the dependency?",
)
def shifts_every_weight(w, block, c):
    shifted = w.astype(float)
    shifted[0] += c
    shifted[1:] -= c
    return shifted


@mistake(
    "shift_weights",
    "The positions in `block` need not be adjacent. Does your code touch what lies between them?",
)
def block_as_a_range(w, block, c):
    shifted = w.astype(float)
    shifted[0] += c
    shifted[min(block) : max(block) + 1] -= c
    return shifted


@mistake(
    "shift_weights",
    "With integer weights the fractions are lost. What is the dtype of a copy of w?",
)
def keeps_integers(w, block, c):
    shifted = w.copy()
    shifted[0] += c
    shifted[block] = shifted[block] - c
    return shifted


@mistake(
    "shift_weights",
    "The caller's w changed. Does your first step always make a new array?",
)
def shifts_in_place(w, block, c):
    shifted = np.asarray(w, dtype=float)
    shifted[0] += c
    shifted[block] -= c
    return shifted


@mistake(
    "shift_weights",
    "With `c` equal to 0 you return None. Which weights does a shift of 0 give?",
)
def skips_zero_shift(w, block, c):
    if not c:
        return None
    shifted = w.astype(float)
    shifted[0] += c
    shifted[block] -= c
    return shifted


@mistake(
    "shift_weights",
    "A weight of 0 in the block is not shifted. Do that category's rows get the higher intercept "
    "too?",
)
def skips_zero_weights(w, block, c):
    shifted = w.astype(float)
    shifted[0] += c
    shifted[[j for j in block if w[j]]] -= c
    return shifted


@mistake(
    "shift_weights",
    "A weight outside the block changes when it equals one inside. Does `block` hold values or "
    "positions?",
)
def selects_by_value(w, block, c):
    shifted = w.astype(float)
    shifted[0] += c
    shifted[np.isin(w, w[block])] -= c
    return shifted


@mistake(
    "shift_weights",
    "The caller's `block` changed. What does `list.sort` do to its list?",
)
def sorts_block_in_place(w, block, c):
    block.sort()
    shifted = w.astype(float)
    shifted[0] += c
    shifted[block] -= c
    return shifted


@mistake(
    "shift_weights",
    "The block's weights are right, but `w[0]` is unchanged, so every prediction moves. What "
    "should happen to the intercept?",
)
def omits_intercept_shift(w, block, c):
    shifted = w.astype(float)
    shifted[block] -= c
    return shifted


@mistake(
    "shift_weights",
    "The predictions stay the same, but your intercept is lower by `c`. Which way should it move?",
)
def reverses_shift(w, block, c):
    shifted = w.astype(float)
    shifted[0] -= c
    shifted[block] += c
    return shifted


@mistake(
    "shift_weights",
    "Your intercept rises by `c` once for each position in `block`. How many intercepts does a "
    "prediction contain?",
)
def shifts_intercept_repeatedly(w, block, c):
    shifted = w.astype(float)
    for j in block:
        shifted[0] += c
        shifted[j] -= c
    return shifted


@mistake(
    "shift_weights",
    "You lower the first `len(block)` weights. Which positions does `block` name?",
)
def shifts_leading_positions(w, block, c):
    shifted = w.astype(float)
    shifted[0] += c
    shifted[: len(block)] -= c
    return shifted


@alternative("shift_weights")
def adds_a_null_vector(w, block, c):
    direction = np.array([(j == 0) - (j in block) for j in range(len(w))])
    return w + c * direction


@mistake(
    "drop_baseline",
    "Deleting the weight changes the predictions for the baseline's rows. Where must its "
    "contribution go?",
)
def only_deletes(w, block, baseline):
    return np.delete(w, baseline)


@mistake(
    "drop_baseline",
    "The baseline's rows are right, but the other categories get the new intercept too. What must "
    "their weights now measure?",
)
def only_moves_the_intercept(w, block, baseline):
    shifted = w.copy()
    shifted[0] += w[baseline]
    return np.delete(shifted, baseline)


@mistake(
    "drop_baseline",
    "The gaps between categories are right, but every prediction is off by the same amount. What "
    "should the intercept now stand for?",
)
def only_takes_gaps(w, block, baseline):
    shifted = w.copy()
    shifted[block] -= w[baseline]
    return np.delete(shifted, baseline)


@mistake(
    "drop_baseline",
    "Your result is as long as w. The new design has no column for the baseline.",
)
def keeps_a_zero(w, block, baseline):
    shifted = w.copy()
    shifted[0] += w[baseline]
    shifted[block] -= w[baseline]
    return shifted


@mistake(
    "drop_baseline",
    "Categories that come after the baseline in `block` are not adjusted. What has happened to "
    "the baseline's weight by the time your loop reaches them?",
)
def reads_an_updated_baseline(w, block, baseline):
    shifted = w.copy()
    shifted[0] += shifted[baseline]
    for j in block:
        shifted[j] -= shifted[baseline]
    return np.delete(shifted, baseline)


@mistake(
    "drop_baseline",
    "You remove every weight that is zero, and others besides the baseline can be. Remove by "
    "position.",
)
def deletes_every_zero(w, block, baseline):
    shifted = w.copy()
    shifted[0] += w[baseline]
    shifted[block] -= w[baseline]
    return shifted[shifted != 0]


@mistake(
    "drop_baseline",
    "The caller's w changed. What does `+=` do to an array that you have not copied?",
)
def drops_in_place(w, block, baseline):
    level = w[baseline]
    w[0] += level
    w[block] -= level
    return np.delete(w, baseline)


@mistake(
    "drop_baseline",
    "When the baseline's weight is already 0, your result is as long as w. Does the new design "
    "have that column?",
)
def returns_early_at_zero(w, block, baseline):
    shifted = w.copy()
    if w[baseline] == 0:
        return shifted
    shifted[0] += w[baseline]
    shifted[block] -= w[baseline]
    return np.delete(shifted, baseline)


@mistake(
    "drop_baseline",
    "An index is out of range. `baseline` is a position in `w`, not in `block`, and the positions "
    "after it change once it is deleted.",
)
def indexes_block_with_baseline(w, block, baseline):
    shifted = w.astype(float)
    position = block[baseline]
    shifted[0] += w[position]
    shifted[block] -= w[position]
    return np.delete(shifted, position)


@mistake(
    "drop_baseline",
    "You shift the weights in the wrong direction. Which shift makes the baseline's own weight 0?",
)
def reverses_baseline_shift(w, block, baseline):
    shifted = w.astype(float)
    shifted[0] -= w[baseline]
    shifted[block] += w[baseline]
    return np.delete(shifted, baseline)


@mistake(
    "drop_baseline",
    "Your intercept is right, but the other categories gain the baseline's weight too. What is a "
    "category's gap from the baseline?",
)
def adds_baseline_to_block(w, block, baseline):
    shifted = w.astype(float)
    shifted[0] += w[baseline]
    shifted[block] += w[baseline]
    return np.delete(shifted, baseline)


@mistake(
    "drop_baseline",
    "Your intercept is the baseline's weight alone. What did the baseline's rows get from `w[0]`?",
)
def replaces_intercept(w, block, baseline):
    shifted = w.astype(float)
    shifted[0] = w[baseline]
    shifted[block] -= w[baseline]
    return np.delete(shifted, baseline)


@mistake(
    "drop_baseline",
    "You shift by the number `baseline`, which is a position. Where is the baseline's weight?",
)
def shifts_by_position(w, block, baseline):
    shifted = w.astype(float)
    shifted[0] += baseline
    shifted[block] -= baseline
    return np.delete(shifted, baseline)


@mistake(
    "drop_baseline",
    "Weights that lie between the block's positions change too. Must the positions in `block` be "
    "adjacent?",
)
def adjusts_range_of_positions(w, block, baseline):
    shifted = w.astype(float)
    shifted[0] += w[baseline]
    shifted[min(block) : max(block) + 1] -= w[baseline]
    return np.delete(shifted, baseline)


@alternative("drop_baseline")
def refits_on_made_up_rows(w, block, baseline):
    rng = np.random.default_rng(0)
    design = rng.normal(size=(40, len(w)))
    design[:, 0] = 1
    design[:, block] = np.eye(len(block))[np.arange(40) % len(block)]
    return np.linalg.lstsq(np.delete(design, baseline, axis=1), design @ w)[0]


@mistake(
    "independent_columns",
    "You keep the right number of columns, but simply the first ones. A dependent column can come "
    "before an independent one.",
)
def first_rank_columns(X):
    return list(range(np.linalg.matrix_rank(X)))


@mistake(
    "independent_columns",
    "You drop every column that takes part in a dependency, which shrinks the span. Compare a "
    "column only with those before it.",
)
def drops_all_involved(X):
    rank = np.linalg.matrix_rank(X)
    return [j for j in range(X.shape[1]) if np.linalg.matrix_rank(np.delete(X, j, axis=1)) < rank]


@mistake(
    "independent_columns",
    "You catch multiples of one column only. A column can also be a weighted sum of several.",
)
def compares_pairs(X):
    kept = []
    for j in range(X.shape[1]):
        if X[:, j].any() and all(np.linalg.matrix_rank(X[:, [i, j]]) == 2 for i in kept):
            kept.append(j)
    return kept


@mistake(
    "independent_columns",
    "The same matrix gets different answers at different scales, as it would from a determinant. "
    "Compare ranks instead.",
)
def scans_by_determinant(X):
    kept = []
    for j in range(X.shape[1]):
        trial = X[:, [*kept, j]]
        if abs(np.linalg.det(trial.T @ trial)) > 1e-8:
            kept.append(j)
    return kept


@mistake(
    "independent_columns",
    "You keep the first column without testing it. What is the rank of a column of zeros?",
)
def always_keeps_the_first(X):
    kept = [0]
    for j in range(1, X.shape[1]):
        if np.linalg.matrix_rank(X[:, [*kept, j]]) > np.linalg.matrix_rank(X[:, kept]):
            kept.append(j)
    return kept


@mistake(
    "independent_columns",
    "Your columns have the right span, but of two that can replace each other you keep the later. "
    "Which way does the scan run?",
)
def keeps_the_latest(X):
    kept = []
    for j in reversed(range(X.shape[1])):
        if np.linalg.matrix_rank(X[:, [*kept, j]]) > len(kept):
            kept.append(j)
    return sorted(kept)


@mistake(
    "independent_columns",
    "Your threshold is a fixed number, so small columns count as zero and large rounding errors "
    "count as new directions. What should it be relative to?",
)
def scans_with_absolute_threshold(X):
    kept = []
    for j in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, [*kept, j]], tol=1e-8) > len(kept):
            kept.append(j)
    return kept


@mistake(
    "independent_columns",
    "You drop a column whose entries add up to zero. Must all its entries be zero then?",
)
def tests_column_sum(X):
    kept = []
    for j in range(X.shape[1]):
        if X[:, j].sum() != 0 and np.linalg.matrix_rank(X[:, [*kept, j]]) > len(kept):
            kept.append(j)
    return kept


@mistake(
    "independent_columns",
    "You count the first column as rank 1 even when it is all zeros. Can the scan start with no "
    "column kept?",
)
def assumes_first_rank_is_one(X):
    kept = [0]
    for j in range(1, X.shape[1]):
        if np.linalg.matrix_rank(X[:, [*kept, j]]) > len(kept):
            kept.append(j)
    return kept


@mistake(
    "independent_columns",
    "You return the kept columns themselves. The question asks for their positions.",
)
def returns_column_values(X):
    kept = []
    for j in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, [*kept, j]]) > len(kept):
            kept.append(j)
    return X[:, kept]


@mistake(
    "independent_columns",
    "You list the columns that do not raise the rank. The question asks for the others.",
)
def returns_dropped_positions(X):
    kept = []
    for j in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, [*kept, j]]) > len(kept):
            kept.append(j)
    return [j for j in range(X.shape[1]) if j not in kept]


@mistake(
    "independent_columns",
    "You keep dependent columns too. Does the rank that you compare with grow when a column is "
    "kept?",
)
def compares_with_rank_zero(X):
    kept = []
    for j in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, [*kept, j]]) > 0:
            kept.append(j)
    return kept


@mistake(
    "independent_columns",
    "You keep no column after the first dependent one. Can a later column still raise the rank of "
    "those kept?",
)
def stops_at_first_dependency(X):
    return [j for j in range(X.shape[1]) if np.linalg.matrix_rank(X[:, : j + 1]) == j + 1]


@mistake(
    "independent_columns",
    "These are the positions of independent rows. Which axis of X holds the columns?",
)
def scans_rows(X):
    kept = []
    for j in range(len(X)):
        if np.linalg.matrix_rank(X[[*kept, j]]) > len(kept):
            kept.append(j)
    return kept


@alternative("independent_columns")
def gram_schmidt(X):
    kept, basis = [], []
    for j, column in enumerate(X.T.astype(float)):
        rest = column - sum((column @ unit) * unit for unit in basis)
        if np.linalg.norm(rest) > 1e-8 * np.linalg.norm(column):
            kept.append(j)
            basis.append(rest / np.linalg.norm(rest))
    return kept


@alternative("independent_columns")
def jumps_in_rank(X):
    so_far = [np.linalg.matrix_rank(X[:, : j + 1]) for j in range(X.shape[1])]
    return np.flatnonzero(np.diff(so_far, prepend=0))


@mistake(
    "group_intercepts",
    "These are the categories' mean targets. An intercept is the height of a plane where the "
    "numeric features are zero.",
)
def group_means(frame, numeric, category, target):
    return frame.groupby(category)[target].mean()


@mistake(
    "group_intercepts",
    "You fit each category by itself, so each has slopes of its own. Parallel planes come from "
    "one fit.",
)
def separate_fits(frame, numeric, category, target):
    fits = {
        label: LinearRegression().fit(rows[numeric], rows[target]).intercept_
        for label, rows in frame.groupby(category)
    }
    return pd.Series(fits)


@mistake(
    "group_intercepts",
    "Your values have the right gaps but add up to zero. Did the model fit an intercept of its "
    "own as well?",
)
def keeps_the_common_intercept(frame, numeric, category, target):
    indicators = pd.get_dummies(frame[category], dtype=float)
    design = np.column_stack([frame[numeric], indicators])
    model = LinearRegression().fit(design, frame[target])
    return pd.Series(model.coef_[len(numeric) :], index=indicators.columns)


@mistake(
    "group_intercepts",
    "Your index lists the categories as they first appear. In what order are the indicator "
    "columns?",
)
def labels_by_appearance(frame, numeric, category, target):
    indicators = pd.get_dummies(frame[category], dtype=float)
    design = np.column_stack([frame[numeric], indicators])
    model = LinearRegression(fit_intercept=False).fit(design, frame[target])
    return pd.Series(model.coef_[len(numeric) :], index=frame[category].unique())


@mistake(
    "group_intercepts",
    "Some of your values are slopes. Where in your design are the indicator columns?",
)
def takes_the_slopes_too(frame, numeric, category, target):
    indicators = pd.get_dummies(frame[category], dtype=float)
    design = np.column_stack([frame[numeric], indicators])
    model = LinearRegression(fit_intercept=False).fit(design, frame[target])
    return pd.Series(model.coef_[: indicators.shape[1]], index=indicators.columns)


@mistake(
    "group_intercepts",
    "You fit the slopes before taking the categories into account, so they absorb differences "
    "between categories. Fit both together.",
)
def slopes_fitted_first(frame, numeric, category, target):
    slopes = LinearRegression().fit(frame[numeric], frame[target]).coef_
    return (frame[target] - frame[numeric] @ slopes).groupby(frame[category]).mean()


@mistake(
    "group_intercepts",
    "Integer categories came back as text, so 10 sorts before 2. Label the result with the values "
    "themselves.",
)
def categories_as_text(frame, numeric, category, target):
    indicators = pd.get_dummies(frame[category].astype(str), dtype=float)
    design = np.column_stack([frame[numeric], indicators])
    model = LinearRegression(fit_intercept=False).fit(design, frame[target])
    return pd.Series(model.coef_[len(numeric) :], index=indicators.columns)


@mistake(
    "group_intercepts",
    "You use the first two numeric columns at most. How many names can `numeric` hold?",
)
def uses_two_numeric_columns(frame, numeric, category, target):
    indicators = pd.get_dummies(frame[category], dtype=float)
    weights = np.linalg.lstsq(np.column_stack([indicators, frame[numeric[:2]]]), frame[target])[0]
    return pd.Series(weights[: indicators.shape[1]], index=indicators.columns)


@mistake(
    "group_intercepts",
    "A row also counts for the categories whose names occur inside its own. Which comparison "
    "matches whole values?",
)
def matches_substrings(frame, numeric, category, target):
    values, labels = frame[category], sorted(set(frame[category]))
    indicators = [
        values.str.contains(label) if isinstance(label, str) else values == label
        for label in labels
    ]
    weights = np.linalg.lstsq(np.column_stack([*indicators, frame[numeric]]), frame[target])[0]
    return pd.Series(weights[: len(labels)], index=labels)


@mistake(
    "group_intercepts",
    "You pick the indicators by the start of their names, which a numeric column can share. How "
    "else can you tell which columns they are?",
)
def selects_weights_by_prefix(frame, numeric, category, target):
    design = pd.get_dummies(frame[[*numeric, category]], columns=[category], dtype=float)
    weights = np.linalg.lstsq(design, frame[target])[0][design.columns.str.startswith(category)]
    return pd.Series(dict(zip(sorted(set(frame[category])), weights, strict=False)))


@mistake(
    "group_intercepts",
    "Your intercepts are those of a fit on the first numeric column alone. How many names can "
    "`numeric` hold?",
)
def uses_one_numeric_column(frame, numeric, category, target):
    indicators = pd.get_dummies(frame[category], dtype=float)
    weights = np.linalg.lstsq(np.column_stack([indicators, frame[numeric[0]]]), frame[target])[0]
    return pd.Series(weights[: indicators.shape[1]], index=indicators.columns)


@mistake(
    "group_intercepts",
    "Your first value is right, and the others are gaps from it. What must be added to a gap to "
    "get that category's intercept?",
)
def returns_gaps_from_baseline(frame, numeric, category, target):
    indicators = pd.get_dummies(frame[category], dtype=float)
    indicators.iloc[:, 0] = 1.0
    weights = np.linalg.lstsq(np.column_stack([indicators, frame[numeric]]), frame[target])[0]
    return pd.Series(weights[: indicators.shape[1]], index=indicators.columns)


@mistake(
    "group_intercepts",
    "Your values have the right gaps, but all are off by the same amount. Does your design have a "
    "column of ones beside the full block?",
)
def keeps_column_of_ones(frame, numeric, category, target):
    indicators = pd.get_dummies(frame[category], dtype=float)
    design = np.column_stack([indicators, frame[numeric], np.ones(len(frame))])
    weights = np.linalg.lstsq(design, frame[target])[0]
    return pd.Series(weights[: indicators.shape[1]], index=indicators.columns)


@mistake(
    "group_intercepts",
    "With integer categories, some of your design's column names are integers and some are text, "
    "which scikit-learn rejects. Could you give it an array?",
)
def mixes_column_name_types(frame, numeric, category, target):
    indicators = pd.get_dummies(frame[category], dtype=float)
    design = indicators.join(frame[numeric])
    weights = LinearRegression(fit_intercept=False).fit(design, frame[target]).coef_
    return pd.Series(weights[: indicators.shape[1]], index=indicators.columns)


@alternative("group_intercepts")
def with_statsmodels(frame, numeric, category, target):
    import statsmodels.api as sm

    indicators = pd.get_dummies(frame[category], dtype=float)
    weights = sm.OLS(frame[target], indicators.join(frame[numeric])).fit().params
    return weights.drop(numeric)


@alternative("group_intercepts")
def centres_within_groups(frame, numeric, category, target):
    values = frame[[*numeric, target]]
    means = values.groupby(frame[category]).mean()
    centred = values - values.groupby(frame[category]).transform("mean")
    slopes = np.linalg.lstsq(centred[numeric], centred[target])[0]
    return means[target] - means[numeric] @ slopes


@alternative("group_intercepts")
def predicts_at_zero_with_sparse_columns(frame, numeric, category, target):
    encoder = make_column_transformer(
        (OneHotEncoder(), [category]), ("passthrough", numeric), sparse_threshold=1
    )
    model = LinearRegression(fit_intercept=False).fit(encoder.fit_transform(frame), frame[target])
    labels = sorted(set(frame[category]))
    origins = pd.DataFrame({category: labels, **dict.fromkeys(numeric, 0.0)})
    return pd.Series(model.predict(encoder.transform(origins)), index=labels)


@mistake(
    "rows_holding_rank",
    "When X lacks full rank you list every row. Which number should the smaller matrix's "
    "rank be compared with?",
)
def compares_with_the_width(X):
    return [i for i in range(len(X)) if np.linalg.matrix_rank(np.delete(X, i, axis=0)) < X.shape[1]]


@mistake(
    "rows_holding_rank",
    "You list the rows that raise the rank of those above them. Such a row may still have a "
    "substitute further down.",
)
def scans_the_rows(X):
    kept = []
    for i in range(len(X)):
        if np.linalg.matrix_rank(X[[*kept, i]]) > len(kept):
            kept.append(i)
    return kept


@mistake(
    "rows_holding_rank",
    "You stop at the first such row. There can be several.",
)
def stops_at_the_first(X):
    for i in range(len(X)):
        if np.linalg.matrix_rank(np.delete(X, i, axis=0)) < np.linalg.matrix_rank(X):
            return [i]
    return []


@mistake(
    "rows_holding_rank",
    "You list the rows that can go without harm. The question asks for the others.",
)
def lists_the_spare_rows(X):
    rank = np.linalg.matrix_rank(X)
    return [i for i in range(len(X)) if np.linalg.matrix_rank(np.delete(X, i, axis=0)) == rank]


@mistake(
    "rows_holding_rank",
    "Your threshold is a fixed number, so your result changes with the size of the entries. What "
    "should it be relative to?",
)
def removes_with_absolute_threshold(X):
    ranks = [np.linalg.matrix_rank(np.delete(X, i, axis=0), tol=1e-8) for i in range(len(X))]
    return [i for i, rank in enumerate(ranks) if rank < np.linalg.matrix_rank(X, tol=1e-8)]


@mistake(
    "rows_holding_rank",
    "You list a row whose leverage is high but below 1. Does the rank fall without it?",
)
def accepts_high_leverage(X):
    return list(np.flatnonzero(np.diag(X @ np.linalg.pinv(X, rcond=1e-10)) > 0.99))


@mistake(
    "rows_holding_rank",
    "You list every row, even one that has a copy. Does your test need the rank to fall, and does "
    "your smaller matrix keep its columns? Without `axis`, `np.delete` flattens X.",
)
def deletes_without_axis(X):
    rank = np.linalg.matrix_rank(X)
    return [i for i in range(len(X)) if np.linalg.matrix_rank(np.delete(X, i)) < rank]


@mistake(
    "rows_holding_rank",
    "These are the positions of columns whose removal lowers the rank. Which axis of X holds the "
    "rows?",
)
def deletes_columns(X):
    rank = np.linalg.matrix_rank(X)
    return [j for j in range(X.shape[1]) if np.linalg.matrix_rank(np.delete(X, j, axis=1)) < rank]


@mistake(
    "rows_holding_rank",
    "You list each row that has no exact copy. A row can also be a weighted sum of several others.",
)
def lists_rows_without_copy(X):
    return [i for i, row in enumerate(X) if (row == X).all(axis=1).sum() == 1]


@mistake(
    "rows_holding_rank",
    "You find a row only if it is alone in some column. A row can also be the only exception to a "
    "dependency among several columns.",
)
def finds_single_entry_columns(X):
    is_single = np.count_nonzero(X, axis=0) == 1
    return list(np.flatnonzero(X[:, is_single].any(axis=1)))


@mistake(
    "rows_holding_rank",
    "Your leverages are too high when X lacks full rank. A QR or SVD factor then has more columns "
    "than the span has directions: how many should you keep?",
)
def projects_onto_all_factors(X):
    return list(np.flatnonzero(np.isclose((np.linalg.qr(X).Q ** 2).sum(axis=1), 1)))


@alternative("rows_holding_rank")
def leverage_of_one(X):
    leverage = np.diag(X @ np.linalg.pinv(X, rcond=1e-10))
    return np.flatnonzero(np.isclose(leverage, 1))


@alternative("rows_holding_rank")
def in_no_dependency_among_rows(X):
    dependencies = null_space(X.T)
    return [i for i, entries in enumerate(dependencies) if np.allclose(entries, 0)]


@mistake(
    "rank_facts",
    "Statement a: the weights can differ, but by what kind of vector, and what does X do to it?",
)
def predictions_differ_too():
    return {"b", "d", "h"}


@mistake(
    "rank_facts",
    "Statement b: each weight alone is arbitrary. What does a shift do to the difference of two?",
)
def no_weight_means_anything():
    return {"a", "d", "h"}


@mistake(
    "rank_facts",
    "Statement c: did `LinearRegression` complain about the flights design?",
)
def trusts_silence():
    return {"a", "b", "c", "d", "h"}


@mistake(
    "rank_facts",
    "Statement d: the error is flat along the null vector. Is the error plus the penalty?",
)
def ridge_is_ambiguous_too():
    return {"a", "b", "h"}


@mistake(
    "rank_facts",
    "Statement e: a column can have a zero in the null vector, as `flights` does. Could it be "
    "rebuilt from the others?",
)
def any_column_will_do():
    return {"a", "b", "d", "e", "h"}


@mistake(
    "rank_facts",
    "Statement f: can you rebuild the Monday column from those that remain?",
)
def dropping_loses_monday():
    return {"a", "b", "d", "f", "h"}


@mistake(
    "rank_facts",
    "Statement g: try to write down a new row whose weekday indicators do not add up to 1.",
)
def more_rows_cure_the_trap():
    return {"a", "b", "d", "g", "h"}


@mistake(
    "rank_facts",
    "Statement h: how many predictions does the weight of that indicator affect?",
)
def lone_member_is_averaged():
    return {"a", "b", "d"}
