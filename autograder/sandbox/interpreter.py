"""Describe the running interpreter. As a script it prints that, so it imports only the stdlib."""

import json
import site
import sys
import sysconfig
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass(frozen=True)
class Interpreter:
    executable: str
    version: str
    library_directories: list[str]  # what a confined child must read in order to import
    base_sites: list[str]  # site-packages of the Python that this environment was made from
    distributions: list[str]  # name and version of each installed package


def describe_running_interpreter() -> Interpreter:
    sites = [path for path in sys.path if Path(path).name in ("site-packages", "dist-packages")]
    return Interpreter(
        sys.executable,
        sys.version,
        [sysconfig.get_path("stdlib"), f"{sys.base_prefix}/lib", *sites],
        site.getsitepackages([sys.base_prefix]),
        sorted(path.stem for directory in sites for path in Path(directory).glob("*.*-info")),
    )


if __name__ == "__main__":
    print(json.dumps(asdict(describe_running_interpreter())))
