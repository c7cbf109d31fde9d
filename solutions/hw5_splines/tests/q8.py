import numpy as np

from autograder import hidden, public
from solutions.hw5_splines.inputs import generate_even_sample, generate_wave, probe_two_models

OK_FORMAT = False
name = "q8"


# Loose enough for a sparse basis, which makes scikit-learn use an iterative solver.
TOLERANCE = 1e-3


@public(rtol=TOLERANCE, atol=1e-4)
def example_statement(periodic_model):
    """The example in the question, evaluated at hours 6, 30, 0 and 23"""
    hour = np.arange(24)
    model = periodic_model(24, 5)
    model.fit(hour.reshape(-1, 1), np.sin(2 * np.pi * hour / 24))
    return model.predict(np.array([[6], [30], [0], [23]]))


@public(rtol=TOLERANCE)
def example_two_models(periodic_model):
    """Periods 2.5 and 1 on data that cover several cycles, both fitted before either predicts"""
    x, y = np.linspace(-1.1, 4.5, 9).reshape(-1, 1), np.array([3, 7, 8, 4, 5, 9, 6, 2, 4])
    long_cycle, short_cycle = periodic_model(2.5, 6), periodic_model(1, 4)
    long_cycle.fit(x, y)
    short_cycle.fit(x, y)
    new_x = np.array([[-2.2], [0.4], [1.9], [6.1]])
    return {
        "the prediction for period 2.5": long_cycle.predict(new_x),
        "the prediction for period 1": short_cycle.predict(new_x),
        "whether a new model is already fitted": hasattr(periodic_model(7, 4), "n_features_in_"),
    }


@hidden(points=1, rtol=TOLERANCE)
def probe_whole_hours(periodic_model):
    """A day of whole hours, evaluated on both sides of midnight"""
    hour = np.tile(np.arange(24), 2)
    model = periodic_model(24, 6)
    model.fit(hour[:, None], generate_wave(hour, seed=11))
    return model.predict(np.array([[0.0], [1.5], [9.0], [16.0], [23.0], [23.75]]))


@hidden(points=1, rtol=TOLERANCE)
def probe_other_cycles(periodic_model):
    """A period that is not a whole number, evaluated in earlier and later cycles"""
    x, y = generate_even_sample(0.2, 7.2, seed=12)
    model = periodic_model(7.5, 5)
    model.fit(x[:, None], y)
    return model.predict(np.array([[-6.0], [-0.5], [3.0], [7.5], [9.0], [20.0]]))


@hidden(points=0.5, rtol=TOLERANCE)
def probe_independent_models(periodic_model):
    """Two models in use together: period 1 with 4 knots, and period 2 with 6"""
    models = periodic_model(1, 4), periodic_model(2, 6)
    return probe_two_models(*models, *generate_even_sample(-0.9, 1.4, seed=16))


@hidden(points=0.5, rtol=TOLERANCE)
def probe_long_record(periodic_model):
    """Training data that cover several cycles"""
    x, y = generate_even_sample(3.0, 32.0, seed=13)
    model = periodic_model(12, 8)
    model.fit(x[:, None], y)
    return model.predict(np.linspace(0.5, 11.5, 7)[:, None])
