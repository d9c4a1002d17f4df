"""Changing a sheet by saying so."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import pydantic

from assistant.games.common.supplies import listed_as
from assistant.games.kit import (
    Notation,
    Refusal,
    Request,
    Sheet,
    actors,
    amount,
    by_verb,
    figures,
    flag,
    groups,
    listed,
    move,
    terms,
    text,
)
from assistant.games.kit.fields import only, ranked
from assistant.games.kit.nouns import head_of, singular
from assistant.games.kit.records import differences
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.summary import FEWEST
from assistant.games.kit.telling import Told
from assistant.games.kit.wording import capitalised, few

KIN, CALLING, LEVEL = (f"described_as.{name}" for name in ("kin", "calling", "level"))


def label(path: str) -> str:
    name = "class" if path == CALLING else path.rpartition(".")[2].replace("_", " ")
    if (group := path.partition(".")[0]).endswith("_bonus") and group != path:
        return f"{name.upper()} {label(group)}"
    return " ".join(word.upper() if len(word) == 2 and word not in ("of", "to") else word for word in name.split())


def is_plural(path: str) -> bool:
    """As "wounds" is. A skill is one thing, though it be called "swords"."""
    return "." not in path and singular(label(path)) != label(path)


def as_count(path: str, value: Any, limit: int | None = None) -> str:
    """As in "5 wounds" and "16 HP left", for a figure that is said that way. Else nothing."""
    if type(value) is not int or not (is_plural(path) or path.endswith("_left")):
        return ""
    if limit is not None:
        return f"{value} of {limit} {label(path)}"
    return f"{value} {singular(label(path)) if value == 1 else label(path)}"


def unfit(error: pydantic.ValidationError, fields: Mapping[str, Any]) -> str:
    """What was wrong with an edit, in a DM's words."""
    first = error.errors()[0]
    path = ".".join(str(step) for step in first["loc"] if not str(step).startswith("__"))
    if first["type"] == "value_error":  # a game's own words
        return f"{capitalised(first['msg']).rstrip('.')}."
    said = next((each for each in fields if each == path or each.startswith(f"{path}.")), None)
    return (
        f"{capitalised(label(said))} can't be {fields[said]}." if said else f"{capitalised(label(path))} can't be that."
    )


def apply_edits(scene: AnyScene, name: str, fields: Mapping[str, Any], headline: str = "") -> None:
    """Through the game's own `edited`, and tell what changed, with whatever followed from it."""
    old = scene.sheet(name).copy(deep=True)
    try:
        new = old.edited(fields)
    except pydantic.ValidationError as error:
        raise Refusal(f"That won't go on {name}'s sheet. {unfit(error, fields)}") from None
    scene.replace(new)
    changed = [(path, was, now) for path, was, now in differences(old.dump(), new.dump()) if path != "conditions"]
    counts = [as_count(path, new.look_up(path)) for path in fields]
    notes = [
        f"{capitalised(label(path))} {'were' if is_plural(path) else 'was'} {_shown(was)}."
        for path, was, _ in changed
        if path in fields and was
    ]
    followed = [f"{label(path)} {now}" for path, _, now in changed if path not in fields and isinstance(now, int | str)]
    notes += [f"That makes {listed(followed)}."] * bool(followed)
    states = [f"now {held}" for held in new.conditions if held not in old.conditions + fields.get("conditions", [])]
    states += [
        f"no longer {held}" for held in old.conditions if held not in new.conditions and "conditions" not in fields
    ]
    headline = headline or _plainly(name, fields)
    usual = f"{name} now has {listed(counts)}." if counts and all(counts) else f"{name}'s {_now(new, fields)}."
    scene.tell(
        {"kind": "edit", "who": name},
        (headline or usual) + (f" {name} is {listed(states)}." if states else ""),
        " ".join(notes),
        private=new.side == "foes" and not headline,
    )


def _now(sheet: Sheet, fields: Mapping[str, Any]) -> str:
    return listed(
        f"{label(path)} {'are' if is_plural(path) else 'is'} now {_shown(sheet.look_up(path), value)}"
        for path, value in fields.items()
    )


