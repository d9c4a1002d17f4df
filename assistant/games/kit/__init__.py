"""All that a game is built from. docs/adding-a-game.md walks through it."""

from assistant.dice import Notation, Stated
from assistant.errors import Refusal
from assistant.games.kit import circumstances, turns
from assistant.games.kit.cards import Bar, Card, Meter, Panel, Tone
from assistant.games.kit.choices import Choice, Choices
from assistant.games.kit.compat import Mention, Said, reads, victims
from assistant.games.kit.fields import (
    actor,
    actors,
    amount,
    by_verb,
    bystander,
    denied,
    dice,
    figures,
    flag,
    group,
    groups,
    length,
    named,
    number,
    numbers,
    owned,
    person,
    referred,
    spare,
    stated,
    tally,
    target,
    targets,
    term,
    terms,
    text,
    theirs,
)
from assistant.games.kit.game import Game
from assistant.games.kit.gear import Held, Outfit, bonus_of, choose, thing_name, weapon_meant, weight_of
from assistant.games.kit.lengths import Length
from assistant.games.kit.move import Bystander, Move, Request, move
from assistant.games.kit.order import Order, fight_in
from assistant.games.kit.scene import Past, Scene
from assistant.games.kit.sheet import DiceText, Item, Model, Sheet, State
from assistant.games.kit.summary import summed_up
from assistant.games.kit.sums import Given, Worked
from assistant.games.kit.telling import Why
from assistant.games.kit.timers import pass_time, start_timer
from assistant.games.kit.wording import counted, listed, percent, signed

__all__ = [
    "Bar",
    "Bystander",
    "Card",
    "Choice",
    "Choices",
    "DiceText",
    "Game",
    "Given",
    "Held",
    "Item",
    "Length",
    "Mention",
    "Meter",
    "Model",
    "Move",
    "Notation",
    "Order",
    "Outfit",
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
    "Worked",
    "actor",
    "actors",
    "amount",
    "bonus_of",
    "by_verb",
    "bystander",
    "choose",
    "circumstances",
    "counted",
    "denied",
    "dice",
    "fight_in",
    "figures",
    "flag",
    "group",
    "groups",
    "length",
    "listed",
    "move",
    "named",
    "number",
    "numbers",
    "owned",
    "pass_time",
    "percent",
    "person",
    "reads",
    "referred",
    "signed",
    "spare",
    "start_timer",
    "stated",
    "summed_up",
    "tally",
    "target",
    "targets",
    "term",
    "terms",
    "text",
    "theirs",
    "thing_name",
    "turns",
    "victims",
    "weapon_meant",
    "weight_of",
]
