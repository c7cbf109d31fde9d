"""Capture and restore the state that an answer depends on: globals and library settings.

A snapshot is a shallow copy of only the globals that the answer can reach. So states that differ
in nothing else compare equal, and data that the student deleted is not kept alive.
"""

import builtins
import gc
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

from sklearn import get_config, set_config

from autograder.runtime.planning import DYNAMIC

MAX_OBJECTS = 5000  # an answer that reaches more is assumed to depend on every global
UNBOUND = object()


class LibrarySettings(NamedTuple):
    working_directory: str
    sklearn_config: dict[str, Any]


def get_library_settings() -> LibrarySettings:
    try:
        return LibrarySettings(os.getcwd(), get_config())
    except OSError:  # the working directory was removed
        return LibrarySettings(os.curdir, get_config())


def _list_code_names(code: CodeType) -> Iterator[str]:
    """Yield the globals that `code` reads, along with its attribute names."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _list_code_names(constant)


def find_reachable_names(roots: list[Any], namespace: dict[str, Any]) -> set[str]:
    """Return a superset of the globals of `namespace` that calling any of `roots` can read."""
    names: set[str] = set()
    seen, pending = set(), list(roots)
    while pending:
        value = pending.pop()
        kind = type(value)
        if id(value) in seen or issubclass(kind, ModuleType):
            continue
        seen.add(id(value))
        size = len(value) if kind in (list, tuple, set, dict) else 0
        if value is namespace or names & DYNAMIC or len(seen) + size > MAX_OBJECTS:
            break
        if kind is FunctionType:
            if value.__globals__ is namespace:
                new_names = set(_list_code_names(value.__code__)) - names
                names |= new_names
                pending += [namespace[name] for name in new_names if name in namespace]
            pending += [value.__closure__, value.__defaults__, value.__kwdefaults__]
            pending.append(vars(value).get("__wrapped__"))
        elif not issubclass(kind, type) or vars(value).get("__module__") == "__main__":
            pending += gc.get_referents(value)
    else:
        return names
    return {*names, *namespace, *vars(builtins)}


@dataclass(frozen=True, eq=False)
class Snapshot:
    values: dict[str, Any]  # `UNBOUND` for a name that the namespace lacked
    settings: LibrarySettings

    def is_equal_to(self, other: "Snapshot") -> bool:
        return (
            self.settings == other.settings
            and self.values.keys() == other.values.keys()
            and all(value is other.values[name] for name, value in self.values.items())
        )

    def restore_state(self, namespace: dict[str, Any], final_values: Mapping[str, Any]) -> None:
        """Fill `namespace` from this snapshot, and from `final_values` for all other names."""
        values = {**final_values, **self.values}
        namespace.clear()
        namespace.update({name: x for name, x in values.items() if x is not UNBOUND})
        with suppress(OSError):
            os.chdir(self.settings.working_directory)
        if get_config() != self.settings.sklearn_config:  # a tenth of the cost of setting it
            set_config(**self.settings.sklearn_config)


def take_snapshot(functions: dict[str, Any], namespace: dict[str, Any]) -> Snapshot:
    """Capture `functions`, which are answers by name, and the globals that they can reach."""
    names = find_reachable_names(list(functions.values()), namespace)
    values = {name: namespace.get(name, UNBOUND) for name in names}
    return Snapshot(values | functions, get_library_settings())
