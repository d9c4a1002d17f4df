"""A blow in words."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from assistant.games.kit import Tone, Why, counted, listed
from assistant.games.kit.wording import joined, with_article
from assistant.games.loot.engine.blows import LANDED, Blow, Landing
from assistant.games.loot.engine.effects import Effect
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import Item, LootSheet
from assistant.games.loot.state import Play

_NOUNS = {"melee": "blow", "grab": "grab", "missile": "shot", "blast": "blast"}
_RULES = {
    "evaded": ("Evading works on any slot with nothing heavy and no wound.", "evading"),
    "parried": ("A gripped shield or melee weapon parries, when it is hit or its die shows the slot.", "parrying"),
    "miss": ("The top face of the die misses.", "attacking"),
    "blocked": ("Heavy armor stops melee attacks and missiles.", "defense"),
    "no wound": ("Only the body can be wounded.", "wounds"),
    "grabbed": ("Only a gripped melee weapon stops a grab.", "attack-types"),
    "treated wound": ("Light armor, or a weapon in the grip, softens a blow to a treated wound.", "defense"),
    "open wound": ("Nothing there protects against this kind of attack, so the wound is open.", "defense"),
}


@dataclass
class Exchange:
    """One blow, from its setting out to its result."""

    attacker: LootSheet | None
    defender: LootSheet
    blow: Blow
    weapon: str = ""
    guard: Item | None = None  # what a declared parry is made with
    edge: int = 0  # the defender's
    sources: list[str] = field(default_factory=list)  # of advantage or disadvantage that the DM did not state
    faces: list[int] = field(default_factory=list)
    parry_faces: list[int] = field(default_factory=list)
    unlisted: bool = False  # the weapon is not on the attacker's sheet
    overruled: bool = False
    outcome: str = ""
    wound: int | None = None
    counter: bool = False
    effects: list[Effect] = field(default_factory=list)

    @property
    def subject(self) -> str:
        """As in "Goblin 1's cleaver"."""
        thing = self.weapon if self.weapon and self.blow.type != "blast" else _NOUNS[self.blow.type]
        if self.blow.type == "missile" and self.weapon.endswith(("bow", "sling")):
            thing = "shot"
        return f"{self.attacker.name}'s {thing}" if self.attacker else f"the {thing}"


def _headline(scene: Play, exchange: Exchange, landing: Landing) -> str:
    """A foe's gear is left unnamed, since the players hear this."""
    defender, subject = exchange.defender, exchange.subject
    name, where = defender.name, harm.place(defender, landing.slot)
    item = landing.item if defender.side == "party" and not exchange.overruled else None
    match landing.outcome:
        case "miss":
            return scene.vary(f"{subject} misses {name}.", f"{subject} goes wide of {name}.")
        case "evaded":
            return scene.vary(f"{name} evades {subject}.", f"{name} dives clear of {subject}.")
        case "parried":
            means = exchange.guard.item if item is not None and exchange.parry_faces and exchange.guard else item
            return f"{name} parries {subject}" + (f" with {defender.his} {means}." if means else ".")
        case "blocked":
            stopped = scene.vary("glances off", "is stopped by", "rings off")
            return f"{subject} {stopped} {name}'s {item or 'armor'} (slot {landing.slot}): no wound."
        case "no wound":
            return f"{subject} only catches {name}{'' if landing.slot in defender.body else _PACK}: no wound."
        case "grabbed":
            return f"{subject} lands: {name} is grabbed by {where}."
    if landing.slot == exchange.wound and len(exchange.effects) == 1:
        softened = f", softened by {defender.his} {item}" if item and landing.outcome == "treated wound" else ""
        struck = scene.vary("hits", "catches", "strikes")
        return f"{subject} {struck} {name} in {where}{softened}: {with_article(landing.outcome)}."
    return f"{subject} hits {name} in {where}. {harm.sentence(defender, exchange.effects)}"


_PACK = "'s pack"


def _working(exchange: Exchange, landing: Landing, headline: str) -> list[Why]:
    """What the headline leaves out."""
    defender, steps = exchange.defender, []
    if landing.outcome == "miss" and not exchange.overruled:
        return [Why(f"A roll of {landing.face} always misses.", "attacking")]
    if exchange.blow.evading and landing.outcome != "evaded" and not exchange.overruled:
        steps.append(Why(f"Evading fails on a roll of {landing.face}.", "evading"))
    if landing.slot != landing.face:
        judged = "is an empty grip" if landing.face in defender.grips else "is the judge's pick"
        picked = landing.face not in defender.all_slots or landing.face not in defender.slots
        suggestion = f"The {landing.face} {judged}, so I chose slot {landing.slot}; name another to change it."
        steps.append(
            Why(suggestion if picked and not landing.picked else f"Slot {landing.slot}, as you say.", "defense")
        )
    if f"slot {landing.slot}" not in headline or (landing.item and landing.item not in headline):
        useless = defender.holds(landing.slot, "armor") and exchange.blow.type in ("blast", "grab")
        caveat = f", no help against a {exchange.blow.type}" if useless and landing.outcome in LANDED else ""
        if landing.slot in exchange.blow.misworn and defender.holds(landing.slot, "armor"):
            caveat = ", which is only carried there"
        steps.append(Why(f"Slot {landing.slot}: {landing.item or 'empty'}{caveat}.", "defense"))
    if exchange.parry_faces:
        verdict = "a match" if landing.slot in exchange.parry_faces else f"but it needed a {landing.slot}"
        steps.append(Why(f"The parry rolled {listed(exchange.parry_faces)}, {verdict}.", "parrying"))
    elif exchange.blow.parry_dice and landing.outcome != "parried":
        steps.append(Why("Parry dice are only for a blow on the body.", "parrying"))
    if exchange.overruled:
        steps.append(Why("That is by your ruling.", "checks"))
    return steps


