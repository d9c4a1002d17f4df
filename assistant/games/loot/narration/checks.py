"""A check in words: the verdict, the item behind it, and the dice that did not count."""

from __future__ import annotations

from assistant.games.kit import Why, listed
from assistant.games.loot.engine.checks import Trial, Verdict, clanks_against
from assistant.games.loot.engine.effects import Effect
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import AFFLICTIONS, LootSheet
from assistant.games.loot.state import Play

TOPICS = {"inventory": "checks"}  # the other checks have a topic of their own name
_SUCCESSES = {
    "inventory": ("{} succeeds", "{} pulls it off", "{} makes the check"),
    "terrain": ("{} makes it", "{} gets there safely", "{} makes the terrain check"),
    "stealth": ("{} goes unnoticed", "{} slips by", "Nobody notices {}"),
    "smuggling": ("{} keeps it hidden", "{} smuggles it through"),
    "disguise": ("{}'s disguise holds", "{}'s disguise passes"),
    "corruption": ("{} resists the corruption", "{} holds the corruption back"),
}
_FAILURES = {
    "inventory": ("{} fails", "{} fails the check"),
    "terrain": ("{} doesn't make it", "{} fails the terrain check"),
    "stealth": ("{} is noticed", "{} fails to go unnoticed"),
    "smuggling": ("{} is caught smuggling", "{} fails to keep it hidden"),
    "disguise": ("{}'s disguise fails", "{}'s disguise is seen through"),
    "corruption": ("{} fails to resist the corruption",),
}
_FLAWS = {
    "open wound": "on an open wound",
    "treated wound": "on a treated wound",
    "heavy": "too heavy",
    "noisy": "too noisy",
    "rattles": "rattling in a bundle",
    "smelly": "too smelly",
    "marked": "already marked",
    "contraband": "right where it is hidden",
    "named slot": "a slot that you said would fail",
    "judge": "by your ruling",
}


def title(trial: Trial) -> str:
    return "a check" if trial.tested == "inventory" else f"a {trial.tested} check"


def reason(sheet: LootSheet, verdict: Verdict, trial: Trial) -> str:
    """Why that slot passes or fails, in a few words."""
    if verdict.flaw is None:
        if verdict.item and trial.tested == "stealth":
            return listed(
                word for sense, word in (("hearing", "quiet"), ("smell", "odorless")) if sense in trial.senses
            )
        return "light enough" if verdict.item and trial.tested == "terrain" else ""
    if verdict.flaw == "clanks":
        return f"clanking against the {sheet.slots[clanks_against(sheet, verdict.slot) or verdict.slot].item}"
    if verdict.flaw == "lacking":
        return f"not {listed(trial.needed_traits, 'or')}"
    if verdict.flaw in AFFLICTIONS:
        return f"marked with {verdict.flaw}"
    return _FLAWS.get(verdict.flaw, f"which is {verdict.flaw}")


def finding(sheet: LootSheet, verdict: Verdict, because: str) -> str:
    """As in "slot 4, soft boots, light enough"."""
    if verdict.flaw == "top face":
        return f"a roll of {verdict.slot} always fails"
    dropped = sheet.pack_dropped and verdict.slot in sheet.backpack
    holding = verdict.item or ("empty with the pack dropped" if dropped else "empty")
    return ", ".join(filter(None, [f"slot {verdict.slot}", holding, because]))


def edge_name(edge: int) -> str:
    return ("double " if abs(edge) > 1 else "") + ("advantage" if edge > 0 else "disadvantage")


def dice_note(faces: list[int], counts: int, edge: int, sources: list[str], *, chosen: bool = False) -> str:
    """Shown only when there was more than one die, or a reason why there was not."""
    because = f" ({listed(sources)})" if sources else ""
    if len(faces) == 1:
        return f"Advantage and disadvantage cancel out{because}." if sources else ""
    counting = f"the {counts} counts, as chosen" if chosen else f"the {counts} counts"
    return f"Rolled {listed(faces)} with {edge_name(edge)}{because}; {counting}."


def tell_check(
    scene: Play,
    sheet: LootSheet,
    trial: Trial,
    verdict: Verdict,
    *,
    found: str,
    faces: list[int],
    note: str,
    effects: list[Effect],
) -> None:
    result = scene.vary(*(_SUCCESSES if verdict.success else _FAILURES)[trial.tested]).format(sheet.name)
    harmed = harm.sentence(sheet, effects)
    if verdict.success and effects:
        harmed = f"Slot {verdict.slot} is now marked."
    lines = [f"{result}: {found}.", harmed] if sheet.side == "party" else [f"{result}."]
    unsaid = [] if sheet.side == "party" else [f"{found[0].upper()}{found[1:]}.", harmed]
    counted = faces.index(verdict.slot)
    scene.tell(
        {
            "kind": "check",
            "who": sheet.name,
            "tested": trial.tested,
            "slot": verdict.slot,
            "item": verdict.item,
            "outcome": "success" if verdict.success else "fail",
            "dice": [(sheet.die, face) for face in faces],
        },
        " ".join(filter(None, lines)),
        " ".join(filter(None, [*unsaid, note, harm.bleeding_warning(scene, sheet, effects)])),
        why=[
            Why(note, "advantage") if note else Why(f"The d{sheet.die} showed {verdict.slot}.", "checks"),
            Why(f"{_rule(trial)} Here: {found}.", TOPICS.get(trial.tested, trial.tested)),
            *harm.steps(sheet, effects),
        ],
        tone="good" if verdict.success else "bad",
        dropped=[place for place in range(len(faces)) if place != counted],
    )


def _rule(trial: Trial) -> str:
    return {
        "inventory": "A plain check passes unless it finds a wound or something that the judge named.",
        "terrain": "A terrain check needs an unmarked slot with nothing heavy in it.",
        "stealth": f"Stealth against {listed(trial.senses) or 'no senses'} needs a slot that gives nothing away.",
        "smuggling": "Smuggling fails on the hidden item's own slots.",
        "disguise": "A disguise passes unless the judge says that the slot looks wrong.",
        "corruption": "Corruption spreads when a corrupted slot is rolled.",
    }[trial.tested]
