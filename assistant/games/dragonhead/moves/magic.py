"""Spells that fail, spells that do no harm, and getting forgotten ones back."""

from __future__ import annotations

from typing import Any

from assistant.games.dragonhead.engine.arms import named_attack
from assistant.games.dragonhead.engine.harm import CONCENTRATING
from assistant.games.dragonhead.engine.risk import Plan, Roll, clash
from assistant.games.dragonhead.engine.tables import ABILITIES, CRASH
from assistant.games.dragonhead.moves.aiming import Strike
from assistant.games.dragonhead.moves.contests import Opposing
from assistant.games.dragonhead.moves.healing import Heal, heal
from assistant.games.dragonhead.moves.rolls import one_able
from assistant.games.dragonhead.narration.rolls import tell_challenge, tell_roll
from assistant.games.dragonhead.sheet import Attack, Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    Length,
    Refusal,
    Request,
    Why,
    actor,
    circumstances,
    counted,
    length,
    listed,
    move,
    start_timer,
    terms,
)
from assistant.games.kit.released import released
from assistant.games.kit.wording import agreeing, capitalised

# What a spell of that name plainly leaves its target as.
SPELL_STATES = {
    **dict.fromkeys(("sleep", "slumber"), "asleep"),
    **dict.fromkeys(("web", "entangle"), "restrained"),
    **dict.fromkeys(("paralyze", "paralysis"), "paralyzed"),
    "charm": "charmed",
    "invisibility": "invisible",
}

ENCOUNTER_MINUTES = 10


def fizzle(scene: Play, who: Character, spell: Attack, roll: Roll, against: str | None) -> None:
    who.forgotten.append(spell.name)
    crashed = roll.outcome == CRASH
    verb = "goes horribly wrong" if crashed else scene.vary("fizzles", "sputters out")
    study = f"Getting it back takes {counted(spell.spell_level or 1, 'hour')} of study."
    tell_roll(
        *(scene, roll, f"{who.name}'s {spell.name} {verb}, and is forgotten.", study),
        why=[Why(f"A cast of 8 or less fails whatever the defence, and the spell is lost. {study}", "casting")],
        kind="cast",
        against=against,
        tested=None,
        weapon=spell.name,
        damage=0 if spell.damage else None,
    )
    if crashed and not scene.offer_table("crash"):
        scene.remind("Our book lacks the spell crash table, so what else happens is up to the DM.")


def resistance(scene: Play, spell: Attack, target: Character) -> Plan | None:
    """The target's roll, if the spell names a Save or a Def."""
    for aspect in ("save", "def"):
        named = (spell.aspect(aspect) or "?")[:3]
        if ability := next((ability for ability in ABILITIES if ability.startswith(named)), None):
            return Opposing().plan(scene, target, ability, save=aspect == "save")
    return None


def enchant(scene: Play, request: Strike, who: Character, spell: Attack, roll: Roll, targets: list[Character]) -> None:
    """A spell with no damage: a challenge for each target that may resist, or else a check."""
    its = f"{who.name}'s {spell.name}"
    keys: dict[str, Any] = {"kind": "cast", "weapon": spell.name, "tested": None}
    defences: list[Plan | int] = [plan for target in targets if (plan := resistance(scene, spell, target))]
    if request.defence is not None:
        defences = [request.defence]
    for defence in defences:
        opponent = Opposing().roll(scene, defence) if isinstance(defence, Plan) else None
        result = clash(scene.dice, roll.strength, opponent.strength if opponent else request.defence or 0)
        whom = opponent.plan.name if opponent else "the target"
        headline = f"{its} takes hold of {whom}." if result.successes else f"{capitalised(whom)} shrugs off {its}."
        tell_challenge(scene, roll, result, opponent, headline, **keys)
        _run(scene, who, spell, [whom] if opponent else [target.name for target in targets], result.successes)
    if not defences:
        on = f" on {listed(target.name for target in targets)}" if targets else ""
        headline = f"{its} works{on}." if roll.successes else f"{its} doesn't take, but is not forgotten."
        tell_roll(scene, roll, headline, against=targets[0].name if targets else None, **keys)
        _run(scene, who, spell, [target.name for target in targets], roll.successes)


def _run(scene: Play, who: Character, spell: Attack, names: list[str], successes: int) -> None:
    """Its effect stays on those that it took hold of, or else on the caster, for as long as it lasts."""
    duration = (spell.aspect("dur") or "").split()
    state = next((SPELL_STATES[word] for word in spell.name.lower().split() if names and word in SPELL_STATES), None)
    if not successes or not (duration or state):
        return
    label, rounds = state or f"under {spell.name}", (spell.figure("dur") or 0) * (successes if "ps" in duration else 1)
    for name in (names := names or [who.name]):
        circumstances.put(scene, name, label, until="fight" * ("enc" in duration))
        if rounds or "enc" in duration:
            start_timer(scene, rounds=rounds, minutes=0 if rounds else ENCOUNTER_MINUTES, who=name, condition=label)
    if "conc" in duration:
        kept = circumstances.on(scene, who.name).get(CONCENTRATING, [])
        circumstances.put(scene, who.name, CONCENTRATING, [*kept, *([name, label] for name in names)])
    spans = {"enc": "for the encounter", "conc": f"while {who.name} concentrates"}
    lasts = f"for {counted(rounds, 'round')}" if rounds else spans.get("".join(duration[:1]), "until you say otherwise")
    scene.remind(f"{listed(names)} {agreeing('are', names)} {label} {lasts}.")


def mend(scene: Play, who: Character, spell: Attack, roll: Roll, targets: list[Character]) -> None:
    """A healing spell mirrors a blow: a roll for each success."""
    headline = f"{who.name}'s {spell.name} {'works' if roll.successes else 'does not take, but is not forgotten'}."
    tell_roll(scene, roll, headline, kind="cast", weapon=spell.name, tested=None)
    if roll.successes and spell.damage:
        dice = "+".join([spell.damage] * roll.successes)
        heal(scene, Heal(who=[target.name for target in targets], amount=dice, type=spell.type))


class Study(Request):
    who: str = actor()
    spells: list[str] = terms("spell")
    lasts: Length | None = length()

    _upgrade = released(hours=lambda hours: {"lasts": hours and {"parts": [[str(hours), 3600]]}})


@move("edit", "relearning a spell", says="{who} studies to get a spell back")
def relearn(scene: Play, request: Study) -> None:
    who = one_able(scene, request.who)
    spells = [named_attack(scene, who, name) for name in request.spells or who.forgotten]
    if not (lost := [spell for spell in spells if spell.name in who.forgotten]):
        raise Refusal(f"{who.name} hasn't forgotten {listed(request.spells, 'or') or 'any spells'}.")
    names, hours = listed(spell.name for spell in lost), sum(spell.spell_level or 1 for spell in lost)
    if request.lasts and request.lasts.rolled(scene).seconds < hours * 3600:
        raise Refusal(f"That isn't long enough. At an hour a spell level, {names} takes {counted(hours, 'hour')}.")
    who.forgotten = [name for name in who.forgotten if name not in {spell.name for spell in lost}]
    headline = f"{who.name} has {names} back, after {counted(hours, 'hour')}."
    why = [Why("A forgotten spell takes an hour for each of its levels.", "magic-systems")]
    scene.tell({"kind": "edit", "who": who.name, "total": hours}, headline, why=why, tone="good")
