"""Moving through a turn's ten rounds, and ending the fight."""

from assistant.games.kit.old import Refusal, Request, Said, Why, flag, listed, move, number, pass_time, reads

from . import calling
from .sheet import ROUNDS
from .speed import begin_turn
from .turn import Fight

NO_FIGHT = "Nobody has rolled speed. Say 'new turn' to start a fight."


def _read_round(said: Said, _: Fight) -> int | None:
    """The last one said, as in "that's round 3 done, on to round 4"."""
    found = said.take("round_number")
    return said.number_in(found[-1]) if found else None


class Onward(Request):
    round: int | None = reads(_read_round, "round_number")
    count: int = number("rounds_pass", default=1)
    skip: bool = flag("skip_ahead")


@move(
    "initiative",
    "the next round",
    called_by=["round_number", "onward", "skip_ahead", "rounds_pass"],
    says="next round",
    by="dm",
)
def next_round(scene: Fight, request: Onward) -> None:
    turn = scene.state
    if request.count < 1:
        raise Refusal("At least one round has to pass.")
    if not (turn.number or calling.fighters(scene)):
        if request.round or request.skip:
            raise Refusal(NO_FIGHT)
        passing = "A round passes." if request.count == 1 else f"{request.count} rounds pass."
        scene.tell({"kind": "initiative", "acting": []}, passing, NO_FIGHT)
        pass_time(scene, rounds=request.count)
        return
    goal = turn.round + request.count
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
    if goal > ROUNDS:
        begin_turn(scene)
    else:
        _advance(scene, goal)
    if dying := [who.name for who in scene.sheets("party") if who.has("dying")]:
        scene.remind(f"{listed(dying)} {'is' if len(dying) == 1 else 'are'} still dying.")


def _advance(scene: Fight, goal: int) -> None:
    turn, passed = scene.state, goal - scene.state.round
    lapsed, unused = [], []
    for who in calling.fighters(scene) if passed else []:
        fighter = turn.of(who)
        if who.held and any(phase <= goal for phase in turn.later(who)):
            who.held, fighter.trigger = False, ""
            lapsed.append(who)
        if gone := [phase for phase in who.phases if phase < goal]:
            unused.append(f"{who.name}'s {listed(gone)}")
            who.phases, fighter.yahtzee = [phase for phase in who.phases if phase >= goal], 0
    for fighter in turn.fighters.values() if passed else []:
        fighter.acted, fighter.bonus, fighter.guards = False, False, []
    turn.round = goal
    calling.call_round(scene)
    for who in lapsed:
        scene.remind(f"{who.name}'s held phase is lost.", private=who.side == "foes")
    if unused:
        scene.remind(f"Unused: {'; '.join(unused)}.", private=True)
    pass_time(scene, rounds=passed)


class Asking(Request):
    about: list[str] = reads(lambda said, _: [name for m in said.take("person") for name in m.names], default=[])


@move("look", "a look at the turn", called_by=["whos_up"], says="who's up?", by="anyone", looks=True)
def whos_up(scene: Fight, request: Asking) -> None:
    if not (scene.state.number or calling.fighters(scene)):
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


@move("initiative", "the end of the fight", called_by=["fight_over"], says="the fight is over", by="dm")
def end_fight(scene: Fight, _: Request) -> None:
    turn = scene.state
    for who in scene.sheets(dead=True):
        who.phases, who.held = [], False
    turn.number, turn.round, turn.fighters = 0, 1, {}
    hurt = [who for who in scene.sheets("party") if who.hp < who.full_hp]
    toll = [f"{who.name} {'is dying at' if who.has('dying') else 'has'} {who.hp} of {who.full_hp}" for who in hurt]
    scene.tell(
        {"kind": "initiative", "acting": []},
        "The fight is over, and rolls cost no phases.",
        f"{listed(toll)}." if toll else "",
        why=[Why("Phases are counted only from a speed roll to the end of the fight.", "turns")],
    )
