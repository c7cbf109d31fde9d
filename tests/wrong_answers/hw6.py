"""Wrong answers to hw6, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ('add_interaction', "adds the column to the caller's frame", '''def add_interaction(frame, a, b):
    frame[f"{a} x {b}"] = frame[a] * frame[b]
    return frame
'''),
    ('add_interaction', 'names the column with the letters a and b', '''def add_interaction(frame, a, b):
    result = frame.copy()
    result["a x b"] = frame[a] * frame[b]
    return result
'''),
    ('add_interaction', 'keeps only the two inputs', '''def add_interaction(frame, a, b):
    result = frame[[a, b]].copy()
    result[f"{a} x {b}"] = frame[a] * frame[b]
    return result
'''),
    ('add_interaction', 'prints instead of returning', '''def add_interaction(frame, a, b):
    result = frame.copy()
    result[f"{a} x {b}"] = frame[a] * frame[b]
    print(result)
'''),
    ('add_interaction', 'SUBTLE: the product has a fresh index, so it misaligns on a shuffled index', '''def add_interaction(frame, a, b):
    result = frame.copy()
    result[f"{a} x {b}"] = pd.Series(frame[a].values * frame[b].values)
    return result
'''),
    ('add_interaction', 'SUBTLE: join multiplies rows when index labels repeat', '''def add_interaction(frame, a, b):
    return frame.join((frame[a] * frame[b]).rename(f"{a} x {b}"))
'''),
    ('add_interaction', 'SUBTLE: a missing value counts as 1 in prod (now outside the statement)', '''def add_interaction(frame, a, b):
    return frame.assign(**{f"{a} x {b}": frame[[a, b]].prod(axis=1)})
'''),
    ('add_interaction', 'SUBTLE: a == b gives the column, not its square (now outside the statement)', '''def add_interaction(frame, a, b):
    chosen = frame.loc[:, frame.columns.isin([a, b])]
    return frame.assign(**{f"{a} x {b}": chosen.prod(axis=1, skipna=False)})
'''),
    ('add_interaction', 'SUBTLE: filter by regex matches a name inside another', '''def add_interaction(frame, a, b):
    chosen = frame.filter(regex=f"{a}|{b}")
    return frame.assign(**{f"{a} x {b}": chosen.prod(axis=1)})
'''),
    ('add_interaction', 'SUBTLE: eval fails on names with spaces', '''def add_interaction(frame, a, b):
    return frame.assign(**{f"{a} x {b}": frame.eval(f"{a} * {b}")})
'''),
    ('add_interaction', 'SUBTLE: truncates the product to integers', '''def add_interaction(frame, a, b):
    return frame.assign(**{f"{a} x {b}": (frame[a] * frame[b]).astype(frame[a].dtype)})
'''),
    ('group_slopes', 'returns the interaction weight as the second slope', '''def group_slopes(x, indicator, y):
    w = LinearRegression().fit(np.column_stack([x, indicator, x * indicator]), y).coef_
    return w[0], w[2]
'''),
    ('group_slopes', "omits the indicator's main effect", '''def group_slopes(x, indicator, y):
    w = LinearRegression().fit(np.column_stack([x, x * indicator]), y).coef_
    return w[0], w[0] + w[1]
'''),
    ('group_slopes', 'indexes coef_ as if it held the intercept', '''def group_slopes(x, indicator, y):
    w = LinearRegression().fit(np.column_stack([x, indicator, x * indicator]), y).coef_
    return w[1], w[1] + w[2]
'''),
    ('group_slopes', 'uses the integer indicator as a mask', '''def group_slopes(x, indicator, y):
    return np.polyfit(x[~indicator], y[~indicator], 1)[0], np.polyfit(x[indicator], y[indicator], 1)[0]
'''),
    ('group_slopes', 'SUBTLE: groups in order of appearance', '''def group_slopes(x, indicator, y):
    return tuple(np.polyfit(x[indicator == g], y[indicator == g], 1)[0] for g in pd.unique(indicator))
'''),
    ('group_slopes', 'SUBTLE: the design matrix takes the dtype of the indicator', '''def group_slopes(x, indicator, y):
    design = np.ones((len(x), 4), dtype=indicator.dtype)
    design[:, 1], design[:, 2], design[:, 3] = x, indicator, x * indicator
    w = np.linalg.lstsq(design, y, rcond=None)[0]
    return w[1], w[1] + w[3]
'''),
    ('group_slopes', 'SUBTLE: the result takes the dtype of y, so integer y truncates the slopes', '''def group_slopes(x, indicator, y):
    slopes = np.zeros_like(y[:2])
    for g in (0, 1):
        slopes[g] = np.polyfit(x[indicator == g], y[indicator == g], 1)[0]
    return tuple(slopes)
'''),
    ('group_slopes', 'SUBTLE: drops rows with x == 0 when splitting by the product', '''def group_slopes(x, indicator, y):
    second = x * indicator != 0
    return np.polyfit(x[~second], y[~second], 1)[0], np.polyfit(x[second], y[second], 1)[0]
'''),
    ('group_slopes', 'SUBTLE: sorts the two slopes', '''def group_slopes(x, indicator, y):
    return tuple(sorted(np.polyfit(x[indicator == g], y[indicator == g], 1)[0] for g in (0, 1)))
'''),
    ('group_slopes', 'np.cov divides by n - 1 and np.var by n', '''def group_slopes(x, indicator, y):
    return tuple(np.cov(x[indicator == g], y[indicator == g])[0, 1] / np.var(x[indicator == g]) for g in (0, 1))
'''),
    ('pairwise_products', 'keeps the constant column', '''def pairwise_products(frame):
    return PolynomialFeatures(2, interaction_only=True).fit_transform(frame.astype(float))
'''),
    ('pairwise_products', 'keeps the squares', '''def pairwise_products(frame):
    return PolynomialFeatures(2, include_bias=False).fit_transform(frame.astype(float))
'''),
    ('pairwise_products', 'SUBTLE: converts to float after multiplying', '''def pairwise_products(frame):
    columns = [frame[c] for c in frame] + [frame[a] * frame[b] for a, b in combinations(frame, 2)]
    return np.column_stack(columns).astype(float)
'''),
    ('pairwise_products', 'SUBTLE: fails with one column', '''def pairwise_products(frame):
    values = frame.to_numpy(dtype=float)
    products = np.column_stack([values[:, i] * values[:, j] for i, j in combinations(range(values.shape[1]), 2)])
    return np.hstack([values, products])
'''),
    ('pairwise_products', 'SUBTLE: order is right up to three columns', '''def pairwise_products(frame):
    values = frame.to_numpy(dtype=float)
    products = [values[:, i] * values[:, j] for j in range(values.shape[1]) for i in range(j)]
    return np.column_stack([values, *products])
'''),
    ('pairwise_products', 'SUBTLE: orders pairs by name', '''def pairwise_products(frame):
    frame = frame.astype(float)
    products = [frame[a] * frame[b] for a in frame for b in frame if a < b]
    return np.column_stack([frame, *products])
'''),
    ('pairwise_products', 'SUBTLE: concatenated names collide, as for a + bc and ab + c', '''def pairwise_products(frame):
    result = frame.astype(float)
    for a, b in combinations(frame.columns, 2):
        result[a + b] = result[a] * result[b]
    return result.to_numpy()
'''),
    ('pairwise_products', 'SUBTLE: squeeze loses the row axis of a one-row frame', '''def pairwise_products(frame):
    return PolynomialFeatures(2, interaction_only=True, include_bias=False).fit_transform(frame.astype(float)).squeeze()
'''),
    ('pairwise_products', 'SUBTLE: products of a fresh index are concatenated to the frame', '''def pairwise_products(frame):
    values = frame.to_numpy(dtype=float)
    products = pd.DataFrame({f"{i} {j}": values[:, i] * values[:, j] for i, j in combinations(range(values.shape[1]), 2)})
    return pd.concat([frame, products], axis=1).to_numpy(dtype=float)
'''),
    ('pairwise_products', "SUBTLE: adds the products to the caller's frame", '''def pairwise_products(frame):
    for a, b in combinations(list(frame.columns), 2):
        frame[f"{a} x {b}"] = frame[a].astype(float) * frame[b].astype(float)
    return frame.to_numpy(dtype=float)
'''),
    ('fold_rmse', 'returns the MSE', '''def fold_rmse(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    return np.array([mean_squared_error(y[test], clone(model).fit(X[train], y[train]).predict(X[test])) for train, test in folds])
'''),
    ('fold_rmse', 'old API squared=False', '''def fold_rmse(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    return np.array([mean_squared_error(y[test], clone(model).fit(X[train], y[train]).predict(X[test]), squared=False) for train, test in folds])
'''),
    ('fold_rmse', 'ignores model', '''def fold_rmse(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    return np.array([mean_squared_error(y[test], LinearRegression().fit(X[train], y[train]).predict(X[test])) ** 0.5 for train, test in folds])
'''),
    ('fold_rmse', "uses the notebook's five_folds", '''def fold_rmse(model, X, y, folds):
    return -cross_val_score(model, X, y, cv=five_folds, scoring="neg_root_mean_squared_error")
'''),
    ('fold_rmse', 'SUBTLE: indexes y by label', '''def fold_rmse(model, X, y, folds):
    X = np.asarray(X)
    return np.array([mean_squared_error(y[test], clone(model).fit(X[train], y[train]).predict(X[test])) ** 0.5 for train, test in folds])
'''),
    ('fold_rmse', 'SUBTLE: rebuilds the model from its class and loses its settings', '''def fold_rmse(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    fresh = lambda: clone(model) if isinstance(model, Pipeline) else type(model)()
    return np.array([mean_squared_error(y[test], fresh().fit(X[train], y[train]).predict(X[test])) ** 0.5 for train, test in folds])
'''),
    ('fold_rmse', "SUBTLE: a shallow copy shares a pipeline's steps, which end up fitted", '''import copy
def fold_rmse(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    return np.array([mean_squared_error(y[test], copy.copy(model).fit(X[train], y[train]).predict(X[test])) ** 0.5 for train, test in folds])
'''),
    ('fold_rmse', 'SUBTLE: clones once, so a warm-start model carries over between folds', '''def fold_rmse(model, X, y, folds):
    X, y, model = np.asarray(X), np.asarray(y), clone(model)
    return np.array([mean_squared_error(y[test], model.fit(X[train], y[train]).predict(X[test])) ** 0.5 for train, test in folds])
'''),
    ('fold_rmse', 'SUBTLE: assumes X and y are both pandas or both arrays', '''def fold_rmse(model, X, y, folds):
    if isinstance(X, pd.DataFrame):
        X, y = X.values, y.values
    return np.array([mean_squared_error(y[test], clone(model).fit(X[train], y[train]).predict(X[test])) ** 0.5 for train, test in folds])
'''),
    ('fold_rmse', 'SUBTLE: the result takes the dtype of an integer y', '''def fold_rmse(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    errors = np.zeros(len(folds), dtype=y.dtype)
    for k, (train, test) in enumerate(folds):
        errors[k] = mean_squared_error(y[test], clone(model).fit(X[train], y[train]).predict(X[test])) ** 0.5
    return errors
'''),
    ('fold_rmse', 'SUBTLE: a mask drops repeated training positions', '''def fold_rmse(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    errors = []
    for train, test in folds:
        mask = np.isin(np.arange(len(y)), train)
        errors.append(mean_squared_error(y[test], clone(model).fit(X[mask], y[mask]).predict(X[test])) ** 0.5)
    return np.array(errors)
'''),
    ('compare_feature_sets', 'default scoring', '''def compare_feature_sets(frame, feature_sets, target, cv):
    return pd.Series({n: cross_val_score(LinearRegression(), frame[c], frame[target], cv=cv).mean() for n, c in feature_sets.items()})
'''),
    ('compare_feature_sets', 'takes the root twice', '''def compare_feature_sets(frame, feature_sets, target, cv):
    return pd.Series({n: np.sqrt(-cross_val_score(LinearRegression(), frame[c], frame[target], cv=cv, scoring="neg_root_mean_squared_error")).mean() for n, c in feature_sets.items()})
'''),
    ('compare_feature_sets', "uses the notebook's five_folds", '''def compare_feature_sets(frame, feature_sets, target, cv):
    return pd.Series({n: -cross_val_score(LinearRegression(), frame[c], frame[target], cv=five_folds, scoring="neg_root_mean_squared_error").mean() for n, c in feature_sets.items()})
'''),
    ('compare_feature_sets', 'hard-codes the target wage', '''def compare_feature_sets(frame, feature_sets, target, cv):
    return pd.Series({n: -cross_val_score(LinearRegression(), frame[c], frame["wage"], cv=cv, scoring="neg_root_mean_squared_error").mean() for n, c in feature_sets.items()})
'''),
    ('compare_feature_sets', 'SUBTLE: sorts by error', '''def compare_feature_sets(frame, feature_sets, target, cv):
    return pd.Series({n: -cross_val_score(LinearRegression(), frame[c], frame[target], cv=cv, scoring="neg_root_mean_squared_error").mean() for n, c in feature_sets.items()}).sort_values()
'''),
    ('compare_feature_sets', 'SUBTLE: divides by five folds', '''def compare_feature_sets(frame, feature_sets, target, cv):
    return pd.Series({n: -cross_val_score(LinearRegression(), frame[c], frame[target], cv=cv, scoring="neg_root_mean_squared_error").sum() / 5 for n, c in feature_sets.items()})
'''),
    ('compare_feature_sets', 'SUBTLE: the split generator is exhausted after the first set', '''def compare_feature_sets(frame, feature_sets, target, cv):
    folds = cv.split(frame)
    return pd.Series({n: np.mean(fold_rmse(LinearRegression(), frame[c], frame[target], folds)) for n, c in feature_sets.items()})
'''),
    ('compare_feature_sets', 'SUBTLE: selects rows with .loc', '''def compare_feature_sets(frame, feature_sets, target, cv):
    result = {}
    for name, columns in feature_sets.items():
        errors = []
        for train, test in cv.split(frame):
            fit = LinearRegression().fit(frame.loc[train, columns], frame.loc[train, target])
            errors.append(mean_squared_error(frame.loc[test, target], fit.predict(frame.loc[test, columns])) ** 0.5)
        result[name] = np.mean(errors)
    return pd.Series(result)
'''),
    ('compare_feature_sets', 'SUBTLE: dropna removes rows for gaps in unused columns', '''def compare_feature_sets(frame, feature_sets, target, cv):
    frame = frame.dropna()
    return pd.Series({n: -cross_val_score(LinearRegression(), frame[c], frame[target], cv=cv, scoring="neg_root_mean_squared_error").mean() for n, c in feature_sets.items()})
'''),
    ('compare_feature_sets', "SUBTLE: pop removes the target from the caller's frame", '''def compare_feature_sets(frame, feature_sets, target, cv):
    y = frame.pop(target)
    return pd.Series({n: -cross_val_score(LinearRegression(), frame[c], y, cv=cv, scoring="neg_root_mean_squared_error").mean() for n, c in feature_sets.items()})
'''),
    ('compare_feature_sets', 'SUBTLE: rounds to three decimals, as the example', '''def compare_feature_sets(frame, feature_sets, target, cv):
    return pd.Series({n: -cross_val_score(LinearRegression(), frame[c], frame[target], cv=cv, scoring="neg_root_mean_squared_error").mean() for n, c in feature_sets.items()}).round(3)
'''),
    ('paired_difference', 'ddof=0', '''def paired_difference(a, b):
    d = a - b
    return d.mean(), d.std() / np.sqrt(len(d))
'''),
    ('paired_difference', 'b minus a', '''def paired_difference(a, b):
    d = b - a
    return d.mean(), d.std(ddof=1) / np.sqrt(len(d))
'''),
    ('paired_difference', 'unpaired standard error', '''def paired_difference(a, b):
    return a.mean() - b.mean(), np.sqrt((a.var(ddof=1) + b.var(ddof=1)) / len(a))
'''),
    ('paired_difference', 'SUBTLE: five folds hard-coded', '''def paired_difference(a, b):
    d = a - b
    return d.mean(), d.std(ddof=1) / np.sqrt(5)
'''),
    ('paired_difference', 'SUBTLE: absolute differences', '''def paired_difference(a, b):
    d = np.abs(a - b)
    return d.mean(), d.std(ddof=1) / np.sqrt(len(d))
'''),
    ('paired_difference', 'SUBTLE: subtracts in place', '''def paired_difference(a, b):
    a -= b
    return a.mean(), a.std(ddof=1) / np.sqrt(len(a))
'''),
    ('paired_difference', 'SUBTLE: derives SE from the t statistic, which is 0/0 for a zero mean', '''from scipy.stats import ttest_rel
def paired_difference(a, b):
    mean = np.mean(a - b)
    return mean, mean / ttest_rel(a, b).statistic
'''),
    ('paired_difference', 'SUBTLE: centres in place, which fails for integer arrays', '''def paired_difference(a, b):
    d = a - b
    mean = d.mean()
    d -= mean
    return mean, np.sqrt((d ** 2).sum() / (len(d) - 1) / len(d))
'''),
    ('selection_pipeline', 'ignores k', '''def selection_pipeline(k):
    return make_pipeline(PolynomialFeatures(2, interaction_only=True, include_bias=False), SelectKBest(f_regression), LinearRegression())
'''),
    ('selection_pipeline', 'default score function', '''def selection_pipeline(k):
    return make_pipeline(PolynomialFeatures(2, interaction_only=True, include_bias=False), SelectKBest(k=k), LinearRegression())
'''),
    ('selection_pipeline', 'selects before forming products', '''def selection_pipeline(k):
    return make_pipeline(SelectKBest(f_regression, k=k), PolynomialFeatures(2, interaction_only=True, include_bias=False), LinearRegression())
'''),
    ('selection_pipeline', 'SUBTLE: squares are candidates', '''def selection_pipeline(k):
    return make_pipeline(PolynomialFeatures(2, include_bias=False), SelectKBest(f_regression, k=k), LinearRegression())
'''),
    ('selection_pipeline', 'SUBTLE: signed correlation as the score', '''from sklearn.feature_selection import r_regression
def selection_pipeline(k):
    return make_pipeline(PolynomialFeatures(2, interaction_only=True, include_bias=False), SelectKBest(r_regression, k=k), LinearRegression())
'''),
    ('selection_pipeline', 'SUBTLE: triple products are candidates', '''def selection_pipeline(k):
    return make_pipeline(PolynomialFeatures(3, interaction_only=True, include_bias=False), SelectKBest(f_regression, k=k), LinearRegression())
'''),
    ('selection_pipeline', 'SUBTLE: k doubles as the degree', '''def selection_pipeline(k):
    return make_pipeline(PolynomialFeatures(k, interaction_only=True, include_bias=False), SelectKBest(f_regression, k=k), LinearRegression())
'''),
    ('selection_pipeline', 'SUBTLE: every pipeline shares one regressor', '''regressor = LinearRegression()
def selection_pipeline(k):
    return make_pipeline(PolynomialFeatures(2, interaction_only=True, include_bias=False), SelectKBest(f_regression, k=k), regressor)
'''),
    ('best_interaction', 'never updates the best score', '''def best_interaction(frame, columns, target, cv):
    error = lambda X: -cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring="neg_root_mean_squared_error").mean()
    best, lowest = None, error(frame[columns])
    for a, b in combinations(columns, 2):
        if error(frame[columns].assign(product_=frame[a] * frame[b])) < lowest:
            best = (a, b)
    return best
'''),
    ('best_interaction', 'returns the first pair that beats the baseline', '''def best_interaction(frame, columns, target, cv):
    error = lambda X: -cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring="neg_root_mean_squared_error").mean()
    for a, b in combinations(columns, 2):
        if error(frame[columns].assign(product_=frame[a] * frame[b])) < error(frame[columns]):
            return a, b
'''),
    ('best_interaction', 'never returns None', '''def best_interaction(frame, columns, target, cv):
    error = lambda X: -cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring="neg_root_mean_squared_error").mean()
    return min(combinations(columns, 2), key=lambda p: error(frame[columns].assign(product_=frame[p[0]] * frame[p[1]])))
'''),
    ('best_interaction', 'SUBTLE: products accumulate', '''def best_interaction(frame, columns, target, cv):
    error = lambda X: -cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring="neg_root_mean_squared_error").mean()
    X = frame[columns].copy()
    best, lowest = None, error(X)
    for a, b in combinations(columns, 2):
        X[f"{a} x {b}"] = frame[a] * frame[b]
        if error(X) < lowest:
            best, lowest = (a, b), error(X)
    return best
'''),
    ('best_interaction', "SUBTLE: uses the notebook's five_folds", '''def best_interaction(frame, columns, target, cv):
    error = lambda X: -cross_val_score(LinearRegression(), X, frame[target], cv=five_folds, scoring="neg_root_mean_squared_error").mean()
    errors = {None: error(frame[columns])} | {(a, b): error(frame[columns].assign(product_=frame[a] * frame[b])) for a, b in combinations(columns, 2)}
    return min(errors, key=errors.get)
'''),
    ('best_interaction', 'SUBTLE: ranks by mean MSE', '''def best_interaction(frame, columns, target, cv):
    error = lambda X: -cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring="neg_mean_squared_error").mean()
    errors = {None: error(frame[columns])} | {(a, b): error(frame[columns].assign(product_=frame[a] * frame[b])) for a, b in combinations(columns, 2)}
    return min(errors, key=errors.get)
'''),
    ('best_interaction', 'SUBTLE: ranks by R^2', '''def best_interaction(frame, columns, target, cv):
    error = lambda X: -cross_val_score(LinearRegression(), X, frame[target], cv=cv).mean()
    errors = {None: error(frame[columns])} | {(a, b): error(frame[columns].assign(product_=frame[a] * frame[b])) for a, b in combinations(columns, 2)}
    return min(errors, key=errors.get)
'''),
    ('best_interaction', 'SUBTLE: squares are candidates', '''from itertools import combinations_with_replacement
def best_interaction(frame, columns, target, cv):
    error = lambda X: -cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring="neg_root_mean_squared_error").mean()
    errors = {None: error(frame[columns])} | {(a, b): error(frame[columns].assign(product_=frame[a] * frame[b])) for a, b in combinations_with_replacement(columns, 2)}
    return min(errors, key=errors.get)
'''),
    ('best_interaction', 'SUBTLE: a candidate keeps only its own two main effects', '''def best_interaction(frame, columns, target, cv):
    error = lambda X: -cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring="neg_root_mean_squared_error").mean()
    errors = {None: error(frame[columns])} | {(a, b): error(frame[[a, b]].assign(product_=frame[a] * frame[b])) for a, b in combinations(columns, 2)}
    return min(errors, key=errors.get)
'''),
    ('best_interaction', 'SUBTLE: only neighbouring columns', '''def best_interaction(frame, columns, target, cv):
    error = lambda X: -cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring="neg_root_mean_squared_error").mean()
    errors = {None: error(frame[columns])} | {(a, b): error(frame[columns].assign(product_=frame[a] * frame[b])) for a, b in zip(columns, columns[1:])}
    return min(errors, key=errors.get)
'''),
    ('best_interaction', 'SUBTLE: demands a gain of two standard errors', '''def best_interaction(frame, columns, target, cv):
    error = lambda X: -cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring="neg_root_mean_squared_error")
    changes = {(a, b): error(frame[columns].assign(product_=frame[a] * frame[b])) - error(frame[columns]) for a, b in combinations(columns, 2)}
    best = min(changes, key=lambda p: changes[p].mean())
    d = changes[best]
    return best if d.mean() < -2 * d.std(ddof=1) / np.sqrt(len(d)) else None
'''),
    ('mystery_features', 'generic quadratic expansion', '''def mystery_features(frame):
    return PolynomialFeatures(2).fit_transform(frame)
'''),
    ('mystery_features', 'generic pairwise products', '''def mystery_features(frame):
    return PolynomialFeatures(2, interaction_only=True).fit_transform(frame)
'''),
    ('mystery_features', "uses the notebook's mystery table", '''def mystery_features(frame):
    return PolynomialFeatures(2).fit_transform(mystery_inputs)
'''),
    ('mystery_features', 'SUBTLE: generic splines of every input', '''from sklearn.preprocessing import SplineTransformer
def mystery_features(frame):
    return np.column_stack([SplineTransformer(n_knots=7).fit_transform(frame.drop(columns="group")), frame["group"]])
'''),
    ('mystery_features', 'SUBTLE: quadratic expansion with four hinges for each input', '''def mystery_features(frame):
    hinges = [np.maximum(0, frame[f"x{i}"] - c) for i in range(1, 6) for c in (2, 4, 6, 8)]
    return np.column_stack([PolynomialFeatures(2).fit_transform(frame), *hinges])
'''),
    ('mystery_features', 'cubic expansion has too many columns', '''def mystery_features(frame):
    return PolynomialFeatures(3).fit_transform(frame)
'''),
]
