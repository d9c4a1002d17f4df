"""Checks of every kind, alone or in a group, and their odds."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations

from assistant.games.kit.old import (
    Bar,
    Mention,
    Model,
    Refusal,
    Said,
    flag,
    listed,
    move,
    reads,
    tally,
    terms,
)
from assistant.games.kit.old.people import find_actors
from assistant.games.loot import checks, odds
from assistant.games.loot.checks import Tested, Trial, Verdict
from assistant.games.loot.moves import reading
from assistant.games.loot.moves.afflicting import first_corruption
from assistant.games.loot.moves.rolled import Call, Rolled, throw
from assistant.games.loot.narration import checks as wording
from assistant.games.loot.narration.harm import slots
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import LootScene

_EVADED = {"past", "behind", "against", "around", "by", "near", "versus", "toward", "towards"}
_KNOWN_SENSES = {"hearing", "smell", "sight"}


class Criterion(Model):
    """The judge's own test. It names what fails, or with `needed`, the only things that succeed."""

    needed: bool = False
    traits: list[str] = []
    slots: list[int] = []
    items: list[str] = []


def _tested(said: Said, scene: LootScene) -> str | None:
    """A check's name outranks the deed that is being described."""
    named, deeds = said.take("tested"), said.take("deed")
    if named:
        return str(scene.pick("tested", "Which check", {str(mention.value): mention.value for mention in named}))
    if any(mention.value == "corruption" for mention in said.find("affliction")):
        return "corruption"
    done = [str(mention.value) for mention in deeds]
    return next((kind for kind in ("smuggling", "disguise", "stealth", "terrain") if kind in done), None)


def _trailing_cue(said: Said) -> list[Mention]:
    """As in "anything heavy fails" and "only slot 3 succeeds": a cue that covers its whole clause."""
    for verdict in said.find("verdict"):
        subjects = said.find("anything", "trait", "own_trait", "slot", "slot_span")
        if subjects := [m for m in subjects if m.end <= verdict.start and said.piece_of(m) == said.piece_of(verdict)]:
            value = "fails" if verdict.value == "fail" else "needed"
            return [replace(verdict, kind="criterion", value=value, start=subjects[0].start)]
    return []


def _criterion(said: Said, _: LootScene) -> Criterion | None:
    cues = said.take("criterion") or _trailing_cue(said)
    if not cues:
        return None
    start = min(mention.start for mention in [*cues, *said.find("anything")])

    def within(*kinds: str, denied: bool = False) -> list[Mention]:
        found = [m for m in said.mentions if m.kind in kinds and m.denied == denied and m.start >= start]
        return said.use(*found)

    wanted, unwanted = within("trait", "own_trait"), within("trait", "own_trait", denied=True)
    unknown = [said.plain_from(m.end).split()[:1] for m in said.find("anything") if not (wanted or unwanted)]
    traits = [str(m.value) for m in wanted or unwanted] + [word for words in unknown for word in words]
    numbered = [slot for mention in within(*reading.SLOT_KINDS) for slot in reading.slots_in(said, mention)]
    loose = [int(m.value) for m in said.use(*(m for m in said.unused("number") if m.start >= cues[0].end))]
    items = [] if traits else [str(m.value) for m in within("item")]
    needed = (cues[0].value == "needed") != bool(unwanted and not wanted)
    return Criterion(needed=needed, traits=list(dict.fromkeys(traits)), slots=numbered + loose, items=items)


def _is_watcher(said: Said, person: Mention) -> bool:
    """The wolf of "sneaks past the wolf" is never the one who rolls."""
    lead = next((word for word in reversed(said.before(person, 2)) if word != "the"), "")
    deeds = [deed for deed in said.find("deed") if deed.start < person.start]
    return lead in _EVADED or any(lead in ("on", "from", "as") or deed.end >= person.start for deed in deeds)


def _rollers(said: Said, scene: LootScene) -> list[str] | None:
    named = [m for m in said.find("person") if m.value not in ("he", "she", "i", "you") and _is_watcher(said, m)]
    said.mentions = [replace(m, kind="listener") if m in named else m for m in said.mentions]
    return find_actors(said, scene)


