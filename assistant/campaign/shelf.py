"""The campaigns' folder: finding one by name, and knowing which was used last."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from assistant.campaign.connection import Connection
from assistant.campaign.faults import readable
from assistant.campaign.files import checked_path
from assistant.errors import HenchmanError
from assistant.paths import home_folder

MAX_NAME = 80
_UNFIT = re.compile(r'^\.|[. ]$|[<>:"|?*]|^(con|prn|aux|nul|com\d|lpt\d)$', re.IGNORECASE)  # on any system


@dataclass(frozen=True)
class Description:
    name: str
    path: Path
    game: str = ""
    characters: int = 0
    turns: int = 0
    last_played: datetime | None = None  # in local time
    problem: str = ""  # why it can't be read


def folder() -> Path:
    return home_folder() / "campaigns"


def names() -> list[str]:
    return sorted((path.stem for path in folder().glob("*.db")), key=str.casefold)


def locate(name_or_path: str | os.PathLike[str]) -> Path:
    """What has a slash or ends in .db is a path. Anything else names a file in the campaigns' folder, in any case."""
    name = os.fspath(name_or_path).strip()
    if "/" in name or "\\" in name or name.lower().endswith(".db"):
        return checked_path(name)
    if (
        not name
        or not name.isprintable()
        or len(name.encode()) > 2 * MAX_NAME
        or len(name) > MAX_NAME
        or _UNFIT.search(name)
    ):
        raise HenchmanError(
            f"{name[:MAX_NAME]!r} can't be a campaign's name. Use up to {MAX_NAME} letters, digits, spaces and dashes, "
            "or give a path that ends in .db."
        )
    known = names()
    if name not in known:
        name = next((other for other in known if other.casefold() == name.casefold()), name)
    return checked_path(folder() / f"{name}.db")


def unused(name: str) -> Path:
    """The place for a new campaign of that name, numbered if it is taken."""
    places = (locate(f"{name}-{number}" if number > 1 else name) for number in count(1))
    return next(place for place in places if not place.exists())


def remember(path: str | os.PathLike[str]) -> None:
    """Only a convenience, so a failure to note it stops nothing."""
    with suppress(OSError):
        home_folder().mkdir(parents=True, exist_ok=True)
        partial = home_folder() / f"last-used.{os.getpid()}"
        partial.write_bytes(os.fsencode(checked_path(path)))
        partial.replace(home_folder() / "last-used")


def last_used(*, even_if_gone: bool = False) -> Path | None:
    with suppress(OSError, ValueError):
        noted = os.fsdecode((home_folder() / "last-used").read_bytes())
        if noted and (even_if_gone or Path(noted).is_file()):
            return Path(noted)
    return None


def describe(path: Path) -> Description:
    """Changes nothing, and never raises over a bad file."""
    try:
        with Connection(path) as connection:
            game = connection.game_name()
            characters = connection.value("select count(*) from records where key glob 'sheet:*'")
            last = connection.rows("select id, at from journal order by id desc limit 1")
        with readable(path, "the time of a turn"):
            turns, played = (last[0][0], datetime.fromisoformat(last[0][1]).astimezone()) if last else (0, None)
    except HenchmanError as error:
        return Description(path.stem, path, problem=str(error))
    return Description(path.stem, path, game, characters, turns, played)
