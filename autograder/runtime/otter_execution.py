"""Run another course's assignment as otter does: each test at its check, the rest at the end."""

import ast
import os
import random

import numpy as np

from autograder.models.submission import Cell
from autograder.runtime import otter_api
from autograder.runtime.channel import Channel
from autograder.runtime.interpreter import NotebookShell
from autograder.runtime.protocol import Job
from autograder.runtime.replies import CheckFinished, Step
from autograder.runtime.session import Session


class OtterExecution:
    """A session's `Observer`."""

    def __init__(self, job: Job, channel: Channel, interpreter: NotebookShell) -> None:
        self._job, self._channel = job, channel
        self._session = Session(job, channel, interpreter)
        self._unchecked = dict(job.checks)

    def _run_check(self, question: str) -> otter_api.TestFile:
        test = otter_api.load_test(question, self._job.checks[question])
        failures = otter_api.run_test(test, self._session.namespace)
        self._channel.send(CheckFinished(question, failures))
        self._unchecked.pop(question, None)
        return test

    def _run_check_step(self, question: str) -> None:
        if question in self._job.checks and Step("check", question) not in self._job.stopped:
            with self._channel.report_step(Step("check", question)):
                self._run_check(question)

    def before_cell(self) -> None:
        config = self._job.otter_config or {}
        if config.get("seed") is None:
            return
        if config.get("seed_variable"):
            self._session.namespace[config["seed_variable"]] = config["seed"]
        else:
            np.random.seed(config["seed"])
            random.seed(config["seed"])

    def after_statement(self, node: ast.stmt, lines: list[str]) -> None:
        pass

    def after_cell(self, cell: Cell) -> None:
        for question in cell.checks:
            self.before_cell()  # otter runs each of these in a cell of its own
            self._run_check_step(question)

    def run_job(self) -> None:
        scratch = os.getcwd()
        otter_api.redirect_checks(self._run_check)
        self._session.run_cells(self)
        os.chdir(scratch)
        for question in list(self._unchecked):
            self._run_check_step(question)
