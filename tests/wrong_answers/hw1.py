"""Wrong answers to hw1, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ('design_matrix', "keeps the frame's column order", '''def design_matrix(frame, columns):
    kept = [c for c in frame.columns if c in columns]
    return np.column_stack([np.ones(len(frame)), frame[kept].to_numpy(dtype=float)])
'''),
    ('design_matrix', 'reads the global trips', '''def design_matrix(frame, columns):
    return np.column_stack([np.ones(len(trips)), trips[columns].to_numpy(dtype=float)])
'''),
    ('design_matrix', 'integer result on integer columns (subtle)', '''def design_matrix(frame, columns):
    return frame.assign(ones=1)[["ones"] + columns].to_numpy()
'''),
    ('design_matrix', 'concat misaligns a shuffled index (subtle)', '''def design_matrix(frame, columns):
    ones = pd.Series(np.ones(len(frame)))
    return pd.concat([ones, frame[columns]], axis=1).to_numpy(dtype=float)
'''),
    ('design_matrix', 'add_constant skips the ones when a column is constant or there is one row (subtle)', '''import statsmodels.api as sm
def design_matrix(frame, columns):
    if not columns:
        return np.ones((len(frame), 1))
    return sm.add_constant(frame[columns].to_numpy(dtype=float))
'''),
    ('design_matrix', "inserts a column into the caller's frame", '''def design_matrix(frame, columns):
    frame["ones"] = 1.0
    return frame[["ones"] + columns].to_numpy(dtype=float)
'''),
    ('design_matrix', "inserts a name into the caller's list (subtle)", '''def design_matrix(frame, columns):
    columns.insert(0, "ones")
    return frame.assign(ones=1.0)[columns].to_numpy(dtype=float)
'''),
    ('design_matrix', 'filter(regex) matches one name inside another (subtle)', '''def design_matrix(frame, columns):
    parts = [frame.filter(like=c).to_numpy(dtype=float) for c in columns]
    return np.column_stack([np.ones(len(frame)), *parts])
'''),
    ('design_matrix', 'removed API as_matrix', '''def design_matrix(frame, columns):
    return np.column_stack([np.ones(len(frame)), frame[columns].as_matrix()])
'''),
    ('design_matrix', 'returns a DataFrame', '''def design_matrix(frame, columns):
    result = frame[columns].astype(float)
    result.insert(0, "ones", 1.0)
    return result
'''),
    ('solve_normal_equations', 'adds ones when the first column is not ones (subtle)', '''def solve_normal_equations(X, y):
    if not np.all(X[:, 0] == 1):
        X = np.column_stack([np.ones(len(X)), X])
    return np.linalg.solve(X.T @ X, X.T @ y)
'''),
    ('solve_normal_equations', 'reads the global trip_minutes', '''def solve_normal_equations(X, y):
    return np.linalg.solve(X.T @ X, X.T @ trip_minutes)
'''),
    ('solve_normal_equations', 'prints', '''def solve_normal_equations(X, y):
    print(np.linalg.solve(X.T @ X, X.T @ y))
'''),
    ('solve_normal_equations', 'squeeze gives a 0-d result for one column (subtle)', '''def solve_normal_equations(X, y):
    return np.linalg.solve(X.T @ X, X.T @ y.reshape(-1, 1)).squeeze()
'''),
    ('solve_normal_equations', 'result takes the integer dtype of X (subtle)', '''def solve_normal_equations(X, y):
    w = np.zeros_like(X[0])
    w[:] = np.linalg.solve(X.T @ X, X.T @ y)
    return w
'''),
    ('solve_normal_equations', 'rounds to 3 decimals', '''def solve_normal_equations(X, y):
    return np.linalg.solve(X.T @ X, X.T @ y).round(3)
'''),
    ('solve_normal_equations', 'assumes that the first column is the ones (subtle)', '''def solve_normal_equations(X, y):
    model = LinearRegression().fit(X[:, 1:], y)
    return np.r_[model.intercept_, model.coef_]
'''),
    ('predict_one', 'two features only', '''def predict_one(w, x):
    return w[0] + w[1] * x[0] + w[2] * x[1]
'''),
    ('predict_one', 'skips the 1 when x starts with 1 (subtle)', '''def predict_one(w, x):
    if x[0] == 1:
        return w[:len(x)] @ x
    return w @ np.r_[1, x]
'''),
    ('predict_one', 'augmented vector takes the integer dtype of w (subtle)', '''def predict_one(w, x):
    augmented = np.ones_like(w)
    augmented[1:] = x
    return w @ augmented
'''),
    ('predict_one', 'reads the global trip_weights', '''def predict_one(w, x):
    return trip_weights[0] + trip_weights[1:] @ x
'''),
    ('predict_one', 'multiplies into w in place (subtle)', '''def predict_one(w, x):
    w[1:] *= x
    return w.sum()
'''),
    ('predict_one', 'loop stops one short', '''def predict_one(w, x):
    total = w[0]
    for j in range(1, len(x)):
        total += w[j] * x[j - 1]
    return total
'''),
    ('predict_one', 'int() of the result', '''def predict_one(w, x):
    return int(w[0] + w[1:] @ x)
'''),
    ('mean_squared_loss', 'variance of the residuals (subtle: right at the best weights)', '''def mean_squared_loss(X, y, w):
    return np.var(y - X @ w)
'''),
    ('mean_squared_loss', 'ignores w and refits', '''def mean_squared_loss(X, y, w):
    w = np.linalg.lstsq(X, y, rcond=None)[0]
    return np.mean((y - X @ w) ** 2)
'''),
    ('mean_squared_loss', 'divides by len(trips)', '''def mean_squared_loss(X, y, w):
    return np.sum((y - X @ w) ** 2) / len(trips)
'''),
    ('mean_squared_loss', 'subtracts from y in place (subtle)', '''def mean_squared_loss(X, y, w):
    y -= X @ w
    return np.mean(y ** 2)
'''),
    ('mean_squared_loss', 'assumes that the first column is the ones (subtle)', '''def mean_squared_loss(X, y, w):
    return np.mean((y - w[0] - X[:, 1:] @ w[1:]) ** 2)
'''),
    ('mean_squared_loss', 'predictions take the integer dtype of y (subtle)', '''def mean_squared_loss(X, y, w):
    predictions = np.zeros_like(y)
    for i in range(len(y)):
        predictions[i] = X[i] @ w
    return np.mean((y - predictions) ** 2)
'''),
    ('mean_squared_loss', 'divides by the longer side of X (subtle)', '''def mean_squared_loss(X, y, w):
    return np.sum((y - X @ w) ** 2) / max(X.shape)
'''),
    ('mean_squared_loss', 'removed API squared=', '''def mean_squared_loss(X, y, w):
    return mean_squared_error(y, X @ w, squared=True)
'''),
    ('project', 'LinearRegression adds an intercept (subtle)', '''def project(X, y):
    fitted = LinearRegression().fit(X, y).predict(X)
    return fitted, y - fitted
'''),
    ('project', 'sums the projections onto each column (subtle: right for one column)', '''def project(X, y):
    fitted = sum((c @ y) / (c @ c) * c for c in X.T)
    return fitted, y - fitted
'''),
    ('project', "returns lstsq's sum of squares as the residuals", '''def project(X, y):
    w, residuals, *_ = np.linalg.lstsq(X, y, rcond=None)
    return X @ w, residuals
'''),
    ('project', 'fitted values take the integer dtype of y (subtle)', '''def project(X, y):
    fitted = np.empty_like(y)
    fitted[:] = X @ np.linalg.lstsq(X, y, rcond=None)[0]
    return fitted, y - fitted
'''),
    ('project', 'subtracts from y in place (subtle)', '''def project(X, y):
    fitted = X @ np.linalg.lstsq(X, y, rcond=None)[0]
    y -= fitted
    return fitted, y
'''),
    ('project', 'swapped pair and wrong sign', '''def project(X, y):
    fitted = X @ np.linalg.lstsq(X, y, rcond=None)[0]
    return fitted - y, fitted
'''),
    ('sklearn_weights', 'ignores columns', '''def sklearn_weights(frame, columns, target):
    model = LinearRegression().fit(frame.drop(columns=target).select_dtypes("number"), frame[target])
    return np.r_[model.intercept_, model.coef_]
'''),
    ('sklearn_weights', 'hard-coded target', '''def sklearn_weights(frame, columns, target):
    model = LinearRegression().fit(frame[columns], frame["minutes"])
    return np.r_[model.intercept_, model.coef_]
'''),
    ('sklearn_weights', 'list + array broadcasts', '''def sklearn_weights(frame, columns, target):
    model = LinearRegression().fit(frame[columns], frame[target])
    return [model.intercept_] + model.coef_
'''),
    ('sklearn_weights', 'dropna on the whole frame loses rows for gaps in unused columns (subtle)', '''def sklearn_weights(frame, columns, target):
    frame = frame.dropna()
    model = LinearRegression().fit(frame[columns], frame[target])
    return np.r_[model.intercept_, model.coef_]
'''),
    ('sklearn_weights', "pop removes the target from the caller's frame (subtle)", '''def sklearn_weights(frame, columns, target):
    y = frame.pop(target)
    model = LinearRegression().fit(frame[columns], y)
    return np.r_[model.intercept_, model.coef_]
'''),
    ('sklearn_weights', 'sorts the columns (subtle)', '''def sklearn_weights(frame, columns, target):
    model = LinearRegression().fit(frame[sorted(columns)], frame[target])
    return np.r_[model.intercept_, model.coef_]
'''),
    ('sklearn_weights', "`not in target` drops a column whose name is inside the target's (subtle)", '''def sklearn_weights(frame, columns, target):
    features = [c for c in columns if c not in target]
    model = LinearRegression().fit(frame[features], frame[target])
    return np.r_[model.intercept_, model.coef_]
'''),
    ('sklearn_weights', 'removed API normalize=', '''def sklearn_weights(frame, columns, target):
    model = LinearRegression(normalize=False).fit(frame[columns], frame[target])
    return np.r_[model.intercept_, model.coef_]
'''),
    ('compare_models', 'sample variance for the constant model', '''def compare_models(frame, feature_sets, target):
    y = frame[target]
    return pd.Series({n: mean_squared_error(y, LinearRegression().fit(frame[c], y).predict(frame[c])) if c else y.var() for n, c in feature_sets.items()})
'''),
    ('compare_models', 'sorted by error (subtle)', '''def compare_models(frame, feature_sets, target):
    y = frame[target]
    return pd.Series({n: mean_squared_error(y, LinearRegression().fit(frame[c], y).predict(frame[c])) if c else y.var(ddof=0) for n, c in feature_sets.items()}).sort_values()
'''),
    ('compare_models', 'full_like truncates the mean of an integer target (subtle)', '''def compare_models(frame, feature_sets, target):
    y = frame[target]
    return pd.Series({n: mean_squared_error(y, LinearRegression().fit(frame[c], y).predict(frame[c]) if c else np.full_like(y, y.mean())) for n, c in feature_sets.items()})
'''),
    ('compare_models', 'a Series of predictions misaligns with a shuffled index (subtle)', '''def compare_models(frame, feature_sets, target):
    y = frame[target]
    errors = {}
    for n, c in feature_sets.items():
        predicted = pd.Series(LinearRegression().fit(frame[c], y).predict(frame[c])) if c else y.mean()
        errors[n] = ((y - predicted) ** 2).mean()
    return pd.Series(errors)
'''),
    ('compare_models', 'returns inside the loop', '''def compare_models(frame, feature_sets, target):
    y = frame[target]
    errors = {}
    for n, c in feature_sets.items():
        errors[n] = mean_squared_error(y, LinearRegression().fit(frame[c], y).predict(frame[c])) if c else y.var(ddof=0)
        return pd.Series(errors)
'''),
    ('compare_models', "overwrites the caller's dict (subtle)", '''def compare_models(frame, feature_sets, target):
    y = frame[target]
    for n, c in feature_sets.items():
        feature_sets[n] = mean_squared_error(y, LinearRegression().fit(frame[c], y).predict(frame[c])) if c else y.var(ddof=0)
    return pd.Series(feature_sets)
'''),
    ('compare_models', 'dropna on the whole frame (subtle)', '''def compare_models(frame, feature_sets, target):
    frame = frame.dropna()
    y = frame[target]
    return pd.Series({n: mean_squared_error(y, LinearRegression().fit(frame[c], y).predict(frame[c])) if c else y.var(ddof=0) for n, c in feature_sets.items()})
'''),
    ('compare_models', 'recognises the constant model by its name (subtle)', '''def compare_models(frame, feature_sets, target):
    y = frame[target]
    return pd.Series({n: y.var(ddof=0) if n in ("flat", "constant") else mean_squared_error(y, LinearRegression().fit(frame[c], y).predict(frame[c])) for n, c in feature_sets.items()})
'''),
    ('plot_residuals', 'data outside the limits (subtle)', '''def plot_residuals(fitted, y):
    figure, axes = plt.subplots()
    axes.scatter(fitted, y - fitted)
    axes.axhline(0)
    axes.set(xlabel="Fitted", ylabel="Residual")
    axes.set_xlim(0, 6)
    axes.set_ylim(-3, 3)
    return axes
'''),
    ('plot_residuals', 'line at zero has no length (subtle)', '''def plot_residuals(fitted, y):
    figure, axes = plt.subplots()
    axes.scatter(fitted, y - fitted)
    axes.hlines(0, 0, 0)
    axes.set(xlabel="Fitted", ylabel="Residual")
    return axes
'''),
    ('plot_residuals', 'line from x=0 to 1, away from the data (subtle)', '''def plot_residuals(fitted, y):
    figure, axes = plt.subplots()
    axes.scatter(fitted, y - fitted)
    axes.plot([0, 1], [0, 0])
    axes.set(xlabel="Fitted", ylabel="Residual")
    return axes
'''),
    ('plot_residuals', 'draws on the current figure (subtle)', '''def plot_residuals(fitted, y):
    axes = plt.gca()
    axes.scatter(fitted, y - fitted)
    axes.axhline(0)
    axes.set(xlabel="Fitted", ylabel="Residual")
    return axes
'''),
    ('plot_residuals', 'line at the mean residual (subtle)', '''def plot_residuals(fitted, y):
    figure, axes = plt.subplots()
    axes.scatter(fitted, y - fitted)
    axes.axhline(np.mean(y - fitted))
    axes.set(xlabel="Fitted", ylabel="Residual")
    return axes
'''),
    ('plot_residuals', 'vertical line', '''def plot_residuals(fitted, y):
    figure, axes = plt.subplots()
    axes.scatter(fitted, y - fitted)
    axes.axvline(0)
    axes.set(xlabel="Fitted", ylabel="Residual")
    return axes
'''),
    ('plot_residuals', 'markers of size 0', '''def plot_residuals(fitted, y):
    figure, axes = plt.subplots()
    axes.scatter(fitted, y - fitted, 0)
    axes.axhline(0)
    axes.set(xlabel="Fitted", ylabel="Residual")
    return axes
'''),
    ('plot_residuals', 'assigns to set_xlabel', '''def plot_residuals(fitted, y):
    figure, axes = plt.subplots()
    axes.scatter(fitted, y - fitted)
    axes.axhline(0)
    axes.xlabel, axes.ylabel = "Fitted", "Residual"
    return axes
'''),
    ('plot_residuals', 'returns plt.show()', '''def plot_residuals(fitted, y):
    figure, axes = plt.subplots()
    axes.scatter(fitted, y - fitted)
    axes.axhline(0)
    axes.set(xlabel="Fitted", ylabel="Residual")
    return plt.show()
'''),
    ('plot_residuals', "seaborn's residplot regresses y on fitted again (subtle)", '''import seaborn as sns
def plot_residuals(fitted, y):
    figure, axes = plt.subplots()
    sns.residplot(x=fitted, y=y, ax=axes)
    axes.axhline(0)
    axes.set(xlabel="Fitted", ylabel="Residual")
    return axes
'''),
    ('plot_residuals', "seaborn's lineplot averages tied fitted values (subtle)", '''import seaborn as sns
def plot_residuals(fitted, y):
    figure, axes = plt.subplots()
    sns.lineplot(x=fitted, y=y - fitted, marker="o", linestyle="", errorbar=None, ax=axes)
    axes.axhline(0)
    axes.set(xlabel="Fitted", ylabel="Residual")
    return axes
'''),
    ('plot_residuals', 'subtracts from y in place (subtle)', '''def plot_residuals(fitted, y):
    figure, axes = plt.subplots()
    y -= fitted
    axes.scatter(fitted, y)
    axes.axhline(0)
    axes.set(xlabel="Fitted", ylabel="Residual")
    return axes
'''),
    ('plot_residuals', 'a plotly figure', '''import plotly.express as px
def plot_residuals(fitted, y):
    return px.scatter(x=fitted, y=y - fitted).add_hline(0)
'''),
]
