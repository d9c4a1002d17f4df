"""The table's state in a fight: the round, and what each fighter has done with it."""

from collections.abc import Sequence

from assistant.games.kit import Model, Scene, State

from .sheet import ROUNDS, Character


class Guard(Model):
    """A defense that was paid for and rolled before the attack that it meets."""

    how: str
    successes: int
    against: str = ""


class Fighter(Model):
    """Someone whose phases are being counted."""

    acted: bool = False  # this round
    bonus: bool = False  # this round's phase was a gift
    guards: list[Guard] = []
    yahtzee: int = 0  # how many rounds are theirs to choose, until they spend one
    trigger: str = ""


class Turn(State):
    number: int = 0  # 0 outside a fight
    round: int = 1
    fighters: dict[str, Fighter] = {}

    def forget(self, name: str) -> None:
        self.fighters.pop(name, None)

    def counts(self, who: Character) -> bool:
        # A sheet that was imported in mid-turn has phases, and no record here yet.
        return who.name in self.fighters or bool(who.phases) or who.held

    def of(self, who: Character) -> Fighter:
        self.number = self.number or 1
        return self.fighters.setdefault(who.name, Fighter())

    def has_acted(self, who: Character) -> bool:
        return who.name in self.fighters and self.fighters[who.name].acted

    def later(self, who: Character) -> list[int]:
        return [phase for phase in who.phases if phase > self.round]


Fight = Scene[Character, Turn]


def speed_dice(speed: int) -> int:
    return (speed + 1) // 2


def is_yahtzee(faces: Sequence[int]) -> bool:
    return len(faces) > 1 and len(set(faces)) == 1


def phases_won(faces: Sequence[int]) -> list[int]:
    return list(range(1, min(len(faces), ROUNDS) + 1)) if is_yahtzee(faces) else sorted(set(faces))
