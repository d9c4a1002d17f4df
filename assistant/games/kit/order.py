"""A game's order of play. The tracker in turns.py asks it who comes next, and tells it when upkeep is due."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from assistant.games.kit.cards import Panel
from assistant.games.kit.sheet import Model
from assistant.games.kit.wording import few

if TYPE_CHECKING:
    from assistant.games.kit.scene import Scene

KEY = "fight"


class Fight(Model):
    """By name where it can be, so that one character's blow can be replayed after another's."""

    round: int = 0  # 0 outside a fight
    first: str = ""  # the side that leads
    turns: dict[str, int] = {}  # ended this round
    actions: dict[str, int] = {}  # taken in a turn that has not ended
    follows: dict[str, str] = {}  # whose initiative they share
    out: list[str] = []  # at the table, but not in this fight
    rolled_at: int = 0  # the turn of talk in which this round's initiative was rolled
    over: bool = False  # one has ended, and no blow has been struck since

    def forget(self, name: str) -> None:
        self.turns.pop(name, None)
        self.actions.pop(name, None)
        self.follows = {who: leader for who, leader in self.follows.items() if name not in (who, leader)}
        self.out = [other for other in self.out if other != name]


def fight_in(scene: Scene[Any, Any]) -> Fight:
    return scene.records.open(KEY, Fight)


@dataclass(frozen=True)
class Standing:
    """Where a fight stands, as plain data."""

    round: int
    up: list[str]  # any of them may go now
    later: list[str]  # in order
    done: list[str]
    unable: list[str]
    beaten: str = ""  # a side that has nobody left in the fight

    def __str__(self) -> str:
        if self.beaten:
            return "No foe is left in the fight." if self.beaten == "foes" else "None of the party is left standing."
        if not self.up:
            return "That ends the round."
        return f"{few(self.up, 'or')} is next." if len(self.up) < 4 else f"Next is any of {few(self.up)}."

    def panel(self) -> Panel:
        groups = {"Up": self.up, "To come": self.later, "Done": self.done, "Can't act": self.unable}
        rows = [[label, ", ".join(names)] for label, names in groups.items() if names]
        return Panel(f"Round {self.round}", ["", ""], rows, public=False)  # it tells which foes can't act


class Order:
    """One side and then the other, a turn each. A game overrides what it does otherwise, and passes it to `Game`.

    It keeps nothing itself. Its methods take names, since opening every sheet in a big fight is slow.
    """

    helpless: Sequence[str] = ("unconscious", "asleep", "paralyzed", "petrified", "surprised")  # they get no turn
    hindered: Sequence[str] = ("stunned", "held", "restrained", "grappled", "frozen")  # as those, they are warned of
    on_sheets: Sequence[str] = ()  # the fields of a sheet that only keep the order, which a recap passes over
    public = True  # players may see when each foe goes
    acting_ends_turn = True  # else a turn ends when the DM says so
    rounds_follow = True  # once all have gone, the next action opens a new round
    # Conditions that are kept off the sheets, each with the end of what it lasts for at most ("" for no end).
    circumstances: Mapping[str, str] = {
        "half cover": "fight",
        "full cover": "fight",
        "running": "round",
        "surprised": "round",
    }

    # Where the count is kept. Override these in pairs, to keep it in the game's own state or sheets.

    def round(self, scene: Any) -> int:
        """0 outside a fight."""
        return fight_in(scene).round

    def set_round(self, scene: Any, number: int) -> None:
        fight_in(scene).round = number

    def turns_left(self, scene: Any, name: str) -> int:
        return 1 - fight_in(scene).turns.get(name, 0)

    def spend(self, scene: Any, name: str) -> None:
        turns = fight_in(scene).turns
        turns[name] = turns.get(name, 0) + 1

    # The order

    def queue(self, scene: Any, waiting: list[str]) -> list[list[str]]:
        """Those with a turn left, in groups. Anyone in the first group may go now."""
        first = fight_in(scene).first or "party"
        leading = {person.name for person in scene.people() if person.side == first}
        return [[name for name in waiting if name in leading], [name for name in waiting if name not in leading]]

    def call(self, scene: Any, standing: Standing) -> str:
        """Who is next, for the end of a reply."""
        return str(standing)

    def panels(self, scene: Any, standing: Standing) -> list[Panel]:
        return [standing.panel()]

    # Upkeep. Each may roll, change sheets and tell.

    def joins(self, scene: Any, name: str) -> None:
        """They were added while a fight is on."""

    def turn_ends(self, scene: Any, name: str) -> None:
        """Also at a round's end, for each fighter who took no turn."""

    def round_ends(self, scene: Any) -> None:
        """Also when a round passes outside a fight. The round's number has not moved yet."""

    def round_opens(self, scene: Any) -> None:
        """A fight has moved on to its next round, and no initiative was called for: deal, or roll, if that is due."""

    def time_passes(self, scene: Any, seconds: int) -> None:
        """From every `pass_time`, a round's too."""

    def fight_ends(self, scene: Any) -> None:
        """Before the tracker is cleared."""

    def condition_changes(self, scene: Any, name: str, gained: list[str], lost: list[str]) -> None:
        """The DM has given or lifted these."""
