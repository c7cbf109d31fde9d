"""What the statement of homework 6's investigation says about every student's tables."""

from itertools import combinations

import numpy as np
import pytest

from solutions.hw6_interactions import analyses, variants


@pytest.fixture(scope="module", params=range(5))
def variant(request):
    return variants.generate_variant(np.random.default_rng(request.param))


def test_tables_have_the_stated_rows_and_positive_values(variant):
    tables, _ = variant
    row_counts = {name: len(table) for name, table in tables.items()}
    assert row_counts == {"archived_moves": 240, "pilot_moves": 80, "next_move": 1}
    assert "minutes" not in tables["next_move"]
    assert all((table > 0).all(axis=None) for table in tables.values())


def test_consultant_sees_a_small_error_and_no_useful_product(variant):
    tables, _ = variant
    rmse = analyses.cross_validate(tables, variants.INPUTS)
    assert rmse < 10
    assert analyses.compute_pilot_rmse(tables, variants.INPUTS) > 4 * rmse
    for pair in combinations(variants.INPUTS, 2):
        assert analyses.cross_validate(tables, variants.INPUTS, [pair]) > 0.95 * rmse


def test_explanation_plots_show_the_leak_and_crossing_slopes(variant):
    _, (leak_plot, *pair_plots) = variants.explain_variant(*variant)
    archive, pilot = (np.corrcoef(layer.x, layer.y)[0, 1] for layer in leak_plot.layers[:2])
    assert archive > 0.9
    assert abs(pilot) < 0.4
    assert len(pair_plots) == 2
    for plot in pair_plots:
        slopes = [np.polyfit(layer.x, layer.y, 1)[0] for layer in plot.layers]
        point_slopes, line_slopes = slopes[:2], slopes[2:]
        assert point_slopes[0] < 0 < point_slopes[1]
        assert line_slopes == pytest.approx(point_slopes)