def _watchers(said: Said, scene: LootScene) -> list[str] | None:
    """Whoever else is named may be listening."""
    said.take("watcher")
    others = [m for m in said.unused("person", "listener") if m.names or m.value == "foes"]
    others = said.use(*(m for m in others if said.verb or _is_watcher(said, m)))  # a correction names the roller
    names = [name for m in others for name in m.names or [sheet.name for sheet in scene.sheets("foes")]]
    return [name for name in names if name not in said.actors] or None


class Check(Rolled):
    who: list[str] = reads(_rollers, question="Who makes the check?", expects="people", role="actor")
    tested: Tested = reads(_tested, "tested", "deed", "affliction", default="inventory")
    advantages: int = tally("advantage")
    disadvantages: int = tally("disadvantage")
    criterion: Criterion | None = reads(_criterion, "criterion", "anything", "trait", *reading.SLOT_KINDS)
    watchers: list[str] = reads(_watchers, "watcher", role="other", default=[])
    senses: list[str] = terms("sense")
    din: bool = flag("din")
    dim: bool = flag("dim")
    item: str | None = reading.item()
    slots: list[int] = reading.slots()

    def describe(self, title: str) -> str:
        return f"{wording.title(Trial(self.tested))} for {listed(self.who)}"


def _trial(scene: LootScene, sheet: LootSheet, request: Check) -> Trial:
    sensed = request.senses or [sense for name in request.watchers for sense in _senses(scene.sheet(name))]
    known = request.senses or request.watchers
    trial = Trial(request.tested, tuple(dict.fromkeys(sensed)) if known else ("hearing",))
    if request.tested == "smuggling":
        trial = replace(trial, hidden_in=tuple(_hiding_place(scene, sheet, request)))
    if not (criterion := request.criterion):
        return trial
    named = [reading.real_slot(sheet, slot) for slot in criterion.slots if slot != sheet.die]
    for name in criterion.items:
        named += sheet.filled_by(slot) if (slot := reading.find_item(scene, sheet, name)) else []
    if not (criterion.traits or criterion.slots or criterion.items):
        raise Refusal("I didn't catch what decides it. Name a trait or a slot: 'it fails on anything heavy'.")
    if criterion.needed:
        others = [slot for slot in sheet.all_slots if named and slot not in named]
        return replace(trial, needed_traits=tuple(criterion.traits), bad_slots=tuple(others))
    return replace(trial, bad_traits=tuple(criterion.traits), bad_slots=tuple(named))


def _senses(watcher: LootSheet) -> list[str]:
    return [sense for sense in watcher.senses if not (sense == "hearing" and watcher.has("deaf"))]


def _hiding_place(scene: LootScene, sheet: LootSheet, request: Check) -> list[int]:
    if request.item:
        return sheet.filled_by(reading.slot_of(scene, sheet, request.item))
    named = request.slots or [reading.ask_slot(scene, sheet, f"Which slot holds what {sheet.name} is hiding")]
    return [part for slot in named for part in sheet.filled_by(reading.real_slot(sheet, slot))]


def _edge(sheet: LootSheet, request: Check) -> tuple[int, list[str]]:
    """The net extra dice, and their sources beyond the DM's own word."""
    helps = ["background noise"] * (request.din and request.tested == "stealth")
    helps += ["dim light"] * (request.dim and request.tested in ("smuggling", "disguise"))
    hinders = ["cringing"] * sheet.has("cringing")
    return checks.net_edge(request.advantages + len(helps), request.disadvantages + len(hinders)), helps + hinders


def _verdict(sheet: LootSheet, trial: Trial, faces: list[int], edge: int, call: Call) -> Verdict:
    verdicts = [checks.judge(sheet, face, trial) for face in faces]
    best = checks.counting_die([verdict.rank for verdict in verdicts], edge)
    return verdicts[faces.index(call.face) if call.face in faces else best]


