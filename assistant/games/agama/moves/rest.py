"""A night of food and sleep, and weeks of recuperation."""

from __future__ import annotations

from itertools import takewhile

from assistant.games.agama.engine.effort import purpose_of
from assistant.games.agama.engine.harm import restore
from assistant.games.agama.engine.rolling import plan_check
from assistant.games.agama.engine.tables import DAY, HOUR, WEEK
from assistant.games.agama.moves.checks import Rollers
from assistant.games.agama.moves.healing import heal_by_check
from assistant.games.agama.moves.loading import refill
from assistant.games.agama.moves.time import Lasting, span
from assistant.games.agama.narration.harm import standing
from assistant.games.agama.order import fade
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play
from assistant.games.common import gear
from assistant.games.common.supplies import listed_as
from assistant.games.kit import Refusal, Why, actors, counted, denied, flag, listed, move, pass_time, terms, turns
from assistant.games.kit.nouns import head_of
from assistant.games.kit.wording import joined

NIGHT = 8 * HOUR
SHORTEST_NIGHT = 6 * HOUR
MAX_WEEKS = 12


class Rest(Lasting):
    who: list[str] = actors("Who is resting?", otherwise="party")
    asleep: bool = flag(verbs=["sleep"])
    comforts: list[str] = terms("comfort")
    lacking: list[str] = denied(terms("comfort"))
    food: bool | None = None  # None if it was not mentioned
    sleep: bool | None = None
    fed: list[str] = []  # those who ate from their packs, which is a request of its own

    def completed(self, scene: Play) -> Rest:
        def had(comfort: str, otherwise: bool | None) -> bool | None:
            if comfort in self.lacking or f"no {comfort}" in self.comforts:
                return False
            return True if {comfort, "both"} & set(self.comforts) else otherwise

        comforts = {"food": had("food", self.food), "sleep": had("sleep", self.asleep or self.sleep)}
        return self.copy(update={**comforts, "fed": self.fed or _just_fed(scene)})

    def of(self, name: str) -> Rest:
        return self.copy(update={"food": True}) if self.food is None and name in self.fed else self

    def describe(self, title: str) -> str:
        return f"{'a rest' if self.food is self.sleep is None else self.enjoyed()} for {listed(self.who)}"

    def enjoyed(self) -> str:
        return listed(["a meal"] * bool(self.food) + ["a night's sleep"] * bool(self.sleep)) or "no food or sleep"


def _is_food(scene: Play, thing: str | None) -> bool:
    foods = {word for word, comfort in listed_as(scene.game, "comfort").items() if comfort == "food"}
    return head_of(thing or "") in foods


def _just_fed(scene: Play) -> list[str]:
    steps = takewhile(lambda step: step.move == "use", scene.earlier())
    return [name for step in steps if _is_food(scene, step.request.get("thing")) for name in step.request["who"]]


@move("edit", gear.use.title, says=gear.use.says, tolerates=gear.use.tolerates, overheard=False)
def use(scene: Play, request: gear.Using) -> None:
    """Rations that are eaten straight after a sleep make it a whole rest."""
    gear.use(scene, request)
    past = scene.last(rest)
    if past and past.latest and past.request.sleep and past.request.food is None and _is_food(scene, request.thing):
        for sheet in [scene.sheet(name) for name in request.who if name in past.request.who]:
            if sheet.name not in past.request.fed and restore(sheet, "pow", None):
                scene.remind(f"With that meal, {standing(sheet, 'pow')}", private=sheet.side == "foes")
            refill(scene, sheet, 2)


def _let_pass(scene: Play, sheets: list[Character], seconds: int) -> None:
    """Those who rest have had their upkeep, and are not left to bleed."""
    if turns.round_of(scene):
        turns.end_fight(scene)
    scene.state.resting = [sheet.name for sheet in sheets]
    pass_time(scene, seconds=seconds)
    scene.state.resting = []


def _warn_of_bleeding(scene: Play, sheets: list[Character]) -> None:
    if bleeding := [sheet.name for sheet in sheets if sheet.bleeding]:
        scene.remind(f"{listed(bleeding)} would bleed to death first, unless you rule otherwise.")


def _breather(scene: Play, request: Rest, seconds: int) -> None:
    sheets = [sheet for sheet in map(scene.sheet, request.who) if sheet.alive]
    hurt = [sheet.name for sheet in sheets if sheet.hp_damage and sheet.side == "party"]
    for sheet in sheets:
        headline = f"A rest of {span(seconds)} restores nothing by itself." * (sheet is sheets[0])
        why = Why("Hit points come back by a recovery check, and pow with food and sleep.", "recovery")
        scene.tell({"kind": "rest", "who": sheet.name, "total": 0}, headline, why=[why] * bool(headline))
    if hurt:
        scene.remind(f"{listed(hurt)} can make recovery checks, for a pow point each.")
    _warn_of_bleeding(scene, sheets)
    _let_pass(scene, [sheet for sheet in sheets if sheet.bleeding], seconds)


