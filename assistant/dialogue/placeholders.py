"""Lets a library be imported without the packages that it asks for and will never use."""

from __future__ import annotations

import sys
import types
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from typing import Any


class _Anything(type):
    """Serves as a base class, an annotation, a decorator or a constant."""

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _anything(name, cls.__module__)

    def __getitem__(cls, _: Any) -> Any:
        return cls

    def __call__(cls, *_: Any, **__: Any) -> Any:
        return cls


def _anything(name: str, module: str) -> type:
    return _Anything(name, (Exception,), {"__module__": module})


class _Placeholder(types.ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _anything(name, self.__name__)


class _Finder:
    def __init__(self, importer: str, packages: Collection[str]) -> None:
        self.importer, self.packages = importer, packages

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        if not any(name == package or name.startswith(f"{package}.") for package in self.packages):
            return None
        # Another thread may be importing the real thing for itself.
        frame: types.FrameType | None = sys._getframe(1)
        while frame and frame.f_globals["__name__"].startswith("importlib"):
            frame = frame.f_back
        asked_by = frame.f_globals["__name__"] if frame else ""
        return ModuleSpec(name, self, is_package=True) if asked_by.startswith(self.importer) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> types.ModuleType:
        return _Placeholder(spec.name)

    def exec_module(self, module: types.ModuleType) -> None:
        pass


@contextmanager
def placeholders(importer: str, packages: Collection[str]) -> Iterator[None]:
    """Meanwhile, `importer` gets empty stand-ins for those not loaded yet. Afterwards anyone gets the real ones."""
    finder: Any = _Finder(importer, {name for name in packages if name not in sys.modules})
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        for name in [name for name, module in sys.modules.copy().items() if isinstance(module, _Placeholder)]:
            del sys.modules[name]
        if package := sys.modules.get(importer):
            _defer(package)


def _defer(package: types.ModuleType) -> None:
    """What a package offers of its stand-ins, such as spacy.info, becomes the real thing when someone asks for it."""
    offered = {name: value for name, value in vars(package).items() if isinstance(value, _Anything | _Placeholder)}

    def real(name: str) -> Any:
        if (stand_in := offered.get(name)) is None:
            raise AttributeError(f"module {package.__name__!r} has no attribute {name!r}")
        if isinstance(stand_in, _Placeholder):
            return import_module(stand_in.__name__)
        return getattr(import_module(stand_in.__module__), stand_in.__name__)

    if offered:
        for name in offered:
            delattr(package, name)
        vars(package)["__getattr__"] = real
