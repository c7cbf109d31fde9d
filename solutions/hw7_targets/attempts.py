"""Known mistakes and other right answers for homework 7."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
import statsmodels.api as sm
from scipy.stats import norm
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.compose import TransformedTargetRegressor
from sklearn.linear_model import (
    GammaRegressor,
    LinearRegression,
    PoissonRegressor,
    Ridge,
    TweedieRegressor,
)
from sklearn.metrics import mean_gamma_deviance
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import (
    FunctionTransformer,
    MaxAbsScaler,
    MinMaxScaler,
    Normalizer,
    StandardScaler,
)

from autograder import alternative, mistake


@mistake("plot_marginals", "The area of your bars is not 1. Do they show counts, or a density?")
def counts(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        panel.hist(values)
        points = np.linspace(values.min(), values.max())
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel=label, ylabel="count")
    return figure


@mistake("plot_marginals", "Your curves have the wrong width. Is a normal's scale its variance?")
def variance_as_scale(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        panel.hist(values, density=True)
        points = np.linspace(values.min(), values.max())
        panel.plot(points, norm.pdf(points, values.mean(), values.var()))
        panel.set(xlabel=label, ylabel="density")
    return figure


@mistake("plot_marginals", "The second panel is on another scale. Which base does the log have?")
def base_ten(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values, label in zip(panels, [y, np.log10(y)], ["y", "log y"], strict=True):
        panel.hist(values, density=True)
        points = np.linspace(values.min(), values.max())
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel=label, ylabel="density")
    return figure


@mistake(
    "plot_marginals",
    "Your panels hide some or all of these data. Do your axis limits suit only the wind?",
)
def fixed_limits(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        panel.hist(values, density=True)
        points = np.linspace(values.min(), values.max())
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel=label, ylabel="density")
    panels[0].set_xlim(5, 100)
    panels[1].set_xlim(1.5, 5)
    return figure


@mistake(
    "plot_marginals",
    "The bars of your second panel do not show all the logs. Can a log be negative?",
)
def bins_from_zero(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        panel.hist(values, density=True, range=(0, values.max()))
        points = np.linspace(values.min(), values.max())
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel=label, ylabel="density")
    return figure


@mistake(
    "plot_marginals",
    "Your second curve covers only part of its histogram. Where does its grid start, and can a "
    "log be negative?",
)
def curve_from_zero(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        panel.hist(values, density=True)
        points = np.linspace(0, values.max())
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel=label, ylabel="density")
    return figure


@mistake(
    "plot_marginals",
    "If another figure is open, you draw on top of it. Which call starts a new one?",
)
def current_figure(y):
    figure, panels = plt.gcf(), [plt.subplot(1, 2, 1), plt.subplot(1, 2, 2)]
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        panel.hist(values, density=True)
        points = np.linspace(values.min(), values.max())
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel=label, ylabel="density")
    return figure


@mistake(
    "plot_marginals",
    "Your lines run back and forth. In which order does `plot` join the points that it is given?",
)
def unsorted_curve(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        panel.hist(values, density=True)
        points = values
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel=label, ylabel="density")
    return figure


@mistake(
    "plot_marginals", "Your second panel takes the log twice: of the values, and again on the axis."
)
def logarithmic_axis(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        panel.hist(values, density=True)
        points = np.linspace(values.min(), values.max())
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel=label, ylabel="density")
    panels[1].set_xscale("log")
    return figure


@mistake(
    "plot_marginals",
    "Your bars have area 1, but do not match the values. Is every value counted, and does each "
    "bar stand over its own bin?",
)
def distinct_values(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        panel.hist(np.unique(values), density=True)
        points = np.linspace(values.min(), values.max())
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel=label, ylabel="density")
    return figure


@mistake(
    "plot_marginals", "Your histograms are too coarse. How many bins does the question ask for?"
)
def few_bins(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        panel.hist(values, bins=6, density=True)
        points = np.linspace(values.min(), values.max())
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel=label, ylabel="density")
    return figure


@mistake(
    "plot_marginals", "Your second panel shows log(1 + y). Does a positive y need that offset?"
)
def log_of_one_plus_y(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values, label in zip(panels, [y, np.log1p(y)], ["y", "log y"], strict=True):
        panel.hist(values, density=True)
        points = np.linspace(values.min(), values.max())
        panel.plot(points, norm.pdf(points, values.mean(), values.std()))
        panel.set(xlabel=label, ylabel="density")
    return figure


@mistake(
    "plot_marginals",
    "Your second curve has the mean and width of y. Which values does that panel show?",
)
def normal_of_y_twice(y):
    figure, panels = plt.subplots(1, 2)
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        panel.hist(values, density=True)
        points = np.linspace(values.min(), values.max())
        panel.plot(points, norm.pdf(points, y.mean(), y.std()))
        panel.set(xlabel=label, ylabel="density")
    return figure


@alternative("plot_marginals")
def seaborn_with_density_estimate(y):
    figure, panels = plt.subplots(2, 1)
    for panel, values in zip(panels, [y, np.log(y)], strict=True):
        sns.histplot(values, stat="density", kde=True, ax=panel)
        sns.lineplot(
            x=values, y=norm.pdf(values, values.mean(), values.std()), errorbar=None, ax=panel
        )
    sns.despine()
    figure.supxlabel("y above, log y below")
    return figure


@alternative("plot_marginals")
def bars_at_bin_centres(y):
    figure, panels = plt.subplots(1, 2, sharey=True)
    for panel, values, label in zip(panels, [y, np.log(y)], ["y", "log y"], strict=True):
        heights, edges = np.histogram(values, density=True)
        centres = (edges[:-1] + edges[1:]) / 2
        panel.bar(centres, heights, width=np.diff(edges))
        panel.plot(centres, norm.pdf(centres, values.mean(), values.std()))
        panel.set_xlabel(label)
    panels[0].set_ylabel("density")
    return figure


@alternative("plot_marginals")
def pandas_bars(y):
    figure = plt.figure()
    for position, values in enumerate([pd.Series(y), np.log(pd.Series(y))], start=1):
        plt.subplot(1, 2, position)
        values.plot.hist(bins=10, density=True, rwidth=0.85)
        centre, spread = values.mean(), values.std()
        plt.axvline(centre)
        z = np.linspace(-4, 4, 60)
        plt.plot(centre + spread * z, np.exp(-(z**2) / 2) / (spread * np.sqrt(2 * np.pi)))
        plt.xlabel("value" if position == 1 else "ln(value)")
        plt.ylabel("p")
    return figure


@alternative("plot_marginals")
def stairs(y):
    figure, panels = plt.subplots(ncols=2)
    for panel, values in zip(panels, [y, np.log(y)], strict=True):
        heights, edges = np.histogram(values, bins=40, density=True)
        panel.stairs(heights, edges)
        panel.plot(edges, norm(*norm.fit(values)).pdf(edges))
    panels[0].set_xlabel("y")
    panels[1].set_xlabel("log y")
    figure.supylabel("density")
    return figure


@mistake("zero_crossing", "That is the prediction at x = 0. Which of the two should be zero?")
def returns_intercept(x, y):
    return np.polyfit(x, y, 1)[1]


@mistake("zero_crossing", "Put your result back into the line. Does it give 0? Watch the sign.")
def sign_lost(x, y):
    slope, intercept = np.polyfit(x, y, 1)
    return intercept / slope


@mistake("zero_crossing", "You fitted x from y, which is another line. Which errors are squared?")
def regresses_x_on_y(x, y):
    return np.polyfit(y, x, 1)[1]


@mistake("zero_crossing", "Slope and intercept have changed places. In which order do they come?")
def weights_swapped(x, y):
    intercept, slope = np.polyfit(x, y, 1)
    return -intercept / slope


@mistake("zero_crossing", "The caller's `x` has changed. What does `-=` do to an array?")
def centres_in_place(x, y):
    centre, x = x.mean(), np.asarray(x, dtype=float)
    x -= centre
    return centre - y.mean() * (x @ x) / (x @ y)


@alternative("zero_crossing")
def from_the_means(x, y):
    return x.mean() - y.mean() * np.var(x, ddof=1) / np.cov(x, y)[0, 1]


@alternative("zero_crossing")
def sklearn_line(x, y):
    line = LinearRegression().fit(x.reshape(-1, 1), y)
    return -line.intercept_ / line.coef_[0]


@mistake("log_model", "Your predictions are still logs. What brings them back to the units of y?")
def no_exp():
    return TransformedTargetRegressor(
        LinearRegression(), func=np.log, inverse_func=lambda z: z, check_inverse=False
    )


@mistake("log_model", "Your two functions do not undo each other. What does `log1p` compute?")
def log1p_with_exp():
    return TransformedTargetRegressor(
        LinearRegression(), func=np.log1p, inverse_func=np.exp, check_inverse=False
    )


@mistake("log_model", "A line in log(1 + y) is another model, which can predict below zero.")
def log1p_with_expm1():
    return TransformedTargetRegressor(LinearRegression(), func=np.log1p, inverse_func=np.expm1)


@mistake("log_model", "The steps of a pipeline transform X. Whose log does this model need?")
def log_of_inputs():
    return make_pipeline(FunctionTransformer(np.log), LinearRegression())


@mistake(
    "log_model",
    "Your predictions are too high for tiny targets. Does a positive y need an offset or a floor "
    "before its log?",
)
def offset_before_log():
    return TransformedTargetRegressor(
        LinearRegression(),
        func=lambda y: np.log(y + 1e-6),
        inverse_func=np.exp,
        check_inverse=False,
    )


@mistake(
    "log_model",
    "The estimator that you return has been fitted before. Does each call create a new one, "
    "and leave `fit` to the caller?",
)
def fitted_log_model():
    model = TransformedTargetRegressor(LinearRegression(), func=np.log, inverse_func=np.exp)
    return model.fit([[1000], [1010]], [6, 12])


@mistake("log_model", "Your slopes are shrunk towards zero. Does least squares have a penalty?")
def ridge_penalty():
    return TransformedTargetRegressor(Ridge(), func=np.log, inverse_func=np.exp)


@mistake("log_model", "Your model is linear in y itself. Which tool transforms the target?")
def target_untransformed():
    return LinearRegression()


@alternative("log_model")
def own_estimator():
    class LogLinear(RegressorMixin, BaseEstimator):
        def fit(self, X, y):
            self.weights_ = np.linalg.lstsq(np.c_[np.ones(len(X)), X], np.log(y))[0]
            return self

        def predict(self, X):
            return np.exp(self.weights_[0] + X @ self.weights_[1:])

    return LogLinear()


@mistake("gamma_model", "Your slopes are shrunk towards zero. What is the default penalty?")
def default_penalty():
    return make_pipeline(StandardScaler(), GammaRegressor())


@mistake("gamma_model", "On inputs near 1,000 your fit stops early. What does the solver see?")
def no_scaling():
    return GammaRegressor(alpha=0)


@mistake("gamma_model", "The link is right, but the loss belongs to counts. Which noise is meant?")
def poisson():
    return make_pipeline(StandardScaler(), PoissonRegressor(alpha=0))


@mistake("gamma_model", "You predict geometric means. A log link takes the log of the mean, not y.")
def log_of_target():
    return TransformedTargetRegressor(LinearRegression(), func=np.log, inverse_func=np.exp)


@mistake(
    "gamma_model",
    "The estimator that you return has been fitted before. Does each call create a new one, "
    "and leave `fit` to the caller?",
)
def fitted_gamma_model():
    return make_pipeline(StandardScaler(), GammaRegressor(alpha=0)).fit([[1000], [1010]], [10, 20])


@mistake("gamma_model", "Fitting overwrites the caller's `X`. Does your scaler work on a copy?")
def scales_in_place():
    return make_pipeline(StandardScaler(copy=False), GammaRegressor(alpha=0))


@mistake(
    "gamma_model",
    "Your fit converges when the only input is near 1,000, but not beside smaller inputs. "
    "Is each column centred on its own mean?",
)
def subtracts_one_thousand():
    return make_pipeline(FunctionTransformer(lambda X: X - 1000), GammaRegressor(alpha=0))


@mistake(
    "gamma_model",
    "Your fit stops early on an input with a narrow range near 1,000. Does your scaler centre?",
)
def scales_without_centring():
    return make_pipeline(MaxAbsScaler(), GammaRegressor(alpha=0))


@mistake(
    "gamma_model", "`Normalizer` scales each row to length 1. Which transformer scales each column?"
)
def scales_rows():
    return make_pipeline(Normalizer(), GammaRegressor(alpha=0))


@alternative("gamma_model")
def newton_solver():
    return GammaRegressor(alpha=0, solver="newton-cholesky")


@alternative("gamma_model")
def tweedie():
    return make_pipeline(MinMaxScaler(), TweedieRegressor(power=2, link="log", alpha=0))


@mistake("mean_predictions", "Your `log` entry is a mean of logs. Is it in the units of y?")
def mean_of_logs(X, y):
    log = LinearRegression().fit(X, np.log(y)).predict(X).mean()
    gamma = make_pipeline(StandardScaler(), GammaRegressor(alpha=0)).fit(X, y).predict(X).mean()
    return pd.Series({"linear": y.mean(), "log": log, "gamma": gamma, "data": y.mean()})


@mistake("mean_predictions", "Your `log` entry is too low. Which comes first, exp or the mean?")
def exp_after_mean(X, y):
    log = np.exp(LinearRegression().fit(X, np.log(y)).predict(X).mean())
    gamma = make_pipeline(StandardScaler(), GammaRegressor(alpha=0)).fit(X, y).predict(X).mean()
    return pd.Series({"linear": y.mean(), "log": log, "gamma": gamma, "data": y.mean()})


@mistake("mean_predictions", "Your `gamma` entry comes from a penalised fit. Check the defaults.")
def penalised_gamma(X, y):
    log = np.exp(LinearRegression().fit(X, np.log(y)).predict(X)).mean()
    gamma = make_pipeline(StandardScaler(), GammaRegressor()).fit(X, y).predict(X).mean()
    return pd.Series({"linear": y.mean(), "log": log, "gamma": gamma, "data": y.mean()})


@mistake(
    "mean_predictions",
    "Your `gamma` entry is exactly the data's mean, which a Gamma fit does not promise. "
    "Did you fit one, and did it converge on inputs near 1,000?",
)
def stalled_gamma(X, y):
    log = np.exp(LinearRegression().fit(X, np.log(y)).predict(X)).mean()
    gamma = GammaRegressor(alpha=0).fit(X, y).predict(X).mean()
    return pd.Series({"linear": y.mean(), "log": log, "gamma": gamma, "data": y.mean()})


@mistake("mean_predictions", "For small targets your entries lose their digits. Do you round them?")
def rounded_means(X, y):
    log = np.exp(LinearRegression().fit(X, np.log(y)).predict(X)).mean()
    gamma = make_pipeline(StandardScaler(), GammaRegressor(alpha=0)).fit(X, y).predict(X).mean()
    return pd.Series({"linear": y.mean(), "log": log, "gamma": gamma, "data": y.mean()}).round(2)


@alternative("mean_predictions")
def statsmodels_fits(X, y):
    design = sm.add_constant(X)
    family = sm.families.Gamma(sm.families.links.Log())
    predictions = {
        "linear": sm.OLS(y, design).fit().fittedvalues,
        "log": np.exp(sm.OLS(np.log(y), design).fit().fittedvalues),
        "gamma": sm.GLM(y, design, family).fit().fittedvalues,
        "data": y,
    }
    return pd.DataFrame(predictions).mean()


@alternative("mean_predictions")
def reweighted_least_squares(X, y):
    design = np.c_[np.ones(len(X)), X - X.mean(axis=0)]
    hat = design @ np.linalg.pinv(design)
    log_fit = hat @ np.log(y)
    log_mu = log_fit
    for _ in range(100):
        log_mu = hat @ (log_mu + y / np.exp(log_mu) - 1)
    columns = {"linear": hat @ y, "log": np.exp(log_fit), "gamma": np.exp(log_mu), "data": y}
    return pd.DataFrame(columns).mean()


@mistake("smearing_factor", "You get 1 for any data. What do least-squares residuals average to?")
def exp_of_mean_residual(X, y):
    return np.exp(np.mean(np.log(y) - LinearRegression().fit(X, np.log(y)).predict(X)))


@mistake("smearing_factor", "Your ratios are upside down. A residual is what minus what?")
def fitted_minus_observed(X, y):
    return np.mean(np.exp(LinearRegression().fit(X, np.log(y)).predict(X) - np.log(y)))


@mistake("smearing_factor", "That formula assumes normal residuals. Use the ones that you have.")
def normal_formula(X, y):
    return np.exp(np.var(np.log(y) - LinearRegression().fit(X, np.log(y)).predict(X)) / 2)


@mistake("smearing_factor", "You divided two means. Is that the same as the mean of the ratios?")
def ratio_of_means(X, y):
    return y.mean() / np.exp(LinearRegression().fit(X, np.log(y)).predict(X)).mean()


@mistake(
    "smearing_factor",
    "Your residuals are measured from the mean of the logs. Where does `X` come in?",
)
def no_fit(X, y):
    return np.mean(np.exp(np.log(y) - np.log(y).mean()))


@mistake(
    "smearing_factor", "You get the median of the ratios. Which average does the definition use?"
)
def median_ratio(X, y):
    return np.median(np.exp(np.log(y) - LinearRegression().fit(X, np.log(y)).predict(X)))


@alternative("smearing_factor")
def mean_ratio(X, y):
    design = np.c_[np.ones(len(X)), X]
    return np.mean(y / np.exp(design @ np.linalg.lstsq(design, np.log(y))[0]))


@mistake("gamma_deviance", "Observation and prediction have changed places. It is not symmetric.")
def arguments_swapped(y, mu):
    return np.mean(2 * (np.log(y / mu) + mu / y - 1))


@mistake("gamma_deviance", "Your result grows with the number of rows. A total, or a mean?")
def total_deviance(y, mu):
    return np.sum(2 * (np.log(mu / y) + y / mu - 1))


@mistake("gamma_deviance", "Your deviance can be negative. Which ratio is inside the log?")
def log_upside_down(y, mu):
    return np.mean(2 * (np.log(y / mu) + y / mu - 1))


@mistake("gamma_deviance", "You are off by a constant factor. Compare with the definition.")
def half_deviance(y, mu):
    return np.mean(np.log(mu / y) + y / mu - 1)


@mistake(
    "gamma_deviance",
    "Your deviance is slightly off for tiny values. Do positive arrays need a small constant "
    "added to them?",
)
def adds_epsilon(y, mu):
    ratio = (y + 1e-8) / (mu + 1e-8)
    return np.mean(2 * (ratio - np.log(ratio) - 1))


@mistake(
    "gamma_deviance", "You get half the sum of the terms, which is their mean only for two rows."
)
def half_total(y, mu):
    return np.sum(np.log(mu / y) + y / mu - 1)


@alternative("gamma_deviance")
def sklearn_metric(y, mu):
    return mean_gamma_deviance(y, mu)


@mistake("marginal_density", "Every x counts the same in your sum. Are they equally likely?")
def equal_weights(grid, x_values, x_probabilities, mean, sigma):
    return np.mean([norm.pdf(grid, mean(x), sigma) for x in x_values], axis=0)


@mistake("marginal_density", "You built a single bell. Do you average the means or the densities?")
def averages_the_means(grid, x_values, x_probabilities, mean, sigma):
    return norm.pdf(grid, x_probabilities @ mean(x_values), sigma)


@mistake("marginal_density", "Your bells have the wrong width. Is `sigma` a variance?")
def sigma_as_variance(grid, x_values, x_probabilities, mean, sigma):
    return norm.pdf(grid[:, None], mean(x_values), np.sqrt(sigma)) @ x_probabilities


@mistake("marginal_density", "Your values sum to 1. Must the heights of a density do that?")
def normalised_on_the_grid(grid, x_values, x_probabilities, mean, sigma):
    density = norm.pdf(grid[:, None], mean(x_values), sigma) @ x_probabilities
    return density / density.sum()


@mistake("marginal_density", "The area is 1 only when sigma is 1. A wider bell must also be what?")
def standard_height(grid, x_values, x_probabilities, mean, sigma):
    return norm.pdf((grid[:, None] - mean(x_values)) / sigma) @ x_probabilities


@mistake(
    "marginal_density",
    "For a grid of one point you return a number, where an array is needed. Which step "
    "removes every axis of length 1?",
)
def squeezed(grid, x_values, x_probabilities, mean, sigma):
    return np.squeeze(norm.pdf(grid[:, None], mean(x_values), sigma) @ x_probabilities)


@mistake(
    "marginal_density",
    "Your bells have the width `sigma` squared. Is the scale of a normal its variance?",
)
def variance_as_width(grid, x_values, x_probabilities, mean, sigma):
    return norm.pdf(grid[:, None], mean(x_values), sigma**2) @ x_probabilities


@alternative("marginal_density")
def point_by_point(grid, x_values, x_probabilities, mean, sigma):
    pairs = list(zip(x_values, x_probabilities, strict=True))
    heights = [sum(p * np.exp(-(((y - mean(x)) / sigma) ** 2) / 2) for x, p in pairs) for y in grid]
    return [height / (sigma * np.sqrt(2 * np.pi)) for height in heights]


@mistake(
    "marginals", "Two marginals look alike until you take logs. Which process has a normal log?"
)
def skewed_pair_swapped():
    return {"A": 2, "B": 1, "C": 5, "D": 3, "E": 4}


@mistake("marginals", "Both symmetric marginals have one peak. Where, and how sharp, is each?")
def symmetric_pair_swapped():
    return {"A": 4, "B": 5, "C": 1, "D": 3, "E": 2}


@mistake("marginals", "A parabola has two arms, but do they reach different values of y?")
def two_arms_two_bumps():
    return {"A": 4, "B": 1, "C": 5, "D": 2, "E": 3}


@mistake("target_facts", "Look at the five processes again. Can normal noise give a skewed y?")
def marginal_taken_for_noise():
    return {"a", "b", "d", "e", "g"}


@mistake("target_facts", "Which values can exp take, however large or small its argument?")
def doubts_positivity():
    return {"d", "e", "g"}


@mistake("target_facts", "Average the logs of 1 and 100, then take exp. Which mean is that?")
def misses_geometric_mean():
    return {"b", "e", "g"}


@mistake(
    "target_facts", "Is the log of a mean the mean of the logs? Compare the two fitted curves."
)
def link_taken_for_transform():
    return {"b", "c", "d", "e", "g"}


@mistake("target_facts", "Sketch the line through three small targets and then one very large one.")
def trusts_line_in_range():
    return {"b", "d", "e", "f", "g"}


@mistake("target_facts", "Move one target far away. Which follows it, the mean or the median?")
def misses_robustness():
    return {"b", "d", "g"}


@mistake("target_facts", "What was the mean of y / prediction for the fit that stalled?")
def ratio_taken_for_convergence():
    return {"b", "d", "e", "g", "h"}


@mistake("target_facts", "Shuffle y and leave x alone. What changes, and what does not?")
def marginal_fixes_conditional():
    return {"b", "d", "e"}
