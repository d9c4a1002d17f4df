"""The clock: trys with their encounter dice, watches and days."""

from __future__ import annotations

from math import ceil
from typing import Any

from pydantic import root_validator, validator

from assistant.games.kit import (
    Bar,
    Length,
    Refusal,
    Request,
    Stated,
    Why,
    actors,
    circumstances,
    counted,
    flag,
    length,
    listed,
    move,
    number,
    pass_time,
    stated,
    tally,
    terms,
    turns,
)
from assistant.games.kit.scene import Step
from assistant.games.kit.timers import in_words
from assistant.games.kit.wording import agreeing
from assistant.games.loot import odds
from assistant.games.loot.engine import clock
from assistant.games.loot.engine.clock import DAY, ENCOUNTER_DIE, TRY
from assistant.games.loot.engine.effects import Effect
from assistant.games.loot.moves.afflictions import go_without
from assistant.games.loot.moves.turns import pass_rounds
from assistant.games.loot.narration import harm
from assistant.games.loot.narration.table import elapsed, trys
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import Play

MOST_TRYS = 100
MOST_WATCHES = 100


class Task(Request):
    sense_count: int | None = number("sense_count")
    alerts: list[str] = terms("alert", "marked_alert")
    rolled: Stated = stated()

    @validator("alerts")
    def _one_sense_each(cls, alerts: list[str]) -> list[str]:
        """A phrase may alert several senses, as cooking does."""
        return sorted({sense for alert in alerts for sense in alert.split()})

    @property
    def senses(self) -> int:
        return len(self.alerts) if self.sense_count is None else self.sense_count


