"""Dragonhead: a score, a risk roll, and wear and tear."""

from assistant.games.kit import Game

from .sheet import Character
from .state import TableState

GAME = Game(
    name="dragonhead",
    title="Dragonhead",
    package=__name__,
    sheet=Character,
    state=TableState,
    fields={
        "ability": "abilities.{}",
        "class": "classes.{}",
        "skill": "skills.{}",
        "field": "{}",
        "size": "size",
        "vision": "vision",
    },
    round_seconds=3,
)
