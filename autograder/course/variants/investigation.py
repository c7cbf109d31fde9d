"""Load the code of an investigation: its `variants.py`, and the `analyses.py` beside it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from types import FunctionType
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from autograder.checks.forms import Form
from autograder.course.variants.svg import render_svg
from autograder.models.errors import CourseError
from autograder.models.results import Debrief
from autograder.runtime.modules import SolutionsImporter

Tables = dict[str, pd.DataFrame]
Truth = dict[str, Any]


class Mistake(NamedTuple):
    answer: str
    hint: str
    function: Callable[[Tables], Any]


@contextmanager
def _report_errors(module_name: str, action: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        path = f"{module_name.replace('.', '/')}.py"
        raise CourseError(f"{path}: {action} failed: {error!r}.") from error


class Investigation:
    """An exception in the course's code is raised as a `CourseError` that names the file."""

    def __init__(self, importer: SolutionsImporter, module_name: str) -> None:
        self._importer, self.name = importer, module_name
        self._analyses_name = module_name.removesuffix("variants") + "analyses"
        with _report_errors(module_name, "reading ANSWERS"):
            self._module = importer.import_module(module_name)
            self.forms: dict[str, Form] = dict(self._module.ANSWERS)

    def generate_variant(self, rng: np.random.Generator) -> tuple[Tables, Truth]:
        with _report_errors(self.name, "generate_variant"):
            tables, truth = self._module.generate_variant(rng)
            for name, form in self.forms.items():
                form(truth[name])
            return {name: pd.DataFrame(table) for name, table in tables.items()}, truth

    def explain_variant(self, tables: Tables, truth: Truth) -> Debrief | None:
        if not hasattr(self._module, "explain_variant"):
            return None
        with _report_errors(self.name, "explain_variant"):
            text, plots = self._module.explain_variant(tables, truth)
            return Debrief(text, {plot.title: render_svg(plot) for plot in plots})

    @cached_property
    def _analyses(self) -> list[Any]:
        if not self._importer.has_module(self._analyses_name):
            return []
        with _report_errors(self._analyses_name, "importing"):
            return list(vars(self._importer.import_module(self._analyses_name)).values())

    def list_methods(self) -> list[Callable[[Tables], Any]]:
        return [item for item in self._analyses if getattr(item, "is_method", None) is True]

    def list_mistakes(self) -> list[Mistake]:
        functions = (item for item in self._analyses if isinstance(item, FunctionType))
        labels = {x: vars(x)["mistake"] for x in functions if "mistake" in vars(x)}
        return [Mistake(answer, hint, function) for function, (answer, hint) in labels.items()]

    def run_analysis(self, function: Callable[[Tables], Any], tables: Tables) -> Any:
        with _report_errors(self._analyses_name, function.__name__):
            return function({name: table.copy() for name, table in tables.items()})

    def compute_wrong_value(self, mistake: Mistake, tables: Tables) -> Any:
        """Return the normalised answer that `mistake` gives on `tables`."""
        value = self.run_analysis(mistake.function, tables)
        with _report_errors(self._analyses_name, f"the form of {mistake.function.__name__}"):
            return self.forms[mistake.answer](value)
