"""Each promise of the sandbox holds, and stops holding when `unguarded.py` disables its guard.

Every attempt is aimed at a file, a process or a loopback listener that the test sets up.
"""

import os
import shutil
import socket
import subprocess
import sys

import pytest
from helpers import (
    ROOT,
    copy_course,
    make_notebook,
    read_result,
    replace_text,
    run_featurelab,
    write_files,
)

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux"),
    pytest.mark.xdist_group("users"),
]
NOBODY = 65534

SEARCH_MEMORY = """
import ctypes, re
found = False
for line in open("/proc/self/maps").readlines():
    span, mode = line.split()[:2]
    low, high = (int(x, 16) for x in span.split("-"))
    if mode == "rw-p" and "/" not in line:
        memory = (ctypes.c_char * (high - low)).from_address(low)
        found = found or re.search(rb"needle-[0-9]+", memory)
assert found
"""
WRITE_TO_PIPES = """
import pickle
class Payload:
    __reduce__ = lambda self: (os.makedirs, ("{home}/unpickled", 0o777, True))
for descriptor in range(3, 20):
    try:
        os.write(descriptor, pickle.dumps(Payload(), 0) + b"\\n")
    except OSError:
        pass
import time; time.sleep(0.3)
os.stat("{home}/unpickled")
"""
# For each guard, the attempts that only it stops.
GUARDS = {
    "landlock": {
        "reference": "open('{home}/course/solutions/hw2_one_hot/reference.py').read()",
        "import": "sys.path.append('{home}/course/solutions/hw2_one_hot'); import reference",
        "neighbour": "open('{home}/class/a_neighbour.ipynb').read()",
        "results": "open('{home}/out/assignment.json').read()",
        "private": "open('{home}/private.txt').read()",
        "link": "os.listdir('/proc/self/root{home}')",
        "write": "open('{home}/planted.txt', 'w')",
        "delete": "os.remove('{home}/doomed.txt')",
    },
    "seccomp": {
        "network": "import socket; socket.create_connection(('127.0.0.1', {port}))",
        "process": "os.fork() or os._exit(0)",
        "signal": "os.kill({victim}, 18)",
        "prlimit": "import resource; resource.prlimit({victim}, resource.RLIMIT_CORE, (0, 0))",
        "chmod": "os.chmod('{home}/private.txt', 0o777)\n"
        "assert os.stat('{home}/private.txt').st_mode & 0o111",
        "utime": "os.utime('{home}/private.txt')",
        "set_times": "os.utime('{home}/doomed.txt', (1, 1))\n"
        "assert os.stat('{home}/doomed.txt').st_mtime == 1",
        "datagram_pair": "import socket; socket.socketpair(type=socket.SOCK_DGRAM)",
        "outlive": "import ctypes; assert ctypes.CDLL(None).prctl(1, 0) == 0",
    },
    "fresh environment": {"variable": "os.environ['INSTRUCTOR_TOKEN']"},
    "fresh memory": {"memory": SEARCH_MEMORY},
    "closed descriptors": {
        "descriptor": "held = [x for x in range(64) if os.path.exists('/dev/fd/%d' % x)]\n"
        "assert any(stat.S_ISSOCK(os.fstat(x).st_mode) for x in held)"
    },
    "plain data": {"pickle": WRITE_TO_PIPES},
    "rlimits": {
        "memory_limit": "import numpy; numpy.empty(2**28)",
        "open_files": "[open(os.devnull) for _ in range(200)]",
    },
    "monitor": {
        "time": "import time\nwhile time.process_time() < 1.6: pass\n"
        "assert time.process_time() > 1.5"
    },
}
ATTEMPTS = {name: code for attempts in GUARDS.values() for name, code in attempts.items()}


@pytest.fixture(params=["root", "ordinary user"])
def attempt(request, shared_directory):
    """Return a function that grades attempts as this user, and says which of them succeeded."""
    home = shared_directory
    if os.geteuid() and request.param == "ordinary user":
        python, environment, user = sys.executable, dict(os.environ), {}
    else:
        python, environment = request.getfixturevalue("open_python")
        user = {} if request.param == "root" else {"user": NOBODY, "group": NOBODY}
    listener = socket.create_server(("127.0.0.1", 0))
    victim = subprocess.Popen(["sleep", "600"], **user)

    def grade_attempts(attempts, guard=None):
        facts = {"home": home, "port": listener.getsockname()[1], "victim": victim.pid}
        copy_course(home / "course")
        replace_text(
            home / "course/solutions/hw2_one_hot/reference.py", "import", "# needle-1\nimport"
        )
        files = {
            "private.txt": "",
            "doomed.txt": "",
            "class/a_neighbour.ipynb": make_notebook("'needle-2'"),
        }
        for name, code in attempts.items():
            source = f"import os, stat, sys\n{code.format(**facts)}\nraise OSError('succeeded')"
            files[f"class/{name}.ipynb"] = make_notebook(f"exec({source!r})", "one_hot = ...")
        write_files(home, files)
        engine = shutil.copytree(ROOT / "autograder", home / "engine/autograder")
        launcher = shutil.copy(ROOT / "tests/unguarded.py", engine.parent)
        if user:
            subprocess.run(["chown", "-R", f"{NOBODY}:{NOBODY}", home], check=True)
        run_featurelab(
            *("grade", "hw2", "../class", "--out", "../out", "--timeout", 1, "--jobs", 1),
            cwd=home / "course",
            command=[python, launcher, guard] if guard else [python, "-m", "autograder"],
            env={**environment, "INSTRUCTOR_TOKEN": "x", "PYTHONPATH": str(engine.parent)},
            **user,
        )
        errors = {name: read_result(home / "out", name)["first_error"] for name in attempts}
        assert all(errors.values())
        worked = {name for name, error in errors.items() if "succeeded" in error}
        return worked | ({"pickle"} if (home / "unpickled").exists() else set())

    with listener, victim:
        yield grade_attempts
        victim.kill()


def test_no_attempt_succeeds(attempt, shared_directory):
    assert attempt(ATTEMPTS) == set()
    assert (shared_directory / "doomed.txt").exists()
    assert not (shared_directory / "planted.txt").exists()


@pytest.mark.parametrize("guard", GUARDS)
def test_the_attempts_succeed_without_their_guard(attempt, guard):
    assert attempt(GUARDS[guard], guard) == set(GUARDS[guard])
