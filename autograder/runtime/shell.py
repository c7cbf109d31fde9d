"""A headless IPython in which nothing draws, waits, installs or starts a process."""

import builtins
import math
import os
import pdb
import random
import re
import shlex
import sys
import warnings
from contextlib import suppress
from functools import partial
from typing import Any
from unittest.mock import MagicMock

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from IPython.utils.text import SList
from traitlets.config import Config

from autograder.runtime.interpreter import NotebookShell

DISABLED_MAGICS = """
    pip uv conda mamba micromamba matplotlib config load_ext reload_ext autoreload aimport pinfo
    pinfo2 psearch debug pdb timeit clear less more man
"""
DISABLED_CELL_MAGICS = "bash sh script python python3 ! system sx timeit"
COLAB_MODULES = ["google.colab", "google.colab.drive", "google.colab.files", "google.colab.output"]

_original_namespaces: list[tuple[dict[str, Any], dict[str, Any]]] = []
_BUILTINS, _original_builtins = vars(builtins), vars(builtins).copy()
_entropy = random.Random()


def _do_nothing(*args: Any, **kwargs: Any) -> None:
    return None


def _run_system_command(command: str) -> None:
    """Stand in for `!command`. No process can start, but later cells depend on a `mkdir`."""
    if command.lstrip().startswith("mkdir "):
        for path in shlex.split(re.split(r"[;&|#]", command)[0])[1:]:
            if not path.startswith("-"):
                with suppress(OSError):
                    os.makedirs(path)


def start_shell() -> None:
    plt.switch_backend("agg")
    plt.show = plt.pause = plt.ginput = plt.waitforbuttonpress = _do_nothing  # type: ignore[assignment]
    pdb.set_trace = sys.breakpointhook = _do_nothing
    # Every generator that NumPy makes without a seed draws one from here.
    np.random.bit_generator.randbits = _entropy.getrandbits  # type: ignore[attr-defined]
    shell: Any = NotebookShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.system = lambda command: _run_system_command(shell.var_expand(command))
    shell.getoutput = lambda *args, **kwargs: SList()
    shell.display_formatter.format = lambda *args, **kwargs: ({}, {})
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)
    for kind, names in (("line", DISABLED_MAGICS), ("cell", DISABLED_CELL_MAGICS)):
        for name in names.split():
            shell.magics_manager.magics[kind][name] = _do_nothing
    builtins.get_ipython = shell.get_ipython  # type: ignore[attr-defined]
    _original_builtins.update(_BUILTINS)
    colab = MagicMock(name="google.colab")
    sys.modules.setdefault("google", MagicMock(name="google")).colab = colab  # type: ignore[attr-defined]
    sys.modules.update(dict.fromkeys(COLAB_MODULES, colab))
    _original_namespaces.extend((vars(x), vars(x).copy()) for x in (math, np, np.linalg, pd))


def seed_generators() -> None:
    for generator in (_entropy, random, np.random):
        generator.seed(0)


def restore_builtins() -> None:
    """Undo what would break the grader's own code in this process."""
    _BUILTINS.update(_original_builtins)
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))


# Bound now, because the student's code may replace anything in `plt`.
has_figures = plt.get_fignums
close_figures = partial(plt.close, "all")


def reset_process() -> None:
    """Undo changes to the libraries and the process, which no answer can rightly depend on."""
    restore_builtins()
    for names, original in _original_namespaces:
        names.update(original)
    sys.stdout = sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    sys.settrace(None)
    sys.setprofile(None)
    np.seterr(all="ignore")
    warnings.resetwarnings()
    warnings.simplefilter("ignore")
