"""Initiative, movement, and what goes on from round to round."""

from __future__ import annotations

from assistant.games.kit import (
    Panel,
    Refusal,
    Request,
    Stated,
    Why,
    actors,
    counted,
    flag,
    listed,
    move,
    pass_time,
    stated,
    term,
)
from assistant.games.kit.wording import joined

from ..engine.harm import must_be_foe, total
from ..engine.house import setting
from ..state import Play
from .fire import remind_burning
from .rolls import SCENERY, able

_SIDES = {"party": "The party goes", "foes": "The foes go"}


def _new_round(scene: Play) -> None:
    scene.state.parries.clear()
    sheets = scene.sheets()
    for state in ("stunned", "prone"):
        if names := [who.name for who in sheets if who.has(state)]:
            scene.remind(f"Still {state}: {listed(names)}.")
    remind_burning(scene)


def upkeep(scene: Play) -> None:
    """After "next round", which has passed the time, so the next initiative must not."""
    _new_round(scene)
    if scene.state.round:
        scene.state.round += 1
        scene.state.first = ""
        scene.remind("Initiative is rolled afresh each round.")


def panels(scene: Play) -> list[Panel]:
    state = scene.state
    if not state.round:
        return []
    rows = [["Goes first", {"party": "the party", "foes": "the foes"}.get(state.first, "not rolled yet")]]
    rows += [[f"{name}'s parry points", str(parry.points)] for name, parry in state.parries.items() if parry.points]
    return [Panel(f"Round {state.round}", ["", ""], rows)]


class Initiative(Request):
    swing: bool | None = term("swing")
    rolled: Stated = stated()


@move("initiative", "initiative", tolerates=SCENERY, says="roll initiative", by="dm")
def initiative(scene: Play, request: Initiative) -> None:
    state, die = scene.state, setting(scene, "initiative")
    face = scene.dice.total(die.dice, "initiative", request.rolled).total
    round_passed = bool(state.first)
    state.round += round_passed or not state.round
    state.first = "foes" if face % 2 else "party"
    state.swing = state.swing if request.swing is None else request.swing
    order = "One of them acts, then one from the other side, back and forth." if state.swing else ""
    working = f"{die.dice}{die.note} shows {face}: {'odd, for the foes' if face % 2 else 'even, for the party'}."
    scene.tell(
        {"kind": "initiative", "outcome": state.first, "total": face, "round": state.round},
        joined(f"Round {state.round}. {_SIDES[state.first]} first.", order),
        working,
        why=[Why(working, "initiative")],
        tone="bad" if face % 2 else "good",
    )
    state.parries.clear()
    if round_passed:
        pass_time(scene, rounds=1)
        _new_round(scene)


@move("time", "the end of the fight", says="the fight is over", by="dm")
def end_fight(scene: Play, request: Request) -> None:
    rounds = scene.state.round
    scene.state.end_fight()
    lasted = f", after {counted(rounds, 'round')}" if rounds else ""
    scene.tell({"kind": "edit"}, f"The fight is over{lasted}.")
    if worn := [who.name for who in scene.sheets("party") if who.wear]:
        scene.remind(f"{listed(worn)} could use a rest.")


class Movement(Request):
    who: list[str] = actors("Who is moving?")
    runs: bool = flag("run_word", "running")
    leap: str | None = term("leap")
    middle: bool = flag("middle")
    rolled: Stated = stated()


@move("other", "a move roll", says="{who} runs, roll the move")
def move_roll(scene: Play, request: Movement) -> None:
    for who in able(scene, request.who):
        if held := [state for state in ("grappled", "grappling", "frozen", "paralyzed") if who.has(state)]:
            raise Refusal(f"{who.name} is {listed(held)}, and can't move.")
        if request.middle:
            must_be_foe(who)
        dice = who.move = who.move or scene.need(f"{who.name}'s move", f"What is {who.name}'s move roll?", "amount")
        times = 2 if request.runs else 1
        if request.rolled:
            rolls = [scene.dice.total("+".join([dice] * times), "move", request.rolled).total]
        else:
            rolls = [total(scene, dice, f"move {who.name}", middle=request.middle) for _ in range(times)]
        steps = sum(rolls) // (2 if request.leap == "half" else 1)
        verb = "can leap" if request.leap else "runs up to" if request.runs else "moves up to"
        working = f"Move {dice}{' twice' * request.runs}: {listed(rolls)}{', halved' * (request.leap == 'half')}."
        scene.tell(
            {"kind": "move", "who": who.name, "total": steps},
            f"{who.name} {verb} {counted(steps, 'step')}.",
            joined(working, "Running makes checks a step harder this round." * request.runs),
            why=[Why(working, "jumping" if request.leap else "movement")],
        )
        if who.has("prone"):
            scene.remind(f"{who.name} is prone, and needs an action to get up first.")
