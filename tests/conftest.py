import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import pytest

pytest.register_assert_rewrite("helpers")
# The tests start hundreds of Pythons, on cores that are all in use already.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

from helpers import ROOT, run_featurelab, use_practice_key  # noqa: E402

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """Every homework, built from a copy so that the checkout is left alone."""
    course = tmp_path_factory.mktemp("built")
    run_featurelab("init", course)
    use_practice_key(course)
    run_featurelab("build", cwd=course)
    return course / "dist"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        pytest.skip("there is no `chromium` on PATH, so the pages were not tried in a browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def shared_directory():
    """A temporary directory that other users can enter, unlike pytest's own."""
    with tempfile.TemporaryDirectory() as directory:
        os.chmod(directory, 0o755)
        yield Path(directory)


def _link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


@pytest.fixture(scope="session")
def open_python():
    """This Python, its packages and the engine where any user can run them, as under /opt."""
    if sys.platform != "linux" or os.geteuid():
        pytest.skip("needs root on Linux, to run as other users")
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        home.chmod(0o755)
        base = Path(sys.executable).resolve()
        environment = {"PATH": os.defpath, "HOME": str(home / "home")}
        (home / "home").mkdir()
        if not all(parent.stat().st_mode & 0o001 for parent in base.parents):
            stdlib = Path(sysconfig.get_path("stdlib"))
            unneeded = shutil.ignore_patterns("site-packages", "test", "config-*")
            shutil.copytree(stdlib, home / "lib" / stdlib.name, ignore=unneeded)
            for library in stdlib.parent.glob("libpython*.so*"):
                shutil.copy(library, home / "lib")
            (home / "bin").mkdir()
            base = shutil.copy(base, home / "bin")
            environment["LD_LIBRARY_PATH"] = str(home / "lib")
        venv = home / "venv"
        subprocess.run([base, "-m", "venv", "--without-pip", venv], env=environment, check=True)
        [packages] = venv.glob("lib/*/site-packages")
        shutil.copytree(
            sysconfig.get_path("purelib"),
            packages,
            dirs_exist_ok=True,
            copy_function=_link_or_copy,
            ignore=shutil.ignore_patterns("*.pth", "playwright", "mypy*"),
        )
        shutil.copytree(ROOT / "autograder", packages / "autograder")
        python = str(venv / "bin/python")
        # Every user then finds matplotlib's font list ready made.
        subprocess.run([python, "-c", "import matplotlib.pyplot"], env=environment, check=True)
        subprocess.run(["chmod", "-R", "a+rwX", home / "home"], check=True)
        yield python, environment
