"""A child's entry point: confine the process, then serve one request from the grader."""

import gc
import importlib
import os
import socket
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from autograder.models.errors import GraderError
from autograder.runtime import otter_api, shell
from autograder.runtime.channel import Channel
from autograder.runtime.execution import HomeworkExecution
from autograder.runtime.interpreter import NotebookShell
from autograder.runtime.otter_execution import OtterExecution
from autograder.runtime.protocol import Canary, DescribeTests, Job, SandboxConfig
from autograder.runtime.replies import CanaryFinished, Confined, Crashed, Finished, Started
from autograder.sandbox.isolation import confine_process


def _find_breaches(canary: Canary) -> list[str]:
    """Try what a submission must not be able to do, and what it must."""
    attempts: dict[str, Callable[[], Any]] = {
        **{f"read {path}": partial(os.open, path, os.O_RDONLY) for path in canary.secrets},
        **{f"write in {os.path.dirname(x)}": partial(os.mkdir, x) for x in canary.outside},
        "open a socket": socket.socket,
    }
    breaches = []
    for description, attempt in attempts.items():
        with suppress(OSError):
            attempt()
            breaches.append(f"a submission could {description}")
    for name in ("colorsys", "sklearn.dummy"):
        sys.modules.pop(name, None)
        try:
            importlib.import_module(name)
        except (ImportError, OSError):
            breaches.append(f"a submission could not import {name} from {sys.prefix}")
    return breaches


def _enter_sandbox(config: SandboxConfig) -> None:
    os.chdir(config.scratch)
    os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = config.scratch
    # As in a Jupyter kernel, the working directory follows the standard library.
    sys.path.insert(next((i for i, x in enumerate(sys.path) if x.endswith("-packages")), 0), "")
    null_descriptor = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(null_descriptor, descriptor)
    confine_process(config)


def main(incoming: int, outgoing: int) -> NoReturn:
    gc.freeze()  # a collection would write to, and so copy, every page shared with the zygote
    gc.enable()
    channel = Channel(os.fdopen(incoming, "rb"), os.fdopen(outgoing, "wb"))
    try:
        channel.send(Started(os.getpid()))
        config: SandboxConfig = channel.receive()
        _enter_sandbox(config)
        channel.set_disk_limit(config)
        request: Job | Canary | DescribeTests = channel.receive()
        shell.seed_generators()
        channel.send(Confined())
        match request:
            case Canary():
                channel.send(CanaryFinished(_find_breaches(request)))
            case DescribeTests(sources):
                channel.send(otter_api.describe_tests(sources))
            case Job(otter_config=None):
                HomeworkExecution(request, channel, NotebookShell.instance()).run_job()
            case Job():
                OtterExecution(request, channel, NotebookShell.instance()).run_job()
        channel.send(Finished())
    except GraderError as error:
        channel.send(Crashed(str(error)))
    except BaseException:
        channel.send(Crashed(traceback.format_exc(limit=-3)))
    finally:
        os._exit(0)
