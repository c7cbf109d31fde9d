"""The process in which the build runs a course's examples."""

import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from autograder.course import worker
from autograder.course.worker import Worker, WorkerError


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell script")
def test_calls_run_in_the_declared_environment_and_failures_are_reported(tmp_path, monkeypatch):
    executable = tmp_path / "python"
    executable.write_text(f'#!/bin/sh\nMARKER=declared exec "{sys.executable}" "$@"\n')
    executable.chmod(0o755)
    (tmp_path / "requirements.txt").write_text("statsmodels\n")
    interpreters = {"statsmodels": SimpleNamespace(executable=str(executable))}
    monkeypatch.setattr(worker, "provide_interpreter", lambda x, _: interpreters[x.packages[0]])
    with closing(Worker(tmp_path)) as process:
        source = "print('noise', flush=True) or __import__('os').environ['MARKER']"
        assert process.call_function(eval, source) == "declared"
        with pytest.raises(WorkerError, match="division by zero"):
            process.call_function(eval, "1 / 0")
        monkeypatch.setattr(worker, "TIMEOUT_SECONDS", 0.1)
        with pytest.raises(WorkerError, match="timed out"):
            process.call_function(exec, "while True: pass")
