import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q8"


@test_case(points=0)
def example(periodic_model):
    model = periodic_model(24, 5)
    assert model is not None, "periodic_model returns nothing yet."
    assert hasattr(model, "predict"), "Return an estimator that can predict, not just the features."
    hour = np.arange(24.0)
    model.fit(hour[:, None], np.sin(2 * np.pi * hour / 24))
    result = model.predict(np.array([[0.0], [23.0], [6.0], [30.0]]))
    assert np.shape(result) == (4,), (
        f"Predict one value for each row, not shape {np.shape(result)}."
    )
    midnight, late, morning, next_morning = np.asarray(result)
    assert abs(late - midnight) > 1e-3, (
        "Your model treats 23:00 as midnight. Where is its last knot?"
    )
    assert abs(next_morning - morning) < 1e-3, (
        f"Hours 6 and 30 are a period apart, but you predict {morning:.3f} and {next_morning:.3f}."
    )
    assert abs(morning - 1) < 0.05, (
        f"The sine is 1 at hour 6, but you predict {morning:.3f}. Is the fit a least-squares cubic?"
    )
