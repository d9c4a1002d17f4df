"""Real processes and real files."""

import random
import sqlite3
import time
from contextlib import closing

import pytest
from sqlite_utils import Migrations

from assistant import HenchmanError
from assistant.campaign import backups, connection, schema, store
from assistant.campaign.store import Campaign, Entry


def counts(path):
    with Campaign.open(path) as campaign:
        return campaign.records()["a"], campaign.records()["b"], campaign.revision()


def refused_untouched(path, cause):
    files = {file: file.read_bytes() for file in path.parent.iterdir() if file.is_file()}
    with pytest.raises(HenchmanError, match=cause) as raised:
        Campaign.open(path)
    assert path.name in str(raised.value)
    assert {file: file.read_bytes() for file in path.parent.iterdir() if file.is_file()} == files


def test_every_answered_turn_survives_a_kill_and_none_is_half_applied(path, spawn):
    pauses = random.Random(1)
    for _ in range(8):
        player = spawn("campaign = Campaign.open(path)\nwhile True: print(count(campaign, 'x' * 20000))", path)
        first = player.stdout.readline()
        time.sleep(pauses.uniform(0, 0.03))
        player.kill()
        answered = int((first + player.stdout.read()).split()[-1])
        player.wait()
        assert counts(path) in [(answered,) * 3, (answered + 1,) * 3]


def test_a_kill_after_a_turn_has_spilled_into_the_file(path, spawn):
    code = """
        campaign = Campaign.open(path)
        with campaign.turn():
            count(campaign, "x" * 5_000_000)
            os.kill(os.getpid(), 9)
    """
    spawn(code, path).wait()
    assert path.stat().st_size > 1_000_000
    assert counts(path) == (1, 1, 1)


def test_two_processes_that_start_one_campaign_both_get_every_turn_in(tmp_path, spawn):
    code = """
        print("ready"); input()
        with Campaign.open(path) as campaign:
            print(campaign.created, *[count(campaign) for _ in range(100)])
    """
    players = [spawn(code, tmp_path / "new.db") for _ in range(2)]
    for player in players:
        player.stdout.readline()
    for player in players:
        print(file=player.stdin, flush=True)
    outputs = [player.communicate()[0].split() for player in players]
    assert sorted(output[0] for output in outputs) == ["False", "True"]
    assert sorted(int(n) for output in outputs for n in output[1:]) == list(range(1, 201))
    assert counts(tmp_path / "new.db") == (200, 200, 200)


def test_a_disk_that_takes_no_more(path, spawn):
    code = """
        import resource
        campaign = Campaign.open(path)
        before = path.read_bytes()
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 4096, -1))
        try:
            count(campaign, "x" * 200_000)
        except HenchmanError as error:
            print(error)
        print(campaign.records()["a"], path.read_bytes() == before)
        resource.setrlimit(resource.RLIMIT_FSIZE, (-1, -1))
        print(count(campaign))
    """
    message, unchanged, later = spawn(code, path).communicate()[0].splitlines()
    assert "full" in message and "Nothing was changed" in message
    assert (unchanged, later) == ("1 True", "2")


def test_a_full_disk_is_named(path):
    before = path.read_bytes()
    with Campaign.open(path) as campaign:
        campaign._connection.rows("pragma max_page_count = 1")  # SQLite then fails just as it does with no space left
        with pytest.raises(HenchmanError, match=r"disk that holds .* is full"), campaign.turn():
            campaign.write({"a": (1, 2)})
            campaign.journal.append(Entry(heard="x" * 100_000))
        assert campaign.records()["a"] == 1
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("file_mode", "folder_mode", "expected"),
    [
        (0o444, 0o777, ["1", "friday.db is read-only"]),
        (0o666, 0o555, ["1", "The folder"]),
        (0o000, 0o777, ["no permission to read"]),
    ],
)
def test_what_is_read_only_can_be_read_and_not_played(path, spawn, file_mode, folder_mode, expected):
    code = f"""
        import shutil, tempfile
        if os.getuid() == 0:  # whom no file refuses
            os.setuid(65534)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "friday.db")
            path.write_bytes(before := bytes.fromhex(input()))
            path.chmod({file_mode}), path.parent.chmod({folder_mode})
            try:
                campaign = Campaign.open(path)
                print(campaign.records()["a"])
                count(campaign)
            except HenchmanError as error:
                print(error)
            path.parent.chmod(0o700), path.chmod(0o600)
            print(path.read_bytes() == before)
    """
    lines = spawn(code, path).communicate(path.read_bytes().hex())[0].splitlines()
    assert all(part in line for part, line in zip([*expected, "True"], lines, strict=True))


