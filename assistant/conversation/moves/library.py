"""Saving to the DM's library. It is here because a spell is kept as the request that teaches it, in any game."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from assistant.conversation.binding import Binding
from assistant.conversation.catalog import move_for, moves_for
from assistant.conversation.talk import Talk
from assistant.games.common import belongings, library, offstage
from assistant.games.common.edits import Describing, as_name
from assistant.games.common.newcomers import made
from assistant.games.common.readback import base_of, read_back
from assistant.games.common.tables import stored_table, table_names
from assistant.games.kit import Item, Refusal, Sheet, actors, flag, move, text, thing_name
from assistant.games.kit.gear import Geared
from assistant.games.kit.nouns import fitting, is_same, singular
from assistant.games.kit.scene import Question


class Saving(Geared):
    thing: str | None = text("thing")
    who: list[str] = actors(optional=True)
    said: str | None = text("who")
    is_table: bool = flag("table_word")

    def describe(self, title: str) -> str:
        return f"save {self.thing or self.said} to your library"


class SavingMonster(Describing):
    who: list[str] = actors(optional=True)

    def describe(self, title: str) -> str:
        return f"save {self.names[0]} to your library"


def _tell(talk: Talk, name: str, detail: str = "") -> None:
    headline = f"Your library has the {name.lower()}, for every {talk.game.title} campaign."
    talk.tell({"kind": "edit"}, headline, detail, private=True)


def _shelve_monster(talk: Talk, name: str, model: Sheet | None, figures: dict[str, Any]) -> None:
    def file(sheet: Sheet) -> None:
        library.shelve(talk, "monster", sheet.name, sheet.dump())
        _tell(talk, sheet.name, read_back(talk.game, sheet))

    name = offstage.checked(as_name(singular(name)))
    offstage.draft(talk, made(talk, name, ({} if model else {"side": "foes", "pronoun": "it"}) | figures, model), file)


def _monster(talk: Talk, name: str) -> Sheet | None:
    seated = (each for each in talk.cast.names if is_same(base_of(each), name))
    return offstage.remembered(talk, name) or next(map(talk.sheet, seated), None)


@move("edit", "saving to your library", verbs=["library"], when=["name"], by="dm", overheard=False)
def save_monster(talk: Talk, request: SavingMonster) -> None:
    talk.file_drafts()
    model = talk.sheet(request.who[0]) if request.who else _monster(talk, request.names[0])
    _shelve_monster(talk, request.names[0], model, request.edits(talk, model))


@move(
    "edit",
    "saving to your library",
    verbs=["library"],
    by="dm",
    tolerates=["stranger", "option", "value", "field", "bonus", "amount", "condition", "tested", "time"],
    overheard=False,
)
def save_to_library(talk: Talk, request: Saving) -> None:
    talk.file_drafts()
    if request.who and not request.thing:
        return _shelve_monster(talk, base_of(request.who[0]), talk.sheet(request.who[0]), {})
    name = thing_name(request.thing or request.said or talk.need("thing", "What should I save?", "text"))
    tables = fitting(name, table_names(talk), loosely=request.is_table)
    if tables and not request.given:
        table = stored_table(talk, talk.pick("table", "Which table", {title: title for title in tables}))
        library.shelve(talk, "table", table.name, table.dump())
        return _tell(talk, f"{table.name} table")
    if not request.given and (model := _monster(talk, name)):
        return _shelve_monster(talk, name, model, {})
    item, lesson = _item(talk, request, name), _lesson(talk, name)
    if not (item or lesson):
        raise Refusal(f"I have no figures for the {name}. Say them with it, or give it to someone first.")
    if item:
        library.shelve(talk, "thing", item.name, item.dump())
    if lesson:
        library.shelve(talk, "lesson", name, lesson)
    return _tell(talk, item.name if item else name, "Give it or teach it by name, and its figures come along.")


def _item(talk: Talk, request: Saving, name: str) -> Item | None:
    sheets = [*map(talk.sheet, request.who)] or talk.sheets(dead=True)
    owned = {thing.item.name: thing.item for sheet in sheets for thing in belongings.things_of(talk.game, sheet)}
    known = next((owned[each] for each in fitting(name, owned, loosely=False) if owned[each].figures), None)
    figures = {**(known.figures if known else {}), **request.given}
    return Item(name=name, figures=figures, weight=known.weight if known else 0) if figures else None


def _lesson(talk: Talk, name: str) -> dict[str, Any] | None:
    """From the figures that were said, or else from when somebody lately learnt it."""
    frame = replace(talk.frame, verb="learn")
    if (learning := move_for(talk.game, frame)) and frame.has("value", "option", "bonus", "amount"):
        try:
            return {"move": learning.name, "request": Binding(learning, frame, talk).details()}
        except (Question, Refusal):  # they were a weapon's figures
            return None
    moves = moves_for(talk.game)
    for step in talk.earlier():
        if (earlier := moves.get(step.move)) and "learn" in earlier.verbs and repr(name) in repr(step.request).lower():
            specs = earlier.request.specs()
            return {
                "move": step.move,
                "request": {k: v for k, v in step.request.items() if k in specs and not specs[k].role},
            }
    return None
