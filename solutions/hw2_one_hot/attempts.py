"""Known mistakes and other right answers for homework 2."""

import numpy as np
import pandas as pd
from sklearn.compose import ColumnTransformer, make_column_selector, make_column_transformer
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import LabelBinarizer, OneHotEncoder, OrdinalEncoder, StandardScaler

from autograder import alternative, mistake


@mistake("one_hot", "Your columns come in order of first appearance. Which order is asked for?")
def order_of_appearance(values):
    return pd.DataFrame({category: (values == category).astype(int) for category in values})


@mistake(
    "one_hot",
    "Your rows are numbered from 0, so they no longer line up with the table that they came from. "
    "What happens to the index of `values`?",
)
def index_lost(values):
    categories = np.unique(values)
    return pd.DataFrame((values.to_numpy()[:, None] == categories).astype(int), columns=categories)


@mistake("one_hot", "The numbers became text, where '10' sorts before '2'. Do they need to?")
def sorted_as_text(values):
    return pd.get_dummies(values.astype(str), dtype=int)


@mistake("one_hot", "One category has no column. Does this question ask for a baseline?")
def first_left_out(values):
    return pd.get_dummies(values, drop_first=True, dtype=int)


@mistake(
    "one_hot",
    "With two categories you return one column. How many does `LabelBinarizer` make in that case?",
)
def binarizer_with_two_categories(values):
    binarizer = LabelBinarizer()
    rows = binarizer.fit_transform(values)
    return pd.DataFrame(rows, index=values.index, columns=binarizer.classes_[-rows.shape[1] :])


@mistake(
    "one_hot",
    "A row can get two ones, because one category's name occurs inside another's. Which "
    "comparison matches whole values?",
)
def matches_substrings(values):
    return pd.DataFrame(
        {
            category: values.str.contains(category)
            if isinstance(category, str)
            else values == category
            for category in sorted(set(values))
        }
    )


@mistake(
    "one_hot",
    "The category 0 has no column. What does `if` make of the number 0?",
)
def skips_category_zero(values):
    return pd.DataFrame(
        {category: values == category for category in sorted(set(values)) if category}
    )


@alternative("one_hot")
def boolean_dummies(values):
    return pd.get_dummies(values)


@alternative("one_hot")
def rows_of_identity(values):
    categories, codes = np.unique(values, return_inverse=True)
    return pd.DataFrame(np.eye(len(categories))[codes], index=values.index, columns=categories)


@mistake(
    "encode_columns",
    "A listed column of integers came back as it was. What should decide whether a column is "
    "encoded: its dtype, or `columns`?",
)
def integers_left_alone(frame, columns, drop_first):
    blocks = pd.get_dummies(frame[columns], drop_first=drop_first, dtype=int)
    return pd.concat([frame.drop(columns=columns), blocks], axis=1)


@mistake(
    "encode_columns",
    "You encode every text column and nothing else. Where does your function use `columns`?",
)
def encodes_all_text(frame, columns, drop_first):
    return pd.get_dummies(frame, drop_first=drop_first, dtype=int)


@mistake("encode_columns", "No block ever loses a column. Where do you use `drop_first`?")
def never_drops(frame, columns, drop_first):
    return pd.get_dummies(frame, columns=columns, dtype=int)


@mistake(
    "encode_columns",
    "The caller's table changed. Assigning a column to `frame` alters the original: what could "
    "you work on instead?",
)
def changes_the_frame(frame, columns, drop_first):
    for column in columns:
        for category in sorted(set(frame[column]))[int(drop_first) :]:
            frame[f"{column}_{category}"] = (frame[column] == category).astype(int)
    return frame.drop(columns=columns)


@mistake(
    "encode_columns",
    "Within a block, your categories come in order of first appearance, so shuffling the rows "
    "would change the baseline. Which order is asked for?",
)
def blocks_unsorted(frame, columns, drop_first):
    result = frame.drop(columns=columns)
    for column in columns:
        for category in frame[column].unique()[int(drop_first) :]:
            result[f"{column}_{category}"] = (frame[column] == category).astype(int)
    return result


