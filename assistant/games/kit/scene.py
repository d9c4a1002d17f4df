"""All that a move can see and do: the sheets, the table's state, the dice, the DM and the recent past."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from assistant.dice import Dice, Die
from assistant.errors import Refusal
from assistant.games.kit import circumstances
from assistant.games.kit.cards import Bar, Card, Panel, Tone
from assistant.games.kit.move import Move, R
from assistant.games.kit.order import fight_in
from assistant.games.kit.records import SHEET, Diff, Records, within_limit
from assistant.games.kit.sheet import GONE, Model, Sheet, State
from assistant.games.kit.telling import Told, Why
from assistant.games.kit.wording import capitalised, listed, percent

if TYPE_CHECKING:
    from assistant.games.kit.game import Game

S = TypeVar("S", bound=Sheet)
T = TypeVar("T", bound=State)
V = TypeVar("V")

MAX_CHARACTERS = 2000
MAX_CHOICES = 8


class Question(Exception):
    """Stops a turn to ask the DM. With the answer, the whole turn runs again on the same dice."""

    def __init__(self, key: str, text: str, expects: str, choices: Sequence[str] = ()) -> None:
        super().__init__(text)
        self.key, self.text, self.expects, self.choices = key, text, expects, list(choices)


class Cast(Model):
    """Who is in the campaign, in sheet order, and what else has a name there."""

    names: list[str] = []
    nicknames: dict[str, str] = {}
    words: dict[str, list[str]] = {}  # names in the DM's notebook by vocabulary kind, such as "table"


class Stage(Model):
    """Who is being talked about."""

    spotlight: str = ""
    recent: list[str] = []  # the latest first
    group: list[str] = []
    group_named: int = 0  # the turn in which it last was
    acted: list[str] = []  # whose turn an action has just ended, so that "next" ends nobody else's


class Person(NamedTuple):
    name: str
    pronoun: str
    side: str
    player: str
    alive: bool


def _person(sheet: Mapping[str, Any]) -> Person:
    alive = set(GONE).isdisjoint(sheet["conditions"])
    return Person(sheet["name"], sheet["pronoun"], sheet["side"], sheet["player"], alive)


@dataclass
class Step:
    """One resolved request, as the journal keeps it."""

    move: str
    request: dict[str, Any]
    dice: list[Die] = field(default_factory=list)
    rulings: list[dict[str, Any]] = field(default_factory=list)
    diff: Diff = field(default_factory=dict)
    secret: bool = False
    id: str = ""
    replaces: list[str] = field(default_factory=list)  # the steps that it took back
    answers: dict[str, Any] = field(default_factory=dict)  # to its questions, so that a replay doesn't ask them again


@dataclass(frozen=True)
class Past(Generic[R]):
    """An earlier request that can be replayed."""

    move: Move[R]
    request: R
    step: Step
    latest: bool  # nothing has been done since, look-ups, questions and refusals aside

    @property
    def rulings(self) -> list[dict[str, Any]]:
        return self.step.rulings

    @property
    def dice(self) -> list[Die]:
        return self.step.dice


class Scene(Generic[S, T]):
    """Change sheets and state in place. Nothing is kept if the turn ends in a Refusal or a question."""

    def __init__(
        self,
        game: Game,
        stored: Mapping[str, Any],
        dice: Dice,
        history: Callable[[], Iterable[Step]] = tuple,
        *,
        turn: int = 0,
        speaker: str = "",
        role: str = "dm",
    ) -> None:
        self.game, self.dice, self.speaker, self.role = game, dice, speaker, role
        self.records = Records(stored)
        self.answers: dict[str, Any] = {}
        self.told: list[Told] = []
        self.steps: list[Step] = []
        self.changes: list[dict[str, Any]] = []  # beyond the sheets' own, such as a pool that the table holds
        self.actors: list[str] = []  # of the previous request in this turn
        self.newcomers: list[str] = []  # added in this turn, and read back once at its end
        self.closing: list[Callable[[], None]] = []  # to do when all of the turn's requests are done
        self.drafts: dict[str, Callable[[], None]] = {}  # prepared creatures, each with what takes it offstage again
        self.verbs: list[str] = []  # of all of this turn's requests, if it was spoken
        self.pasted = False  # the turn has several lines, as a stat block does
        self.unplaced: list[str] = []  # what of it fits no sheet
        self.doubtful = False
        self.secret = False
        self.afterwards: list[Callable[[], None]] = []  # to be done once the move in hand is resolved
        self.up: list[str] = []  # who has taken an action in this turn of talk
        self.order_moved = False  # so the reply ends with who is next
        self.round_opened = False  # in this turn of talk
        self.hurrying = False  # through a round that is not the last of several, so nothing is counted down aloud
        self._history, self.turn, self._dice_told, self._performing = history, turn, 0, 0

    # Sheets and state

    @property
    def state(self) -> T:
        return self.records.open("table", self.game.state)  # type: ignore[return-value]

    @property
    def cast(self) -> Cast:
        return self.records.open("cast", Cast)

    @property
    def stage(self) -> Stage:
        return self.records.open("stage", Stage)

    def knows(self, name: str) -> bool:
        return self.records.peek(SHEET + name) is not None

    def sheet(self, name: str) -> S:
        if not self.knows(name):
            raise Refusal(f"{name} is no longer at the table.")
        return self.records.open(SHEET + name, self.game.sheet)  # type: ignore[return-value]

    def sheets(self, side: str | None = None, *, dead: bool = False) -> list[S]:
        """In sheet order; the living who have not fled or surrendered, unless `dead`."""
        sheets = [self.sheet(person.name) for person in self.people() if side in (None, person.side)]
        return [sheet for sheet in sheets if dead or (sheet.alive and not sheet.has(*GONE))]

    def conditions_of(self, name: str) -> list[str]:
        """Without opening the sheet. Not to be changed."""
        return (self.records.figures(SHEET + name) or {}).get("conditions", [])  # type: ignore[no-any-return]

    def having(self, *conditions: str, gone: bool = False) -> list[S]:
        """Those with any of these, and no other sheet is opened. With `gone`, the dead and the fled too."""
        names = (person.name for person in self.people() if gone or person.alive)
        return [self.sheet(name) for name in names if not set(conditions).isdisjoint(self.conditions_of(name))]

    def has_any(self, name: str, *fields: str) -> bool:
        """Whether any of these fields holds more than nothing, without opening the sheet."""
        return any(map(self.records.figures(SHEET + name).get, fields))

    def people(self) -> list[Person]:
        """Everyone in brief, which is far cheaper than opening their sheets."""
        return [self.records.digest(SHEET + name, _person) for name in self.cast.names]

    @property
    def fighting(self) -> bool:
        """Whether rounds are being counted, or else foes are about and no fight has just ended."""
        foes = (person.alive and person.side == "foes" for person in self.people())
        return self.game.order.round(self) > 0 or (not fight_in(self).over and any(foes))

    def name_group(self, names: Sequence[str]) -> None:
        """Make them who "they" are."""
        self.stage.group, self.stage.group_named = list(names), self.turn

    def is_speaker(self, player: str) -> bool:
        """Whether a sheet's `player` is the one who is talking."""
        return bool(self.speaker) and player.casefold() == self.speaker.casefold()

    def played(self) -> list[str]:
        """The characters of the player who is talking. The DM has none."""
        return [person.name for person in self.people() if self.role != "dm" and self.is_speaker(person.player)]

    def add(self, sheet: S) -> S:
        if any(name.casefold() == sheet.name.casefold() for name in self.cast.names):
            raise Refusal(f"There is already someone called {sheet.name}. Pick another name, or change that sheet.")
        if len(self.cast.names) >= MAX_CHARACTERS:
            raise Refusal(f"A campaign holds at most {MAX_CHARACTERS:,} characters. Remove some first.")
        self.cast.names.append(sheet.name)
        self.records.put(SHEET + sheet.name, within_limit(sheet.dump()))
        if self.game.order.round(self):
            self.afterwards.append(lambda: self.game.order.joins(self, sheet.name))
        return self.sheet(sheet.name)

    def file_drafts(self) -> None:
        for name in list(self.drafts)[::-1]:
            self.drafts.pop(name)()

    def replace(self, sheet: S) -> None:
        """Put this in place of the sheet of the same name."""
        self.records.put(SHEET + sheet.name, within_limit(sheet.dump()))

    def remove(self, name: str) -> None:
        self.sheet(name)  # refuses if they have already gone
        self.state.forget(name)
        fight_in(self).forget(name)
        circumstances.forget(self, name)
        self.cast.names.remove(name)
        self.cast.nicknames = {nickname: whose for nickname, whose in self.cast.nicknames.items() if whose != name}
        self.records.put(SHEET + name, None)

    # Asking

    def need(self, key: str, question: str, expects: str = "number", choices: Sequence[str] = ()) -> Any:
        """The DM's answer. The first time through there is none, so the turn stops and asks.

        `expects` is "number", "dice", "amount" (either, as notation), "person", "people", "yes" (gives a bool), "text",
        "choice" (gives one of `choices`) or a vocabulary kind (gives its value).
        """
        if key not in self.answers and f"kind:{expects}" in self.answers:  # it came with an earlier answer
            self.answers[key] = self.answers.pop(f"kind:{expects}")
        if key not in self.answers:
            raise Question(key, question, expects, choices)
        return self.answers[key]

    def pick(self, key: str, question: str, options: Mapping[str, V]) -> V:
        """The only option, or the one that the DM names. The question is given without its options or its mark."""
        if len(options) == 1:
            return next(iter(options.values()))
        labels = list(options)
        if self.answers.get(key) not in options:
            self.answers.pop(key, None)
        return options[self.need(key, f"{question}: {listed(labels[:MAX_CHOICES], 'or')}?", "choice", labels)]

    def doubt(self) -> None:
        """From a reader: this may not be what was meant, so have the DM confirm it."""
        self.doubtful = True

    # Telling

    def tell(
        self,
        ruling: dict[str, Any] | None,
        headline: str,
        detail: str = "",
        *,
        speech: str = "",
        why: Sequence[Why] = (),
        tone: Tone = "plain",
        dropped: Iterable[int] = (),
        bars: Sequence[Bar] = (),
        cards: Sequence[Card] = (),
        panels: Sequence[Panel] = (),
        private: bool = False,
    ) -> None:
        """Add a ruling and its wording to the reply.

        The headline is the outcome. Players hear it, so it must hold no figure from a foe's sheet: those go in
        `detail`, which is kept from them when the ruling's `who` or `against` is a foe. `speech` defaults to the
        headline. The dice rolled since the last ruling become this one's `dice`, unless it has its own; `dropped` gives
        the places of those that did not count. Keys whose value is None are left out, but for `item`.
        """
        drawn: list[list[int]] = []
        purposes: list[str] = []
        if ruling is not None:
            ruling = {key: value for key, value in ruling.items() if value is not None or key == "item"}
            rolled = self.dice.rolled[self._dice_told :]
            self._dice_told = len(self.dice.rolled)
            thrown = list(ruling.pop("dice", rolled))
            purposes = [getattr(die, "purpose", "") for die in thrown]
            if drawn := [[die[0], die[1]] for die in thrown]:
                ruling["dice"] = drawn
            if self.secret:
                ruling["secret"] = True
        idle = set(dropped)
        dice = [{"sides": sides, "face": face, "counted": i not in idle} for i, (sides, face) in enumerate(drawn)]
        about = [name for key in ("who", "against") if ruling and isinstance(name := ruling.get(key), str)]
        self.told.append(
            Told(
                *(ruling, headline, detail, speech or headline, list(why), tone, dice),
                *(list(bars), list(cards), list(panels), about, private or self.secret, self.secret, purposes),
            )
        )

    def remind(self, text: str, *, private: bool = False) -> None:
        """A short clause on what the DM might forget. Make it `private` if it gives away a foe's sheet."""
        self.tell(None, text, private=private)

    def remind_once(self, text: str, *, why: Sequence[Why] = ()) -> None:
        """As `remind`, but after the move's own result, and not twice in a turn."""

        def tell() -> None:
            if all(told.headline != text for told in self.told):
                self.tell(None, text, why=why)

        self.afterwards.append(tell)

    def tell_edit(self, sheet: S, headline: str, detail: str = "", **how: Any) -> None:
        """As `tell`, for a change that was simply written on a sheet."""
        self.tell({"kind": "edit", "who": sheet.name}, headline, detail, **how)

    def tell_odds(self, what: str, chance: float, bars: Sequence[Bar] = (), detail: str = "", **ruling: Any) -> None:
        """`what` fills the gap in "The chance ... is 50%": "that Ralph makes a dexterity check"."""
        if bars:
            outcomes = ", ".join(f"{bar.label} {percent(bar.chance)}" for bar in bars)
            detail = f"{capitalised(outcomes)}. {detail}".strip()
        headline = f"The chance {what} is {percent(chance)}."
        self.tell({"kind": "odds", **ruling, "chance": float(chance)}, headline, detail, bars=bars)

    def offer_table(self, name: str) -> bool:
        """Where a rule calls for a table that we lack ("crash", "mishap"): offer the DM's own, if they gave one."""
        found = next((title for title in self.cast.words.get("table", []) if name in title), None)
        if found:
            self.remind(f"Say 'roll on the {found} table' for your own.", private=True)
        return found is not None

    def vary(self, *phrasings: str) -> str:
        """One of them, in rotation, so that an evening's replies don't all sound alike."""
        return phrasings[(self.turn + len(self.told)) % len(phrasings)]

    # Second thoughts

    def perform(self, move: Move[R], request: R) -> None:
        """Resolve a request, and journal it so that it can be replayed."""
        step = Step(move.name, request.dump(), secret=self.secret, id=f"{self.turn}.{len(self.steps)}")
        self.records.mark()
        self.steps.append(step)
        first_die, first_told = len(self.dice.rolled), len(self.told)
        self._performing += 1
        try:
            move.resolve(self, request)
            while self.afterwards:
                self.afterwards.pop(0)()
        finally:
            self._performing -= 1
        step.answers = dict(self.answers)
        step.diff = {key: change for key, change in self.records.mark().items() if key != "stage"}
        if self.steps[-1] is step:  # else it replayed another, which holds the dice and the rulings
            step.dice = self.dice.rolled[first_die:]
            step.rulings = [told.ruling for told in self.told[first_told:] if told.ruling]

    def earlier(self) -> Iterator[Step]:
        """Finished steps, the latest first: this turn's, then those of recent turns that were not undone."""
        replaced: set[str] = set()
        for step in itertools.chain(reversed(self.steps[:-1] if self._performing else self.steps), self._history()):
            if step.id not in replaced:
                yield step
            replaced.update(step.replaces)

    def last(self, *moves: Move[Any], where: Callable[[Past[Any]], bool] | None = None) -> Past[Any] | None:
        """The latest request of one of these moves, or of any with none given, that `where` accepts."""
        by_name = {move.name: move for move in moves} or self.game.moves
        for since, step in enumerate(step for step in self.earlier() if step.move != "spotlight"):
            if (move := by_name.get(step.move)) and (self.role == "dm" or not step.secret):
                past = Past(move, move.request.parse_obj(step.request), step, latest=since == 0)
                if where is None or where(past):
                    return past
        return None

    def revert(self, diff: Diff) -> None:
        if not self.records.rewind(diff, self.game.blank_records):
            raise Refusal("Too late to change that one: the same things have changed again since. Undo back to it.")

    def rewind(self, past: Past[Any]) -> None:
        """Take back what it did. Refuses if a later turn touched the same things."""
        self.revert(past.step.diff)
        if self.steps:
            self.steps[-1].replaces.append(past.step.id)

    def replay(self, past: Past[R], *, reroll: Callable[[Die], bool] | None = None, **changes: Any) -> None:
        """Take it back, and resolve it again with some fields changed, on the same dice but for those to `reroll`.

        This is a push, a fudge, a late parry and an overrule. The replay is journalled as that move again, so keep what
        must be remembered (that it was pushed, how often) in fields of its request. Clear its stated dice to reroll
        them.
        """
        self.rewind(past)
        self.secret = self.secret or past.step.secret
        waiting, answers = self.dice.kept, self.answers
        self.answers = past.step.answers | answers
        self.dice.kept = [die for die in past.dice if not (reroll and reroll(die))]
        self.perform(past.move, past.request.copy(update=changes))
        self.dice.kept, self.answers = waiting, answers


AnyScene = Scene[Any, Any]