@move(
    "check",
    "a check",
    called_by=["tested", "check_word", "deed", "read_out+number", "roll"],
    says="{who} climbs the wall, terrain check",
    absorbs=["roll_dice", "move_to", "anatomy"],
    tolerates=["alert", "quietly"],
)
def check(scene: LootScene, request: Check) -> None:
    sheets = [reading.living(scene, name) for name in request.who]
    if request.tested == "corruption":
        sheets = [sheet for sheet in sheets if not first_corruption(scene, sheet, request.slots)]
    trials = [_trial(scene, sheet, request) for sheet in sheets]
    edges = [_edge(sheet, request) for sheet in sheets]
    thrown = throw(scene, request, [(s.die, edge) for s, (edge, _) in zip(sheets, edges, strict=True)], request.rolled)
    hint = (
        _swap_hint(sheets, trials, thrown, [edge for edge, _ in edges]) if not (request.swaps or request.calls) else ""
    )
    for place, (sheet, trial, faces) in enumerate(zip(sheets, trials, thrown, strict=True)):
        call, (edge, sources) = request.call_on(place), edges[place]
        verdict = _verdict(sheet, trial, faces, edge, call)
        because = wording.reason(sheet, verdict, trial)
        if call.outcome and verdict.flaw != "top face":
            verdict, because = checks.overruled(verdict, success=call.outcome == "success"), "by your ruling"
        found = wording.finding(sheet, verdict, because)
        note = wording.dice_note(faces, verdict.slot, edge, sources, chosen=call.face in faces)
        effects = checks.apply_verdict(sheet, verdict, trial)
        wording.tell_check(scene, sheet, trial, verdict, found=found, faces=faces, note=note, effects=effects)
    if hint:
        scene.remind(hint)
    if request.criterion and not request.calls:
        carried = {trait for sheet in sheets for item in sheet.slots.values() for trait in item.traits}
        if unknown := [trait for trait in request.criterion.traits if trait not in {*carried, "light", "noisy"}]:
            scene.remind(
                f"No item there is listed as {listed(unknown, 'or')}: overrule me if this one is.", private=True
            )
    strange = sorted({sense for trial in trials for sense in trial.senses} - _KNOWN_SENSES)
    if strange and request.tested == "stealth" and not (request.criterion or request.calls):
        scene.remind(f"What {listed(strange)} picks up is your call: overrule me if that gave it away.", private=True)


def _swap_hint(sheets: list[LootSheet], trials: list[Trial], thrown: list[list[int]], edges: list[int]) -> str:
    """Points out the trade of dice that would save the most failures."""
    if len({(sheet.side, sheet.die) for sheet in sheets}) != 1 or sheets[0].side != "party" or any(edges):
        return ""

    def passes(roller: int, die: int) -> bool:
        return checks.judge(sheets[roller], thrown[die][0], trials[roller]).success

    pairs = combinations(range(len(sheets)), 2)
    gains = {(a, b): passes(a, b) + passes(b, a) - passes(a, a) - passes(b, b) for a, b in pairs}
    if not gains or max(gains.values()) <= 0:
        return ""
    one, other = max(gains, key=gains.__getitem__)
    result = "both would succeed" if passes(one, other) and passes(other, one) else "one would succeed"
    return f"If {sheets[one].name} and {sheets[other].name} swap dice, {result}."


@check.odds
def check_odds(scene: LootScene, request: Check) -> None:
    for sheet in map(scene.sheet, request.who):
        trial, (edge, sources) = _trial(scene, sheet, request), _edge(sheet, request)
        chance = float(odds.check_chance(sheet, trial, edge))
        bad = [slot for slot in sheet.all_slots if not checks.judge(sheet, slot, trial).success]
        detail = f"It fails on a roll of {sheet.die}" + (f", and on {slots(bad)}." if bad else " alone.")
        extra = f" with {wording.edge_name(edge)}" if edge else ""
        scene.tell_odds(
            f"that {sheet.name} passes {wording.title(trial)}{extra}",
            chance,
            [Bar("success", chance, "good"), Bar("fail", 1 - chance, "bad")],
            detail + (f" That counts {listed(sources)}." if sources else ""),
            who=sheet.name,
            tested=trial.tested,
        )
