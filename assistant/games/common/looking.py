"""The spotlight, a look at one sheet, and a glance at everyone."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from assistant.games.common.figures import FIELD, fields_in, label
from assistant.games.common.notebook.notes import note_panels
from assistant.games.common.notebook.timing import timer_panels
from assistant.games.kit import turns
from assistant.games.kit.old import (
    Card,
    Panel,
    Refusal,
    Request,
    Said,
    Scene,
    Sheet,
    actor,
    actors,
    listed,
    move,
    reads,
    terms,
)
from assistant.games.kit.old.referring import NAMED, groups, names_of

AnyScene = Scene[Any, Any]
GLANCED_COUNTERS = 4


def panels(scene: AnyScene) -> list[Panel]:
    """The table's own state, for a screen."""
    return [*turns.panels(scene), *scene.game.panels(scene), *timer_panels(scene), *note_panels(scene)]


def card_of(sheet: Sheet) -> Card:
    """The game's card, with the counters. The first few are part of the glance."""
    card, counters = sheet.card(), [(name, f"{count:,}") for name, count in sheet.counters.items()]
    others = listed(f"{count} {name}" for name, count in counters[GLANCED_COUNTERS:])
    rows = [*card.rows, ("Also carrying", others)] if others else card.rows
    return replace(card, facts=[*card.facts, *counters[:GLANCED_COUNTERS]], rows=rows)


class Spotlight(Request):
    who: str = actor("Who is up?")

    def describe(self, title: str) -> str:
        return f"put {self.who} in the spotlight"


@move("spotlight", "the spotlight", called_by=["up+person", "person=name"], says="{who} is up", by="dm")
def spotlight(scene: AnyScene, request: Spotlight) -> None:
    sheet = scene.sheet(request.who)
    scene.stage.spotlight = sheet.name
    lead = scene.vary(f"{sheet.name} is up", f"Over to {sheet.name}", f"{sheet.name}'s turn")
    scene.tell(
        {"kind": "spotlight", "who": sheet.name}, f"{lead}{': ' if sheet.conditions else ''}{listed(sheet.conditions)}."
    )


def _read_paths(said: Said, _: AnyScene) -> list[str] | None:
    return list(dict.fromkeys(mention.value for mention in said.use(*fields_in(said)))) or None


class Look(Request):
    who: list[str] = actors("Whose sheet?")
    paths: list[str] = reads(_read_paths, FIELD, default=[])
    conditions: list[str] = terms("condition")
    briefly: bool = reads(lambda said, _: any(word.low == "how" for word in said.words), default=False)


@move("look", "a look at a sheet", called_by=["look", f"{FIELD}+person"], says="show me {who}", by="anyone", looks=True)
def look(scene: AnyScene, request: Look) -> None:
    for sheet in map(scene.sheet, request.who):
        figures = [_figure(sheet, path) for path in request.paths]
        states = [f"{'' if sheet.has(name) else 'not '}{name}" for name in request.conditions]
        if figures or states:
            told = [f"{sheet.name}'s {listed(figures)}."] * bool(figures) + [
                f"{sheet.name} is {listed(states)}."
            ] * bool(states)
            scene.tell({"kind": "sheet", "who": sheet.name}, " ".join(told), private=sheet.side != "party")
        else:
            _show(scene, sheet, whole=len(request.who) == 1 and not request.briefly)


def _figure(sheet: Sheet, path: str) -> str:
    value, name = sheet.look_up(path), label(path)
    if isinstance(value, dict):
        value = listed(f"{key} {item}" for key, item in value.items() if isinstance(item, int | str))
    elif isinstance(value, list):
        value = listed(getattr(item, "name", item) for item in value)
    limit = next((m.maximum for m in sheet.card().meters if m.label.lower() == name.lower() and m.value == value), None)
    return f"{name} is {'not set' if value in (None, '') else value}{'' if limit is None else f' of {limit}'}"


def _show(scene: AnyScene, sheet: Sheet, *, whole: bool) -> None:
    card = card_of(sheet)
    rows = [f"{title}: {text}" for title, text in card.rows] if whole else []
    scene.tell(
        {"kind": "sheet", "who": sheet.name},
        f"{sheet.name}{f', {card.note}' if card.note and whole else ''}: {card.glance() or 'nothing to report'}.",
        "\n".join(rows),
        cards=[card] if whole else [],
        private=sheet.side != "party",
    )


def _read_whom(said: Said, scene: AnyScene) -> list[str] | None:
    named = [group for group in groups(said) if group.how in NAMED - {"stranger"} and scene.cast.names]
    if any(group.how in ("party", "foes") for group in named):  # with the fallen, whom a group leaves out
        return [person.name for person in scene.people() if person.side in {group.how for group in named}]
    return [name for group in named for name in names_of(group, said, scene) or []] if named else None


class Glance(Request):
    who: list[str] | None = reads(_read_whom, role="other")


@move(
    "look", "everyone at a glance", called_by=["roster", "look"], says="how is everyone doing?", by="anyone", looks=True
)
def glance(scene: AnyScene, request: Glance) -> None:
    everyone = [person.name for person in scene.people() if scene.role == "dm" or person.side == "party"]
    names = everyone if request.who is None else request.who
    if not names:
        raise Refusal("There is nobody like that at the table. Add someone by name, or import a sheet file.")
    for name in names:
        _show(scene, scene.sheet(name), whole=False)
