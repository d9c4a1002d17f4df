"""Starting a fight, with or without an ambush, and ending it."""

from __future__ import annotations

from typing import cast

from assistant.games.kit import (
    Mention,
    Model,
    Refusal,
    Request,
    Said,
    Why,
    move,
    pass_time,
    reads,
)
from assistant.games.loot.engine import turns
from assistant.games.loot.engine.clock import MINUTES_PER_TRY
from assistant.games.loot.moves.turns import tell_order
from assistant.games.loot.moves.time import Task, pass_trys, tell_encounter_odds
from assistant.games.loot.narration import harm
from assistant.games.loot.narration.table import SIDES
from assistant.games.loot.state import Fight, LootScene, Side


class Opening(Model):
    side: Side
    ambush: bool = False


def _side_of(scene: LootScene, mention: Mention) -> Side | None:
    if mention.kind == "team":
        return cast(Side, mention.value)
    if mention.names:
        return scene.sheet(mention.names[0]).side
    if mention.value in ("foes", "stranger"):
        return "foes"
    return "party" if mention.value in ("party", "we", "you") else None


def _opening(said: Said, scene: LootScene) -> Opening | None:
    """The side nearest before the cue: "the foes go first", "the goblins ambush us", "the party is surprised"."""
    cues = said.take("opens")
    cue = next((m for m in cues if m.value != "first"), cues[0] if cues else None)
    sided = [(m, side) for m in said.take("person", "team") if (side := _side_of(scene, m))]
    if not sided:
        return None
    before = [side for m, side in sided if cue is None or m.start < cue.start]
    passive = cue is not None and cue.value == "surprised"
    if cue is None or before:
        side = before[-1] if cue else before[0]
    else:  # "ambushed by the goblins", "starting with the party", but "something ambushes the party"
        side, passive = sided[0][1], cue.value == "ambush" and "by" not in said.before(sided[0][0], 2)
    return Opening(side=turns.other(side) if passive else side, ambush=cue is not None and cue.value != "first")


class StartFight(Request):
    opening: Opening | None = reads(_opening, "opens", "team")
    ambush: bool = reads(lambda said, _: any(m.value != "first" for m in said.find("opens")) or None, default=False)

    def describe(self, title: str) -> str:
        return f"{title}, with {SIDES[self.opening.side]} first" if self.opening else title


@move(
    "initiative",
    "starting a fight",
    called_by=["start_fight", "opens"],
    says="Start a fight, foes first",
    by="dm",
    absorbs=["start_fight", "spotlight", "roll_dice"],
)
def start_fight(scene: LootScene, request: StartFight) -> None:
    running = scene.state.fight
    if running and (running.round > 1 or running.done):
        raise Refusal(f"A fight is already on, in round {running.round}. Say 'the fight is over' first.")
    question = "Who springs the ambush" if request.ambush else "Nobody rolls for it in Loot. Who started the fight"
    if request.opening:
        side = request.opening.side
    else:
        starters = scene.need("side", f"{question}: the party or the foes?", "people", list(SIDES.values()))
        side = scene.sheet(starters[0]).side
    surprised = turns.other(side) if request.ambush else None
    scene.state.fight = Fight(side=side, surprised=surprised)
    lead = f"An ambush! No turns for {SIDES[surprised]} in round 1." if surprised else "The fight is on: round 1."
    tell_order(
        scene, lead, [], Why("The side that starts a fight goes first. A surprised side waits a round.", "initiative")
    )


def _fight_senses(request: Task) -> int:
    """The sound of battle, unless the DM names more."""
    return len({"sound", *request.alerts}) if request.sense_count is None else request.sense_count


@move(
    "initiative",
    "ending the fight",
    called_by=["end_fight"],
    says="The fight is over",
    by="dm",
    absorbs=["time_passes"],
)
def end_fight(scene: LootScene, request: Task) -> None:
    scene.state.fight = None
    harm.tell_effects(
        scene, pass_trys(scene, request, 1, _fight_senses(request), lead="The fight is over, and it took a try.")
    )
    pass_time(scene, minutes=MINUTES_PER_TRY)


@end_fight.odds
def fight_odds(scene: LootScene, request: Task) -> None:
    tell_encounter_odds(scene, 1, _fight_senses(request))
