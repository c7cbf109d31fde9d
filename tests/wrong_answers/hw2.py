"""Wrong answers to hw2, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ('one_hot', 'LabelBinarizer: one column with two categories', '''def one_hot(values):
    from sklearn.preprocessing import LabelBinarizer
    b = LabelBinarizer()
    m = b.fit_transform(values)
    return pd.DataFrame(m, index=values.index, columns=b.classes_[-m.shape[1]:])
'''),
    ('one_hot', 'str.contains: male matches female', '''def one_hot(values):
    return pd.DataFrame({c: values.astype(str).str.contains(str(c)) if isinstance(c, str) else values == c for c in sorted(set(values))}).astype(int)
'''),
    ('one_hot', 'startswith: A matches AB', '''def one_hot(values):
    return pd.DataFrame({c: values.str.startswith(c) if isinstance(c, str) else values == c for c in sorted(set(values))}).astype(int)
'''),
    ('one_hot', 'order of appearance', '''def one_hot(values):
    return pd.DataFrame({c: values == c for c in values.unique()}).astype(int)
'''),
    ('one_hot', 'sorted as text', '''def one_hot(values):
    return pd.DataFrame({c: values == c for c in sorted(set(values), key=str)}).astype(int)
'''),
    ('one_hot', 'index lost', '''def one_hot(values):
    return pd.get_dummies(list(values), dtype=int)
'''),
    ('one_hot', 'prints', '''def one_hot(values):
    print(pd.get_dummies(values, dtype=int))
'''),
    ('one_hot', 'notebook global in place of the parameter', '''def one_hot(values):
    return pd.get_dummies(patients["treatment"], dtype=int)
'''),
    ('one_hot', 'falsy category 0 skipped', '''def one_hot(values):
    return pd.DataFrame({c: values == c for c in sorted(set(values)) if c}).astype(int)
'''),
    ('one_hot', 'crosstab sorts the index', '''def one_hot(values):
    return pd.crosstab(values.index, values)
'''),
    ('one_hot', 'old sparse= argument', '''def one_hot(values):
    e = OneHotEncoder(sparse=False)
    return pd.DataFrame(e.fit_transform(values.to_frame()), index=values.index, columns=e.categories_[0])
'''),
    ('one_hot', 'loop by label: wrong with repeated labels', '''def one_hot(values):
    out = pd.DataFrame(0, index=values.index, columns=sorted(set(values)))
    for i, v in values.items():
        out.loc[i, v] = 1
    return out
'''),
    ('encode_columns', 'ignores drop_first', '''def encode_columns(frame, columns, drop_first):
    return pd.get_dummies(frame, columns=columns, dtype=int)
'''),
    ('encode_columns', 'lets pandas guess the columns', '''def encode_columns(frame, columns, drop_first):
    return pd.get_dummies(frame, drop_first=drop_first, dtype=int)
'''),
    ('encode_columns', "blocks in the frame's order", '''def encode_columns(frame, columns, drop_first):
    return pd.get_dummies(frame, columns=[c for c in frame if c in columns], drop_first=drop_first, dtype=int)
'''),
    ('encode_columns', 'empty list means all text columns', '''def encode_columns(frame, columns, drop_first):
    return pd.get_dummies(frame, columns=columns or None, drop_first=drop_first, dtype=int)
'''),
    ('encode_columns', 'astype(int) truncates other columns', '''def encode_columns(frame, columns, drop_first):
    out = pd.get_dummies(frame, columns=columns, drop_first=drop_first)
    return out.astype({c: int for c in out.select_dtypes(exclude=["object", "string"])})
'''),
    ('encode_columns', 'keeps other columns by prefix: loses ward_size', '''def encode_columns(frame, columns, drop_first):
    rest = frame[[c for c in frame if not any(c.startswith(n) for n in columns)]]
    return pd.concat([rest] + [pd.get_dummies(frame[c], prefix=c, drop_first=drop_first, dtype=int) for c in columns], axis=1)
'''),
    ('encode_columns', 'single category is not dropped', '''def encode_columns(frame, columns, drop_first):
    return pd.concat([frame.drop(columns=columns)] + [pd.get_dummies(frame[c], prefix=c, drop_first=drop_first and frame[c].nunique() > 1, dtype=int) for c in columns], axis=1)
'''),
    ('encode_columns', 'join multiplies repeated labels', '''def encode_columns(frame, columns, drop_first):
    out = frame.drop(columns=columns)
    for c in columns:
        out = out.join(pd.get_dummies(frame[c], prefix=c, drop_first=drop_first, dtype=int))
    return out
'''),
    ('encode_columns', 'changes frame', '''def encode_columns(frame, columns, drop_first):
    for c in columns:
        for v in sorted(set(frame[c]))[int(drop_first):]:
            frame[f"{c}_{v}"] = (frame[c] == v).astype(int)
    return frame.drop(columns=columns)
'''),
    ('encode_columns', 'other columns sorted by difference()', '''def encode_columns(frame, columns, drop_first):
    return pd.concat([frame[frame.columns.difference(columns)]] + [pd.get_dummies(frame[c], prefix=c, drop_first=drop_first, dtype=int) for c in columns], axis=1)
'''),
    ('encode_columns', 'global text_columns and drops last', '''def encode_columns(frame, columns, drop_first):
    return pd.get_dummies(frame, columns=text_columns, dtype=int).iloc[:, :-1]
'''),
    ('encode_like', 'encodes new alone', '''def encode_like(train, new):
    return pd.get_dummies(new, dtype=int)
'''),
    ('encode_like', 'no fill value', '''def encode_like(train, new):
    return pd.get_dummies(new, dtype=int).reindex(columns=sorted(set(train)))
'''),
    ('encode_like', 'encodes both together', '''def encode_like(train, new):
    return pd.get_dummies(pd.concat([train, new]), dtype=int).iloc[len(train):]
'''),
    ('encode_like', 'substring match', '''def encode_like(train, new):
    return pd.DataFrame({c: new.str.contains(c) if isinstance(c, str) else new == c for c in sorted(set(train))}).astype(int)
'''),
    ('encode_like', 'label_binarize: one column with two categories', '''def encode_like(train, new):
    from sklearn.preprocessing import label_binarize
    cs = sorted(set(train))
    m = label_binarize(new, classes=cs)
    if m.shape[1] == 1:
        m = np.column_stack([1 - m, m])
    return pd.DataFrame(m, index=new.index, columns=cs)
'''),
    ('encode_like', 'unseen takes code -1, the last column', '''def encode_like(train, new):
    cs = sorted(set(train))
    return pd.DataFrame(np.eye(len(cs), dtype=int)[pd.Index(cs).get_indexer(new)], index=new.index, columns=cs)
'''),
    ('encode_like', 'sorted as text', '''def encode_like(train, new):
    return pd.DataFrame({c: new == c for c in sorted(set(train), key=str)}).astype(int)
'''),
    ('encode_like', '`in` looks at the index of new', '''def encode_like(train, new):
    return pd.DataFrame({c: (new == c) if c in new else 0 for c in sorted(set(train))}, index=new.index).astype(int)
'''),
    ('encode_like', 'loop by label: wrong with repeated labels', '''def encode_like(train, new):
    out = pd.DataFrame(0, index=new.index, columns=sorted(set(train)))
    for i, v in new.items():
        if v in out.columns:
            out.loc[i, v] = 1
    return out
'''),
    ('ordinal_vs_one_hot', 'ignores order', '''def ordinal_vs_one_hot(values, order, y):
    codes = values.map({c: i + 1 for i, c in enumerate(sorted(order))})
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    means = y.groupby(values).transform("mean")
    return np.mean((y - line) ** 2), np.mean((y - means) ** 2)
'''),
    ('ordinal_vs_one_hot', 'RMSE', '''def ordinal_vs_one_hot(values, order, y):
    codes = values.map({c: i + 1 for i, c in enumerate(order)})
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    means = y.groupby(values).transform("mean")
    return np.sqrt(np.mean((y - line) ** 2)), np.sqrt(np.mean((y - means) ** 2))
'''),
    ('ordinal_vs_one_hot', 'swapped', '''def ordinal_vs_one_hot(values, order, y):
    codes = values.map({c: i + 1 for i, c in enumerate(order)})
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    means = y.groupby(values).transform("mean")
    return np.mean((y - means) ** 2), np.mean((y - line) ** 2)
'''),
    ('ordinal_vs_one_hot', 'integer categories used as their own codes', '''def ordinal_vs_one_hot(values, order, y):
    codes = values if values.dtype.kind == "i" else values.map({c: i + 1 for i, c in enumerate(order)})
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    means = y.groupby(values).transform("mean")
    return np.mean((y - line) ** 2), np.mean((y - means) ** 2)
'''),
    ('ordinal_vs_one_hot', "unweighted mean of the groups' variances", '''def ordinal_vs_one_hot(values, order, y):
    codes = values.map({c: i + 1 for i, c in enumerate(order)})
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    means = y.groupby(values).transform("mean")
    return np.mean((y - line) ** 2), y.groupby(values).var(ddof=0).mean()
'''),
    ('ordinal_vs_one_hot', "group means truncated to y's dtype", '''def ordinal_vs_one_hot(values, order, y):
    codes = values.map({c: i + 1 for i, c in enumerate(order)})
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    means = y.groupby(values).transform("mean").astype(y.dtype)
    return np.mean((y - line) ** 2), np.mean((y - means) ** 2)
'''),
    ('ordinal_vs_one_hot', 'codes get a fresh index, so groups misalign', '''def ordinal_vs_one_hot(values, order, y):
    codes = values.map({c: i + 1 for i, c in enumerate(order)})
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    means = y.groupby(pd.Series(list(values))).transform("mean")
    return np.mean((y - line) ** 2), np.mean((y - means) ** 2)
'''),
    ('ordinal_vs_one_hot', 'median per group', '''def ordinal_vs_one_hot(values, order, y):
    codes = values.map({c: i + 1 for i, c in enumerate(order)})
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    means = y.groupby(values).transform("median")
    return np.mean((y - line) ** 2), np.mean((y - means) ** 2)
'''),
    ('ordinal_vs_one_hot', 'old squared= argument', '''def ordinal_vs_one_hot(values, order, y):
    codes = values.map({c: i + 1 for i, c in enumerate(order)})
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    means = y.groupby(values).transform("mean")
    return mean_squared_error(y, line, squared=True), mean_squared_error(y, means, squared=True)
'''),
    ('ordinal_vs_one_hot', 'rounded', '''def ordinal_vs_one_hot(values, order, y):
    codes = values.map({c: i + 1 for i, c in enumerate(order)})
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    means = y.groupby(values).transform("mean")
    return round(np.mean((y - line) ** 2), 2), round(np.mean((y - means) ** 2), 2)
'''),
    ('ordinal_vs_one_hot', 'replaces one category after another: integer categories collide', '''def ordinal_vs_one_hot(values, order, y):
    codes = values.astype(object)
    for i, c in enumerate(order):
        codes[codes == c] = i + 1
    codes = codes.astype(float)
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    return np.mean((y - line) ** 2), np.mean((y - y.groupby(values).transform("mean")) ** 2)
'''),
    ('ordinal_vs_one_hot', 'lstsq residuals, empty with two rows', '''def ordinal_vs_one_hot(values, order, y):
    A = np.column_stack([np.ones(len(y)), [order.index(v) + 1 for v in values]])
    B = pd.get_dummies(values, dtype=float)
    return np.linalg.lstsq(A, y)[1].sum() / len(y), np.linalg.lstsq(B, y)[1][0] / len(y)
'''),
    ('linear_pipeline', 'no drop', '''def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), categorical), remainder="passthrough", verbose_feature_names_out=False)
    return make_pipeline(encode, LinearRegression())
'''),
    ('linear_pipeline', 'if_binary', '''def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(drop="if_binary", handle_unknown="ignore"), categorical), remainder="passthrough", verbose_feature_names_out=False)
    return make_pipeline(encode, LinearRegression())
'''),
    ('linear_pipeline', 'unknown raises', '''def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(drop="first"), categorical), remainder="passthrough", verbose_feature_names_out=False)
    return make_pipeline(encode, LinearRegression())
'''),
    ('linear_pipeline', 'old sparse= argument', '''def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(drop="first", handle_unknown="ignore", sparse=False), categorical), remainder="passthrough", verbose_feature_names_out=False)
    return make_pipeline(encode, LinearRegression())
'''),
    ('linear_pipeline', 'global text_columns', '''def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(drop="first", handle_unknown="ignore"), text_columns), remainder="passthrough", verbose_feature_names_out=False)
    return make_pipeline(encode, LinearRegression())
'''),
    ('linear_pipeline', 'drops remainder', '''def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(drop="first", handle_unknown="ignore"), categorical), verbose_feature_names_out=False)
    return make_pipeline(encode, LinearRegression())
'''),
    ('linear_pipeline', 'scales remainder', '''def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(drop="first", handle_unknown="ignore"), categorical), remainder=StandardScaler(), verbose_feature_names_out=False)
    return make_pipeline(encode, LinearRegression())
'''),
    ('linear_pipeline', 'only the first column', '''def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(drop="first", handle_unknown="ignore"), categorical[:1]), remainder="passthrough", verbose_feature_names_out=False)
    return make_pipeline(encode, LinearRegression())
'''),
    ('linear_pipeline', 'ridge in place of least squares', '''def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(drop="first", handle_unknown="ignore"), categorical), remainder="passthrough", verbose_feature_names_out=False)
    return make_pipeline(encode, Ridge(alpha=0.01))
'''),
    ('linear_pipeline', 'rare categories pooled', '''def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(drop="first", handle_unknown="ignore", min_frequency=2), categorical), remainder="passthrough", verbose_feature_names_out=False)
    return make_pipeline(encode, LinearRegression())
'''),
    ('linear_pipeline', 'at most 10 categories', '''def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(drop="first", handle_unknown="ignore", max_categories=10), categorical), remainder="passthrough", verbose_feature_names_out=False)
    return make_pipeline(encode, LinearRegression())
'''),
    ('linear_pipeline', 'no intercept and prefixes', '''def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(drop="first", handle_unknown="ignore"), categorical), remainder="passthrough")
    return make_pipeline(encode, LinearRegression(fit_intercept=False))
'''),
    ('linear_pipeline', 'all pipelines share one global model', '''shared_model = LinearRegression()
def linear_pipeline(categorical):
    encode = make_column_transformer((OneHotEncoder(drop="first", handle_unknown="ignore"), categorical), remainder="passthrough", verbose_feature_names_out=False)
    return make_pipeline(encode, shared_model)
'''),
    ('named_coefficients', 'names of the first step', '''def named_coefficients(pipeline):
    return pd.Series(pipeline[-1].coef_, index=pipeline[0].get_feature_names_out())
'''),
    ('named_coefficients', 'names of the last transformer', '''def named_coefficients(pipeline):
    return pd.Series(pipeline[-1].coef_, index=pipeline[-2].get_feature_names_out())
'''),
    ('named_coefficients', 'step names assumed', '''def named_coefficients(pipeline):
    return pd.Series(pipeline["linearregression"].coef_, index=pipeline[:-1].get_feature_names_out())
'''),
    ('named_coefficients', 'sorted', '''def named_coefficients(pipeline):
    return pd.Series(pipeline[-1].coef_, index=pipeline[:-1].get_feature_names_out()).sort_index()
'''),
    ('named_coefficients', 'old get_feature_names', '''def named_coefficients(pipeline):
    return pd.Series(pipeline[-1].coef_, index=pipeline[0].get_feature_names())
'''),
    ('named_coefficients', 'global scaled_model', '''def named_coefficients(pipeline):
    return pd.Series(scaled_model[-1].coef_, index=scaled_model[:-1].get_feature_names_out())
'''),
    ('named_coefficients', 'drops zero coefficients', '''def named_coefficients(pipeline):
    s = pd.Series(pipeline[-1].coef_, index=pipeline[:-1].get_feature_names_out())
    return s[s != 0]
'''),
    ('named_coefficients', 'squeeze breaks one feature', '''def named_coefficients(pipeline):
    return pd.DataFrame(pipeline[-1].coef_, index=pipeline[:-1].get_feature_names_out()).squeeze()
'''),
    ('named_coefficients', 'at most two transformers', '''def named_coefficients(pipeline):
    return pd.Series(pipeline[-1].coef_, index=pipeline[:min(2, len(pipeline) - 1)].get_feature_names_out())
'''),
    ('category_gap', 'reversed', '''def category_gap(coefficients, column, a, b):
    return coefficients.get(f"{column}_{b}", 0) - coefficients.get(f"{column}_{a}", 0)
'''),
    ('category_gap', 'baseline raises', '''def category_gap(coefficients, column, a, b):
    return coefficients[f"{column}_{a}"] - coefficients[f"{column}_{b}"]
'''),
    ('category_gap', 'absolute', '''def category_gap(coefficients, column, a, b):
    return abs(coefficients.get(f"{column}_{a}", 0) - coefficients.get(f"{column}_{b}", 0))
'''),
    ('category_gap', 'concatenates an integer', '''def category_gap(coefficients, column, a, b):
    return coefficients.get(column + "_" + a, 0) - coefficients.get(column + "_" + b, 0)
'''),
    ('category_gap', 'substring of the name', '''def category_gap(coefficients, column, a, b):
    return coefficients.filter(like=f"{column}_{a}").sum() - coefficients.filter(like=f"{column}_{b}").sum()
'''),
    ('category_gap', 'suffix of the name', '''def category_gap(coefficients, column, a, b):
    return coefficients[coefficients.index.str.endswith(f"{column}_{a}")].sum() - coefficients[coefficients.index.str.endswith(f"{column}_{b}")].sum()
'''),
    ('category_gap', 'splits at the last underscore', '''def category_gap(coefficients, column, a, b):
    w = {n.split("_")[-1]: v for n, v in coefficients.items() if n.startswith(column + "_")}
    return w.get(str(a), 0) - w.get(str(b), 0)
'''),
    ('category_gap', 'splits at the first underscore', '''def category_gap(coefficients, column, a, b):
    w = {n.split("_", 1)[1]: v for n, v in coefficients.items() if "_" in n and n.split("_")[0] == column}
    return w.get(str(a), 0) - w.get(str(b), 0)
'''),
    ('category_gap', 'category 0 taken for the baseline', '''def category_gap(coefficients, column, a, b):
    return (coefficients.get(f"{column}_{a}", 0) if a else 0) - (coefficients.get(f"{column}_{b}", 0) if b else 0)
'''),
    ('category_gap', 'both baseline raises', '''def category_gap(coefficients, column, a, b):
    x, z = f"{column}_{a}", f"{column}_{b}"
    if x not in coefficients:
        return -coefficients[z]
    return coefficients[x] - coefficients.get(z, 0)
'''),
    ('category_gap', 'adds the baseline to the Series', '''def category_gap(coefficients, column, a, b):
    for c in (a, b):
        if f"{column}_{c}" not in coefficients:
            coefficients[f"{column}_{c}"] = 0
    return coefficients[f"{column}_{a}"] - coefficients[f"{column}_{b}"]
'''),
    ('ridge_pipeline', 'if_binary', '''def ridge_pipeline(categorical, alpha):
    encode = make_column_transformer((OneHotEncoder(drop="if_binary", handle_unknown="ignore"), categorical), remainder="passthrough")
    return make_pipeline(encode, Ridge(alpha=alpha))
'''),
    ('ridge_pipeline', 'drops first', '''def ridge_pipeline(categorical, alpha):
    encode = make_column_transformer((OneHotEncoder(drop="first", handle_unknown="ignore"), categorical), remainder="passthrough")
    return make_pipeline(encode, Ridge(alpha=alpha))
'''),
    ('ridge_pipeline', 'alpha fixed at 3', '''def ridge_pipeline(categorical, alpha):
    encode = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), categorical), remainder="passthrough")
    return make_pipeline(encode, Ridge(alpha=3.0))
'''),
    ('ridge_pipeline', 'alpha ignored', '''def ridge_pipeline(categorical, alpha):
    encode = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), categorical), remainder="passthrough")
    return make_pipeline(encode, Ridge())
'''),
    ('ridge_pipeline', 'alpha truncated', '''def ridge_pipeline(categorical, alpha):
    encode = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), categorical), remainder="passthrough")
    return make_pipeline(encode, Ridge(alpha=int(alpha)))
'''),
    ('ridge_pipeline', 'alpha at least 1', '''def ridge_pipeline(categorical, alpha):
    encode = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), categorical), remainder="passthrough")
    return make_pipeline(encode, Ridge(alpha=max(alpha, 1)))
'''),
    ('ridge_pipeline', 'scales remainder', '''def ridge_pipeline(categorical, alpha):
    encode = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), categorical), remainder=StandardScaler())
    return make_pipeline(encode, Ridge(alpha=alpha))
'''),
    ('ridge_pipeline', 'only the first column', '''def ridge_pipeline(categorical, alpha):
    encode = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), categorical[:1]), remainder="passthrough")
    return make_pipeline(encode, Ridge(alpha=alpha))
'''),
    ('ridge_pipeline', 'old normalize= argument', '''def ridge_pipeline(categorical, alpha):
    encode = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), categorical), remainder="passthrough")
    return make_pipeline(encode, Ridge(alpha=alpha, normalize=False))
'''),
    ('ridge_pipeline', 'no intercept', '''def ridge_pipeline(categorical, alpha):
    encode = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), categorical), remainder="passthrough")
    return make_pipeline(encode, Ridge(alpha=alpha, fit_intercept=False))
'''),
    ('ridge_pipeline', 'rare categories pooled', '''def ridge_pipeline(categorical, alpha):
    encode = make_column_transformer((OneHotEncoder(handle_unknown="ignore", min_frequency=2), categorical), remainder="passthrough")
    return make_pipeline(encode, Ridge(alpha=alpha))
'''),
    ('ridge_pipeline', 'all pipelines share one global model', '''shared_ridge = Ridge()
def ridge_pipeline(categorical, alpha):
    encode = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), categorical), remainder="passthrough")
    return make_pipeline(encode, shared_ridge.set_params(alpha=alpha))
'''),
]
