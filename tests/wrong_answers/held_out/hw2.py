"""Held-out wrong answers to hw2, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ("one_hot", "Orders the columns by descending frequency instead of by sorted category.", '''def one_hot(values: pd.Series) -> pd.DataFrame:
    """Return one column of 0 and 1 per category, sorted, with the index of `values`."""
    df = pd.DataFrame(index=values.index)
    for cat in values.value_counts().index:
        df[cat] = (values == cat).astype(int)
    return df
'''),
    ("one_hot", "Passes sparse=False to OneHotEncoder, a removed parameter, so it raises TypeError.", '''def one_hot(values):
    enc = OneHotEncoder(sparse=False)
    arr = enc.fit_transform(values.to_numpy().reshape(-1, 1))
    return pd.DataFrame(arr, columns=enc.categories_[0], index=values.index)
'''),
    ("encode_columns", "Calls get_dummies without its columns parameter, so a listed integer column is not encoded.", '''def encode_columns(frame: pd.DataFrame, columns: list[str], drop_first: bool) -> pd.DataFrame:
    """Return the other columns, then a sorted block `<column>_<category>` for each of `columns`."""
    rest = frame.drop(columns=columns)
    dummies = pd.get_dummies(frame[columns], drop_first=drop_first, dtype=int)
    return pd.concat([rest, dummies], axis=1)
'''),
    ("encode_columns", "Two errors: modifies frame in place, and sorts the categories as strings, so ward_10 precedes ward_2.", '''def encode_columns(frame, columns, drop_first):
    for col in columns:
        text = frame[col].astype(str)
        cats = sorted(text.unique())
        if drop_first:
            cats = cats[1:]
        for c in cats:
            frame[col + "_" + c] = (text == c) * 1
        del frame[col]
    return frame
'''),
    ("encode_like", "Reindexes without fill_value, so a training category absent from new gets a column of NaN instead of zeros.", '''def encode_like(train: pd.Series, new: pd.Series) -> pd.DataFrame:
    """Return `new` one-hot encoded in the sorted categories of `train`; unseen ones are zeros."""
    cats = sorted(train.unique())
    return pd.get_dummies(new, dtype=int).reindex(columns=cats)
'''),
    ("encode_like", "Encodes train and new together, so an unseen category gets its own column instead of a row of zeros.", '''def encode_like(train, new):
    both = pd.concat([train, new])
    encoded = pd.get_dummies(both).astype(int)
    # only keep the new rows
    return encoded.iloc[len(train):]
'''),
    ("ordinal_vs_one_hot", "Ignores order and takes the ordinal codes from the sorted categories.", '''def ordinal_vs_one_hot(values: pd.Series, order: list, y: pd.Series) -> tuple[float, float]:
    """Return the training MSE with codes 1..k in `order`, then with indicators."""
    codes = (values.astype("category").cat.codes + 1).to_frame()
    dummies = pd.get_dummies(values, drop_first=True).to_numpy(dtype=float)

    def get_mse(X):
        return mean_squared_error(y, LinearRegression().fit(X, y).predict(X))

    return get_mse(codes), get_mse(dummies)
'''),
    ("ordinal_vs_one_hot", "Two errors: fits the ordinal model without an intercept, and returns sums of squared errors instead of means.", '''def ordinal_vs_one_hot(values, order, y):
    y = np.array(y)
    X1 = np.array([[order.index(v) + 1] for v in values])
    X2 = np.array([[1 if v == o else 0 for o in order] for v in values])
    w1 = np.linalg.lstsq(X1, y, rcond=None)[0]
    w2 = np.linalg.lstsq(X2, y, rcond=None)[0]
    err1 = np.sum((y - X1 @ w1) ** 2)
    err2 = np.sum((y - X2 @ w2) ** 2)
    return (err1, err2)
'''),
    ("linear_pipeline", "Ignores categorical and encodes the columns in the notebook global text_columns.", '''def linear_pipeline(categorical: list[str]) -> Pipeline:
    """Return an unfitted least-squares pipeline that encodes `categorical` against baselines."""
    ct = make_column_transformer(
        (OneHotEncoder(drop="first", handle_unknown="ignore", sparse_output=False), text_columns),
        remainder="passthrough",
        verbose_feature_names_out=False,
    )
    return make_pipeline(ct, LinearRegression())
'''),
    ("linear_pipeline", "Two errors: omits remainder='passthrough', which drops the other columns, and leaves the transformer's prefix on the feature names.", '''def linear_pipeline(categorical):
    ohe = OneHotEncoder(drop="first", handle_unknown="ignore")
    pre = make_column_transformer((ohe, categorical))
    pipe = Pipeline([("pre", pre), ("reg", LinearRegression())])
    return pipe
'''),
    ("named_coefficients", "Takes the feature names from the first step only, which is wrong when a later transformer changes the columns.", '''def named_coefficients(pipeline: Pipeline) -> pd.Series:
    """Return a fitted pipeline's coefficients by feature name, without the intercept."""
    transformer = pipeline.steps[0][1]
    model = pipeline.steps[-1][1]
    return pd.Series(data=model.coef_, index=transformer.get_feature_names_out())
'''),
    ("category_gap", "Returns the absolute value of the gap, so a negative gap has the wrong sign.", '''def category_gap(coefficients: pd.Series, column: str, a: str | int, b: str | int) -> float:
    """Return the prediction for category `a` of `column` minus that for `b`, all else equal."""
    wa = coefficients.get(f"{column}_{a}", 0)
    wb = coefficients.get(f"{column}_{b}", 0)
    return abs(wa - wb)
'''),
    ("category_gap", "Ignores column and matches coefficients by category suffix, so another column with the same category name can supply the weight.", '''def category_gap(coefficients, column, a, b):
    w_a = 0
    w_b = 0
    for name, value in coefficients.items():
        if name.endswith("_" + str(a)):
            w_a = value
        if name.endswith("_" + str(b)):
            w_b = value
    return w_a - w_b
'''),
    ("ridge_pipeline", "Standardises the remaining columns instead of passing them through unchanged.", '''def ridge_pipeline(categorical: list[str], alpha: float) -> Pipeline:
    """Return an unfitted ridge pipeline that keeps every category and scales nothing."""
    prep = make_column_transformer(
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), categorical),
        remainder=StandardScaler(),  # penalty depends on units
    )
    return make_pipeline(prep, Ridge(alpha=alpha))
'''),
]
