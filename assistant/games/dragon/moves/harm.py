"""Losing hit points, and death checks."""

from dataclasses import replace

from assistant.games.dragon import odds
from assistant.games.dragon.engine.pools import Pool, throw
from assistant.games.dragon.moves.rolls import Rolled, scored
from assistant.games.dragon.narration import rolls as narration
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Play
from assistant.games.kit import (
    Bar,
    Refusal,
    Request,
    Stated,
    Why,
    actor,
    actors,
    amount,
    flag,
    listed,
    move,
    stated,
    summed_up,
    tally,
    term,
)
from assistant.games.kit.wording import joined, signed

SURVIVED_A_SUCCESS = 5


def must_live(who: Character) -> Character:
    if not who.alive:
        raise Refusal(f"{who.name} is dead. If that is wrong, say '{who.name} is not dead'.")
    return who


class Damage(Request):
    who: list[str] = actors("Who takes it?")
    resisted: bool | None = term("resisted")
    struck: bool = flag("struck")
    struck_for: bool = flag("for_amount")
    scale: str | None = term("scale")
    bonus: int = tally(role="bonus")
    points: str = amount("How much damage?", dice=True)

    @property
    def less_resistance(self) -> bool:
        """ "Is hit for 8" is the blow, and "takes 8" is what got through, unless the DM says otherwise."""
        return self.struck and self.struck_for if self.resisted is None else self.resisted

    def describe(self, title: str) -> str:
        return f"{self.points} damage{f', {self.scale},' if self.scale else ''} to {listed(self.who)}"


@move(
    "damage",
    "damage",
    verbs=["damage", "fall"],
    says="{who} takes 8",
    by="dm",
    tolerates=["damage_type", "height", "unit"],
)
def damage(scene: Play, request: Damage) -> None:
    total, faces = scene.dice.total(request.points, "damage")
    if total < 0 and not faces:
        raise Refusal("Damage can't be less than 0. To give hit points back, say that they heal.")
    total = max(0, total + request.bonus)
    total = {"halved": total // 2, "doubled": total * 2}.get(request.scale or "", total)
    working = joined(request.points, signed(request.bonus) * bool(request.bonus)) + f", {request.scale}," * bool(
        request.scale
    )
    rolled = f"{working} comes to {total}." if faces or working != request.points else ""
    with summed_up(scene) as summary:
        for who in map(must_live, map(scene.sheet, request.who)):
            resistance = who.stat("resistance") if request.less_resistance else 0
            taken = max(0, total - resistance)
            who.hp -= taken
            soaked = f"Hit for {total}, less Resistance {resistance}." if request.less_resistance else ""
            headline = f"{who.name} takes {taken}." if taken else f"{who.name} shrugs it off."
            scene.tell(
                {"kind": "damage", "who": who.name, "damage": taken},
                headline,
                joined(rolled, soaked, narration.hp_line(who)),
                speech=joined(headline, narration.hp_aloud(who)),
                why=[
                    Why(soaked or f"'Takes {total}' is final damage, so Resistance does not come off it.", "damage"),
                    Why(narration.hp_line(who), "hit-points"),
                ],
                tone="bad" if taken else "plain",
            )
            after_wound(scene, who, taken)
            summary.outcomes[who.name] = f"took {taken}" if who.standing else "went down"


def after_wound(scene: Play, who: Character, taken: int) -> None:
    if taken and who.hp < 0:
        _check_for_death(scene, DeathCheck(who=who.name))


class DeathCheck(Rolled):
    who: str = actor("Whose death check is it?")
    scored: int | None = scored()
    rolled: Stated = stated()

    def health(self, who: Character) -> Pool:
        if must_live(who).hp >= 0:
            raise Refusal(f"{who.name} needs no death check: that comes only below 0 hit points.")
        if not who.stat("health"):
            return Pool("health", 0, inherent=True)
        return replace(self.pool(who, "health", ["death check"]), inherent=True)


@move("check", "a death check", says="death check for {who}", tolerates=["stat", "skill"])
def death_check(scene: Play, request: DeathCheck) -> None:
    if request.rolled or request.scored is not None:
        # Dice read out straight after the wound stand in for the check that was rolled unasked.
        _forget_latest_check(scene, scene.sheet(request.who))
    _check_for_death(scene, request)


def _forget_latest_check(scene: Play, who: Character) -> None:
    past = scene.last()
    checked = past and any(r["kind"] == "death check" and r["who"] == who.name for r in past.rulings)
    if past and checked and past.move is not death_check:
        before = past.step.diff.get(f"sheet:{who.name}", ({}, {}))[0]
        if "dying" not in before.get("conditions", ["dying"]):
            who.lose("dying")


def _check_for_death(scene: Play, request: DeathCheck) -> None:
    who = scene.sheet(request.who)
    pool = request.health(who)
    roll = throw(scene.dice, pool, "death", request.rolled, request.scored if pool.size else 0)
    total, overflow = SURVIVED_A_SUCCESS * roll.successes, -who.hp
    was_up, was_dying, dying = who.standing, who.has("dying"), total < overflow
    who.fall()
    scene.order_moved |= was_up
    if dying:
        who.gain("dying")
        falls = scene.vary("goes down, and is", "falls, and is") if was_up else "is still" if was_dying else "is now"
        headline = f"{who.name} {falls} dying."
    elif was_up:
        headline = f"{who.name} {scene.vary('drops', 'goes down', 'crumples')}, unconscious but not dying."
    else:
        headline = f"{who.name} is no worse, but still dying." if was_dying else f"{who.name} hangs on, unconscious."
    measure = f"{narration.successes(roll.successes)} make{'s' * (roll.successes == 1)} {total} against {overflow}"
    measure += f", {overflow - total} short." if dying else "."
    scene.tell(
        {
            "kind": "death check",
            "who": who.name,
            **narration.roll_keys(roll),
            "total": total,
            "overflow": overflow,
            "outcome": "dying" if dying else "unconscious",
        },
        headline,
        f"Death check: {measure} {narration.roll_line(roll)}",
        speech=joined(headline, f"The death check is {overflow - total} short." * (dying and who.side == "party")),
        why=[
            Why(f"{who.name} is {overflow} below 0 hit points, which calls for a death check.", "death-checks"),
            *narration.roll_steps(roll),
            Why(f"At {SURVIVED_A_SUCCESS} each, {measure} Only a shortfall means dying.", "death-checks"),
        ],
        tone="bad" if dying else "mixed",
        dropped=narration.failed_dice(roll),
    )


@death_check.odds
def death_check_odds(scene: Play, request: DeathCheck) -> None:
    who = scene.sheet(request.who)
    pool, needed = request.health(who), -(who.hp // SURVIVED_A_SUCCESS)
    chance = odds.at_least(odds.successes(pool), needed)
    bars = [Bar("only unconscious", chance, "mixed"), Bar("dying", 1 - chance, "bad")]
    detail = f"It takes {narration.successes(needed)}: {narration.pool_line(pool)}."
    scene.tell_odds(f"that {who.name} passes a death check", chance, bars, detail, who=who.name, tested="health")
