"""The table's state in a fight: the round, and what each fighter has done with it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from assistant.games.dragon.sheet import Character
from assistant.games.kit import Model, Scene, State
from assistant.games.kit.records import SHEET


class Guard(Model):
    """A defense that was paid for and rolled before the attack that it meets."""

    how: str
    successes: int
    against: str = ""


class Fighter(Model):
    """Someone whose phases are being counted."""

    acted: bool = False  # this round
    went: bool = False  # and not only to defend
    passed: bool = False  # the DM has said that they are done
    moved: bool = False  # this round's diceless action
    bonus: bool = False  # this round's phase was a gift
    guards: list[Guard] = []
    yahtzee: int = 0  # how many rounds are theirs to choose, until they spend one
    trigger: str = ""

    def start_round(self) -> None:
        if self.acted or self.went or self.passed or self.moved or self.bonus or self.guards:
            self.acted = self.went = self.passed = self.moved = self.bonus = False
            self.guards = []


class Slate(NamedTuple):
    """What the order of play needs of a sheet. Opening every sheet in a big fight is slow."""

    name: str
    side: str
    phases: list[int]
    held: bool


class Turn(State):
    number: int = 0  # 0 outside a fight
    round: int = 1
    sub_round: int = 0  # 0 for the good guys, 1 for the bad guys and 2 for those who go late, as the DM has called it
    fighters: dict[str, Fighter] = {}

    def forget(self, name: str) -> None:
        self.fighters.pop(name, None)

    def counts(self, who: Character | Slate) -> bool:
        # A sheet that was imported in mid-turn has phases, and no record here yet.
        return who.name in self.fighters or bool(who.phases) or who.held

    def of(self, who: Character | Slate) -> Fighter:
        self.number = self.number or 1
        return self.fighters.setdefault(who.name, Fighter())

    def has_acted(self, who: Character | Slate) -> bool:
        return who.name in self.fighters and self.fighters[who.name].acted

    def later(self, who: Character | Slate) -> list[int]:
        return [phase for phase in who.phases if phase > self.round]


Play = Scene[Character, Turn]


def slate(scene: Play, name: str) -> Slate:
    return scene.records.digest(SHEET + name, _slate)


def _slate(figures: Mapping[str, Any]) -> Slate:
    return Slate(figures["name"], figures["side"], figures["phases"], figures["held"])
