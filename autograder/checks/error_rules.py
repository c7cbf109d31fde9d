"""Rules that explain an exception from its text: removed APIs, and common slips."""

import re

# A pattern for "Type: message", and what replaces the removed name.
REMOVED_APIS = {
    r"OneHotEncoder.*unexpected keyword argument 'sparse'": "`sparse=` is now `sparse_output=`",
    r"has no attribute 'get_feature_names'": ("`get_feature_names` is now `get_feature_names_out`"),
    r"unexpected keyword argument 'squared'": (
        "`squared=` is gone: use `mean_squared_error` or `root_mean_squared_error`"
    ),
    r"(LinearRegression|Ridge|Lasso|ElasticNet).*unexpected keyword argument 'normalize'": (
        "`normalize=` is gone: leave it out, and use a `StandardScaler` step where you need scaling"
    ),
    r"unexpected keyword argument 'normed'": "`normed=` is now `density=`",
    r"unexpected keyword argument 'categorical_features'": (
        "`categorical_features=` is gone: choose the columns with a `ColumnTransformer`"
    ),
    r"module 'numpy' has no attribute '(float|int|object|str)'": "`np.{0}` is now plain `{0}`",
    r"`np\.(NaN|Inf)` was removed": "`np.NaN` and `np.Inf` are now `np.nan` and `np.inf`",
    r"module 'numpy' has no attribute 'product'": "`np.product` is now `np.prod`",
    r"'(?:DataFrame|Series)' object has no attribute '(as_matrix|get_values)'": (
        "`{0}()` is now `to_numpy()`"
    ),
    r"'(?:DataFrame|Series)' object has no attribute 'append'": "`append` is now `pd.concat`",
    r"'(?:DataFrame|Series)' object has no attribute 'iteritems'": "`iteritems()` is now `items()`",
    r"'(?:DataFrame|Series)' object has no attribute 'ix'": "`ix` is now `loc` or `iloc`",
    r"No module named 'sklearn\.(cross_validation|grid_search)'": (
        "`sklearn.{0}` is now `sklearn.model_selection`"
    ),
}
SLIPS = {
    r"NameError: name '(\w+)' is not defined": (
        "Nothing is named `{0}`. Is it misspelt, or is its import or its cell yet to be run?"
    ),
    r"UnboundLocalError.* '(\w+)'": "On this input, `{0}` is read before any line has assigned it.",
    r"truth value of an? (array|Series|DataFrame).* is ambiguous": (
        "`if`, `and`, `or`, `max` and `min` take single values, and yours got a whole {0}. "
        "NumPy has `np.where`, `&`, `|`, `np.maximum` and `np.minimum` for that."
    ),
    r"bitwise_xor|operand type\(s\) for \^": "In Python, `^` is not a power. That is `**`.",
    r"Cannot cast ufunc '\w+' output from dtype\('float\d+'\) to dtype\('int": (
        "An operator such as `-=` cannot store fractions in an array of integers. Make a new array."
    ),
    r"Expected (a 2-dimensional container|2D array)": (
        "scikit-learn needs a table with one column for each feature, and it got a flat sequence."
    ),
    r"^NotFittedError": "A model or transformer is used before its `fit` has been called.",
    r"inconsistent numbers of samples: \[(\d+), (\d+)\]": (
        "scikit-learn got {0} rows in one argument and {1} in another. Do both hold the same rows?"
    ),
    r"^InvalidParameterError: The '(\w+)' parameter of (\w+)": (
        "`{1}` does not accept the value that it gets for `{0}`. The error says what it needs."
    ),
    r"Found unknown categories": (
        "Your encoder rejects a category that it has not seen. Look at its `handle_unknown`."
    ),
    r"got estimator class instead|(?:list|ndarray)' .* '(?:fit|_validate_params)'": (
        "A class stands where an object is needed. Does each step have its parentheses?"
    ),
    r"([\w.]+?)(?:\.__init__)?\(\) got an unexpected keyword argument '(\w+)'": (
        "`{0}` has no parameter `{1}`. Its documentation lists the ones that it has."
    ),
    r"index \d+ is out of bounds for axis 0 with size 0": (
        "On this input, an array that you take an item from is empty."
    ),
    r"can only concatenate str \(not \"(?:int|float|numpy)": (
        "`+` joins text only with text, and here it got a number. An f-string takes both."
    ),
    r"Length of values \((\d+)\) does not match length of index \((\d+)\)": (
        "You pair {0} values with {1} labels. Do both come from the same step?"
    ),
    r"need at least one array to (?:concatenate|stack)|No objects to concatenate": (
        "On this input, the list that you stack or concatenate is empty."
    ),
    r"'numpy.ndarray' object has no attribute '(values|iloc|loc|index|columns|to_numpy)'": (
        "`{0}` belongs to pandas, and here you have a NumPy array. `np.asarray` takes either."
    ),
    r"'(Series|DataFrame|list)' object has no attribute '(reshape|flatten|shape|T)'": (
        "`{1}` belongs to NumPy's arrays, and here you have a {0}. `np.asarray` converts it."
    ),
    r"could not be broadcast together with shapes (\S+) (\S+)": (
        "You combine arrays of shapes {0} and {1} element by element. Should that be `@`, or "
        "should one of them have another shape?"
    ),
    r"ZeroDivisionError": "On this input, a number that you divide by is 0.",
    r"LinAlgError: Singular matrix": (
        "A matrix that you invert or solve with has dependent columns on this input."
    ),
    r"index (\d+) is out of bounds for axis \d+ with size \1\b": (
        "An index is one past the end. Positions count from 0."
    ),
    r"'(?:method|builtin_function_or_method)' object (?:is not|has no)": (
        "A method is used without being called. Is a pair of parentheses missing?"
    ),
    r"'NoneType' object": (
        "A value in your function is None. A method that works in place, such as `sort` or one "
        "with `inplace=True`, returns None, as does a helper without `return`."
    ),
}


def _match_rules(rules: dict[str, str], text: str) -> str | None:
    matches = ((re.search(pattern, text[:2000]), hint) for pattern, hint in rules.items())
    return next((hint.format(*match.groups()) for match, hint in matches if match), None)


def find_removed_api(error_text: str) -> str | None:
    replacement = _match_rules(REMOVED_APIS, error_text)
    return replacement and f"The library has changed: {replacement}."


def find_slip(error_text: str) -> str | None:
    return _match_rules(SLIPS, error_text)


def summarize_error(error_text: str) -> str:
    """Return an error's type, first words and unknown name, which seldom vary between versions."""
    names = re.findall(r"(?:no attribute|keyword argument) '(\w+)'", error_text[:300])
    return " ".join([*re.findall(r"[A-Za-z]+", error_text[:300])[:4], *names[:1]])
