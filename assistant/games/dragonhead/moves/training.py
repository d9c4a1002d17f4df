"""Writing a class or a skill on a sheet, with no XP spent."""

from __future__ import annotations

from assistant.games.kit import Refusal, Request, actors, amount, flag, listed, move, signed, text

from ..state import Play

MOST_ENTRIES = 40


class Training(Request):
    who: list[str] = actors()
    is_class: bool = flag("class_word")
    name: str = text("thing", "What is it called?")
    level: int | None = amount(role="value")

    def describe(self, title: str) -> str:
        return f"{self.name} as a {'class' if self.is_class else 'skill'} for {listed(self.who or [])}"


@move("edit", "a class or a skill", verbs=["learn"], says="{who} is a level 3 ranger", by="dm", overheard=False)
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
