"""The featurelab engine. These are the names that a course's own files use."""

from .checks.decorators import alternative, hidden, mistake, public
from .checks.figures import Line, Plot, Points
from .checks.forms import Choice, Number, Selection
from .checks.personal import method, personal

__all__ = [
    "Choice",
    "Line",
    "Number",
    "Plot",
    "Points",
    "Selection",
    "alternative",
    "hidden",
    "method",
    "mistake",
    "personal",
    "public",
]
