"""The clock: trys with their encounter dice, watches and rests."""

from __future__ import annotations

from collections.abc import Mapping
from math import ceil
from typing import Any

from assistant.games.kit import (
    Bar,
    Refusal,
    Request,
    Said,
    Stated,
    Why,
    actors,
    counted,
    flag,
    listed,
    move,
    number,
    pass_time,
    reads,
    stated,
    tally,
)
from assistant.games.loot import odds
from assistant.games.loot.engine import clock
from assistant.games.loot.engine.clock import ENCOUNTER_DIE, MINUTES_PER_TRY, TRYS_PER_REST
from assistant.games.loot.engine.effects import Effect
from assistant.games.loot.narration import harm
from assistant.games.loot.narration.table import elapsed, trys
from assistant.games.loot.state import LootScene

MOST_TRYS = 100
MOST_WATCHES = 100


def _alerts(said: Said, _: LootScene) -> list[str] | None:
    """A phrase may alert several senses, as cooking does."""
    return sorted({sense for mention in said.take("alert") for sense in str(mention.value).split()}) or None


class Task(Request):
    sense_count: int | None = number("sense_count")
    alerts: list[str] = reads(_alerts, "alert", "quietly", default=[])
    rolled: Stated = stated()

    @property
    def senses(self) -> int:
        return len(self.alerts) if self.sense_count is None else self.sense_count


class Span(Task):
    trys: int = tally("span_trys")
    minutes: int = tally("span_minutes")

    @staticmethod
    def amended(old: Mapping[str, Any], new: dict[str, Any], said: Said) -> dict[str, Any]:
        """A new length replaces the old one, and a bare number ("no, three") keeps its unit."""
        units = [unit for unit in ("trys", "minutes", "watches") if old.get(unit)]
        if new.keys() & {"trys", "minutes", "watches"}:
            return dict.fromkeys(units, 0) | new
        bare = said.use(*said.unused("number")[:1])
        return new | {next(iter(units), "trys"): bare[0].value} if bare else new

    def length(self, usual: int) -> int:
        """In trys. A part of one counts as a whole."""
        count = self.trys + ceil(self.minutes / MINUTES_PER_TRY) or usual
        if not 0 < count <= MOST_TRYS:
            raise Refusal(f"I pass from 1 to {MOST_TRYS} trys at a time, which is ten hours. For travel, pass a watch.")
        return count


def _check_nobody_is_dying(scene: LootScene) -> None:
    for sheet in scene.sheets():
        if sheet.fire or sheet.asphyxiation:
            plight, cure = ("on fire", "is doused") if sheet.fire else ("choking", "can breathe again")
            raise Refusal(
                f"{sheet.name} is {plight}, and that can't wait for minutes. "
                f"Go on with 'a round passes', or end it with '{sheet.name} {cure}'."
            )


def pass_trys(scene: LootScene, task: Task, count: int, senses: int, *, lead: str = "") -> list[Effect]:
    """Rolls for encounters, moves the clock and tells of it. What befell the characters is for the caller to tell."""
    _check_nobody_is_dying(scene)
    faces = scene.dice.pool([ENCOUNTER_DIE] * count, "encounter", task.rolled)
    effects = [effect for _ in faces for effect in clock.pass_try(scene.state.clock, scene.sheets())]
    during = [place for place, face in enumerate(faces, 1) if clock.brings_encounter(face, senses)]
    if not during:
        result = scene.vary("All is quiet.", "Nothing turns up.", "No encounter.")
    else:
        when = f", in {'try' if len(during) == 1 else 'trys'} {listed(during)} of {count}" if count > 1 else ""
        result = f"{'An encounter' if len(during) == 1 else f'{len(during)} encounters'}{when}!"
    risky = listed([face for face in range(1, ENCOUNTER_DIE + 1) if clock.brings_encounter(face, senses)], "or")
    alerted = f"with {counted(senses, 'sense')} alerted, " if senses else ""
    rolled = f"Rolled {listed(faces)}; {alerted}an encounter comes on {risky}."
    now = scene.state.clock.trys
    scene.tell(
        {"kind": "time", "outcome": "encounter" if during else "quiet", "trys": now, "senses": senses},
        f"{lead or ('A try passes.' if count == 1 else f'{count} trys pass.')} {result}",
        f"{rolled} The clock is at {elapsed(now)}.",
        why=[Why(f"That took {trys(count)}, with a d10 for each.", "trys"), Why(rolled, "encounters")],
        tone="bad" if during else "plain",
    )
    if during:
        scene.offer_table("encounter")
    return effects


class Passing(Span):
    watches: int = tally("span_watches")

    def describe(self, title: str) -> str:
        return f"passing {counted(self.watches, 'watch') if self.watches else trys(self.length(1))}"