@mistake(
    "encode_columns",
    "An unlisted column disappears when its name starts with a listed one. Do you compare whole "
    "names?",
)
def drops_columns_by_prefix(frame, columns, drop_first):
    others = [name for name in frame if not name.startswith(tuple(columns))]
    return pd.get_dummies(frame[others + columns], columns=columns, drop_first=drop_first)


@mistake(
    "encode_columns",
    "A column with one category keeps its indicator although `drop_first` is true. Which other "
    "column of the model does that indicator duplicate?",
)
def keeps_single_category(frame, columns, drop_first):
    for column in columns:
        drop = drop_first and frame[column].nunique() > 1
        frame = pd.get_dummies(frame, columns=[column], drop_first=drop)
    return frame


@mistake(
    "encode_columns",
    "With `drop_first`, each of your blocks loses its last indicator. Which category should be "
    "the baseline?",
)
def drops_last_indicator(frame, columns, drop_first):
    blocks = [pd.get_dummies(frame[column], prefix=column) for column in columns]
    blocks = [block.iloc[:, :-1] if drop_first else block for block in blocks]
    return pd.concat([frame.drop(columns=columns), *blocks], axis=1)


@mistake(
    "encode_columns",
    "Integer categories are sorted as text, where 10 comes before 2. Can you sort them before you "
    "build the names?",
)
def sorts_blocks_as_text(frame, columns, drop_first):
    as_text = frame.astype(dict.fromkeys(columns, str))
    return pd.get_dummies(as_text, columns=columns, drop_first=drop_first)


@alternative("encode_columns")
def with_get_dummies(frame, columns, drop_first):
    return pd.get_dummies(frame, columns=columns, drop_first=drop_first)


@alternative("encode_columns")
def with_encoder(frame, columns, drop_first):
    encoder = OneHotEncoder(drop="first" if drop_first else None, sparse_output=False)
    blocks = encoder.set_output(transform="pandas").fit_transform(frame[columns])
    return frame.drop(columns=columns).join(blocks)


@mistake(
    "encode_like",
    "Your columns are the categories of `new`. Which data did the model's weights come from?",
)
def new_by_itself(train, new):
    return pd.get_dummies(new, dtype=int)


@mistake(
    "encode_like",
    "A category that occurs only in `new` got a column. Would the trained model have a weight "
    "for it?",
)
def encoded_together(train, new):
    return pd.get_dummies(pd.concat([train, new]), dtype=int).iloc[len(train) :]


@mistake(
    "encode_like",
    "A training category that `new` lacks gives a column of NaN. What should an indicator hold "
    "when no row is in its category?",
)
def missing_not_filled(train, new):
    return pd.get_dummies(new, dtype=int).reindex(columns=sorted(set(train)))


@mistake("encode_like", "Your rows are numbered from 0. Whose index should they carry?")
def new_index_lost(train, new):
    categories = sorted(set(train))
    rows = [[int(value == category) for category in categories] for value in new]
    return pd.DataFrame(rows, columns=categories)


@mistake(
    "encode_like",
    "Your columns come in order of first appearance in `train`. Which order is asked for?",
)
def train_unsorted(train, new):
    return pd.get_dummies(new, dtype=int).reindex(columns=train.unique(), fill_value=0)


@mistake(
    "encode_like",
    "A value also matches the categories whose names occur inside it. Which comparison matches "
    "whole values?",
)
def matches_new_substrings(train, new):
    return pd.DataFrame(
        {
            category: new.str.contains(category) if isinstance(category, str) else new == category
            for category in sorted(set(train))
        }
    )


@mistake(
    "encode_like",
    "With two training categories, an unseen value is encoded as the first one. Is a row that is "
    "not in the second category always in the first?",
)
def complements_second_category(train, new):
    categories = sorted(set(train))
    result = pd.DataFrame({category: new == category for category in categories})
    if len(categories) == 2:
        result[categories[0]] = ~result[categories[1]]
    return result


