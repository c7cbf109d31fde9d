"""Held-out wrong answers to hw1, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ("design_matrix", "Selects columns with a boolean mask, so they follow the order of frame instead of the order of columns.", '''def design_matrix(frame: pd.DataFrame, columns: list[str]) -> np.ndarray:
    """Return a float array: a column of ones, then `columns` in the order given."""
    feats = frame.loc[:, frame.columns.isin(columns)].to_numpy(dtype=float)
    ones = np.ones((len(frame), 1))
    return np.hstack([ones, feats])
'''),
    ("design_matrix", "Two errors: adds a column named ones to the caller's frame, and puts that column last instead of first.", '''def design_matrix(frame, columns):
    frame["ones"] = 1.0
    X = frame[columns + ["ones"]]
    return X.values.astype(float)
'''),
    ("solve_normal_equations", "Multiplies the inverse of X.T @ X by X.T @ y elementwise, so the result is a (p, p) matrix.", '''def solve_normal_equations(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the least-squares weights, one per column of `X`, which has full column rank."""
    XtX = np.dot(X.T, X)
    Xty = np.dot(X.T, y)
    w = np.linalg.inv(XtX) * Xty
    return w
'''),
    ("solve_normal_equations", "Returns coef_ of a LinearRegression that fits its own intercept, so the column of ones gets weight 0.", '''def solve_normal_equations(X, y):
    reg = LinearRegression()
    reg.fit(X, y)
    return reg.coef_
'''),
    ("predict_one", "Appends the 1 after the features, so the last weight is treated as the intercept.", '''def predict_one(w: np.ndarray, x: np.ndarray) -> float:
    """Return the prediction for features `x`, which have no leading 1; `w[0]` is the intercept."""
    aug = np.append(x, 1)
    return float(w @ aug)
'''),
    ("mean_squared_loss", "Divides the norm of the residuals by n without squaring the norm.", '''def mean_squared_loss(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> float:
    """Return the mean squared error of the weights `w` on the design `X` and targets `y`."""
    n = X.shape[0]
    return (1 / n) * np.linalg.norm(y - X @ w)
'''),
    ("mean_squared_loss", "Overwrites the total on each iteration, so it returns only the last row's squared residual divided by n.", '''def mean_squared_loss(X, y, w):
    total = 0
    for i in range(len(y)):
        pred = np.dot(X[i], w)
        total = (y[i] - pred) ** 2
    return total / len(y)
'''),
    ("project", "Returns the second result of lstsq, the sum of squared residuals, as the residual vector.", '''def project(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the projection of `y` onto the columns of `X`, and `y` minus that projection."""
    w, residuals, rank, s = np.linalg.lstsq(X, y, rcond=None)
    fitted = X @ w
    return fitted, residuals
'''),
    ("project", "Two errors: LinearRegression adds an intercept that X may not have, and the residuals are fitted minus y.", '''def project(X, y):
    lr = LinearRegression().fit(X, y)
    y_hat = lr.predict(X)
    e = y_hat - y
    return (y_hat, e)
'''),
    ("sklearn_weights", "Adds the intercept to every coefficient by broadcasting instead of concatenating them.", '''def sklearn_weights(frame: pd.DataFrame, columns: list[str], target: str) -> np.ndarray:
    """Return the least-squares intercept, then one coefficient for each of `columns`."""
    model = LinearRegression().fit(frame[columns], frame[target])
    # intercept first, then the rest
    return np.array([model.intercept_] + model.coef_)
'''),
    ("sklearn_weights", "Ignores target and fits to the notebook global trip_minutes.", '''def sklearn_weights(frame, columns, target):
    X = frame[columns]
    model = LinearRegression()
    model.fit(X, trip_minutes)
    return np.concatenate(([model.intercept_], model.coef_))
'''),
    ("compare_models", "Scores the constant model with Series.var, whose divisor is n - 1 instead of n.", '''def compare_models(
    frame: pd.DataFrame, feature_sets: dict[str, list[str]], target: str
) -> pd.Series:
    """Return the training MSE of each feature set, by name; `[]` is the constant model."""
    y = frame[target]
    out = {}
    for name, cols in feature_sets.items():
        if len(cols) == 0:
            out[name] = y.var()
        else:
            m = LinearRegression().fit(frame[cols], y)
            out[name] = mean_squared_error(y, m.predict(frame[cols]))
    return pd.Series(out)
'''),
    ("compare_models", "Accumulates the results with Series.append, which pandas 2 removed, so it raises AttributeError.", '''def compare_models(frame, feature_sets, target):
    results = pd.Series(dtype=float)
    y = frame[target].values
    for key in feature_sets:
        X = np.column_stack([np.ones(len(frame))] + [frame[c] for c in feature_sets[key]])
        w = np.linalg.solve(X.T @ X, X.T @ y)
        mse = np.mean((y - X @ w) ** 2)
        results = results.append(pd.Series({key: mse}))
    return results
'''),
    ("plot_residuals", "Two errors: plots the residuals against the observed y instead of fitted, and returns None after plt.show().", '''def plot_residuals(fitted: np.ndarray, y: np.ndarray) -> Axes:
    """Return new, labelled Axes showing residuals against fitted values, with a line at zero."""
    fig, ax = plt.subplots()
    res = y - fitted
    ax.scatter(y, res)
    ax.axhline(0, color="red", linestyle="--")
    ax.set_xlabel("y")
    ax.set_ylabel("residual")
    plt.show()
'''),
]
