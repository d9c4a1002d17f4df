"""Dragonhead: a score, a risk roll, and wear and tear."""

from assistant.games.common.gear import own_weapon
from assistant.games.dragonhead.moves import pools
from assistant.games.dragonhead.moves.advancement import session_end
from assistant.games.dragonhead.moves.characters import class_fields, walkthrough
from assistant.games.dragonhead.moves.choices import CHOICES
from assistant.games.dragonhead.narration.sums import worked
from assistant.games.dragonhead.order import Sides
from assistant.games.dragonhead.outfit import Arms
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import TableState
from assistant.games.kit import Game

GAME = Game(
    name="dragonhead",
    title="Dragonhead",
    package=__name__,
    sheet=Character,
    state=TableState,
    own_dice=["risk"],
    fields={
        "ability": "abilities.{}",
        "class": "classes.{}",
        "skill": "skills.{}",
        "field": "{}",
        "size": "size",
        "vision": "vision",
        "inclination": "inclination",
    },
    from_zero=["skills"],
    retired={"disarm": ("lose", own_weapon)},
    round_seconds=3,
    panels=pools.panels,
    order=Sides(),
    outfit=Arms(),
    class_fields=class_fields,
    needs=Character.needs,
    walkthrough=walkthrough,
    session_end=session_end,
    choices=CHOICES,
    worked=worked,
    house_rules=["house"],
    first_scene=[
        (
            "A rope bridge sways over a gorge. A check is a score, plus or minus a d6, and 13 or more succeeds.",
            "Ralph, give me a hard dexterity check",
        ),
        ("Ask for the working whenever you like.", "Why?"),
        (
            "Megan is next. For 1 wear she can try harder, with a second sign die. See if it is worth it.",
            "What are Megan's odds on a hard dexterity check if she tries harder?",
        ),
        ("She goes for it.", "Megan tries harder on a hard dexterity check"),
        ("Orcs are waiting on the far side! One die says which side goes first.", "Roll initiative"),
        ("An attack is the same roll, against AC. I roll the damage and the armor too.", "Ralph attacks Orc 1"),
        ("If you roll for your monsters yourself, just tell me the damage.", "Megan takes 5 sharp"),
        ("Wear knocks you out, and tear kills. See who has what.", "How is everyone doing?"),
        ("Will the orcs stand and fight?", "Morale check for the orcs"),
        ("When it is quiet again, a minute's rest gives back wear, and earns XP.", "Megan takes a rest"),
    ],
)
