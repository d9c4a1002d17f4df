"""Initiative and movement."""

from __future__ import annotations

from assistant.games.common.fights import share_initiative
from assistant.games.dragonhead.engine.harm import must_be_foe, total
from assistant.games.dragonhead.engine.house import setting
from assistant.games.dragonhead.moves.rolls import SCENERY, able, shake_off_stun
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    Refusal,
    Request,
    Stated,
    Why,
    actors,
    circumstances,
    counted,
    flag,
    listed,
    move,
    stated,
    target,
    term,
    turns,
)
from assistant.games.kit.fields import only
from assistant.games.kit.wording import joined


class Initiative(Request):
    who: list[str] = actors(optional=True)
    beside: str | None = target()
    leads: str | None = only("option", term("leading"))
    swing: bool | None = term("swing")
    rolled: Stated = stated()

    def describe(self, title: str) -> str:
        return f"have {listed(self.who)} go first" if self.who and self.leads == "first" else "roll initiative"


def roll_for_sides(scene: Play, rolled: Stated | None = None, first: str = "") -> None:
    """`first` is the side that the DM says leads."""
    state, die, face, working = scene.state, setting(scene, "initiative"), None, "You said who goes first."
    if not first:
        face = scene.dice.total(die.dice, "initiative", rolled).total
        first = "foes" if face % 2 else "party"
        working = f"{die.dice}{die.note} shows {face}: {'odd, for the foes' if face % 2 else 'even, for the party'}."
    state.first = first
    leads = f"{'The party goes' if first == 'party' else 'The foes go'} first."
    announced = any(f"Round {state.round}." in told.headline for told in scene.told)
    scene.tell(
        {"kind": "initiative", "outcome": first, "total": face, "round": state.round},
        joined(f"Round {state.round}." * (not announced), leads, "Then the sides swing back and forth." * state.swing),
        working,
        why=[Why(working, "initiative")],
        tone="good" if first == "party" else "bad",
    )


@move("initiative", "initiative", says="roll initiative", by="dm", tolerates=(*SCENERY, "stranger"))
def initiative(scene: Play, request: Initiative) -> None:
    if request.leads == "with" and request.who and request.beside:
        share_initiative(scene, request.who, request.beside)
        return
    scene.state.swing = scene.state.swing if request.swing is None else request.swing
    first = scene.sheet(request.who[0]).side if request.leads and request.who else ""
    opened = any(told.ruling and told.ruling["kind"] == "initiative" and "total" in told.ruling for told in scene.told)
    turns.initiative(scene)
    scene.state.parries.clear()
    if first or request.rolled or not opened:
        roll_for_sides(scene, request.rolled, first)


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
        shake_off_stun(scene, who.name)
        times = 2 if request.runs else 1
        if request.rolled:
            rolls = [scene.dice.total("+".join([dice] * times), "move", request.rolled).total]
        else:
            rolls = [total(scene, dice, f"move {who.name}", middle=request.middle) for _ in range(times)]
        if request.runs:
            circumstances.put(scene, who.name, "running", until="round")
        steps = max(0, sum(rolls) - times * who.burden) // (2 if request.leap == "half" else 1)
        verb = "can leap" if request.leap else "runs up to" if request.runs else "moves up to"
        working = f"Move {dice}{' twice' * request.runs}: {listed(rolls)}{', halved' * (request.leap == 'half')}."
        scene.tell(
            {"kind": "move", "who": who.name, "total": steps},
            f"{who.name} {verb} {counted(steps, 'step')}.",
            joined(
                working,
                f"The load takes off {who.burden}." * bool(who.burden),
                "Running makes checks a step harder this round." * request.runs,
            ),
            why=[Why(working, "jumping" if request.leap else "movement")],
        )
        if who.has("prone"):
            scene.remind(f"{who.name} is prone, and needs an action to get up first.")
