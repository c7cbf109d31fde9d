"""Make one homework from questions of several."""