@mistake(
    "encode_like",
    "You select a column for a training category that `new` lacks, so it does not exist. What "
    "should that column hold?",
)
def selects_absent_column(train, new):
    return pd.get_dummies(new, dtype=int)[sorted(set(train))]


@mistake(
    "encode_like",
    "The training categories became your row labels. Which axis does `reindex` change by default?",
)
def reindexes_rows(train, new):
    return pd.get_dummies(new, dtype=int).reindex(sorted(set(train)), fill_value=0)


@mistake(
    "encode_like",
    "An unseen value is encoded as the last category. If its code is -1, which position does that "
    "select?",
)
def encodes_unseen_as_last(train, new):
    categories = pd.Index(sorted(set(train)))
    rows = np.eye(len(categories))[categories.get_indexer(new)]
    return pd.DataFrame(rows, index=new.index, columns=categories)


@mistake(
    "encode_like",
    "The rows with an unseen category are missing. What should such a row hold?",
)
def drops_unseen_rows(train, new):
    known = new[new.isin(train)]
    return pd.DataFrame({category: known == category for category in sorted(set(train))})


@alternative("encode_like")
def with_reindex(train, new):
    return pd.get_dummies(new).reindex(columns=sorted(set(train)), fill_value=0)


@alternative("encode_like")
def with_fitted_encoder(train, new):
    encoder = OneHotEncoder(handle_unknown="ignore").fit(train.to_numpy().reshape(-1, 1))
    rows = encoder.transform(new.to_numpy().reshape(-1, 1)).toarray()
    return pd.DataFrame(rows, index=new.index, columns=encoder.categories_[0])


@mistake(
    "ordinal_vs_one_hot",
    "Your codes follow the sorted categories. Where does your function use `order`?",
)
def sorted_codes(values, order, y):
    codes = np.unique(values, return_inverse=True)[1] + 1
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    return np.mean((y - line) ** 2), np.mean((y - y.groupby(values).transform("mean")) ** 2)


@mistake(
    "ordinal_vs_one_hot",
    "Your first error is the smaller one. Can codes ever fit the training rows better than "
    "indicators?",
)
def pair_swapped(values, order, y):
    codes = [order.index(value) + 1 for value in values]
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    return np.mean((y - y.groupby(values).transform("mean")) ** 2), np.mean((y - line) ** 2)


@mistake(
    "ordinal_vs_one_hot",
    "Your line through the codes is forced through the origin. Which column does its design lack?",
)
def no_intercept(values, order, y):
    codes = np.array([order.index(value) + 1 for value in values])
    line = codes * (codes @ y) / (codes @ codes)
    return np.mean((y - line) ** 2), np.mean((y - y.groupby(values).transform("mean")) ** 2)


@mistake(
    "ordinal_vs_one_hot",
    "Your numbers are R squared, where higher is better. Is that the measure asked for?",
)
def scores_for_errors(values, order, y):
    codes = [[order.index(value) + 1] for value in values]
    designs = [codes, pd.get_dummies(values, drop_first=True).to_numpy()]
    return tuple(LinearRegression().fit(X, y).score(X, y) for X in designs)


@mistake(
    "ordinal_vs_one_hot",
    "With an integer `y`, your second error is too high. What is the dtype of the array that "
    "holds the category means?",
)
def truncates_means(values, order, y):
    codes = [order.index(value) + 1 for value in values]
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    means = y.groupby(values).transform("mean").astype(y.dtype)
    return np.mean((y - line) ** 2), np.mean((y - means) ** 2)


