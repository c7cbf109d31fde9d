import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q8"


@test_case(points=0)
def example(marginal_density):
    grid, x_values = np.array([0.0, 2.0, 4.0]), np.array([0.0, 1.0])
    result = marginal_density(grid, x_values, np.array([0.75, 0.25]), lambda x: 4 * x, 2.0)
    assert result is not None, "marginal_density returns nothing yet."
    assert np.shape(result) == (3,), "Return a flat array with one value for each grid point."
    assert np.allclose(result, [0.1564, 0.1210, 0.0701], atol=1e-4), (
        f"The densities should be 0.156, 0.121, 0.070, but are {np.round(result, 3)}. "
        "Check each bell's centre, its standard deviation and its weight."
    )
