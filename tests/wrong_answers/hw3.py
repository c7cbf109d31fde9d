"""Wrong answers to hw3, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ('design_rank', 'counts columns', '''def design_rank(levels, n_numeric, intercept, drop_first):
    return int(intercept) + n_numeric + sum(k - int(drop_first) for k in levels)
'''),
    ('design_rank', 'always adds the ones', '''def design_rank(levels, n_numeric, intercept, drop_first):
    return n_numeric + sum(k - 1 for k in levels) + 1
'''),
    ('design_rank', 'ones only from the intercept', '''def design_rank(levels, n_numeric, intercept, drop_first):
    return n_numeric + sum(k - 1 for k in levels) + int(intercept)
'''),
    ('design_rank', 'empty list supplies the ones', '''def design_rank(levels, n_numeric, intercept, drop_first):
    return n_numeric + sum(k - 1 for k in levels) + int(intercept or not drop_first)
'''),
    ('design_rank', 'one-category block supplies no ones', '''def design_rank(levels, n_numeric, intercept, drop_first):
    return n_numeric + sum(k - 1 for k in levels) + int(intercept or (not drop_first and any(k > 1 for k in levels)))
'''),
    ('design_rank', 'one block supplies no ones', '''def design_rank(levels, n_numeric, intercept, drop_first):
    return n_numeric + sum(k - 1 for k in levels) + int(intercept or (not drop_first and len(levels) > 1))
'''),
    ('design_rank', 'set of levels', '''def design_rank(levels, n_numeric, intercept, drop_first):
    return n_numeric + sum(k - 1 for k in set(levels)) + int(intercept or (not drop_first and len(levels) > 0))
'''),
    ('design_rank', 'at least 1', '''def design_rank(levels, n_numeric, intercept, drop_first):
    return max(1, n_numeric + sum(k - 1 for k in levels) + int(intercept or (not drop_first and len(levels) > 0)))
'''),
    ('design_rank', 'ignores n_numeric and prints', '''def design_rank(levels, n_numeric, intercept, drop_first):
    print(1 + sum(k - 1 for k in levels) + int(intercept))
'''),
    ('null_vector', 'column of Vt', '''def null_vector(X):
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    return np.linalg.svd(X)[2][:, -1]
'''),
    ('null_vector', 'thin SVD', '''def null_vector(X):
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    return np.linalg.svd(X, full_matrices=False)[2][-1]
'''),
    ('null_vector', 'min(shape)', '''def null_vector(X):
    if np.linalg.matrix_rank(X) == min(X.shape):
        return None
    return np.linalg.svd(X)[2][-1]
'''),
    ('null_vector', 'absolute threshold', '''def null_vector(X):
    _, s, Vt = np.linalg.svd(X)
    return None if (s > 1e-10).sum() == X.shape[1] else Vt[-1]
'''),
    ('null_vector', 'strict relative threshold misses the zero matrix', '''def null_vector(X):
    _, s, Vt = np.linalg.svd(X)
    return Vt[-1] if len(s) < X.shape[1] or s[-1] < 1e-12 * s[0] else None
'''),
    ('null_vector', 'loose relative threshold', '''def null_vector(X):
    _, s, Vt = np.linalg.svd(X)
    return Vt[-1] if len(s) < X.shape[1] or s[-1] <= 1e-5 * s[0] else None
'''),
    ('null_vector', 'divides by first entry', '''def null_vector(X):
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    v = np.linalg.svd(X)[2][-1].round(14)
    return v / v[0]
'''),
    ('null_vector', 'rounded', '''def null_vector(X):
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    return np.linalg.svd(X)[2][-1].round(2)
'''),
    ('null_vector', 'last column assumed dependent', '''def null_vector(X):
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    return np.append(np.linalg.lstsq(X[:, :-1], X[:, -1])[0], -1)
'''),
    ('null_vector', 'global trip_design', '''def null_vector(X):
    X = trip_design
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    return np.linalg.svd(X)[2][-1]
'''),
    ('null_vector', 'casts to the dtype of X', '''def null_vector(X):
    if np.linalg.matrix_rank(X) == X.shape[1]:
        return None
    return np.linalg.svd(X)[2][-1].astype(X.dtype)
'''),
    ('shift_weights', 'integer copy', '''def shift_weights(w, block, c):
    v = w.copy()
    v[0] = v[0] + c
    v[block] = v[block] - c
    return v
'''),
    ('shift_weights', 'asarray changes float input', '''def shift_weights(w, block, c):
    v = np.asarray(w, dtype=float)
    v[0] += c
    v[block] -= c
    return v
'''),
    ('shift_weights', 'slice of the block', '''def shift_weights(w, block, c):
    v = w.astype(float)
    v[0] += c
    v[min(block):max(block) + 1] -= c
    return v
'''),
    ('shift_weights', 'spreads c', '''def shift_weights(w, block, c):
    v = w.astype(float)
    v[0] += c
    v[block] -= c / len(block)
    return v
'''),
    ('shift_weights', 'abs of c', '''def shift_weights(w, block, c):
    v = w.astype(float)
    v[0] += c
    v[block] -= abs(c)
    return v
'''),
    ('shift_weights', 'global day_block', '''def shift_weights(w, block, c):
    v = w.astype(float)
    v[0] += c
    v[day_block] -= c
    return v
'''),
    ('shift_weights', 'None when c is 0', '''def shift_weights(w, block, c):
    if c:
        v = w.astype(float)
        v[0] += c
        v[block] -= c
        return v
'''),
    ('shift_weights', 'skips zero weights', '''def shift_weights(w, block, c):
    v = w.astype(float)
    v[0] += c
    v[[j for j in block if w[j]]] -= c
    return v
'''),
    ('shift_weights', 'finds positions by value', '''def shift_weights(w, block, c):
    v = w.astype(float)
    v[0] += c
    v[1:][np.isin(w[1:], w[block])] -= c
    return v
'''),
    ('shift_weights', 'sorts block in place', '''def shift_weights(w, block, c):
    v = w.astype(float)
    v[0] += c
    block.sort()
    v[block] -= c
    return v
'''),
    ('drop_baseline', 'only deletes', '''def drop_baseline(w, block, baseline):
    return np.delete(w, baseline)
'''),
    ('drop_baseline', 'removes all zeros', '''def drop_baseline(w, block, baseline):
    v = w.astype(float)
    v[0] += w[baseline]
    v[block] -= w[baseline]
    return v[v != 0]
'''),
    ('drop_baseline', 'always first', '''def drop_baseline(w, block, baseline):
    baseline = block[0]
    v = w.astype(float)
    v[0] += w[baseline]
    v[block] -= w[baseline]
    return np.delete(v, baseline)
'''),
    ('drop_baseline', 'baseline weight overwritten in the loop', '''def drop_baseline(w, block, baseline):
    v = w.astype(float)
    v[0] += v[baseline]
    for j in block:
        v[j] -= v[baseline]
    return np.delete(v, baseline)
'''),
    ('drop_baseline', 'list.remove takes the first zero', '''def drop_baseline(w, block, baseline):
    v = w.astype(float)
    v[0] += w[baseline]
    v[block] -= w[baseline]
    v = list(v)
    v.remove(v[baseline])
    return np.array(v)
'''),
    ('drop_baseline', 'block.remove changes the argument', '''def drop_baseline(w, block, baseline):
    v = w.astype(float)
    v[0] += w[baseline]
    v[block] -= w[baseline]
    block.remove(baseline)
    return np.delete(v, baseline)
'''),
    ('drop_baseline', 'slice of the block', '''def drop_baseline(w, block, baseline):
    v = w.astype(float)
    v[0] += w[baseline]
    v[min(block):max(block) + 1] -= w[baseline]
    return np.delete(v, baseline)
'''),
    ('drop_baseline', 'returns early when the baseline weight is 0', '''def drop_baseline(w, block, baseline):
    if w[baseline] == 0:
        return w.copy()
    v = w.astype(float)
    v[0] += w[baseline]
    v[block] -= w[baseline]
    return np.delete(v, baseline)
'''),
    ('drop_baseline', 'keeps the entry, and prints', '''def drop_baseline(w, block, baseline):
    v = w.astype(float)
    v[0] += w[baseline]
    v[block] -= w[baseline]
    print(v)
'''),
    ('independent_columns', 'first column always kept', '''def independent_columns(X):
    kept = [0]
    for j in range(1, X.shape[1]):
        if np.linalg.matrix_rank(X[:, kept + [j]]) > len(kept):
            kept.append(j)
    return kept
'''),
    ('independent_columns', 'scans min(shape) columns', '''def independent_columns(X):
    kept = []
    for j in range(min(X.shape)):
        if np.linalg.matrix_rank(X[:, kept + [j]]) > len(kept):
            kept.append(j)
    return kept
'''),
    ('independent_columns', 'misses the last', '''def independent_columns(X):
    kept = []
    for j in range(X.shape[1] - 1):
        if np.linalg.matrix_rank(X[:, kept + [j]]) > len(kept):
            kept.append(j)
    return kept
'''),
    ('independent_columns', 'absolute tolerance', '''def independent_columns(X):
    kept = []
    for j in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, kept + [j]], tol=1e-8) > len(kept):
            kept.append(j)
    return kept
'''),
    ('independent_columns', 'determinant', '''def independent_columns(X):
    kept = []
    for j in range(X.shape[1]):
        if abs(np.linalg.det(X[:, kept + [j]].T @ X[:, kept + [j]])) > 1e-9:
            kept.append(j)
    return kept
'''),
    ('independent_columns', 'zero sum taken for a zero column', '''def independent_columns(X):
    kept = []
    for j in range(X.shape[1]):
        if X[:, j].sum() != 0 and np.linalg.matrix_rank(X[:, kept + [j]]) > len(kept):
            kept.append(j)
    return kept
'''),
    ('independent_columns', 'never empty', '''def independent_columns(X):
    kept = []
    for j in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, kept + [j]]) > len(kept):
            kept.append(j)
    return kept or [0]
'''),
    ('independent_columns', 'returns columns', '''def independent_columns(X):
    kept = []
    for j in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, kept + [j]]) > len(kept):
            kept.append(j)
    return X[:, kept]
'''),
    ('independent_columns', 'rank of the Gram matrix', '''def independent_columns(X):
    kept = []
    for j in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, kept + [j]].T @ X[:, kept + [j]]) > len(kept):
            kept.append(j)
    return kept
'''),
    ('independent_columns', 'QR diagonal', '''def independent_columns(X):
    r = np.abs(np.diag(np.linalg.qr(X)[1]))
    return [j for j in range(len(r)) if r[j] > 1e-10 * r.max()]
'''),
    ('group_intercepts', 'fits an intercept too', '''def group_intercepts(frame, numeric, category, target):
    Z = pd.get_dummies(frame[category], dtype=float)
    X = np.column_stack([Z, frame[numeric]])
    w = LinearRegression(fit_intercept=True).fit(X, frame[target]).coef_
    return pd.Series(w[:Z.shape[1]], index=Z.columns)
'''),
    ('group_intercepts', 'first numeric only', '''def group_intercepts(frame, numeric, category, target):
    Z = pd.get_dummies(frame[category], dtype=float)
    X = np.column_stack([Z, frame[numeric[0]]])
    w = LinearRegression(fit_intercept=False).fit(X, frame[target]).coef_
    return pd.Series(w[:Z.shape[1]], index=Z.columns)
'''),
    ('group_intercepts', 'at most two numerics', '''def group_intercepts(frame, numeric, category, target):
    Z = pd.get_dummies(frame[category], dtype=float)
    X = np.column_stack([Z, frame[numeric[:2]]])
    w = LinearRegression(fit_intercept=False).fit(X, frame[target]).coef_
    return pd.Series(w[:Z.shape[1]], index=Z.columns)
'''),
    ('group_intercepts', 'all other numeric columns', '''def group_intercepts(frame, numeric, category, target):
    Z = pd.get_dummies(frame[category], dtype=float)
    X = np.column_stack([Z, frame.drop(columns=[category, target]).select_dtypes("number")])
    w = LinearRegression(fit_intercept=False).fit(X, frame[target]).coef_
    return pd.Series(w[:Z.shape[1]], index=Z.columns)
'''),
    ('group_intercepts', 'labels in order of appearance', '''def group_intercepts(frame, numeric, category, target):
    Z = pd.get_dummies(frame[category], dtype=float)
    X = np.column_stack([Z, frame[numeric]])
    w = LinearRegression(fit_intercept=False).fit(X, frame[target]).coef_
    return pd.Series(w[:Z.shape[1]], index=frame[category].unique())
'''),
    ('group_intercepts', 'categories as text', '''def group_intercepts(frame, numeric, category, target):
    Z = pd.get_dummies(frame[category].astype(str), dtype=float)
    X = np.column_stack([Z, frame[numeric]])
    w = LinearRegression(fit_intercept=False).fit(X, frame[target]).coef_
    return pd.Series(w[:Z.shape[1]], index=Z.columns)
'''),
    ('group_intercepts', 'hard-coded target', '''def group_intercepts(frame, numeric, category, target):
    Z = pd.get_dummies(frame[category], dtype=float)
    X = np.column_stack([Z, frame[numeric]])
    w = LinearRegression(fit_intercept=False).fit(X, frame["minutes"]).coef_
    return pd.Series(w[:Z.shape[1]], index=Z.columns)
'''),
    ('group_intercepts', 'sorted by intercept', '''def group_intercepts(frame, numeric, category, target):
    Z = pd.get_dummies(frame[category], dtype=float)
    X = np.column_stack([Z, frame[numeric]])
    w = LinearRegression(fit_intercept=False).fit(X, frame[target]).coef_
    return pd.Series(w[:Z.shape[1]], index=Z.columns).sort_values()
'''),
    ('group_intercepts', 'substring match', '''def group_intercepts(frame, numeric, category, target):
    Z = pd.DataFrame({c: frame[category].str.contains(c) if isinstance(c, str) else frame[category] == c for c in sorted(set(frame[category]))})
    X = np.column_stack([Z, frame[numeric]])
    w = LinearRegression(fit_intercept=False).fit(X, frame[target]).coef_
    return pd.Series(w[:Z.shape[1]], index=Z.columns)
'''),
    ('group_intercepts', 'features truncated', '''def group_intercepts(frame, numeric, category, target):
    Z = pd.get_dummies(frame[category], dtype=float)
    X = np.column_stack([Z, frame[numeric]]).astype(int)
    w = LinearRegression(fit_intercept=False).fit(X, frame[target]).coef_
    return pd.Series(w[:Z.shape[1]], index=Z.columns)
'''),
    ('group_intercepts', 'names picked by prefix', '''def group_intercepts(frame, numeric, category, target):
    X = pd.get_dummies(frame[numeric + [category]], columns=[category], dtype=float)
    w = pd.Series(np.linalg.lstsq(X, frame[target])[0], index=X.columns)
    w = w[w.index.str.startswith(category)]
    return pd.Series(w.to_numpy()[:frame[category].nunique()], index=sorted(set(frame[category])))
'''),
    ('group_intercepts', 'join multiplies repeated labels', '''def group_intercepts(frame, numeric, category, target):
    Z = pd.get_dummies(frame[category], dtype=float)
    d = frame[numeric + [target]].join(Z)
    w = np.linalg.lstsq(d.drop(columns=target).to_numpy(float), d[target])[0]
    return pd.Series(w[len(numeric):], index=Z.columns)
'''),
    ('rows_holding_rank', 'compares with the column count', '''def rows_holding_rank(X):
    r = X.shape[1]
    return [i for i in range(len(X)) if np.linalg.matrix_rank(np.delete(X, i, axis=0)) < r]
'''),
    ('rows_holding_rank', 'misses the last row', '''def rows_holding_rank(X):
    r = np.linalg.matrix_rank(X)
    return [i for i in range(len(X) - 1) if np.linalg.matrix_rank(np.delete(X, i, axis=0)) < r]
'''),
    ('rows_holding_rank', 'misses the first row', '''def rows_holding_rank(X):
    r = np.linalg.matrix_rank(X)
    return [i for i in range(1, len(X)) if np.linalg.matrix_rank(np.delete(X, i, axis=0)) < r]
'''),
    ('rows_holding_rank', 'no axis', '''def rows_holding_rank(X):
    r = np.linalg.matrix_rank(X)
    return [i for i in range(len(X)) if np.linalg.matrix_rank(np.delete(X, i)) < r]
'''),
    ('rows_holding_rank', 'rows without a copy', '''def rows_holding_rank(X):
    r = np.linalg.matrix_rank(X)
    return [i for i in range(len(X)) if (X == X[i]).all(axis=1).sum() == 1]
'''),
    ('rows_holding_rank', 'absolute tolerance', '''def rows_holding_rank(X):
    r = np.linalg.matrix_rank(X, tol=1e-8)
    return [i for i in range(len(X)) if np.linalg.matrix_rank(np.delete(X, i, axis=0), tol=1e-8) < r]
'''),
    ('rows_holding_rank', 'leverage over 0.99', '''def rows_holding_rank(X):
    r = np.diag(X @ np.linalg.pinv(X))
    return [i for i in range(len(X)) if r[i] > 0.99]
'''),
    ('rows_holding_rank', 'leverage isclose to 1', '''def rows_holding_rank(X):
    r = np.diag(X @ np.linalg.pinv(X))
    return [i for i in range(len(X)) if np.isclose(r[i], 1)]
'''),
    ('rows_holding_rank', 'only non-zero entry of a column', '''def rows_holding_rank(X):
    r = np.linalg.matrix_rank(X)
    return [i for i in range(len(X)) if ((X[i] != 0) & ((X != 0).sum(axis=0) == 1)).any()]
'''),
    ('rows_holding_rank', 'None for empty', '''def rows_holding_rank(X):
    r = np.linalg.matrix_rank(X)
    return [i for i in range(len(X)) if np.linalg.matrix_rank(np.delete(X, i, axis=0)) < r] or None
'''),
    ('rows_holding_rank', 'first only', '''def rows_holding_rank(X):
    r = np.linalg.matrix_rank(X)
    return [i for i in range(len(X)) if np.linalg.matrix_rank(np.delete(X, i, axis=0)) < r][:1]
'''),
]
