"""What holds until it is ended, and is on no sheet: the light, cover, surprise, an unloaded weapon, a spell."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from assistant.games.kit.cards import Card, Panel
from assistant.games.kit.order import fight_in
from assistant.games.kit.sheet import Model
from assistant.games.kit.wording import agreeing, capitalised, few

if TYPE_CHECKING:
    from assistant.games.kit.scene import Scene

KEY = "circumstances"
BRIEF = ("pause", "turn", "next turn", "round", "next round")
_NEXT = "next "


class Ending(Model):
    until: str  # the end of the "round", "next round", "turn", "next turn" or "fight"; "pause" is until they act
    whose: str  # turn


class Circumstances(Model):
    setting: dict[str, str] = {}  # of the whole scene, by kind: {"light": "dark"}
    held: dict[str, dict[str, Any]] = {}  # by name and label, each with whatever the game wants to remember of it
    endings: dict[str, dict[str, Ending]] = {}  # by name and label, for a sheet's conditions too


def _record(scene: Scene[Any, Any]) -> Circumstances:
    return scene.records.open(KEY, Circumstances)


def setting(scene: Scene[Any, Any]) -> dict[str, str]:
    """To read or change. `setting(scene).get("light")` is "dim", "dark", or None in good light."""
    return _record(scene).setting


def on(scene: Scene[Any, Any], name: str) -> dict[str, Any]:
    """Theirs, by label. Not to be changed."""
    return _record(scene).held.get(name, {})


def holds(scene: Scene[Any, Any], name: str, *labels: str) -> bool:
    """Whether any of them does, as a circumstance or as a condition on the sheet."""
    return not {*on(scene, name), *scene.conditions_of(name)}.isdisjoint(labels)


def put(scene: Scene[Any, Any], name: str, label: str, value: Any = True, *, until: str = "", whose: str = "") -> None:
    """The label is shown on their card: "half cover", "crossbow unloaded". The value is any JSON."""
    _record(scene).held.setdefault(name, {})[label] = value
    lasts(scene, name, label, until, whose)


def lasts(scene: Scene[Any, Any], name: str, label: str, until: str, whose: str = "") -> None:
    """Have a circumstance, or a condition that the sheet has, end by itself. With no `until`, it no longer will."""
    if until == "next turn" and (whose or name) not in fight_in(scene).actions:
        until = "turn"
    if until:
        _record(scene).endings.setdefault(name, {})[label] = Ending(until=until, whose=whose or name)
    else:
        _drop(_record(scene).endings, name, label)


def end(scene: Scene[Any, Any], name: str, *labels: str) -> None:
    """Circumstances and conditions alike. Nothing is told."""
    record = _record(scene)
    for label in labels:
        _drop(record.held, name, label)
        _drop(record.endings, name, label)
        if label in scene.conditions_of(name):
            scene.sheet(name).lose(label)


def _drop(by_name: dict[str, dict[str, Any]], name: str, label: str) -> None:
    by_name.get(name, {}).pop(label, None)
    if not by_name.get(name, True):
        del by_name[name]


def expire(scene: Scene[Any, Any], *moments: str, whose: str = "") -> None:
    """These moments have come, for one character's turn or for anyone's. Tells of what ends."""
    ended: dict[str, list[str]] = {}
    for name, label, ending in endings(scene):
        if whose and ending.whose != whose:
            continue
        if ending.until in moments:
            ended.setdefault(label, []).append(name)
        elif ending.until.removeprefix(_NEXT) in moments:
            ending.until = ending.until.removeprefix(_NEXT)
    for label, names in ended.items():
        for name in names:
            end(scene, name, label)
        if standing := [name for name in names if "dead" not in scene.conditions_of(name)]:
            scene.remind(no_longer(standing, label))


def endings(scene: Scene[Any, Any]) -> list[tuple[str, str, Ending]]:
    """Each name and label that is due to end, without those that have gone some other way."""
    due = _record(scene).endings.items()
    return [(name, label, ending) for name, own in due for label, ending in own.items() if holds(scene, name, label)]


def prune(scene: Scene[Any, Any]) -> None:
    """So that the ending of a condition that has gone does not cut short the same one, gained again."""
    record = _record(scene)
    for name, label in [(name, label) for name, own in record.endings.items() for label in own]:
        if not holds(scene, name, label):
            _drop(record.endings, name, label)


def forget(scene: Scene[Any, Any], name: str) -> None:
    record = _record(scene)
    record.held.pop(name, None)
    record.endings.pop(name, None)
    for other, _, ending in endings(scene):
        if ending.whose == name:
            ending.whose = other


def as_state(label: str) -> str:
    """What follows "is": "prone", "in half cover"."""
    return f"in {label}" if label.endswith("cover") and not label.startswith("in ") else label


def no_longer(names: list[str], label: str) -> str:
    return f"{few(names)} {agreeing('are', names)} no longer {as_state(label)}."


def on_card(scene: Scene[Any, Any], card: Card) -> Card:
    return replace(card, conditions=list(dict.fromkeys([*card.conditions, *on(scene, card.name)])))


def panels(scene: Scene[Any, Any]) -> list[Panel]:
    rows = [[capitalised(kind), value] for kind, value in setting(scene).items()]
    return [Panel("The scene", ["", ""], rows)] if rows else []
