"""The libraries that an assignment declares."""

from dataclasses import dataclass, field

COLAB_PYTHON_VERSION = "3.13"


@dataclass(frozen=True)
class Requirements:
    packages: list[str] = field(default_factory=list)  # names and version specifiers, never a URL
    python_version: str = COLAB_PYTHON_VERSION  # one for which those versions have wheels
