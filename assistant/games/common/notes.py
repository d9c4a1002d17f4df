"""The DM's notes. Each is a record of its own, so that a turn's journal entry holds only the one that it wrote."""

from __future__ import annotations

from typing import Any

import pydantic

from assistant.games.common import offstage
from assistant.games.common.keywords import best_matches, keywords
from assistant.games.kit import Model, Panel, Refusal, Request, amount, counted, move, term, text
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.wording import capitalised

NOTE = "note:"
MAX_SHOWN = 8
ON_SCREEN = 3
_QUOTES = {'"': '"', "“": "”", "'": "'"}


class Notes(Model):
    written: int = 0  # the number of the latest


def notes(scene: AnyScene) -> dict[int, str]:
    """By number, the oldest first. A player has none."""
    written = scene.records.open("notes", Notes).written if scene.role == "dm" else 0
    return {n: record["text"] for n in range(1, written + 1) if (record := scene.records.peek(f"{NOTE}{n}"))}


def note_panels(scene: AnyScene) -> list[Panel]:
    rows = [[text] for text in list(notes(scene).values())[-ON_SCREEN:]]
    return [Panel("Your last notes", [""], rows, public=False)] * bool(rows)


class Wording(Request):
    texts: list[str] = text("text", many=True)
    about: str = text("thing", default="")
    said: str = text("who", default="")

    @pydantic.root_validator(pre=True)
    def _released(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {"texts": [given["text"]]} if "text" in given else given

    @property
    def text(self) -> str:
        words = "; ".join(self.texts) or self.about or self.said
        quoted = len(words) > 1 and _QUOTES.get(words[0]) == words[-1] and words[-1] not in words[1:-1]
        return words[1:-1] if quoted else words

    def describe(self, title: str) -> str:
        return f"{title}: {self.text}"


@move(
    "other",
    "a note",
    says="note that the innkeeper is called Marta",
    by="dm",
    tolerates=["option"],
    overheard=False,
)
def note(scene: AnyScene, request: Wording) -> None:
    # Asking for the text would risk having the answer carried out as a request.
    if not any(letter.isalnum() for letter in request.text):
        raise Refusal("Say the note in the same breath, like 'note that the innkeeper is called Marta'.")
    record = scene.records.open("notes", Notes)
    record.written += 1
    text = capitalised(" ".join("".join(c if c.isprintable() else " " for c in request.text).split()))
    scene.records.put(f"{NOTE}{record.written}", {"text": text})
    scene.file_drafts()
    titles = [step.request["encounter"] for step in scene.steps if step.move == "remember_foe"]
    if titles and (encounter := offstage.encounter_called(scene, titles[-1] or "")):  # prepared in this same breath
        offstage.store(scene, encounter.copy(update={"notes": [*encounter.notes, text]}))
    scene.tell({"kind": "note"}, "Noted.", text, private=True)


def _about(scene: AnyScene, words: str) -> dict[int, str]:
    every = notes(scene)
    if not every:
        raise Refusal("You have no notes yet. Make one like this: 'note that the innkeeper is called Marta'.")
    if not (wanted := keywords(words)):
        return every
    if not (found := best_matches(wanted, every, every.__getitem__)):
        raise Refusal(f"None of your notes mentions '{words.strip(' ?.!')[:60]}'. Say 'read my notes' for the latest.")
    return {number: every[number] for number in found}


@move(
    "other",
    "a look at the notes",
    says="what do I know about the innkeeper?",
    by="dm",
    tolerates=["option"],
    looks=True,
    overheard=False,
)
def read_notes(scene: AnyScene, request: Wording) -> None:
    found = list(_about(scene, request.text).values())
    more = f", of which the last {MAX_SHOWN}" * (len(found) > MAX_SHOWN)
    tell_notes(scene, f"{counted(len(found), 'note')}{more}:", found[-MAX_SHOWN:])


class Deletion(Wording):
    place: int | None = amount()
    portion: str | None = term("portion")


def tell_notes(scene: AnyScene, heading: str, texts: list[str]) -> None:
    """Shown and never spoken, since the players would hear."""
    speech = f"{counted(len(texts), 'note')}, on your screen."
    scene.tell({"kind": "notes"}, heading, "\n".join(texts), speech=speech, private=True)


@move("other", "deleting a note", by="dm", tolerates=["option"], overheard=False)
def delete_note(scene: AnyScene, request: Deletion) -> None:
    found = _about(scene, request.text)
    if request.portion == "all":
        numbers = list(found)
    elif request.place is not None:
        if not 1 <= request.place <= len(found):
            raise Refusal(f"You have only {counted(len(found), 'note')}.")
        numbers = [list(found)[request.place - 1]]
    elif keywords(request.text):
        numbers = [scene.pick("note", "Which one", {f"note {n} ({words[:40]})": n for n, words in found.items()})]
    else:
        numbers = [max(found)]
    for number in numbers:
        scene.records.put(f"{NOTE}{number}", None)
    headline = "That note is deleted." if len(numbers) == 1 else f"{len(numbers)} notes are deleted."
    scene.tell({"kind": "note"}, headline, "\n".join(found[number] for number in numbers), private=True)
