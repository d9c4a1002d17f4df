"""What belongs to the table: the round, and how far the shift has run."""

from pydantic import NonNegativeInt

from assistant.games.dragonbane.sheet import Character
from assistant.games.kit import Scene, State


class TableState(State):
    round: NonNegativeInt = 0  # of the fight under way
    minutes: NonNegativeInt = 0  # into the shift
    bystanders: list[str] = []  # left out of this fight, so dealt no cards

    def forget(self, name: str) -> None:
        self.bystanders = [other for other in self.bystanders if other != name]


Play = Scene[Character, TableState]
