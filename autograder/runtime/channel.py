"""The child's end of the pipes to the grader."""

from collections.abc import Iterator
from contextlib import contextmanager

# These are bound at import, because a submission may replace anything in their modules.
from json import JSONEncoder
from os import _exit
from pickle import load
from time import perf_counter
from typing import IO, Any, Literal, NoReturn

from autograder.runtime.protocol import SandboxConfig
from autograder.runtime.replies import LimitExceeded, Reply, Step
from autograder.runtime.scratch import measure_directory_bytes

_encode_json = JSONEncoder().encode


def encode_reply(reply: Reply) -> bytes:
    return _encode_json([type(reply).__name__, reply]).encode() + b"\n"


# Encoded now, because that could fail once the memory is used up.
_LIMIT_LINES = {x: encode_reply(LimitExceeded(x)) for x in ("memory", "disk")}


class Channel:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing
        self._scratch, self._allowed_bytes = "", float("inf")

    def receive(self) -> Any:
        return load(self._incoming)

    def send(self, reply: Reply) -> None:
        self._write_line(encode_reply(reply))

    def _write_line(self, line: bytes) -> None:
        self._outgoing.write(line)
        self._outgoing.flush()

    def set_disk_limit(self, config: SandboxConfig) -> None:
        self._scratch = config.scratch
        self._allowed_bytes = measure_directory_bytes(config.scratch) + config.disk_mb * 2**20

    def exit_at_limit(self, limit: Literal["memory", "disk"]) -> NoReturn:
        """Exit, because what exceeded `limit` may still be held: the rest needs a fresh process."""
        self._write_line(_LIMIT_LINES[limit])
        _exit(1)

    @contextmanager
    def report_step(self, step: Step) -> Iterator[None]:
        """Announce `step`, and exit if it exceeds the memory or the disk limit."""
        self.send(step)
        started = perf_counter()
        try:
            yield
        except MemoryError:
            self.exit_at_limit("memory")
        # The grader polls the disk too, but cannot tell exactly which step filled it.
        is_slow = perf_counter() - started > 0.005
        if is_slow and measure_directory_bytes(self._scratch) > self._allowed_bytes:
            self.exit_at_limit("disk")
