"""The zygote is asked for a slow library once, and only when a class uses it."""

from types import SimpleNamespace

from autograder.models.submission import Cell
from autograder.sandbox.preloading import LibraryPreloader


def test_a_library_is_preloaded_at_its_second_use_with_a_fixed_statement():
    requests = []
    preloader = LibraryPreloader(SimpleNamespace(warm_up=requests.append))
    for source in ["import seaborn.secret", "import patsy", "import seaborn as sns", "seaborn"]:
        preloader.record_uses([Cell(1, source), Cell(2, "patsy and plotly", is_code=False)])
    assert [request.imports for request in requests] == [["import seaborn"]]
