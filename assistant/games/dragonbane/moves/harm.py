"""Damage that the DM calls outright, and willpower points spent or drained."""

from __future__ import annotations

from dataclasses import replace

from assistant.games.dragonbane.engine import blows, rolls, wounds
from assistant.games.dragonbane.engine.blows import Blow, Impact
from assistant.games.dragonbane.engine.calls import Defended, in_full
from assistant.games.dragonbane.engine.rolls import ReadOut
from assistant.games.dragonbane.engine.wounds import Wound
from assistant.games.dragonbane.moves.healing import rolled_amount
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.narration.blows import tell_blow
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Refusal, Request, Why, actors, amount, flag, listed, move, summed_up, term, terms, text
from assistant.games.kit.wording import joined


class Harm(Defended):
    who: list[str] = actors("Who takes it?")
    armor: bool = flag("less_armor")
    no_armor: bool = flag("no_armor")
    struck: bool = flag("strikes")
    taken: bool = flag("takes")
    pool: str | None = term("pool", also=["pool_word"])
    scale: float = term("scale", default=1)
    resisted: str | None = text(
        "tested", kinds=["skill", "attribute"]
    )  # a success halves it, or with no scale stops it
    points: str = amount("How much damage?", dice=True)

    @property
    def meets_armor(self) -> bool:
        """It does for "is hit for", and not for "takes", unless the DM says otherwise."""
        return not self.no_armor and (self.armor or (self.struck and not self.taken))

    def describe(self, title: str) -> str:
        return f"{self.points} damage to {listed(self.who)}{', less armor' if self.meets_armor else ''}"


@move(
    "damage",
    "damage",
    verbs=["damage", "fall"],
    says="{who} is hit for 8",
    tolerates=["damage_type", "element", "apiece", "distance", "feet", "unit", "resisting"],
    by="dm",
)
def damage(scene: Play, request: Harm) -> None:
    points = request.points.removeprefix("-") if request.pool and not request.taken else request.points  # "-3 hp"
    if request.pool == "wp":
        spend(scene, Spending(who=request.who, points=points, drained=True))
        return
    victims = [who for who in map(scene.sheet, request.who) if who.alive]
    if not victims:
        wounds.require_alive(scene.sheet(request.who[0]))
    if points == "0" or points.startswith("-"):
        raise Refusal("Damage must be above zero. To give hit points back, say that they heal.")
    if (request.boons or request.banes) and not request.resisted:
        raise Refusal("Boons and banes go on d20 rolls, not on damage.")
    blow = Blow("blow", None, [("damage", points)], ignores_armor=not request.meets_armor, scale=request.scale)
    read_out = ReadOut(request.rolled)
    if request.resisted:
        _resisted(scene, request, blow, victims, read_out)
    else:
        rolled, impacts = blows.land(
            scene, request, blow, victims, blows.guards(scene, request, blow, victims), read_out
        )
        tell_blow(scene, blow, rolled, impacts, {"kind": "damage"})
    read_out.finish()


def _resisted(scene: Play, request: Harm, blow: Blow, victims: list[Character], read_out: ReadOut) -> None:
    tested = str(in_full(request.resisted))
    tests = [rolls.trial(who, tested, request) for who in victims if rolls.can_roll(who, tested)]
    made = {test.who.name: rolls.roll(scene, test, read_out, request.pushes.get(test.who.name)) for test in tests}
    rolled = blows.roll_damage(scene, blow, read_out)
    with summed_up(scene) as summary:
        for who in victims:
            saved = who.name in made and made[who.name].succeeded
            if who.name in made:
                event = f"{who.name} {'makes' if saved else 'fails'} {who.his} {tested} roll."
                narration.tell_roll(scene, made[who.name], "check", event)
            own = replace(blow, scale=(request.scale if request.scale < 1 else 0) if saved else 1)
            impact = Impact(Wound(who, 0))
            blows.strike(scene, own, rolled, impact)
            tell_blow(scene, own, rolled, [impact], {"kind": "damage"})
            summary.outcomes[who.name] = "went down" if impact.wound.fate else f"took {impact.wound.damage}"


class Spending(Request):
    who: list[str] = actors("Whose willpower points?")
    drained: bool = flag("drains", "takes")
    pools: list[str] = terms("pool", "pool_word")
    points: str = amount("How many willpower points?", dice=True)

    def describe(self, title: str) -> str:
        return f"{self.points} WP from {listed(self.who)}"


@move("spend", "spending willpower", says="{who} spends 3 willpower points", tolerates=["apiece", "unit"])
def spend(scene: Play, request: Spending) -> None:
    if request.pools == ["hp"]:
        scene.perform(damage, Harm(who=request.who, points=request.points.removeprefix("-")))
        return
    points, rolled = rolled_amount(scene, request.points.removeprefix("-"))
    for who in map(scene.sheet, request.who):
        wounds.require_alive(who)
        if not request.drained and points > who.wp:
            raise Refusal(f"{who.name} has only {who.wp} WP, and can't spend {points}.")
        lost = min(points, who.wp)
        who.wp -= lost
        verb = "loses" if request.drained else "spends"
        scene.tell(
            {"kind": "spend", "who": who.name, "total": lost},
            f"{who.name} {verb} {lost} WP{'' if who.wp else ', and has none left'}.",
            joined(rolled, f"Now {narration.pool_left(who, 'wp')}."),
            why=[Why("Willpower points stop at zero, which does no harm.", "willpower-points")],
        )
