"""One attack roll meeting one target: the challenge, the damage, and how it is told."""

from __future__ import annotations

from dataclasses import dataclass, field

from assistant.games.dragonhead.engine.arms import style_of
from assistant.games.dragonhead.engine.harm import Blow, Wound, total, wound
from assistant.games.dragonhead.engine.risk import Clash, Roll, clash, throw
from assistant.games.dragonhead.moves.aiming import FROM_BEHIND, Guard, Strike
from assistant.games.dragonhead.moves.evasion import Evaded, after_dodge
from assistant.games.dragonhead.narration import harm
from assistant.games.dragonhead.narration.rolls import (
    clash_step,
    effort_aloud,
    effort_line,
    idle_dice,
    roll_steps,
    tie_line,
    working,
)
from assistant.games.dragonhead.sheet import Attack, Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Why, counted, listed
from assistant.games.kit.wording import capitalised, joined

SOLID = 6  # wear that is worth remarking on
_HITS = {
    1: ("hits {}", "catches {}", "lands one on {}"),
    2: ("hits {} hard", "lands a solid one on {}", "strikes home on {}"),
    3: ("devastates {}", "crashes into {}", "hits {} dead on"),
}
_MISSES = ("misses {}", "goes wide of {}", "fails to hit {}")
_NEAR_MISSES = ("just misses {}", "comes within a hair of {}")


@dataclass
class Exchange:
    """Filled in as the dice fall."""

    request: Strike
    who: Character
    attack: Attack
    roll: Roll
    target: Character | None
    guard: Guard | None = None  # an area has none
    guard_roll: Roll | None = None
    result: Clash | None = None
    shots: int = 1
    burst: str = ""  # how the shots came about
    rolls: list[int] = field(default_factory=list)
    evaded: Evaded | None = None
    wound: Wound | None = None

    @property
    def successes(self) -> int:
        return (self.result.successes if self.result else self.roll.successes) if self.shots else 0

    def challenge(self, scene: Play) -> None:
        assert self.guard
        if self.guard.risked:
            self.guard_roll = throw(scene.dice, self.guard.risked)
        self.result = clash(scene.dice, self.roll.strength, (self.guard_roll or self.guard).strength)

    def roll_damage(self, scene: Play) -> None:
        """A roll for each success."""
        request, dice = self.request, self.attack.damage or "0"
        if request.dealt is not None:
            self.rolls = [request.dealt]
            return
        grip = (2 if self.attack.has("bastard") else 1) if request.two_hands else 0
        grip = 0 if self.attack.has("2hds", "great") else grip
        self.rolls = [total(scene, dice, "damage", middle=request.middle) + grip for _ in range(self.successes)]

    def land(self, scene: Play) -> None:
        request, attack, amount = self.request, self.attack, sum(self.rolls)
        if self.target is None:
            return
        if evasion := request.evading:
            unaware = self.guard is not None and self.guard.name == "DC"
            self.evaded = evasion.attempt(scene, self.target, amount, unaware=unaware)
            amount = self.evaded.amount
        elif self.guard and self.guard.name != "DC":
            amount = after_dodge(scene, self.target, amount)
        blow = Blow(
            amount,
            request.type or attack.type,
            "none" if attack.has("nd") else "half" if attack.has("hd") else "full",
            behind=bool(self.guard and self.guard.cause == FROM_BEHIND),
            element=next((name for name in ("fire", "cold") if attack.has(name) or attack.type == name), None),
            shots=self.shots,
            middle=request.their_middle,
            scar=attack.has("scar"),
            style=style_of(attack, thrown=request.throws(attack)) if self.guard else "",
        )
        self.wound = wound(scene, self.target, blow)