def _edit_all(scene: AnyScene, edits: Mapping[str, Mapping[str, Any]]) -> None:
    """By name. Those for whom it comes out the same are told of together."""
    alike: dict[tuple[str, str, bool], dict[str, Told]] = {}
    for name, fields in edits.items():
        conditions = list(scene.sheet(name).conditions)
        apply_edits(scene, name, fields)
        if scene.sheet(name).conditions == conditions and not _plainly(name, fields):
            told = scene.told[-1]
            alike.setdefault((_now(scene.sheet(name), fields), told.detail, told.private), {})[name] = told
    for (now, _, _), group in alike.items():
        if len(group) >= FEWEST:
            first, *others = group.values()
            first.headline = first.speech = f"{capitalised(now)} for {few(list(group))}."
            for told in others:
                told.headline = told.speech = told.detail = ""


def _plainly(name: str, fields: Mapping[str, Any]) -> str:
    if list(fields) == ["side"]:
        return f"{name} is now {'in the party' if fields['side'] == 'party' else 'a foe'}."
    return f"{name} is played by {fields['player']}." if list(fields) == ["player"] and fields["player"] else ""


def _shown(value: Any, fallback: Any = None) -> str:
    value = fallback if value is None else value
    if isinstance(value, list):
        return listed(item["name"] if isinstance(item, dict) and "name" in item else item for item in value) or "none"
    return "updated" if isinstance(value, dict) else "not set" if value in (None, "") else str(value)


def is_dice(value: Any) -> bool:
    try:
        return isinstance(value, str) and bool(Notation.parse(value).sizes)
    except Refusal:
        return False


def as_name(text: str) -> str:
    """Typed in haste or transcribed, a name may lack its capitals. A stat block's heading may have nothing else."""
    small = {"the", "of", "von", "van", "de"}
    text = text.strip(" *_#\"'“”")
    if not (text.islower() or (text.isupper() and len(text) > 3)):
        return text
    return " ".join(w if i and w in small else capitalised(w) for i, w in enumerate(text.lower().split()))


class Trait(Request):
    """A kin or a class, with its level or dice."""

    name: str = text("trait", default="")
    rank: str | None = amount(dice=True, role="value")


class Describing(Request):
    figures: dict[str, Any] = figures()
    traits: list[Trait] = ranked(groups(Trait, role="trait"), last=True)
    names: list[str] = text("name", many=True)
    played: list[str] = terms("played_by")
    pronoun: list[str] = only("option", terms("called"))

    def edits(self, scene: AnyScene, sheet: Sheet | None = None) -> dict[str, Any]:
        """By dotted path, with a kin and a class where this game keeps them."""
        edits = ({"pronoun": self.pronoun[0]} if self.pronoun else {}) | self.figures
        classes = [Trait(name=str(edits.pop(CALLING)))] if edits.get(CALLING) else []
        for trait in self.traits:
            kin, calling = _kin_and_class(scene, trait.name.lower())
            edits |= {KIN: kin} if kin else {}
            classes += [Trait(name=calling, rank=trait.rank)] * bool(calling)
            edits |= {LEVEL: trait.rank} if trait.rank and not calling else {}
        return placed(scene, sheet, edits, classes)


def _kin_and_class(scene: AnyScene, said: str) -> tuple[str, str]:
    kins = listed_as(scene.game, "kin") | listed_as(scene.game, "monster")
    first, _, rest = said.partition(" ")
    if scene.game.class_fields(said, None) and said in listed_as(scene.game, "class"):
        return "", said
    return (said, "") if said in kins or head_of(said) in kins else (first, rest) if first in kins else ("", said)


def placed(
    scene: AnyScene, sheet: Sheet | None, edits: dict[str, Any], classes: Sequence[Trait] = ()
) -> dict[str, Any]:
    game, edits = scene.game, dict(edits)
    if edits.get(LEVEL) is not None and sheet and not classes:
        classes = [Trait(name=name) for name in (*sheet.class_and_kin(), sheet.described_as.calling) if name][:1]
        classes = [each for each in classes if game.class_fields(each.name, edits[LEVEL])]
    level, noted = edits.get(LEVEL), []
    for each in classes:
        rank = int(each.rank) if each.rank and each.rank.isdigit() else each.rank
        if own := game.class_fields(each.name.lower(), level if rank is None else rank):
            edits = {**own, **{path: value for path, value in edits.items() if path != LEVEL or rank is not None}}
        else:
            noted.append(each.name.lower())
            edits |= {LEVEL: rank} if isinstance(rank, int) else {}
    edits |= {CALLING: " ".join(noted)} if noted else {}
    own_names = {path: name for path in (KIN, CALLING, LEVEL) if (name := label(path)) in game.sheet.__fields__}
    return {own_names.get(path, path): value for path, value in edits.items()}