@move("rest", "a night's rest", verbs=["rest", "sleep"], says="we eat and sleep", tolerates=["thing"])
def rest(scene: Play, request: Rest) -> None:
    seconds = request.seconds(scene)
    if seconds >= WEEK:
        recuperate(scene, Recuperation(who=request.who, length=request.length))
        return
    if request.food is None and request.sleep is None:
        if 0 < seconds < SHORTEST_NIGHT:
            _breather(scene, request, seconds)
            return
        if not (seconds or scene.need("night", "Is that a night's rest, with a meal and sleep?", "yes")):
            raise Refusal("A shorter rest restores nothing by itself. Say who recovers, or how much time passes.")
        request = request.copy(update={"food": True, "sleep": True})
    past = scene.last(rest)
    if past and past.latest and past.request.who == request.who and _completes(past.request, request):
        scene.replay(past, food=True, sleep=True)
        return
    sheets = [sheet for sheet in map(scene.sheet, request.who) if sheet.alive]
    if not sheets:
        raise Refusal(f"{listed(request.who)} is dead, and past resting.")
    alike: dict[bool | None, list[Character]] = {}
    for sheet in sheets:
        alike.setdefault(request.of(sheet.name).food, []).append(sheet)
    for group in alike.values():
        _refresh(scene, group, request.of(group[0].name), seconds)
    if request.sleep is not None:
        if hurt := [sheet.name for sheet in sheets if sheet.hp_damage and sheet.side == "party"]:
            scene.remind(f"Sleep heals no damage: {listed(hurt)} can still make recovery checks.")
        _warn_of_bleeding(scene, sheets)
        _let_pass(scene, sheets, seconds or NIGHT)
    elif seconds:
        _let_pass(scene, [sheet for sheet in sheets if sheet.bleeding], seconds)


def _refresh(scene: Play, sheets: list[Character], request: Rest, seconds: int) -> None:
    halves = bool(request.food) + bool(request.sleep)
    who, one = listed(sheet.name for sheet in sheets), len(sheets) == 1
    share = ("no", f"half {sheets[0].his if one else 'their'}", f"all {sheets[0].his if one else 'their'}")[halves]
    headline = f"{who} {'gets' if one else 'get'} {share} pow back, with {request.enjoyed()}{' alone' * (halves == 1)}."
    for sheet in sheets:
        erased = restore(sheet, "pow", None if halves == 2 else halves * sheet.pp // 2)
        refill(scene, sheet, halves)
        faded = _overnight(scene, sheet, seconds // DAY or 1) if request.sleep is not None else ""
        scene.tell(
            {"kind": "rest", "who": sheet.name, "total": erased},
            headline if sheet is sheets[0] else "",
            joined(standing(sheet, "pow") if erased or sheet.pp_spent else "", faded),
            why=[Why("Food and sleep together restore all pow, and either alone half of it.", "recovery")]
            * (sheet is sheets[0]),
            tone="good" if halves else "plain",
        )


def _completes(first: Rest, then: Rest) -> bool:
    """Whether a meal and a sleep were said one after the other, which is a whole rest and not two halves."""
    return {(first.food, first.sleep), (then.food, then.sleep)} == {(True, None), (None, True)}


def _overnight(scene: Play, sheet: Character, nights: int) -> str:
    sheet.drop_guard()
    sheet.lose("stunned")
    if lingering := scene.state.lingering.get(sheet.name):
        for dose in lingering.doses:
            dose.seconds = 0
    return fade(scene, sheet, NIGHT + (nights - 1) * DAY, days=nights)


class Recuperation(Lasting, Rollers):
    who: list[str] = actors("Who is resting?", otherwise="party")
    own: str | None = None

    def describe(self, title: str) -> str:
        return f"{self.length or 'a week'} of rest for {listed(self.who)}"


@move("rest", "a week of rest", says="{who} rests for a week", tolerates=["tested", "field", "comfort"])
def recuperate(scene: Play, request: Recuperation) -> None:
    seconds = request.seconds(scene) or WEEK
    weeks = seconds // WEEK
    if not weeks:
        rest(scene, Rest(who=request.who, length=request.length))
        scene.remind("Wounds heal only by the full week.")
        return
    if weeks > MAX_WEEKS:
        raise Refusal(f"I roll up to {MAX_WEEKS} weeks of rest at once.")
    sheets = [sheet for sheet in map(scene.sheet, request.who) if sheet.alive]
    wounded = [sheet for sheet in sheets if sheet.wounds > sheet.necrotic]
    if (request.rolled or request.called) and (len(wounded) > 1 or weeks > 1):
        raise Refusal("Read out the dice for one character and one week at a time.")
    if not wounded:
        scene.tell(
            {"kind": "heal", "who": request.who[0] if len(request.who) == 1 else None},
            f"{counted(weeks, 'week')} of rest for {listed(request.who)}, with no wounds that rest can heal.",
        )
    for place, sheet in enumerate(sheets):
        for week in range(weeks):
            if faded := _overnight(scene, sheet, 7):  # the roll is at the week's end
                scene.remind(faded, private=sheet.side == "foes")
            if sheet.wounds > sheet.necrotic:
                purpose = purpose_of(place) if week == weeks - 1 else purpose_of(place, f"week {week}")
                heal_by_check(scene, plan_check(scene, sheet, "vitality", request), purpose, "wounds")
        sheet.pp_spent = 0
        refill(scene, sheet, 2)
        if sheet.necrotic:
            scene.remind(f"Only magic will heal {sheet.name}'s necrotic wounds.", private=sheet.side == "foes")
    _let_pass(scene, sheets, seconds)
