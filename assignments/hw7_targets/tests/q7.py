import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q7"


@test_case(points=0)
def example(gamma_deviance):
    result = gamma_deviance(np.array([2.0, 3.0]), np.array([1.0, 3.0]))
    assert result is not None, "gamma_deviance returns nothing yet."
    assert np.size(result) == 1, "Return one number: the mean over the rows."
    assert np.allclose(result, 0.30685, atol=1e-4), (
        f"The two rows give 0.614 and 0, with mean 0.307, but you return {result}. "
        "Check which way up each ratio is."
    )
