"""Dragonbane: roll a d20 at or under your skill, and push your luck at the price of a condition."""

from assistant.games.dragonbane.engine import tables
from assistant.games.dragonbane.foundry import foreign_losses, foreign_sheet
from assistant.games.dragonbane.moves import characters
from assistant.games.dragonbane.moves.choices import CHOICES
from assistant.games.dragonbane.narration.sums import worked
from assistant.games.dragonbane.order import Cards
from assistant.games.dragonbane.outfit import Kit
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import TableState
from assistant.games.kit import Game

GAME = Game(
    name="dragonbane",
    title="Dragonbane",
    package=__name__,
    sheet=Character,
    state=TableState,
    own_dice=["d20"],
    fields={"attribute": "attributes.{}", "skill": "skills.{}", "field": "{}", "nature": "monster", "age": "age"},
    round_seconds=tables.ROUND_SECONDS,
    order=Cards(),
    outfit=Kit(),
    needs=characters.needs,
    walkthrough=characters.walkthrough,
    session_end=characters.session_end,
    foreign_sheet=foreign_sheet,
    foreign_losses=foreign_losses,
    choices=CHOICES,
    worked=worked,
    first_scene=[
        (
            "A rope bridge sways over a gorge. Tilda has acrobatics 12, so she needs 12 or less on a d20. "
            "Read out a real die whenever you like.",
            "Tilda rolled a 16 on acrobatics",
        ),
        ("She slips. A failure can be pushed: one more roll, at the price of a condition.", "Push it, angry"),
        (
            "Goblins wait beyond it. A boon rolls two dice and keeps the lower.",
            "Tilda rolls sneaking with a boon",
        ),
        ("Before anyone swings, ask how it is likely to go.", "What are the odds that Brenna hits Goblin 1?"),
        (
            "The goblins strike first. Say a dodge or a parry with the attack, or straight after it.",
            "Goblin 2 attacks Brenna, and she parries with her shield",
        ),
        ("Magic costs 2 willpower points a power level.", "Oswin casts frost lance at Goblin 1 at power level 2"),
        ("Ask for the working whenever you like.", "Why?"),
        ("The noise wakes a troll. Monsters never miss: a d6 picks their attack.", "The troll attacks Brenna"),
        ("The party runs, and gets its breath back.", "Tilda takes a stretch rest"),
        ("In a longer fight, cards set the order, and a dodge or parry costs your turn.", "Draw initiative"),
    ],
)
