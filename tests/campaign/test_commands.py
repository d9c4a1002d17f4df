"""Import, export, backup, restore and log, as a user types them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from assistant import Table

ACTOR = {
    "name": "Hilde",
    "type": "character",
    "system": {"attributes": {"con": {"base": 12, "value": 12}}, "hitPoints": {"value": 7, "base": 12, "max": 12}},
    "items": [{"name": "Axes", "type": "skill", "system": {"value": 13, "attribute": "str", "skillType": "weapon"}}],
}


@pytest.fixture
def henchman(tmp_path):
    env = {**os.environ, "HENCHMAN_HOME": str(tmp_path / "home"), "PYTHONPATH": str(Path(__file__).parents[2])}
    (tmp_path / "party.csv").write_text("Name;Dex;HP\nZoë;12;9\nBo;8;11\n", "cp1252")

    def run(words, fails=False):
        command = [sys.executable, "-m", "assistant", *words.split()]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == fails and "Traceback" not in done.stderr, done.stderr
        return done.stderr if fails else done.stdout

    return run


def hit_points(henchman):
    return {sheet["name"]: sheet["hp"] for sheet in json.loads(henchman("export -f json"))["characters"]}


def test_an_import_is_all_or_none_and_can_replace_and_be_undone(henchman, tmp_path):
    assert "2 characters into friday: Zoë and Bo" in henchman("import party.csv -c friday.db")
    (tmp_path / "more.csv").write_text("name,hp\nCy,5\nBO,20\n")
    assert "--replace" in henchman("import more.csv", fails=True)
    assert hit_points(henchman) == {"Zoë": 9, "Bo": 11}
    henchman("import more.csv --replace")
    assert hit_points(henchman) == {"Zoë": 9, "Bo": 20, "Cy": 5}
    assert "import more.csv" in henchman("log")
    with Table.open(tmp_path / "friday.db") as table:
        assert table.say("undo").status == "done"
    assert hit_points(henchman) == {"Zoë": 9, "Bo": 11}


def test_a_bad_file_starts_no_campaign(henchman, tmp_path):
    (tmp_path / "bad.csv").write_text("name,hp\nAnn,lots\n")
    assert "bad.csv, row 2 ('Ann'): hp" in henchman("import bad.csv -c new.db", fails=True)
    assert not (tmp_path / "new.db").exists()


def test_a_foundry_actor_starts_a_campaign_of_its_game(henchman, tmp_path):
    (tmp_path / "actor.json").write_text(json.dumps(ACTOR))
    henchman("import actor.json")
    exported = json.loads(henchman("export --json"))
    (hilde,) = exported["characters"]
    assert (exported["game"], hilde["hp"], hilde["max_hp"], hilde["skills"]) == ("dragonbane", 7, 12, {"axes": 13})


def test_an_export_goes_by_its_suffix_and_overwrites_only_when_told(henchman, tmp_path):
    henchman("import party.csv -c friday")
    assert "already exists" in henchman("export -o party.csv", fails=True)
    henchman("export -o party.csv --force")
    assert (tmp_path / "party.csv").read_text("utf-8").startswith("\ufeffname,")
    assert "nowhere/x.csv" in henchman("export -o nowhere/x.csv", fails=True)
    assert "game: loot" in henchman("export --template -g loot")


def test_a_deleted_campaign_comes_back_from_the_list(henchman, tmp_path):
    henchman("import party.csv -c friday.db")
    assert "Backed up friday" in henchman("backup")
    (tmp_path / "friday.db").unlink()
    assert [line.split("\t")[2:4] for line in henchman("restore").splitlines()] == [["manual", "2"], ["daily", "2"]]
    assert "no backup 3" in henchman("restore 3", fails=True)
    henchman("restore 1")
    assert hit_points(henchman) == {"Zoë": 9, "Bo": 11}
