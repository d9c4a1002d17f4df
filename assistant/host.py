"""An open campaign with all that the front ends need. `Table` is its public face."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from assistant.campaign import sheet_files, table_files
from assistant.campaign.library import Library
from assistant.campaign.store import Campaign
from assistant.conversation import answers, buttons, faults, forms, lessons, preparing, reviewing, suggesting, upkeep
from assistant.conversation.audience import public_sheet
from assistant.conversation.gauging import Sense, sense
from assistant.conversation.moves.helping import samples
from assistant.conversation.rehearsing import say_at
from assistant.conversation.seats import Seat
from assistant.conversation.talk import Asker, Talk
from assistant.conversation.turn import Order, open_question, take_turn
from assistant.dialogue.runtime import held, runtime
from assistant.dice import Roller
from assistant.errors import HenchmanError, Refusal
from assistant.games.common import encounters
from assistant.games.common.names import give_new_name
from assistant.games.common.sheets import Spotlight, spotlight
from assistant.games.common.tables import (
    OnTable,
    TableRoll,
    delete_table,
    keep_tables,
    roll_table,
    stored_table,
    table_names,
)
from assistant.games.kit.records import SHEET
from assistant.language.frames import Heard
from assistant.reply import Reply
from assistant.tutor import recasting, search
from assistant.tutor.topics import Topic, load_topics

ROLES = ("dm", "player")


class Host:
    def __init__(self, campaign: Campaign, roll: Roller | None = None) -> None:
        self.campaign, self.path, self.game = campaign, campaign.path, campaign.game
        campaign.library = Library(self.game.name)
        self._seat = Seat(campaign, roll, _relay)
        self._closed = threading.Event()

    @classmethod
    def open(
        cls, path: str | PathLike[str], game: str | None = None, roll: Roller | None = None, sample: bool = False
    ) -> Host:
        """With `sample`, a campaign where nothing has happened yet gets the sample party."""
        campaign = Campaign.open(Path(path), game)
        if sample:
            upkeep.seat_sample_party(campaign)
        return cls(campaign, roll)

    def close(self) -> None:
        self._closed.set()
        self.campaign.close()

    def warm(self) -> None:
        """Load the model now, so that the first turn need not wait. The tutor gets ready in the background."""
        self.gauge("roll a d6")
        search.prepare_in_background(self.game.folder / "rules")

    # Talk

    def say(
        self,
        text: str,
        *,
        overheard: bool = False,
        speaker: str | None = None,
        role: str = "dm",
        request_id: str | None = None,
        doubtful: bool = False,
        either: Mapping[str, str] | None = None,
    ) -> Reply:
        """`doubtful` words may have been misheard, and are confirmed before anything is done.

        If only one word is in doubt, `either` has the whole text for each thing that it may be, and that is asked.
        """
        self._check_open()
        if not isinstance(text, str):
            raise HenchmanError(f"What is said must be text, not {type(text).__name__}.")
        if role not in ROLES:
            raise HenchmanError(f"The role must be 'dm' or 'player', not {role!r}.")
        request_id = None if request_id is None else _storable(str(request_id))
        asker = Asker(_storable(str(speaker or "")).strip(), role, bool(overheard), request_id, doubtful)
        text = _storable(text)
        try:
            # Rasa's lock comes before the campaign's, in a lesson as in any other turn.
            with held():
                for word, reading in (either or {}).items():
                    with lessons.table_for(self._seat, asker) as (seat, who):
                        asker.either[word] = {"text": reading, "entities": _entities(seat, reading, who)}
                in_lesson = lessons.lesson_of(self.campaign, asker) and lessons.take_turn(self._seat, asker, text)
                return in_lesson or say_at(_relay, self._seat, text, asker)
        except HenchmanError:
            raise
        except Exception as error:  # the turn was rolled back, and a fault of ours must not end the evening
            return faults.apology(error, text, overheard=asker.overheard)

    def do(
        self,
        orders: Sequence[Order],
        words: str = "",
        *,
        speaker: str | None = None,
        role: str = "dm",
        request_id: str | None = None,
        turn: int | None = None,
    ) -> Reply:
        """Typed requests, as one turn with the same permissions, journal and undo as speech. The log shows `words`.

        With `turn`, they are carried out only if that is still the last change.
        """
        self._check_open()
        asker = Asker(_storable(str(speaker or "")).strip(), role, request_id=request_id)
        words = _storable(words) or ", ".join(str(order["move"]).replace("_", " ") for order in orders)
        with held():
            upkeep.check_current(self.campaign, turn, request_id)
            return self._typed(asker, words, orders)

    def _typed(self, asker: Asker, words: str, orders: Sequence[Order] = ()) -> Reply:
        def take(seat: Seat, who: Asker) -> Reply:
            return take_turn(seat, Heard(words), replace(who, chosen=asker.chosen), words, orders)

        in_lesson = lessons.lesson_of(self.campaign, asker) and lessons.take_turn(self._seat, asker, words, take)
        return in_lesson or take(self._seat, asker)

    def press(self, button: str, name: str = "", value: str = "", *, role: str = "dm", **how: Any) -> Reply:
        """One of the buttons in conversation/buttons.py. `how` is as for `do`."""
        with held():
            upkeep.check_current(self.campaign, how.get("turn"), how.get("request_id"))
            order, words = buttons.pressed(self._scene(role), button, name, value)
            return self.do([order], words, role=role, **how)

    def answer(self, turn: int, text: str, *, speaker: str | None = None, role: str = "dm") -> Reply:
        """Answer the question that was put in that turn, if it is still open."""
        with held():
            if self.asked_in(speaker, role) != turn:
                raise upkeep.Stale("That question has passed, so nothing was done.")
            with lessons.table_for(self._seat, asker := Asker(speaker or "", role, chosen=True)) as (seat, who):
                waiting = open_question(seat, who)
                offered = waiting is not None and answers.offers(waiting, text, Talk(seat.campaign, who))
            return self._typed(asker, text) if offered else self.say(text, speaker=speaker, role=role)

    def suggestion(self, text: str) -> dict[str, Any] | None:
        """For overheard talk that was ignored: what it nearly asked for, with the `orders` that would do it."""
        asker = Asker(overheard=True)
        with held():
            entities = _entities(self._seat, text, asker)
            return suggesting.suggestion(Talk(self.campaign, asker), Heard.from_entities(text, entities))

    def gauge(self, text: str, speaker: str | None = None, role: str = "dm") -> float:
        """How well these words make a request or an answer, from 0 to 1, with nothing done."""
        return self.sense(text, speaker, role).score

    def sense(self, text: str, speaker: str | None = None, role: str = "dm") -> Sense:
        """The gauge, with what the words would do and which of them gave nothing."""
        self._check_open()
        with lessons.table_for(self._seat, Asker(speaker or "", role)) as (seat, asker):
            heard = Heard.from_entities(text, _entities(seat, text, asker))
            return sense(Talk(seat.campaign, Asker()), heard, open_question(seat, asker))

    def question(self, speaker: str | None = None, role: str = "dm") -> answers.Open | None:
        """The one that this speaker has yet to answer."""
        with lessons.table_for(self._seat, Asker(speaker or "", role)) as (seat, asker):
            return open_question(seat, asker)

    def waiting(self, speaker: str | None = None, role: str = "dm") -> bool:
        return self.question(speaker, role) is not None

    def names(self) -> list[str]:
        """Those to listen for: the practice party's, during a lesson."""
        with lessons.table_for(self._seat, Asker()) as (seat, _):
            roster = seat.roster()
        return [name for name, _ in (*roster.people, *roster.nicknames)]

    def words(self) -> list[str]:
        """This game's and this campaign's words, the most used first."""
        return reviewing.words(self.game, self._seat.roster())

    def sample_sentences(self) -> list[str]:
        return samples(self._scene())

    # Looking

    def sheets(self, role: str = "dm") -> list[dict[str, Any]]:
        sheets = [sheet.dump() for sheet in self._scene().sheets(None if role == "dm" else "party", dead=True)]
        return sheets if role == "dm" else list(map(public_sheet, sheets))

    def sheet(self, name: str) -> dict[str, Any]:
        scene = self._scene()
        sheet: dict[str, Any] = scene.sheet(self._exact(scene, name)).dump()
        return sheet

    def overview(self, role: str = "dm", speaker: str | None = None) -> dict[str, Any]:
        """The table as that speaker has it, which is the practice table during a lesson."""
        self._check_open()
        with lessons.table_for(self._seat, Asker(speaker or "", role)) as (seat, _):
            return reviewing.overview(Talk(seat.campaign, Asker(role=role))) | {"practice": seat is not self._seat}

    def history(
        self, role: str = "dm", after: int = 0, limit: int = 100, speaker: str | None = None
    ) -> list[dict[str, Any]]:
        return reviewing.history(self.campaign, role, after, limit, speaker or "")

    def asked_in(self, speaker: str | None = None, role: str = "dm") -> int | None:
        """The turn whose question that speaker has yet to answer."""
        return reviewing.last_asked(self.campaign, role, speaker or "") if self.waiting(speaker, role) else None

    def last_change(self) -> int:
        return upkeep.last_change(self.campaign)

    def quick_buttons(self, name: str) -> dict[str, Any]:
        scene = self._scene()
        return buttons.offered(scene, self._exact(scene, name))

    def next_to_redo(self) -> int | None:
        entry = self.campaign.journal.next_to_redo()
        return entry.id if entry else None

    def practising(self) -> bool:
        """Whether the DM is in a lesson."""
        return lessons.lesson_of(self.campaign, Asker()) is not None

    def sentences_to_try(self, topics: Iterable[Topic], role: str = "dm") -> dict[str, list[str]]:
        """By topic, with this campaign's characters for the sample party's, as far as that role may know them."""
        sample = self.game.sample_party()
        people = [who for who in self._scene().people() if who.alive and (role == "dm" or who.side == "party")]
        sentences = {}
        for topic in topics:
            parts = recasting.named_in(topic.try_saying, sample)
            casting = recasting.cast(parts, people, "")
            sentences[topic.id] = [recasting.recast(turn, parts, casting) for turn in topic.try_saying]
        return sentences

    def misses(self, limit: int = 50) -> list[dict[str, Any]]:
        return reviewing.misses(self.campaign, limit)

    def revision(self) -> int:
        return self.campaign.revision()

    def topics(self) -> dict[str, Topic]:
        return load_topics(self.game.folder / "rules")

    def find_rule(self, question: str) -> search.Found:
        return search.find(self.game.folder / "rules", question)

    def export(self, format: str = "yaml") -> str:
        return sheet_files.write_sheets(self._scene().sheets(dead=True), self.game, format)

    def tables(self) -> list[dict[str, Any]]:
        """The DM's random tables."""
        scene = self._scene()
        return [stored_table(scene, name).dump() for name in table_names(scene)]

    def prepared(self, role: str = "dm") -> dict[str, Any]:
        """The bestiary, the encounters, the notes and the library's titles. A player's are empty."""
        return encounters.prepared(self._scene(role))

    def prep_view(self) -> dict[str, Any]:
        """The DM's `prepared`, with each monster's card and the session's recap."""
        return preparing.view(self._scene())

    def try_block(self, text: str) -> list[dict[str, Any]]:
        """The sheets and cards that a pasted stat block would make. Nothing is changed."""
        with held():
            return preparing.tried(_relay, self.game, _storable(text))

    def export_bestiary(self, format: str = "yaml") -> str:
        return sheet_files.write_sheets(encounters.bestiary(self._scene()), self.game, format)

    # Changing without talk

    def load_bestiary(self, path: str | PathLike[str], replace: bool = False) -> list[str]:
        """Add the characters in a sheet file to the bestiary, all or none."""
        return self._load_sheets(path, encounters.stock_bestiary, replace)

    def keep(self, sheets: Sequence[Mapping[str, Any]], where: str, turn: int | None = None) -> Reply:
        """Sheets from `try_block`, into the "bestiary", the "party" or the "foes"."""

        def keep(talk: Talk) -> None:
            upkeep.check_current(self.campaign, turn)
            preparing.keep(talk, sheets, where)

        return upkeep.change(self.campaign, "a pasted stat block", keep, self._seat.roll)

    def use_library_of(self, owner: str) -> None:
        """For a host that serves others: theirs, in place of the library of whoever owns this computer."""
        self.campaign.library = Library(self.game.name, owner)

    def load(self, path: str | PathLike[str], replace: bool = False) -> list[str]:
        return self._load_sheets(path, upkeep.add_sheets, replace)

    def _load_sheets(self, path: str | PathLike[str], add: Callable[..., None], replace: bool) -> list[str]:
        self._check_open()
        sheets = sheet_files.read_sheets(Path(path), self.game)
        heard = f"import {_storable(Path(path).name)}"
        upkeep.change(self.campaign, heard, lambda talk: add(talk, sheets, replace=replace))
        return [sheet.name for sheet in sheets]

    def load_tables(self, path: str | PathLike[str], name: str | None = None, replace: bool = False) -> list[str]:
        """Add the random tables in a file, all or none, and give their names."""
        self._check_open()
        tables = table_files.read_tables(Path(path), name)
        heard = f"import {_storable(Path(path).name)}"
        upkeep.change(self.campaign, heard, lambda talk: keep_tables(talk, tables, replace=replace))
        return [table.name for table in tables]

    def add(self, name: str, side: str = "party") -> Reply:
        """A character with a blank sheet."""
        sheet = forms.blank(self.game, name, side)

        def add(talk: Talk) -> None:
            talk.add(sheet)
            talk.tell({"kind": "edit", "who": sheet.name}, f"{sheet.name} is at the table.", private=side != "party")

        return upkeep.change(self.campaign, f"add {sheet.name}", add)

    def preview(self, name: str, fields: Mapping[str, Any], was: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """The `sheet` and its `derived` figures as `edit` would leave them. Nothing is changed."""
        scene = self._scene()
        sheet = forms.edited(self.game, scene.sheet(self._exact(scene, name)), fields, was or {})
        return {"sheet": sheet.dump(), "derived": forms.derived(self.game, sheet)}

    def edit(self, name: str, fields: Mapping[str, Any], was: Mapping[str, Any] | None = None) -> Reply:
        """Set these fields, by name or dotted path, on the sheet as it is now.

        `was` gives a list as the editor last saw it, so that only what they added or removed is applied.
        """

        def edit(talk: Talk) -> None:
            who = self._exact(talk, name)
            if others := {path: value for path, value in fields.items() if path != "name"}:
                forms.save(talk, who, others, was or {})
            if fields.get("name", who) != who:
                give_new_name(talk, who, str(fields["name"] or ""))
            if not talk.told:
                raise Refusal(f"There is nothing to change on {who}'s sheet.")

        return upkeep.change(self.campaign, f"edit {name}", edit)

    def spotlight(self, name: str) -> Reply:
        return upkeep.change(
            self.campaign, f"{name} is up", lambda talk: talk.run(spotlight, Spotlight(who=self._exact(talk, name)))
        )

    def undo(self, turn: int) -> Reply:
        """Take that turn back, if it is the last change."""
        return upkeep.undo(self.campaign, turn)

    def redo(self, turn: int) -> Reply:
        return upkeep.redo(self.campaign, turn)

    def roll_table(self, name: str, *, secret: bool = False, turn: int | None = None) -> Reply:
        def roll(talk: Talk) -> None:
            upkeep.check_current(self.campaign, turn)
            talk.secret = secret
            talk.run(roll_table, TableRoll(table=name))

        return upkeep.change(self.campaign, f"roll on the {name} table", roll, self._seat.roll)

    def delete_table(self, name: str, turn: int | None = None) -> Reply:
        def delete(talk: Talk) -> None:
            upkeep.check_current(self.campaign, turn)
            if name not in table_names(talk):
                raise Refusal(f"There is no {name} table.")
            talk.answers["sure"] = True
            talk.run(delete_table, OnTable(table=name))

        return upkeep.change(self.campaign, f"delete the {name} table", delete)

    def claim(self, speaker: str, name: str, *, only: bool = False) -> Reply:
        """Make that speaker the player of a party character who has none. With `only`, of no other."""
        return upkeep.change_seat(self.campaign, speaker, self._exact(self._scene(), name), only=only)

    def release(self, speaker: str) -> Reply:
        """Free that speaker's characters."""
        return upkeep.change_seat(self.campaign, speaker, None, only=True)

    def _scene(self, role: str = "dm") -> Talk:
        self._check_open()
        return Talk(self.campaign, Asker(role=role))

    def _exact(self, scene: Talk, name: str) -> str:
        if scene.records.peek(f"{SHEET}{name}"):
            return name
        wanted = str(name).strip().casefold()
        if found := next((known for known in scene.cast.names if known.casefold() == wanted), None):
            return found
        raise HenchmanError(f"There is nobody called {name!r} in this campaign.")

    def _check_open(self) -> None:
        if self._closed.is_set():
            raise HenchmanError("This campaign has been closed.")


def _relay(conversation: str, text: str, metadata: dict[str, Any]) -> dict[str, Any]:
    return runtime().handle(conversation, text, metadata)


def _entities(seat: Seat, text: str, asker: Asker) -> list[dict[str, Any]]:
    return runtime().entities(seat.conversation, _storable(text), {"asker": vars(asker)})


def _storable(text: str) -> str:
    """Half a surrogate pair cannot be written as UTF-8."""
    return text.encode(errors="replace").decode()
