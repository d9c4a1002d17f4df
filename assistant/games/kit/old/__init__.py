"""All that a game is built from. docs/adding-a-game.md walks through it."""

from assistant.dice import Notation, Stated
from assistant.errors import Refusal
from assistant.games.kit.cards import Bar, Card, Meter, Panel, Tone
from assistant.games.kit.choices import Choice, Choices
from assistant.games.kit.compat.said import Mention, Said
from assistant.games.kit.game import Game
from assistant.games.kit.move import Move, Request, move
from assistant.games.kit.old.people import actor, actors, person, target, targets, victims
from assistant.games.kit.old.readers import (
    amount,
    choose,
    dice,
    flag,
    number,
    owned,
    reads,
    stated,
    tally,
    term,
    terms,
)
from assistant.games.kit.scene import Past, Scene
from assistant.games.kit.sheet import DiceText, Model, Sheet, State
from assistant.games.kit.telling import Why
from assistant.games.kit.timers import pass_time, start_timer
from assistant.games.kit.wording import counted, listed, percent, signed

__all__ = [
    "Bar",
    "Card",
    "Choice",
    "Choices",
    "DiceText",
    "Game",
    "Mention",
    "Meter",
    "Model",
    "Move",
    "Notation",
    "Panel",
    "Past",
    "Refusal",
    "Request",
    "Said",
    "Scene",
    "Sheet",
    "State",
    "Stated",
    "Tone",
    "Why",
    "actor",
    "actors",
    "amount",
    "choose",
    "counted",
    "dice",
    "flag",
    "listed",
    "move",
    "number",
    "owned",
    "pass_time",
    "percent",
    "person",
    "reads",
    "signed",
    "start_timer",
    "stated",
    "tally",
    "target",
    "targets",
    "term",
    "terms",
    "victims",
]