@mistake(
    "ordinal_vs_one_hot",
    "With integer categories, two of them can end up with one code. If you replace them one "
    "after another, can a new code equal a category that is still to come?",
)
def replaces_codes_in_turn(values, order, y):
    codes = values.to_numpy(dtype=object, copy=True)
    for code, category in enumerate(order, start=1):
        codes[codes == category] = code
    codes = codes.astype(float)
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    return np.mean((y - line) ** 2), np.mean((y - y.groupby(values).transform("mean")) ** 2)


@mistake(
    "ordinal_vs_one_hot",
    "`np.linalg.lstsq` returns an empty array of residuals when there are no more rows than "
    "columns. How else can you get the squared error?",
)
def reads_lstsq_residuals(values, order, y):
    codes = np.column_stack([np.ones(len(y)), [order.index(value) + 1 for value in values]])
    indicators = pd.get_dummies(values, dtype=float)
    return tuple(np.linalg.lstsq(X, y)[1][0] / len(y) for X in (codes, indicators))


@mistake(
    "ordinal_vs_one_hot",
    "Your second error gives each category the same weight, whatever its size. What does the MSE "
    "average over?",
)
def averages_group_errors(values, order, y):
    codes = [order.index(value) + 1 for value in values]
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    return np.mean((y - line) ** 2), y.groupby(values).var(ddof=0).mean()


@mistake(
    "ordinal_vs_one_hot",
    "Your first error compares `y` with the codes themselves. Which model should turn the codes "
    "into predictions?",
)
def predicts_codes(values, order, y):
    codes = [order.index(value) + 1 for value in values]
    means = y.groupby(values).transform("mean")
    return np.mean((y - codes) ** 2), np.mean((y - means) ** 2)


@mistake(
    "ordinal_vs_one_hot",
    "Your numbers are mean absolute errors. What does the MSE do to each residual?",
)
def averages_absolute_errors(values, order, y):
    codes = [order.index(value) + 1 for value in values]
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    means = y.groupby(values).transform("mean")
    return np.mean(np.abs(y - line)), np.mean(np.abs(y - means))


@alternative("ordinal_vs_one_hot")
def line_and_group_means(values, order, y):
    codes = pd.Categorical(values, categories=order).codes
    line = np.polyval(np.polyfit(codes, y, 1), codes)
    return [np.mean((y - line) ** 2), np.mean((y - y.groupby(values).transform("mean")) ** 2)]


@alternative("ordinal_vs_one_hot")
def with_lstsq(values, order, y):
    indicators = np.column_stack([values == category for category in order]).astype(float)
    errors = []
    for features in (indicators @ np.arange(1, len(order) + 1), indicators):
        X = np.column_stack([np.ones(len(y)), features])
        errors.append(np.mean((y - X @ np.linalg.lstsq(X, y)[0]) ** 2))
    return np.array(errors)


@mistake(
    "linear_pipeline",
    "The numeric columns never reach your model. What does a column transformer do with the "
    "columns that you do not list?",
)
def remainder_dropped(categorical):
    encoder = OneHotEncoder(drop="first", handle_unknown="ignore")
    features = make_column_transformer((encoder, categorical), verbose_feature_names_out=False)
    return make_pipeline(features, LinearRegression())


@mistake(
    "linear_pipeline",
    "Your pipeline raises on a category that it has not seen. Which option of the encoder "
    "decides that?",
)
def raises_on_unseen(categorical):
    features = make_column_transformer(
        (OneHotEncoder(drop="first"), categorical),
        remainder="passthrough",
        verbose_feature_names_out=False,
    )
    return make_pipeline(features, LinearRegression())


@mistake(
    "linear_pipeline",
    "Every category has a column, so each block adds up to the intercept's column of ones. "
    "Which category should be the baseline?",
)
def no_baseline(categorical):
    features = make_column_transformer(
        (OneHotEncoder(handle_unknown="ignore"), categorical),
        remainder="passthrough",
        verbose_feature_names_out=False,
    )
    return make_pipeline(features, LinearRegression())


