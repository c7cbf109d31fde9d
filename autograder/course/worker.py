"""A process that runs a course's own code with the course's declared libraries.

It is not a sandbox. It keeps the build free of the code's side effects, and lets the build abandon
a mistake that never returns.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from autograder.course.requirements import read_course_requirements
from autograder.models.errors import UserError
from autograder.sandbox.environment import provide_interpreter
from autograder.sandbox.host import ENGINE_IMPORT

TIMEOUT_SECONDS = 120
WORKER_SCRIPT = "from autograder.course.recording import serve_calls; serve_calls()"
NO_ENVIRONMENT = "The declared libraries could not be installed, so the examples use this Python's."
Value = TypeVar("Value")


class WorkerError(Exception):
    """The call raised an exception, crashed the process or timed out."""


@cache
def _provide_executable(course: Path) -> str:
    report_progress = partial(print, file=sys.stderr)
    requirements = read_course_requirements(course)
    try:
        return provide_interpreter(requirements, report_progress).executable
    except UserError:  # a build must work offline, and `verify` checks the recorded values
        report_progress(NO_ENVIRONMENT)
        return sys.executable


class Worker:
    """Starts on first use, in `course`. `executable` replaces the declared environment."""

    def __init__(self, course: Path, executable: str | None = None) -> None:
        self._course, self._executable = course.resolve(), executable
        self._process: subprocess.Popen[bytes] | None = None

    def _start_process(self) -> "subprocess.Popen[bytes]":
        executable = self._executable or _provide_executable(self._course)
        return subprocess.Popen(
            [executable, "-P", "-c", ENGINE_IMPORT + WORKER_SCRIPT],
            cwd=self._course,
            env=os.environ | {"MPLBACKEND": "agg"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def call_function(self, function: Callable[..., Value], *arguments: Any) -> Value:
        """Return `function(*arguments)`, or raise `WorkerError`."""
        process = self._process = self._process or self._start_process()
        assert process.stdin and process.stdout
        timer = threading.Timer(TIMEOUT_SECONDS, process.kill)
        timer.start()
        try:
            pickle.dump((function, arguments), process.stdin)
            process.stdin.flush()
            value, error_text = pickle.load(process.stdout)
        except (EOFError, OSError) as error:
            self.close()
            raise WorkerError("the examples crashed or timed out") from error
        finally:
            timer.cancel()
        if error_text:
            raise WorkerError(error_text)
        return value

    def close(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()
