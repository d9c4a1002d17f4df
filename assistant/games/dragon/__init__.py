"""Dragon: pools of d10, and speed dice that say when each fighter acts."""

from assistant.games.common.gear import own_weapon
from assistant.games.dragon.moves.characters import walkthrough
from assistant.games.dragon.narration.rounds import grids
from assistant.games.dragon.narration.sums import worked
from assistant.games.dragon.order import Phases
from assistant.games.dragon.outfit import Arms
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Turn
from assistant.games.kit import Game

GAME = Game(
    name="dragon",
    title="Dragon",
    package=__name__,
    sheet=Character,
    state=Turn,
    own_dice=["attack"],
    fields={"stat": "stats.{}", "primary": "{}", "skill": "skills.{}", "field": "{}"},
    unlisted_field="skills.{}",
    from_zero=["skills"],
    retired={"draw": ("equip", own_weapon), "disarm": ("lose", own_weapon)},
    panels=grids,
    outfit=Arms(),
    order=Phases(),
    without=["initiative", "whose_turn"],
    walkthrough=walkthrough,
    worked=worked,
    first_scene=[
        (
            "Something rustles by the road. Mei's Wit is five dice, and with a skill each 7 or more is a success.",
            "Mei rolls Wit with Perception",
        ),
        ("Bandits! Before anyone swings, ask how it is likely to go.", "What are the odds that Mei hits Bandit 1?"),
        (
            "Speed dice give the rounds that you act in. I can roll them, or you can read out your own.",
            "Mei rolled 1, 3, 6 and 9 for speed",
        ),
        ("It is round 1, and Mei has a phase. Each success with a sword is 3 damage.", "Mei attacks Bandit 1"),
        ("Ask for the working whenever you like.", "Why?"),
        ("That phase is spent. Move the fight along.", "Next round"),
        (
            "Mei has no phase in round 2, but she can give up her next one to defend.",
            "Bandit 2 attacks Mei, who dodges",
        ),
        ("See what that cost her, and who is still to go.", "Who's up?"),
    ],
)
