"""Held-out wrong answers to hw4, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ("polynomial_features", "Converts to float after taking the powers, so large integers overflow.", '''def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
    """Return the powers 1 to `degree` of `x` as the columns of a float array."""
    X = np.zeros((len(x), degree), dtype=float)
    for d in range(degree):
        X[:, d] = x ** (d + 1)
    return X
'''),
    ("polynomial_features", "Two errors: np.vander returns decreasing powers, and with degree columns they run from degree - 1 to 0 instead of covering 1 to degree.", '''def polynomial_features(x, degree):
    x = np.asarray(x, dtype=float)
    return np.vander(x, degree)
'''),
    ("polynomial_model", "Standardises after taking the powers instead of before, so the fit is ill-conditioned when x is far from zero.", '''def polynomial_model(degree: int) -> Pipeline:
    """Return an unfitted least-squares polynomial model for one input column."""
    steps = [
        ("poly", PolynomialFeatures(degree=degree, include_bias=False)),
        ("scale", StandardScaler()),
        ("lin", LinearRegression()),
    ]
    return Pipeline(steps)
'''),
    ("polynomial_model", "Ignores degree and reuses the notebook global squarer, so the model is always quadratic.", '''def polynomial_model(degree):
    model = make_pipeline(StandardScaler(), squarer, LinearRegression())
    return model
'''),
    ("training_errors", "Returns the R squared from score instead of the mean squared error.", '''def training_errors(x: np.ndarray, y: np.ndarray, degrees: Sequence[int]) -> pd.Series:
    """Return the training MSE of each least-squares polynomial, indexed by degree."""
    X = x.reshape(-1, 1)
    errs = []
    for d in degrees:
        pipe = make_pipeline(StandardScaler(), PolynomialFeatures(d), LinearRegression())
        pipe.fit(X, y)
        errs.append(pipe.score(X, y))
    return pd.Series(errs, index=degrees)
'''),
    ("training_errors", "The return statement is inside the loop, so the Series holds only the first degree.", '''def training_errors(x, y, degrees):
    z = (x - x.mean()) / x.std()
    mse = {}
    for d in degrees:
        coeffs = np.polyfit(z, y, d)
        mse[d] = np.mean((y - np.polyval(coeffs, z)) ** 2)
        return pd.Series(mse)
'''),
    ("validation_errors", "Refits the scaler on x_val instead of reusing the training mean and standard deviation.", '''def validation_errors(
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_val: np.ndarray,
    y_val: np.ndarray,
    degrees: Sequence[int],
) -> pd.Series:
    """Return the validation MSE of each polynomial fitted to the training data, by degree."""
    sc = StandardScaler()
    zt = sc.fit_transform(x_train.reshape(-1, 1))
    zv = sc.fit_transform(x_val.reshape(-1, 1))
    result = {}
    for d in degrees:
        poly = PolynomialFeatures(d, include_bias=False)
        lr = LinearRegression().fit(poly.fit_transform(zt), y_train)
        result[d] = mean_squared_error(y_val, lr.predict(poly.transform(zv)))
    return pd.Series(result)
'''),
    ("validation_errors", "Two errors: column-shaped predictions broadcast against the one-dimensional y_val, and the Series has a default index instead of the degrees.", '''def validation_errors(x_train, y_train, x_val, y_val, degrees):
    errors = []
    for deg in degrees:
        m = make_pipeline(StandardScaler(), PolynomialFeatures(deg, include_bias=False), LinearRegression())
        m.fit(x_train.reshape(-1, 1), y_train.reshape(-1, 1))
        preds = m.predict(x_val.reshape(-1, 1))
        errors.append(((y_val - preds) ** 2).mean())
    return pd.Series(errors)
'''),
    ("choose_degree", "Returns the first qualifying degree in index order, which need not be the smallest when the index is unsorted.", '''def choose_degree(errors: pd.Series, slack: float) -> int:
    """Return the smallest degree whose error is at most `1 + slack` times the lowest."""
    cutoff = (1 + slack) * errors.min()
    for degree, err in errors.items():
        if err <= cutoff:
            return int(degree)
'''),
    ("choose_degree", "Takes idxmin of the qualifying errors, so it returns the degree with the lowest error whatever slack is.", '''def choose_degree(errors, slack):
    good_enough = errors[errors <= min(errors) * (1 + slack)]
    return int(good_enough.idxmin())
'''),
    ("plot_error_curves", "Plots the errors against 1, 2, 3 and so on instead of the degrees in the index, which is wrong when the degrees have gaps.", '''def plot_error_curves(training: pd.Series, validation: pd.Series) -> Axes:
    """Draw both errors against degree, with a legend and axis labels, and return the Axes."""
    fig, ax = plt.subplots()
    degs = np.arange(1, len(training) + 1)
    ax.plot(degs, training.values, "o-", label="training")
    ax.plot(degs, validation.values, "s--", label="validation")
    ax.set(xlabel="Degree", ylabel="MSE")
    ax.legend()
    return ax
'''),
    ("plot_error_curves", "Two errors: never calls legend, and assigns the axis labels to attributes instead of calling the setters, so neither axis is labelled.", '''def plot_error_curves(training, validation):
    fig, ax = plt.subplots(figsize=(7, 4))
    ax.plot(training, color="blue", label="train error")
    ax.plot(validation, color="orange", linestyle="--", label="validation error")
    ax.xlabel = "degree"
    ax.ylabel = "mean squared error"
    return ax
'''),
    ("fit_basis", "Builds the design with one row for each function and does not transpose it.", '''def fit_basis(x: np.ndarray, y: np.ndarray, functions: Sequence[Callable]) -> np.ndarray:
    """Return one least-squares weight for each of `functions`, with no intercept added."""
    x = x.astype(float)
    Phi = np.array([f(x) for f in functions])
    return np.linalg.lstsq(Phi, y, rcond=None)[0]
'''),
    ("fit_basis", "Fits each basis function to y separately instead of fitting all the weights jointly.", '''def fit_basis(x, y, functions):
    weights = []
    for f in functions:
        phi = f(x.astype(float))
        # same formula as in the example
        weights.append(np.sum(phi * y) / np.sum(phi ** 2))
    return np.array(weights)
'''),
]
