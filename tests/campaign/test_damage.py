"""Emptied and subtly damaged files, wrong clocks, and other systems' ways."""

import sqlite3
from contextlib import closing
from datetime import datetime, timedelta, timezone
from pathlib import Path, PureWindowsPath

import pytest

from assistant import HenchmanError
from assistant.campaign import backups, log
from assistant.campaign.connection import address_of
from assistant.campaign.journal import stamp
from assistant.campaign.store import Campaign, Entry
from assistant.host import Host


def test_an_emptied_campaign_is_damaged_is_left_alone_and_can_be_restored(tmp_path):
    path = tmp_path / "c.db"
    Host.open(path, "dragonbane", sample=True).close()
    path.write_bytes(b"")
    with pytest.raises(HenchmanError, match=r"damaged.*it is empty"):
        Campaign.open(path)
    assert path.read_bytes() == b""
    backups.restore(path, backups.listed(path)[0].path)
    with Campaign.open(path) as campaign:
        assert campaign.game.name == "dragonbane"
        assert campaign.sheets()


def test_an_empty_file_that_never_was_a_campaign_becomes_one(tmp_path):
    (tmp_path / "new.db").touch()
    with Campaign.open(tmp_path / "new.db") as campaign:
        assert campaign.created


@pytest.mark.parametrize("damage", [b"", b"x" * 5000], ids=["emptied", "overwritten"])
@pytest.mark.parametrize("may_rename", [True, False], ids=["Unix", "Windows"])
def test_an_open_campaign_goes_on_after_a_restore(path, damage, may_rename, monkeypatch):
    rename = Path.replace

    def as_windows(old, new):
        if path in (old, new):
            raise PermissionError
        return rename(old, new)

    with Campaign.open(path) as campaign:
        campaign.write({"a": (1, 2)})
        path.write_bytes(damage)
        with pytest.raises(HenchmanError, match="damaged"):
            campaign.write({"a": (2, 3)})
        if not may_rename:
            monkeypatch.setattr(Path, "replace", as_windows)
        assert backups.restore(path, backups.listed(path)[0].path).read_bytes() == damage
        assert campaign.records()["a"] == 1
        campaign.write({"a": (1, 4)})
    with Campaign.open(path) as again:
        assert again.records()["a"] == 4


@pytest.mark.parametrize(("was", "now"), [('"pronoun"', '"pronoum"'), ('"names"', '"nomes"')])
def test_damage_that_leaves_valid_json(tmp_path, was, now):
    Host.open(tmp_path / "c.db", sample=True).close()
    with closing(sqlite3.connect(tmp_path / "c.db")) as db, db:
        db.execute("update records set value = replace(value, ?, ?)", (was, now))
    with pytest.raises(HenchmanError, match=r"damaged.*can't be read"):
        Campaign.open(tmp_path / "c.db")


@pytest.mark.parametrize(("wrong", "days"), [(0, 365), (1, 365), (2, 365), (1, -365)])
def test_a_turn_by_a_wrong_clock_stays_in_its_evening(tmp_path, wrong, days):
    start = datetime.now(timezone.utc) - timedelta(days=2)
    with Campaign.open(tmp_path / "c.db") as campaign:
        for turn in range(3):
            campaign.journal.append(Entry(at=stamp(start + timedelta(days=days * (turn == wrong), minutes=turn))))
        assert [(evening.first, evening.last) for evening in log.evenings(campaign)] == [(1, 3)]


def test_a_backup_from_the_future_is_not_the_newest(path):
    ahead = backups.folder_of(path) / f"{datetime.now().year + 2}-01-01-000000-000000-daily.db"
    ahead.write_bytes(path.read_bytes())
    assert [backup.path == ahead for backup in backups.listed(path)] == [False, True]


def test_backing_up_into_a_missing_folder_makes_it(path, tmp_path):
    assert backups.back_up(path, tmp_path / "usb" / "games").parent == tmp_path / "usb" / "games"


def test_a_network_drive_has_an_address_that_sqlite_takes(path):
    assert address_of(PureWindowsPath(r"\\nas\my games\c.db")) == "file:////nas/my%20games/c.db"
    assert address_of(PureWindowsPath(r"C:\c.db")) == "file:///C:/c.db"