def _headline(scene: Play, exchange: Exchange) -> str:
    hurt, won = exchange.wound, exchange.successes
    whom = exchange.target.name if exchange.target else "the target"
    subject = f"{exchange.who.name}'s {exchange.attack.name}"
    if not won:
        near = exchange.result and exchange.result.defence - exchange.result.offence <= 1
        return f"{subject} {scene.vary(*_NEAR_MISSES if near else _MISSES).format(whom)}."
    if hurt is None:
        return f"{subject} hits for {joined(str(sum(exchange.rolls) * exchange.shots), exchange.attack.type or '')}."
    if not hurt.wear:
        stopper = harm.stopped_by(hurt) if hurt.blow.amount else "dodge"
        return f"{subject} hits {whom}, but nothing gets past {hurt.who.his} {stopper}."
    weight = 3 if set(hurt.gained) - {"stunned"} else 2 if hurt.gained or (won > 1 and hurt.wear >= SOLID) else 1
    hit = scene.vary(*_HITS[weight]).format(whom)
    hit = f"hits {whom} with {exchange.shots} shots" if exchange.shots > 1 else hit
    fate = harm.fate(scene, hurt)
    return joined(f"{subject} {hit}: {harm.harm_done(hurt)}.", fate and f"{whom} {fate}.")


def _damage_line(exchange: Exchange) -> str:
    if not exchange.rolls:
        return ""
    source = "Damage as stated" if exchange.request.dealt is not None else f"Damage {exchange.attack.damage}"
    source += " with two hands" * exchange.request.two_hands
    rolled = f"{source}: {listed(exchange.rolls)}"
    if exchange.wound is None:
        return f"{rolled}."
    blow, soak = exchange.wound.blow, harm.soak_line(exchange.wound)
    soak += ", ignoring armor" * bool(blow.armor == "none" and exchange.wound.who.armor)
    return f"{source}: {soak}." if exchange.rolls == [blow.amount] else f"{rolled}, so {soak}."


def tell_exchange(scene: Play, exchange: Exchange, *, repeat: bool = False) -> None:
    """`repeat` is for a roll that has been told already, against another target."""
    roll, result, hurt, won = exchange.roll, exchange.result, exchange.wound, exchange.successes
    guard = f"AC {exchange.guard_roll.strength}" if exchange.guard_roll else exchange.guard
    score = f"Strength {roll.strength}{f' against {guard}' if guard else ''}"
    score += f", {counted(won, 'success')}" if won else ""
    lines = [
        f"{score}." if repeat else f"{score}: {working(roll)}.",
        f"{capitalised(working(exchange.guard_roll))}." if exchange.guard_roll else "",
        tie_line(result) if result else "",
        exchange.burst,
        _damage_line(exchange),
        harm.standing(hurt.who) if hurt and hurt.wear else "",
        "" if repeat else effort_line(scene, roll),
    ]
    steps = [] if repeat else roll_steps(roll)
    if result:
        steps += [Why(f"The defence is {guard}.", "ac-and-dc"), clash_step(result, "attacking")]
    steps += [Why(exchange.burst, "burst")] * bool(exchange.burst)
    steps += [Why(f"Each success rolls damage once. {_damage_line(exchange)}", "attacking")] * bool(exchange.rolls)
    headline = _headline(scene, exchange)
    scene.tell(
        {
            "kind": "cast" if exchange.attack.is_spell else "attack",
            "who": exchange.who.name,
            "against": exchange.target.name if exchange.target else None,
            "weapon": exchange.attack.name,
            "strength": roll.strength,
            "target": result.defence if result else None,
            "outcome": "hit" if won else "miss",
            "successes": won,
            "damage": hurt.wear if hurt else sum(exchange.rolls) * exchange.shots,
        },
        headline,
        joined(*lines),
        speech=joined(headline, "" if repeat else effort_aloud(roll)),
        why=[*steps, *(harm.wound_steps(hurt) if hurt else [])],
        tone="good" if won and (hurt is None or hurt.wear) else "mixed" if won else "bad",
        dropped=[] if repeat else idle_dice(roll),
    )
    if exchange.evaded:
        exchange.evaded.tell(scene)
    if hurt:
        harm.remind_wounded(scene, hurt)
