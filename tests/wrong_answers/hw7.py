"""Wrong answers to hw7, model-written and model-labelled from the lesson alone."""
# ruff: noqa: E501
# fmt: off

ANSWERS = [
    ('plot_marginals', 'limits copied from the wind hide the data (subtle)', '''def plot_marginals(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values in zip(panels, [y, np.log(y)]):
        panel.hist(values, bins=20, density=True)
        points = np.linspace(values.min(), values.max(), 200)
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel="value", ylabel="density")
    panels[0].set_xlim(0, 5)
    panels[1].set_xlim(1, 3)
    return figure
'''),
    ('plot_marginals', 'log1p (subtle for large y)', '''def plot_marginals(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values in zip(panels, [y, np.log1p(y)]):
        panel.hist(values, bins=20, density=True)
        points = np.linspace(values.min(), values.max(), 200)
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel="value", ylabel="density")
    return figure
'''),
    ('plot_marginals', 'range from 0 drops negative logs (subtle)', '''def plot_marginals(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values in zip(panels, [y, np.log(y)]):
        panel.hist(values, bins=20, density=True, range=(0, values.max()))
        points = np.linspace(values.min(), values.max(), 200)
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel="value", ylabel="density")
    return figure
'''),
    ('plot_marginals', 'curve starts at 0 and misses negative logs (subtle)', '''def plot_marginals(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values in zip(panels, [y, np.log(y)]):
        panel.hist(values, bins=20, density=True)
        points = np.linspace(0, values.max(), 200)
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel="value", ylabel="density")
    return figure
'''),
    ('plot_marginals', 'draws on an existing figure (subtle)', '''def plot_marginals(y):
    figure = plt.gcf()
    panels = [plt.subplot(1, 2, 1), plt.subplot(1, 2, 2)]
    for panel, values in zip(panels, [y, np.log(y)]):
        panel.hist(values, bins=20, density=True)
        points = np.linspace(values.min(), values.max(), 200)
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel="value", ylabel="density")
    return figure
'''),
    ('plot_marginals', 'curve joined in the unsorted order of the data (subtle)', '''def plot_marginals(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values in zip(panels, [y, np.log(y)]):
        panel.hist(values, bins=20, density=True)
        points = values
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel="value", ylabel="density")
    return figure
'''),
    ('plot_marginals', 'heights sum to 1', '''def plot_marginals(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values in zip(panels, [y, np.log(y)]):
        panel.hist(values, bins=20, weights=np.ones(len(y)) / len(y))
        points = np.linspace(values.min(), values.max(), 200)
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel="value", ylabel="density")
    return figure
'''),
    ('plot_marginals', 'reads the global peak', '''def plot_marginals(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values in zip(panels, [peak, np.log(peak)]):
        panel.hist(values, bins=20, density=True)
        points = np.linspace(values.min(), values.max(), 200)
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel="value", ylabel="density")
    return figure
'''),
    ('plot_marginals', 'a kernel density estimate for the normal', '''import seaborn as sns
def plot_marginals(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values in zip(panels, [y, np.log(y)]):
        panel.hist(values, bins=20, density=True)
        points = np.linspace(values.min(), values.max(), 200)
        sns.kdeplot(values, ax=panel)
        panel.set(xlabel="value", ylabel="density")
    return figure
'''),
    ('plot_marginals', 'only the last panel is labelled', '''def plot_marginals(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values in zip(panels, [y, np.log(y)]):
        panel.hist(values, bins=20, density=True)
        points = np.linspace(values.min(), values.max(), 200)
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        plt.xlabel("value"); plt.ylabel("density")
    return figure
'''),
    ('plot_marginals', 'logarithmic x axis on the second panel as well', '''def plot_marginals(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values in zip(panels, [y, np.log(y)]):
        panel.hist(values, bins=20, density=True)
        points = np.linspace(values.min(), values.max(), 200)
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel="value", ylabel="density")
    panels[1].set_xscale("log")
    return figure
'''),
    ('plot_marginals', 'removed API normed=', '''def plot_marginals(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values in zip(panels, [y, np.log(y)]):
        panel.hist(values, bins=20, normed=True)
        points = np.linspace(values.min(), values.max(), 200)
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel="value", ylabel="density")
    return figure
'''),
    ('plot_marginals', 'histogram of the distinct values (subtle)', '''def plot_marginals(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values in zip(panels, [y, np.log(y)]):
        panel.hist(np.unique(values), bins=20, density=True)
        points = np.linspace(values.min(), values.max(), 200)
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel="value", ylabel="density")
    return figure
'''),
    ('zero_crossing', 'abs of the crossing (subtle)', '''def zero_crossing(x, y):
    slope, intercept = np.polyfit(x, y, 1)
    return abs(intercept / slope)
'''),
    ('zero_crossing', 'assumes a falling line (subtle)', '''def zero_crossing(x, y):
    slope, intercept = np.polyfit(x, y, 1)
    return intercept / abs(slope)
'''),
    ('zero_crossing', 'regresses x on y (subtle on exact lines)', '''def zero_crossing(x, y):
    return np.polyfit(y, x, 1)[1]
'''),
    ('zero_crossing', 'mixes ddof in cov and var', '''def zero_crossing(x, y):
    slope = np.cov(x, y)[0, 1] / np.var(x)
    return x.mean() - y.mean() / slope
'''),
    ('zero_crossing', 'reads the global wind_line', '''def zero_crossing(x, y):
    return -wind_line.intercept_ / wind_line.coef_[0]
'''),
    ('zero_crossing', 'centres x in place (subtle)', '''def zero_crossing(x, y):
    centre = x.mean()
    x = np.asarray(x, dtype=float)
    x -= centre
    return centre - y.mean() * (x @ x) / (x @ y)
'''),
    ('zero_crossing', 'rounds to one decimal', '''def zero_crossing(x, y):
    slope, intercept = np.polyfit(x, y, 1)
    return round(-intercept / slope, 1)
'''),
    ('log_model', 'log1p and expm1', '''def log_model():
    return TransformedTargetRegressor(LinearRegression(), func=np.log1p, inverse_func=np.expm1)
'''),
    ('log_model', 'adds 1e-6 before the log (subtle)', '''def log_model():
    return TransformedTargetRegressor(LinearRegression(), func=lambda y: np.log(y + 1e-6), inverse_func=np.exp)
'''),
    ('log_model', 'clips y at 1e-3 (subtle)', '''def log_model():
    return TransformedTargetRegressor(LinearRegression(), func=lambda y: np.log(np.maximum(y, 1e-3)), inverse_func=np.exp)
'''),
    ('log_model', 'ridge penalty (subtle)', '''from sklearn.linear_model import Ridge
def log_model():
    return TransformedTargetRegressor(Ridge(), func=np.log, inverse_func=np.exp)
'''),
    ('log_model', 'positive=True to keep predictions positive (subtle)', '''def log_model():
    return TransformedTargetRegressor(LinearRegression(positive=True), func=np.log, inverse_func=np.exp)
'''),
    ('log_model', 'already fitted to the wind (subtle)', '''def log_model():
    return TransformedTargetRegressor(LinearRegression(), func=np.log, inverse_func=np.exp).fit(pressure, peak)
'''),
    ('log_model', 'returns one shared estimator (subtle)', '''shared = TransformedTargetRegressor(LinearRegression(), func=np.log, inverse_func=np.exp)
def log_model():
    return shared
'''),
    ('log_model', 'log10 with exp', '''def log_model():
    return TransformedTargetRegressor(LinearRegression(), func=np.log10, inverse_func=np.exp)
'''),
    ('gamma_model', 'a small penalty remains (subtle)', '''from sklearn.preprocessing import *
from sklearn.linear_model import *
def gamma_model():
    return make_pipeline(StandardScaler(), GammaRegressor(alpha=0.01))
'''),
    ('gamma_model', 'more iterations and no scaling', '''from sklearn.preprocessing import *
from sklearn.linear_model import *
def gamma_model():
    return GammaRegressor(alpha=0, max_iter=10000)
'''),
    ('gamma_model', 'subtracts a fixed 1000 (subtle)', '''from sklearn.preprocessing import *
from sklearn.linear_model import *
def gamma_model():
    return make_pipeline(FunctionTransformer(lambda X: X - 1000), GammaRegressor(alpha=0))
'''),
    ('gamma_model', 'Normalizer scales rows', '''from sklearn.preprocessing import *
from sklearn.linear_model import *
def gamma_model():
    return make_pipeline(Normalizer(), GammaRegressor(alpha=0))
'''),
    ('gamma_model', 'Poisson loss (subtle: right on both examples)', '''from sklearn.preprocessing import *
from sklearn.linear_model import *
def gamma_model():
    return make_pipeline(StandardScaler(), PoissonRegressor(alpha=0))
'''),
    ('gamma_model', "scaler overwrites the caller's X (subtle)", '''from sklearn.preprocessing import *
from sklearn.linear_model import *
def gamma_model():
    return make_pipeline(StandardScaler(copy=False), GammaRegressor(alpha=0))
'''),
    ('gamma_model', 'already fitted to the wind (subtle)', '''from sklearn.preprocessing import *
from sklearn.linear_model import *
def gamma_model():
    return make_pipeline(StandardScaler(), GammaRegressor(alpha=0)).fit(pressure, peak)
'''),
    ('gamma_model', 'scales without centring (subtle)', '''from sklearn.preprocessing import *
from sklearn.linear_model import *
def gamma_model():
    return make_pipeline(MaxAbsScaler(), GammaRegressor(alpha=0))
'''),
    ('mean_predictions', 'geometric mean of y for the log model (subtle)', '''def mean_predictions(X, y):
    linear = LinearRegression().fit(X, y).predict(X)
    log = np.exp(LinearRegression().fit(X, np.log(y)).predict(X))
    gamma = make_pipeline(StandardScaler(), GammaRegressor(alpha=0)).fit(X, y).predict(X)
    return pd.Series({"linear": linear.mean(), "log": np.exp(np.log(y).mean()), "gamma": gamma.mean(), "data": y.mean()})
'''),
    ('mean_predictions', 'assumes that Gamma matches the mean (subtle)', '''def mean_predictions(X, y):
    linear = LinearRegression().fit(X, y).predict(X)
    log = np.exp(LinearRegression().fit(X, np.log(y)).predict(X))
    gamma = make_pipeline(StandardScaler(), GammaRegressor(alpha=0)).fit(X, y).predict(X)
    return pd.Series({"linear": linear.mean(), "log": log.mean(), "gamma": y.mean(), "data": y.mean()})
'''),
    ('mean_predictions', 'default Gamma penalty (subtle)', '''def mean_predictions(X, y):
    linear = LinearRegression().fit(X, y).predict(X)
    log = np.exp(LinearRegression().fit(X, np.log(y)).predict(X))
    gamma = make_pipeline(StandardScaler(), GammaRegressor()).fit(X, y).predict(X)
    return pd.Series({"linear": linear.mean(), "log": log.mean(), "gamma": gamma.mean(), "data": y.mean()})
'''),
    ('mean_predictions', 'first column only (subtle)', '''def mean_predictions(X, y):
    X = X[:, :1]
    linear = LinearRegression().fit(X, y).predict(X)
    log = np.exp(LinearRegression().fit(X, np.log(y)).predict(X))
    gamma = make_pipeline(StandardScaler(), GammaRegressor(alpha=0)).fit(X, y).predict(X)
    return pd.Series({"linear": linear.mean(), "log": log.mean(), "gamma": gamma.mean(), "data": y.mean()})
'''),
    ('mean_predictions', 'rounds to two decimals (subtle: wrong for small y)', '''def mean_predictions(X, y):
    linear = LinearRegression().fit(X, y).predict(X)
    log = np.exp(LinearRegression().fit(X, np.log(y)).predict(X))
    gamma = make_pipeline(StandardScaler(), GammaRegressor(alpha=0)).fit(X, y).predict(X)
    return pd.Series({"linear": linear.mean(), "log": log.mean(), "gamma": gamma.mean(), "data": y.mean()}).round(2)
'''),
    ('mean_predictions', 'data from the global peak', '''def mean_predictions(X, y):
    linear = LinearRegression().fit(X, y).predict(X)
    log = np.exp(LinearRegression().fit(X, np.log(y)).predict(X))
    gamma = make_pipeline(StandardScaler(), GammaRegressor(alpha=0)).fit(X, y).predict(X)
    return pd.Series({"linear": linear.mean(), "log": log.mean(), "gamma": gamma.mean(), "data": peak.mean()})
'''),
    ('mean_predictions', 'clips negative linear predictions (subtle)', '''def mean_predictions(X, y):
    linear = LinearRegression().fit(X, y).predict(X)
    log = np.exp(LinearRegression().fit(X, np.log(y)).predict(X))
    gamma = make_pipeline(StandardScaler(), GammaRegressor(alpha=0)).fit(X, y).predict(X)
    return pd.Series({"linear": linear.clip(0).mean(), "log": log.mean(), "gamma": gamma.mean(), "data": y.mean()})
'''),
    ('smearing_factor', 'the normal-theory formula', '''def smearing_factor(X, y):
    logs = np.log(y)
    fitted = LinearRegression().fit(X, logs).predict(X)
    return np.exp(np.var(logs - fitted) / 2)
'''),
    ('smearing_factor', 'ratio of means (subtle: right on the example)', '''def smearing_factor(X, y):
    logs = np.log(y)
    fitted = LinearRegression().fit(X, logs).predict(X)
    return y.mean() / np.exp(fitted).mean()
'''),
    ('smearing_factor', 'first column only (subtle)', '''def smearing_factor(X, y):
    X = X[:, :1]
    logs = np.log(y)
    fitted = LinearRegression().fit(X, logs).predict(X)
    return np.mean(np.exp(logs - fitted))
'''),
    ('smearing_factor', 'clips y at 1 (subtle)', '''def smearing_factor(X, y):
    logs = np.log(np.maximum(y, 1))
    fitted = LinearRegression().fit(X, logs).predict(X)
    return np.mean(np.exp(logs - fitted))
'''),
    ('smearing_factor', 'logs take the integer dtype of y (subtle)', '''def smearing_factor(X, y):
    logs = y.copy()
    logs[:] = np.log(y)
    fitted = LinearRegression().fit(X, logs).predict(X)
    return np.mean(np.exp(logs - fitted))
'''),
    ('smearing_factor', 'uses the global log_fit', '''def smearing_factor(X, y):
    return np.mean(y / log_fit.predict(X))
'''),
    ('smearing_factor', 'prints', '''def smearing_factor(X, y):
    logs = np.log(y)
    fitted = LinearRegression().fit(X, logs).predict(X)
    print(np.mean(np.exp(logs - fitted)))
'''),
    ('gamma_deviance', 'rounded to 3 decimals', '''def gamma_deviance(y, mu):
    return round(np.mean(2 * (np.log(mu / y) + y / mu - 1)), 3)
'''),
    ('gamma_deviance', 'sum without the 2 (subtle: right for two rows)', '''def gamma_deviance(y, mu):
    return np.sum(np.log(mu / y) + y / mu - 1)
'''),
    ('gamma_deviance', 'reciprocal of integers (subtle)', '''def gamma_deviance(y, mu):
    return np.mean(2 * (np.log(mu / y) + y * np.reciprocal(mu) - 1))
'''),
    ('gamma_deviance', 'adds an epsilon (subtle: wrong for small y)', '''def gamma_deviance(y, mu):
    y, mu = y + 1e-8, mu + 1e-8
    return np.mean(2 * (np.log(mu / y) + y / mu - 1))
'''),
    ('gamma_deviance', 'divides y in place (subtle)', '''def gamma_deviance(y, mu):
    y = np.asarray(y, dtype=float)
    y /= mu
    return np.mean(2 * (y - np.log(y) - 1))
'''),
    ('gamma_deviance', 'always divides the larger by the smaller (subtle: right on the example)', '''def gamma_deviance(y, mu):
    r = np.maximum(y / mu, mu / y)
    return np.mean(2 * (r - np.log(r) - 1))
'''),
    ('gamma_deviance', 'swapped arguments', '''from sklearn.metrics import mean_gamma_deviance
def gamma_deviance(y, mu):
    return mean_gamma_deviance(mu, y)
'''),
    ('marginal_density', 'result takes the integer dtype of grid (subtle)', '''def marginal_density(grid, x_values, x_probabilities, mean, sigma):
    total = np.zeros_like(grid)
    for x, p in zip(x_values, x_probabilities):
        total[:] = total + p * norm.pdf(grid, mean(x), sigma)
    return total
'''),
    ('marginal_density', 'normalises over the grid (subtle)', '''def marginal_density(grid, x_values, x_probabilities, mean, sigma):
    total = np.zeros(len(grid))
    for x, p in zip(x_values, x_probabilities):
        total += p * norm.pdf(grid, mean(x), sigma)
    return total / np.trapezoid(total, grid)
'''),
    ('marginal_density', 'sorts the grid (subtle)', '''def marginal_density(grid, x_values, x_probabilities, mean, sigma):
    total = np.zeros(len(grid))
    for x, p in zip(x_values, x_probabilities):
        total += p * norm.pdf(np.sort(grid), mean(x), sigma)
    return total
'''),
    ('marginal_density', 'a dict by mean merges inputs with equal means (subtle)', '''def marginal_density(grid, x_values, x_probabilities, mean, sigma):
    total = np.zeros(len(grid))
    for m, p in dict(zip(mean(x_values), x_probabilities)).items():
        total += p * norm.pdf(grid, m, sigma)
    return total
'''),
    ('marginal_density', 'uses the index for x (subtle: right on the example)', '''def marginal_density(grid, x_values, x_probabilities, mean, sigma):
    total = np.zeros(len(grid))
    for x, p in enumerate(x_probabilities):
        total += p * norm.pdf(grid, mean(x), sigma)
    return total
'''),
    ('marginal_density', 'calls the global predict_line (line_mean in 0.1.0)', '''def marginal_density(grid, x_values, x_probabilities, mean, sigma):
    total = np.zeros(len(grid))
    for x, p in zip(x_values, x_probabilities):
        total += p * norm.pdf(grid, predict_line(x), sigma)
    return total
'''),
    ('marginal_density', '2 * sigma for sigma squared (subtle: right for sigma = 2)', '''def marginal_density(grid, x_values, x_probabilities, mean, sigma):
    total = np.zeros(len(grid))
    for x, p in zip(x_values, x_probabilities):
        total += p * np.exp(-(grid - mean(x)) ** 2 / (2 * sigma * 2)) / (sigma * np.sqrt(2 * np.pi))
    return total
'''),
    ('marginal_density', 'squeeze gives a 0-d result for one point (subtle)', '''def marginal_density(grid, x_values, x_probabilities, mean, sigma):
    total = np.zeros(len(grid))
    for x, p in zip(x_values, x_probabilities):
        total += p * norm.pdf(grid, mean(x), sigma)
    return total.squeeze()
'''),
]
