"""Wrong answers to hw4, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ('polynomial_features', 'subtle: converts to float after the integer powers overflow', '''def polynomial_features(x, degree):
    return np.column_stack([x**k for k in range(1, degree + 1)]).astype(float)
'''),
    ('polynomial_features', 'subtle: squeezes the result, so degree 1 or one row loses an axis', '''def polynomial_features(x, degree):
    return np.array([x.astype(float) ** k for k in range(1, degree + 1)]).T.squeeze()
'''),
    ('polynomial_features', 'subtle: exp(k log x) fails at zero and below', '''def polynomial_features(x, degree):
    return np.exp(np.outer(np.log(x), np.arange(1, degree + 1)))
'''),
    ('polynomial_features', 'subtle: sorts x first', '''def polynomial_features(x, degree):
    return np.sort(x).astype(float)[:, None] ** np.arange(1, degree + 1)
'''),
    ('polynomial_features', "subtle: multiplies the caller's float array in place", '''def polynomial_features(x, degree):
    base = x.astype(float)
    power = np.asarray(x, dtype=float)
    columns = [power.copy()]
    for _ in range(degree - 1):
        power *= base
        columns.append(power.copy())
    return np.column_stack(columns)
'''),
    ('polynomial_features', 'powers 0 to degree - 1', '''def polynomial_features(x, degree):
    return np.column_stack([x.astype(float) ** k for k in range(degree)])
'''),
    ('polynomial_features', 'decreasing order', '''def polynomial_features(x, degree):
    return np.vander(x.astype(float), degree + 1)[:, :-1]
'''),
    ('polynomial_features', 'notebook global hours in place of x', '''def polynomial_features(x, degree):
    return np.column_stack([hours**k for k in range(1, degree + 1)])
'''),
    ('polynomial_features', 'prints the result', '''def polynomial_features(x, degree):
    print(x.astype(float)[:, None] ** np.arange(1, degree + 1))
'''),
    ('polynomial_features', 'old API np.float', '''def polynomial_features(x, degree):
    return x.astype(np.float)[:, None] ** np.arange(1, degree + 1)
'''),
    ('polynomial_model', 'ignores degree', '''def polynomial_model(degree):
    return make_pipeline(StandardScaler(), PolynomialFeatures(2, include_bias=False), LinearRegression())
'''),
    ('polynomial_model', 'subtle: scales without centring', '''def polynomial_model(degree):
    return make_pipeline(StandardScaler(with_mean=False), PolynomialFeatures(degree, include_bias=False), LinearRegression())
'''),
    ('polynomial_model', 'subtle: centres without scaling', '''def polynomial_model(degree):
    return make_pipeline(StandardScaler(with_std=False), PolynomialFeatures(degree, include_bias=False), LinearRegression())
'''),
    ('polynomial_model', 'subtle: all models share one global scaler and regression', '''scaler = StandardScaler()
regression = LinearRegression()
def polynomial_model(degree):
    return make_pipeline(scaler, PolynomialFeatures(degree, include_bias=False), regression)
'''),
    ('polynomial_model', "subtle: copy=False standardises the caller's array in place", '''def polynomial_model(degree):
    return make_pipeline(StandardScaler(copy=False), PolynomialFeatures(degree, include_bias=False), LinearRegression())
'''),
    ('polynomial_model', 'subtle: a small ridge penalty', '''from sklearn.linear_model import Ridge
def polynomial_model(degree):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree, include_bias=False), Ridge(alpha=0.01))
'''),
    ('polynomial_model', 'old API normalize=True', '''def polynomial_model(degree):
    return make_pipeline(PolynomialFeatures(degree), LinearRegression(normalize=True))
'''),
    ('polynomial_model', 'returns a model fitted to the trips', '''def polynomial_model(degree):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression()).fit(hours.reshape(-1, 1), minutes)
'''),
    ('polynomial_model', 'passes classes, not instances', '''def polynomial_model(degree):
    return make_pipeline(StandardScaler, PolynomialFeatures(degree), LinearRegression)
'''),
    ('training_errors', 'subtle: sorts the degrees', '''def training_errors(x, y, degrees):
    X = x.reshape(-1, 1)
    return pd.Series({d: mean_squared_error(y, make_pipeline(StandardScaler(), PolynomialFeatures(d), LinearRegression()).fit(X, y).predict(X)) for d in sorted(degrees)})
'''),
    ('training_errors', "subtle: polyfit's residual sum is empty for an exact fit", '''def training_errors(x, y, degrees):
    z = (x - x.mean()) / x.std()
    return pd.Series({d: np.polyfit(z, y, d, full=True)[1][0] / len(y) for d in degrees})
'''),
    ('training_errors', "subtle: standardises the caller's x in place", '''def training_errors(x, y, degrees):
    x = np.asarray(x, dtype=float)
    x -= x.mean()
    x /= x.std()
    return pd.Series({d: np.mean((np.polyval(np.polyfit(x, y, d), x) - y) ** 2) for d in degrees})
'''),
    ('training_errors', "subtle: stores the errors in an array of y's dtype", '''def training_errors(x, y, degrees):
    z = (x - x.mean()) / x.std()
    errors = np.zeros(len(degrees), dtype=y.dtype)
    for i, d in enumerate(degrees):
        errors[i] = np.mean((np.polyval(np.polyfit(z, y, d), z) - y) ** 2)
    return pd.Series(errors, index=list(degrees))
'''),
    ('training_errors', 'rounds to two decimals', '''def training_errors(x, y, degrees):
    z = (x - x.mean()) / x.std()
    return pd.Series({d: np.mean((np.polyval(np.polyfit(z, y, d), z) - y) ** 2) for d in degrees}).round(2)
'''),
    ('training_errors', 'fits degrees 1, 2, ... whatever is given', '''def training_errors(x, y, degrees):
    z = (x - x.mean()) / x.std()
    return pd.Series([np.mean((np.polyval(np.polyfit(z, y, i + 1), z) - y) ** 2) for i in range(len(degrees))], index=degrees)
'''),
    ('training_errors', 'returns inside the loop', '''def training_errors(x, y, degrees):
    z = (x - x.mean()) / x.std()
    errors = {}
    for d in degrees:
        errors[d] = np.mean((np.polyval(np.polyfit(z, y, d), z) - y) ** 2)
        return pd.Series(errors)
'''),
    ('training_errors', 'two slips: RMSE and a default index', '''def training_errors(x, y, degrees):
    z = (x - x.mean()) / x.std()
    return pd.Series([np.sqrt(np.mean((np.polyval(np.polyfit(z, y, d), z) - y) ** 2)) for d in degrees])
'''),
    ('training_errors', 'notebook global minutes in place of y', '''def training_errors(x, y, degrees):
    z = (x - x.mean()) / x.std()
    return pd.Series({d: np.mean((np.polyval(np.polyfit(z, minutes, d), z) - minutes) ** 2) for d in degrees})
'''),
    ('validation_errors', 'subtle: clips the validation x to the training range', '''def validation_errors(x_train, y_train, x_val, y_val, degrees):
    x_val = np.clip(x_val, x_train.min(), x_train.max())
    return pd.Series({d: np.mean((np.polynomial.Polynomial.fit(x_train, y_train, d)(x_val) - y_val) ** 2) for d in degrees})
'''),
    ('validation_errors', 'subtle: divides by the training row count', '''def validation_errors(x_train, y_train, x_val, y_val, degrees):
    return pd.Series({d: np.sum((np.polynomial.Polynomial.fit(x_train, y_train, d)(x_val) - y_val) ** 2) / len(y_train) for d in degrees})
'''),
    ('validation_errors', 'subtle: MSE from R squared fails on one validation row', '''def validation_errors(x_train, y_train, x_val, y_val, degrees):
    errors = {}
    for d in degrees:
        model = make_pipeline(StandardScaler(), PolynomialFeatures(d), LinearRegression()).fit(x_train.reshape(-1, 1), y_train)
        errors[d] = (1 - model.score(x_val.reshape(-1, 1), y_val)) * np.var(y_val)
    return pd.Series(errors)
'''),
    ('validation_errors', 'subtle: sorts the degrees', '''def validation_errors(x_train, y_train, x_val, y_val, degrees):
    return pd.Series({d: np.mean((np.polynomial.Polynomial.fit(x_train, y_train, d)(x_val) - y_val) ** 2) for d in degrees}).sort_index()
'''),
    ('validation_errors', "subtle: standardises the caller's arrays in place", '''def validation_errors(x_train, y_train, x_val, y_val, degrees):
    x_train, x_val = np.asarray(x_train, dtype=float), np.asarray(x_val, dtype=float)
    mean, std = x_train.mean(), x_train.std()
    for values in (x_train, x_val):
        values -= mean
        values /= std
    return pd.Series({d: np.mean((np.polyval(np.polyfit(x_train, y_train, d), x_val) - y_val) ** 2) for d in degrees})
'''),
    ('validation_errors', 'variance of the residuals in place of their mean square', '''def validation_errors(x_train, y_train, x_val, y_val, degrees):
    return pd.Series({d: np.var(np.polynomial.Polynomial.fit(x_train, y_train, d)(x_val) - y_val) for d in degrees})
'''),
    ('validation_errors', 'standardises the validation x with its own statistics', '''def validation_errors(x_train, y_train, x_val, y_val, degrees):
    z_train, z_val = (x_train - x_train.mean()) / x_train.std(), (x_val - x_val.mean()) / x_val.std()
    return pd.Series({d: np.mean((np.polyval(np.polyfit(z_train, y_train, d), z_val) - y_val) ** 2) for d in degrees})
'''),
    ('validation_errors', 'ignores degrees', '''def validation_errors(x_train, y_train, x_val, y_val, degrees):
    return pd.Series({d: np.mean((np.polynomial.Polynomial.fit(x_train, y_train, d)(x_val) - y_val) ** 2) for d in range(1, 11)})
'''),
    ('validation_errors', 'old API squared=True', '''def validation_errors(x_train, y_train, x_val, y_val, degrees):
    return pd.Series({d: mean_squared_error(y_val, np.polynomial.Polynomial.fit(x_train, y_train, d)(x_val), squared=True) for d in degrees})
'''),
    ('choose_degree', 'subtle: first acceptable entry, not the smallest degree', '''def choose_degree(errors, slack):
    return int(errors[errors <= (1 + slack) * errors.min()].index[0])
'''),
    ('choose_degree', 'subtle: divides by a lowest error that may be zero', '''def choose_degree(errors, slack):
    return int(errors[errors / errors.min() <= 1 + slack].index.min())
'''),
    ('choose_degree', 'subtle: strict inequality, with slack 0 treated apart', '''def choose_degree(errors, slack):
    if slack == 0:
        return int(errors.sort_index().idxmin())
    return int(errors[errors < (1 + slack) * errors.min()].index.min())
'''),
    ('choose_degree', 'subtle: idxmin for slack 0 takes the first of tied entries', '''def choose_degree(errors, slack):
    if slack == 0:
        return int(errors.idxmin())
    return int(errors[errors <= (1 + slack) * errors.min()].index.min())
'''),
    ('choose_degree', 'subtle: walks down from the best degree and stops at the first failure', '''def choose_degree(errors, slack):
    errors = errors.sort_index()
    best = errors.idxmin()
    for degree in errors.loc[:best].index[::-1]:
        if errors[degree] > (1 + slack) * errors.min():
            break
        best = degree
    return int(best)
'''),
    ('choose_degree', "subtle: sorts the caller's Series in place", '''def choose_degree(errors, slack):
    errors.sort_index(inplace=True)
    return int((errors <= (1 + slack) * errors.min()).idxmax())
'''),
    ('choose_degree', 'subtle: slack relative to each error, not to the lowest', '''def choose_degree(errors, slack):
    return int(errors[errors * (1 - slack) <= errors.min()].index.min())
'''),
    ('choose_degree', 'ignores slack', '''def choose_degree(errors, slack):
    return int(errors[errors <= 1.05 * errors.min()].index.min())
'''),
    ('choose_degree', 'position plus one in place of the degree', '''def choose_degree(errors, slack):
    return int(np.argmax(errors.sort_index().to_numpy() <= (1 + slack) * errors.min())) + 1
'''),
    ('plot_error_curves', 'subtle: x is 1, 2, 3 whatever the degrees', '''def plot_error_curves(training, validation):
    fig, ax = plt.subplots()
    ax.plot(range(1, len(training) + 1), training.values, label="training")
    ax.plot(range(1, len(training) + 1), validation.values, label="validation")
    ax.set(xlabel="degree", ylabel="MSE")
    ax.legend()
    return ax
'''),
    ('plot_error_curves', 'subtle: draws on the current Axes', '''def plot_error_curves(training, validation):
    plt.plot(training, label="training")
    plt.plot(validation, label="validation")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()
    return plt.gca()
'''),
    ('plot_error_curves', 'subtle: fixed limits hide other data', '''def plot_error_curves(training, validation):
    fig, ax = plt.subplots()
    ax.plot(training, label="training")
    ax.plot(validation, label="validation")
    ax.set(xlabel="degree", ylabel="MSE", ylim=(0, 40), xlim=(1, 10))
    ax.legend()
    return ax
'''),
    ('plot_error_curves', 'subtle: the legend swaps the names', '''def plot_error_curves(training, validation):
    fig, ax = plt.subplots()
    ax.plot(training)
    ax.plot(validation)
    ax.set(xlabel="degree", ylabel="MSE")
    ax.legend(["validation", "training"])
    return ax
'''),
    ('plot_error_curves', 'subtle: both curves have the same colour and style', '''def plot_error_curves(training, validation):
    fig, ax = plt.subplots()
    ax.plot(training, "b-", label="training")
    ax.plot(validation, "b-", label="validation")
    ax.set(xlabel="degree", ylabel="MSE")
    ax.legend()
    return ax
'''),
    ('plot_error_curves', 'returns the figure', '''def plot_error_curves(training, validation):
    fig, ax = plt.subplots()
    ax.plot(training, label="training")
    ax.plot(validation, label="validation")
    ax.set(xlabel="degree", ylabel="MSE")
    ax.legend()
    return fig
'''),
    ('plot_error_curves', 'assigns the axis labels as attributes', '''def plot_error_curves(training, validation):
    fig, ax = plt.subplots()
    ax.plot(training, label="training")
    ax.plot(validation, label="validation")
    ax.xlabel = "degree"
    ax.ylabel = "MSE"
    ax.legend()
    return ax
'''),
    ('plot_error_curves', 'calls legend before plotting', '''def plot_error_curves(training, validation):
    fig, ax = plt.subplots()
    ax.legend()
    ax.plot(training, label="training")
    ax.plot(validation, label="validation")
    ax.set(xlabel="degree", ylabel="MSE")
    return ax
'''),
    ('fit_basis', "subtle: the design has x's dtype", '''def fit_basis(x, y, functions):
    X = np.zeros((len(x), len(functions)), dtype=x.dtype)
    for j, f in enumerate(functions):
        X[:, j] = f(x)
    return np.linalg.lstsq(X, y, rcond=None)[0]
'''),
    ('fit_basis', 'subtle: squeezes the weights, so one function gives a scalar', '''def fit_basis(x, y, functions):
    return np.linalg.lstsq(np.column_stack([f(x) for f in functions]), y.reshape(-1, 1), rcond=None)[0].squeeze()
'''),
    ('fit_basis', 'subtle: calls each function on one row at a time', '''def fit_basis(x, y, functions):
    return np.linalg.lstsq(np.array([[f(row) for f in functions] for row in x], dtype=float), y, rcond=None)[0]
'''),
    ('fit_basis', 'subtle: normal equations in integers overflow', '''def fit_basis(x, y, functions):
    X = np.column_stack([f(x) for f in functions])
    return np.linalg.solve(X.T @ X, X.T @ y)
'''),
    ('fit_basis', 'subtle: transposes only when the shape looks wrong, so a square design is transposed', '''def fit_basis(x, y, functions):
    X = np.array([f(x) for f in functions], dtype=float)
    if X.shape[0] != len(y):
        X = X.T
    return np.linalg.lstsq(X, y, rcond=None)[0]
'''),
    ('fit_basis', 'one regression for each function', '''def fit_basis(x, y, functions):
    return np.array([f(x) @ y / (f(x) @ f(x)) for f in functions])
'''),
    ('fit_basis', 'returns the whole lstsq tuple', '''def fit_basis(x, y, functions):
    return np.linalg.lstsq(np.column_stack([f(x) for f in functions]), y, rcond=None)
'''),
    ('fit_basis', 'fits an intercept and drops it', '''def fit_basis(x, y, functions):
    return LinearRegression().fit(np.column_stack([f(x) for f in functions]), y).coef_
'''),
]
