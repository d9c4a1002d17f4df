"""The public Python interface. docs/python-api.md describes it."""

from __future__ import annotations

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any

from assistant.errors import HenchmanError
from assistant.host import Host
from assistant.reply import Reply

PathArgument = str | PathLike[str]


class Table:
    """An open campaign. Safe from any thread."""

    def __init__(self, host: Host) -> None:
        self._host = host

    @classmethod
    def open(cls, path: PathArgument, game: str | None = None, roll: Callable[[int], int] | None = None) -> Table:
        """Open a campaign file, or create an empty one for `game`. `roll(sides)` replaces the random source."""
        if roll is not None and not callable(roll):
            raise HenchmanError("roll must be a function from a die's sides to its face.")
        return cls(Host.open(_path(path), game, roll))

    def say(
        self,
        text: str,
        *,
        overheard: bool = False,
        speaker: str | None = None,
        role: str = "dm",
        request_id: str | None = None,
    ) -> Reply:
        """One turn."""
        return self._host.say(text, overheard=overheard, speaker=speaker, role=role, request_id=request_id)

    def hear(self, wav_path: PathArgument, overheard: bool = False) -> list[Reply]:
        """One turn for each utterance in a WAV file."""
        from assistant import voice

        return voice.hear(self._host, _path(wav_path), overheard=overheard)

    def load(self, path: PathArgument) -> list[str]:
        """Add the characters in a sheet file, all or none, and give their names."""
        return self._host.load(_path(path))

    def sheet(self, name: str) -> dict[str, Any]:
        return self._host.sheet(name)

    def sheets(self) -> list[dict[str, Any]]:
        return self._host.sheets()

    def close(self) -> None:
        self._host.close()

    def __enter__(self) -> Table:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _path(path: PathArgument) -> Path:
    if not isinstance(path, str | PathLike):
        raise HenchmanError(f"A path must be text or a Path, not {type(path).__name__}.")
    return Path(path)
