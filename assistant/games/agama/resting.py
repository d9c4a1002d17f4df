"""A night of food and sleep, and weeks of recuperation."""

from __future__ import annotations

from typing import Any

from assistant.games.agama.checks import Rollers
from assistant.games.agama.clock import fade
from assistant.games.agama.damage import restore, standing
from assistant.games.agama.effort import purpose_of
from assistant.games.agama.narration import sentences
from assistant.games.agama.recovery import heal_by_check
from assistant.games.agama.rolling import plan_check
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import AgamaScene
from assistant.games.agama.tables import DAY, HOUR, WEEK
from assistant.games.kit.old import (
    Refusal,
    Request,
    Said,
    Why,
    counted,
    listed,
    move,
    pass_time,
    reads,
    tally,
)
from assistant.games.kit.old.people import find_actors

NIGHT = 8 * HOUR
MAX_WEEKS = 12


def _resters(said: Said, scene: AgamaScene) -> list[str] | None:
    """With nobody named, a rest is the whole party's."""
    named = find_actors(said, scene, guess=scene.role != "dm")
    return named or scene.actors or [sheet.name for sheet in scene.sheets("party")] or None


def _had(comfort: str) -> Any:
    """True or False if it was said or denied, and None if it was not mentioned."""

    def read(said: Said, _: AgamaScene) -> bool | None:
        had = {mention.value for mention in said.take("comfort")}
        missed = {mention.value for mention in said.use(*said.find("comfort", denied=True))}
        if comfort in missed or f"no {comfort}" in had:
            return False
        return True if had & {comfort, "both"} else None

    return reads(read, "comfort")


class Rest(Request):
    who: list[str] = reads(_resters, question="Who is resting?", expects="people", role="actor")
    food: bool | None = _had("food")
    sleep: bool | None = _had("sleep")

    def describe(self, title: str) -> str:
        return f"{self.comforts()} for {listed(self.who)}"

    def comforts(self) -> str:
        return listed(["a meal"] * bool(self.food) + ["a night's sleep"] * bool(self.sleep)) or "no food or sleep"


def _warn_of_bleeding(scene: AgamaScene, sheets: list[Character]) -> None:
    if bleeding := [sheet.name for sheet in sheets if sheet.bleeding]:
        scene.remind(f"{listed(bleeding)} would bleed to death first, unless you rule otherwise.")


@move(
    "rest",
    "a night's rest",
    called_by=["comfort", "rest_word"],
    says="we eat and sleep",
    absorbs=["rest", "time_passes"],
    tolerates=["span"],
)
def rest(scene: AgamaScene, request: Rest) -> None:
    if request.food is None and request.sleep is None:
        if not scene.need("night", "Is that a night's rest, with a meal and sleep?", "yes"):
            raise Refusal("A shorter rest restores nothing by itself. Say who recovers, or how much time passes.")
        request = request.copy(update={"food": True, "sleep": True})
    past = scene.last(rest)
    if past and past.latest and past.request.who == request.who and _completes(past.request, request):
        scene.replay(past, food=True, sleep=True)
        return
    sheets, halves = (
        [sheet for sheet in map(scene.sheet, request.who) if sheet.alive],
        bool(request.food) + bool(request.sleep),
    )
    if not sheets:
        raise Refusal(f"{listed(request.who)} is dead, and past resting.")
    who, one = listed(sheet.name for sheet in sheets), len(sheets) == 1
    share = ("no", f"half {sheets[0].his if one else 'their'}", f"all {sheets[0].his if one else 'their'}")[halves]
    headline = (
        f"{who} {'gets' if one else 'get'} {share} pow back, with {request.comforts()}{' alone' * (halves == 1)}."
    )
    for sheet in sheets:
        erased, _ = restore(sheet, "pow", None if halves == 2 else halves * sheet.pp // 2)
        faded = _overnight(scene, sheet, 1) if request.sleep is not None else ""
        scene.tell(
            {"kind": "rest", "who": sheet.name, "total": erased},
            headline if sheet is sheets[0] else "",
            sentences(standing(sheet, "pow") if erased or sheet.pp_spent else "", faded),
            why=[Why("Food and sleep together restore all pow, and either alone half of it.", "recovery")]
            * (sheet is sheets[0]),
            tone="good" if halves else "plain",
        )
    if request.sleep is not None:
        if hurt := [sheet.name for sheet in sheets if sheet.hp_damage and sheet.side == "party"]:
            scene.remind(f"Sleep heals no damage: {listed(hurt)} can still make recovery checks.")
        _warn_of_bleeding(scene, sheets)
        pass_time(scene, minutes=NIGHT // 60)


def _completes(first: Rest, then: Rest) -> bool:
    """Whether a meal and a sleep were said one after the other, which is a whole rest and not two halves."""
    return {(first.food, first.sleep), (then.food, then.sleep)} == {(True, None), (None, True)}


def _overnight(scene: AgamaScene, sheet: Character, nights: int) -> str:
    sheet.end_round()
    if lingering := scene.state.lingering.get(sheet.name):
        for dose in lingering.doses:
            dose.seconds = 0
    return fade(scene, sheet, NIGHT + (nights - 1) * DAY, days=nights)


class Recuperation(Rollers):
    who: list[str] = reads(_resters, question="Who is resting?", expects="people", role="actor")
    seconds: int = tally("span")

    def describe(self, title: str) -> str:
        return f"{counted(self.seconds // WEEK or 1, 'week')} of rest for {listed(self.who)}"


@move(
    "rest",
    "a week of rest",
    called_by=["recuperate", "week+rest_word", "week+recover", "week+heals"],
    says="{who} rests for a week",
    absorbs=["check", "time_passes", "rest", "recover"],
    tolerates=["ability", "check_word"],
)
def recuperate(scene: AgamaScene, request: Recuperation) -> None:
    weeks = (request.seconds or WEEK) // WEEK
    if not 1 <= weeks <= MAX_WEEKS:
        raise Refusal(
            f"Wounds heal by the full week, and I roll up to {MAX_WEEKS} at once. A night is 'we eat and sleep'."
        )
    sheets = [sheet for sheet in map(scene.sheet, request.who) if sheet.alive]
    wounded = [sheet for sheet in sheets if sheet.wounds]
    if (request.rolled or request.called) and (len(wounded) > 1 or weeks > 1):
        raise Refusal("Read out the dice for one character and one week at a time.")
    if not wounded:
        scene.tell(
            {"kind": "heal", "who": request.who[0] if len(request.who) == 1 else None},
            f"{counted(weeks, 'week')} of rest for {listed(request.who)}, with no wounds to heal.",
        )
    for place, sheet in enumerate(sheets):
        for week in range(weeks):
            if sheet.wounds:
                purpose = purpose_of(place) if week == weeks - 1 else purpose_of(place, f"week {week}")
                heal_by_check(scene, plan_check(scene, sheet, "vitality", request), purpose, "wounds")
        sheet.pp_spent = 0
        if faded := _overnight(scene, sheet, 7 * weeks):
            scene.remind(faded, private=sheet.side == "foes")
    pass_time(scene, minutes=weeks * WEEK // 60)
