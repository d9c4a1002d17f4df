"""Wounds and marks in words."""

from __future__ import annotations

from collections.abc import Iterable

from assistant.games.kit import Why, counted, listed
from assistant.games.loot.engine.effects import Effect
from assistant.games.loot.sheet import HUMAN_BODY, LootSheet
from assistant.games.loot.state import Play

_MARKED = {
    "marked": "marks {}",
    "bleeding": "bleeds into {}",
    "asphyxiation": "is choking (asphyxiation in {})",
    "corruption": "is corrupted in {}",
    "exhaustion": "is flagging (exhaustion in {})",
    "fire": "catches fire in {}",
    "hypothermia": "is freezing (hypothermia in {})",
    "malnourishment": "is weakening (malnourishment in {})",
}
_CLEARED = {"marked": "unmarks {}", "fire": "stops burning in {}", "asphyxiation": "can breathe again"}
_DEATHS = {
    "bleeding": "bleeds to death",
    "asphyxiation": "suffocates and dies",
    "exhaustion": "dies of exhaustion",
    "hypothermia": "freezes to death",
    "malnourishment": "wastes away and dies",
}
_GAINED = {
    "cringing": "cringes (disadvantage on every roll for a round)",
    "unconscious": "falls unconscious",
    "evil": "turns evil",
    "prone": "lands prone",
    "cold": "is out in the cold",
}
_LOST = {"cringing": "stops cringing", "unconscious": "comes round", "cold": "is warming up"}
_WOUNDS = {"fire": "takes a burn (a treated wound) to {}", "hypothermia": "takes frostbite (a treated wound) to {}"}


def slots(numbers: Iterable[int]) -> str:
    ordered = sorted(set(numbers))
    if len(ordered) > 3 and ordered[-1] - ordered[0] < len(ordered):
        return f"slots {ordered[0]} to {ordered[-1]}"
    return f"{'slot' if len(ordered) == 1 else 'slots'} {listed(ordered)}"


def place(sheet: LootSheet, slot: int) -> str:
    """As in "the legs (slot 4)"."""
    return f"the {sheet.part(slot)} (slot {slot})" if sheet.body == HUMAN_BODY else f"slot {slot}"


def _clause(sheet: LootSheet, alike: list[Effect]) -> str:
    first = alike[0]
    numbers = [effect.slot for effect in alike if effect.slot]
    where = place(sheet, numbers[0]) if len(numbers) == 1 else slots(numbers)
    match first.what:
        case "marked":
            return _MARKED[first.detail].format(slots(numbers))
        case "cleared":
            return _CLEARED.get(first.detail, f"clears {first.detail} from {{}}").format(slots(numbers))
        case "open wound":
            return f"takes {'an open wound' if len(numbers) == 1 else 'open wounds'} to {where}"
        case "treated wound":
            usual = f"takes {'a treated wound' if len(numbers) == 1 else 'treated wounds'} to {{}}"
            return _WOUNDS.get(first.cause, usual).format(where)
        case "reopened":
            return f"reopens the {'wound' if len(numbers) == 1 else 'wounds'} in {slots(numbers)}"
        case "no room":
            return "has no unwounded slot left for another"
        case "destroyed":
            return f"loses {sheet.his} {listed(effect.detail for effect in alike)} to the flames"
        case "gained":
            return _DEATHS[first.cause] if first.detail == "dead" else _GAINED[first.detail]
        case _:
            return _LOST.get(first.detail, f"is no longer {first.detail}")


def sentence(sheet: LootSheet, effects: Iterable[Effect]) -> str:
    """All that befell one character, as one sentence."""
    kinds: dict[tuple[str, str, str], list[Effect]] = {}
    for effect in effects:
        detail = "" if effect.what == "destroyed" else effect.detail
        kinds.setdefault((effect.what, detail, effect.cause), []).append(effect)
    if ("marked", "hypothermia", "") in kinds:
        kinds.pop(("gained", "cold", ""), None)
    clauses = [_clause(sheet, alike) for alike in kinds.values()]
    if len(clauses) > 1:
        return f"{sheet.name} {', '.join(clauses[:-1])}, and {clauses[-1]}."
    return f"{sheet.name} {clauses[0]}." if clauses else ""


def steps(sheet: LootSheet, effects: list[Effect]) -> list[Why]:
    """Each effect with the topic of its rule."""

    def topic(effect: Effect) -> str:
        if effect.what in ("marked", "cleared"):
            return "terrain" if effect.detail == "marked" else effect.detail
        if effect.what == "destroyed":
            return "fire"
        by_condition = {"prone": "evading", "cold": "hypothermia", "unconscious": "conditions", "evil": "corruption"}
        return effect.cause or by_condition.get(effect.detail, "wounds")

    return [Why(sentence(sheet, [effect]), topic(effect)) for effect in effects]


def bleeding_warning(scene: Play, sheet: LootSheet, effects: list[Effect]) -> str:
    """How long someone has left, whenever that has just changed."""
    bled = any(e.what in ("open wound", "reopened") or (e.what, e.detail) == ("marked", "bleeding") for e in effects)
    left = sheet.steps_to_live if bled else None
    if left is None:
        return ""
    if not scene.state.fight:
        when = "with the next try or round" if left == 1 else f"in {counted(left, 'try', 'trys')} or rounds"
    else:
        when = f"at the end of {sheet.his} next turn" if left == 1 else f"in {counted(left, 'turn')}"
    return f"Untreated, {sheet.name} bleeds out {when}."


def remind_of_peril(scene: Play, sheet: LootSheet) -> None:
    if sheet.fire:
        scene.remind(f"{sheet.name} is still burning.")
    if sheet.asphyxiation and not sheet.is_awake:
        scene.remind(f"Without air, {sheet.name} dies next round.", private=sheet.side == "foes")


def tell_effects(scene: Play, effects: list[Effect]) -> None:
    """What passing time did, a line for each character. Of a foe, players learn only that it fell."""
    for name in dict.fromkeys(effect.who for effect in effects):
        sheet = scene.sheet(name)
        own = [effect for effect in effects if effect.who == name]
        if not sheet.alive:
            own = [effect for effect in own if effect.detail == "dead"] or own
        hidden = sheet.side == "foes" and sheet.alive
        warning = bleeding_warning(scene, sheet, own)
        urgent = warning and sheet.steps_to_live == 1 and not hidden
        if sheet.side == "party" and any(effect.cause == "bleeding" for effect in own) and not scene.state.fight:
            warning = "If the wound would have been treated first, say 'undo'."
        line = sentence(sheet, own)
        speech = f"{line} {warning}" if urgent else line
        scene.tell(None, line, warning, speech=speech, why=steps(sheet, own), private=hidden)
