"""What the DM has prepared: the bestiary, encounters, and foes who were put away. None of it is on the table."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from assistant.games.common import library
from assistant.games.common.readback import base_of
from assistant.games.kit import Model, Refusal, Sheet, circumstances, listed
from assistant.games.kit.nouns import fitting, is_same, plural, singular
from assistant.games.kit.records import SHEET
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.sheet import MAX_NAME
from assistant.games.kit.timers import Timer, timers
from assistant.games.kit.wording import with_article

FOE, ENCOUNTER = "foe:", "encounter:"
DRAFT = " (prepared)"
MAX_SORT = MAX_NAME - len(DRAFT)


class Bestiary(Model):
    sorts: list[str] = []  # each has a record of its own


class Encounters(Model):
    names: list[str] = []  # each has a record of its own


class Squad(Model):
    sheet: dict[str, Any]
    count: str | None = None  # a number or dice. None is someone with a name of their own.
    by_name: bool = False  # no figures were given, so the bestiary's are taken when it starts
    rolled: dict[str, str] = {}  # figures that are dice, rolled for each of them
    # For someone who was put away. No time passes for them offstage.
    nicknames: list[str] = []
    timers: list[Timer] = []
    held: dict[str, Any] = {}  # their circumstances
    endings: dict[str, str] = {}

    @property
    def name(self) -> str:
        return str(self.sheet["name"])

    def __str__(self) -> str:
        sort = self.name.lower()
        return (
            self.name if not self.count else with_article(sort) if self.count == "1" else f"{self.count} {plural(sort)}"
        )


class Encounter(Model):
    name: str
    foes: list[Squad] = []
    notes: list[str] = []
    away: bool = False  # they were on the table, and come back as they were
    started: bool = False

    def __str__(self) -> str:
        state = " (put away)" if self.away else " (already run)" if self.started else ""
        return f"{self.name}{state}: {listed(self.foes) or 'nobody yet'}"


def as_they_are(scene: AnyScene, name: str) -> Squad:
    """With all that the table keeps of them off their sheet. Their timers stop."""
    record = timers(scene)
    own = [timer for timer in record.running if timer.who == name]
    record.running = [timer for timer in record.running if timer.who != name]
    return Squad(
        sheet=scene.sheet(name).dump(),
        nicknames=[nickname for nickname, whose in scene.cast.nicknames.items() if whose == name],
        timers=own,
        held=circumstances.on(scene, name),
        endings={label: ending.until for who, label, ending in circumstances.endings(scene) if who == name},
    )


def resume(scene: AnyScene, squad: Squad, name: str) -> None:
    """A nickname that someone else has taken since stays with them."""
    scene.cast.nicknames = dict.fromkeys(squad.nicknames, name) | scene.cast.nicknames
    for label, value in squad.held.items():
        circumstances.put(scene, name, label, value)
    for label, until in squad.endings.items():
        circumstances.lasts(scene, name, label, until)
    if squad.timers:
        timers(scene).running += [timer.copy(update={"who": name}) for timer in squad.timers]


def checked(name: str) -> str:
    name = " ".join(name.strip(" \"'“”*_.").split())
    if len(name) > MAX_SORT or not name.isprintable() or not any(letter.isalpha() for letter in name):
        raise Refusal(f"That name needs a letter, and at most {MAX_SORT} characters.")
    return name


def sorts(scene: AnyScene) -> list[str]:
    return scene.records.open("bestiary", Bestiary).sorts


def keep(scene: AnyScene, sort: str, sheet: Sheet | None) -> None:
    """Put it in the bestiary, or with None, strike it out."""
    sort, bestiary = checked(sort).casefold(), scene.records.open("bestiary", Bestiary)
    bestiary.sorts = sorted({*bestiary.sorts, sort} if sheet else set(bestiary.sorts) - {sort})
    scene.records.put(FOE + sort, sheet and sheet.dump())


def entry(scene: AnyScene, sort: str) -> Sheet | None:
    record = scene.records.peek(FOE + sort.casefold()) or scene.records.peek(FOE + singular(sort.casefold()))
    return scene.game.sheet.parse_obj(record) if record else None


def remembered(scene: AnyScene, sort: str) -> Sheet | None:
    """From the bestiary, else from an encounter, else from the library."""
    if not sort or (found := entry(scene, sort)):
        return found if sort else None
    squads = (squad for each in encounters(scene) if not each.away for squad in each.foes if not squad.by_name)
    record = next((squad.sheet for squad in squads if is_same(squad.name, sort)), None)
    record = record or library.look_up(scene, "monster", sort)
    return scene.game.sheet.parse_obj(record) if record else None


def encounters(scene: AnyScene) -> list[Encounter]:
    names = scene.records.open("encounters", Encounters).names
    return [Encounter.parse_obj(scene.records.peek(ENCOUNTER + name)) for name in names]


def key_of(name: str) -> str:
    return name.casefold().removeprefix("the ")


def encounter_called(scene: AnyScene, name: str) -> Encounter | None:
    return next((each for each in encounters(scene) if is_same(key_of(each.name), key_of(name))), None)


def store(scene: AnyScene, encounter: Encounter, *, delete: bool = False) -> None:
    key, index = key_of(encounter.name), scene.records.open("encounters", Encounters)
    index.names = [name for name in index.names if name != key] + [key] * (not delete)
    scene.records.put(ENCOUNTER + key, None if delete else encounter.dump())


def encounters_meant(scene: AnyScene, said: str) -> list[Encounter]:
    """By its name, by more words than its name ("the barrow fight"), or by who is in it."""
    every = {key_of(each.name): each for each in encounters(scene)}
    words = set(key_of(said).split())
    keys = fitting(key_of(said), every) or [key for key in every if set(key.split()) <= words]
    holding = [each for each in every.values() if fitting(said, [base_of(squad.name) for squad in each.foes])]
    return [every[key] for key in keys] or [each for each in holding if each.away] or holding


def draft(scene: AnyScene, sheet: Sheet, file: Callable[[Sheet], None]) -> None:
    """Seat it for as long as this turn goes on describing it, so that every game's own moves can reach it."""
    name, seat, stage = sheet.name, sheet.name + DRAFT, scene.stage.dump()
    scene.cast.names.append(seat)
    scene.records.put(SHEET + seat, sheet.dump() | {"name": seat})
    scene.newcomers.append(seat)
    scene.actors = [*(each for each in scene.actors if each in scene.drafts), seat]

    def unseat() -> None:
        done = scene.game.sheet.parse_obj(scene.sheet(seat).dump() | {"name": name})
        scene.remove(seat)
        scene.newcomers.remove(seat)
        scene.actors = []
        scene.records.put("stage", stage)
        file(done)

    scene.drafts[seat] = unseat
