"""Power from the body: hit points for willpower points."""

from __future__ import annotations

from fractions import Fraction

from assistant.games.dragonbane import odds
from assistant.games.dragonbane.engine import tables, wounds
from assistant.games.dragonbane.engine.rolls import ReadOut
from assistant.games.dragonbane.engine.spells import Cast, Casting
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Bar, Notation, Refusal, Why, listed, percent
from assistant.games.kit.wording import joined


def _die(scene: Play, request: Cast, casting: Casting) -> int:
    """The sides of the die chosen."""
    who = casting.who
    if who.wp > 1:
        raise Refusal(f"{who.name} still has {who.wp} WP. Power from the body is only for those down to 1 or 0.")
    if casting.spell.heal:
        raise Refusal("Power from the body can't fuel a healing spell.")
    names = listed((f"d{sides}" for sides in tables.BODY_DICE), "or")
    die = Notation.parse(request.body_die or scene.need("body", f"Which die: {names}?", "dice"))
    if die.bonus or len(die.sizes) != 1 or die.sizes[0] not in tables.BODY_DICE:
        raise Refusal(f"Power from the body is one die: {names}.")
    return die.sizes[0]


def draw(scene: Play, request: Cast, casting: Casting, read_out: ReadOut) -> tuple[int, int]:
    """The die's sides, and its face."""
    sides = _die(scene, request, casting)
    return sides, scene.dice.pool([sides], "body", read_out.take([sides]))[0]


def pay(scene: Play, who: Character, die: tuple[int, int]) -> None:
    hurt = wounds.wound(who, die[1])
    scene.tell(
        {"kind": "damage", "who": who.name, "damage": hurt.damage, "dice": [die]},
        joined(f"Drawing on {who.his} body costs {who.name} {die[1]} HP.", hurt.ending),
        f"The d{die[0]} gave {die[1]} WP for this spell alone. {who.name} has {narration.pool_left(who)}.",
        why=[Why("The power drawn is taken as damage afterwards, past armor.", "power-from-the-body"), *hurt.why],
        tone="bad",
    )


def tell_odds(scene: Play, request: Cast, casting: Casting) -> None:
    who, sides = casting.who, _die(scene, request, casting)
    faces = range(1, sides + 1)
    enough = Fraction(sum(face + who.wp >= casting.cost for face in faces), sides)
    felled = sum(face >= who.hp for face in faces) / sides
    works = enough * (odds.success(casting.trial.chances(push=request.will_push)) if casting.trial else 1)
    bars = [
        Bar("it works", float(works), "good"),
        Bar("it fails", float(enough - works), "bad"),
        Bar("too little power", float(1 - enough), "bad"),
    ]
    what = f"that {who.name} casts {casting.spell.name} on a d{sides} from {who.his} body"
    scene.tell_odds(what, float(works), bars, f"The chance of dropping to 0 HP is {percent(felled)}.", who=who.name)
