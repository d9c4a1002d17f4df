"""A scene that also knows the conversation: who is asking, the journal, and the requests made so far."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, cast

from assistant.campaign.store import Campaign, Entry
from assistant.conversation import permissions
from assistant.dice import Dice, Die, Roller
from assistant.games.common.offstage import DRAFT
from assistant.games.kit import Move, Request, Scene
from assistant.games.kit.scene import Step
from assistant.language.frames import Frame, Heard

HISTORY = 60  # turns that a move may look back over
RECENT = 12  # characters that a pronoun may mean

Relay = Callable[[str, str, dict[str, Any]], dict[str, Any]]
"""Puts words through Rasa: (conversation id, text, metadata) -> reply. The Host lends it, since Rasa is above us."""


@dataclass(frozen=True)
class Asker:
    speaker: str = ""
    role: str = "dm"
    overheard: bool = False
    request_id: str | None = None
    doubtful: bool = False  # the words themselves may have been misheard
    either: dict[str, Any] = field(default_factory=dict)  # if the doubt is about one word: mishearing.Readings
    chosen: bool = False  # they are one of the open question's choices, and need no reading

    @property
    def key(self) -> str:
        """Under which their open question is kept."""
        return f"{self.role}:{self.speaker.casefold()}"


@dataclass
class Asked:
    """A request as the journal keeps it, to be corrected or repeated."""

    move: str
    request: dict[str, Any]
    answers: dict[str, Any] = field(default_factory=dict)
    secret: bool = False
    odds: bool = False
    words: dict[str, Any] = field(default_factory=dict, compare=False)  # see parts.words_for


def request_of(entry: Entry) -> str:
    """The words that asked for it, which are not those of the last answer on the way."""
    return str(entry.data.get("request", entry.heard))[:200]


class Talk(Scene[Any, Any]):
    def __init__(self, campaign: Campaign, asker: Asker, roll: Roller | None = None) -> None:
        records: Any = campaign.records()
        stored = records if campaign.library is None else ChainMap(records, cast(Any, campaign.library))
        super().__init__(
            *(campaign.game, stored, Dice(roll), self._past_steps),
            turn=campaign.revision() + 1,
            speaker=asker.speaker,
            role=asker.role,
        )
        self.campaign, self.asker = campaign, asker
        self.relay: Relay | None = None  # for turns at a scratch table
        self.heard = Heard("")
        self.frames: list[Frame] = []  # those that are being carried out
        self.frame = Frame("", "plain", 1.0, 0, 0)  # the one in hand
        self.acted: list[str] = []  # so far in this turn, for "two more" and "the last one"
        self.left_out: list[str] = []  # words that no sheet has a place for
        self.struck: list[str] = []
        self.in_hand: Move[Any] | None = None  # the move that decides whether a question about it is said aloud
        self.asked: list[Asked] = []
        self.words: dict[str, Any] = {}  # those that gave the request about to be run
        self.undoable = False
        self.replaces: list[int] = []  # entries that this turn does over
        self.new_states: dict[int, str] = {}  # of entries undone or redone
        self.notes: dict[str, Any] = {}  # for the journal: what a later turn may want to know about this one

    def run(self, move: Move[Any], request: Request, *, odds: bool = False) -> None:
        """Carry out a request, or give its odds."""
        permissions.check(self, move, request, odds=odds)
        if move.intent != "edit":
            self.file_drafts()
        self.follow(request)
        if move.intent not in ("revisit", "help", "ask_rule"):
            self.asked.append(Asked(move.name, request.dump(), self.answers, self.secret, odds, self.words))
        self.words = {}
        first_told, first_step = len(self.told), len(self.steps)
        if odds and move.odds_of:
            move.odds_of(self, request)
        elif move.intent == "revisit":
            move.resolve(self, request)
            self.undoable |= len(self.steps) > first_step  # a replay counts, even if it changed no sheet
        else:
            self.perform(move, request)
            if move.looks:
                del self.steps[first_step:]
            self.undoable |= not move.looks
        permissions.check_done(self, move, request, self.told[first_told:], odds=odds)
        if self.describes_newcomers(move, request):
            del self.told[first_told:]
        if not request.people("actor") and not move.looks and move.intent not in ("revisit", "edit"):
            rolled = {told.ruling.get("who") for told in self.told[first_told:] if told.ruling and told.dice}
            if len(rolled) == 1 and self.knows(who := str(rolled.pop())) and "stage" not in self.records.diff():
                self.stage.spotlight = who

    def describes_newcomers(self, move: Move[Any], request: Request) -> bool:
        who = request.people("actor", "target")
        return move.intent == "edit" and "prep" not in move.verbs and bool(who) and set(who) <= set(self.newcomers)

    def close(self) -> None:
        if self.drafts:
            self.notes["drafted"] = [name.removesuffix(DRAFT) for name in self.drafts]
        self.file_drafts()
        while self.closing:
            self.closing.pop(0)()

    def notice(self, frame: Frame) -> None:
        """Keep who has been named so far, for a later "he" or "she"."""
        self._bring_forward([s.names[0] for s in self.heard.named if s.value == "name" and s.start < frame.end])

    def follow(self, request: Request) -> None:
        """Move the spotlight, and keep who "they" would be."""
        acting = request.people("actor")
        unnamed = [name for name in request.people("actor", "target") if name not in self.stage.recent[:2]]
        self._bring_forward(unnamed if len(unnamed) < 3 else [])
        self.actors = acting or self.actors
        self.acted += acting
        self.struck += request.people("target")
        if len(acting) == 1:
            self.stage.spotlight = acting[0]
        if (
            len(acting) == 1
            and acting[0] in self.newcomers
            and self.knows(acting[0])
            and self.sheet(acting[0]).pronoun in ("they", "it")
        ):
            for slot in self.frame.find("person"):
                if slot.role == "who" and slot.value in ("he", "she"):
                    self.sheet(acting[0]).pronoun = slot.value
        if len(group := acting if len(acting) > 1 else request.people("target")) > 1:
            self.name_group(group)

    def _bring_forward(self, names: list[str]) -> None:
        self.stage.recent = list(dict.fromkeys([*reversed(names), *self.stage.recent]))[:RECENT]

    def entries(self, *states: str) -> Iterator[Entry]:
        """Recent turns, the latest first, without those that a correction has replaced."""
        replaced = set(self.replaces)
        for entry in self.campaign.journal.latest(*states, limit=HISTORY):
            if entry.state == "live":
                replaced.update(entry.data.get("replaces", []))
            if entry.id not in replaced and self.new_states.get(entry.id) != "undone":
                for key in entry.data.keys() & {"asked", "steps"}:
                    entry.data[key] = list(map(self.game.up_to_date, entry.data[key]))
                yield entry

    def take_back(self, entry: Entry) -> None:
        """Remove what that turn did, as part of this one."""
        self.revert({key: change for key, change in entry.diff.items() if key != "stage"})
        self.replaces.append(entry.id)
        self.undoable = True

    def _past_steps(self) -> Iterator[Step]:
        for entry in self.entries("live"):
            for step in reversed(entry.data.get("steps", [])):
                yield Step(**{**step, "dice": [Die(*die) for die in step["dice"]]})

    def journal_data(self) -> dict[str, Any]:
        data = {
            "asked": [vars(asked) for asked in self.asked],
            "steps": [vars(step) for step in self.steps],
            "dice": self.dice.rolled,
            "replaces": self.replaces,
            **self.notes,
        }
        return {key: value for key, value in data.items() if value}