class Span(Task):
    who: list[str] = actors(optional=True)
    lasting: Length | None = length()

    @root_validator(pre=True)
    def _one_length(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Older journals hold `trys` and `minutes`."""
        values = dict(values)
        seconds = values.pop("trys", 0) * TRY + values.pop("minutes", 0) * 60
        return values | {"lasting": {"parts": [(str(seconds // 60), 60)]}} if seconds else values

    def seconds(self, scene: Play, usual: int) -> int:
        return self.lasting.rolled(scene).in_seconds(scene) if self.lasting else usual


def in_trys(seconds: int) -> int:
    """A part of one counts as a whole."""
    return ceil(seconds / TRY)


def _dying(scene: Play) -> LootSheet | None:
    return next((sheet for sheet in scene.sheets() if sheet.fire or sheet.asphyxiation), None)


def _check_nobody_is_dying(scene: Play) -> None:
    if sheet := _dying(scene):
        plight, cure = ("on fire", "is doused") if sheet.fire else ("choking", "can breathe again")
        raise Refusal(
            f"{sheet.name} is {plight}, and that can't wait for minutes. "
            f"Go on with 'a round passes', or end it with '{sheet.name} {cure}'."
        )


def pass_trys(scene: Play, task: Task, count: int, senses: int, *, lead: str = "") -> list[Effect]:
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


def pass_hours(scene: Play, seconds: int, lead: str) -> list[Effect]:
    """As `pass_trys`, for a night or for days, in which no encounter dice are rolled."""
    _check_nobody_is_dying(scene)
    time, sheets, count = scene.state.clock, scene.sheets(), in_trys(seconds)
    effects = [effect for _ in range(min(count, MOST_TRYS)) for effect in clock.pass_try(time, sheets)]
    time.trys += max(0, count - MOST_TRYS)  # by then, all that can spread or clear has done so
    dying = [e.who for e in effects if e.detail == "dead" and scene.sheet(e.who).side == "party"]
    if dying and not scene.need("fatal", f"Left untended, {listed(dying)} would die in that time. Go on?", "yes"):
        raise Refusal("Then no time passes. Treat any open wounds, and get them out of the cold.")
    scene.tell(
        {"kind": "time", "outcome": "quiet", "trys": time.trys, "seconds": seconds},
        lead,
        "No encounter is rolled for so long a stretch.",
        why=[Why("Wounds bleed and the cold bites with every try, however many pass.", "trys")],
    )
    return effects


def run_timers(scene: Play, seconds: int) -> None:
    turns.let_pass(scene, seconds, lull=TRY + 1)


class Passing(Span):
    watches: int = tally("watches")
    tasks: list[str] = terms("task")
    later: bool = flag("afterwards")
    dark: bool = flag("unlit")
    lacks: list[str] = terms("lacking")

    def describe(self, title: str) -> str:
        return f"let {counted(self.watches, 'watch') if self.watches else self.lasting or 'a try'} pass"


@move(
    "time",
    "passing time",
    says="They search the room",
    by="dm",
    tolerates=["option", "stranger", "condition"],
)
def time_passes(scene: Play, request: Passing) -> None:
    if request.watches:
        _pass_watches(scene, request.watches)
        return
    seconds = request.seconds(scene, TRY)
    if seconds <= 60 and (scene.state.fight or _dying(scene)):
        pass_rounds(scene, ceil(seconds / scene.game.round_seconds))
        return
    if in_trys(seconds) > MOST_TRYS:
        _pass_days(scene, request, seconds)
        return
    unlit = _without_light(scene, request)
    seconds -= 0 if unlit else _shared(scene, request)
    if seconds > 0:
        lead = f"That is about {trys(in_trys(seconds))}." if seconds % TRY else ""
        harm.tell_effects(scene, pass_trys(scene, request, in_trys(seconds), request.senses, lead=lead))
        run_timers(scene, seconds)
    if unlit and request.tasks:
        whose = f"{listed(unlit)} {agreeing('have', unlit)} no light of their own"
        why = Why("In the dark, only those with a light of their own can work at the same time.", "trys")
        scene.tell(None, f"It is dark, and {whose} to work by.", why=[why])


def _without_light(scene: Play, request: Passing) -> list[str]:
    if not (request.dark or circumstances.setting(scene).get("light") == "dark"):
        return []
    workers = [scene.sheet(name) for name in request.who] or scene.sheets("party")
    return [sheet.name for sheet in workers if not sheet.has_light]


def _shared(scene: Play, request: Passing) -> int:
    """The seconds that have already passed, for a task that others were given in the same breath."""
    alongside: list[Step] = []
    for step in reversed(scene.steps[:-1]):
        workers = step.request.get("who") if step.move == "time_passes" else None
        if request.later or not (workers and request.who) or set(workers) & set(request.who):
            break
        alongside.append(step)
        if step.request.get("later"):
            break
    told = [ruling for step in alongside for ruling in step.rulings if "senses" in ruling]
    faces = [face for ruling in told for _, face in ruling.get("dice", [])]
    if not faces:
        return 0
    senses = max(request.senses, len({*request.alerts, *(a for step in alongside for a in step.request["alerts"])}))
    quiet = all(ruling["outcome"] == "quiet" for ruling in told)
    drawn = quiet and any(clock.brings_encounter(face, senses) for face in faces)
    scene.tell(
        {"kind": "time", "outcome": "encounter", "trys": scene.state.clock.trys, "senses": senses} if drawn else None,
        f"{listed(request.who)} {agreeing('work', request.who)} at the same time"
        + (", and that draws an encounter after all!" if drawn else "."),
        why=[Why("Tasks that are done at the same time share their trys.", "trys")],
    )
    return len(faces) * TRY


def _pass_days(scene: Play, request: Passing, seconds: int) -> None:
    spell = in_words(seconds)
    lead = f"{spell} {'passes' if spell.startswith('1 ') and ' and ' not in spell else 'pass'}."
    harm.tell_effects(scene, pass_hours(scene, seconds, lead))
    for sheet in [scene.sheet(name) for name in request.who] or scene.sheets("party"):
        if request.lacks and sheet.alive and seconds >= DAY:
            go_without(scene, sheet, request.lacks, seconds // DAY)
    if seconds >= DAY and not request.lacks:
        scene.remind("If anyone went without food or water, say so.")
    run_timers(scene, seconds)


def _pass_watches(scene: Play, count: int) -> None:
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


def tell_encounter_odds(scene: Play, count: int, senses: int) -> None:
    chance = float(odds.encounter_chance(count, senses))
    how = f"with {counted(senses, 'sense')} alerted" if senses else "spent quietly"
    bars = [Bar("quiet", 1 - chance, "good"), Bar("encounter", chance, "bad")]
    scene.tell_odds(f"of an encounter in {trys(count)} {how}", chance, bars)


@time_passes.odds
def encounter_odds(scene: Play, request: Passing) -> None:
    if request.watches:
        raise Refusal("A watch rolls no encounter dice. Ask about a number of trys.")
    tell_encounter_odds(scene, min(in_trys(request.seconds(scene, TRY)), MOST_TRYS), request.senses)


def _fight_senses(request: Task) -> int:
    """The sound of battle, unless the DM names more."""
    return len({"sound", *request.alerts}) if request.sense_count is None else request.sense_count


@move("initiative", "ending the fight", says="The fight is over", by="dm", tolerates=["option", "stranger"])
def end_fight(scene: Play, request: Task) -> None:
    if dying := _dying(scene):
        scene.tell({"kind": "initiative"}, f"The fight is over, but no try passes until {dying.name} is out of danger.")
        turns.end_fight(scene)
        return
    scene.state.fight = None  # so that a wound's outlook is told in trys
    effects = pass_trys(scene, request, 1, _fight_senses(request), lead="The fight is over, and it took a try.")
    harm.tell_effects(scene, effects)
    turns.end_fight(scene)
    pass_time(scene, seconds=TRY)


@end_fight.odds
def fight_odds(scene: Play, request: Task) -> None:
    tell_encounter_odds(scene, 1, _fight_senses(request))


@move("look", "the time", says="What time is it?", by="anyone", looks=True)
def tell_time(scene: Play, request: Request) -> None:
    time, fight = scene.state.clock, scene.state.fight
    parts = [f"The clock is at {elapsed(time.trys)}." if time.trys else "No trys have passed yet."]
    parts += [f"Travel has taken {counted(time.watches, 'watch')}."] * bool(time.watches)
    parts += [f"The fight is in round {fight.round}."] if fight else []
    scene.tell({"kind": "time", "trys": time.trys}, " ".join(parts), why=[Why("A try is about six minutes.", "trys")])