def test_a_file_that_another_process_has_locked(path, spawn, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_WAIT", 0.05)
    with Campaign.open(path) as campaign:
        holder = spawn(
            "import sqlite3\n(db := sqlite3.connect(path)).execute('begin exclusive'); print(); input()", path
        )
        holder.stdout.readline()
        refused_untouched(path, "locked by another program")
        with pytest.raises(HenchmanError, match="locked by another program"):
            campaign.write({"a": (1, 2)})
        with pytest.raises(HenchmanError, match="locked by another program"):
            backups.make(campaign._connection, "manual")
        holder.communicate("\n")
        campaign.write({"a": (1, 3)})
    assert counts(path) == (3, 1, 1)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:50],
        lambda data: data[:1],
        lambda data: b"game: dragonhead\n" * 40,
        lambda data: data[:-4096] + b"\xff" * 4096,
        lambda data: data[:100] + bytes(len(data) - 100),
    ],
)
def test_a_damaged_file(path, spoil):
    path.write_bytes(spoil(path.read_bytes()))
    refused_untouched(path, "damaged")


def test_a_record_that_is_not_json(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("update records set value = '{' where key = 'a'")
    refused_untouched(path, "damaged")


def test_damage_deep_in_a_big_file_is_found_by_its_backup_and_stops_play(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "CHECKED_ON_OPENING", 0)
    path = tmp_path / "big.db"
    with Campaign.open(path) as campaign:
        campaign.journal.append(Entry(heard="x" * 50_000))
    path.write_bytes(path.read_bytes()[:-20480] + b"\xff" * 20480)
    with Campaign.open(path) as campaign:
        campaign.write({"a": (None, 1)})
        campaign._daily.wait()
        with pytest.raises(HenchmanError, match=r"big\.db is damaged"):
            campaign.write({"a": (1, 2)})
    assert backups.listed(path) == []


@pytest.mark.parametrize("mode", ["delete", "wal"])
def test_another_programs_database(tmp_path, spawn, mode):
    code = f"""
        import sqlite3
        (db := sqlite3.connect(path)).executescript("pragma journal_mode = {mode}; create table recipes (name)")
        os._exit(0)
    """
    spawn(code, tmp_path / "recipes.db").wait()
    refused_untouched(tmp_path / "recipes.db", "another program's database")


def test_a_campaign_from_a_newer_henchman(path):
    with Campaign.open(path) as campaign:
        with closing(sqlite3.connect(path)) as db:
            db.execute(f"pragma user_version = {schema.FORMAT + 1}")
        with pytest.raises(HenchmanError, match="newer Henchman"):
            campaign.write({"a": (1, 2)})
    refused_untouched(path, "newer Henchman")


def test_a_file_deleted_in_play_takes_no_more_turns(path):
    with Campaign.open(path) as campaign:
        path.unlink()
        with pytest.raises(HenchmanError, match="deleted"):
            campaign.write({"a": (1, 2)})


def test_a_folder_and_a_closed_campaign(path):
    with pytest.raises(HenchmanError, match="is a folder"):
        Campaign.open(path.parent)
    campaign = Campaign.open(path)
    campaign.close()
    campaign.close()
    with pytest.raises(HenchmanError, match="closed"):
        campaign.write({"a": (1, 2)})


@pytest.mark.parametrize("works", [True, False])
def test_a_migration_is_backed_up_first_and_is_all_or_none(path, monkeypatch, works):
    later = Migrations("henchman")

    @later()
    def next_format(db):
        db.execute("update records set value = '5' where key = 'a'")
        db.execute("create table maps (name)" if works else "create table journal (again)")

    before = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(schema, "migrations", later)
        patch.setattr(schema, "FORMAT", schema.FORMAT + 1)
        if works:
            assert counts(path) == counts(path) == (5, 1, 1)
        else:
            with pytest.raises(HenchmanError, match="Nothing was changed"):
                Campaign.open(path)
            assert path.read_bytes() == before
    (backup,) = [backup for backup in backups.listed(path) if backup.kind == "migration"]
    assert counts(backup.path) == (1, 1, 1)
