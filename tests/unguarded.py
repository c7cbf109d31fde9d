"""Run `python unguarded.py GUARD ARGUMENTS...`: featurelab with a stub injected for one guard.

The engine has no switch for this. The stubs exist only in processes that this script starts.
"""

import os
import pickle
import socket
import sys
from pathlib import Path

from autograder.sandbox import connection, host, isolation

retained = []


def do_nothing(*args):
    return None


def start_zygote(guard, course):
    from autograder.sandbox import child, zygote

    child._find_breaches = lambda canary: []
    match guard:
        case "landlock":
            isolation._restrict_files = do_nothing
        case "seccomp":
            isolation._restrict_system_calls = do_nothing
        case "rlimits":
            isolation._set_resource_limits = do_nothing
        case "closed descriptors":
            socket.socket.close = do_nothing
        case "fresh memory":
            retained.append(Path(course, "solutions/hw2_one_hot/reference.py").read_text())
    zygote.main()


def receive_pickle(child, receive=connection.Child.receive):
    if child._incoming.peek(1)[:1] not in b"[":
        return pickle.load(child._incoming)
    return receive(child)


def start_grader(guard):
    from autograder.__main__ import main

    host.ZYGOTE_SCRIPT = f"import unguarded; unguarded.start_zygote({guard!r}, {os.getcwd()!r})"
    match guard:
        case "fresh environment":
            host.INHERITED = tuple(os.environ)
        case "plain data":
            connection.Child.receive = receive_pickle
        case "monitor":
            host.Sandbox._poll_monitors = do_nothing
    main()


if __name__ == "__main__":
    start_grader(sys.argv.pop(1))
