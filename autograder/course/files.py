"""Read a directory's files into memory, for a zip."""

from pathlib import Path

IGNORED_PREFIXES = (".", "__pycache__")


def read_files(directory: Path, pattern: str, prefix: str) -> dict[str, bytes]:
    """Return each file that matches `pattern`, under `prefix` and its relative path."""
    paths = {path.relative_to(directory): path for path in sorted(directory.glob(pattern))}
    return {
        prefix + name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not any(part.startswith(IGNORED_PREFIXES) for part in name.parts)
    }


def read_solution_modules(secret_directory: Path) -> dict[str, bytes]:
    """Return the modules of one homework's solutions and the shared ones, as `solutions/...`."""
    prefix = f"solutions/{secret_directory.name}/"
    modules = read_files(secret_directory, "**/*.py", prefix)
    return read_files(secret_directory.parent, "*.py", "solutions/") | {
        path: source for path, source in modules.items() if not path.startswith(f"{prefix}tests/")
    }
