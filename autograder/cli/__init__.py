"""Command-line arguments and terminal output."""
