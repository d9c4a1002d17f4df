"""Copies of a campaign, kept in a folder beside it: friday.db has friday.db.backups."""

from __future__ import annotations

import logging
import os
import re
import shutil
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

from assistant.campaign.connection import Connection
from assistant.campaign.faults import Damaged, explained
from assistant.errors import HenchmanError

KEPT = {"daily": 10, "migration": 3, "manual": 10, "replaced": 5}
"""How many of each kind. One kind never pushes out another."""

_STAMP = "%Y-%m-%d-%H%M%S-%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6}-\d{6})-([a-z]+)\.db")
_ABANDONED = 3600  # seconds, after which a half-made copy is nobody's

log = logging.getLogger(__name__)


@dataclass(frozen=True, order=True)
class Backup:
    made: datetime
    kind: str
    path: Path


def folder_of(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.name}.backups")


def listed(campaign: Path) -> list[Backup]:
    """Newest first. One made with the clock days ahead comes last, or it would stay the newest for ever."""
    found = []
    for path in folder_of(campaign).glob("*.db"):
        if named := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Backup(datetime.strptime(named[1], _STAMP), named[2], path))
    tomorrow = datetime.now() + timedelta(days=1)  # time zones differ by less
    return sorted(found, key=lambda backup: (backup.made < tomorrow, backup), reverse=True)


def back_up(campaign: Path, to: Path | None = None) -> Path:
    """By hand: among the campaign's backups, or to a file or folder of one's own. A name with no ending is a folder."""
    with Connection(campaign) as source:
        source.game_name()
        if to is None:
            return make(source, "manual")
        with explained(to):
            if to.is_dir() or not (to.suffix or to.exists()):
                to = to / f"{campaign.stem}-{datetime.now():%Y-%m-%d-%H%M%S}.db"
            if to.exists():
                raise HenchmanError(f"{to} already exists. Give the backup another name.")
        _copy(source, to)
        return to


def make(source: Connection, kind: str) -> Path:
    path = _new_path(source.path, kind)
    _copy(source, path)
    _prune(source.path, kind, sparing=path)
    return path


def restore(campaign: Path, backup: Path) -> Path | None:
    """Put the backup in the campaign's place. Returns where what it replaced is kept."""
    with explained(backup):
        if not backup.is_file():
            raise HenchmanError(f"There is no backup at {backup}.")
        if campaign.exists() and backup.samefile(campaign):
            raise HenchmanError(f"{backup} is the campaign itself, not a backup of it.")
    with Connection(backup) as source:
        game = source.game_name()
        source.check()
        if not campaign.exists():
            with explained(campaign):
                _clear_the_way(campaign, None)
            _copy(source, campaign)
            return None
        kept = _new_path(campaign, "replaced")
        try:
            _overwrite(campaign, source, game, kept)
        except Damaged:  # SQLite can't copy it, so keep the very bytes
            kept = _new_path(campaign, "damaged")
            ready = _new_path(campaign, "restoring")
            _copy(source, ready)
            with explained(campaign):
                _swap(campaign, ready, kept)
    _prune(campaign, "replaced", sparing=kept)
    return kept


def _overwrite(campaign: Path, source: Connection, game: str, kept: Path) -> None:
    """Through SQLite, so that it is all or none, and a Henchman that has the campaign open sees it."""
    with Connection(campaign) as target:
        if (held := target.game_name()) != game:
            raise HenchmanError(f"{source.path} is a campaign of {game}, and {campaign} is one of {held}.")
        target.rows("pragma locking_mode = exclusive")  # no turn can slip in between the two copies
        with target.transaction():
            pass
        _copy(target, kept)
        with explained(campaign):
            source.copy_to(target)


def _swap(campaign: Path, ready: Path, kept: Path) -> None:
    try:
        _clear_the_way(campaign, kept)
        ready.replace(campaign)
    except PermissionError:  # Windows renames no file that a running Henchman has open, but lets it be written
        shutil.copyfile(campaign, kept)
        _clear_the_way(campaign, None)
        shutil.copyfile(ready, campaign)
        ready.unlink()


def _clear_the_way(campaign: Path, kept: Path | None) -> None:
    """A journal left by a crash belongs to the old file, and would be played into the new one."""
    journal = Path(f"{campaign}-journal")
    if kept:
        campaign.replace(kept)
    if kept and journal.exists():
        journal.replace(f"{kept}-journal")
    journal.unlink(missing_ok=True)


def _new_path(campaign: Path, kind: str) -> Path:
    return folder_of(campaign) / f"{datetime.now().strftime(_STAMP)}-{kind}.db"


def _copy(source: Connection, path: Path) -> None:
    """The copy gets its name only when it is whole, checked and on disk."""
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(".partial", dir=path.parent)
        partial = Path(name)
        try:
            with Connection(partial) as copy:
                copy.path = source.path  # damage in the copy is the campaign's
                copy.rows("pragma journal_mode = off")
                copy.rows("pragma synchronous = off")  # synced below, while turns are not kept waiting
                source.copy_to(copy)
                copy.check()
            os.fsync(handle)
        except BaseException:
            os.close(handle)
            partial.unlink()
            raise
        os.close(handle)
        partial.replace(path)


def _prune(campaign: Path, kind: str, sparing: Path) -> None:
    """`sparing` is the one just made, which a wrong clock could make the oldest."""
    others = [backup.path for backup in listed(campaign) if backup.kind == kind and backup.path != sparing]
    with suppress(OSError):  # another process may be tidying too
        partials = folder_of(campaign).glob("*.partial")
        for path in [*others[KEPT[kind] - 1 :], *(p for p in partials if time.time() - p.stat().st_mtime > _ABANDONED)]:
            path.unlink()


class Daily:
    """Backs a campaign up once on each day that it is used, in the background, so that no turn waits for it."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._day: date | None = None
        self._thread: threading.Thread | None = None
        self.damage: Damaged | None = None

    def start_if_due(self) -> None:
        if self._day != (today := date.today()):
            self._day = today
            if not any(b.kind == "daily" and b.made.date() == today for b in listed(self._connection.path)):
                self._thread = threading.Thread(target=self._run, name="daily backup")
                self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        try:
            make(self._connection, "daily")
        except Damaged as damage:
            self.damage = damage
        except HenchmanError as error:
            log.warning("Today's backup was not made. %s", error)
