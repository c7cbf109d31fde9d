"""The grader's side of the sandbox: start children, enforce their limits and clean up."""

import os
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import psutil

import autograder
from autograder.models.errors import GraderError
from autograder.models.settings import DEFAULT_MEMORY_MB, Settings
from autograder.runtime.protocol import (
    FORK,
    KILL,
    REQUEST,
    WARM_UP,
    Canary,
    IsolationPolicy,
    SandboxConfig,
    WarmUp,
)
from autograder.runtime.replies import CanaryFinished, Confined, Crashed, Reply, Started
from autograder.runtime.scratch import remove_tree, write_files_to
from autograder.sandbox.connection import TICK_SECONDS, Child
from autograder.sandbox.interpreter import Interpreter, describe_running_interpreter
from autograder.sandbox.isolation import choose_policy

# Collecting garbage while the libraries load would take a fifth of that time, and find none.
ZYGOTE_SCRIPT = """
import gc; gc.disable()
from autograder.sandbox.zygote import main; main()
"""
# A course's environment has no featurelab, and this Python's other packages must stay out of it.
ENGINE_IMPORT = f"""
import importlib.util, sys
spec = importlib.util.spec_from_file_location("autograder", {autograder.__file__!r})
spec.loader.exec_module(sys.modules.setdefault("autograder", importlib.util.module_from_spec(spec)))
"""
SHARED_DIRECTORIES = ("/tmp", "/var/tmp", "/dev/shm")
# A child sees none of the instructor's environment but what Python and BLAS need to start.
INHERITED = (
    *("HOME", "USERPROFILE", "SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONPATH", "PYTHONHOME"),
    *("MPLCONFIGDIR", "XDG_CACHE_HOME", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"),
)
FIXED = {
    "PATH": os.defpath + os.pathsep + "/sbin",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",
    "JOBLIB_MULTIPROCESSING": "0",
    "MALLOC_ARENA_MAX": "1",
    **{f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")},
}


def get_child_environment() -> dict[str, str]:
    return {name: os.environ[name] for name in INHERITED if name in os.environ} | FIXED


class Sandbox:
    """Starts confined children. Threads may share it."""

    def __init__(self, interpreter: Interpreter | None = None) -> None:
        self.interpreter = interpreter or describe_running_interpreter()
        self.policy = IsolationPolicy("none")
        self._root = tempfile.mkdtemp(prefix="featurelab-")
        os.chmod(self._root, 0o711)
        self._monitors: dict[Child, Iterator[None]] = {}
        self._closed = threading.Event()
        self._zygote = None
        # Elsewhere there is no fork, or the system libraries behind NumPy are not safe after one.
        if sys.platform == "linux" and hasattr(os, "fork"):
            self._requests, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
            with theirs:
                self._zygote = self._start_python(
                    str(theirs.fileno()),
                    pass_fds=[theirs.fileno()],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                )
        threading.Thread(target=self._poll_monitors, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._closed.set()
        if self._zygote:
            self._requests.close()
            if not self._monitors:  # nothing is running, and it may still be importing
                self._zygote.terminate()
            self._zygote.wait()
        remove_tree(self._root)

    def _start_python(self, argument: str, **options: Any) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            [self.interpreter.executable, "-P", "-c", ENGINE_IMPORT + ZYGOTE_SCRIPT, argument],
            cwd=self._root,
            env={**get_child_environment(), "IPYTHONDIR": self._root},
            start_new_session=True,
            **options,
        )

    def _poll_monitors(self) -> None:
        while not self._closed.wait(TICK_SECONDS):
            for monitor in list(self._monitors.values()):
                with suppress(psutil.Error):
                    next(monitor, None)

    @contextmanager
    def _connect_pipes(self, request: bytes) -> Iterator[Child]:
        (theirs_in, ours_out), (ours_in, theirs_out) = os.pipe(), os.pipe()
        theirs = [theirs_in, theirs_out]
        with (
            open(ours_in, "rb") as incoming,
            suppress(BrokenPipeError),
            open(ours_out, "wb") as outgoing,
        ):
            try:
                socket.send_fds(self._requests, [REQUEST.pack(request, 0)], theirs)
            except OSError as error:
                raise GraderError("the process that starts submissions has ended") from error
            finally:
                for descriptor in theirs:
                    os.close(descriptor)
            yield Child(incoming, outgoing)

    def _kill_child(self, pid: int) -> None:
        with suppress(OSError):
            self._requests.send(REQUEST.pack(KILL, pid))

    def create_directory(self) -> Path:
        """Return a private directory that is removed with the sandbox, however the grader ends."""
        return Path(tempfile.mkdtemp(dir=self._root))

    def warm_up(self, request: WarmUp) -> None:
        if self._zygote:
            with self._connect_pipes(WARM_UP) as zygote:
                zygote.send(request)

    @contextmanager
    def start_child(
        self, request: object, files: dict[str, bytes], settings: Settings
    ) -> Iterator[Child]:
        """Start a confined child on `request` in a fresh directory that holds `files`."""
        with ExitStack() as stack:
            scratch = str(self.create_directory())
            stack.callback(remove_tree, scratch)
            write_files_to(scratch, files)
            if self._zygote:
                child = stack.enter_context(self._connect_pipes(FORK))
            else:
                stack.enter_context(suppress(BrokenPipeError))
                process = self._start_python(
                    "--once", stdin=subprocess.PIPE, stdout=subprocess.PIPE
                )
                stack.enter_context(process)
                stack.callback(process.kill)
                assert process.stdout and process.stdin
                child = Child(process.stdout, process.stdin)
            greeting = child.receive()
            if not isinstance(greeting, Started):
                raise GraderError("the process that runs a submission did not start")
            if self._zygote:
                stack.callback(self._kill_child, greeting.pid)
            memory_mb = settings.memory_mb or DEFAULT_MEMORY_MB
            config = SandboxConfig(self.policy, scratch, memory_mb, settings.disk_mb)
            monitor = child.enforce_limits(psutil.Process(greeting.pid), config)
            next(monitor)
            child.send(config)
            child.send(request)
            if not isinstance(reply := child.receive(), Confined):
                raise GraderError(f"a submission's process could not be set up: {reply}")
            child.start_step(settings.timeout)
            self._monitors[child] = monitor
            stack.callback(self._monitors.pop, child)
            yield child

    def run_request(self, request: object, files: dict[str, bytes], settings: Settings) -> Reply:
        """Return the one reply to a request that runs none of a student's code."""
        with self.start_child(request, files, settings) as child:
            reply = child.receive()
        if reply is None or isinstance(reply, Crashed):
            raise GraderError(reply.message if reply else "a sandboxed process gave no reply")
        return reply

    def apply_isolation(self, secrets: list[Path], shared_machine: bool = True) -> list[str]:
        """Apply the strongest available policy. If a canary breaches it, say how, and use none."""
        self.policy = choose_policy(secrets, self.interpreter)
        if self.policy.mechanism == "none":
            return ["it needs Linux with libseccomp, and either Landlock (Linux 5.13) or root"]
        samples = [next((x for x in path.rglob("*") if x.is_file()), path) for path in secrets]
        shared = {os.path.dirname(self._root), *SHARED_DIRECTORIES} if shared_machine else set()
        outside = [f"{x}/{os.path.basename(self._root)}-canary" for x in sorted(shared)]
        canary = Canary([str(path.resolve()) for path in samples], outside)
        try:
            reply = self.run_request(canary, {}, Settings())
            breaches = reply.breaches if isinstance(reply, CanaryFinished) else [repr(reply)]
        except GraderError as error:
            breaches = [str(error)]
        for directory in outside:
            remove_tree(directory)
        if breaches:
            self.policy = IsolationPolicy("none")
        return breaches