@mistake(
    "linear_pipeline",
    "Your predictions are right, but each feature name starts with a transformer's name. Which "
    "option of the column transformer adds that prefix?",
)
def prefixed_names(categorical):
    encoder = OneHotEncoder(drop="first", handle_unknown="ignore")
    features = make_column_transformer((encoder, categorical), remainder="passthrough")
    return make_pipeline(features, LinearRegression())


@mistake(
    "linear_pipeline",
    "A category coded as integers is treated as a quantity. What should pick the columns to "
    "encode: their dtype, or `categorical`?",
)
def picks_by_dtype(categorical):
    text = make_column_selector(dtype_exclude="number")
    features = make_column_transformer(
        (OneHotEncoder(drop="first", handle_unknown="ignore"), text),
        remainder="passthrough",
        verbose_feature_names_out=False,
    )
    return make_pipeline(features, LinearRegression())


@mistake(
    "linear_pipeline",
    "Your predictions are right, but the numeric columns are rescaled, so their weights are in "
    "other units. What should happen to the columns that are not listed?",
)
def scales_remainder(categorical):
    encoder = OneHotEncoder(drop="first", handle_unknown="ignore")
    features = make_column_transformer(
        (encoder, categorical), remainder=StandardScaler(), verbose_feature_names_out=False
    )
    return make_pipeline(features, LinearRegression())


@mistake(
    "linear_pipeline",
    "Your last step penalises the weights, which shrinks that of a column with small values. "
    "Which model is plain least squares?",
)
def ends_in_weak_ridge(categorical):
    encoder = OneHotEncoder(drop="first", handle_unknown="ignore")
    features = make_column_transformer(
        (encoder, categorical), remainder="passthrough", verbose_feature_names_out=False
    )
    return make_pipeline(features, Ridge(alpha=0.01))


@mistake(
    "linear_pipeline",
    "With many categories, your encoder merges some into one column. Does the question set a "
    "limit on their number?",
)
def limits_category_count(categorical):
    encoder = OneHotEncoder(drop="first", handle_unknown="ignore", max_categories=10)
    features = make_column_transformer(
        (encoder, categorical), remainder="passthrough", verbose_feature_names_out=False
    )
    return make_pipeline(features, LinearRegression())


@mistake(
    "linear_pipeline",
    "Your encoder merges the rare categories into one column. Does the question treat them "
    "differently from the others?",
)
def merges_rare_categories(categorical):
    encoder = OneHotEncoder(drop="first", handle_unknown="ignore", min_frequency=2)
    features = make_column_transformer(
        (encoder, categorical), remainder="passthrough", verbose_feature_names_out=False
    )
    return make_pipeline(features, LinearRegression())


@mistake(
    "linear_pipeline",
    "The numeric columns never reach your model, and each feature name has a prefix. Which two "
    "options of the column transformer decide that?",
)
def keeps_transformer_defaults(categorical):
    encoder = OneHotEncoder(drop="first", handle_unknown="ignore")
    return make_pipeline(make_column_transformer((encoder, categorical)), LinearRegression())


@mistake(
    "linear_pipeline",
    "The column transformer gets a list inside a list. Is `categorical` one name, or already a "
    "list?",
)
def nests_column_list(categorical):
    encoder = OneHotEncoder(drop="first", handle_unknown="ignore")
    features = make_column_transformer(
        (encoder, [categorical]), remainder="passthrough", verbose_feature_names_out=False
    )
    return make_pipeline(features, LinearRegression())


@alternative("linear_pipeline")
def sparse_named_steps(categorical):
    features = ColumnTransformer(
        [("categories", OneHotEncoder(drop="first", handle_unknown="ignore"), categorical)],
        remainder="passthrough",
        sparse_threshold=1.0,
        verbose_feature_names_out=False,
    )
    return Pipeline([("features", features), ("model", LinearRegression())])


@alternative("linear_pipeline")
def numbers_first(categorical):
    features = make_column_transformer(
        ("passthrough", lambda frame: [name for name in frame if name not in categorical]),
        *[(OneHotEncoder(drop="first", handle_unknown="ignore"), [name]) for name in categorical],
        verbose_feature_names_out=False,
    )
    return make_pipeline(features, LinearRegression())


