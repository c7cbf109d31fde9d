"""Held-out wrong answers to hw6, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ("add_interaction", "Aliases frame instead of copying it, so the caller's DataFrame gains the column.", '''def add_interaction(frame: pd.DataFrame, a: str, b: str) -> pd.DataFrame:
    """Return a copy of `frame` with the product of columns `a` and `b` last, named "<a> x <b>"."""
    new_frame = frame
    new_frame[a + " x " + b] = frame[a] * frame[b]
    return new_frame
'''),
    ("add_interaction", "Keeps the angle brackets of the statement's placeholders in the new column's name.", '''def add_interaction(frame, a, b):
    df = frame.copy()
    name = "<{}> x <{}>".format(a, b)
    df[name] = df[a].values * df[b].values
    return df
'''),
    ("group_slopes", "Adds the indicator's weight instead of the product's weight to get the slope of group 1.", '''def group_slopes(x: np.ndarray, indicator: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """Return the slope of `y` on `x` where `indicator` is 0, and where it is 1."""
    X = np.column_stack([np.ones(len(x)), x, indicator, x * indicator])
    w = np.linalg.lstsq(X, y, rcond=None)[0]
    return w[1], w[1] + w[2]
'''),
    ("group_slopes", "Two errors: omits the indicator's main effect from the design, and returns the product's weight alone as the slope of group 1.", '''def group_slopes(x, indicator, y):
    data = pd.DataFrame({"x": x, "xd": x * indicator})
    fit = LinearRegression().fit(data, y)
    slope0, slope1 = fit.coef_
    return (slope0, slope1)
'''),
    ("pairwise_products", "Starts the inner loop at i instead of i + 1, so the result includes the squares.", '''def pairwise_products(frame: pd.DataFrame) -> np.ndarray:
    """Return a float array: the columns of `frame`, then the product of each pair of them."""
    A = frame.to_numpy(dtype=float)
    p = A.shape[1]
    out = A
    for i in range(p):
        for j in range(i, p):
            out = np.c_[out, A[:, i] * A[:, j]]
    return out
'''),
    ("pairwise_products", "Converts with np.float, a removed alias, so it raises AttributeError.", '''def pairwise_products(frame):
    poly = PolynomialFeatures(degree=2, interaction_only=True, include_bias=False)
    return poly.fit_transform(frame.values.astype(np.float))
'''),
    ("fold_rmse", "Indexes y with y[train] and y[test], which looks up labels instead of positions when y is a Series.", '''def fold_rmse(
    model: BaseEstimator,
    X: np.ndarray | pd.DataFrame,
    y: np.ndarray | pd.Series,
    folds: list[tuple[np.ndarray, np.ndarray]],
) -> np.ndarray:
    """Return the held-out RMSE for each (train, test) pair of positions; `model` stays unfitted."""
    X = np.array(X)
    rmses = []
    for train, test in folds:
        m = clone(model).fit(X[train], y[train])
        rmses.append(mean_squared_error(y[test], m.predict(X[test])) ** 0.5)
    return np.array(rmses)
'''),
    ("fold_rmse", "Two errors: fits the caller's model without cloning it, and passes the removed squared parameter to mean_squared_error, which raises TypeError.", '''def fold_rmse(model, X, y, folds):
    X, y = np.asarray(X), np.asarray(y)
    scores = np.zeros(len(folds))
    for k, (tr, te) in enumerate(folds):
        model.fit(X[tr], y[tr])
        scores[k] = mean_squared_error(y[te], model.predict(X[te]), squared=False)
    return scores
'''),
    ("compare_feature_sets", "Ignores cv and uses the notebook global five_folds.", '''def compare_feature_sets(
    frame: pd.DataFrame, feature_sets: dict[str, list[str]], target: str, cv: BaseCrossValidator
) -> pd.Series:
    """Return the mean fold RMSE of least squares on each feature set, by name."""
    return pd.Series({
        name: -cross_val_score(
            LinearRegression(), frame[cols], frame[target], cv=five_folds, scoring="neg_root_mean_squared_error"
        ).mean()
        for name, cols in feature_sets.items()
    })
'''),
    ("paired_difference", "Computes the standard error of two independent samples instead of that of the paired differences.", '''def paired_difference(a: np.ndarray, b: np.ndarray) -> tuple[float, float]:
    """Return the mean of `a - b` and the standard error of that mean."""
    K = len(a)
    diff = a.mean() - b.mean()
    se = np.sqrt(np.var(a, ddof=1) / K + np.var(b, ddof=1) / K)
    return diff, se
'''),
    ("paired_difference", "Prints the mean and standard error instead of returning them.", '''def paired_difference(a, b):
    d = a - b
    d_bar = sum(d) / len(d)
    s = (sum((d - d_bar) ** 2) / (len(d) - 1)) ** 0.5
    print((d_bar, s / len(d) ** 0.5))
'''),
    ("selection_pipeline", "Leaves SelectKBest with its default score f_classif instead of f_regression.", '''def selection_pipeline(k: int) -> Pipeline:
    """Return an unfitted Pipeline: columns and pairwise products, the `k` best, least squares."""
    products = PolynomialFeatures(2, interaction_only=True, include_bias=False)
    select = SelectKBest(k=k)
    return make_pipeline(products, select, LinearRegression())
'''),
    ("best_interaction", "Keeps each product in the design, so later candidates contain all the earlier products too.", '''def best_interaction(
    frame: pd.DataFrame, columns: list[str], target: str, cv: BaseCrossValidator
) -> tuple[str, str] | None:
    """Return the pair of `columns` whose product lowers mean fold RMSE most, or None."""
    def cv_rmse(X):
        return -cross_val_score(LinearRegression(), X, frame[target], cv=cv, scoring="neg_root_mean_squared_error").mean()

    X = frame[columns].astype(float)
    best_err = cv_rmse(X)
    best_pair = None
    for a, b in combinations(columns, 2):
        X[f"{a} x {b}"] = X[a] * X[b]
        err = cv_rmse(X)
        if err < best_err:
            best_err, best_pair = err, (a, b)
    return best_pair
'''),
    ("best_interaction", "Two errors: minimises the negated RMSE, which selects the worst pair, and never compares with the baseline, so it never returns None.", '''def best_interaction(frame, columns, target, cv):
    scores = {}
    for pair in combinations(columns, 2):
        X = frame[columns].assign(prod=frame[pair[0]] * frame[pair[1]])
        s = cross_val_score(LinearRegression(), X, frame[target], scoring="neg_root_mean_squared_error", cv=cv)
        scores[pair] = np.mean(s)
    return min(scores, key=scores.get)
'''),
]