class Edit(Describing):
    who: list[str] = actors("Whose sheet?")
    alike: bool = flag("alike")
    swapping: bool = flag("swapping")

    @property
    def swaps(self) -> bool:
        return self.swapping and list(self.figures.values()) == [None, None]

    def edits(self, scene: AnyScene, sheet: Sheet | None = None) -> dict[str, Any]:
        if not (sheet and self.swaps):
            return super().edits(scene, sheet)
        if unset := [label(path) for path in self.figures if sheet.look_up(path) is None]:
            raise Refusal(f"I have no {listed(unset, 'or')} for {sheet.name} to swap.")
        return dict(zip(self.figures, map(sheet.look_up, reversed(self.figures)), strict=True))

    def completed(self, scene: AnyScene) -> Edit:
        if self.swaps:
            return self
        given = {value for value in self.figures.values() if value is not None}
        if self.alike and len(given) == 1:  # "her muscle and luck are both 12"
            return self.copy(update={"figures": dict.fromkeys(self.figures, given.pop())})
        figures = {
            path: scene.need(path, f"What should {label(path)} be?", "amount") if value is None else value
            for path, value in self.figures.items()
        }
        if self.names:
            figures["player"] = as_name(self.names[0])
        return self.copy(update={"figures": figures})

    def describe(self, title: str) -> str:
        if self.swaps:
            return f"swap {listed(self.who)}'s {listed(map(label, self.figures))}"
        changes = [f"{label(path)} to {value}" for path, value in self.figures.items()]
        return (
            f"set {listed(self.who)}'s {listed([*changes, *(f'kin or class to {each.name}' for each in self.traits)])}"
        )


@move("edit", "a change to a sheet", verbs=["set"], says="{who} is played by Sam", by="dm", tolerates=["apiece"])
def set_field(scene: AnyScene, request: Edit) -> None:
    edits = {name: request.edits(scene, scene.sheet(name)) for name in request.who}
    if not all(edits.values()):
        raise Refusal("What should change, and to what? Say it like 'set her hit points to 12'.")
    _edit_all(scene, edits)


class Shift(Request):
    who: list[str] = actors("Whose sheet?")
    direction: int = by_verb({"raise": 1, "lower": -1}, default=1)
    figures: dict[str, Any] = figures()
    outright: bool = flag("outright")
    step: int | None = amount()
    levels: bool = flag("levels")

    def completed(self, scene: AnyScene) -> Shift:
        figures = {
            path: step
            or self.step
            or (1 if path == LEVEL else scene.need(path, f"By how much does {label(path)} change?"))
            for path, step in (self.figures or ({LEVEL: None} if self.levels else {})).items()
        }
        return self.copy(update={"figures": figures})

    def describe(self, title: str) -> str:
        steps = (f"{label(path)} {'to' if self.outright else 'by'} {step}" for path, step in self.figures.items())
        return f"{'raise' if self.direction > 0 else 'lower'} {listed(self.who)}'s {listed(steps)}"


@move("edit", "a change to a sheet", verbs=["raise", "lower"], by="dm", tolerates=["apiece"])
def raise_field(scene: AnyScene, request: Shift) -> None:
    if not request.figures:
        raise Refusal("Which figure, and by how much? Say it like 'raise her armour by 1'.")
    edits: dict[str, dict[str, Any]] = {}
    for sheet in map(scene.sheet, request.who):
        values = edits[sheet.name] = {}
        for path, step in placed(scene, sheet, request.figures).items():
            values[path] = step if request.outright else _shifted(scene, sheet, path, step, request.direction)
    _edit_all(scene, edits)


def _shifted(scene: AnyScene, sheet: Sheet, path: str, step: int | str, direction: int) -> int:
    now, name = sheet.look_up(path), label(path)
    if now is None and (path == LEVEL or path.partition(".")[0] in ("counters", *scene.game.from_zero)):
        now = int(path == LEVEL)
    elif now is None:
        now = scene.need(f"{sheet.name}:{path}", f"I have no {name} for {sheet.name} yet. What was it before?")
    if not isinstance(now, int):
        raise Refusal(f"I can only add to whole numbers, and {sheet.name}'s {name} is {now}. Set it outright.")
    if isinstance(step, str):
        step = scene.dice.total(step, name).total if is_dice(step) else scene.need(path, "By how much?")
    return now + direction * abs(int(step))
