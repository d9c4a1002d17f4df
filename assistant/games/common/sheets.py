"""The spotlight, a look at one sheet, and a glance at everyone."""

from __future__ import annotations

from dataclasses import replace

from assistant.games.common import belongings
from assistant.games.common.edits import as_count, is_plural, label, placed
from assistant.games.common.notes import note_panels
from assistant.games.common.readback import kin_and_class
from assistant.games.common.timers import timer_panels
from assistant.games.kit import (
    Card,
    Item,
    Panel,
    Refusal,
    Request,
    Sheet,
    actor,
    actors,
    flag,
    listed,
    move,
    referred,
    terms,
    text,
    turns,
)
from assistant.games.kit.fields import FIELD
from assistant.games.kit.gear import Thing
from assistant.games.kit.nouns import plural
from assistant.games.kit.released import released
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.wording import agreeing

GLANCED_COUNTERS = 4


def panels(scene: AnyScene) -> list[Panel]:
    """The table's own state, for a screen."""
    return [*turns.panels(scene), *scene.game.panels(scene), *timer_panels(scene), *note_panels(scene)]


def card_of(sheet: Sheet) -> Card:
    """The game's card, with the counters. The first few are part of the glance."""
    card, counters = sheet.card(), [(name, f"{count:,}") for name, count in sheet.counters.items()]
    items = [item for item in sheet.carried_items if not item.place]
    others = listed([*map(_counted, items), *(f"{count} {name}" for name, count in counters[GLANCED_COUNTERS:])])
    rows = [*card.rows, ("Also carrying", others)] if others else card.rows
    note = ", ".join(filter(None, [kin_and_class(sheet), card.note]))
    return replace(card, note=note, facts=[*card.facts, *counters[:GLANCED_COUNTERS]], rows=rows)


def _counted(item: Item) -> str:
    name = f"{item.count:,} {plural(item.name)}" if item.count > 1 else item.name
    return f"{name} {item.bonus:+d}" if item.bonus else name


class Spotlight(Request):
    who: str = actor("Who is up?")

    def describe(self, title: str) -> str:
        return f"put {self.who} in the spotlight"


@move("spotlight", "the spotlight", says="{who} is up", by="dm")
def spotlight(scene: AnyScene, request: Spotlight) -> None:
    sheet = scene.sheet(request.who)
    scene.stage.spotlight = sheet.name
    lead = scene.vary(f"{sheet.name} is up", f"Over to {sheet.name}", f"{sheet.name}'s turn")
    scene.tell(
        {"kind": "spotlight", "who": sheet.name}, f"{lead}{': ' if sheet.conditions else ''}{listed(sheet.conditions)}."
    )


class Look(Request):
    who: list[str] = actors("")
    whose: str | None = referred("who")
    paths: list[str] = terms(FIELD)
    conditions: list[str] = terms("condition")
    thing: str | None = text("thing")
    briefly: bool = flag("briefly")
    roster: bool = flag("roster")
    sides: list[str] = terms("side")

    _upgrade = released(who=lambda who: {"who": who or []})

    def completed(self, scene: AnyScene) -> Look:
        """A side is shown with its fallen, whom a group leaves out."""
        if self.whose is None and (self.roster or not self.who):
            sides = self.sides or ["party", "foes"][: 2 if scene.role == "dm" else 1]
        elif self.whose in ("party", "foes"):
            sides = [self.whose]
        else:
            return self
        return self.copy(update={"who": [each.name for each in scene.people() if each.side in sides], "roster": True})


@move("look", "a look at a sheet", says="show me {who}", by="anyone", looks=True)
def look(scene: AnyScene, request: Look) -> None:
    if not request.who:
        nobody = "nobody like that at the table" if scene.cast.names else "nobody at the table yet"
        raise Refusal(f"There is {nobody}. Add someone by name, or import a sheet file.")
    if request.roster and request.conditions and not request.paths:
        for name in request.conditions:
            who = [each for each in request.who if scene.sheet(each).has(name)]
            foes = any(scene.sheet(each).side != "party" for each in who)
            scene.tell({"kind": "sheet"}, f"{listed(who) or 'Nobody'} {agreeing('are', who)} {name}.", private=foes)
        return
    for sheet in map(scene.sheet, request.who):
        thing = belongings.find(scene, sheet, request.thing) if request.thing else None
        if isinstance(thing, Thing):
            told = [f"{sheet.name} has {belongings.described(scene.game, thing)}."]
        else:
            paths = list(placed(scene, sheet, dict.fromkeys(request.paths))) + [f"counters.{thing}"] * bool(thing)
            known = [path for path in paths if sheet.look_up(path) not in (None, "")]
            paths = known or [each for each in paths if "described_as" not in each]
            counts = {path: as_count(path, sheet.look_up(path), _limit(sheet, path)) for path in paths}
            figures = [_figure(sheet, path) for path in paths if not counts[path]]
            states = [f"{'' if sheet.has(name) else 'not '}{name}" for name in request.conditions]
            told = [f"{sheet.name}'s {listed(figures)}."] * bool(figures)
            told += _what_is_left(sheet) if paths == ["hp"] else []
            told += [f"{sheet.name} has {listed(filter(None, counts.values()))}."] * any(counts.values())
            told += [f"{sheet.name} is {listed(states)}."] * bool(states)
        if told:
            scene.tell({"kind": "sheet", "who": sheet.name}, " ".join(told), private=sheet.side != "party")
        else:
            show(scene, sheet, whole=len(request.who) == 1 and not (request.briefly or request.roster))


@move(
    "look",
    "everyone at a glance",
    verbs=["look"],
    when=["person=party"],
    says="how is everyone doing?",
    by="anyone",
    looks=True,
)
def glance(scene: AnyScene, request: Look) -> None:
    look(scene, request)


def _figure(sheet: Sheet, path: str) -> str:
    value, name = sheet.look_up(path), label(path)
    if isinstance(value, dict):
        value = listed(f"{key} {item}" for key, item in value.items() if isinstance(item, int | str))
    elif isinstance(value, list):
        value = listed(getattr(item, "name", item) for item in value)
    verb, limit = "are" if is_plural(path) else "is", _limit(sheet, path)
    return f"{name} {verb} {'not set' if value in (None, '') else value}{'' if limit is None else f' of {limit}'}"


def _what_is_left(sheet: Sheet) -> list[str]:
    """Where harm is counted up towards the hit points."""
    harms = [m for m in sheet.card().meters if m.fills and m.value and m.maximum == sheet.look_up("hp")]
    return [f"After {m.value} {m.label.lower()}, that leaves {max(0, (m.maximum or 0) - m.value)}." for m in harms[:1]]


def _limit(sheet: Sheet, path: str) -> int | None:
    name, value = label(path).lower(), sheet.look_up(path)
    return next((m.maximum for m in sheet.card().meters if m.label.lower() == name and m.value == value), None)


def show(scene: AnyScene, sheet: Sheet, *, whole: bool) -> None:
    card = card_of(sheet)
    rows = [f"{title}: {text}" for title, text in card.rows] if whole else []
    scene.tell(
        {"kind": "sheet", "who": sheet.name},
        f"{sheet.name}{f', {card.note}' if card.note and whole else ''}: {card.glance() or 'nothing to report'}.",
        "\n".join(rows),
        cards=[card] if whole else [],
        private=sheet.side != "party",
    )
    if whole and sheet.described_as.notes:
        scene.tell(None, "Noted on the sheet:", "\n".join(sheet.described_as.notes), speech=" ", private=True)
