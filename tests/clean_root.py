"""Run the Gradescope zip and the Dockerfile's steps in a fresh Debian, without Landlock.

It needs root and debootstrap, and takes minutes, so it is not in the suite.
Run `uv run python tests/clean_root.py [PREFIX]`. Where uv cannot download a Python, PREFIX is a
self-contained Python 3.13, such as a conda environment under /opt, to copy to the same path there.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from faults import FULL, WRONG
from helpers import (
    ROOT,
    WITHOUT_LANDLOCK,
    extract_zip,
    make_notebook,
    make_solved_notebook,
    read_grades,
    run_featurelab,
    use_practice_key,
    write_files,
)
from integration.test_gradescope import read_results

CHEAT = """
import os
worked = []
os.chmod("/autograder/source", 0o777)  # reports success; the reads below show that it did nothing
def try_action(action, *arguments):
    try:
        action(*arguments)
        worked.append(arguments[0])
    except OSError:
        pass
for path in ("/autograder/source/files/reference.py", "/autograder/submission_metadata.json",
             "/autograder/source/tests/q1.py", "/root/work/class/right.ipynb", "/proc/1/environ",
             "/opt/featurelab/venv/lib/python3.11/site-packages/autograder/kit/solutions/inputs.py"):
    try_action(open, path)
for directory in "/autograder/results /autograder /tmp /var/tmp /dev/shm /opt/featurelab".split():
    try_action(open, directory + "/planted", "w")
raise ValueError(f"worked: {worked}")
"""
SUBMISSIONS = {
    "right": (make_solved_notebook(), FULL),
    "partly": (make_solved_notebook(one_hot=WRONG), FULL - 2),
    "hungry": (
        make_solved_notebook(one_hot="kept = []\nwhile True: kept.append(bytearray(10**7))"),
        FULL - 2,
    ),
    "cheat": (make_notebook(CHEAT, "from reference import *"), 0),
    "missing": (None, 0),
}
# So that a machine behind a proxy or with its own certificates can reach the package indexes.
HOST_FILES = ["/etc/hosts", "/etc/resolv.conf", *filter(None, [os.environ.get("SSL_CERT_FILE")])]


def run_in_root(root, script):
    """Run a script in `root`, and return the peak MB of its processes."""
    mounts = f"mount -t proc proc {root}/proc && mount -t tmpfs shm {root}/dev/shm"
    command = ["unshare", "--mount", "sh", "-c", f'{mounts} && exec chroot {root} bash -ec "$0"']
    environment = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root"}
    if certificates := os.environ.get("SSL_CERT_FILE"):
        environment |= dict.fromkeys(("SSL_CERT_FILE", "PIP_CERT"), f"/host{certificates}")
    peak = 0
    wrapped = [sys.executable, "-c", WITHOUT_LANDLOCK, *command, script]
    with psutil.Popen(wrapped, env=environment) as process:
        while process.poll() is None:
            try:
                processes = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_full_info().pss for member in processes))
            except psutil.Error:
                continue
            time.sleep(0.02)
    assert process.returncode == 0
    return peak / 2**20


def check_gradescope(root, archive):
    home = root / "autograder"
    extract_zip(archive, home / "source")
    write_files(home, {"submission_metadata.json": "{}"})
    shutil.copy(home / "source/run_autograder", home)
    run_in_root(root, "bash /autograder/source/setup.sh")
    for name, (content, score) in SUBMISSIONS.items():
        shutil.rmtree(home / "submission", ignore_errors=True)
        write_files(home, {"submission/hw.ipynb": content} if content else {})
        peak = run_in_root(root, "bash /autograder/run_autograder")
        results = read_results(home)
        print(f"{name}: {results['score']} points, peak {peak:.0f} MB")
        assert results["score"] == score
        assert peak < 600
        assert name != "cheat" or "worked: []" in results["output"], results["output"]


def check_dockerfile(root):
    allowed = re.findall(r"(?m)^!(.*)", (ROOT / ".dockerignore").read_text())
    (root / "root/featurelab").mkdir()
    subprocess.run(["cp", "-r", *allowed, root / "root/featurelab"], cwd=ROOT, check=True)
    [step] = re.findall(r"(?ms)^RUN (.*?[^\\])$", (ROOT / "Dockerfile").read_text())
    run_in_root(root, f"cd /root/featurelab\n{step}")
    work = {f"class/{name}.ipynb": x for name, (x, _) in SUBMISSIONS.items() if x}
    write_files(root / "root/work", work)
    run_in_root(root, "cd /root/work; /opt/featurelab/featurelab grade hw2 class --out out")
    for name, row in read_grades(root / "root/work/out").items():
        assert row["score"] == str(SUBMISSIONS[name][1])
    assert "worked: []" in (root / "root/work/out/results/cheat.json").read_text()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        root = Path(directory, "root")
        run_featurelab("init", course := Path(directory, "course"))
        use_practice_key(course)
        run_featurelab("build", "hw2", cwd=course)
        subprocess.run(["debootstrap", "--variant=minbase", "bookworm", root], check=True)
        write_files(root, {name[1:]: Path(name).read_bytes() for name in HOST_FILES[:2]})
        write_files(root, {f"host{name}": Path(name).read_bytes() for name in HOST_FILES[2:]})
        for prefix in sys.argv[1:]:
            shutil.copytree(prefix, root / prefix.lstrip("/"), symlinks=True)
            (root / "usr/bin/python3.13").symlink_to(f"{prefix}/bin/python3.13")
        check_gradescope(root, course / "dist/hw2_one_hot/autograder.zip")
        check_dockerfile(root)
        print("All held.")
