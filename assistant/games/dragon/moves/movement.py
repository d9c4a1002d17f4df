"""Moving. There is no map, so a distance is only measured against the character's move."""

from assistant.games.dragon.engine.stats import HEXES_A_SUCCESS
from assistant.games.dragon.narration.rolls import successes
from assistant.games.dragon.order import take_diceless
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Play
from assistant.games.kit import Request, Why, actor, actors, counted, flag, move, number
from assistant.games.kit.wording import joined


class Walk(Request):
    who: str = actor()
    hexes: int | None = number("hexes")


def _working(who: Character) -> str:
    return f"Half of Strength {who.stat('strength')} plus Energy {who.stat('energy')}, rounded down, is {who.move}."


def _shortfall(who: Character, hexes: int | None) -> str:
    needed = -((who.move - (hexes or 0)) // HEXES_A_SUCCESS)
    return f"To go {hexes} takes {successes(needed)} of extra movement." if needed > 0 else ""


@move("other", "a look at a move", says="how far can {who} move?", looks=True, tolerates=["option"])
def walk(scene: Play, request: Walk) -> None:
    who = scene.sheet(request.who)
    scene.tell(
        {"kind": "sheet", "who": who.name, "hexes": who.move},
        joined(f"{who.name} can move {counted(who.move, 'hex')} in a phase.", _shortfall(who, request.hexes)),
        _working(who),
        why=[Why(_working(who), "movement")],
        private=who.side == "foes",
    )


class Stride(Request):
    who: list[str] = actors("Who is moving?")
    hexes: int | None = number("hexes", role="option")
    fully: bool = flag("full_move")

    def describe(self, title: str) -> str:
        return f"a move of {counted(self.hexes, 'hex')}" if self.hexes is not None else "a full move"


@move(
    "other",
    "a move",
    verbs=["walk"],
    when=["hexes", "full_move", "number"],
    says="{who} moves 4 hexes",
    tolerates=["free"],
)
def stride(scene: Play, request: Stride) -> None:
    for who in map(scene.sheet, request.who):
        who.must_stand("move")
        hexes = who.move if request.hexes is None else request.hexes
        warning = take_diceless(scene, who)
        headline = f"{who.name} moves {counted(hexes, 'hex')}, no roll needed."
        if short := _shortfall(who, hexes):
            headline = f"{who.name} moves only {counted(who.move, 'hex')} for free. {short}"
        scene.tell(
            {"kind": "sheet", "who": who.name, "hexes": who.move},
            joined(headline, warning),
            why=[
                Why(_working(who), "movement"),
                Why("A phase has one diceless action, before the diced one.", "actions"),
            ],
            private=who.side == "foes",
        )


@stride.odds
def stride_odds(scene: Play, request: Stride) -> None:
    for name in request.who:
        walk(scene, Walk(who=name, hexes=request.hexes))
