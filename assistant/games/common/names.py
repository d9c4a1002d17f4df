"""New names and nicknames, and taking characters off the table."""

from __future__ import annotations

from typing import Any

import pydantic

from assistant.games.common.edits import as_name
from assistant.games.common.readback import base_of, roll_call
from assistant.games.kit import Refusal, Request, actor, actors, flag, listed, move, referred, text
from assistant.games.kit.records import SHEET
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.sheet import FLED, MAX_NAME
from assistant.games.kit.wording import agreeing


class Naming(Request):
    who: str = actor("Who gets the name?")
    name: str = text("name", "What is the new name?")

    def describe(self, title: str) -> str:
        return f"call {self.who} '{self.name}' as well"


class Renaming(Naming):
    whose: str | None = referred("who")
    plain: bool = flag("renaming")

    def completed(self, scene: AnyScene) -> Renaming:
        if scene.sheet(self.who).side == "party" and not (self.whose == "name" and self.plain):
            scene.doubt()
        return self

    def describe(self, title: str) -> str:
        return f"rename {self.who} to {as_name(self.name)}"


@move("edit", "a new name", says="rename {foe} to Grak", by="dm", overheard=False)
def rename(scene: AnyScene, request: Renaming) -> None:
    give_new_name(scene, request.who, as_name(request.name))


def give_new_name(scene: AnyScene, old: str, new: str) -> None:
    try:
        sheet = scene.game.sheet.parse_obj(scene.sheet(old).dump() | {"name": new})
    except pydantic.ValidationError:
        raise Refusal(f"A name needs a letter, and at most {MAX_NAME} characters.") from None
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


@move("edit", "a nickname", says="call {who} the boss", by="dm", overheard=False)
def nickname(scene: AnyScene, request: Naming) -> None:
    said = request.name.lower().removeprefix("the ")
    if len(said) > MAX_NAME or not any(letter.isalpha() for letter in said) or not said.isprintable():
        raise Refusal(f"A nickname needs a letter, and at most {MAX_NAME} characters.")
    if taken := next((name for name in scene.cast.names if name.casefold() == said.casefold()), None):
        raise Refusal(f"{taken} is already someone's name. Pick another nickname.")
    scene.cast.nicknames[said] = request.who
    scene.tell({"kind": "edit", "who": request.who}, f"From now on, '{request.name}' means {request.who}.")


class Removal(Request):
    who: list[str] = actors(optional=True)
    whose: str | None = referred("who")
    plain: bool = flag("removing")

    def completed(self, scene: AnyScene) -> Removal:
        """Never the spotlight by default. A plural takes the fallen too."""
        who = self.who or scene.need("who", "Who should go?", "people", scene.cast.names)
        if self.whose in ("each", "foes"):
            sorts, excepted = set(map(base_of, who)), any(s.name not in who for s in scene.sheets("foes"))
            fallen = [each for each in scene.people() if not each.alive and each.side == "foes"]
            who = [
                *who,
                *(e.name for e in fallen if base_of(e.name) in sorts or (self.whose == "foes" and not excepted)),
            ]
        if (
            self.who
            and any(scene.sheet(name).side == "party" for name in who)
            and not (self.whose == "name" and self.plain)
        ):
            scene.doubt()
        return self.copy(update={"who": list(dict.fromkeys(who))})

    def describe(self, title: str) -> str:
        return f"remove {listed(self.who)} from the campaign"


@move("edit", "a removal", says="remove {foe}", by="dm", overheard=False)
def remove(scene: AnyScene, request: Removal) -> None:
    take_off(scene, request.who)


@move("edit", "clearing the dead foes", says="clear the dead foes", by="dm")
def tidy(scene: AnyScene, request: Request) -> None:
    foes = scene.sheets("foes", dead=True)
    down = [sheet.name for sheet in foes if sheet.alive and sheet.card().down and not sheet.has(FLED)]
    note = f"{listed(down)} {agreeing('are', down)} down but alive, and still here." if down else ""
    if dead := [sheet.name for sheet in foes if not sheet.alive or sheet.has(FLED)]:
        take_off(scene, dead, note)
    else:
        raise Refusal(f"No foe is dead. {note}".strip())


def _in_order(names: list[str]) -> str:
    """Each sort together and by number, with a long unbroken run as "Orc 1 to Orc 5"."""
    sorts: dict[str, dict[str, int]] = {}
    for name in names:
        sorts.setdefault(base_of(name), {})[name] = int(name.removeprefix(base_of(name)) or 1)
    said: list[str] = []
    for numbers in sorts.values():
        alike = sorted(numbers, key=numbers.__getitem__)
        is_run = len(alike) > 3 and numbers[alike[-1]] - numbers[alike[0]] == len(alike) - 1
        said += [roll_call(alike)] if is_run else alike
    return listed(said)


def take_off(scene: AnyScene, names: list[str], note: str = "") -> None:
    """All who are taken off in one turn share a sentence."""
    for name in names:
        scene.remove(name)
    everyone = list(names)
    for step in reversed([step for step in scene.steps if step.move in (remove.name, tidy.name)]):
        for told in scene.told:
            if any(told.ruling is ruling for ruling in step.rulings):
                told.headline, told.speech = "", " "
                left = (key for key, (_, after) in step.diff.items() if key.startswith(SHEET) and after is None)
                everyone[:0] = [key.removeprefix(SHEET) for key in left]
    gone = f"{_in_order(everyone)} {agreeing('are', everyone)} off the table."
    scene.tell({"kind": "edit", "who": names[0] if len(names) == 1 else None}, gone, note)