@mistake(
    "named_coefficients",
    "You have more coefficients than names. Do the weights belong to the columns that go into "
    "the encoder, or to those that come out?",
)
def input_names(pipeline):
    return pd.Series(pipeline[-1].coef_, index=pipeline.feature_names_in_)


@mistake(
    "named_coefficients",
    "You look a step up by name, and other pipelines name their steps differently. How else can "
    "you reach the last step?",
)
def steps_by_name(pipeline):
    names = pipeline.named_steps["columntransformer"].get_feature_names_out()
    return pd.Series(pipeline.named_steps["linearregression"].coef_, index=names)


@mistake(
    "named_coefficients",
    "You take the second step to be the model. Where is the model in a pipeline of three steps?",
)
def second_step(pipeline):
    return pd.Series(pipeline[1].coef_, index=pipeline[0].get_feature_names_out())


@mistake(
    "named_coefficients",
    "You take the names from the first step. What if a second transformer changes the columns?",
)
def first_step_names(pipeline):
    return pd.Series(pipeline[-1].coef_, index=pipeline[0].get_feature_names_out())


@mistake(
    "named_coefficients",
    "Your Series is sorted by name. In which order does the model see its features?",
)
def sorted_by_name(pipeline):
    names = pipeline[:-1].get_feature_names_out()
    return pd.Series(pipeline[-1].coef_, index=names).sort_index()


@mistake(
    "named_coefficients",
    "With a single feature you return a number, not a Series. What does `squeeze` do to a table "
    "with one entry?",
)
def squeezes_one_feature(pipeline):
    return pd.DataFrame(pipeline[-1].coef_, index=pipeline[:-1].get_feature_names_out()).squeeze()


@mistake(
    "named_coefficients",
    "You take the names from the first two steps at most. How can you select all the steps "
    "before the model, however many there are?",
)
def reads_two_transformers(pipeline):
    return pd.Series(pipeline[-1].coef_, index=pipeline[:-1][:2].get_feature_names_out())


@mistake(
    "named_coefficients",
    "You ask the whole pipeline for its feature names, and its last step has none. Which steps "
    "make the features?",
)
def reads_names_from_whole_pipeline(pipeline):
    return pd.Series(pipeline[-1].coef_, index=pipeline.get_feature_names_out())


@mistake(
    "named_coefficients",
    "A pipeline has no `coef_` of its own. Which of its steps holds the weights?",
)
def reads_pipeline_coef(pipeline):
    return pd.Series(pipeline.coef_, index=pipeline[:-1].get_feature_names_out())


@alternative("named_coefficients")
def names_step_by_step(pipeline):
    *transformers, (_, model) = pipeline.steps
    names = pipeline.feature_names_in_
    for _, transformer in transformers:
        names = transformer.get_feature_names_out(names)
    return pd.Series(dict(zip(names, model.coef_, strict=True)), name="coefficient")


@mistake("category_gap", "Your gaps have the wrong sign. Which category is subtracted from which?")
def b_minus_a(coefficients, column, a, b):
    return coefficients.get(f"{column}_{b}", 0) - coefficients.get(f"{column}_{a}", 0)


@mistake(
    "category_gap",
    "The baseline has no entry to look up. How much does it add to a prediction?",
)
def baseline_looked_up(coefficients, column, a, b):
    return coefficients[f"{column}_{a}"] - coefficients[f"{column}_{b}"]


@mistake(
    "category_gap",
    "A coefficient alone compares `a` with the baseline. What if `b` is another category?",
)
def ignores_b(coefficients, column, a, b):
    return coefficients.get(f"{column}_{a}", 0)


@mistake(
    "category_gap",
    "Your code joins the name with `+`, which fails on an integer category. How else can you "
    "build the name?",
)
def text_only(coefficients, column, a, b):
    return coefficients.get(column + "_" + a, 0) - coefficients.get(column + "_" + b, 0)


