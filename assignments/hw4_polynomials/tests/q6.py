import numpy as np
import pandas as pd
from otter.test_files import test_case

OK_FORMAT = False
name = "q6"


@test_case(points=0)
def example(plot_error_curves):
    import matplotlib.pyplot as plt

    training, validation = pd.Series({1: 9, 2: 5, 4: 4}), pd.Series({1: 10, 2: 7, 4: 12})
    ax = plot_error_curves(training, validation)
    assert ax is not None, "plot_error_curves returns nothing yet."
    assert isinstance(ax, plt.Axes), f"Return the Axes, not a {type(ax).__name__}."
    figure = ax.figure
    plt.close(figure)  # or the notebook would show this trial plot
    drawn = [line.get_xydata() for line in ax.lines] + [c.get_offsets() for c in ax.collections]
    for errors in (training, validation):
        points = list(errors.items())
        assert any(np.array_equal(curve, points) for curve in drawn), (
            f"No curve joins the points {points}. The degrees are in the index of each Series."
        )
    assert ax.get_legend() or figure.legends, "Add a legend that names the two curves."
    assert ax.get_xlabel() or figure.get_supxlabel(), "Label the x axis."
    assert ax.get_ylabel() or figure.get_supylabel(), "Label the y axis."
