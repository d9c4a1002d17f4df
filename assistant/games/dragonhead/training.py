"""Writing a class or a skill on a sheet, with no XP spent."""

from __future__ import annotations

from assistant.games.kit.old import Refusal, Request, Said, actors, listed, move, reads, signed

from .state import Play

MOST_ENTRIES = 40
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_FRAMING = {"level", "class", "skill", "skilled", "trained", "called", "knows", "learns", "bonus", *_ORDINALS}


def _read_name(said: Said, _: Play) -> str | None:
    if known := said.take("class", "skill"):
        return str(known[0].value).lower()
    people = {place for m in said.find("person") if m.names for place in range(m.start, m.end)}
    others = {m.start for m in said.mentions if m.end == m.start + 1 and said.words[m.start].low.endswith("ing")}
    places = [
        place
        for place in range(*said.core)
        if (said.words[place].plain or place in others) and place not in people and said.low(place) not in _FRAMING
    ]
    return " ".join(said.low(place) for place in places[:3]) or None


def _read_level(said: Said, _: Play) -> int | None:
    figure = next((int(said.use(m)[0].value) for m in said.unused("number")), None)
    if figure is None:
        return next((_ORDINALS.index(word.low) + 1 for word in said.words if word.low in _ORDINALS), None)
    return -figure if any(m.value == -1 for m in said.take("modifier")) else figure


def _read_is_class(said: Said, _: Play) -> bool | None:
    return any(word.low in ("level", "class") for word in said.words) and not any(w.low == "skill" for w in said.words)


class Training(Request):
    who: list[str] = actors()
    is_class: bool = reads(_read_is_class, default=False)
    name: str = reads(_read_name, "class", "skill", question="What is it called?")
    level: int | None = reads(_read_level, "modifier", expects="number", last=True)

    def describe(self, title: str) -> str:
        return f"{self.name} as a {'class' if self.is_class else 'skill'} for {listed(self.who or [])}"


@move(
    "edit",
    "a class or a skill",
    called_by=["training"],
    says="{who} is a level 3 ranger",
    by="dm",
    absorbs=["set_field"],
    overheard=False,
)
def train(scene: Play, request: Training) -> None:
    name = request.name.lower()
    level = (
        scene.need("level", f"At what {'level' if request.is_class else 'bonus'}?")
        if request.level is None
        else request.level
    )
    for who in map(scene.sheet, request.who):
        entries = who.classes if request.is_class else who.skills
        if name not in entries and len(entries) >= MOST_ENTRIES:
            raise Refusal(f"{who.name} has {MOST_ENTRIES} of those already, which is my limit.")
        entries[name] = level
        headline = f"is a level {level} {name}" if request.is_class else f"has the {name} skill at {signed(level)}"
        scene.tell({"kind": "edit", "who": who.name}, f"{who.name} {headline}.")