@mistake(
    "category_gap",
    "You also match longer names that contain the one you look for, as `zone_10` contains "
    "`zone_1`. How can you look up one exact name?",
)
def matches_part_of_name(coefficients, column, a, b):
    first, second = (coefficients.filter(like=f"{column}_{value}").sum() for value in (a, b))
    return first - second


@mistake(
    "category_gap",
    "You split the names at an underscore, but a column or a category can contain one too. Could "
    "you build the name instead?",
)
def splits_names(coefficients, column, a, b):
    weights = {
        name.split("_")[-1]: weight
        for name, weight in coefficients.items()
        if name.startswith(f"{column}_")
    }
    return weights.get(str(a), 0) - weights.get(str(b), 0)


@mistake(
    "category_gap",
    "You take the category 0 for the baseline, even when it has a coefficient. What identifies "
    "the baseline?",
)
def takes_zero_for_baseline(coefficients, column, a, b):
    first, second = (coefficients.get(f"{column}_{value}", 0) if value else 0 for value in (a, b))
    return first - second


@mistake(
    "category_gap",
    "For the baseline, your lookup gives None, which cannot be subtracted. Which number should "
    "stand in for its coefficient?",
)
def defaults_to_none(coefficients, column, a, b):
    return coefficients.get(f"{column}_{a}") - coefficients.get(f"{column}_{b}")


@mistake(
    "category_gap",
    "You return 0 whenever either category is the baseline. Only the baseline's own weight is 0: "
    "what about the other's?",
)
def returns_zero_with_baseline(coefficients, column, a, b):
    first, second = (coefficients.get(f"{column}_{value}") for value in (a, b))
    return 0 if first is None or second is None else first - second


@mistake(
    "category_gap",
    "You also match names that end with the one you look for, as `old_drug_A` ends with `drug_A`. "
    "How can you look up one exact name?",
)
def matches_end_of_name(coefficients, column, a, b):
    names = coefficients.index.str
    first, second = (coefficients[names.endswith(f"{column}_{value}")].sum() for value in (a, b))
    return first - second


@alternative("category_gap")
def difference_of_rows(coefficients, column, a, b):
    row_a = (coefficients.index == f"{column}_{a}").astype(float)
    row_b = (coefficients.index == f"{column}_{b}").astype(float)
    return (row_a - row_b) @ coefficients.to_numpy()


@mistake(
    "ridge_pipeline",
    "Your penalty pulls every category towards the first one. Does ridge need a baseline?",
)
def ridge_with_baseline(categorical, alpha):
    encoder = OneHotEncoder(drop="first", handle_unknown="ignore")
    features = make_column_transformer((encoder, categorical), remainder="passthrough")
    return make_pipeline(features, Ridge(alpha=alpha))


@mistake("ridge_pipeline", "Your penalty has the same strength every time. Where does `alpha` go?")
def default_alpha(categorical, alpha):
    encoder = OneHotEncoder(handle_unknown="ignore")
    features = make_column_transformer((encoder, categorical), remainder="passthrough")
    return make_pipeline(features, Ridge())


@mistake(
    "ridge_pipeline",
    "You standardise the numeric columns, which changes what the penalty charges for. What does "
    "the question say about them?",
)
def numbers_scaled(categorical, alpha):
    encoder = OneHotEncoder(handle_unknown="ignore")
    features = make_column_transformer((encoder, categorical), remainder=StandardScaler())
    return make_pipeline(features, Ridge(alpha=alpha))


@mistake(
    "ridge_pipeline",
    "Your ridge pipeline raises on a category that it has not seen. Which option of the encoder "
    "decides that?",
)
def ridge_raises_on_unseen(categorical, alpha):
    features = make_column_transformer((OneHotEncoder(), categorical), remainder="passthrough")
    return make_pipeline(features, Ridge(alpha=alpha))


