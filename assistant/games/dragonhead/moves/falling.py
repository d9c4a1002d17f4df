"""Falls, from a known height or out of the air."""

from __future__ import annotations

from assistant.games.dragonhead.engine import house
from assistant.games.dragonhead.engine.harm import Blow, total, wound
from assistant.games.dragonhead.moves.deeds import height
from assistant.games.dragonhead.moves.landing import landing
from assistant.games.dragonhead.moves.rolls import Rolled, able
from assistant.games.dragonhead.narration.harm import tell_wound
from assistant.games.dragonhead.narration.rolls import tell_roll
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Request, Stated, Why, actors, amount, counted, flag, listed, move, stated, term

TIME_TO_RECOVER = 100  # feet, above which a flier may pull out of the fall


class Fall(Request):
    who: list[str] = actors("Who falls?")
    feet: int | None = height()
    surface: str | None = term("surface")
    type: str | None = term("damage_type")
    flying: bool = flag("flying", "high_up")
    high: bool = flag("high_up")
    middle: bool = flag("middle")
    rolled: Stated = stated()
    amount: str | None = amount(dice=True)  # the DM's own, in place of the height's
    fudged: list[str] = []

    def describe(self, title: str) -> str:
        return f"a fall{f' of {self.feet} feet' if self.feet else ''} for {listed(self.who)}"


@move(
    "damage", "a fall", tolerates=["pit", "unit", "element", "evenly"], by="dm", says="{who} falls 10 feet onto spikes"
)
def fall(scene: Play, request: Fall) -> None:
    for who in able(scene, request.who, save=True):
        feet = request.feet if request.feet is not None or request.flying or request.amount else _height(scene, who)
        high = request.high or (request.flying and (feet or 0) > TIME_TO_RECOVER)
        if high and who.awake and _pulls_out(scene, who):
            continue
        if request.amount:
            dice, source = house.Setting(request.amount, "", guessed=False), "The fall"
        elif feet is None or request.high:
            dice = house.setting(scene, "flying-fall-high" if high else "flying-fall")
            source = "A fall from the air"
        else:
            dice, source = house.as_dice(scene, feet), f"A fall of {counted(feet, 'foot', 'feet')}"
        kind = request.type or landing(scene, who, request.surface)
        if request.middle:
            amount, shown = total(scene, dice.dice, "fall", middle=True), "taking the middle"
        else:
            amount, faces = scene.dice.total(dice.dice, f"fall {who.name}", request.rolled)
            shown = f"showing {listed(faces)}" if faces else "with nothing to roll"
        detail = f"{source} is {dice.dice}{dice.note}, {shown}."
        hurt = wound(scene, who, Blow(max(amount, 0), kind, armor="half", middle=request.middle))
        why = [Why(f"{detail} Armor and shield count at half.", "falling")]
        tell_wound(scene, hurt, "from the fall", detail, why=why)


def _height(scene: Play, who: Character) -> int:
    """That of the climb or pit that has just dropped them, or else the DM's answer."""
    for step in scene.earlier():
        for ruling in reversed(step.rulings):
            if ruling.get("who") == who.name and ruling["kind"] not in ("trap", "spotlight"):
                return int(ruling.get("fall") or scene.need("feet", "How many feet is the fall?"))
    return int(scene.need("feet", "How many feet is the fall?"))


def _pulls_out(scene: Play, who: Character) -> bool:
    roll = Rolled().roll(scene, Rolled().plan(scene, who, "spirit", save=True))
    why = [Why(f"From over {TIME_TO_RECOVER} feet, a spirit save lets a flier recover in time.", "falling")]
    tell_roll(scene, roll, f"{who.name} {'pulls out of the fall' if roll.successes else 'keeps falling'}.", why=why)
    return bool(roll.successes)
