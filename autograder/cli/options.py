"""The values of options that are one of a few choices."""

from enum import StrEnum


class Environment(StrEnum):
    DECLARED = "declared"
    CURRENT = "current"


class Layout(StrEnum):
    CANVAS = "canvas"
    MOODLE = "moodle"
    BLACKBOARD = "blackboard"
    BRIGHTSPACE = "brightspace"
    GRADESCOPE = "gradescope"
    PLAIN = "plain"
    SINGLE = "single"
