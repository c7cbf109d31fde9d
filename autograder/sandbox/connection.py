"""The grader's end of the pipes to one child, and the accounting of that child's limits."""

import json
import os
import pickle
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, get_args

import psutil
from pydantic import TypeAdapter

from autograder.models.errors import GraderError
from autograder.runtime.protocol import SandboxConfig
from autograder.runtime.replies import MAX_REPLY_BYTES, Limit, Reply
from autograder.runtime.scratch import can_write_bytes, measure_directory_bytes

TICK_SECONDS = 0.1
# Time spent asleep counts too, or `time.sleep` would never end, but at this much lower rate.
SLEEP_RATE = 0.2
MAX_TOTAL_BYTES = 32 * 2**20
DISK_FULL = re.compile(rb"No space left on device|Disk quota exceeded|disk is full")
_VALIDATORS = {reply_type.__name__: TypeAdapter(reply_type) for reply_type in get_args(Reply)}


def decode_reply(line: bytes) -> Reply | None:
    """Return the reply that `line` encodes, or None if it is not a valid one."""
    try:
        name, fields = json.loads(line)
        return _VALIDATORS[name].validate_python(fields)
    except (ValueError, TypeError, KeyError, RecursionError):
        return None


class Child:
    """One running child. `used_seconds` is its time, and `exceeded` the limit that ended it."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing
        self._bytes_left = MAX_TOTAL_BYTES
        self.last_line = b""
        self.used_seconds = 0.0
        self._config: SandboxConfig | None = None
        self._reported_full_disk = False
        self.exceeded: Limit | None = None
        # The first two are values of `used_seconds`, and `deadline` one of `time.monotonic`.
        self.step_limit = self.total_limit = self.deadline = float("inf")

    def send(self, message: object) -> None:
        with suppress(OSError):  # a child that has died is noticed at the next `receive`
            pickle.dump(message, self._outgoing)
            self._outgoing.flush()

    def receive(self) -> Reply | None:
        """Return the next reply, or None once the child has died or sent an invalid one."""
        line = self.last_line = self._incoming.readline(MAX_REPLY_BYTES)
        self._bytes_left -= len(line) + 200  # so that a flood of tiny messages ends as well
        if len(line) == MAX_REPLY_BYTES or self._bytes_left < 0:
            self.exceeded = "output"
            return None
        self._reported_full_disk |= bool(DISK_FULL.search(line, 0, 100_000))
        return decode_reply(line)

    def require_disk_space(self) -> None:
        """Raise `GraderError` if the machine's disk filled up. A child's report is verified."""
        if config := self._config:
            size = min(config.disk_mb, 100) * 2**20 if self._reported_full_disk else 1
            if not can_write_bytes(directory := os.path.dirname(config.scratch), int(size)):
                raise GraderError(f"the disk that holds {os.path.dirname(directory)} is full")

    def start_step(self, timeout: float) -> None:
        self.step_limit = self.used_seconds + timeout + TICK_SECONDS

    def enforce_limits(self, process: psutil.Process, config: SandboxConfig) -> Iterator[None]:
        """Account for one tick at each `next`, and kill `process` when it exceeds a limit."""
        self._config = config
        allowed_bytes = measure_directory_bytes(config.scratch) + config.disk_mb * 2**20
        cpu_seconds = sum(process.cpu_times()[:2])
        while True:
            yield
            previous, cpu_seconds = cpu_seconds, sum(process.cpu_times()[:2])
            # Waiting for a core is free, so a busy machine changes no score.
            is_runnable = sys.platform == "linux" and process.status() == psutil.STATUS_RUNNING
            minimum = 0 if is_runnable else TICK_SECONDS * SLEEP_RATE
            self.used_seconds += max(cpu_seconds - previous, minimum)
            if self.used_seconds > self.step_limit:
                self.exceeded = "time"
            elif self.used_seconds > self.total_limit or time.monotonic() > self.deadline:
                self.exceeded = "total"
            elif measure_directory_bytes(config.scratch) > allowed_bytes:
                self.exceeded = "disk"
            if self.exceeded:
                process.kill()
