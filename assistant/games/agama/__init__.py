"""Agama: keep the highest die, and climb the dice tree."""

from assistant.games.agama.engine.tables import ROUND_SECONDS
from assistant.games.agama.moves.characters import class_fields, needs, session_end, walkthrough
from assistant.games.agama.moves.choices import CHOICES
from assistant.games.agama.narration.sums import worked
from assistant.games.agama.order import Rounds
from assistant.games.agama.outfit import Equipment
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import TableState
from assistant.games.kit import Game

GAME = Game(
    name="agama",
    title="Agama",
    package=__name__,
    from_zero=["vantages"],
    sheet=Character,
    state=TableState,
    own_dice=["check"],
    fields={
        "ability": "abilities.{}",
        "derived": "{}",
        "calling": "callings.{}",
        "vantage": "vantages.{}",
        "locomotion": "speeds.{}",
        "field": "{}",
        "size": "size",
        "inclination": "inclination",
    },
    round_seconds=ROUND_SECONDS,
    order=Rounds(),
    outfit=Equipment(),
    class_fields=class_fields,
    needs=needs,
    walkthrough=walkthrough,
    session_end=session_end,
    choices=CHOICES,
    worked=worked,
    first_scene=[
        (
            "A barred door blocks the way. Ralph rolls his two muscle dice and keeps the higher: 3 or more succeeds.",
            "Ralph makes a muscle check",
        ),
        (
            "The next door is iron. Hard costs a die, and trying hard buys some back for a pow point.",
            "Grudge tries hard on a hard muscle check",
        ),
        ("Hobgoblins! Before anyone swings, ask how it may go.", "What are the odds that Grudge hits Hobgoblin 1?"),
        ("A better success multiplies the damage, and armour comes off it.", "Grudge attacks Hobgoblin 1"),
        ("Ask for the working whenever you like.", "Why?"),
        (
            "The other one strikes back. A defender may give up an action to dodge, parry or counter-strike.",
            "Hobgoblin 2 swings its mace at Ralph, who parries",
        ),
        ("Stuns, dodges and parry points last until the round ends.", "Next round"),
        ("A falling beam catches Grudge. 'Hit for' meets armour, and 'takes' does not.", "Grudge is hit for 16 blunt"),
        ("Hit points come back fast, for an action and a pow point.", "Grudge recovers"),
        ("Pow comes back overnight.", "We eat and sleep"),
    ],
)
