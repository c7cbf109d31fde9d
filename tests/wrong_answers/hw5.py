"""Wrong answers to hw5, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ('hinge', "subtle: the output has x's dtype", '''def hinge(x, knot, degree):
    out = np.zeros_like(x)
    out[x > knot] = (x[x > knot] - knot) ** degree
    return out
'''),
    ('hinge', "subtle: shifts the caller's float array in place", '''def hinge(x, knot, degree):
    x = np.asarray(x, dtype=float)
    x -= knot
    return np.maximum(0, x) ** degree
'''),
    ('hinge', 'subtle: 0/0 at the knot', '''def hinge(x, knot, degree):
    d = x - knot
    return (d / np.abs(d) + 1) / 2 * d**degree
'''),
    ('hinge', 'subtle: clips x at zero too, wrong for a negative knot', '''def hinge(x, knot, degree):
    return np.where(x > max(knot, 0), (x - knot) ** degree, 0)
'''),
    ('hinge', 'subtle: concatenates the two sides, right only for sorted x', '''def hinge(x, knot, degree):
    return np.concatenate([np.zeros((x <= knot).sum()), (x[x > knot] - knot) ** degree])
'''),
    ('hinge', 'ignores degree', '''def hinge(x, knot, degree):
    return np.maximum(0, x - knot) ** 2
'''),
    ('hinge', 'built-in max on an array', '''def hinge(x, knot, degree):
    return max(0, x - knot) ** degree
'''),
    ('hinge', '^ for the power', '''def hinge(x, knot, degree):
    return np.maximum(0, x - knot) ^ degree
'''),
    ('hinge', 'np.max for np.maximum', '''def hinge(x, knot, degree):
    return np.max(x - knot, 0) ** degree
'''),
    ('spline_features', 'subtle: fails without knots', '''def spline_features(x, degree, knots):
    return np.hstack([np.column_stack([x**k for k in range(1, degree + 1)]), np.column_stack([np.maximum(0, x - c) ** degree for c in knots])])
'''),
    ('spline_features', "subtle: the output has x's dtype", '''def spline_features(x, degree, knots):
    out = np.zeros((len(x), degree + len(knots)), dtype=x.dtype)
    for j, column in enumerate([x**k for k in range(1, degree + 1)] + [np.maximum(0, x - c) ** degree for c in knots]):
        out[:, j] = column
    return out
'''),
    ('spline_features', 'subtle: powers as hinges at zero, wrong for negative x', '''def spline_features(x, degree, knots):
    return np.column_stack([np.maximum(0, x) ** k for k in range(1, degree + 1)] + [np.maximum(0, x - c) ** degree for c in knots])
'''),
    ('spline_features', 'subtle: skips knots above the largest x', '''def spline_features(x, degree, knots):
    return np.column_stack([x**k for k in range(1, degree + 1)] + [np.maximum(0, x - c) ** degree for c in knots if c <= x.max()])
'''),
    ('spline_features', 'subtle: skips a knot at 0', '''def spline_features(x, degree, knots):
    return np.column_stack([x**k for k in range(1, degree + 1)] + [np.maximum(0, x - c) ** degree for c in knots if c])
'''),
    ('spline_features', "subtle: empties the caller's list of knots", '''def spline_features(x, degree, knots):
    columns = [x**k for k in range(1, degree + 1)]
    while knots:
        columns.append(np.maximum(0, x - knots.pop(0)) ** degree)
    return np.column_stack(columns)
'''),
    ('spline_features', 'subtle: squeezes one row or one column', '''def spline_features(x, degree, knots):
    return np.column_stack([x**k for k in range(1, degree + 1)] + [np.maximum(0, x - c) ** degree for c in knots]).squeeze()
'''),
    ('spline_features', 'notebook global age_knots in place of knots', '''def spline_features(x, degree, knots):
    return np.column_stack([x**k for k in range(1, degree + 1)] + [np.maximum(0, x - c) ** degree for c in age_knots])
'''),
    ('spline_features', 'two slips: powers from 0 and hinges of degree 1', '''def spline_features(x, degree, knots):
    return np.column_stack([x**k for k in range(degree)] + [np.maximum(0, x - c) for c in knots])
'''),
    ('fit_spline', 'subtle: a global model is shared by all fits', '''model = LinearRegression()
def fit_spline(x, y, degree, knots):
    def features(v):
        return np.column_stack([v**k for k in range(1, degree + 1)] + [np.maximum(0, v - c) ** degree for c in knots])
    model.fit(features(x), y)
    return lambda v: model.predict(features(v))
'''),
    ('fit_spline', 'subtle: squeezes the predictions, so one point gives a scalar', '''def fit_spline(x, y, degree, knots):
    def features(v):
        return np.column_stack([v**k for k in range(degree + 1)] + [np.maximum(0, v - c) ** degree for c in knots])
    w = np.linalg.lstsq(features(x), y.reshape(-1, 1), rcond=None)[0]
    return lambda v: (features(v) @ w).squeeze()
'''),
    ('fit_spline', 'subtle: clips new x to the training range', '''def fit_spline(x, y, degree, knots):
    def features(v):
        return np.column_stack([v**k for k in range(degree + 1)] + [np.maximum(0, v - c) ** degree for c in knots])
    w = np.linalg.lstsq(features(x), y, rcond=None)[0]
    return lambda v: features(np.clip(v, x.min(), x.max())) @ w
'''),
    ('fit_spline', 'subtle: predictions have the dtype of the new x', '''def fit_spline(x, y, degree, knots):
    def features(v):
        return np.column_stack([v**k for k in range(degree + 1)] + [np.maximum(0, v - c) ** degree for c in knots])
    w = np.linalg.lstsq(features(x), y, rcond=None)[0]
    def predict(v):
        out = np.zeros_like(v)
        out[:] = features(v) @ w
        return out
    return predict
'''),
    ('fit_spline', 'subtle: sorts x but not y', '''def fit_spline(x, y, degree, knots):
    def features(v):
        return np.column_stack([v**k for k in range(degree + 1)] + [np.maximum(0, v - c) ** degree for c in knots])
    w = np.linalg.lstsq(features(np.sort(x)), y, rcond=None)[0]
    return lambda v: features(v) @ w
'''),
    ('fit_spline', "subtle: centres the caller's y in place", '''def fit_spline(x, y, degree, knots):
    def features(v):
        return np.column_stack([v**k for k in range(degree + 1)] + [np.maximum(0, v - c) ** degree for c in knots])
    y = np.asarray(y, dtype=float)
    mean = y.mean()
    y -= mean
    w = np.linalg.lstsq(features(x), y, rcond=None)[0]
    return lambda v: features(v) @ w + mean
'''),
    ('fit_spline', 'the returned function uses the training x', '''def fit_spline(x, y, degree, knots):
    def features(v):
        return np.column_stack([v**k for k in range(degree + 1)] + [np.maximum(0, v - c) ** degree for c in knots])
    w = np.linalg.lstsq(features(x), y, rcond=None)[0]
    return lambda v: features(x) @ w
'''),
    ('fit_spline', 'returns model.predict, which expects features', '''def fit_spline(x, y, degree, knots):
    X = np.column_stack([x**k for k in range(1, degree + 1)] + [np.maximum(0, x - c) ** degree for c in knots])
    return LinearRegression().fit(X, y).predict
'''),
    ('fit_spline', 'does not return the inner function', '''def fit_spline(x, y, degree, knots):
    def features(v):
        return np.column_stack([v**k for k in range(degree + 1)] + [np.maximum(0, v - c) ** degree for c in knots])
    w = np.linalg.lstsq(features(x), y, rcond=None)[0]
    def predict(v):
        return features(v) @ w
'''),
    ('basis_size', 'ignores degree', '''def basis_size(n_knots, degree, periodic):
    return n_knots - 1 if periodic else n_knots + 2
'''),
    ('basis_size', 'subtle: periodic count right only for cubics', '''def basis_size(n_knots, degree, periodic):
    return n_knots + degree - 1 - (3 if periodic else 0)
'''),
    ('basis_size', 'subtle: at least one join, wrong for two knots', '''def basis_size(n_knots, degree, periodic):
    pieces = n_knots - 1
    joins = pieces if periodic else max(1, pieces - 1)
    return pieces * (degree + 1) - joins * degree
'''),
    ('basis_size', 'subtle: at least degree + 1 columns, wrong for the smallest periodic spline', '''def basis_size(n_knots, degree, periodic):
    return max(degree + 1, n_knots - 1 if periodic else n_knots + degree - 1)
'''),
    ('basis_size', 'compares periodic with a string', '''def basis_size(n_knots, degree, periodic):
    return n_knots - 1 if periodic == "True" else n_knots + degree - 1
'''),
    ('basis_size', 'prints the count', '''def basis_size(n_knots, degree, periodic):
    print(n_knots - 1 if periodic else n_knots + degree - 1)
'''),
    ('b_spline_model', 'subtle: evenly spaced knots between the boundaries', '''def b_spline_model(knots, degree):
    return make_pipeline(SplineTransformer(knots=np.linspace(knots[0], knots[-1], len(knots))[:, None], degree=degree), LinearRegression())
'''),
    ('b_spline_model', 'subtle: integer knots', '''def b_spline_model(knots, degree):
    return make_pipeline(SplineTransformer(knots=np.array(knots, dtype=int)[:, None], degree=degree), LinearRegression())
'''),
    ('b_spline_model', 'subtle: all models share one global regression', '''regression = LinearRegression()
def b_spline_model(knots, degree):
    return make_pipeline(SplineTransformer(knots=np.array(knots)[:, None], degree=degree), regression)
'''),
    ('b_spline_model', 'subtle: caps the degree at 3', '''def b_spline_model(knots, degree):
    return make_pipeline(SplineTransformer(knots=np.array(knots)[:, None], degree=min(degree, 3)), LinearRegression())
'''),
    ('b_spline_model', 'subtle: a small ridge penalty', '''from sklearn.linear_model import Ridge
def b_spline_model(knots, degree):
    return make_pipeline(SplineTransformer(knots=np.array(knots)[:, None], degree=degree), Ridge(alpha=1e-3))
'''),
    ('b_spline_model', 'standardises x but not the knots', '''from sklearn.preprocessing import StandardScaler
def b_spline_model(knots, degree):
    return make_pipeline(StandardScaler(), SplineTransformer(knots=np.array(knots)[:, None], degree=degree), LinearRegression())
'''),
    ('b_spline_model', 'knots as one row', '''def b_spline_model(knots, degree):
    return make_pipeline(SplineTransformer(knots=[knots], degree=degree), LinearRegression())
'''),
    ('b_spline_model', 'returns only the transformer', '''def b_spline_model(knots, degree):
    return SplineTransformer(knots=np.array(knots)[:, None], degree=degree)
'''),
    ('quantile_spline_model', "quantiles of the notebook's ages", '''def quantile_spline_model(n_knots, degree):
    return make_pipeline(SplineTransformer(knots=np.quantile(age, np.linspace(0, 1, n_knots))[:, None], degree=degree), LinearRegression())
'''),
    ('quantile_spline_model', 'subtle: at least three knots', '''def quantile_spline_model(n_knots, degree):
    return make_pipeline(SplineTransformer(n_knots=max(n_knots, 3), degree=degree, knots="quantile"), LinearRegression())
'''),
    ('quantile_spline_model', 'subtle: all models share one global regression', '''regression = LinearRegression()
def quantile_spline_model(n_knots, degree):
    return make_pipeline(SplineTransformer(n_knots=n_knots, degree=degree, knots="quantile"), regression)
'''),
    ('quantile_spline_model', 'subtle: a rank transform followed by even knots', '''from sklearn.preprocessing import QuantileTransformer
def quantile_spline_model(n_knots, degree):
    return make_pipeline(QuantileTransformer(n_quantiles=n_knots), SplineTransformer(n_knots=n_knots, degree=degree), LinearRegression())
'''),
    ('quantile_spline_model', 'ignores degree', '''def quantile_spline_model(n_knots, degree):
    return make_pipeline(SplineTransformer(n_knots=n_knots, knots="quantile"), LinearRegression())
'''),
    ('quantile_spline_model', 'swaps the positional arguments', '''def quantile_spline_model(n_knots, degree):
    return make_pipeline(SplineTransformer(degree, n_knots, knots="quantile"), LinearRegression())
'''),
    ('quantile_spline_model', 'quantile levels as knot positions', '''def quantile_spline_model(n_knots, degree):
    return make_pipeline(SplineTransformer(knots=np.linspace(0, 1, n_knots)[:, None], degree=degree), LinearRegression())
'''),
    ('hours_ahead', 'subtle: shifts by rows and keeps the exact gaps, losing partners across a gap', '''def hours_ahead(weather, hours):
    w = weather.sort_values("time")
    later = w.shift(-hours)
    keep = later["time"] - w["time"] == pd.Timedelta(hours=hours)
    return pd.DataFrame({"hour": w["time"].dt.hour, "future_peak": later["wind_peak"]})[keep].reset_index(drop=True)
'''),
    ('hours_ahead', 'subtle: drops partners with a peak of zero', '''def hours_ahead(weather, hours):
    peaks = dict(zip(weather["time"], weather["wind_peak"]))
    step = pd.Timedelta(hours=hours)
    return pd.DataFrame([(t.hour, peaks[t + step]) for t in sorted(peaks) if peaks.get(t + step)], columns=["hour", "future_peak"])
'''),
    ('hours_ahead', 'subtle: no columns when there is no pair', '''def hours_ahead(weather, hours):
    peaks = dict(zip(weather["time"], weather["wind_peak"]))
    step = pd.Timedelta(hours=hours)
    return pd.DataFrame([{"hour": t.hour, "future_peak": peaks[t + step]} for t in sorted(peaks) if t + step in peaks])
'''),
    ('hours_ahead', 'subtle: an hourly grid loses readings that are off the hour', '''def hours_ahead(weather, hours):
    peaks = weather.set_index("time")["wind_peak"].sort_index().asfreq("h")
    future = peaks.shift(-hours)[peaks.notna()].dropna()
    return pd.DataFrame({"hour": future.index.hour, "future_peak": future.to_numpy()})
'''),
    ('hours_ahead', "subtle: sorts the caller's table in place", '''def hours_ahead(weather, hours):
    weather.sort_values("time", inplace=True)
    future = (weather["time"] + pd.Timedelta(hours=hours)).map(weather.set_index("time")["wind_peak"])
    return pd.DataFrame({"hour": weather["time"].dt.hour, "future_peak": future}).dropna().reset_index(drop=True)
'''),
    ('hours_ahead', 'subtle: the hour is not wrapped beyond one day', '''def hours_ahead(weather, hours):
    w = weather.sort_values("time")
    later = w[(w["time"] - pd.Timedelta(hours=hours)).isin(w["time"])]
    hour = later["time"].dt.hour - hours
    return pd.DataFrame({"hour": hour.where(hour >= 0, hour + 24), "future_peak": later["wind_peak"]}).reset_index(drop=True)
'''),
    ('hours_ahead', 'subtle: selects by index label, wrong for repeated labels', '''def hours_ahead(weather, hours):
    w = weather.sort_values("time")
    step = pd.Timedelta(hours=hours)
    earlier = w.loc[w.index[(w["time"] + step).isin(w["time"])]]
    return pd.DataFrame({"hour": earlier["time"].dt.hour, "future_peak": (earlier["time"] + step).map(w.set_index("time")["wind_peak"])}).reset_index(drop=True)
'''),
    ('hours_ahead', 'ignores hours', '''def hours_ahead(weather, hours):
    w = weather.sort_values("time")
    future = (w["time"] + pd.Timedelta(hours=5)).map(w.set_index("time")["wind_peak"])
    return pd.DataFrame({"hour": w["time"].dt.hour, "future_peak": future}).dropna().reset_index(drop=True)
'''),
    ('hours_ahead', 'notebook global wind in place of weather', '''def hours_ahead(weather, hours):
    future = (wind["time"] + pd.Timedelta(hours=hours)).map(wind.set_index("time")["wind_peak"])
    return pd.DataFrame({"hour": wind["time"].dt.hour, "future_peak": future}).dropna().reset_index(drop=True)
'''),
    ('hours_ahead', 'Timedelta without a unit is nanoseconds', '''def hours_ahead(weather, hours):
    w = weather.sort_values("time")
    future = (w["time"] + pd.Timedelta(hours)).map(w.set_index("time")["wind_peak"])
    return pd.DataFrame({"hour": w["time"].dt.hour, "future_peak": future}).dropna().reset_index(drop=True)
'''),
    ('periodic_model', 'one knot too many', '''def periodic_model(period, n_knots):
    return make_pipeline(SplineTransformer(knots=np.linspace(0, period, n_knots + 1)[:, None], extrapolation="periodic"), LinearRegression())
'''),
    ('periodic_model', 'subtle: arange to period + 1 is wrong for a short period', '''def periodic_model(period, n_knots):
    return make_pipeline(SplineTransformer(knots=np.arange(0, period + 1, period / (n_knots - 1))[:, None], extrapolation="periodic"), LinearRegression())
'''),
    ('periodic_model', 'subtle: integer knots', '''def periodic_model(period, n_knots):
    return make_pipeline(SplineTransformer(knots=np.linspace(0, period, n_knots, dtype=int)[:, None], extrapolation="periodic"), LinearRegression())
'''),
    ('periodic_model', 'subtle: wraps x but does not join the ends', '''from sklearn.preprocessing import FunctionTransformer
def periodic_model(period, n_knots):
    return make_pipeline(FunctionTransformer(lambda x: x % period), SplineTransformer(knots=np.linspace(0, period, n_knots)[:, None]), LinearRegression())
'''),
    ('periodic_model', 'subtle: all models share one global regression', '''regression = LinearRegression()
def periodic_model(period, n_knots):
    return make_pipeline(SplineTransformer(knots=np.linspace(0, period, n_knots)[:, None], extrapolation="periodic"), regression)
'''),
    ('periodic_model', 'ignores period', '''def periodic_model(period, n_knots):
    return make_pipeline(SplineTransformer(knots=np.linspace(0, 24, n_knots)[:, None], extrapolation="periodic"), LinearRegression())
'''),
    ('periodic_model', 'endpoint=False', '''def periodic_model(period, n_knots):
    return make_pipeline(SplineTransformer(knots=np.linspace(0, period, n_knots, endpoint=False)[:, None], extrapolation="periodic"), LinearRegression())
'''),
    ('periodic_model', 'invented argument periodic=True', '''def periodic_model(period, n_knots):
    return make_pipeline(SplineTransformer(knots=np.linspace(0, period, n_knots)[:, None], periodic=True), LinearRegression())
'''),
    ('compare_hour_models', 'ignores cv', '''def compare_hour_models(hour, y, cv):
    models = {
        "number": LinearRegression(),
        "one-hot": make_pipeline(OneHotEncoder(sparse_output=False, drop="first"), LinearRegression()),
        "periodic": make_pipeline(SplineTransformer(knots=np.linspace(0, 24, 7)[:, None], extrapolation="periodic"), LinearRegression()),
    }
    X = hour.to_frame()
    errors = {}
    for label, model in models.items():
        errors[label] = -cross_val_score(model, X, y, cv=5, scoring="neg_root_mean_squared_error").mean()
    return pd.Series(errors)
'''),
    ('compare_hour_models', 'subtle: keeps only the number of folds', '''def compare_hour_models(hour, y, cv):
    models = {
        "number": LinearRegression(),
        "one-hot": make_pipeline(OneHotEncoder(sparse_output=False, drop="first"), LinearRegression()),
        "periodic": make_pipeline(SplineTransformer(knots=np.linspace(0, 24, 7)[:, None], extrapolation="periodic"), LinearRegression()),
    }
    X = hour.to_frame()
    errors = {}
    for label, model in models.items():
        errors[label] = -cross_val_score(model, X, y, cv=cv.get_n_splits(), scoring="neg_root_mean_squared_error").mean()
    return pd.Series(errors)
'''),
    ('compare_hour_models', 'subtle: root of the mean MSE', '''def compare_hour_models(hour, y, cv):
    models = {
        "number": LinearRegression(),
        "one-hot": make_pipeline(OneHotEncoder(sparse_output=False, drop="first"), LinearRegression()),
        "periodic": make_pipeline(SplineTransformer(knots=np.linspace(0, 24, 7)[:, None], extrapolation="periodic"), LinearRegression()),
    }
    X = hour.to_frame()
    errors = {}
    for label, model in models.items():
        errors[label] = np.sqrt(-cross_val_score(model, X, y, cv=cv, scoring="neg_mean_squared_error").mean())
    return pd.Series(errors)
'''),
    ('compare_hour_models', 'subtle: selects the column by the name hour', '''def compare_hour_models(hour, y, cv):
    models = {
        "number": LinearRegression(),
        "one-hot": make_pipeline(OneHotEncoder(sparse_output=False, drop="first"), LinearRegression()),
        "periodic": make_pipeline(SplineTransformer(knots=np.linspace(0, 24, 7)[:, None], extrapolation="periodic"), LinearRegression()),
    }
    X = pd.DataFrame(hour)[["hour"]]
    errors = {}
    for label, model in models.items():
        errors[label] = -cross_val_score(model, X, y, cv=cv, scoring="neg_root_mean_squared_error").mean()
    return pd.Series(errors)
'''),
    ('compare_hour_models', 'subtle: divides the sum by five folds', '''def compare_hour_models(hour, y, cv):
    models = {
        "number": LinearRegression(),
        "one-hot": make_pipeline(OneHotEncoder(sparse_output=False, drop="first"), LinearRegression()),
        "periodic": make_pipeline(SplineTransformer(knots=np.linspace(0, 24, 7)[:, None], extrapolation="periodic"), LinearRegression()),
    }
    X = hour.to_frame()
    errors = {}
    for label, model in models.items():
        errors[label] = -cross_val_score(model, X, y, cv=cv, scoring="neg_root_mean_squared_error").sum() / 5
    return pd.Series(errors)
'''),
    ('compare_hour_models', 'subtle: sorts the result by error', '''def compare_hour_models(hour, y, cv):
    models = {
        "number": LinearRegression(),
        "one-hot": make_pipeline(OneHotEncoder(sparse_output=False, drop="first"), LinearRegression()),
        "periodic": make_pipeline(SplineTransformer(knots=np.linspace(0, 24, 7)[:, None], extrapolation="periodic"), LinearRegression()),
    }
    X = hour.to_frame()
    errors = {}
    for label, model in models.items():
        errors[label] = -cross_val_score(model, X, y, cv=cv, scoring="neg_root_mean_squared_error").mean()
    return pd.Series(errors).sort_values(ascending=False)
'''),
    ('compare_hour_models', 'subtle: sorts the rows by index', '''def compare_hour_models(hour, y, cv):
    models = {
        "number": LinearRegression(),
        "one-hot": make_pipeline(OneHotEncoder(sparse_output=False, drop="first"), LinearRegression()),
        "periodic": make_pipeline(SplineTransformer(knots=np.linspace(0, 24, 7)[:, None], extrapolation="periodic"), LinearRegression()),
    }
    X, y = hour.sort_index().to_frame(), y.sort_index()
    errors = {}
    for label, model in models.items():
        errors[label] = -cross_val_score(model, X, y, cv=cv, scoring="neg_root_mean_squared_error").mean()
    return pd.Series(errors)
'''),
    ('compare_hour_models', 'subtle: period 23', '''def compare_hour_models(hour, y, cv):
    models = {
        "number": LinearRegression(),
        "one-hot": make_pipeline(OneHotEncoder(sparse_output=False, drop="first"), LinearRegression()),
        "periodic": make_pipeline(SplineTransformer(knots=np.linspace(0, 23, 7)[:, None], extrapolation="periodic"), LinearRegression()),
    }
    X = hour.to_frame()
    errors = {}
    for label, model in models.items():
        errors[label] = -cross_val_score(model, X, y, cv=cv, scoring="neg_root_mean_squared_error").mean()
    return pd.Series(errors)
'''),
    ('compare_hour_models', 'old API sparse=False', '''def compare_hour_models(hour, y, cv):
    models = {
        "number": LinearRegression(),
        "one-hot": make_pipeline(OneHotEncoder(sparse=False, drop="first"), LinearRegression()),
        "periodic": make_pipeline(SplineTransformer(knots=np.linspace(0, 24, 7)[:, None], extrapolation="periodic"), LinearRegression()),
    }
    X = hour.to_frame()
    errors = {}
    for label, model in models.items():
        errors[label] = -cross_val_score(model, X, y, cv=cv, scoring="neg_root_mean_squared_error").mean()
    return pd.Series(errors)
'''),
    ('compare_hour_models', 'two slips: negative and no scoring', '''def compare_hour_models(hour, y, cv):
    models = {
        "number": LinearRegression(),
        "one-hot": make_pipeline(OneHotEncoder(sparse_output=False, drop="first"), LinearRegression()),
        "periodic": make_pipeline(SplineTransformer(knots=np.linspace(0, 24, 7)[:, None], extrapolation="periodic"), LinearRegression()),
    }
    X = hour.to_frame()
    errors = {}
    for label, model in models.items():
        errors[label] = -cross_val_score(model, X, y, cv=cv).mean()
    return pd.Series(errors)
'''),
]
