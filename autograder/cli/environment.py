"""Open a sandbox in the environment that `--environment` selects."""

import sys

from autograder.cli.options import Environment
from autograder.models.requirements import Requirements
from autograder.sandbox.environment import provide_interpreter
from autograder.sandbox.host import Sandbox


def open_sandbox(requirements: Requirements, environment: Environment) -> Sandbox:
    if environment is Environment.CURRENT:
        return Sandbox()
    return Sandbox(provide_interpreter(requirements, lambda text: print(text, file=sys.stderr)))
