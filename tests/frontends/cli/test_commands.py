import json
import re
import shlex
import sys
from pathlib import Path

import pytest
import typer

from assistant import extras, games
from assistant.frontends.cli.app import app

ROOT = Path(__file__).parents[3]
HEADLINE = "give me a hard dexterity check, he tries harder"


def listed(henchman):
    return {each["name"]: each for each in json.loads(henchman("campaigns", "--json")[1])}


def test_the_first_thing_ever_typed_gets_its_ruling_on_a_sample_party(henchman):
    code, out, err = henchman("say", HEADLINE, "--json")
    reply = json.loads(out)
    assert (code, reply["status"], reply["rulings"][0]["tested"]) == (0, "done", "dexterity")
    assert "wear" in [change["field"] for change in reply["changes"]]
    assert "Start your own with: henchman --campaign" in err
    assert henchman("say", "roll", "a", "d6")[2] == ""


def test_options_work_before_and_after_the_command_and_the_campaign_is_remembered(henchman):
    assert "Started friday" in henchman("--campaign", "friday", "--game", "dragonhead", "say", "add Brunna")[2]
    henchman("say", "add Olaf")
    henchman("--campaign", "friday", "say", "add Tove", "--campaign", "monday")
    found = listed(henchman)
    assert {name: each["characters"] for name, each in found.items()} == {"friday": 2, "monday": 1}
    assert found["monday"]["last_used"]
    assert json.loads(henchman("--json", "say", "roll a d6")[1])["status"] == "done"


def test_one_turn_in_another_campaign_does_not_make_it_the_default(henchman):
    henchman("-c", "sunday", "say", "add Brenna")
    henchman("-c", "friday", "say", "add Olaf")
    henchman("-c", "sunday", "say", "show me Brenna")
    assert listed(henchman)["friday"]["last_used"]


def test_a_game_alone_opens_its_last_campaign_or_its_sample(henchman):
    henchman("say", "add Brunna", "--campaign", "friday")
    henchman("say", "roll a d6", "--game", "dragon")
    assert listed(henchman)["sample-dragon"]["characters"] > 0
    henchman("say", "add Olaf", "--game", "Dragonhead")
    assert listed(henchman)["friday"]["characters"] == 2


def test_a_last_campaign_that_has_gone_is_mentioned(henchman, tmp_path):
    henchman("say", "add Brunna", "--campaign", "stick.db")
    (tmp_path / "stick.db").unlink()
    assert "stick.db, is no longer there" in henchman("say", "roll a d6")[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["say", "hello", "--game", "chess"], "no game called 'chess'"),
        (["say", "hello", "--campaign", "a|b"], "can't be a campaign's name"),
        (["say", "Ralph takes 3", "--campain", "friday"], "no option --campain"),
        (["misses", "--campaign", "fridya"], "no campaign called 'fridya'"),
        (["rules", "--campaign", "fridya"], "no campaign called 'fridya'"),
    ],
)
def test_a_bad_argument_is_named_and_starts_no_campaign(henchman, arguments, cause):
    code, out, err = henchman(*arguments)
    assert (code != 0, out) == (True, "")
    assert cause in err
    assert listed(henchman) == {}


def test_a_negative_number_is_not_an_option(henchman):
    assert json.loads(henchman("say", "--json", "roll", "2d6", "-1")[1])["heard"] == "roll 2d6 -1"


def test_an_unreadable_campaign_is_listed_and_the_doctor_finds_it(henchman, tmp_path):
    henchman("say", "roll a d6")
    assert henchman("doctor")[0] == 0
    (tmp_path / "home" / "campaigns" / "torn.db").write_text("not a database, " * 20)
    assert "torn\t(unreadable)" in henchman("campaigns")[1]
    code, out, _ = henchman("doctor", "--json")
    assert code == 1
    assert ["torn.db" in each["text"] for each in json.loads(out) if each["state"] == "fault"] == [True]


def test_rules_lists_and_explains_without_starting_a_campaign(henchman):
    topics = json.loads(henchman("rules", "--game", "dragon", "--json")[1])
    assert {"id": "dice-pools", "title": "Dice pools"} in topics
    assert henchman("rules", "--game", "dragon", "how do dice pools work?")[1].startswith("Dice pools\n")
    assert "1 wear" in henchman("rules", "trying", "harder")[1]
    assert listed(henchman) == {}


def test_misses_lists_what_was_not_understood(henchman):
    henchman("say", "roll a d6")
    henchman("say", "order me a pizza")
    assert [(m["what"], m["heard"]) for m in json.loads(henchman("misses", "--json")[1])] == [
        ("refused", "order me a pizza")
    ]
    assert "\trefused\torder me a pizza\t" in henchman("misses")[1]


def test_a_plug_in_that_failed_is_reported_and_the_turn_goes_on(henchman, monkeypatch):
    monkeypatch.setitem(games.failures, "chess", "ImportError: no board")
    code, out, err = henchman("say", "roll a d6", "--json")
    assert (code, json.loads(out)["status"]) == (0, "done")
    assert "chess failed to load" in err
    assert "no board" in henchman("doctor")[1]


def test_a_missing_extra_gives_the_command_that_adds_it(henchman, monkeypatch):
    monkeypatch.setitem(extras.MODULES, "discord", ("no_such_module",))
    code, _, err = henchman("discord")
    command = shlex.split(err.partition("Add it with: ")[2])
    assert code == 1
    assert command == [str(ROOT / "script" / "setup"), "discord"] or (
        sys.executable in command and command[-1] == f"{ROOT}[discord]"
    )


@pytest.mark.parametrize("token", ["", "two\nlines"])
def test_the_bot_names_the_variable_for_its_token(henchman, monkeypatch, token):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    code, _, err = henchman("discord")
    assert (code, "DISCORD_TOKEN" in err, "lines" in err) == (1, True, False)


def test_json_chat_gives_one_line_for_each_line_and_nothing_else(process):
    done = process("--json", typed=f"{HEADLINE}\n\n/restart\n".encode() + b"\xff\x1b[2J\nundo")
    assert [json.loads(line)["status"] for line in done.stdout.splitlines()] == ["done", *["refused"] * 3, "done"]
    assert done.returncode == 0
    assert not re.search("warning|traceback", done.stderr, re.IGNORECASE)


@pytest.mark.parametrize("option", ["--help", "--version"])
def test_help_and_version_load_nothing_heavy(process, option):
    done = process(option, python=["-X", "importtime"])
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert (done.returncode, "henchman" in done.stdout) == (0, True)
    assert not imported & {"rasa", "rasa_sdk", "spacy", "numpy", "pydantic", "discord", "starlette"}


def test_every_command_and_option_is_in_the_docs():
    docs = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").rglob("*.md"))
    root = typer.main.get_command(app)
    parameters = [parameter for each in (root, *root.commands.values()) for parameter in each.params]
    # Of a pair such as --open/--no-open, it is the one that changes the default that needs explaining.
    options = {o for p in parameters for o in (p.secondary_opts if p.default is True else p.opts) if o.startswith("--")}
    wanted = [*(f"henchman {name}" for name in root.commands), *sorted(options)]
    assert [each for each in wanted if not re.search(rf"{each}(?![\w-])", docs)] == []
