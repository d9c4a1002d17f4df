"""Checks of every kind, alone or in a group, and their odds."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations
from typing import Any

from pydantic import root_validator

from assistant.games.kit import (
    Bar,
    Request,
    actors,
    circumstances,
    denied,
    flag,
    group,
    listed,
    move,
    number,
    summed_up,
    tally,
    targets,
    term,
    terms,
)
from assistant.games.kit.fields import only
from assistant.games.loot import odds
from assistant.games.loot.engine import checks
from assistant.games.loot.engine.checks import Tested, Trial, Verdict
from assistant.games.loot.moves.afflictions import first_corruption
from assistant.games.loot.moves.rolls import Call, Rolled, leaning, throw
from assistant.games.loot.moves.slots import ask_slot, find_item, living, named_item, named_slots, real_slot
from assistant.games.loot.narration import checks as wording
from assistant.games.loot.narration.harm import slots
from assistant.games.loot.order import GRABBED
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import Play

_KNOWN_SENSES = {"hearing", "smell", "sight"}


class Criterion(Request):
    """The judge's own test. It names what fails, or with `needed`, the only things that succeed."""

    needed: bool = flag("needed")
    traits: list[str] = only("option", terms("trait", "own_trait"))
    lacking: list[str] = only("option", denied(terms("trait", "own_trait")))
    slots: list[int] = named_slots()
    items: list[str] = []

    @root_validator(skip_on_failure=True)
    def _turned_round(cls, values: dict[str, Any]) -> dict[str, Any]:
        """To fail on anything that is not warm is to need something warm."""
        if values["lacking"] and not values["traits"]:
            values.update(traits=values["lacking"], needed=not values["needed"])
        return values | {"lacking": []}


class Check(Rolled):
    who: list[str] = actors("Who makes the check?")
    tested: Tested = term("tested", default="inventory")
    advantages: int = tally("advantage", "easier")
    disadvantages: int = tally("disadvantage", "harder")
    goal: int | None = number("goal", role="goal")
    watchers: list[str] = targets()
    senses: list[str] = terms("sense")
    din: bool = flag("din")
    dim: bool = flag("dim")
    escaping: bool = flag(verbs=["escape"])
    packless: bool = flag("packless")
    item: str | None = named_item()
    criterion: Criterion | None = group(Criterion)
    slots: list[int] = []  # where the contraband is, or where a first corruption takes hold

    def completed(self, scene: Play) -> Check:
        if self.tested in ("smuggling", "corruption") and self.criterion and not self.criterion.traits:
            return self.copy(update={"slots": self.criterion.slots, "criterion": None})
        return self

    def describe(self, title: str) -> str:
        return f"{wording.title(Trial(self.tested))} for {listed(self.who)}"


def _trial(scene: Play, sheet: LootSheet, request: Check) -> Trial:
    sensed = request.senses or [sense for name in request.watchers for sense in _senses(scene.sheet(name))]
    known = request.senses or request.watchers
    trial = Trial(request.tested, tuple(dict.fromkeys(sensed)) if known else ("hearing",))
    if request.tested == "smuggling":
        trial = replace(trial, hidden_in=tuple(_hiding_place(scene, sheet, request)))
    if not (criterion := request.criterion):
        return trial
    named = [real_slot(sheet, slot) for slot in criterion.slots if slot != sheet.die]
    for name in criterion.items:
        named += sheet.filled_by(slot) if (slot := find_item(scene, sheet, name)) else []
    if not (criterion.traits or criterion.slots or criterion.items):
        return trial
    if criterion.needed:
        others = [slot for slot in sheet.all_slots if named and slot not in named]
        return replace(trial, needed_traits=tuple(criterion.traits), bad_slots=tuple(others))
    return replace(trial, bad_traits=tuple(criterion.traits), bad_slots=tuple(named))


def _senses(watcher: LootSheet) -> list[str]:
    return [sense for sense in watcher.senses if not (sense == "hearing" and watcher.has("deaf"))]


