"""New names and nicknames, and taking characters off the table."""

from __future__ import annotations

from typing import Any

import pydantic

from assistant.games.kit.old import Mention, Refusal, Request, Said, Scene, listed, move, reads
from assistant.games.kit.old.people import find_actors
from assistant.games.kit.old.referring import NAMED, Group, groups, names_of
from assistant.games.kit.records import SHEET
from assistant.games.kit.sheet import FLED, MAX_NAME, fault

AnyScene = Scene[Any, Any]
_LEAD_INS = {"to", "as", "is", "'s", "now", "name", "called", "named", "also", "be", "should", "known", "by", "goes"}
_LEAD_INS |= {":", ",", "nickname", "aka", "answers"}
_ENDINGS = (
    ("from", "now", "on"),
    ("from", "here", "on"),
    ("for", "short"),
    ("instead",),
    ("please",),
    ("now",),
    ("too",),
    (".",),
    ("!",),
    (",",),
)


def as_name(text: str) -> str:
    """Typed in haste or transcribed, a name may lack its capitals."""
    small = {"the", "of", "von", "van", "de"}
    words = text.split()
    return (
        text
        if not text.islower()
        else " ".join(w if i and w in small else w[0].upper() + w[1:] for i, w in enumerate(words))
    )


def _first_person(said: Said) -> Mention | None:
    return next((m for m in said.find("person") if m.value not in ("we", "i", "you")), None)


def _read_subject(said: Said, scene: AnyScene) -> str | None:
    first = _first_person(said)
    names = names_of(Group([first]), said, scene) if first else None
    return scene.pick("who", "Which one", {name: name for name in names}) if names else None


def _read_new_name(said: Said, _: AnyScene) -> str | None:
    if not (first := _first_person(said)):
        return None
    start, end = first.end, len(said.words)
    while start < end and said.low(start) in _LEAD_INS:
        start += 1
    for _round in range(3):
        for ending in _ENDINGS:
            if tuple(word.low for word in said.words[start:end][-len(ending) :]) == ending:
                end -= len(ending)
    said.use(*(mention for mention in said.mentions if mention.start >= start))
    return said.written(start, end) if start < end else None


class Naming(Request):
    who: str = reads(_read_subject, question="Who gets the name?", expects="person", role="actor")
    name: str = reads(_read_new_name, question="What is the new name?")

    def describe(self, title: str) -> str:
        return f"{title} for {self.who}: {self.name}"


@move("edit", "a new name", called_by=["rename"], says="rename {foe} to Grak", by="dm", whole=True, overheard=False)
def rename(scene: AnyScene, request: Naming) -> None:
    give_new_name(scene, request.who, as_name(request.name))


def give_new_name(scene: AnyScene, old: str, new: str) -> None:
    try:
        sheet = scene.game.sheet.parse_obj(scene.sheet(old).dump() | {"name": new})
    except pydantic.ValidationError as error:
        raise Refusal(f"That won't do as a name ({fault(error)}).") from None
    new = sheet.name
    if any(name.casefold() == new.casefold() for name in scene.cast.names if name != old):
        raise Refusal(f"There is already someone called {new}. Pick another name.")
    scene.records.write_back()
    scene.records.put(SHEET + old, None)
    scene.records.put(SHEET + new, sheet.dump())
    for key in ("cast", "stage", "table", "timers", "fight", "circumstances"):
        if (record := scene.records.peek(key)) is not None:
            scene.records.put(key, {field: renamed(value, old, new) for field, value in record.items()})
    scene.tell({"kind": "edit", "who": new}, f"{old} is now called {new}.")


def renamed(data: Any, old: str, new: str) -> Any:
    if isinstance(data, dict):
        return {renamed(key, old, new): renamed(value, old, new) for key, value in data.items()}
    if isinstance(data, list):
        return [renamed(item, old, new) for item in data]
    return new if data == old else data


@move("edit", "a nickname", called_by=["nickname"], says="call {who} the boss", by="dm", whole=True, overheard=False)
def nickname(scene: AnyScene, request: Naming) -> None:
    said = request.name.lower().removeprefix("the ")
    if len(said) > MAX_NAME or not any(letter.isalpha() for letter in said) or not said.isprintable():
        raise Refusal(f"A nickname needs a letter, and at most {MAX_NAME} characters.")
    if taken := next((name for name in scene.cast.names if name.casefold() == said.casefold()), None):
        raise Refusal(f"{taken} is already someone's name. Pick another nickname.")
    scene.cast.nicknames[said] = request.who
    scene.tell({"kind": "edit", "who": request.who}, f"From now on, '{request.name}' means {request.who}.")


def _read_leavers(said: Said, scene: AnyScene) -> list[str] | None:
    """Never the spotlight by default. A plural takes the fallen too."""
    group = next((group for group in groups(said) if group.how in NAMED), None)
    if group is None:
        return find_actors(said, scene, guess=False)
    if group.possessive:
        raise Refusal(f"I can't take that off {said.quote(group.first)}'s sheet. Set a figure, or lift a condition.")
    if group.how == "each" and len(group.members) == 1 and not said.find("person", denied=True):
        return list(said.use(group.first)[0].names)
    if group.lead in ("from", "on", "of") and said.low(group.start - 2) != "rid":
        scene.doubt()
    return names_of(group, said, scene)


class Removal(Request):
    who: list[str] = reads(_read_leavers, question="Who should go?", expects="people", role="other")

    def describe(self, title: str) -> str:
        return f"remove {listed(self.who)} from the campaign"


@move("edit", "a removal", called_by=["remove"], says="remove {foe}", by="dm", overheard=False)
def remove(scene: AnyScene, request: Removal) -> None:
    take_off(scene, request.who)


@move("edit", "clearing the dead foes", called_by=["tidy"], says="clear the dead foes", by="dm")
def tidy(scene: AnyScene, request: Request) -> None:
    foes = scene.sheets("foes", dead=True)
    down = [sheet.name for sheet in foes if sheet.alive and sheet.card().down and not sheet.has(FLED)]
    note = f"{listed(down)} {'is' if len(down) == 1 else 'are'} down but alive, and still here." if down else ""
    if dead := [sheet.name for sheet in foes if not sheet.alive or sheet.has(FLED)]:
        take_off(scene, dead, note)
    else:
        raise Refusal(f"No foe is dead. {note}".strip())


def take_off(scene: AnyScene, names: list[str], note: str = "") -> None:
    for name in names:
        scene.remove(name)
    gone = f"{listed(names)} {'is' if len(names) == 1 else 'are'} off the table."
    scene.tell({"kind": "edit", "who": names[0] if len(names) == 1 else None}, gone, note)
