"""A course's `solutions` package is imported from memory, in every form of import statement."""

import pytest

from autograder.runtime.modules import SolutionsImporter, compile_sources

SOURCES = {
    "solutions/inputs.py": b"SIZE = 3",
    "solutions/hw/inputs.py": b"""
from __future__ import annotations
from dataclasses import dataclass
from ..inputs import SIZE

@dataclass
class Table:
    size: int = SIZE
""",
}


@pytest.mark.parametrize(
    "source",
    [
        "from solutions.hw.inputs import Table",
        "from solutions.hw import inputs; Table = inputs.Table",
        "import solutions.hw.inputs; Table = solutions.hw.inputs.Table",
        "import solutions.hw.inputs as inputs; Table = inputs.Table",
    ],
)
def test_an_import_finds_the_module(source):
    namespace = SolutionsImporter(compile_sources(SOURCES)).create_namespace()
    exec(source, namespace)
    assert namespace["Table"]().size == 3


def test_a_module_that_was_not_given_is_not_found():
    with pytest.raises(ModuleNotFoundError, match=r"solutions\.hw\.reference"):
        SolutionsImporter(compile_sources(SOURCES)).import_module("solutions.hw.reference")
