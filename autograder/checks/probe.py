"""A test case as a function of the answers, with the settings for comparing its values."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

Function = Callable[..., Any]


class Probe(NamedTuple):
    function: Function
    view: Function | None
    rtol: float
    atol: float

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def label(self) -> str:
        return " ".join((self.function.__doc__ or self.name.replace("_", " ")).split())

    @property
    def answer_names(self) -> tuple[str, ...]:
        code = self.function.__code__
        return code.co_varnames[: code.co_argcount]

    def run_with(self, answers: Mapping[str, Any]) -> Any:
        return self.function(*map(answers.get, self.answer_names))
