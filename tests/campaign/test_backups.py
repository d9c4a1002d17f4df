from datetime import date, datetime, timedelta

import pytest

from assistant import HenchmanError
from assistant.campaign import backups, connection
from assistant.campaign.store import Campaign, Entry


def value(path):
    with Campaign.open(path) as campaign:
        return campaign.records()["a"]


def play(path, to):
    with Campaign.open(path) as campaign:
        campaign.write({"a": (None, to)})


def kinds(path):
    return [backup.kind for backup in backups.listed(path)]


def test_one_backup_a_day_and_only_so_many(path, monkeypatch):
    manual = backups.back_up(path)
    for day in range(1, 13):
        now = datetime.now() + timedelta(days=day)
        monkeypatch.setattr(backups, "datetime", type("Later", (datetime,), {"now": lambda now=now: now}))
        monkeypatch.setattr(backups, "date", type("Later", (date,), {"today": now.date}))
        play(path, day)
        play(path, -day)
    daily = [value(backup.path) for backup in backups.listed(path) if backup.kind == "daily"]
    assert daily == list(range(12, 2, -1))
    assert manual.exists()


def test_turns_go_on_during_a_backup_which_is_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "PAGES_A_STEP", 2)
    with Campaign.open(tmp_path / "big.db") as campaign:
        campaign.journal.append(Entry(heard="x" * 400_000))
        for n in range(2, 40):
            with campaign.turn():
                campaign.journal.append(Entry())
                campaign.write({"a": (None, n)})
    (backup,) = backups.listed(campaign.path)
    with Campaign.open(backup.path) as copy:
        assert copy.records()["a"] == copy.revision() > 2


def test_a_backup_that_cannot_be_made_stops_no_turn(tmp_path, caplog):
    path = tmp_path / "new.db"
    backups.folder_of(path).write_text("in the way")
    play(path, 2)
    assert value(path) == 2
    assert "backup was not made" in caplog.text


def test_a_restore_keeps_what_it_replaces_and_an_open_campaign_sees_it(path):
    backup = backups.back_up(path)
    with Campaign.open(path) as campaign:
        campaign.write({"a": (1, 2)})
        kept = backups.restore(path, backup)
        assert campaign.records()["a"] == 1
        backups.restore(path, kept)
        assert campaign.records()["a"] == 2
    assert kinds(path).count("replaced") == 2


def test_a_damaged_campaign_is_restored_and_its_bytes_are_kept(path):
    backup = backups.back_up(path)
    path.write_bytes(damaged := path.read_bytes()[:-4096] + b"\xff" * 4096)
    assert backups.restore(path, backup).read_bytes() == damaged
    assert value(path) == 1


def test_a_deleted_campaign_is_restored(path):
    path.unlink()
    assert backups.restore(path, backups.listed(path)[0].path) is None
    assert value(path) == 1


def test_a_bad_backup_replaces_nothing(path, tmp_path):
    Campaign.open(tmp_path / "other.db", "loot").close()
    (tmp_path / "torn.db").write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)
    (tmp_path / "empty.db").touch()
    before = path.read_bytes()
    causes = {
        "other": "campaign of loot",
        "torn": "damaged",
        "empty": "damaged",
        "gone": "no backup",
        "friday": "itself",
    }
    for name, cause in causes.items():
        with pytest.raises(HenchmanError, match=cause):
            backups.restore(path, tmp_path / f"{name}.db")
    assert path.read_bytes() == before


def test_a_backup_to_a_file_overwrites_nothing(path, tmp_path):
    assert value(backups.back_up(path, tmp_path / "stick" / "copy.db")) == 1
    assert backups.back_up(path, tmp_path / "stick").name.startswith("friday-")
    with pytest.raises(HenchmanError, match="already exists"):
        backups.back_up(path, tmp_path / "stick" / "copy.db")
