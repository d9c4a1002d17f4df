"""How strangers take to the party."""

from __future__ import annotations

from dataclasses import replace

from assistant.games.kit.old import Notation, Said, Why, flag, move, reads
from assistant.games.kit.old.people import find_actors

from .. import house
from ..risk import outcome, row, successes
from ..state import Play
from ..tables import SUCCESS
from . import outcomes
from .deeds import Deed


def _read_speaker(said: Said, scene: Play) -> list[str] | None:
    """A reaction is the foes' to have, and a party member's to roll."""
    if said.find("no_parley"):
        said.use(*said.find("person"))
        return []
    said.use(*(m for m in said.find("person") if m.value == "stranger" and m.start))
    foes = [m for m in said.find("person") if m.value == "foes" or any(scene.sheet(n).side == "foes" for n in m.names)]
    rest = [m for m in said.mentions if m not in said.use(*foes) and (m.value != "stranger" or not m.start)]
    names = find_actors(replace(said, mentions=rest), scene)
    return names if names and len(names) == 1 and scene.sheet(names[0]).side == "party" else None


class Reaction(Deed):
    TESTED = "charisma"
    who: list[str] = reads(_read_speaker, question="Who speaks first?", expects="people", role="actor")
    silent: bool = flag("no_parley")


@move("check", "a reaction roll", called_by=["reaction"], says="reaction roll for {who}")
def reaction(scene: Play, request: Reaction) -> None:
    if not request.silent:
        for who, roll in request.rolls(scene):
            request.tell_row(scene, roll, outcomes.REACTION, "reaction", {"to": f" to {who.name}"})
        return
    die = house.setting(scene, "silent-reaction")
    rolled = scene.dice.total(die.dice, "reaction", request.rolled).total + request.modifier
    read = row(outcomes.REACTION, rolled)
    detail = f"Nobody speaks, so {die.dice} is read as a strength{die.note}: {rolled}."
    keys = {"strength": rolled, "outcome": outcome(rolled), "successes": successes(rolled), "result": read.result}
    scene.tell({"kind": "check", **keys}, read.text.format(to=""), detail, why=[Why(detail, "reaction")])


@reaction.odds
def _reaction_odds(scene: Play, request: Reaction) -> None:
    if not request.silent:
        return request.tell_odds(scene, "meets no hostility")
    die = Notation.parse(house.setting(scene, "silent-reaction").dice).distribution() + request.modifier
    return scene.tell_odds("of no hostility", float((die >= SUCCESS).mean()))
