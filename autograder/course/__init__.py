"""Load a course, and build its notebooks and zips."""
