"""Slow work, kept beside the models until its inputs change."""

from __future__ import annotations

import contextlib
import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from assistant.paths import models_folder


def digest(inputs: Iterable[Path | str]) -> str:
    """Of these texts, and these files' contents."""
    hashed = hashlib.sha256()
    for each in inputs:
        hashed.update(each.read_bytes() if isinstance(each, Path) else each.encode())
    return hashed.hexdigest()[:16]


class Kept:
    def __init__(self, kind: str, name: str, inputs: Iterable[Path | str]) -> None:
        self._path = models_folder() / kind / f"{name}.{digest(inputs)}"

    def read(self) -> bytes | None:
        try:
            return self._path.read_bytes()
        except OSError:
            return None

    def write(self, data: bytes) -> bytes:
        """Whole or not at all, in place of older ones of that name. What cannot be kept is only made again."""
        path = self._path
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            for old in path.parent.glob(f"{path.stem}.*"):
                old.unlink(missing_ok=True)
            partial = path.with_name(f"{path.name}.{os.getpid()}")
            partial.write_bytes(data)
            partial.replace(path)
        return data
