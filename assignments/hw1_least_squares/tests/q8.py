import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q8"


@test_case(points=0)
def example(plot_residuals):
    import matplotlib.pyplot as plt

    drawn = plot_residuals(np.array([1.0, 3.0, 5.0]), np.array([2.0, 1.0, 6.0]))
    assert drawn is not None, "plot_residuals returns nothing yet. Return the Axes."
    assert isinstance(drawn, plt.Axes), "Return the Axes, not the Figure or the points."
    plt.close(drawn.figure)

    groups = [item.get_offsets() for item in drawn.collections]
    groups += [line.get_xydata() for line in drawn.lines]
    found = {tuple(point) for group in groups for point in np.round(group, 6).tolist()}
    assert found >= {(1, 1), (3, -2), (5, 1)}, (
        "Expected points at (1, 1), (3, -2) and (5, 1): fitted across, y minus fitted up. "
        "If your Axes are empty, do not call plt.show() inside the function."
    )
    assert drawn.get_xlabel() or drawn.figure.get_supxlabel(), "Label both axes."
    assert drawn.get_ylabel() or drawn.figure.get_supylabel(), "Label both axes."
