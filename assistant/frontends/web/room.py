"""The campaign that every connected screen is looking at."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from assistant.campaign import shelf
from assistant.errors import HenchmanError
from assistant.host import Host


class Room:
    """Campaigns that were left stay open until the end, since a request may still be at work in one."""

    def __init__(self, host: Host, roll: Callable[[int], int] | None = None) -> None:
        self.host = host
        self.closing = False
        self._roll = roll
        self._hosts = {host.path.resolve(): host}
        self._lock = threading.Lock()

    def host_for(self, campaign: str | None) -> Host:
        """The open campaign, unless the request was made with another in mind."""
        host = self.host
        if campaign not in (None, name_of(host)):
            raise HTTPException(409, f"The table has moved from {campaign} to {name_of(host)}, so that was not done.")
        return host

    def host_to_change(self, campaign: str | None) -> Host:
        """As `host_for`, but not in a lesson: the page shows the practice table, and a button changes the real one."""
        host = self.host_for(campaign)
        if host.practising():
            raise HTTPException(409, "You are in the practice scene. Stop the lesson to change your own campaign.")
        return host

    def campaigns(self) -> dict[str, Path]:
        """Those on the shelf, and one that was named by its path at the start. A request never gives a path."""
        with self._lock:
            opened = {name_of(host): host.path for host in self._hosts.values() if host.path.exists()}
        return {name: shelf.locate(name) for name in shelf.names()} | opened

    def switch(self, name: str) -> None:
        path = self.campaigns().get(name)
        if path is None:
            raise HTTPException(404, f'There is no campaign called "{name}".')
        self._enter(path)

    def start(self, name: str, game: str, *, sample: bool) -> None:
        if name.casefold() in (known.casefold() for known in self.campaigns()):
            raise HTTPException(409, f'There is already a campaign called "{name}".')
        if not name[0].isalnum() or not all(letter.isalnum() or letter in " -_'’" for letter in name) or len(name) > 60:
            raise HenchmanError("A campaign's name is up to 60 letters, digits, spaces, hyphens and apostrophes.")
        self._enter(shelf.locate(name), game, sample=sample)

    def _enter(self, path: Path, game: str | None = None, *, sample: bool = False) -> None:
        with self._lock:
            if not path.exists() and (gone := self._hosts.pop(path.resolve(), None)):
                gone.close()
            if path.resolve() not in self._hosts:
                self._hosts[path.resolve()] = Host.open(path, game=game, roll=self._roll, sample=sample)
            self.host = self._hosts[path.resolve()]
        shelf.remember(path)

    def warm_up(self) -> None:
        with suppress(HenchmanError):  # the first request meets the same fault, and shows it
            self.host.warm()

    def close(self) -> None:
        for host in self._hosts.values():
            host.close()


def room_of(connection: HTTPConnection) -> Room:
    room: Room = connection.app.state.room
    return room


def name_of(host: Host) -> str:
    return host.path.stem


def mark_of(host: Host) -> str:
    """Differs whenever a screen would look different."""
    return f"{name_of(host)}:{host.revision()}"
