"""Import the modules of a bundle's `solutions/` from memory, without touching `sys.modules`."""

import builtins
import marshal
from collections.abc import Sequence
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from autograder.models.errors import GraderError

PACKAGE = "solutions"


def dump_code(source: str | bytes, path: str) -> bytes:
    """Compile `source` for a child, which may run another version of Python."""
    bytecode = marshal.dumps(compile(source, path, "exec", dont_inherit=True))
    return marshal.dumps((MAGIC_NUMBER, bytecode, source, path))


def load_code(data: bytes) -> CodeType:
    magic_number, bytecode, source, path = marshal.loads(data)
    if magic_number == MAGIC_NUMBER:
        return marshal.loads(bytecode)
    return compile(source, path, "exec", dont_inherit=True)


def compile_sources(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Return each file's code by path, as `dump_code` gives it."""
    try:
        return {path: dump_code(source, path) for path, source in sources.items()}
    except SyntaxError as error:
        raise GraderError(f"{error.filename}:{error.lineno}: {error.msg}") from error


class SolutionsImporter:
    """One course's `solutions` package, visible only to code run in `create_namespace()`."""

    def __init__(self, code: dict[str, bytes], data_directory: Path = Path("data")) -> None:
        self._data_directory = data_directory
        self._code = {k.removesuffix(".py").replace("/", "."): v for k, v in code.items()}
        self._modules: dict[str, ModuleType] = {}

    def create_namespace(self) -> dict[str, Any]:
        names = vars(builtins) | {"__import__": self._import_name, "DATA": self._data_directory}
        # `dataclasses` requires `__name__` to be a key of `sys.modules`.
        return {"__builtins__": names, "__name__": __name__}

    def has_module(self, name: str) -> bool:
        return any(f"{known}.".startswith(f"{name}.") for known in self._code)

    def import_module(self, name: str) -> ModuleType:
        if name not in self._modules:
            if not self.has_module(name):
                raise ModuleNotFoundError(f"No module named {name!r}", name=name)
            package, _, attribute = name.rpartition(".")
            module = ModuleType(name)
            vars(module).update(self.create_namespace(), __package__=package)
            module.__file__ = name.replace(".", "/") + ".py"
            self._modules[name] = module
            if name in self._code:
                exec(load_code(self._code[name]), vars(module))
            if package:
                setattr(self.import_module(package), attribute, module)
        return self._modules[name]

    def _import_name(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            name = resolve_name("." * level + name, globals.get("__package__"))
        if name.partition(".")[0] != PACKAGE:
            return __import__(name, globals, locals, fromlist)
        module = self.import_module(name)
        for submodule in filter(self.has_module, (f"{name}.{x}" for x in fromlist or ())):
            self.import_module(submodule)
        return module if fromlist else self.import_module(PACKAGE)
