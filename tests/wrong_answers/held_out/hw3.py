"""Held-out wrong answers to hw3, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ("design_rank", "Counts the direction of ones for full blocks even when levels is empty, so the rank is 1 too high with no blocks, no intercept and drop_first false.", '''def design_rank(levels: list[int], n_numeric: int, intercept: bool, drop_first: bool) -> int:
    """Return the rank of a design whose categorical variables have `levels` categories each."""
    rank = n_numeric + sum(k - 1 for k in levels)
    if intercept or not drop_first:
        rank += 1
    return rank
'''),
    ("design_rank", "Counts every indicator of every full block when there is no intercept, although several full blocks share the direction of ones.", '''def design_rank(levels, n_numeric, intercept, drop_first):
    r = n_numeric
    if intercept:
        r = r + 1
    for k in levels:
        if intercept or drop_first:
            r = r + k - 1
        else:
            # no intercept so no dummy trap
            r = r + k
    return r
'''),
    ("null_vector", "Returns the last column of V transposed instead of its last row.", '''def null_vector(X: np.ndarray) -> np.ndarray | None:
    """Return a non-zero vector v with Xv = 0, or None if `X` has full column rank."""
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    U, S, V = np.linalg.svd(X)
    return V[:, -1]
'''),
    ("null_vector", "Two errors: compares the smallest singular value with an absolute threshold, and misses the null vectors of a wide matrix with full row rank.", '''def null_vector(X):
    u, s, vt = np.linalg.svd(X, full_matrices=False)
    smallest = np.argmin(s)
    if s[smallest] < 1e-10:
        return vt[smallest]
    else:
        return None
'''),
    ("shift_weights", "Keeps the dtype of w, so integer weights are truncated when c is fractional.", '''def shift_weights(w: np.ndarray, block: list[int], c: float) -> np.ndarray:
    """Return new weights with the intercept raised by `c` and the same predictions as `w`."""
    new_w = np.copy(w)
    new_w[0] = w[0] + c
    for i in block:
        new_w[i] = w[i] - c
    return new_w
'''),
    ("shift_weights", "Subtracts c / len(block) from each weight of the block instead of c.", '''def shift_weights(w, block, c):
    v = np.zeros(len(w))
    v[0] = 1
    v[block] = -1 / len(block)  # spread it over the block so it cancels
    return w + c * v
'''),
    ("drop_baseline", "Reads the baseline weight inside the loop after setting it to zero, so later entries of block are not shifted.", '''def drop_baseline(w: np.ndarray, block: list[int], baseline: int) -> np.ndarray:
    """Return weights that predict as `w` does, for the design without column `baseline`."""
    out = w.astype(float)
    out[0] += out[baseline]
    for j in block:
        out[j] -= out[baseline]
    return np.delete(out, baseline)
'''),
    ("drop_baseline", "Two errors: does not add the baseline weight to the intercept, and discards the result of np.delete, so the baseline entry remains.", '''def drop_baseline(w, block, baseline):
    w2 = np.array(w, dtype=float)
    wb = w2[baseline]
    w2[block] = w2[block] - wb
    np.delete(w2, baseline)
    return w2
'''),
    ("independent_columns", "Always keeps column 0, even when it is all zeros.", '''def independent_columns(X: np.ndarray) -> list[int]:
    """Return the positions of the columns that raise the rank, going from left to right."""
    keep = [0]
    for j in range(1, X.shape[1]):
        before = np.linalg.matrix_rank(X[:, keep])
        after = np.linalg.matrix_rank(X[:, keep + [j]])
        if after > before:
            keep.append(j)
    return keep
'''),
    ("independent_columns", "The slice X[:, :j] excludes column j, so each returned index is 1 too high and the last column is never tested.", '''def independent_columns(X):
    cols = []
    rank = 0
    for j in range(1, X.shape[1]):
        r = np.linalg.matrix_rank(X[:, :j])
        if r > rank:
            cols.append(j)
            rank = r
    return cols
'''),
    ("group_intercepts", "Fits a separate regression for each category, so the slopes are not shared.", '''def group_intercepts(
    frame: pd.DataFrame, numeric: list[str], category: str, target: str
) -> pd.Series:
    """Return the intercepts of the least-squares parallel planes, by sorted category."""
    b = {}
    for g, sub in frame.groupby(category):
        b[g] = LinearRegression().fit(sub[numeric], sub[target]).intercept_
    return pd.Series(b).sort_index()
'''),
    ("group_intercepts", "Two errors: leaves fit_intercept true, so the indicator weights are not the intercepts, and indexes the result by prefixed column names instead of categories.", '''def group_intercepts(frame, numeric, category, target):
    Z = pd.get_dummies(frame[category], prefix=category, dtype=float)
    X = pd.concat([Z, frame[numeric]], axis=1)
    model = LinearRegression().fit(X, frame[target])
    coefs = pd.Series(model.coef_, index=X.columns)
    return coefs[Z.columns]
'''),
    ("rows_holding_rank", "Compares the rank without each row with the column count instead of the rank of X, so it returns every row of a rank-deficient matrix.", '''def rows_holding_rank(X: np.ndarray) -> list[int]:
    """Return the positions of the rows whose removal, one at a time, lowers the rank of `X`."""
    n, p = X.shape
    return [i for i in range(n) if np.linalg.matrix_rank(np.delete(X, i, axis=0)) < p]
'''),
    ("rows_holding_rank", "Tests floating-point leverages for exact equality with 1, so it misses rows whose leverage is 1 up to rounding.", '''def rows_holding_rank(X):
    H = X @ np.linalg.pinv(X)
    leverage = np.diag(H)
    return np.where(leverage == 1)[0].tolist()
'''),
]
