"""Have the zygote import a slow library once several submissions have used it.

Importing it for every class would make each fork slower. The statements are fixed here, so no
text of a submission reaches the zygote.
"""

import threading
from collections import Counter
from collections.abc import Iterable

from autograder.models.submission import Cell
from autograder.runtime.protocol import WarmUp
from autograder.sandbox.host import Sandbox

MIN_USE_COUNT = 2
IMPORTS_BY_KEYWORD = {
    "seaborn": "import seaborn",
    "statsmodels": "import statsmodels.api, statsmodels.formula.api",
    "plotly": "import plotly.express",
    "patsy": "import patsy",
}


class LibraryPreloader:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox, self._lock = sandbox, threading.Lock()
        self._use_counts: Counter[str] = Counter()

    def record_uses(self, cells: Iterable[Cell]) -> None:
        code = "\n".join(cell.source for cell in cells if cell.is_code)
        with self._lock:
            statements = [text for word, text in IMPORTS_BY_KEYWORD.items() if word in code]
            self._use_counts.update(statements)
            if due := [text for text in statements if self._use_counts[text] == MIN_USE_COUNT]:
                self._sandbox.warm_up(WarmUp(due, {}, 0))
