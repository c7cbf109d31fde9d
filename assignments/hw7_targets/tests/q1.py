import numpy as np
from otter.test_files import test_case

OK_FORMAT = False
name = "q1"


@test_case(points=0)
def example(plot_marginals):
    import matplotlib.pyplot as plt
    from matplotlib.figure import Figure

    figure = plot_marginals(np.exp([1.0, 3.0, 3.0, 5.0]))
    assert figure is not None, "plot_marginals returns nothing yet. Return the Figure."
    assert isinstance(figure, Figure), "Return the Figure itself, not its Axes."
    plt.close(figure)
    assert len(figure.axes) == 2, "The figure needs exactly two Axes: y, then log y."
    for panel in figure.axes:
        assert panel.patches, "Each panel needs a histogram, drawn with hist, bar or stairs."
        assert panel.lines, "Each panel needs its normal curve, drawn as a line."
        assert panel.get_xlabel() or figure.get_supxlabel(), "Label both horizontal axes."
    assert figure.axes[0].get_ylabel() or figure.get_supylabel(), "Label the vertical axis."

    # As counts, the tallest bar of the first panel would reach 2 or more.
    corners = [
        patch.get_patch_transform().transform(patch.get_path().vertices)
        for patch in figure.axes[0].patches
    ]
    assert np.vstack(corners)[:, 1].max() < 1.99, "The bars show counts. Scale them to area 1."

    curves = [line.get_xydata().T for line in figure.axes[1].lines]
    peaks = [height.max() for x, height in curves if abs(x[height.argmax()] - 3) < 0.4]
    assert peaks, "The natural logs are 1, 3, 3, 5, so the second curve should peak at 3."
    assert any(0.23 < peak < 0.29 for peak in peaks), (
        "The logs have standard deviation 1.41, so the second curve should peak near 0.28. "
        "Check its width and its area."
    )
