"""Catching fire, burning, and breaking out of ice."""

from __future__ import annotations

from assistant.games.dragonhead.engine import house
from assistant.games.dragonhead.engine.harm import Blow, wound
from assistant.games.dragonhead.engine.risk import Roll
from assistant.games.dragonhead.moves.deeds import Deed
from assistant.games.dragonhead.moves.rolls import able
from assistant.games.dragonhead.narration import outcomes
from assistant.games.dragonhead.narration.harm import tell_wound
from assistant.games.dragonhead.narration.rolls import tell_roll
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, Request, Stated, Why, actors, by_verb, flag, listed, move, stated, turns
from assistant.games.kit.wording import agreeing

UNSAVED = "fire-full"  # for someone whom the DM set alight without a save


class Ignite(Deed):
    TESTED, SAVE = "luck", True
    certain: bool = by_verb({"catch_fire": True}, default=False)
    unsure: bool = flag("whether")  # "see if she catches fire" asks for the save


@move("check", "a save against catching fire", by="dm", says="see if {who} catches fire")
def catch_fire(scene: Play, request: Ignite) -> None:
    proof = [name for name in request.who if scene.sheet(name).has("fire-proof")]
    if proof == request.who:
        raise Refusal(f"{listed(proof)} can't catch fire, being fire-proof.")
    request = request.copy(update={"who": [name for name in request.who if name not in proof]})
    if request.unsure or not request.certain:
        for who, roll in request.rolls(scene):
            _tell_save(scene, who, roll)
        return
    for who in request.doers(scene):
        who.gain("burning")
        scene.state.flames.pop(who.name, None)
        dice = house.setting(scene, UNSAVED)
        headline = f"{who.name} is burning, for {dice.dice} a round{dice.note}."
        scene.tell_edit(who, headline, why=[Why("You called it with no save.", "fire")])


@catch_fire.odds
def _fire_odds(scene: Play, request: Ignite) -> None:
    request.tell_odds(scene, "does not catch fire")


def kindle(scene: Play, who: Character) -> None:
    """The save that the fire aspect brings."""
    if who.alive and not who.has("fire-proof"):
        catch_fire(scene, Ignite(who=[who.name]))


def _tell_save(scene: Play, who: Character, roll: Roll) -> None:
    row = roll.row(outcomes.CATCH_FIRE)
    blaze = "" if roll.successes else house.setting(scene, row.result).dice
    if blaze:
        who.gain("burning")
        scene.state.flames[who.name] = row.result
    why = [Why("A failed luck save sets them alight, and the worse it is, the hotter they burn.", "fire")]
    tell_roll(
        scene,
        roll,
        row.text.format(who=who.name, dice=blaze, note=blaze and house.setting(scene, row.result).note),
        why=why,
        result="burning" if blaze else row.result,
    )


def _burning(scene: Play, names: list[str]) -> list[Character]:
    alight = [who for who in scene.sheets() if who.has("burning") and who.name in (names or [who.name])]
    if not alight:
        raise Refusal(f"{listed(names)} {agreeing('are', names)} not burning." if names else "Nobody is burning.")
    return alight


class Burn(Request):
    who: list[str] = actors(optional=True)
    rolled: Stated = stated()


@move("damage", "a round of burning", tolerates=["element"], by="dm", says="roll the fire damage")
def burn(scene: Play, request: Burn) -> None:
    burnt = {told.ruling["who"] for told in scene.told if told.ruling and told.ruling.get("cause") == "fire"}
    for who in _burning(scene, request.who) if not burnt else ():  # a round's end in this turn has rolled it
        scorch(scene, who, request.rolled)


def scorch(scene: Play, who: Character, rolled: Stated | None = None) -> None:
    dice = house.setting(scene, scene.state.flames.get(who.name, UNSAVED))
    amount = max(0, scene.dice.total(dice.dice, f"fire {who.name}", rolled).total)
    detail = f"The flames do {dice.dice} a round{dice.note}."
    why = [Why(f"{detail} Armor and shield are no help.", "fire")]
    tell_wound(scene, wound(scene, who, Blow(amount, element="fire")), "from the flames", detail, why=why, cause="fire")


class Smother(Deed):
    TESTED, SAVE = "luck", True
    doused: bool = flag("douse")


@move("check", "putting out flames", tolerates=["surface"], says="{who} stops, drops and rolls")
def put_out(scene: Play, request: Smother) -> None:
    for who in able(scene, [who.name for who in _burning(scene, request.who)], save=request.doused):
        if request.doused:
            who.lose("burning")
            why = [Why("Water ends the flames at once.", "fire")]
            scene.tell_edit(who, f"{who.name}'s flames are out.", why=why, tone="good")
            continue
        turns.act(scene, who.name)
        if (roll := request.roll(scene, request.planned(scene, who))).successes:
            who.lose("burning")
            why = [Why("Dropping and rolling takes an action, and remakes the luck save.", "fire")]
            tell_roll(scene, roll, f"{who.name} smothers the flames.", why=why, result="out")
        else:
            _tell_save(scene, who, roll)


@put_out.odds
def _put_out_odds(scene: Play, request: Smother) -> None:
    request.tell_odds(scene, "smothers the flames")