def _judges_calls(scene: Play, exchange: Exchange, landing: Landing) -> list[Why]:
    """What the book leaves to the judge: a damaged item, and where a miss ends up."""
    defender, attacker, calls = exchange.defender, exchange.attacker, []
    if exchange.unlisted and attacker:
        calls.append(Why(f"The {exchange.weapon} is not on {attacker.name}'s sheet.", "weapon-sizes"))
    if landing.outcome == "open wound" and landing.item:
        calls.append(Why(f"The {landing.item} may be damaged, if you say so.", "defense"))
    near = [s.name for s in scene.sheets() if s not in (attacker, defender) and s.zone == defender.zone]
    if landing.outcome == "miss" and near and exchange.blow.type in ("missile", "blast") and not exchange.overruled:
        who = listed([*near[:3], "another"] if len(near) > 4 else near, "or")
        calls.append(Why(f"It might hit {who} instead: say 'a stray shot hits {near[0]}'.", "attacking"))
    return calls


def tell_blow(scene: Play, exchange: Exchange, landing: Landing, *, note: str, prone: list[Effect]) -> None:
    defender, attacker = exchange.defender, exchange.attacker
    headline = _headline(scene, exchange, landing)
    headline = headline[0].upper() + headline[1:]
    working = _working(exchange, landing, headline) + _judges_calls(scene, exchange, landing)
    offer = f"{defender.name} may counterattack." if exchange.counter else ""
    kind = "damage" if not exchange.faces else "defend" if defender.side == "party" else "attack"
    who, against = (attacker, defender) if kind == "attack" else (defender, attacker)
    warning = harm.bleeding_warning(scene, defender, exchange.effects)
    counted = exchange.faces.index(landing.face) if exchange.faces else 0
    rolled = [Why(f"The d{defender.die} showed {landing.face}.", "defense")] if exchange.faces else []
    scene.tell(
        {
            "kind": kind,
            "who": who.name if who else None,
            "against": against.name if against else None,
            "attack": exchange.blow.type,
            "face": landing.face,
            "slot": landing.slot,
            "item": landing.item,
            "outcome": landing.outcome,
            "wound": exchange.wound,
            "counter": exchange.counter if landing.outcome == "parried" else None,
            "dice": [(defender.die, face) for face in exchange.faces] + [(6, face) for face in exchange.parry_faces],
        },
        " ".join(filter(None, [headline, harm.sentence(defender, prone), offer])),
        " ".join(filter(None, [note, *(step.text for step in working), warning])),
        why=[
            *([Why(note, "advantage")] if note else rolled),
            *working,
            *([] if exchange.overruled else [Why(*_RULES[landing.outcome])]),
            *harm.steps(defender, exchange.effects + prone),
        ],
        tone=tone(defender, landing.outcome),
        dropped=[place for place in range(len(exchange.faces)) if place != counted],
    )


def in_brief(exchanges: list[Exchange]) -> tuple[dict[str, str], str]:
    """How each of several attackers did, or else each of several defenders, and then the wounds in all."""
    attackers = {each.attacker.name for each in exchanges if each.attacker}
    outcomes: dict[str, str] = {}
    for each in sorted(exchanges, key=lambda each: each.outcome in LANDED):
        if each.attacker and len(attackers) > 1:
            outcomes[each.attacker.name] = "hit" if each.outcome in LANDED else "did no harm"
        else:
            outcomes[each.defender.name] = "got hit" if each.outcome in LANDED else "came to no harm"
    wounds = Counter(each.defender.name for each in exchanges if each.wound)
    taken = listed(f"{name} takes {counted(count, 'wound')}" for name, count in wounds.items())
    counters = listed(dict.fromkeys(each.defender.name for each in exchanges if each.counter))
    return outcomes, joined(taken and f"{taken}.", counters and f"{counters} may counterattack.")


def tone(defender: LootSheet, outcome: str) -> Tone:
    """As the party sees it."""
    if outcome == "treated wound":
        return "mixed"
    return "bad" if (outcome in LANDED) == (defender.side == "party") else "good"
