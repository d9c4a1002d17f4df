"""How attacks and defences are put into words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from assistant.games.agama.engine import tables
from assistant.games.agama.engine.guards import Guard
from assistant.games.agama.engine.harm import Harm
from assistant.games.agama.engine.strikes import Contact, Strike
from assistant.games.agama.engine.swings import DamageRoll, Swing
from assistant.games.agama.engine.tree import Success
from assistant.games.agama.narration.harm import blow_text, effects, harm_why, reduction, toll
from assistant.games.agama.narration.rolls import level, roll_text, roll_why, tone_of
from assistant.games.agama.state import Play
from assistant.games.kit import Notation, Why, counted, listed
from assistant.games.kit.summary import Summary
from assistant.games.kit.wording import capitalised, joined

VERBS = {"dodge": "dodge", "parry": "parry", "dive": "dive from"}
_HITS = {
    None: ("hits", "catches", "strikes"),
    "sharp": ("cuts", "slashes", "hits"),
    "piercing": ("pierces", "hits", "skewers"),
    "blunt": ("hits", "batters", "thumps"),
    "impact": ("slams", "hits", "bowls into"),
}
_SAVES = {"poison": "poison", "fire": "fire", "blinding": "blindness"}


def damage_text(swing: Swing, damage: DamageRoll) -> str:
    """As in "short bow 1d6 rolls 5, muscle +1, size x1.5"."""
    weapon = damage.weapon
    rolled = f" rolls {damage.total}" if damage.faces else ""
    bonuses = "".join(f", {bonus.label} {bonus.amount:+d}" for bonus in damage.bonuses)
    index = tables.SIZE_INDEX[swing.size_for(weapon)]
    return f"{weapon.name} {weapon.damage}{rolled}{bonuses}" + (f", size x{float(index):g}" if index != 1 else "")


def _multiplied(swing: Swing, rolls: Sequence[DamageRoll], success: Success) -> str:
    halved = ", halved for one hand" if swing.halved else ""
    times = f", success x{success.times}" if success.times > 1 else ""
    return f"{capitalised('; '.join(damage_text(swing, damage) for damage in rolls))}{times}{halved}"


def _damage_why(swing: Swing, rolls: Sequence[DamageRoll], success: Success) -> list[Why]:
    steps = []
    for damage in rolls:
        steps.append(Why(f"The {damage.weapon.name}'s {damage.weapon.damage} comes to {damage.total}.", "attacking"))
        steps += [Why(f"{capitalised(b.label)} adds {b.amount:+d}.", b.topic) for b in damage.bonuses]
        if damage.sized != damage.modified:
            steps.append(Why(f"Being {swing.sheet.size} turns {damage.modified} into {damage.sized}.", "size"))
        made = swing.serving(damage, success).points
        steps.append(Why(f"{capitalised(level(success))} multiplies by {success.times}, for {made}.", "attacking"))
    return steps


def _dice_of(rolls: Sequence[DamageRoll]) -> list[tuple[int, int]]:
    return [die for d in rolls for die in Notation.parse(d.weapon.dice).play(d.faces).dice]


def _outcome(scene: Play, attack: Strike, contact: Contact, guarded: bool) -> str:
    who, weapon, harm = attack.name, attack.swing.title, contact.harm
    whom = contact.target.name if contact.target else ""
    rolled = f"{level(contact.success)}, strength {attack.roll.strength}"
    if contact.stopped == "lost" and attack.roll.success.succeeded:
        return f"{who}'s {weapon} never lands."
    if not attack.roll.success.succeeded:
        misses = (
            "fumbles the attack on" if contact.success is Success.CRITICAL else scene.vary("misses", "fails to hit")
        )
        missed = f"{who} {misses} {whom} with the {weapon}" if whom else f"{who}'s {weapon} goes wide"
        return f"{missed}: {rolled}."
    if not contact.success.succeeded:
        steps = attack.swing.blow.distance if attack.swing.falls_short(attack.roll.success) else contact.steps
        return f"{who}'s {weapon} falls short{f' of {whom}' if whom else ''} at {counted(steps or 0, 'step')}."
    if contact.stopped == "evaded":
        return f"{whom} is still dodging, and {who}'s strength {attack.roll.strength} is not enough."
    if contact.stopped == "resisted" and contact.resistance:
        return f"{whom} holds off {who}'s {weapon}, {contact.resistance.strength} against {attack.roll.strength}."
    if guarded:
        return f"{who}'s {weapon} comes at {whom} for {blow_text(contact.servings)}: {rolled}."
    if not harm:
        return f"{who} does {blow_text(contact.servings)} with the {weapon}: {rolled}."
    if not harm.damage:
        stop = "it is parried" if harm.all_parried else "the armour holds" if harm.blow else "too weakly to hurt"
        return joined(f"{who} hits {whom}, but {stop}: {rolled}.", effects(harm))
    verb = scene.vary(*_HITS[contact.servings[0].type])
    return joined(f"{who} {verb} {whom} for {harm.damage} damage: {rolled}.", effects(harm))


def _arithmetic(attack: Strike, contact: Contact, *, racing: bool, guarded: bool) -> tuple[str, list[Why]]:
    swing, first = attack.swing, contact is attack.contacts[0]
    parts = [roll_text(attack.roll, ("snap", swing.snap if racing else 0))] if first else []
    why = roll_why(attack.roll) if first else []
    if contact.success != attack.roll.success:
        steps = swing.blow.distance if swing.falls_short(attack.roll.success) else contact.steps
        cause = f"At {counted(steps, 'step')}" if steps else "As an explosive"
        parts.append(f"{cause} that counts as {level(contact.success)}.")
        why.append(Why(parts[-1], "area-attacks" if swing.main.shape else "range"))
    if contact.resistance:
        parts.append(f"{contact.resistance.sheet.name} resists with {roll_text(contact.resistance)}")
        why += [*roll_why(contact.resistance), Why(f"The {swing.main.name} allows that roll.", "match-and-beat")]
    if contact.stopped == "evaded" and contact.target:
        parts.append(f"Snap strength {attack.snap_strength} had to beat {contact.target.dodge}.")
        why.append(Why(f"A dodge stands all round. {parts[-1]}", "dodge"))
    if contact.stopped == "lost":
        why.append(Why(f"A faster blow stunned or felled {attack.name} first.", "counter-strike"))
    elif contact.servings:
        harm = None if guarded else contact.harm
        made = f"{blow_text(contact.servings)}{reduction(harm) if harm else ''}"
        parts += [f"{_multiplied(swing, attack.damage, contact.success)}: {made}.", toll(harm) if harm else ""]
        why += _damage_why(swing, attack.damage, contact.success)
        why += [Why(f"The burst lands {counted(attack.hits, 'hit')}.", "ammo")] if swing.burst else []
        why += harm_why(harm) if harm else []
    return joined(*parts), why


def _tell_strike(scene: Play, attack: Strike, guards: dict[str, Guard], lead: str, *, quiet: bool) -> None:
    for contact in attack.contacts:
        whom = contact.target.name if contact.target else None
        guarded = whom in guards and bool(contact.servings)
        racing = bool(lead) or (guarded and guards[whom or ""].how == "dodge")
        detail, why = _arithmetic(attack, contact, racing=racing, guarded=guarded)
        headline = _outcome(scene, attack, contact, guarded)
        resisting = contact.resistance.dice if contact.resistance else []
        told_before = quiet and contact.stopped != "lost"
        scene.tell(
            attack.roll.ruling("attack", against=whom, outcome=contact.success.label, damage=contact.damage)
            | {"weapon": attack.swing.title, "snap_strength": attack.snap_strength, "blow": contact.blow}
            | {"dice": [*attack.roll.dice, *resisting, *_dice_of(attack.damage), *attack.burst_dice]},
            "" if told_before else joined(lead, headline),
            "" if quiet else detail,
            speech="" if told_before else joined(lead, headline.replace(f", strength {attack.roll.strength}", "")),
            why=why,
            tone=tone_of(contact.success) if contact.damage or not contact.threatens else "mixed",
            dropped=attack.roll.dropped,
        )


def _race(counter: Strike, strikes: Sequence[Strike]) -> str:
    rival = next(s for s in strikes if s.swing.sheet is counter.contacts[0].target)
    mine, theirs = counter.snap_strength, rival.snap_strength
    if mine == theirs:
        return f"Both strike at once, snap {mine} all."
    return f"{counter.name} is {'faster' if mine > theirs else 'slower'}, snap {mine} to {theirs}."


def tell_exchange(
    scene: Play, strikes: list[Strike], counters: list[Strike], guards: dict[str, Guard], *, reopened: bool
) -> None:
    """A reopened attack has been heard already, so the defence comes first and the attack only if it changed."""
    fresh = [*([] if reopened else strikes), *counters]
    for one in sorted(fresh, key=lambda each: -each.snap_strength) if counters else fresh:
        countering = any(one is counter for counter in counters)
        _tell_strike(scene, one, {} if countering else guards, _race(one, strikes) if countering else "", quiet=False)
    for name, guard in guards.items():
        met = [(s, c) for s in strikes for c in s.contacts if c.target and c.target.name == name and c.servings]
        harms = [contact.harm for _, contact in met if contact.harm]
        to_match = max((attack.snap_strength for attack, _ in met), default=0)
        tell_guard(scene, guard, harms, met[0][0].name if met else None, to_match)
    for attack in strikes if reopened else []:
        _tell_strike(scene, attack, guards, "", quiet=True)


def sum_up(summary: Summary, strikes: Sequence[Strike]) -> None:
    """By attacker, or for one attack on many, by target."""
    met = [(attack, contact) for attack in strikes for contact in attack.contacts if contact.target]
    taken: Counter[str] = Counter()
    for attack, contact in met:
        assert contact.target
        taken[contact.target.name] += contact.damage
        if len(strikes) > 1:
            summary.outcomes[attack.name] = "hit" if contact.damage else "did no harm" if contact.harm else "missed"
        else:
            summary.outcomes[contact.target.name] = f"took {contact.damage}" if contact.damage else "came to no harm"
    totals = listed(f"{name} takes {damage}" for name, damage in taken.items() if damage and len(strikes) > 1)
    seen = {c.harm.sheet.name: effects(c.harm) for _, c in met if c.harm and effects(c.harm)}
    summary.more = joined(f"In all, {totals}." if totals else "", *list(seen.values())[:4])


def remind_of_saves(scene: Play, attack: Strike) -> None:
    for tag, hazard in _SAVES.items():
        harms = [c.harm for c in attack.contacts if c.harm and not c.harm.all_parried and attack.swing.tagged(tag)]
        if names := [harm.sheet.name for harm in harms if harm.wounds or tag != "poison"]:
            penalty = attack.swing.main.figure(tag)
            scene.remind(f"{listed(names)} must save versus {hazard}{f' at {penalty:+d}d' if penalty else ''}.")


def tell_guard(scene: Play, guard: Guard, harms: Sequence[Harm], attacker: str | None, to_match: int) -> None:
    """`harms` are the blows that reached the defender, parried or not."""
    name, rolled = guard.sheet.name, guard.roll
    taken = sum(harm.damage for harm in harms)
    stopped = all(harm.all_parried or not harm.blow for harm in harms) and guard.how != "dive"
    ruling = rolled.ruling("defend", against=attacker, outcome="stopped" if stopped else "hit", damage=taken)
    ruling |= {"defense": guard.how, "dice": [*rolled.dice, *_dice_of(guard.damage)]}
    fate = f"{taken} damage gets through" if taken else "the armour holds"
    detail, why = roll_text(rolled, ("snap", 0 if guard.swing else rolled.plan.snap)), roll_why(rolled)
    if guard.how == "dive":
        success = Success.of(guard.snap_strength)
        ruling |= {"kind": "save", "strength": guard.snap_strength, "outcome": success.label}
        ruling |= {} if harms else {"damage": None}
        headline = f"{name} dives for cover and gets {guard.cover.label}: {level(success)}."
        headline = joined(headline, f"{capitalised(fate)}." if harms else "")
        why.append(Why(f"With snap it is {guard.snap_strength}, which earns {guard.cover.label}.", "area-attacks"))
    elif guard.swing:
        headline = _parry_headline(scene, guard, harms, stopped, fate)
        if guard.damage:
            detail += f" {_multiplied(guard.swing, guard.damage, rolled.success)}: {guard.points} parry points."
        why += _damage_why(guard.swing, guard.damage, rolled.success)
    else:
        score = f"{guard.snap_strength} against {to_match}"
        dodges = scene.vary("dodges", "ducks clear", "slips aside")
        headline = f"{name} {dodges}, {score}." if stopped else f"{name} is too slow, {score}, and {fate}."
        why.append(
            Why(f"With snap {rolled.plan.snap:+d}, the dodge must match the attack's snap strength: {score}.", "dodge")
        )
    results = [f"{capitalised(blow_text(h.servings))}{reduction(h)}." for h in harms if not stopped]
    scene.tell(
        ruling,
        joined(headline, *dict.fromkeys(effects(harm) for harm in harms)),
        joined(detail, *results, next((toll(harm) for harm in harms[::-1] if toll(harm)), "")),
        why=[*why, *(step for harm in harms for step in harm_why(harm))],
        tone="good" if stopped else "bad" if taken else "mixed",
        dropped=rolled.dropped,
    )


def _parry_headline(scene: Play, guard: Guard, harms: Sequence[Harm], stopped: bool, fate: str) -> str:
    name, parried = guard.sheet.name, sum(harm.parried for harm in harms)
    if stopped:
        left = guard.sheet.parry if guard.sheet.side == "party" else 0
        spare = f", with {counted(left, 'point')} to spare" if left else ""
        return f"{name} {scene.vary('parries it all', 'turns the blow aside', 'blocks it cleanly')}{spare}."
    return f"{name} parries {parried} of it, and {fate}." if parried else f"{name}'s parry fails, and {fate}."
