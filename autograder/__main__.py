"""The `featurelab` process: its text encoding and its exit status."""

import os
import sys

from autograder.cli.app import app
from autograder.models.errors import GraderError, UnreadableSubmissionError, UserError


def main() -> None:
    if sys.getfilesystemencoding() != "utf-8":  # students' names become file names
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="featurelab")
    except (UserError, UnreadableSubmissionError, GraderError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(1 if isinstance(error, GraderError) else 2)


if __name__ == "__main__":
    main()