@move(
    "time",
    "passing time",
    called_by=["span_trys", "span_watches", "span_minutes", "task", "encounter"],
    says="They search the room",
    by="dm",
    absorbs=["time_passes", "roll_dice", "anatomy"],
    tolerates=["trait", "meal"],
)
def time_passes(scene: LootScene, request: Passing) -> None:
    if request.watches:
        _pass_watches(scene, request.watches)
        return
    count = request.length(1)
    inexact = request.minutes % MINUTES_PER_TRY
    lead = f"That is about {trys(count)}." if inexact else ""
    harm.tell_effects(scene, pass_trys(scene, request, count, request.senses, lead=lead))
    pass_time(scene, minutes=request.minutes + request.trys * MINUTES_PER_TRY or MINUTES_PER_TRY)


def _pass_watches(scene: LootScene, count: int) -> None:
    if not 0 < count <= MOST_WATCHES:
        raise Refusal(f"I pass from 1 to {MOST_WATCHES} watches at a time.")
    _check_nobody_is_dying(scene)
    effects = [effect for _ in range(count) for effect in clock.pass_watch(scene.state.clock, scene.sheets())]
    scene.tell(
        {"kind": "time", "outcome": "quiet", "trys": scene.state.clock.trys, "watches": scene.state.clock.watches},
        "A watch passes." if count == 1 else f"{count} watches pass.",
        "A watch has no set length, so the clock and any timers stay put, and no encounter is rolled.",
        why=[Why("Open wounds bleed once for each watch of travel.", "bleeding")],
    )
    harm.tell_effects(scene, effects)


def tell_encounter_odds(scene: LootScene, count: int, senses: int) -> None:
    chance = float(odds.encounter_chance(count, senses))
    how = f"with {counted(senses, 'sense')} alerted" if senses else "spent quietly"
    bars = [Bar("quiet", 1 - chance, "good"), Bar("encounter", chance, "bad")]
    scene.tell_odds(f"of an encounter in {trys(count)} {how}", chance, bars)


@time_passes.odds
def encounter_odds(scene: LootScene, request: Passing) -> None:
    if request.watches:
        raise Refusal("A watch rolls no encounter dice. Ask about a number of trys.")
    tell_encounter_odds(scene, request.length(1), request.senses)


class Rest(Span):
    who: list[str] = actors(optional=True)
    meal: bool = flag("meal")

    def describe(self, title: str) -> str:
        return f"a rest{' with a meal' if self.meal else ''} for {listed(self.who) or 'the party'}"


@move(
    "rest",
    "a rest",
    called_by=["rest"],
    says="The party rests and eats",
    by="dm",
    absorbs=["rest", "time_passes", "relieve", "discard"],
)
def rest(scene: LootScene, request: Rest) -> None:
    count = request.length(TRYS_PER_REST)
    if count < TRYS_PER_REST:
        raise Refusal(f"A rest takes half an hour, which is 5 trys. For a shorter stop, say '{trys(count)} pass'.")
    resters = [scene.sheet(name) for name in request.who] or scene.sheets("party")
    lead = f"{listed(request.who) if 0 < len(request.who) < 3 else 'The party'} "
    lead += (
        f"{'rest' if len(request.who) == 2 else 'rests'} for {trys(count)}{', with a meal' if request.meal else ''}."
    )
    harm.tell_effects(scene, pass_trys(scene, request, count, request.senses, lead=lead))
    for sheet in (sheet for sheet in resters if sheet.alive):
        meals = [request.meal and not earlier for earlier in range(count // TRYS_PER_REST)]
        effects = [effect for meal in meals for effect in clock.recover(sheet, meal=meal)]
        still = "An open wound keeps the meal from helping." if request.meal and sheet.open_wounds else ""
        scene.tell(
            {"kind": "rest", "who": sheet.name}, harm.sentence(sheet, effects), still, why=harm.steps(sheet, effects)
        )
    pass_time(scene, minutes=count * MINUTES_PER_TRY)


@rest.odds
def rest_odds(scene: LootScene, request: Rest) -> None:
    tell_encounter_odds(scene, request.length(TRYS_PER_REST), request.senses)


@move("look", "the time", called_by=["clock"], says="What time is it?", by="anyone", looks=True)
def tell_time(scene: LootScene, request: Request) -> None:
    time, fight = scene.state.clock, scene.state.fight
    parts = [f"The clock is at {elapsed(time.trys)}." if time.trys else "No trys have passed yet."]
    parts += [f"Travel has taken {counted(time.watches, 'watch')}."] * bool(time.watches)
    parts += [f"The fight is in round {fight.round}."] if fight else []
    scene.tell({"kind": "time", "trys": time.trys}, " ".join(parts), why=[Why("A try is about six minutes.", "trys")])
