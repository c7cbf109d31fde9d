"""Held-out wrong answers to hw5, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ("hinge", "Takes the power before the maximum, so even degrees are non-zero left of the knot.", '''def hinge(x: np.ndarray, knot: float, degree: int) -> np.ndarray:
    """Return a feature that is zero up to `knot` and grows as a power after it."""
    return np.maximum(0, (x - knot) ** degree)
'''),
    ("hinge", "Uses the built-in max on an array, which raises ValueError for more than one element.", '''def hinge(x, knot, degree):
    h = max(0, x - knot)
    return h ** degree
'''),
    ("spline_features", "Two errors: the powers stop at degree - 1, and the hinges have degree 1 whatever degree is.", '''def spline_features(x: np.ndarray, degree: int, knots: list[float]) -> np.ndarray:
    """Return the powers 1 to `degree` of `x` as columns, then one hinge for each knot."""
    cols = []
    for p in range(1, degree):
        cols.append(x ** p)
    for c in knots:
        cols.append(np.where(x > c, x - c, 0))
    return np.array(cols).T
'''),
    ("spline_features", "Ignores knots and builds the hinges at the notebook global age_knots.", '''def spline_features(x, degree, knots):
    df = pd.DataFrame()
    for d in range(1, degree + 1):
        df[f"x^{d}"] = x ** d
    for k in age_knots:
        df[f"hinge {k}"] = np.clip(x - k, 0, None) ** degree
    return df.to_numpy()
'''),
    ("fit_spline", "The returned function ignores its argument and evaluates the spline at the training x.", '''def fit_spline(
    x: np.ndarray, y: np.ndarray, degree: int, knots: list[float]
) -> Callable[[np.ndarray], np.ndarray]:
    """Return a function that evaluates the least-squares spline, with intercept, at new x."""
    def make_X(v):
        powers = [v ** p for p in range(degree + 1)]
        hinges = [np.maximum(0, v - c) ** degree for c in knots]
        return np.column_stack(powers + hinges)

    w = np.linalg.lstsq(make_X(x), y, rcond=None)[0]

    def predict(x_new):
        return make_X(x) @ w

    return predict
'''),
    ("fit_spline", "Fits with an intercept but omits intercept_ from the predictions.", '''def fit_spline(x, y, degree, knots):
    def feats(t):
        return np.column_stack(
            [t ** i for i in range(1, degree + 1)] + [np.maximum(t - k, 0) ** degree for k in knots]
        )

    w = LinearRegression().fit(feats(x), y).coef_
    return lambda t: feats(t).dot(w)
'''),
    ("basis_size", "Subtracts a constant 3 for the periodic join instead of degree, so the periodic count is right only for cubics.", '''def basis_size(n_knots: int, degree: int, periodic: bool) -> int:
    """Return how many columns `SplineTransformer` makes from one input, with its bias."""
    pieces = n_knots - 1
    joins = pieces - 1
    total = pieces * (degree + 1) - joins * degree
    if periodic == True:
        total -= 3  # 8 -> 5
    return total
'''),
    ("b_spline_model", "Passes only the number of knots, so the knots are evenly spaced over the training range instead of at the given positions.", '''def b_spline_model(knots: list[float], degree: int) -> Pipeline:
    """Return an unfitted least-squares spline on `knots`, which include both boundaries."""
    spl = SplineTransformer(n_knots=len(knots), degree=degree, include_bias=False)
    return make_pipeline(spl, LinearRegression())
'''),
    ("b_spline_model", "Passes the knots as an array of shape (1, k) instead of (k, 1), so fit raises ValueError.", '''def b_spline_model(knots, degree):
    knots_2d = np.array([knots])  # has to be 2D
    return Pipeline([
        ("spline", SplineTransformer(degree=degree, knots=knots_2d)),
        ("ols", LinearRegression()),
    ])
'''),
    ("quantile_spline_model", "Computes the knots from the notebook global age instead of learning them from the training data in fit.", '''def quantile_spline_model(n_knots: int, degree: int) -> Pipeline:
    """Return an unfitted least-squares spline with knots at quantiles of its training data."""
    qs = np.linspace(0, 1, n_knots)
    positions = np.quantile(age, qs).reshape(-1, 1)
    return make_pipeline(
        SplineTransformer(knots=positions, degree=degree, include_bias=False),
        LinearRegression(),
    )
'''),
    ("hours_ahead", "Shifts the lookup table forward instead of backward, so future_peak is the peak from hours earlier.", '''def hours_ahead(weather: pd.DataFrame, hours: int) -> pd.DataFrame:
    """Return each reading's `hour` and the `future_peak` measured exactly `hours` later."""
    future = weather[["time", "wind_peak"]].copy()
    future["time"] = future["time"] + pd.Timedelta(hours=hours)
    merged = weather[["time"]].merge(future, on="time").sort_values("time")
    merged["hour"] = merged["time"].dt.hour
    merged = merged.rename(columns={"wind_peak": "future_peak"})
    return merged[["hour", "future_peak"]].reset_index(drop=True)
'''),
    ("hours_ahead", "Two errors: hardcodes 5 hours instead of using hours, and does not sort the rows by time.", '''def hours_ahead(weather, hours):
    peaks = dict(zip(weather["time"], weather["wind_peak"]))
    rows = []
    for t in weather["time"]:
        later = t + pd.Timedelta(hours=5)
        if later in peaks:
            rows.append([t.hour, peaks[later]])
    return pd.DataFrame(rows, columns=["hour", "future_peak"])
'''),
    ("periodic_model", "Excludes period from the knots with endpoint=False, so the fitted period is too short.", '''def periodic_model(period: float, n_knots: int) -> Pipeline:
    """Return an unfitted least-squares cubic spline that repeats every `period`."""
    # 24 is the same as 0 so don't count it twice
    k = np.linspace(0, period, n_knots, endpoint=False)[:, None]
    st = SplineTransformer(knots=k, degree=3, extrapolation="periodic", include_bias=False)
    return make_pipeline(st, LinearRegression())
'''),
    ("compare_hour_models", "Takes the square root of the mean fold MSE instead of the mean of the fold RMSEs.", '''def compare_hour_models(hour: pd.Series, y: pd.Series, cv: BaseCrossValidator) -> pd.Series:
    """Return the mean fold RMSE of the models `number`, `one-hot` and `periodic`."""
    spline = SplineTransformer(knots=np.linspace(0, 24, 7).reshape(-1, 1), extrapolation="periodic", include_bias=False)
    models = {
        "number": LinearRegression(),
        "one-hot": make_pipeline(OneHotEncoder(drop="first", sparse_output=False), LinearRegression()),
        "periodic": make_pipeline(spline, LinearRegression()),
    }
    res = {}
    for label, m in models.items():
        mse = -cross_val_score(m, hour.to_frame(), y, cv=cv, scoring="neg_mean_squared_error")
        res[label] = np.sqrt(mse.mean())
    return pd.Series(res)
'''),
    ("compare_hour_models", "Two errors: returns negated RMSEs, and leaves the periodic knots to the data, which gives period 23 instead of 24.", '''def compare_hour_models(hour, y, cv):
    X = hour.values.reshape(-1, 1)
    m1 = LinearRegression()
    m2 = make_pipeline(OneHotEncoder(), LinearRegression())
    m3 = make_pipeline(SplineTransformer(n_knots=7, degree=3, extrapolation="periodic"), LinearRegression())
    scores = [cross_val_score(m, X, y, cv=cv, scoring="neg_root_mean_squared_error").mean() for m in [m1, m2, m3]]
    return pd.Series(scores, index=["number", "one-hot", "periodic"])
'''),
]
