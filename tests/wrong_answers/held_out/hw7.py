"""Held-out wrong answers to hw7, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ("plot_marginals", "Draws the second normal curve with the logs of the mean and standard deviation of y instead of the mean and standard deviation of log y.", '''def plot_marginals(y: np.ndarray) -> Figure:
    """Return a figure with density histograms of y and of log y, each with its fitted normal."""
    fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(10, 4))
    mu, sd = y.mean(), y.std()
    xs = np.linspace(y.min(), y.max(), 200)
    ax1.hist(y, bins=30, density=True)
    ax1.plot(xs, norm.pdf(xs, mu, sd))
    ax1.set(xlabel="y", ylabel="density")

    ly = np.log(y)
    xs2 = np.linspace(ly.min(), ly.max(), 200)
    ax2.hist(ly, bins=30, density=True)
    ax2.plot(xs2, norm.pdf(xs2, np.log(mu), np.log(sd)))
    ax2.set(xlabel="log y", ylabel="density")
    return fig
'''),
    ("plot_marginals", "Two errors: the histograms show counts instead of densities, and the normal curves get the variance as their scale.", '''def plot_marginals(y):
    fig, axs = plt.subplots(1, 2)
    for ax, vals, name in zip(axs, [y, np.log(y)], ["y", "log(y)"]):
        ax.hist(vals, bins=20, alpha=0.6)
        pts = np.linspace(min(vals), max(vals), 100)
        ax.plot(pts, norm.pdf(pts, np.mean(vals), np.var(vals)), "r")
        ax.set_xlabel(name)
        ax.set_ylabel("frequency")
    return fig
'''),
    ("zero_crossing", "Unpacks np.polyfit as intercept then slope, so it returns the reciprocal of the crossing.", '''def zero_crossing(x: np.ndarray, y: np.ndarray) -> float:
    """Return the x at which the least-squares line through the points predicts 0."""
    w0, w1 = np.polyfit(x, y, 1)
    return -w0 / w1
'''),
    ("zero_crossing", "Divides np.cov, with divisor n - 1, by np.var, with divisor n, so the slope is too large by n / (n - 1).", '''def zero_crossing(x, y):
    slope = np.cov(x, y)[0, 1] / np.var(x)
    intercept = np.mean(y) - slope * np.mean(x)
    return -intercept / slope
'''),
    ("log_model", "Uses log1p and expm1, so it fits log(1 + y) instead of log y.", '''def log_model() -> BaseEstimator:
    """Return an unfitted estimator that fits log y by least squares and predicts exp of that."""
    # log1p is safer for small values
    return TransformedTargetRegressor(regressor=LinearRegression(), func=np.log1p, inverse_func=np.expm1)
'''),
    ("log_model", "Returns an estimator already fitted to the notebook globals pressure and peak instead of an unfitted one.", '''def log_model():
    model = TransformedTargetRegressor(
        regressor=LinearRegression(),
        func=np.log,
        inverse_func=np.exp,
    )
    model.fit(pressure, peak)
    return model
'''),
    ("gamma_model", "Raises max_iter but leaves the default penalty alpha=1.", '''def gamma_model() -> BaseEstimator:
    """Return an unfitted, unpenalised Gamma regression that converges on inputs near 1,000."""
    return make_pipeline(StandardScaler(), GammaRegressor(max_iter=10000, tol=1e-8))
'''),
    ("gamma_model", "Wraps the Gamma regression in a log transform of the target, although GammaRegressor already has a log link.", '''def gamma_model():
    gamma = make_pipeline(StandardScaler(), GammaRegressor(alpha=0))
    # log link
    return TransformedTargetRegressor(regressor=gamma, func=np.log, inverse_func=np.exp)
'''),
    ("mean_predictions", "Averages the log model's predictions before applying exp instead of after.", '''def mean_predictions(X: np.ndarray, y: np.ndarray) -> pd.Series:
    """Return the mean prediction on X of the `linear`, `log` and `gamma` fits, then of `data`."""
    lin = LinearRegression().fit(X, y).predict(X).mean()
    lg = LinearRegression().fit(X, np.log(y)).predict(X).mean()
    gam = make_pipeline(StandardScaler(), GammaRegressor(alpha=0)).fit(X, y).predict(X).mean()
    return pd.Series([lin, np.exp(lg), gam, y.mean()], index=["linear", "log", "gamma", "data"])
'''),
    ("mean_predictions", "Two errors: leaves the log model's predictions on the log scale, and labels the third entry Gamma instead of gamma.", '''def mean_predictions(X, y):
    Z = StandardScaler().fit_transform(X)
    means = {}
    means["linear"] = np.mean(LinearRegression().fit(Z, y).predict(Z))
    means["log"] = np.mean(LinearRegression().fit(Z, np.log(y)).predict(Z))
    means["Gamma"] = np.mean(GammaRegressor(alpha=0).fit(Z, y).predict(Z))
    means["data"] = np.mean(y)
    return pd.Series(means)
'''),
    ("smearing_factor", "Returns the ratio of the mean of y to the mean prediction instead of the mean of the ratios.", '''def smearing_factor(X: np.ndarray, y: np.ndarray) -> float:
    """Return the mean of exp of the residuals of the least-squares fit to log y."""
    reg = LinearRegression().fit(X, np.log(y))
    preds = np.exp(reg.predict(X))
    return y.mean() / preds.mean()
'''),
    ("smearing_factor", "Subtracts the log-scale fitted values from y instead of from log y.", '''def smearing_factor(X, y):
    A = np.column_stack([np.ones(len(y)), X])
    w = np.linalg.lstsq(A, np.log(y), rcond=None)[0]
    r = y - A @ w
    return np.mean(np.exp(r))
'''),
    ("gamma_deviance", "A misplaced parenthesis doubles only the log term instead of the whole expression.", '''def gamma_deviance(y: np.ndarray, mu: np.ndarray) -> float:
    """Return the mean Gamma deviance of the predictions `mu` for the observations `y`."""
    terms = 2 * np.log(mu / y) + y / mu - 1
    return terms.sum() / len(y)
'''),
    ("marginal_density", "Evaluates one normal density at the probability-weighted mean instead of a mixture of densities.", '''def marginal_density(
    grid: np.ndarray,
    x_values: np.ndarray,
    x_probabilities: np.ndarray,
    mean: Callable,
    sigma: float,
) -> np.ndarray:
    """Return p(y) at each point of `grid`, for discrete x and normal noise around `mean(x)`."""
    centre = np.sum(x_probabilities * mean(x_values))
    return norm.pdf(grid, loc=centre, scale=sigma)
'''),
    ("marginal_density", "Two errors: multiplies the exponent by sigma squared instead of dividing by it, and weights the x values equally instead of by x_probabilities.", '''def marginal_density(grid, x_values, x_probabilities, mean, sigma):
    p = []
    for g in grid:
        dens = []
        for xv in x_values:
            dens.append(1 / (sigma * np.sqrt(2 * np.pi)) * np.exp(-(g - mean(xv)) ** 2 / 2 * sigma ** 2))
        p.append(np.mean(dens))
    return np.array(p)
'''),
]