def _hiding_place(scene: Play, sheet: LootSheet, request: Check) -> list[int]:
    if request.item and (found := find_item(scene, sheet, request.item)):
        return sheet.filled_by(found)
    named = request.slots or [ask_slot(scene, sheet, f"Which slot holds what {sheet.name} is hiding")]
    return [part for slot in named for part in sheet.filled_by(real_slot(sheet, slot))]


def _edge(scene: Play, sheet: LootSheet, request: Check) -> tuple[int, list[str]]:
    """The net extra dice, and their sources beyond the DM's own word."""
    setting = circumstances.setting(scene)
    helps = ["background noise"] * ((request.din or "noise" in setting) and request.tested == "stealth")
    helps += ["dim light"] * ((request.dim or "light" in setting) and request.tested in ("smuggling", "disguise"))
    better, worse = leaning(request.bonus)
    helps, hinders = helps + better, ["cringing"] * sheet.has("cringing") + worse
    return checks.net_edge(request.advantages + len(helps), request.disadvantages + len(hinders)), helps + hinders


def _verdict(sheet: LootSheet, trial: Trial, faces: list[int], edge: int, call: Call) -> Verdict:
    verdicts = [checks.judge(sheet, face, trial) for face in faces]
    best = checks.counting_die([verdict.rank for verdict in verdicts], edge)
    return verdicts[faces.index(call.face) if call.face in faces else best]


def _settle(
    scene: Play, sheet: LootSheet, trial: Trial, faces: list[int], extra: tuple[int, list[str]], call: Call
) -> bool:
    edge, sources = extra
    verdict = _verdict(sheet, trial, faces, edge, call)
    because = wording.reason(sheet, verdict, trial)
    if call.outcome and verdict.flaw != "top face":
        verdict, because = checks.overruled(verdict, success=call.outcome == "success"), "by your ruling"
    found = wording.finding(sheet, verdict, because)
    note = wording.dice_note(faces, verdict.slot, edge, sources, chosen=call.face in faces)
    effects = checks.apply_verdict(sheet, verdict, trial)
    wording.tell_check(scene, sheet, trial, verdict, found=found, faces=faces, note=note, effects=effects)
    return verdict.success


@move(
    "check",
    "a check",
    verbs=["check", "save", "contest", "escape"],
    says="{who} climbs the wall, terrain check",
    tolerates=["stranger", "their", "criterion", "ability", "reaction", "the_die"],
)
def check(scene: Play, request: Check) -> None:
    sheets = [living(scene, name) for name in request.who]
    for sheet in sheets if request.packless else []:
        sheet.pack_dropped = True
        scene.remind(f"{sheet.name} leaves {sheet.his} pack behind.")
    if request.tested == "corruption":
        sheets = [sheet for sheet in sheets if not first_corruption(scene, sheet, request.slots)]
    trials = [_trial(scene, sheet, request) for sheet in sheets]
    edges = [_edge(scene, sheet, request) for sheet in sheets]
    thrown = throw(scene, request, [(s.die, edge) for s, (edge, _) in zip(sheets, edges, strict=True)], request.rolled)
    hint = (
        _swap_hint(sheets, trials, thrown, [edge for edge, _ in edges]) if not (request.swaps or request.calls) else ""
    )
    with summed_up(scene) as summary:
        for place, (sheet, trial, faces) in enumerate(zip(sheets, trials, thrown, strict=True)):
            passed = _settle(scene, sheet, trial, faces, edges[place], request.call_on(place))
            summary.outcomes[sheet.name] = "made it" if passed else "failed"
            if passed and request.escaping:
                circumstances.end(scene, sheet.name, GRABBED, "grappled", "held", "restrained")
                scene.remind(f"{sheet.name} is free.")
    if hint:
        scene.remind(hint)
    if request.goal is not None and not request.calls:
        scene.remind("Loot has no number to beat: the slot decides.")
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
def check_odds(scene: Play, request: Check) -> None:
    for sheet in map(scene.sheet, request.who):
        sheet = sheet.copy(update={"pack_dropped": sheet.pack_dropped or request.packless})
        trial, (edge, sources) = _trial(scene, sheet, request), _edge(scene, sheet, request)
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