@mistake(
    "ridge_pipeline",
    "A column with two categories loses one of them. Which categories should ridge keep?",
)
def drops_if_binary(categorical, alpha):
    encoder = OneHotEncoder(drop="if_binary", handle_unknown="ignore")
    features = make_column_transformer((encoder, categorical), remainder="passthrough")
    return make_pipeline(features, Ridge(alpha=alpha))


@mistake(
    "ridge_pipeline",
    "Your penalty is too strong when `alpha` is below 1. Does `Ridge` get the value that was "
    "passed in?",
)
def clips_alpha(categorical, alpha):
    encoder = OneHotEncoder(handle_unknown="ignore")
    features = make_column_transformer((encoder, categorical), remainder="passthrough")
    return make_pipeline(features, Ridge(alpha=max(alpha, 1)))


@mistake(
    "ridge_pipeline",
    "Your encoder merges the rare categories into one column. Which categories should have a "
    "column of their own?",
)
def ridge_merges_rare_categories(categorical, alpha):
    encoder = OneHotEncoder(handle_unknown="ignore", min_frequency=2)
    features = make_column_transformer((encoder, categorical), remainder="passthrough")
    return make_pipeline(features, Ridge(alpha=alpha))


@mistake(
    "ridge_pipeline",
    "Your predictions ignore the numeric columns. What does a column transformer do with the "
    "columns that you do not list?",
)
def drops_ridge_remainder(categorical, alpha):
    features = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), categorical))
    return make_pipeline(features, Ridge(alpha=alpha))


@alternative("ridge_pipeline")
def sparse_ridge(categorical, alpha):
    features = ColumnTransformer(
        [("categories", OneHotEncoder(handle_unknown="ignore"), categorical)],
        remainder="passthrough",
        sparse_threshold=1.0,
    )
    return Pipeline([("features", features), ("model", Ridge(alpha))])


@alternative("ridge_pipeline")
def codes_then_indicators(categorical, alpha):
    encoder = make_pipeline(
        OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1),
        OneHotEncoder(handle_unknown="ignore", sparse_output=False),
    )
    features = make_column_transformer((encoder, categorical), remainder="passthrough")
    return make_pipeline(features, Ridge(alpha=alpha, solver="svd"))


@mistake(
    "encoding_facts",
    "Hours of the day have a natural order. What else did coding them as 1, 2, 3, ... assume?",
)
def order_is_enough():
    return {"a", "b", "c", "f", "h"}


@mistake(
    "encoding_facts",
    "Take any line through the codes. Could a model with one free level per category copy it?",
)
def codes_can_win():
    return {"c", "f", "h"}


@mistake(
    "encoding_facts",
    "Write down the encoded row of an unseen category, then that of the dropped one. How do they "
    "differ?",
)
def unseen_is_special():
    return {"b", "f", "h"}


@mistake(
    "encoding_facts",
    "Suppose that the test set lacks one category. Which columns would it get if encoded alone?",
)
def encode_separately():
    return {"b", "c", "d", "f", "h"}


@mistake(
    "encoding_facts",
    "Another baseline changes the weights. Does it change which levels the model can give to the "
    "categories?",
)
def baseline_changes_fit():
    return {"b", "c", "e", "f", "h"}


@mistake(
    "encoding_facts",
    "Which of a pipeline's methods lets its steps learn from data, and which only applies them?",
)
def pipeline_refits():
    return {"b", "c", "h"}


@mistake(
    "encoding_facts",
    "The model also has an intercept and other features. What is the coefficient of "
    "`occupation_Management` measured from?",
)
def coefficient_is_mean():
    return {"b", "c", "f", "g", "h"}


@mistake(
    "encoding_facts",
    "With only two categories, is there a pair of levels that a straight line cannot pass through?",
)
def two_codes_differ():
    return {"b", "c", "f"}


@alternative("encoding_facts")
def as_list():
    return ["h", "f", "c", "b"]
