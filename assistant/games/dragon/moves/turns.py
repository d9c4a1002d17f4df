"""Moving through a turn's ten rounds, and ending the fight."""

from assistant.games.common.clock import MAX_ROUNDS
from assistant.games.dragon.moves.speed import begin_turn
from assistant.games.dragon.narration import rounds as calling
from assistant.games.dragon.order import advance
from assistant.games.dragon.sheet import ROUNDS
from assistant.games.dragon.state import Play
from assistant.games.kit import (
    Length,
    Refusal,
    Request,
    Why,
    actors,
    amount,
    flag,
    length,
    listed,
    move,
    number,
    pass_time,
    turns,
)
from assistant.games.kit.wording import agreeing

NO_FIGHT = "Nobody has rolled speed. Say 'new turn' to start a fight."


class Onward(Request):
    length: Length | None = length()
    round: int | None = number("round_number", role="goal")
    count: int = amount(default=1)
    skip: bool = flag("skip_ahead")

    def describe(self, title: str) -> str:
        return f"go on to round {self.round}" if self.round else f"let {self.length or 'a round'} pass"


@move("initiative", "the next round", says="next round", by="dm")
def next_round(scene: Play, request: Onward) -> None:
    turn = scene.state
    rounds, seconds = request.length.rolled(scene) if request.length else (request.count, 0)
    if (count := rounds + seconds // scene.game.round_seconds) < 1:
        raise Refusal("At least one round has to pass.")
    if not turns.round_of(scene):
        if request.round or request.skip:
            raise Refusal(NO_FIGHT)
        passing = "A round passes." if count == 1 else f"{count} rounds pass."
        scene.tell({"kind": "initiative", "acting": []}, passing, NO_FIGHT)
        turns.end_rounds(scene, count) if count <= MAX_ROUNDS else pass_time(scene, rounds=count)
        return
    goal = turn.round + count
    if request.round is not None:
        if not 1 <= request.round <= ROUNDS:
            raise Refusal(f"A turn has rounds 1 to {ROUNDS}. After those, say 'new turn'.")
        if request.round < turn.round:
            raise Refusal(f"It is already round {turn.round}. Say 'undo' to go back, or 'new turn' to start over.")
        goal = request.round
    elif request.skip:
        goal = calling.next_busy_round(scene) or ROUNDS + 1
    if goal > ROUNDS + 1:
        raise Refusal(f"That runs past the turn's end, from round {turn.round}. Say 'new turn' first.")
    _go_to(scene, goal)


def _go_to(scene: Play, goal: int) -> None:
    if goal > ROUNDS:
        begin_turn(scene)
    else:
        lost = advance(scene, goal)
        calling.call_round(scene)
        for text, private in lost:
            scene.remind(text, private=private)
    if dying := [who.name for who in scene.having("dying") if who.side == "party"]:
        scene.remind(f"{listed(dying)} {agreeing('are', dying)} still dying.")


class Finishing(Request):
    who: list[str] = actors(optional=True)
    side: bool = flag("party", "foes")

    def describe(self, title: str) -> str:
        return f"end the phase of {listed(self.who)}" if self.who else "go on to whoever is next"


@move("initiative", "the next phase", says="next", by="dm", tolerates=["stranger"])
def end_turn(scene: Play, request: Finishing) -> None:
    """Those who are named or up are done, unless someone has only just acted. Good guys may still go late."""
    turn = scene.state
    if not turns.round_of(scene):
        raise Refusal(NO_FIGHT)
    before = calling.sub_rounds(scene)
    up = before[0][1] if before else []
    done = [name for name in request.who or ([] if scene.stage.acted else up) if any(name in n for _, n in before)]
    may_go_late = len(before) > 1 and done == up and scene.sheet(up[0]).side == "party"
    if may_go_late and (request.side or not request.who):
        turn.sub_round = 1
    else:
        for name in done:
            turns.end_turn(scene, name)
    scene.stage.acted = []
    if calling.sub_rounds(scene):
        calling.call_round(scene)
    elif coming := calling.next_busy_round(scene):
        _go_to(scene, coming)
    else:
        calling.call_round(scene, question=True)


class Asking(Request):
    about: list[str] = actors(optional=True)


@move(
    "look",
    "a look at the turn",
    verbs=["whose_turn"],
    says="who's up?",
    by="anyone",
    looks=True,
    tolerates=["stranger"],
)
def whos_up(scene: Play, request: Asking) -> None:
    if not turns.round_of(scene):
        scene.tell({"kind": "initiative", "acting": []}, NO_FIGHT)
        return
    for who in map(scene.sheet, request.about):
        left = f"goes in {listed(who.phases)}" if who.phases else "has no phases left this turn"
        line = f"{who.name} {left}{', and is holding one' * who.held}. It is round {scene.state.round}."
        scene.tell({"kind": "sheet", "who": who.name}, line, private=who.side == "foes")
    if request.about:
        return
    calling.call_round(scene, grid=True, question=True)
    for side in calling.SIDES:
        later = [f"{who.name} in {listed(p)}" for who in calling.fighters(scene, side) if (p := scene.state.later(who))]
        if later:
            scene.tell(None, "", f"{calling.SIDES[side]} to come: {'; '.join(later)}.", private=side == "foes")


@move("initiative", "the end of the fight", says="the fight is over", by="dm")
def end_fight(scene: Play, _: Request) -> None:
    hurt = [who for who in scene.sheets("party") if who.hp < who.full_hp]
    toll = [f"{who.name} {'is dying at' if who.has('dying') else 'has'} {who.hp} of {who.full_hp}" for who in hurt]
    scene.tell(
        {"kind": "initiative", "acting": []},
        "The fight is over, and rolls cost no phases.",
        f"{listed(toll)}." if toll else "",
        why=[Why("Phases are counted only from a speed roll to the end of the fight.", "turns")],
    )
    turns.end_fight(scene)
