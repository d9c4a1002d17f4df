"""How strangers take to the party."""

from __future__ import annotations

from assistant.games.dragonhead.engine import house
from assistant.games.dragonhead.engine.risk import outcome, row, successes
from assistant.games.dragonhead.engine.tables import SUCCESS
from assistant.games.dragonhead.moves.deeds import Deed
from assistant.games.dragonhead.narration import outcomes
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Notation, Why, actors, flag, move, targets


class Reaction(Deed):
    TESTED = "charisma"
    who: list[str] = actors("")
    whom: list[str] = targets()
    silent: bool = flag("no_parley")

    def completed(self, scene: Play) -> Reaction:
        """A reaction is the foes' to have, and a party member's to roll."""
        heroes = [name for name in (*self.who, *self.whom) if scene.sheet(name).side == "party"]
        if not self.silent and len(heroes) != 1:
            heroes = [scene.need("speaker", "Who speaks first?", "person", [who.name for who in scene.sheets("party")])]
        return self.copy(update={"who": [] if self.silent else heroes, "whom": []})


@move("check", "a reaction roll", tolerates=["stranger"], says="reaction roll for {who}")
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
