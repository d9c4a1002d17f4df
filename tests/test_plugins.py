"""A sixth game: the example, and plug-ins written for the first release, which are played unchanged."""

import importlib.util
import sys
from pathlib import Path

import pytest

from assistant import games

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests" / "fixtures" / "plugins"


@pytest.fixture
def install(monkeypatch):
    def installed(folder, package):
        if package not in sys.modules:
            spec = importlib.util.spec_from_file_location(package, folder / "__init__.py")
            sys.modules[package] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(sys.modules[package])
        game = sys.modules[package].GAME
        game.check()
        monkeypatch.setattr(games, "_plug_ins", lambda: {game.name: game})

    return installed


@pytest.mark.parametrize(
    ("folder", "package"),
    [(RELEASED / "lamplight", "released_lamplight"), (ROOT / "examples" / "lamplight" / "lamplight", "new_lamplight")],
)
def test_lamplight(install, seat, dice, folder, package):
    install(folder, package)
    table = seat("lamplight", party="sample")
    dice.next(d6=[3, 4])
    check = table.say("Odile burns oil on a wits check")
    assert (check.rulings[0]["total"], table.sheet("Odile")["oil"]) == (11, 2)
    odds = table.say("what are the odds that Barnaby makes a courage check?")
    assert odds.rulings[0]["chance"] == pytest.approx(26 / 36)
    assert table.say("Barnaby rolled 2 and 3 on his nerve check").rulings[0]["total"] == 7
    assert table.say("the oil in the cellar smells of fish").status == "refused"
    table.say("Odile takes 2 dread and Barnaby suffers 7 dread")
    assert [table.sheet(name)["dread"] for name in ("Odile", "Barnaby")] == [2, 6]
    assert "lost to the dark" in table.say("Barnaby tests grace").text
    table.say("we make camp")
    assert [table.sheet(name)["dread"] for name in ("Odile", "Barnaby")] == [0, 4]
    table.say("undo")
    table.say("add Wren, she has wits 3")
    assert (table.sheet("Wren")["wits"], table.sheet("Barnaby")["dread"]) == (3, 6)
    assert table.say("how does dread work?").rulings[0]["topic"] == "dread"


@pytest.fixture
def hunt(install, seat):
    install(RELEASED / "tallyho", "released_tallyho")
    return seat("tallyho", party="sample")


@pytest.mark.parametrize(
    ("words", "ruling"),
    [
        ("Hester blows a loud rally and the home", {"who": "Hester", "calls": ["loud rally", "home"]}),
        ("Hester sounds the rally, helped by Jasper", {"who": "Hester", "helper": "Jasper"}),
        ("Hester rides after the fox across 3 fields", {"who": "Hester", "against": "Fox", "total": 3}),
        ("Hester splashes Jasper with 2 mud", {"kind": "damage", "who": "Jasper"}),
        ("I propose a toast to the Old Mill, and roll 2d6", {"kind": "toast", "words": "the Old Mill, and roll 2d6"}),
    ],
)
def test_a_released_plug_in_reads_words_for_itself(hunt, words, ruling):
    (found,) = hunt.say(words).rulings
    assert {key: found.get(key) for key in ruling} == ruling


def test_a_released_plug_in_amends_its_own_requests(hunt):
    hunt.say("Hester sounds the rally")
    assert hunt.say("no, I meant the home as well").rulings[0]["calls"] == ["rally", "home"]
