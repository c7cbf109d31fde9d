"""The warm parent: it loads the libraries once, and forks a child on each request.

It is a fresh interpreter that is told nothing secret, and each child gets its job over pipes of
its own. So no child's memory holds an answer or another student's work. However the grader
exits, the zygote kills the children and removes their directories.
"""

import os
import pickle
import signal
import socket
import sys
from contextlib import suppress

from autograder.runtime import shell
from autograder.runtime.execution import load_public_check
from autograder.runtime.protocol import FORK, KILL, REQUEST, WarmUp
from autograder.runtime.scratch import remove_tree
from autograder.sandbox import child
from autograder.sandbox.isolation import detect_mechanism

MIN_SUBMISSIONS_FOR_WARM_UP = 4


def _warm_up(request: WarmUp) -> None:
    # A failure here is left for the child that needs the same thing, which can report it.
    for statement in request.imports:
        with suppress(Exception):
            exec(statement, {})
    for name, source in request.checks.items():
        with suppress(Exception):
            load_public_check(name, source)
    with suppress(Exception):
        if request.submission_count >= MIN_SUBMISSIONS_FOR_WARM_UP:
            from autograder.sandbox.warmup import warm_up_libraries

            warm_up_libraries()


def _kill_child(pid: int) -> None:
    # We have not reaped it, so the id is still our child's, and so is the group that it leads.
    os.kill(pid, signal.SIGKILL)
    with suppress(ProcessLookupError):
        os.killpg(pid, signal.SIGKILL)


def serve_requests(requests: socket.socket) -> None:
    running: set[int] = set()
    killed: set[int] = set()
    try:
        while True:
            request, pipes, _, _ = socket.recv_fds(requests, REQUEST.size, 2)
            if not request:
                return
            kind, pid = REQUEST.unpack(request)
            if kind == FORK:
                if not (pid := os.fork()):
                    requests.close()
                    os.setsid()
                    child.main(*pipes)
                running.add(pid)
            elif kind == KILL:
                _kill_child(pid)
                running.remove(pid)
                killed = {x for x in killed | {pid} if not os.waitpid(x, os.WNOHANG)[0]}
            else:
                with open(pipes[0], "rb", closefd=False) as pipe:
                    _warm_up(pickle.load(pipe))
            for descriptor in pipes:
                os.close(descriptor)
    except (EOFError, ConnectionError, pickle.UnpicklingError):
        return  # the grader was stopped halfway through a request
    finally:
        for pid in running | killed:
            _kill_child(pid)
            os.waitpid(pid, 0)


def main() -> None:
    shell.start_shell()
    detect_mechanism()
    if sys.argv[1:] == ["--once"]:  # where there is no fork, each child starts cold
        child.main(os.dup(0), os.dup(1))
    root = os.getcwd()
    try:
        serve_requests(socket.socket(fileno=int(sys.argv[1])))
    finally:
        remove_tree(root)
    os._exit(0)  # tearing down the libraries takes longer than grading a notebook
